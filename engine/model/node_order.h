#pragma once

#include "model/model.h"

#include <vector>

namespace onnxlens {

struct NodeOrder {
    /// Each node after those that it, or its subgraphs, use; otherwise in the file's order.
    std::vector<NodeId> sorted;
    /// The nodes on or behind a cycle, which `sorted` lacks.
    std::vector<NodeId> cyclic;
};

NodeOrder topologicalOrder(const Model& model, GraphId graph);

} // namespace onnxlens
