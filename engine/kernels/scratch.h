#pragma once

#include "base/task.h"
#include "tensor/bytes.h"

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

namespace onnxlens {

/// Deletes the scratch folders and unfinished files of processes that were killed. Each program calls it when it
/// starts.
void removeAbandonedScratch();

/// A name that nothing has yet, in this process's own folder under the user's cache folder.
Result<std::filesystem::path> newScratchPath();
/// For the worker, which writes where its parent tells it to.
Result<Descriptor> createScratchFile(const std::filesystem::path& path);
Result<> appendToScratchFile(
    const Descriptor& file, const std::filesystem::path& path, std::span<const std::byte> bytes);

/// Collects computed bytes: in memory while they are small and few, otherwise in a scratch file that goes with the
/// last reference to them.
class ResultWriter {
public:
    explicit ResultWriter(std::uint64_t expectedSize);
    ResultWriter(const ResultWriter&) = delete;
    ResultWriter& operator=(const ResultWriter&) = delete;
    ResultWriter(ResultWriter&&) = delete;
    ResultWriter& operator=(ResultWriter&&) = delete;
    ~ResultWriter();

    Result<> append(std::span<const std::byte> bytes);
    Result<> append(const Bytes& bytes, const Task& task = {});
    Result<Bytes> finish();

private:
    Result<> flush();

    bool m_staysInMemory;
    std::string m_pending;
    std::filesystem::path m_path;
    Descriptor m_file;
};

/// The same bytes in memory or in a file: a recipe is carried out once.
Result<Bytes> materialize(const Bytes& bytes, const Task& task = {});
/// The same bytes as a range of a file: their own, or a new scratch file.
Result<FileRange> placeInFile(const Bytes& bytes, const Task& task = {});

} // namespace onnxlens
