#include "worker/limits.h"

#include "base/platform.h"

#include <algorithm>
#include <new>

#ifdef __SANITIZE_ADDRESS__
// An allocation beyond the limit should fail as it does in other builds, and not end the process.
extern "C" const char* __asan_default_options()
{
    return "allocator_may_return_null=1";
}

// That option does not reach the forms of new that throw.
void* operator new(std::size_t size)
{
    void* memory = operator new(size, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void* operator new(std::size_t size, std::align_val_t alignment)
{
    void* memory = operator new(size, alignment, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc();
}
#endif

namespace onnxlens::worker {

void becomeExpendable()
{
    platform::volunteerForOutOfMemoryKill();
    const rlimit none{0, 0};
    ::setrlimit(RLIMIT_CORE, &none);
}

MemoryLimit::MemoryLimit(std::uint64_t idleBytes, std::uint64_t bytes)
{
    ::getrlimit(RLIMIT_DATA, &m_before);
    rlimit limit = m_before;
    limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, idleBytes + std::min(bytes, std::uint64_t{1} << 56));
    ::setrlimit(RLIMIT_DATA, &limit);
}

MemoryLimit::~MemoryLimit()
{
    ::setrlimit(RLIMIT_DATA, &m_before);
}

} // namespace onnxlens::worker
