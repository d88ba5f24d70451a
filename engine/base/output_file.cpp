#include "base/output_file.h"

#include "base/leftovers.h"
#include "base/platform.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <format>
#include <utility>

namespace onnxlens {

namespace fs = std::filesystem;

std::unexpected<Error> writeFailure(const fs::path& path, int code)
{
    return failure(Message::tr("Cannot write %1: %2").arg(path, systemError(code)));
}

std::unexpected<Error> alreadyExists(const fs::path& path)
{
    return failure(Message::tr("%1 already exists").arg(path), ErrorKind::Exists);
}

OutputFile::OutputFile(Descriptor descriptor, fs::path finalPath)
    : m_descriptor(std::move(descriptor)), m_finalPath(std::move(finalPath))
{
}

Result<OutputFile> OutputFile::open(const fs::path& path, fs::path finalPath)
{
    const int number = ::open(path.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (number < 0)
        return writeFailure(finalPath, errno);
    return OutputFile(Descriptor(number), std::move(finalPath));
}

Result<> OutputFile::write(std::uint64_t offset, std::span<const std::byte> content) const
{
    // The system caches each write in one piece of memory. Larger pieces are a little quicker while there are some at
    // hand, and ten times slower on a virtual machine that has given them back to its host.
    constexpr std::uint64_t longestWrite = 64 << 10;
    while (!content.empty()) {
        const std::size_t size = std::min(content.size(), longestWrite - offset % longestWrite);
        const ssize_t count = ::pwrite(m_descriptor.number(), content.data(), size, static_cast<off_t>(offset));
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            return writeFailure(m_finalPath, count < 0 ? errno : ENOSPC);
        offset += count;
        content = content.subspan(count);
    }
    return {};
}

std::uint64_t OutputFile::share(
    std::uint64_t offset, const Descriptor& from, std::uint64_t fromOffset, std::uint64_t size) const
{
    return platform::shareRange(from.number(), fromOffset, m_descriptor.number(), offset, size);
}

Result<> OutputFile::resize(std::uint64_t size) const
{
    if (::ftruncate(m_descriptor.number(), static_cast<off_t>(size)) != 0)
        return writeFailure(m_finalPath, errno);
    return {};
}

void OutputFile::reserve(std::uint64_t offset, std::uint64_t size) const
{
    platform::allocateRange(m_descriptor.number(), offset, size);
}

void OutputFile::startFlush(std::uint64_t offset, std::uint64_t size) const
{
    platform::startWriteBack(m_descriptor.number(), offset, size);
}

Result<> OutputFile::flush() const
{
    if (::fsync(m_descriptor.number()) != 0)
        return writeFailure(m_finalPath, errno);
    return {};
}

void OutputFile::inheritPermissions() const
{
    struct stat old{};
    if (::lstat(m_finalPath.c_str(), &old) == 0 && S_ISREG(old.st_mode))
        ::fchmod(m_descriptor.number(), old.st_mode & 0777);
}

Result<> OutputFile::checkWritten() const
{
    // Closing any descriptor of a file reports its delayed errors.
    const int copy = ::fcntl(m_descriptor.number(), F_DUPFD_CLOEXEC, 0);
    if (copy < 0 || ::close(copy) != 0)
        return writeFailure(m_finalPath, errno);
    return {};
}

Result<> moveIntoPlace(const fs::path& from, const fs::path& to, Replace replace)
{
    if (replace == Replace::No) {
        const int error = platform::renameUnlessTaken(from, to);
        if (error == 0)
            return {};
        if (error != EINVAL && error != EEXIST)
            return writeFailure(to, error);
        if (struct stat existing{}; ::lstat(to.c_str(), &existing) == 0)
            return alreadyExists(to);
    }
    if (::rename(from.c_str(), to.c_str()) != 0)
        return writeFailure(to, errno);
    return {};
}

Result<> flushFolder(const fs::path& folder)
{
    const Descriptor descriptor(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    // EINVAL: a file system that keeps no folder entries to flush.
    if (descriptor.number() < 0 || (::fsync(descriptor.number()) != 0 && errno != EINVAL))
        return writeFailure(folder, errno);
    return {};
}

Result<> writeFileAtomically(
    const fs::path& path, Replace replace, const std::function<Result<>(const Append&)>& produce)
{
    struct stat existing{};
    const bool exists = ::lstat(path.c_str(), &existing) == 0;
    if (exists && !S_ISREG(existing.st_mode) && !S_ISLNK(existing.st_mode))
        return failure(Message::tr("Cannot write %1: it is not a regular file").arg(path));
    if (exists && replace == Replace::No)
        return alreadyExists(path);

    const fs::path temporary = path.parent_path() / std::format("onnxlens-{}.part", randomNamePart());
    const LeftoverNote note(temporary);
    const auto writeAndMove = [&]() -> Result<> {
        const OutputFile file = TRY(OutputFile::open(temporary, path));
        file.inheritPermissions();
        std::uint64_t size = 0;
        TRY(produce([&](std::span<const std::byte> content) {
            return file.write(std::exchange(size, size + content.size()), content);
        }));
        TRY(exists ? file.flush() : file.checkWritten());
        return moveIntoPlace(temporary, path, replace);
    };
    Result<> result = writeAndMove();
    if (!result)
        ::unlink(temporary.c_str());
    return result;
}

Result<> writeFileAtomically(const fs::path& path, Replace replace, std::string_view content)
{
    return writeFileAtomically(
        path, replace, [&](const Append& append) { return append(std::as_bytes(std::span(content))); });
}

} // namespace onnxlens
