#include "worker/limits.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <thread>

#ifdef __SANITIZE_ADDRESS__
// An allocation beyond the limit should fail as it does in other builds, and not end the process.
extern "C" const char* __asan_default_options()
{
    return "allocator_may_return_null=1";
}
#endif

namespace onnxlens::worker {
namespace {

std::uint64_t dataBytes()
{
    std::array<std::uint64_t, 6> pages{};
    std::ifstream statm("/proc/self/statm");
    for (std::uint64_t& field : pages)
        statm >> field;
    return pages.back() * ::sysconf(_SC_PAGESIZE);
}

} // namespace

void becomeExpendable()
{
    std::ofstream("/proc/self/oom_score_adj") << 1000;
    const rlimit none{0, 0};
    ::setrlimit(RLIMIT_CORE, &none);
}

MemoryLimit::MemoryLimit(std::uint64_t bytes, bool usesAllCores)
{
    constexpr std::uint64_t threadStack = 16 << 20;
    const std::uint64_t stacks = usesAllCores ? std::thread::hardware_concurrency() * threadStack : 0;
    ::getrlimit(RLIMIT_DATA, &m_before);
    rlimit limit = m_before;
    limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, dataBytes() + stacks + std::min(bytes, std::uint64_t{1} << 56));
    ::setrlimit(RLIMIT_DATA, &limit);
}

MemoryLimit::~MemoryLimit()
{
    ::setrlimit(RLIMIT_DATA, &m_before);
}

} // namespace onnxlens::worker
