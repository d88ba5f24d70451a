#include "kernels/constant_values.h"

#include "kernels/randomness.h"
#include "model/node_order.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace onnxlens {

std::vector<ValueId> valuesUsedBy(const Model& model, const Node& node)
{
    std::vector<ValueId> operands = capturedValues(model, node);
    std::ranges::copy_if(node.inputs, std::back_inserter(operands), [](ValueId value) { return bool(value); });
    return operands;
}

Table<ValueId, bool> findConstantValues(const Snapshot& model)
{
    Table<ValueId, bool> isConstant(model.values.size(), false);
    for (const GraphId id : model.liveGraphs()) {
        const Graph& graph = model.graphs[id];
        // In a subgraph, the node that holds it supplies the inputs.
        for (const Initializer& initializer : graph.initializers)
            isConstant[initializer.value] = graph.role == GraphRole::Main || !model.isOverridable(initializer.value);
        for (const SparseInitializer& initializer : graph.sparseInitializers)
            isConstant[initializer.value] = true;
        for (const NodeId each : topologicalOrder(model, id).sorted) {
            const Node& node = model.nodes[each];
            if (node.hasAttributeReferences()
                || !std::ranges::all_of(
                    valuesUsedBy(model, node), [&](ValueId value) { return bool(isConstant[value]); })
                || isRandom(model, node))
                continue;
            for (const ValueId output : node.outputs) {
                if (output)
                    isConstant[output] = true;
            }
        }
    }
    return isConstant;
}

std::vector<NodeId> ancestorsOf(
    const Snapshot& model, std::span<const ValueId> values, const std::function<bool(ValueId)>& isKnown)
{
    struct Visit {
        NodeId node;
        bool isLeaving = false;
    };
    std::vector<Visit> pending;
    const auto visitProducers = [&](std::span<const ValueId> needed) {
        for (const ValueId value : std::views::reverse(needed)) {
            if (const NodeId producer = model.producer(value); producer && !(isKnown && isKnown(value)))
                pending.push_back({producer});
        }
    };
    std::vector<NodeId> order;
    std::unordered_set<NodeId> seen;
    visitProducers(values);
    while (!pending.empty()) {
        const Visit visit = pending.back();
        pending.pop_back();
        if (visit.isLeaving) {
            order.push_back(visit.node);
        } else if (seen.insert(visit.node).second) {
            pending.push_back({visit.node, true});
            visitProducers(valuesUsedBy(model, model.nodes[visit.node]));
        }
    }
    return order;
}

Node constantNodeFor(ValueId value, const SparseTensor& sparse, GraphId graph)
{
    const Attribute attribute{.name = "sparse_value", .type = AttributeType::SparseTensor, .sparseTensors = {sparse}};
    return {.opType = "Constant", .outputs = {value}, .attributes = {attribute}, .graph = graph};
}

ConstantValues::ConstantValues(const Snapshot& model) : m_model(model), m_isConstant(findConstantValues(model)) {}

std::optional<Constant> ConstantValues::find(ValueId value) const
{
    if (const auto found = m_computed.find(value); found != m_computed.end())
        return found->second;
    return m_isConstant[value] ? m_model.storedValue(value) : std::nullopt;
}

KernelResult<> ConstantValues::evaluate(const Node& node, std::uint64_t maxBytes, const Task& task)
{
    const auto outputs
        = TRY(m_evaluator.evaluate(m_model, node, [&](ValueId value) { return find(value); }, maxBytes, task));
    for (const auto [value, output] : std::views::zip(node.outputs, outputs))
        m_computed[value] = output;
    return {};
}

KernelResult<Tensor> ConstantValues::compute(ValueId value, std::uint64_t maxBytes, const Task& task)
{
    const auto densify = [&](ValueId operand) {
        const SparseTensor* sparse = m_computed.contains(operand) ? nullptr : m_model.sparseInitializer(operand);
        return sparse != nullptr ? evaluate(constantNodeFor(operand, *sparse, m_model.mainGraph), maxBytes, task)
                                 : KernelResult<>();
    };
    if (!m_isConstant[value])
        return refusal(Message::tr("%1 is not a constant").arg(m_model.values[value].name));
    TRY(densify(value));
    for (const NodeId id : ancestorsOf(m_model, {&value, 1}, [&](ValueId each) { return m_computed.contains(each); })) {
        if (const auto failed = m_timedOut.find(id); failed != m_timedOut.end())
            return std::unexpected(failed->second);
        for (const ValueId operand : valuesUsedBy(m_model, m_model.nodes[id]))
            TRY(densify(operand));
        const KernelResult<> done = evaluate(m_model.nodes[id], maxBytes, task);
        if (!done && done.error().fault == KernelFault::TimedOut)
            m_timedOut.emplace(id, done.error());
        TRY(done);
    }
    const std::optional<Constant> found = find(value);
    if (!found || !found->isTensor())
        return refusal(Message::tr("%1 is not a tensor").arg(m_model.values[value].name), KernelFault::Unsupported);
    return found->tensor;
}

} // namespace onnxlens
