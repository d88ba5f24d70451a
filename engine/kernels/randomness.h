#pragma once

#include "model/model.h"

namespace onnxlens {

/// Whether the operator itself may draw random numbers. A Dropout may whenever it is given a training mode.
bool isRandomOperator(const Model& model, const Node& node);

/// The same for the node, its subgraphs and the functions that they call. The Evaluator needs no such guard: it
/// refuses, with KernelFault::Random, exactly those nodes that do draw on the operands given.
bool isRandom(const Model& model, const Node& node);

} // namespace onnxlens
