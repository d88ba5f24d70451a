#pragma once

// The elements of small tensors, which inference follows along with the shapes.

#include "base/result.h"
#include "shape/facts.h"

namespace onnxlens {

inline bool hasIntegerElements(ElementType type)
{
    return isInteger(type) || type == ElementType::Bool;
}

inline bool hasFractionElements(ElementType type)
{
    return type == ElementType::Float32 || type == ElementType::Float64;
}

/// The number of elements of a tensor that is small enough to follow.
std::optional<std::size_t> trackedCount(const InferredType& type);

/// Reads the elements if they are few. Unreadable ones stay unknown; only a file that has changed is a failure.
Result<ValueFacts> constantFacts(Tensor tensor);

/// Gives each unknown size, and each unknown element of a small integer tensor, a symbol of its own.
void nameUnknowns(ValueFacts& facts);

/// Unknown for a number that is not finite, or too large or too fine for 62 bits.
Fraction fractionOf(double value);
/// Nothing unless it is a number.
std::optional<double> valueOf(const Fraction& fraction);
/// Whether float arithmetic on it stays exact for any likely size: a short multiple of a power of two.
bool isExactInFloat(const Fraction& fraction);

/// `value` if a tensor of `type` holds it without wrapping, else unknown. Sizes are taken to fit 32 bits. When strict,
/// that is not assumed of multiples of sizes, nor is anything of numbers that come from data.
Dim fitted(const Dim& value, ElementType type, bool isStrict);

/// Where the element at `index` of a broadcast result lies in an operand of `shape`.
std::size_t broadcastOffset(std::span<const std::int64_t> index, std::span<const Dim> shape);
/// Steps through the indices of `shape` in row-major order.
void stepIndex(std::span<std::int64_t> index, std::span<const std::int64_t> shape);

} // namespace onnxlens
