#pragma once

#include "tensor/tensor.h"

#include <cstdint>
#include <span>
#include <vector>

namespace onnxlens {

/// Decodes `out.size()` real elements, from element `first` of `raw`. Exact but for 64-bit integers above 2^53.
void decodeElements(ElementType type, std::span<const std::byte> raw, std::size_t first, std::span<double> out);
/// The same for integer and bool types. A uint64 keeps its bits.
void decodeElements(ElementType type, std::span<const std::byte> raw, std::size_t first, std::span<std::int64_t> out);

/// Reads elements from the flat index `first` on. Fails for a type that decodeElements does not cover.
Result<> readElements(const Tensor& tensor, std::uint64_t first, std::span<double> out);
Result<> readElements(const Tensor& tensor, std::uint64_t first, std::span<std::int64_t> out);

/// Every element of a small tensor.
Result<std::vector<double>> readDoubles(const Tensor& tensor);
Result<std::vector<std::int64_t>> readIntegers(const Tensor& tensor);

/// A tensor in memory of an integer or bool type; each value wraps to the type's width.
Tensor tensorFromIntegers(ElementType type, Shape shape, std::span<const std::int64_t> values);
/// A tensor in memory of a float type; each value is rounded once.
Tensor tensorFromDoubles(ElementType type, Shape shape, std::span<const double> values, bool saturate = false);

} // namespace onnxlens
