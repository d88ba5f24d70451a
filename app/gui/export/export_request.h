#pragma once

#include "audit/byte_map.h"
#include "gui/document/document.h"
#include "io/destination.h"

namespace onnxlens::gui {

/// All that the export dialog asks.
struct ExportRequest {
    SnapshotPtr original;
    /// Null to export the original.
    FoldPtr fold;
    Pins pins;
    bool withShapes = false;
    std::filesystem::path destination;
    ExportOptions options;

    const SnapshotPtr& model() const { return fold ? fold->result.model : original; }
};

/// What carrying out a request would do.
struct ExportPreview {
    ExportRequest request;
    ExportPlan plan;
    ByteMap map;
    /// An error when the plan cannot be written there.
    Result<Destination> destination;
};

using ExportPreviewPtr = std::shared_ptr<const ExportPreview>;

/// `earlier`, which may be null, spares inferring the same shapes again.
Result<ExportPreviewPtr> previewExport(const ExportRequest& request, const ExportPreviewPtr& earlier, const Task& task);

} // namespace onnxlens::gui
