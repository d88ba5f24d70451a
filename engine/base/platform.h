#pragma once

// Every call that is particular to Linux. All other code keeps to C++, POSIX and flock().

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>

namespace onnxlens::platform {

/// Empty if it cannot be told.
std::filesystem::path ownProgram();

/// Makes a range of one open file share the disk blocks of another's, where the file system can. Gives the bytes done
/// from the range's start, which is often none.
std::uint64_t shareRange(int from, std::uint64_t fromOffset, int to, std::uint64_t toOffset, std::uint64_t size);
/// Allocates a range of a file in one go, where the file system can.
void allocateRange(int file, std::uint64_t offset, std::uint64_t size);
/// Starts writing a range to the disk, and returns at once.
void startWriteBack(int file, std::uint64_t offset, std::uint64_t size);
/// Gives 0, or errno: EEXIST if `to` exists, and EINVAL if the file system cannot do this.
int renameUnlessTaken(const std::filesystem::path& from, const std::filesystem::path& to);

/// Has the system supply the pages of `memory` now, where it can. Their content stays.
void supplyPages(std::span<std::byte> memory);
void preferHugePages(std::span<std::byte> memory);
/// What counts against this process's RLIMIT_DATA.
std::uint64_t dataSegmentBytes();
/// Has the system end this process before any other when memory runs out.
void volunteerForOutOfMemoryKill();

/// Lets other threads go before this one, and before the threads and processes that it starts from now on.
void lowerThreadPriority();

/// Returns once the other end is closed, even if data is still unread.
void waitForHangUp(int socket);

} // namespace onnxlens::platform
