#include "shape/inference.h"

#include "model/node_order.h"
#include "shape/schema_inference.h"
#include "shape/sweep.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace onnxlens {
namespace {

Result<Inference> inferAll(const Model& model, const Task& task)
{
    Sweep sweep(model, Trust::Declarations, task);
    TRY(sweep.inferGraph(model.mainGraph));
    for (const GraphId id : reachableGraphs(model)) {
        const Graph& graph = model.graphs[id];
        if (graph.role == GraphRole::Training || (graph.role == GraphRole::FunctionBody && !sweep.wasCalled(id)))
            TRY(sweep.inferGraph(id));
    }

    Inference inference{.values = sweep.takeFacts(), .conflicts = sweep.conflicts()};
    for (const GraphId graph : graphsUnder(model, model.mainGraph)) {
        for (const NodeId id : model.graphs[graph].nodes) {
            const Node& node = model.nodes[id];
            for (const ValueId value : node.outputs) {
                if (value && !node.is("Constant")) {
                    ++inference.valueCount;
                    inference.resolvedCount += isResolved(inference.type(value)) ? 1 : 0;
                }
            }
        }
    }
    return inference;
}

/// Keeps what the declaration says of sizes that inference cannot name. With `keepsSizes` a declared number stays too.
DeclaredType improved(const DeclaredType& declared, const InferredType& inferred, bool keepsSizes)
{
    DeclaredType type = toDeclared(inferred);
    if (declared.kind == TypeKind::Unknown || contradicts(declared, inferred)) {
        // An output must have a shape. One that is contradicted in its element type alone is still the best there is.
        if (!type.shape && type.kind == declared.kind)
            type.shape = declared.shape;
        return type;
    }
    if (type.kind != declared.kind || (!type.shape && type.inner.empty()))
        return declared;
    if (type.elementType == ElementType::Undefined)
        type.elementType = declared.elementType;
    if (!type.inner.empty() && !declared.inner.empty())
        type.inner[0] = improved(declared.inner[0], inferred.inner[0], keepsSizes);
    if (type.shape && declared.shape) {
        for (auto&& [dim, stated] : std::views::zip(*type.shape, *declared.shape)) {
            if (!dim.size
                && (stated.size >= 0 ? keepsSizes || dim.name.empty() : !stated.name.empty() && dim.name.empty()))
                dim = stated;
        }
    }
    return type;
}

/// The checker refuses a declaration with no element type.
bool isDeclarable(const InferredType& type)
{
    return type.inner.empty() ? type.kind == TypeKind::Tensor && type.elementType != ElementType::Undefined
                              : isDeclarable(type.inner[0]);
}

void annotateGraph(const Model& model, Graph& graph, const Inference& inference)
{
    std::unordered_set<ValueId> declared;
    for (auto* list : {&graph.outputs, &graph.valueInfos}) {
        for (Declaration& each : *list) {
            declared.insert(each.value);
            if (!isDeclarable(inference.type(each.value)))
                continue;
            DeclaredType type = improved(each.type, inference.type(each.value), list == &graph.outputs);
            if (contradicts(each.type, inference.type(each.value)))
                each.typeRest.reset();
            each.type = std::move(type);
        }
    }
    for (const NodeId node : graph.nodes) {
        for (const ValueId value : model.nodes[node].outputs) {
            if (value && isDeclarable(inference.type(value)) && declared.insert(value).second)
                graph.valueInfos.push_back({.value = value, .type = toDeclared(inference.type(value))});
        }
    }
}

} // namespace

const ValueFacts& Inference::facts(ValueId value) const
{
    static const ValueFacts nothing;
    return values.contains(value) ? values[value] : nothing;
}

Result<Inference> inferShapes(const Snapshot& model, const InferenceOptions& options, const Task& task)
{
    if (options.pins.empty())
        return inferAll(model, task);
    return inferAll(TRY(applyPins(model, options.pins)), task);
}

Message explainLoss(const Snapshot& model, const Inference& inference, NodeId id)
{
    if (!id)
        return Message::tr("An input does not state or name its sizes.");
    for (const ShapeConflict& conflict : inference.conflicts) {
        if (conflict.node == id && conflict.kind != ConflictKind::Declaration)
            return conflict.description;
    }
    const Node& node = model.nodes[id];
    const std::string label = model.label(node);
    if (std::ranges::contains(topologicalOrder(model, node.graph).cyclic, id))
        return Message::tr("The node \"%1\" is on or behind a cycle.").arg(label);
    for (const ValueId input : node.inputs) {
        const auto& constant = inference.facts(input).constant;
        if (const Error* fault = constant ? constant->bytes.fault() : nullptr)
            return Message::tr("The node \"%1\" needs a tensor that cannot be read. %2").arg(label, fault->message);
    }
    if (!model.calledFunction(node) && !isKnownOperator(model, node))
        return Message::tr("The node \"%1\" has the unknown operator %2, and no declared shape.")
            .arg(label, node.opType);
    if (!node.subgraphs().empty())
        return Message::tr("The sizes that the node \"%1\" gives depend on which way its subgraphs run.").arg(label);
    return Message::tr("The sizes that the node \"%1\" gives depend on the data, not only on the inputs' sizes.")
        .arg(label);
}

Model annotate(Model model, const Inference& inference)
{
    // A function's body stays as it is: it may be called with other types.
    for (const GraphId graph : graphsUnder(model, model.mainGraph))
        annotateGraph(model, model.graphs[graph], inference);
    return model;
}

} // namespace onnxlens
