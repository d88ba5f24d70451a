#pragma once

// Where ONNX Runtime 1.24 contradicts ONNX's specification or test data.

#include "kernels/native.h"

namespace onnxlens {

/// Refuses, as KernelFault::Unsupported, a node that its kernel would compute wrongly.
KernelResult<> avoidRuntimeFaults(const KernelCall& call);

/// Whether the node is of a kind that we compute ourselves because its kernel can be wrong on elements of this type.
bool runtimeMayErr(const Node& node, ElementType type);

} // namespace onnxlens
