#include "model/node_order.h"

#include "base/hash_tables.h"

#include <algorithm>
#include <queue>

namespace onnxlens {
namespace {

/// A proof without an index: no node uses an Id within the span of those that it and later nodes produce. It holds for
/// any sorted graph as it was read.
bool isPlainlySorted(const Model& model, std::span<const NodeId> nodes)
{
    ValueId lowest;
    ValueId highest(0);
    const auto mayComeLater = [&](ValueId used) { return lowest <= used && used <= highest; };
    for (const NodeId id : std::views::reverse(nodes)) {
        const Node& node = model.nodes[id];
        for (const ValueId output : node.outputs) {
            if (output) {
                lowest = std::min(lowest, output);
                highest = std::max(highest, output);
            }
        }
        if (std::ranges::any_of(node.inputs, mayComeLater)
            || std::ranges::any_of(capturedValues(model, node), mayComeLater))
            return false;
    }
    return true;
}

} // namespace

NodeOrder topologicalOrder(const Model& model, GraphId graph)
{
    const std::vector<NodeId>& nodes = model.graphs[graph].nodes;
    if (isPlainlySorted(model, nodes))
        return {nodes, {}};
    HashMap<ValueId, std::uint32_t> producerOf;
    producerOf.reserve(nodes.size());
    for (std::uint32_t position = 0; position < nodes.size(); ++position) {
        for (const ValueId output : model.nodes[nodes[position]].outputs) {
            if (output)
                producerOf.emplace(output, position);
        }
    }

    // Pairs of producer and user.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (std::uint32_t position = 0; position < nodes.size(); ++position) {
        const auto link = [&](ValueId used) {
            if (const auto producer = producerOf.find(used); producer != producerOf.end())
                edges.emplace_back(producer->second, position);
        };
        std::ranges::for_each(model.nodes[nodes[position]].inputs, link);
        std::ranges::for_each(capturedValues(model, model.nodes[nodes[position]]), link);
    }
    if (std::ranges::all_of(edges, [](const auto& edge) { return edge.first < edge.second; }))
        return {nodes, {}};

    std::ranges::sort(edges);
    std::vector<std::uint32_t> waitingFor(nodes.size());
    for (const auto& edge : edges)
        ++waitingFor[edge.second];
    std::priority_queue<std::uint32_t, std::vector<std::uint32_t>, std::greater<>> ready;
    for (std::uint32_t position = 0; position < nodes.size(); ++position) {
        if (waitingFor[position] == 0)
            ready.push(position);
    }
    NodeOrder order;
    while (!ready.empty()) {
        const std::uint32_t position = ready.top();
        ready.pop();
        order.sorted.push_back(nodes[position]);
        for (const auto& edge : std::ranges::equal_range(edges, position, {}, &decltype(edges)::value_type::first)) {
            if (--waitingFor[edge.second] == 0)
                ready.push(edge.second);
        }
    }
    for (std::uint32_t position = 0; position < nodes.size(); ++position) {
        if (waitingFor[position] > 0)
            order.cyclic.push_back(nodes[position]);
    }
    return order;
}

} // namespace onnxlens
