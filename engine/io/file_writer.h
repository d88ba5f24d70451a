#pragma once

#include "base/task.h"
#include "io/export_plan.h"

#include <filesystem>
#include <span>

namespace onnxlens {

struct FileToWrite {
    const PlannedFile* content = nullptr;
    /// A temporary name, where nothing is yet.
    std::filesystem::path path;
    std::filesystem::path finalPath;
};

enum class Flush : bool { No, Yes };

/// Streams the files on several cores. Fails if a file that the bytes came from has changed meanwhile.
Result<> writeFiles(std::span<const FileToWrite> files, Flush flush, const Task& task);

} // namespace onnxlens
