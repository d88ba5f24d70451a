#pragma once

#include "shape/inference.h"

namespace onnxlens {

/// Whether the operators imply every shape that the model declares for a value that goes into a node: each size, and
/// that sizes of one name are equal. The inputs of the main graph are taken at their word.
bool provesDeclaredShapes(const Snapshot& model, const Inference& inference);

} // namespace onnxlens
