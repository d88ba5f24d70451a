#pragma once

#include "kernels/operands.h"

namespace onnxlens {

using SubgraphRunner = std::function<Outputs(GraphId graph, std::span<const Constant> inputs)>;

/// If, Loop, Scan and SequenceMap.
bool isControlFlow(const Node& node);
Outputs runControlFlow(const KernelCall& call, const SubgraphRunner& runSubgraph);

} // namespace onnxlens
