#pragma once

#include "tensor/bytes.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace onnxlens {

/// One axis of a box of elements, with its steps in bytes. `from` may be zero or negative.
struct CopyAxis {
    std::int64_t size = 1;
    std::int64_t from = 0;
    std::int64_t to = 0;
};

/// Copies the box that starts at byte `start` of `source`, a tile at a time so that both sides stay in the processor's
/// cache. The source is in memory or in a file. Elements are 1, 2, 4, 8 or 16 bytes wide, and adjacent in `out` along
/// the last axis.
Result<> copyStrided(
    const Bytes& source, std::int64_t start, std::vector<CopyAxis> box, std::int64_t width, std::byte* out);

} // namespace onnxlens
