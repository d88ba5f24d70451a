#pragma once

#include "io/export_plan.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

namespace onnxlens {

/// What an export would do to the files that exist now.
struct Destination {
    /// The model file first, if it is among them.
    std::vector<std::filesystem::path> replaced;
    /// The model is exported onto the file that it was read from.
    bool replacesSource = false;
    /// Data files that the replaced source reads and the new model does not. They stay, as others may read them.
    std::vector<std::filesystem::path> leftBehind;
    /// Nothing when the file system does not say.
    std::optional<std::uint64_t> freeBytes;
};

/// Refuses a plan that would write through a link or onto a folder, or replace data that another model still reads.
Result<Destination> inspectDestination(const ExportPlan& plan);
/// Whether a model with data files takes the place of another. Its data is then on the disk twice for a moment.
bool needsInterimModel(const ExportPlan& plan, const Destination& destination);
/// The old files stay until the new ones are whole, so they free nothing.
Result<> checkFreeSpace(const ExportPlan& plan, const Destination& destination);

/// Refuses a path whose folder is missing or cannot be written, or that is no place for a file. Quick, so that a long
/// job can ask before it starts.
Result<> checkOutputPath(const std::filesystem::path& path);
/// Refuses the model's own file and its data files, for saving anything but a model.
Result<> checkNotPartOf(const ModelSource& source, const std::filesystem::path& path);

/// The `.onnx` files in a folder that can be read, each with the paths of its data files.
struct NeighbourModel {
    std::filesystem::path path;
    std::vector<std::filesystem::path> dataFiles;
};
std::vector<NeighbourModel> modelsIn(const std::filesystem::path& folder);

} // namespace onnxlens
