#pragma once

#include "base/task.h"
#include "tensor/tensor.h"

#include <cstdint>

namespace onnxlens {

/// How a value that is no power of two becomes a Float8E8M0.
enum class PowerRounding : std::uint8_t { Up, Down, Nearest };

struct ConversionRules {
    /// For the 8-bit floats.
    bool saturate = true;
    PowerRounding rounding = PowerRounding::Up;
};

/// Bool, an integer or a float.
bool isReal(ElementType type);

/// Converts between real types as Cast does. A large result is a recipe. Integers wrap; a float that an integer type
/// cannot hold, for which ONNX defines nothing, gives some value.
Result<Tensor> convert(const Tensor& tensor, ElementType type, ConversionRules rules = {}, const Task& task = {});

/// The same bytes under another type of the same width.
Tensor reinterpret(Tensor tensor, ElementType type);

} // namespace onnxlens
