#pragma once

#include "shape/facts.h"

#include <cstdint>

namespace onnxlens {

/// What holds of a value that has one type or the other. A size on which they differ is unknown.
InferredType commonType(const InferredType& a, const InferredType& b);
/// The same for all facts.
ValueFacts commonFacts(const ValueFacts& a, const ValueFacts& b);

/// Makes unknown each size that holds a symbol newer than `serial`, which has no meaning outside the loop that made it.
InferredType withoutSymbolsAfter(InferredType type, std::uint64_t serial);

} // namespace onnxlens
