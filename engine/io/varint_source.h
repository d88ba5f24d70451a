#pragma once

#include "tensor/bytes.h"

namespace onnxlens {

/// The low `width` bytes of each of `count` packed varints, decoded when read. Reading fails with `mismatch` if
/// `encoded` holds another number of them.
Bytes decodedVarints(Bytes encoded, std::size_t width, std::uint64_t count, Error mismatch);

/// The same, decoded now; nothing if `encoded` ends within a number.
std::optional<std::string> decodeVarints(std::span<const std::byte> encoded, std::size_t width);

} // namespace onnxlens
