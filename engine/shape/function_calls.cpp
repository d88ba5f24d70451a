#include "shape/driver.h"
#include "shape/limits.h"
#include "shape/merging.h"
#include "shape/small_values.h"

#include <algorithm>
#include <ranges>

namespace onnxlens {

/// The node with the caller's attributes, and without the inputs that the caller omits. Nothing outside a call.
std::optional<Node> Driver::asCalled(const Node& node, const Scope& scope) const
{
    if (!scope.caller)
        return std::nullopt;
    Node resolved = node;
    std::ranges::replace_if(
        resolved.inputs, [&](ValueId input) { return std::ranges::binary_search(scope.omitted, input); }, ValueId());
    resolved.attributes.clear();
    for (const Attribute& attribute : node.attributes) {
        const Attribute* given = boundAttribute(attribute, *scope.caller, *scope.function);
        // A graph that comes from the caller belongs to the caller's scope and imports.
        if (given && given != &attribute && !given->graphs.empty())
            return std::nullopt;
        if (given)
            resolved.attributes.emplace_back(*given).name = attribute.name;
    }
    return resolved;
}

void Driver::inferCall(NodeId id, const Function& function, Call& call, const Scope& scope)
{
    const auto giveUp = [&](Message pattern) {
        report(ConflictKind::Limit, id, {}, std::move(pattern).arg(m_model.label(call.node), function.name), scope);
    };
    for (const Scope* outer = &scope; outer; outer = outer->outer) {
        if (outer->function == &function)
            return giveUp(Message::tr("The node \"%1\" calls the function \"%2\" from within itself."));
    }
    if (scope.depth >= limits::nesting || !hasRevisitsLeft())
        return giveUp(
            Message::tr("The node \"%1\" calls the function \"%2\" beyond the limit on expanding functions."));

    std::vector<ValueId> omitted;
    for (const auto& [slot, input] : std::views::enumerate(m_model.graphs[function.body].inputs)) {
        if (!call.has(slot))
            omitted.push_back(input.value);
    }
    std::ranges::sort(omitted);
    Scope inner = scope;
    inner.omitted = omitted;
    inner.opsets = function.opsets;
    inner.caller = &call.node;
    inner.function = &function;
    inner.outer = &scope;
    inner.isRepeat = true;
    ++inner.depth;
    std::vector<ValueFacts> inputs;
    inputs.reserve(call.inputCount());
    for (std::size_t slot = 0; slot < call.inputCount(); ++slot)
        inputs.push_back(call.input(slot));

    if (m_callDepth++ == 0)
        m_callFacts.resize(m_model.values.size());
    std::vector<ValueFacts> outputs = inferBody(function.body, inputs, inner);
    if (!m_isStrict)
        recordCall(function);
    --m_callDepth;
    for (std::size_t slot = 0; slot < call.outputCount() && slot < outputs.size(); ++slot)
        call.output(slot) = std::move(outputs[slot]);
}

/// Keeps for each value of the body what holds in this call and all before it.
void Driver::recordCall(const Function& function)
{
    const bool isFirst = m_recordedBodies.insert(function.body).second;
    const auto record = [&](ValueId value) {
        if (!value)
            return;
        ValueFacts& kept = m_facts[value];
        kept = isFirst ? m_callFacts[value] : commonFacts(kept, m_callFacts[value]);
        nameUnknowns(kept);
    };
    for (const GraphId id : graphsUnder(m_model, function.body)) {
        const Graph& graph = m_model.graphs[id];
        for (const Declaration& input : graph.inputs)
            record(input.value);
        for (const Initializer& initializer : graph.initializers)
            record(initializer.value);
        for (const NodeId node : graph.nodes)
            std::ranges::for_each(m_model.nodes[node].outputs, record);
    }
}

} // namespace onnxlens
