#pragma once

#include "shape/call.h"

namespace onnxlens {

/// Applies libonnx's own inference to an operator that has no rule here. It does nothing for an unknown operator, and
/// for inputs of unknown type. A fault of the node goes to `call`; the error is that libonnx cannot be loaded.
Result<> inferFromSchema(Call& call);

/// Whether there is a rule or a schema for the node's operator.
bool isKnownOperator(const Model& model, const Node& node);

} // namespace onnxlens
