#pragma once

#include "base/file.h"
#include "base/result.h"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string_view>

namespace onnxlens {

/// Whether a file that already exists may give way. Without it, such a file gives ErrorKind::Exists.
enum class Replace : bool { No, Yes };

/// A file that is being written under a temporary name.
class OutputFile {
public:
    /// Creates the file, or opens it as it is; never through a link. Errors name `finalPath`.
    static Result<OutputFile> open(const std::filesystem::path& path, std::filesystem::path finalPath);

    Result<> write(std::uint64_t offset, std::span<const std::byte> content) const;
    /// Shares the blocks of another file where the file system can, and gives how far that got.
    std::uint64_t share(
        std::uint64_t offset, const Descriptor& from, std::uint64_t fromOffset, std::uint64_t size) const;
    Result<> resize(std::uint64_t size) const;
    /// Makes writing the range cheaper. A full disk is for write() to report.
    void reserve(std::uint64_t offset, std::uint64_t size) const;
    /// Sets the disk to work on what flush() will wait for.
    void startFlush(std::uint64_t offset, std::uint64_t size) const;
    /// Waits until the content would survive a power cut.
    Result<> flush() const;
    /// Takes the permissions of the file that this one will replace, if there is one.
    void inheritPermissions() const;
    /// For a file that is not flushed: network file systems report failed writes only here.
    Result<> checkWritten() const;

private:
    OutputFile(Descriptor descriptor, std::filesystem::path finalPath);

    Descriptor m_descriptor;
    std::filesystem::path m_finalPath;
};

/// "Cannot write `path`", with the words for errno.
std::unexpected<Error> writeFailure(const std::filesystem::path& path, int code);
std::unexpected<Error> alreadyExists(const std::filesystem::path& path);

/// One atomic step. A link at `to` is itself replaced, not followed.
Result<> moveIntoPlace(const std::filesystem::path& from, const std::filesystem::path& to, Replace replace);
/// Waits until the folder's names would survive a power cut.
Result<> flushFolder(const std::filesystem::path& folder);

using Append = std::function<Result<>(std::span<const std::byte> content)>;

/// Afterwards `path` holds all that `produce` appended, or is as it was.
Result<> writeFileAtomically(
    const std::filesystem::path& path, Replace replace, const std::function<Result<>(const Append&)>& produce);
Result<> writeFileAtomically(const std::filesystem::path& path, Replace replace, std::string_view content);

} // namespace onnxlens
