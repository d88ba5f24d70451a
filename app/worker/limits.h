#pragma once

#include <sys/resource.h>

#include <cstdint>

namespace onnxlens::worker {

/// Makes this the process that the system ends first when memory runs out, and one that leaves no core dump.
void becomeExpendable();

/// While it lives, allocations fail once they add up to `bytes` more than `idleBytes`.
class MemoryLimit {
public:
    MemoryLimit(std::uint64_t idleBytes, std::uint64_t bytes);
    MemoryLimit(const MemoryLimit&) = delete;
    MemoryLimit& operator=(const MemoryLimit&) = delete;
    MemoryLimit(MemoryLimit&&) = delete;
    MemoryLimit& operator=(MemoryLimit&&) = delete;
    ~MemoryLimit();

private:
    rlimit m_before{};
};

} // namespace onnxlens::worker
