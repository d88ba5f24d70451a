// Gives C++ allocations to mimalloc. A large graph is millions of small blocks, on which the C library's allocator
// takes most of the time. The other forms of new and delete call these.

#include "base/platform.h"

#include <mimalloc.h>

#include <new>

namespace {

/// Faulting small pages in one by one is a third of the time to open a large graph.
bool reserveHugePages()
{
    std::size_t size = std::size_t{1} << 30;
    mi_arena_id_t arena{};
    if (mi_reserve_os_memory_ex(size, true, false, false, &arena) != 0)
        return false;
    auto* start = static_cast<std::byte*>(mi_arena_area(arena, &size));
    onnxlens::platform::preferHugePages({start, size});
    return true;
}

void* allocate(std::size_t size)
{
    // Libraries allocate before any initializer of this program has run.
    [[maybe_unused]] static const bool isReserved = reserveHugePages();
    return mi_malloc(size);
}

void* orThrow(void* block)
{
    if (block == nullptr)
        throw std::bad_alloc();
    return block;
}

} // namespace

void* operator new(std::size_t size)
{
    return orThrow(allocate(size));
}

void* operator new(std::size_t size, std::align_val_t alignment)
{
    return orThrow(mi_malloc_aligned(size, static_cast<std::size_t>(alignment)));
}

void operator delete(void* block) noexcept
{
    mi_free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept
{
    mi_free(block);
}

void operator delete(void* block, std::align_val_t /*alignment*/) noexcept
{
    mi_free(block);
}

void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept
{
    mi_free(block);
}
