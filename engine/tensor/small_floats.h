#pragma once

#include "tensor/element_type.h"

#include <cstdint>

namespace onnxlens {

/// The value of a bit pattern of a float type of 16 bits or fewer. Exact.
float decodeSmallFloat(ElementType type, std::uint16_t bits);

/// Rounds once, to nearest even. Beyond the range, `saturate` gives the largest finite value; without it the result
/// is infinity, or NaN in a type that has no infinity. Float4E2M1 always saturates. Float8E8M0 rounds ties up.
std::uint16_t encodeSmallFloat(ElementType type, double value, bool saturate = false);

} // namespace onnxlens
