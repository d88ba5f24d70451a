#pragma once

#include "audit/diff/diff_side.h"

#include <vector>

namespace onnxlens {

/// Which parts of two models correspond.
struct Matching {
    Both<Table<NodeId, NodeId>> counterparts;
    /// The inputs and outputs of the main graphs. One side is null for what only one model has.
    std::vector<Both<const Declaration*>> inputs;
    std::vector<Both<const Declaration*>> outputs;
    /// Subgraphs of matched nodes, functions of one name, and training graphs.
    std::vector<Both<GraphId>> graphs;
};

/// Takes near-linear time.
Result<Matching> matchModels(const DiffSides& sides, const Task& task);

/// The inputs of two matched nodes side by side, false where one omits it. The operands of a commutative operator are
/// turned so that constant meets constant.
std::vector<Both<ValueId>> alignedInputs(const DiffSides& sides, Both<NodeId> nodes);

bool isCommutative(const Node& node);

} // namespace onnxlens
