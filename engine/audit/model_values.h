#pragma once

// The tensor behind a name in a model, in the forms that people want to see it in.

#include "model/snapshot.h"

#include <optional>

namespace onnxlens {

/// The sparse initializer or Constant value that defines `value`, if one does.
const SparseTensor* sparseTensorOf(const Snapshot& model, ValueId value);
Result<Tensor> denseView(const Model& model, const SparseTensor& sparse);

/// True for an initializer or a Constant node's value, dense or sparse.
bool isStored(const Snapshot& model, ValueId value);
/// Of a value that isStored(); a sparse one as what it stands for.
Result<Tensor> storedDenseValue(const Snapshot& model, ValueId value);

/// How large a computed value may be: well above any weight, and far below what a tiny model could ask for.
std::uint64_t computedBytesLimit(const Snapshot& model);

/// A stored value, or one that is computed from constants now. Fails for one that depends on the model's inputs.
Result<Tensor> constantValue(const Snapshot& model, ValueId value, const Task& task = {});

/// The real numbers that a stored quantized weight stands for, with the scale that its consumer applies. Nothing when
/// the graph gives it no constant scale. Reads no bytes.
std::optional<Tensor> dequantizedValue(const Snapshot& model, ValueId value);

} // namespace onnxlens
