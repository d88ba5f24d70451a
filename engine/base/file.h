#pragma once

#include "base/result.h"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

namespace onnxlens {

/// Tells one file, in one state, from every other.
struct FileStamp {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    std::uint64_t size = 0;
    std::int64_t modifiedNanoseconds = 0;

    bool operator==(const FileStamp&) const = default;
};

/// Follows links.
Result<FileStamp> stampOf(const std::filesystem::path& path);
/// The system's words for an errno value.
Message systemError(int code);

/// Closes a file descriptor when it goes.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : m_number(number) {}
    Descriptor(Descriptor&& other) noexcept;
    Descriptor& operator=(Descriptor&& other) noexcept;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();

    int number() const { return m_number; }

private:
    int m_number;
};

/// A regular file as it was when opened; reading it after a change fails with ErrorKind::Changed.
/// All Files share a few descriptors, so thousands may exist. Safe to use from any thread.
class File {
public:
    /// Refuses folders, pipes and devices without waiting on them.
    static Result<std::shared_ptr<const File>> open(const std::filesystem::path& path);
    /// The same for a scratch file, which is deleted with the last reference.
    static Result<std::shared_ptr<const File>> adopt(const std::filesystem::path& path);

    File(const File&) = delete;
    File& operator=(const File&) = delete;
    File(File&&) = delete;
    File& operator=(File&&) = delete;
    ~File();

    /// Absolute, with links not resolved.
    const std::filesystem::path& path() const { return m_path; }
    const FileStamp& stamp() const { return m_stamp; }
    std::uint64_t size() const { return m_stamp.size; }
    bool isScratch() const { return m_isScratch; }

    /// Fills all of `out`.
    Result<> read(std::uint64_t offset, std::span<std::byte> out) const;
    /// Fails when the path no longer leads to the file as it was opened.
    Result<> checkUnchanged() const;
    /// For copying inside the kernel; call checkUnchanged() afterwards.
    Result<std::shared_ptr<const Descriptor>> descriptor() const;

private:
    File(std::filesystem::path path, FileStamp stamp, bool isScratch);
    static Result<std::shared_ptr<const File>> create(const std::filesystem::path& path, bool isScratch);
    std::unexpected<Error> changed() const;

    std::filesystem::path m_path;
    FileStamp m_stamp;
    bool m_isScratch;
};

using FilePtr = std::shared_ptr<const File>;

} // namespace onnxlens
