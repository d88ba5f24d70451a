#pragma once

#include "tensor/tensor.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace onnxlens {

enum class Notation : std::uint8_t {
    /// The shortest text that reads back as the same element. Strings are quoted and made printable.
    Decimal,
    /// The stored bits.
    Hex,
};

/// `count` elements from the flat index `first` on.
Result<std::vector<std::string>> formatElements(
    const Tensor& tensor, std::uint64_t first, std::size_t count, Notation notation = Notation::Decimal);
Result<std::string> formatElement(const Tensor& tensor, std::uint64_t index, Notation notation = Notation::Decimal);

/// "0.5" for a scalar, "[0.5]" for a vector of one, "[[1, 2], [3, …]]" when there are more than `limit` elements.
Result<std::string> formatValues(const Tensor& tensor, std::size_t limit = 8);

/// A measured figure, rounded to `digits` significant digits.
std::string formatNumber(double number, int digits = 4);

/// The position along each axis of a flat index.
Shape coordinatesOf(std::span<const std::int64_t> shape, std::uint64_t index);
/// "[12, 7]".
std::string formatIndex(std::span<const std::int64_t> shape, std::uint64_t index);
/// Reads "12, 7", "[12, -1]" or one flat index.
Result<std::uint64_t> parseIndex(std::span<const std::int64_t> shape, std::string_view text);

} // namespace onnxlens
