#pragma once

#include "audit/verify.h"

namespace onnxlens {

/// Compares two computations of one value. The absolute tolerance grows with the size of the reference's ordinary
/// elements, since a sum that comes out near zero carries the rounding of its terms.
Result<Comparison> compareComputed(const Tensor& reference, const Tensor& actual, const Task& task);

/// One entry for a tensor, and one for each part of a sequence or map. `value` has its name and Ids set.
Result<std::vector<ComparedValue>> compareParts(
    ComparedValue value, const Constant& first, const Constant& second, const Task& task);

} // namespace onnxlens
