#pragma once

#include "base/task.h"

#include <filesystem>

namespace onnxlens {

/// The path of a small image classifier in `folder`, written there unless it already is. It has external data, work
/// for most passes and one node that folding leaves alone. Its weights are patterns, not trained.
Result<std::filesystem::path> writeExampleModel(const std::filesystem::path& folder, const Task& task = {});

} // namespace onnxlens
