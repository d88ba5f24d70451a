#pragma once

// Tensors that are recipes over other tensors: they cost no memory, and are computed as they are read.

#include "tensor/tensor.h"

#include <cstdint>
#include <functional>
#include <optional>

namespace onnxlens {

/// Writes `count` elements, from the flat index `first` on, to `out`, which need not be aligned.
using ElementRecipe = std::function<Result<>(std::uint64_t first, std::size_t count, std::byte* out)>;

/// `type` takes whole bytes. The recipe is asked for at most ElementReader::chunkElements at a time, from any thread.
Tensor computedTensor(ElementType type, Shape shape, ElementRecipe recipe);

/// A readable tensor as float32, int8 or uint8, which must hold all of its values.
Tensor widenedView(const Tensor& tensor, ElementType type);

/// What a sparse tensor stands for. Reads and checks the indices, in either of ONNX's layouts.
Result<Tensor> denseView(const Tensor& values, const Tensor& indices, const Shape& shape);

/// The operands of DequantizeLinear.
struct Quantization {
    Tensor scale;
    std::optional<Tensor> zeroPoint;
    std::int64_t axis = 1;
    std::int64_t blockSize = 0;
};

/// (quantized - zero point) * scale, per tensor, axis or block, in the type of the scale.
Result<Tensor> dequantizedView(const Tensor& quantized, const Quantization& quantization);

} // namespace onnxlens
