#include "kernels/control_flow.h"

#include "tensor/elements.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace onnxlens {
namespace {

using Values = std::vector<Constant>;

std::unexpected<KernelError> misfit(const KernelCall& call)
{
    return refusal(Message::tr("The subgraph of this %1 does not fit its inputs and outputs").arg(call.node.opType));
}

KernelResult<GraphId> subgraph(const KernelCall& call, std::string_view name, std::size_t inputCount)
{
    const Attribute* attribute = call.node.attribute(name);
    if (attribute == nullptr || attribute->graphs.size() != 1)
        return misfit(call);
    const Graph& graph = call.model.graphs[attribute->graphs.front()];
    if (graph.inputs.size() < inputCount || graph.inputs.size() > inputCount + graph.initializers.size())
        return misfit(call);
    return attribute->graphs.front();
}

KernelResult<std::int64_t> loneElement(const KernelCall& call, const Constant& value, ElementType type)
{
    if (value.tensor.type != type || value.tensor.count() != 1)
        return refusal(Message::tr("This %1 needs a single %2").arg(call.node.opType, nameOf(type)));
    return TRY(readIntegers(value.tensor)).front();
}

/// A scalar, or a vector of one where the subgraph declares its input so.
Constant loneInput(const Declaration& input, ElementType type, std::int64_t value)
{
    return tensorFromIntegers(type, input.type.shape && !input.type.shape->empty() ? Shape{1} : Shape(), {&value, 1});
}

/// Gathers one output of each round, for the last outputs of a node.
class Stacks {
public:
    Stacks(const KernelCall& call, std::size_t count) : m_call(call), m_items(count) {}

    KernelResult<> add(std::span<const Constant> round)
    {
        // What it costs to hold an item counts too, or an endless loop of empty tensors would never reach the cap.
        constexpr std::uint64_t overhead = 256;
        for (auto [items, item] : std::views::zip(m_items, round)) {
            m_bytes += items.emplace_back(item).byteCount() + overhead;
            if (!item.isTensor())
                return misfit(m_call);
        }
        return m_bytes > m_call.maxBytes ? tooLarge(m_call.maxBytes) : KernelResult<>();
    }

    Values& items(std::size_t index) { return m_items[index]; }

    /// With no rounds, only `declared` can say what an item would have been.
    KernelResult<Constant> stacked(std::size_t index, std::int64_t axis, const DeclaredType& declared = {})
    {
        if (m_items[index].empty()) {
            Tensor empty{.type = declared.elementType, .shape = {0}};
            for (const DeclaredDim& dim : declared.shape.value_or(std::vector<DeclaredDim>(1)))
                empty.shape.push_back(dim.size.value_or(-1));
            if (!elementCount(empty.shape) || bitsOf(empty.type) == 0 || axis != 0)
                return refusal(Message::tr("It runs no rounds, so the shape of its result is unknown"));
            return empty;
        }
        const std::array sequence{Constant::holding(TypeKind::Sequence, std::move(m_items[index]))};
        const std::vector attributes{intAttribute("axis", axis), intAttribute("new_axis", 1)};
        Outputs joined = applyNatively(m_call, "ConcatFromSequence", sequence, attributes);
        if (!joined && joined.error().fault == KernelFault::Unsupported)
            return refusal(Message::tr("Its rounds give results of different shapes"));
        return TRY(std::move(joined)).front();
    }

private:
    const KernelCall& m_call;
    std::vector<Values> m_items;
    std::uint64_t m_bytes = 0;
};

Outputs runIf(const KernelCall& call, const SubgraphRunner& run)
{
    const bool holds = TRY(loneElement(call, call.tensor(0), ElementType::Bool)) != 0;
    return run(TRY(subgraph(call, holds ? "then_branch" : "else_branch", 0)), {});
}

Outputs runLoop(const KernelCall& call, const SubgraphRunner& run)
{
    const std::size_t carriedCount = std::max<std::size_t>(call.inputs.size(), 2) - 2;
    const GraphId bodyId = TRY(subgraph(call, "body", 2 + carriedCount));
    const Graph& body = call.model.graphs[bodyId];
    if (body.outputs.size() <= carriedCount)
        return misfit(call);
    const std::int64_t trips = call.has(0) ? TRY(loneElement(call, call.inputs[0], ElementType::Int64)) : INT64_MAX;
    bool goesOn = !call.has(1) || TRY(loneElement(call, call.inputs[1], ElementType::Bool)) != 0;

    Values state(2);
    state[1] = loneInput(body.inputs[1], ElementType::Bool, 1);
    state.append_range(call.inputs.last(carriedCount));
    const std::size_t stackCount = body.outputs.size() - 1 - carriedCount;
    Stacks stacks(call, stackCount);
    for (std::int64_t trip = 0; trip < trips && goesOn; ++trip) {
        state[0] = loneInput(body.inputs[0], ElementType::Int64, trip);
        const Values outputs = TRY(run(bodyId, state));
        goesOn = TRY(loneElement(call, outputs.front(), ElementType::Bool)) != 0;
        if (!goesOn && !call.has(1) && trip + 1 < trips)
            return refusal(Message::tr("Runtimes disagree on a Loop that has no condition and whose body stops it"));
        std::copy_n(outputs.begin(), 1 + carriedCount, state.begin() + 1);
        TRY(stacks.add(std::span(outputs).last(stackCount)));
    }
    state.erase(state.begin(), state.begin() + 2);
    for (std::size_t index = 0; index < stackCount; ++index)
        state.push_back(TRY(stacks.stacked(index, 0, body.outputs[1 + carriedCount + index].type)));
    return state;
}

std::int64_t listed(const Node& node, std::string_view attribute, std::size_t index)
{
    const auto* list = node.intsAttribute(attribute);
    return list != nullptr && index < list->size() ? (*list)[index] : 0;
}

KernelResult<Constant> sliceAt(const KernelCall& call, const Constant& whole, std::int64_t axis, std::int64_t index)
{
    const std::array<Constant, 2> inputs{whole, makeTensor(ElementType::Int64, {}, std::vector{index})};
    return TRY(applyNatively(call, "Gather", inputs, {intAttribute("axis", axis)})).front();
}

/// The size that all `inputs` have along their axis.
KernelResult<std::int64_t> commonLength(const KernelCall& call, std::span<const Constant> inputs)
{
    std::optional<std::int64_t> length;
    for (const auto [index, input] : std::views::enumerate(inputs)) {
        const Shape& shape = input.tensor.shape;
        const std::int64_t size = shape[TRY(resolveAxis(listed(call.node, "scan_input_axes", index), shape.size()))];
        if (std::exchange(length, size).value_or(size) != size)
            return misfit(call);
    }
    return length.value_or(0);
}

Outputs scanOnce(const KernelCall& call, std::span<const Constant> inputs, const SubgraphRunner& run)
{
    const Node& node = call.node;
    const auto scannedCount = static_cast<std::size_t>(node.intAttribute("num_scan_inputs", 0));
    const GraphId body = TRY(subgraph(call, "body", inputs.size()));
    const std::size_t outputCount = call.model.graphs[body].outputs.size();
    if (scannedCount == 0 || scannedCount > inputs.size() || outputCount < inputs.size() - scannedCount)
        return misfit(call);
    const std::size_t carriedCount = inputs.size() - scannedCount;
    const std::int64_t length = TRY(commonLength(call, inputs.last(scannedCount)));

    Values state(std::from_range, inputs.first(carriedCount));
    Stacks stacks(call, outputCount - carriedCount);
    for (std::int64_t round = 0; round < length; ++round) {
        for (const auto [index, whole] : std::views::enumerate(inputs.last(scannedCount))) {
            const bool isBackward = listed(node, call.opset < 9 ? "directions" : "scan_input_directions", index) != 0;
            const std::int64_t position = isBackward ? length - 1 - round : round;
            state.push_back(TRY(sliceAt(call, whole, listed(node, "scan_input_axes", index), position)));
        }
        state = TRY(run(body, state));
        TRY(stacks.add(std::span(state).subspan(carriedCount)));
        state.resize(carriedCount);
    }
    for (std::size_t index = 0; index < outputCount - carriedCount; ++index) {
        if (listed(node, "scan_output_directions", index) != 0)
            std::ranges::reverse(stacks.items(index));
        state.push_back(TRY(stacks.stacked(index, listed(node, "scan_output_axes", index))));
    }
    return state;
}

Outputs runScan(const KernelCall& call, const SubgraphRunner& run)
{
    if (call.opset >= 9)
        return scanOnce(call, call.inputs, run);
    // Opset 8 scans each entry of a batch.
    if (call.has(0) || call.inputs.empty())
        return refusal(Message::tr("A Scan with sequence lengths leaves parts of its result undefined"));
    Stacks stacks(call, call.node.outputs.size());
    for (std::int64_t entry = 0, count = TRY(commonLength(call, call.inputs.subspan(1))); entry < count; ++entry) {
        Values inputs;
        for (const Constant& whole : call.inputs.subspan(1))
            inputs.push_back(TRY(sliceAt(call, whole, 0, entry)));
        TRY(stacks.add(TRY(scanOnce(call, inputs, run))));
    }
    Values outputs;
    for (std::size_t index = 0; index < call.node.outputs.size(); ++index)
        outputs.push_back(TRY(stacks.stacked(index, 0)));
    return outputs;
}

Outputs runSequenceMap(const KernelCall& call, const SubgraphRunner& run)
{
    const GraphId body = TRY(subgraph(call, "body", call.inputs.size()));
    if (call.inputs.empty() || call.inputs[0].kind != TypeKind::Sequence)
        return invalidOperand(call, 0);
    const std::size_t length = call.inputs[0].items->size();
    Stacks stacks(call, call.node.outputs.size());
    for (std::size_t round = 0; round < length; ++round) {
        Values inputs;
        for (const Constant& input : call.inputs) {
            if (!input.isTensor() && input.items->size() != length)
                return misfit(call);
            inputs.push_back(input.isTensor() ? input : (*input.items)[round]);
        }
        TRY(stacks.add(TRY(run(body, inputs))));
    }
    Values outputs;
    for (std::size_t index = 0; index < call.node.outputs.size(); ++index)
        outputs.push_back(Constant::holding(TypeKind::Sequence, std::move(stacks.items(index))));
    return outputs;
}

} // namespace

bool isControlFlow(const Node& node)
{
    return node.is("If") || node.is("Loop") || node.is("Scan") || node.is("SequenceMap");
}

Outputs runControlFlow(const KernelCall& call, const SubgraphRunner& runSubgraph)
{
    if (call.node.is("If"))
        return runIf(call, runSubgraph);
    if (call.node.is("Loop"))
        return runLoop(call, runSubgraph);
    return call.node.is("Scan") ? runScan(call, runSubgraph) : runSequenceMap(call, runSubgraph);
}

} // namespace onnxlens
