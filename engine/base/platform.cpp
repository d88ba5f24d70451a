#include "base/platform.h"

#include <fcntl.h>
#include <linux/fs.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>

namespace onnxlens::platform {

std::filesystem::path ownProgram()
{
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

std::uint64_t shareRange(int from, std::uint64_t fromOffset, int to, std::uint64_t toOffset, std::uint64_t size)
{
    constexpr std::uint64_t diskBlock = 4096;
    const file_clone_range range{from, fromOffset, size - size % diskBlock, toOffset};
    // A length of 0 would mean the rest of the file.
    return range.src_length > 0 && ::ioctl(to, FICLONERANGE, &range) == 0 ? range.src_length : 0;
}

void allocateRange(int file, std::uint64_t offset, std::uint64_t size)
{
    ::fallocate(file, 0, static_cast<off_t>(offset), static_cast<off_t>(size));
}

void startWriteBack(int file, std::uint64_t offset, std::uint64_t size)
{
    ::sync_file_range(file, static_cast<off_t>(offset), static_cast<off_t>(size), SYNC_FILE_RANGE_WRITE);
}

int renameUnlessTaken(const std::filesystem::path& from, const std::filesystem::path& to)
{
    return ::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0 ? 0 : errno;
}

void supplyPages(std::span<std::byte> memory)
{
    constexpr int populateForWriting = 23; // MADV_POPULATE_WRITE, which older headers lack.
    const std::size_t intoPage = reinterpret_cast<std::uintptr_t>(memory.data()) % ::getpagesize();
    ::madvise(memory.data() - intoPage, memory.size() + intoPage, populateForWriting);
}

void preferHugePages(std::span<std::byte> memory)
{
    ::madvise(memory.data(), memory.size(), MADV_HUGEPAGE);
}

std::uint64_t dataSegmentBytes()
{
    std::array<std::uint64_t, 6> pages{};
    std::ifstream statm("/proc/self/statm");
    for (std::uint64_t& field : pages)
        statm >> field;
    return pages.back() * ::sysconf(_SC_PAGESIZE);
}

void volunteerForOutOfMemoryKill()
{
    std::ofstream("/proc/self/oom_score_adj") << 1000;
}

void lowerThreadPriority()
{
    // Unlike POSIX, Linux keeps this for each thread.
    constexpr int steps = 5;
    std::ignore = ::nice(steps);
}

void waitForHangUp(int socket)
{
    for (pollfd watched{socket, POLLRDHUP, 0}; ::poll(&watched, 1, -1) <= 0;) {}
}

} // namespace onnxlens::platform
