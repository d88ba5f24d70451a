// Gives C++ allocations to mimalloc. A large graph is millions of small blocks, on which the C library's allocator
// takes most of the time. The other forms of new and delete call these.

#include <mimalloc.h>

#include <new>

namespace {

void* orThrow(void* block)
{
    if (block == nullptr)
        throw std::bad_alloc();
    return block;
}

// Huge pages take more memory, and longer to get where a virtual machine hands free ones to its host.
// This runs before the first allocation. The option's environment variable would deny them to the whole process.
[[gnu::constructor(101)]] void keepHeapOnSmallPages()
{
    mi_option_disable(mi_option_allow_thp);
}

} // namespace

void* operator new(std::size_t size)
{
    return orThrow(mi_malloc(size));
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
