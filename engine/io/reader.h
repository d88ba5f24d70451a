#pragma once

#include "base/task.h"
#include "model/snapshot.h"

#include <filesystem>

namespace onnxlens {

struct ReadOptions {
    /// Where to look for external data; empty for the model's own folder.
    std::filesystem::path dataFolder;
};

/// Opens a binary or `.onnxtxt` model without reading its weights. A tensor whose bytes cannot be had does not fail
/// the call: its `bytes.fault()` says why.
Result<SnapshotPtr> readModel(
    const std::filesystem::path& path, const ReadOptions& options = {}, const Task& task = {});

} // namespace onnxlens
