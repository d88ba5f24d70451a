#include "audit/diff/wiring.h"

#include "audit/diff/attribute_diff.h"
#include "base/hash_tables.h"
#include "base/text.h"
#include "kernels/randomness.h"

#include <algorithm>
#include <format>
#include <ranges>

namespace onnxlens {
namespace {

/// Larger constants are equal only to themselves.
constexpr std::uint64_t maxNumberedBytes = 256;

std::uint64_t linkOf(std::uint32_t a, std::uint32_t b)
{
    return std::uint64_t{a} << 32U | b;
}

bool isPlain(const Attribute& attribute)
{
    return attribute.tensors.empty() && attribute.sparseTensors.empty() && attribute.graphs.empty();
}

} // namespace

Wiring::Wiring(DiffSides& sides, const Matching& matching) : m_sides(sides)
{
    for (const int side : {0, 1}) {
        for (const ValueId value : sides[side].model.values.ids()) {
            m_numbers[side].add(value.index);
            m_origins[side].add(value);
        }
    }
    // Duplicates are worth finding only where some nodes are gone.
    const auto isComplete = [&](int side) {
        return std::ranges::all_of(sides[side].nodes, [&](NodeId id) { return bool(matching.counterparts[side][id]); });
    };
    if (!isComplete(0) || !isComplete(1)) {
        number(sides[0], 0);
        number(sides[1], 1);
    }

    for (const auto& [a, b] : matching.inputs) {
        if (a != nullptr && b != nullptr)
            link({a->value, b->value});
    }
    for (const auto& [a, b] : matching.graphs) {
        for (const auto& [x, y] : std::views::zip(sides[0].model.graphs[a].inputs, sides[1].model.graphs[b].inputs))
            link({x.value, y.value});
    }
    for (const NodeId id : sides[0].nodes) {
        if (const NodeId other = matching.counterparts[0][id]) {
            for (const auto& [a, b] :
                std::views::zip(sides[0].model.nodes[id].outputs, sides[1].model.nodes[other].outputs))
                link({a, b});
        }
    }
    findOrigins(sides[0], matching, 0);
    findOrigins(sides[1], matching, 1);
}

void Wiring::number(DiffSide& side, int index)
{
    const Snapshot& model = side.model;
    auto& numbers = m_numbers[index];
    HashMap<std::string, Number> byContent;
    const auto assign = [&](ValueId value, const std::string& content) {
        numbers[value] = byContent.try_emplace(content, value.index).first->second;
    };
    Table<ValueId, bool> isRead(model.values.size());
    const auto numberOf = [&](ValueId value) -> Number {
        if (value && side.isConstant(value) && !isRead[value]) {
            isRead[value] = true;
            const auto tensor = side.valueOf(value);
            numbers[value] = numbers[side.original(value)];
            if (tensor && !tensor->strings && tensor->bytes.size() <= maxNumberedBytes) {
                if (const auto bytes = tensor->bytes.readAll())
                    assign(value, std::format("={} {} {}", nameOf(tensor->type), formatShape(tensor->shape), *bytes));
            }
        }
        return value ? numbers[value] : ValueId::none;
    };

    for (const NodeId id : side.nodes) {
        const Node& node = model.nodes[id];
        if (!side.isLive(id) || !node.isStandard() || isRandomOperator(model, node)
            || !std::ranges::all_of(node.attributes, isPlain))
            continue;
        std::string content = std::format("{} {}", node.graph.index, node.opType);
        for (const ValueId input : node.inputs)
            content += std::format(" {}", numberOf(input));
        for (const Attribute& attribute : node.attributes)
            content += std::format(" {}={}", attribute.name, contentOf(attribute));
        for (const auto& [slot, output] : std::views::enumerate(node.outputs)) {
            if (output)
                assign(output, std::format("{}/{} {}", slot, node.outputs.size(), content));
        }
    }
}

void Wiring::link(Both<ValueId> values)
{
    if (values[0] && values[1])
        m_links.insert(linkOf(m_numbers[0][values[0]], m_numbers[1][values[1]]));
}

void Wiring::findOrigins(const DiffSide& side, const Matching& matching, int index)
{
    for (const NodeId id : side.nodes) {
        if (const ValueId output = side.model.nodes[id].output(0); output && matching.counterparts[index][id])
            m_matchedProducers[index].emplace(m_numbers[index][output], id);
    }
    for (const NodeId id : side.nodes) {
        if (matching.counterparts[index][id] || twinOf(index, id))
            continue;
        const Node& node = side.model.nodes[id];
        const auto source
            = std::ranges::find_if(node.inputs, [&](ValueId each) { return each && !side.isConstant(each); });
        for (const ValueId output : node.outputs) {
            if (output && source != node.inputs.end())
                m_origins[index][output] = m_origins[index][*source];
        }
    }
}

bool Wiring::corresponds(Both<ValueId> values) const
{
    if (!values[0] || !values[1])
        return !values[0] && !values[1];
    const Snapshot& a = m_sides[0].model;
    const Snapshot& b = m_sides[1].model;
    if (!a.isDefined(values[0]) && !b.isDefined(values[1]))
        return a.values[values[0]].name == b.values[values[1]].name;
    return m_links.contains(linkOf(m_numbers[0][m_origins[0][values[0]]], m_numbers[1][m_origins[1][values[1]]]));
}

NodeId Wiring::twinOf(int side, NodeId node) const
{
    const ValueId output = m_sides[side].model.nodes[node].output(0);
    const auto found = output ? m_matchedProducers[side].find(m_numbers[side][output]) : m_matchedProducers[side].end();
    return found != m_matchedProducers[side].end() ? found->second : NodeId();
}

} // namespace onnxlens
