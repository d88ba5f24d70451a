#include "model/node_lookup.h"

#include <algorithm>

namespace onnxlens {

Result<std::vector<NodeId>> nodesNamed(const Snapshot& model, std::string_view name)
{
    std::vector<NodeId> named;
    std::vector<NodeId> producers;
    for (const GraphId graph : model.liveGraphs()) {
        for (const NodeId id : model.graphs[graph].nodes) {
            const Node& node = model.nodes[id];
            if (model.label(node) == name)
                named.push_back(id);
            if (std::ranges::any_of(
                    node.outputs, [&](ValueId output) { return output && model.values[output].name == name; }))
                producers.push_back(id);
        }
    }
    if (named.empty() && producers.empty())
        return failure(Message::tr("The model has no node, and no node's output, named %1").arg(name));
    return named.empty() ? producers : named;
}

} // namespace onnxlens
