#pragma once

#include "base/task.h"
#include "tensor/tensor.h"

#include <cstdint>
#include <vector>

namespace onnxlens {

/// One axis of a walk over a tensor, with its step in elements: zero repeats, and a negative one goes backwards.
struct Stride {
    std::int64_t size = 1;
    std::int64_t step = 0;
};

/// The walk that visits a tensor of this shape in order.
std::vector<Stride> stridesOf(const Shape& shape);
/// The walk that broadcasts a tensor of shape `from` to `to`, which it must suit.
std::vector<Stride> broadcastStrides(const Shape& from, const Shape& to);

/// The elements that `walk` visits from the flat index `start` on, as a tensor of `shape`: a range of the source where
/// they are adjacent, a copy where they are few, and otherwise a recipe, which is fastest when read in order.
/// The elements must be whole bytes, and the walk must stay within the source.
Result<Tensor> stridedView(
    const Tensor& source, Shape shape, const std::vector<Stride>& walk, std::int64_t start = 0, const Task& task = {});

} // namespace onnxlens
