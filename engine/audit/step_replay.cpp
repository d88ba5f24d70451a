#include "audit/step_replay.h"

#include "audit/sample_inputs.h"
#include "kernels/constant_values.h"
#include "kernels/runtime_model.h"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace onnxlens {
namespace {

std::unexpected<KernelError> incomplete()
{
    return refusal(Message::tr("The step does not record all that it would take to run it"));
}

/// A small input that a Conv, ConvTranspose or Gemm accepts, and that meets each of its weights.
std::optional<Shape> inputShapeFor(const Node& layer, const Shape& weight)
{
    constexpr std::int64_t largest = 1 << 16;
    if (weight.size() < 2)
        return std::nullopt;
    if (layer.is("Gemm")) {
        const std::int64_t depth = weight[layer.intAttribute("transB", 0) != 0 ? 1 : 0];
        return layer.intAttribute("transA", 0) != 0 ? Shape{depth, 4} : Shape{4, depth};
    }
    const auto listed = [&](std::string_view name, std::size_t index, std::int64_t fallback) {
        const auto* list = layer.intsAttribute(name);
        return std::clamp<std::int64_t>(
            list != nullptr && index < list->size() ? (*list)[index] : fallback, 0, largest);
    };
    const std::int64_t groups = std::clamp<std::int64_t>(layer.intAttribute("group", 1), 1, largest);
    const std::size_t rank = weight.size() - 2;
    Shape shape{2, layer.is("Conv") ? weight[1] * groups : weight[0]};
    for (std::size_t axis = 0; axis < rank; ++axis) {
        const std::int64_t stride = std::max<std::int64_t>(listed("strides", axis, 1), 1);
        if (layer.is("Conv"))
            shape.push_back((weight[axis + 2] - 1) * listed("dilations", axis, 1) + 1 + stride);
        else if (const std::int64_t extent = listed("output_shape", axis, 0); extent > 0)
            shape.push_back((extent + stride - 1) / stride);
        else
            shape.push_back(2 + listed("pads", axis, 0) + listed("pads", axis + rank, 0));
    }
    return elementCount(shape).value_or(UINT64_MAX) <= (16 << 20) ? std::optional(shape) : std::nullopt;
}

} // namespace

StepReplay::StepReplay(const Snapshot& original, const FoldResult& fold, Worker& worker, const Task& task)
    : m_original(original), m_folded(*fold.model), m_worker(worker), m_task(task)
{
    for (const FoldStep& step : fold.journal.steps) {
        for (const auto* tensors : {&step.inputs, &step.outputs}) {
            for (const StepTensor& each : *tensors)
                m_journaled.emplace(each.value, &each.tensor);
        }
    }
}

std::optional<Tensor> StepReplay::constant(ValueId value) const
{
    if (auto stored = m_original.contains(value) ? m_original.storedValue(value) : std::nullopt)
        return stored;
    const auto found = m_journaled.find(value);
    return found != m_journaled.end() ? std::optional(*found->second) : std::nullopt;
}

KernelResult<Tensor> StepReplay::run(
    std::span<const Node> nodes, ValueId output, const std::optional<StepTensor>& input) const
{
    RuntimeModel piece(m_folded, m_task);
    piece.importOpsetsOf(nodes.front().graph);
    std::unordered_set<ValueId> atHand;
    if (input) {
        piece.addInput(piece.uniqueName(input->value), input->tensor);
        atHand.insert(input->value);
    }
    for (const Node& node : nodes) {
        for (const ValueId value : valuesUsedBy(m_folded, node)) {
            if (!atHand.insert(value).second)
                continue;
            const std::optional<Tensor> tensor = constant(value);
            if (!tensor)
                return incomplete();
            piece.addInitializer(piece.uniqueName(value), *tensor);
        }
        piece.addNode(node);
        atHand.insert_range(node.outputs);
    }
    piece.addOutput(piece.uniqueName(output));
    return TRY(piece.run(m_worker)).front().tensor;
}

KernelResult<Tensor> StepReplay::recompute(const FoldStep& step, ValueId output) const
{
    const auto node = std::ranges::find_if(
        step.before, [&](const Node& each) { return std::ranges::contains(each.outputs, output); });
    return node != step.before.end() ? run({&*node, 1}, output, std::nullopt) : incomplete();
}

KernelResult<StepReplay::Outcomes> StepReplay::runLayer(const FoldStep& step) const
{
    if (step.after.size() != 1 || !step.after.front().output(0))
        return incomplete();
    const Node& merged = step.after.front();
    const ValueId result = merged.output(0);
    const auto layer = std::ranges::find(step.before, merged.opType, &Node::opType);
    const auto folded = std::ranges::find(step.before, result, [](const Node& each) { return each.output(0); });
    const std::optional<Tensor> weight = constant(merged.input(1));
    const auto shape = weight ? inputShapeFor(merged, weight->shape) : std::nullopt;
    if (layer == step.before.end() || folded == step.before.end() || !shape)
        return incomplete();
    const StepTensor noise{merged.input(0), TRY(normalNoise(weight->type, *shape, 0, m_task))};
    return Outcomes{TRY(run(std::array{*layer, *folded}, result, noise)), TRY(run(step.after, result, noise))};
}

} // namespace onnxlens
