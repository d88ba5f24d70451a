#include "kernels/interpreter.h"

#include "kernels/allowance.h"
#include "kernels/control_flow.h"
#include "kernels/node_kernels.h"
#include "model/node_order.h"

#include <algorithm>
#include <ranges>

namespace onnxlens {
namespace {

/// Also ends a function that calls itself.
constexpr int deepestNesting = 64;

Constant rounded(Constant value)
{
    value.wide.reset();
    return value;
}

} // namespace

Interpreter::Interpreter(const Model& model, NodeKernels& kernels, const Limits& limits, const Task& task)
    : m_model(model), m_kernels(kernels), m_limits(limits), m_task(task)
{
}

KernelResult<std::chrono::milliseconds> Interpreter::timeLeft() const
{
    TRY(m_task.proceed());
    const auto left = m_limits.deadline - std::chrono::steady_clock::now();
    if (left.count() <= 0)
        return timedOut(m_limits.time);
    return std::chrono::ceil<std::chrono::milliseconds>(left);
}

KernelResult<std::optional<Constant>> Interpreter::find(ValueId value, const Scope& scope) const
{
    // ONNX Runtime rounds a float16 value that enters a subgraph.
    bool isCaptured = false;
    for (const Scope* each = &scope; each != nullptr; each = each->outer) {
        if (const auto found = each->values.find(value); found != each->values.end())
            return isCaptured ? found->second.transform(rounded) : found->second;
        if (auto given = each->lookup != nullptr ? (*each->lookup)(value) : std::nullopt)
            return isCaptured ? rounded(*given) : *std::move(given);
        isCaptured = true;
    }
    return refusal(Message::tr("%1 is not a constant").arg(m_model.values[value].name));
}

KernelResult<Node> Interpreter::bindAttributes(Node node, const Scope& scope) const
{
    const Function* function = m_model.enclosingFunction(node.graph);
    const Scope* call = &scope;
    while (call != nullptr && (call->function == nullptr || call->function != function))
        call = call->outer;
    if (call == nullptr)
        return refusal(Message::tr("An attribute depends on the caller of its function"), KernelFault::Unsupported);

    std::vector<Attribute> bound;
    for (const Attribute& attribute : node.attributes) {
        if (const Attribute* given = boundAttribute(attribute, *call->caller, *function))
            bound.emplace_back(*given).name = attribute.name;
    }
    node.attributes = std::move(bound);
    return node;
}

Outputs Interpreter::evaluate(const Node& node, const Scope& scope, std::uint64_t maxBytes)
{
    // A copy is made only of a node that its function's caller changes.
    std::optional<Node> bound;
    if (node.hasAttributeReferences())
        bound = TRY(bindAttributes(node, scope));
    std::vector<Constant> inputs(node.inputs.size());
    for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
        if (!node.inputs[slot])
            continue;
        if (auto input = TRY(find(node.inputs[slot], scope))) {
            inputs[slot] = *std::move(input);
            continue;
        }
        if (!bound)
            bound = node;
        bound->inputs[slot] = {};
    }
    const Node& actual = bound ? *bound : node;
    if (std::ranges::any_of(actual.attributes, [](const Attribute& each) { return each.misdeclaredAs.has_value(); }))
        return refusal(Message::tr("An attribute of this %1 is not of the type that it states").arg(node.opType));

    const KernelCall call{m_model, actual, m_model.opsetOf(node).value_or(0), inputs, maxBytes, m_task};
    std::vector<Constant> outputs = TRY(dispatch(call, scope));
    if (outputs.size() < node.outputs.size())
        return refusal(Message::tr("This %1 has more outputs than it computes").arg(node.opType));
    outputs.resize(node.outputs.size());
    TRY(m_limits.allowance->hold(outputs));
    return outputs;
}

Outputs Interpreter::dispatch(const KernelCall& call, const Scope& scope)
{
    const auto capped = [&](Outputs outputs) -> Outputs {
        std::uint64_t total = 0;
        for (const Constant& output : outputs.value_or(std::vector<Constant>()))
            total += output.byteCount();
        return total > call.maxBytes ? tooLarge(call.maxBytes) : std::move(outputs);
    };
    // Runtimes prefer their own operator to a function of the same name.
    if (const Function* function = call.node.isStandard() ? nullptr : m_model.calledFunction(call.node))
        return capped(callFunction(call, *function, scope));
    if (call.opset == 0) {
        return refusal(Message::tr("The model imports no opset for the domain of %1").arg(call.node.opType),
            KernelFault::Unsupported);
    }
    if (isControlFlow(call.node)) {
        const KernelCall roomy{m_model, call.node, call.opset, call.inputs, m_limits.innerBytes, m_task};
        return capped(runControlFlow(
            roomy, [&](GraphId graph, std::span<const Constant> inputs) { return runSubgraph(graph, inputs, scope); }));
    }

    Outputs outputs = m_kernels.run(call, TRY(timeLeft()));
    if (outputs || outputs.error().fault != KernelFault::Unsupported)
        return outputs;
    if (const Function* function = m_model.calledFunction(call.node))
        return capped(callFunction(call, *function, scope));
    const KernelResult<Model> rewritten = m_kernels.rewrite(call, TRY(timeLeft()));
    if (!rewritten)
        return rewritten.error().fault == KernelFault::Fatal ? std::unexpected(rewritten.error()) : outputs;
    return capped(runRewritten(call, *rewritten, scope));
}

Outputs Interpreter::callFunction(const KernelCall& call, const Function& function, const Scope& scope)
{
    Scope inner{.outer = &scope, .function = &function, .caller = &call.node, .depth = scope.depth + 1};
    for (const auto [slot, formal] : std::views::enumerate(m_model.graphs[function.body].inputs))
        inner.values[formal.value] = call.has(slot) ? std::optional(call.inputs[slot]) : std::nullopt;
    return runGraph(function.body, inner);
}

Outputs Interpreter::runRewritten(const KernelCall& call, const Model& rewritten, const Scope& scope) const
{
    Scope inner{.depth = scope.depth + 1};
    auto given = std::views::iota(std::size_t{0}, call.inputs.size())
        | std::views::filter([&](std::size_t slot) { return call.has(slot); });
    for (const auto [slot, formal] : std::views::zip(given, rewritten.main().inputs))
        inner.values[formal.value] = call.inputs[slot];
    std::vector<Constant> outputs
        = TRY(Interpreter(rewritten, m_kernels, m_limits, m_task).runGraph(rewritten.mainGraph, inner));
    for (std::size_t slot = 0; slot < call.node.outputs.size() && slot <= outputs.size(); ++slot) {
        if (!call.node.outputs[slot])
            outputs.emplace(outputs.begin() + static_cast<std::ptrdiff_t>(slot));
    }
    return outputs;
}

Outputs Interpreter::runSubgraph(GraphId graph, std::span<const Constant> inputs, const Scope& outer)
{
    Scope inner{.outer = &outer, .depth = outer.depth + 1};
    for (const auto [input, formal] : std::views::zip(inputs, m_model.graphs[graph].inputs))
        inner.values[formal.value] = rounded(input);
    return runGraph(graph, inner).transform([](const std::vector<Constant>& outputs) {
        return std::vector(std::from_range, outputs | std::views::transform(rounded));
    });
}

Outputs Interpreter::runGraph(GraphId id, Scope& scope)
{
    TRY(timeLeft());
    if (scope.depth > deepestNesting)
        return refusal(Message::tr("Subgraphs and functions are nested more than %1 deep").arg(deepestNesting));
    const Graph& graph = m_model.graphs[id];
    for (const Initializer& initializer : graph.initializers)
        scope.values.try_emplace(initializer.value, m_model.tensors[initializer.tensor].tensor);
    const auto [order, isNew] = m_orders.try_emplace(id);
    const std::vector<NodeId>& nodes = order->second;
    if (isNew)
        order->second = topologicalOrder(m_model, id).sorted;

    for (const NodeId each : nodes) {
        const Node& node = m_model.nodes[each];
        std::vector<Constant> outputs = TRY(evaluate(node, scope, m_limits.innerBytes));
        for (auto [value, output] : std::views::zip(node.outputs, outputs))
            scope.values[value] = std::move(output);
    }
    std::vector<Constant> outputs;
    outputs.reserve(graph.outputs.size());
    for (const Declaration& output : graph.outputs) {
        const auto found = scope.values.find(output.value);
        // A function's body may leave out an optional output that its caller does not ask for.
        if (scope.caller != nullptr && !scope.caller->output(outputs.size()))
            outputs.emplace_back();
        else if (const auto value = found != scope.values.end() ? found->second : TRY(find(output.value, scope)))
            outputs.push_back(*value);
        else
            return refusal(Message::tr("%1 is not a constant").arg(m_model.values[output.value].name));
    }
    return outputs;
}

} // namespace onnxlens
