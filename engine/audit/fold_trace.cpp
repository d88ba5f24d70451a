#include "audit/fold_trace.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace onnxlens {

std::array<PassTotals, allPasses.size()> totalsByPass(const Journal& journal)
{
    std::array<PassTotals, allPasses.size()> all;
    for (const FoldStep& step : journal.steps) {
        PassTotals& totals = all.at(std::to_underlying(step.pass));
        ++totals.steps;
        totals.removedNodes += step.removed.size();
        totals.netBytes += step.netBytes;
    }
    return all;
}

std::uint64_t bytesOf(const std::vector<StepTensor>& tensors)
{
    std::uint64_t bytes = 0;
    for (const StepTensor& constant : tensors)
        bytes += constant.tensor.byteCount();
    return bytes;
}

bool movesElements(const FoldStep& step)
{
    static const std::unordered_set<std::string_view> movers
        = {"Conv", "ConvTranspose", "DepthToSpace", "Einsum", "Gather", "GatherElements", "GatherND", "Gemm", "MatMul",
            "Range", "ReverseSequence", "Shape", "Slice", "SpaceToDepth", "TopK", "Transpose"};
    return step.pass == Pass::Constants && step.before.size() == 1 && movers.contains(step.before.front().opType);
}

FoldTrace::FoldTrace(const Snapshot& original, const FoldResult& fold)
    : m_original(original),
      m_fold(fold),
      m_makers(fold.model->values.size()),
      m_rewriters(fold.model->values.size()),
      m_nodeSteps(fold.model->nodes.size())
{
    for (const auto& [position, step] : std::views::enumerate(fold.journal.steps)) {
        const auto index = static_cast<std::uint32_t>(position);
        for (const StepTensor& output : step.outputs) {
            // Merging two equal tensors keeps one of them, and does not make it.
            const bool isKept = std::ranges::contains(step.inputs, output.value, &StepTensor::value);
            if (m_makers.contains(output.value) && !m_makers[output.value] && !isKept)
                m_makers[output.value] = index;
        }
        for (const auto* nodes : {&step.before, &step.after}) {
            for (const ValueId output : *nodes | std::views::transform(&Node::outputs) | std::views::join) {
                if (output)
                    m_rewriters[output] = index;
            }
        }
        for (const NodeId node : step.removed)
            m_nodeSteps[node] = index;
        if (step.subject)
            m_nodeSteps[step.subject] = index;
    }
}

std::optional<std::size_t> FoldTrace::stepOf(ValueId value) const
{
    if (!m_makers.contains(value))
        return std::nullopt;
    return m_makers[value] ? m_makers[value] : m_rewriters[value];
}

std::optional<std::size_t> FoldTrace::stepOf(NodeId node) const
{
    if (!m_nodeSteps.contains(node))
        return std::nullopt;
    if (m_nodeSteps[node])
        return m_nodeSteps[node];
    return stepOf(m_fold.model->nodes[node].output(0));
}

std::vector<Origin> FoldTrace::originsOf(std::size_t step, std::size_t limit) const
{
    std::vector<Origin> origins;
    std::unordered_set<ValueId> seen;
    std::vector<std::size_t> pending{step};
    for (std::size_t next = 0; next < pending.size(); ++next) {
        const std::size_t current = pending[next];
        for (const StepTensor& input : m_fold.journal.steps[current].inputs) {
            if (!seen.insert(input.value).second)
                continue;
            const std::optional<std::size_t> maker = makerOf(input.value, current);
            if (maker)
                pending.push_back(*maker);
            if (!maker || next == 0 || origins.size() < limit)
                origins.push_back({input, maker});
        }
    }
    return origins;
}

std::vector<std::size_t> FoldTrace::suspectsFor(ValueId value) const
{
    std::vector<std::size_t> suspects;
    std::unordered_set<std::size_t> seen;
    const auto suspect = [&](std::optional<std::size_t> step) {
        if (step && seen.insert(*step).second)
            suspects.push_back(*step);
    };
    suspect(stepOf(value));
    for (const Snapshot* model : {m_fold.model.get(), &m_original}) {
        const NodeId producer = model->contains(value) ? model->producer(value) : NodeId();
        if (!producer)
            continue;
        for (const ValueId operand : model->nodes[producer].inputs)
            suspect(stepOf(operand));
        for (const GraphId subgraph : model->nodes[producer].subgraphs()) {
            const std::vector<GraphId> inside = graphsUnder(*model, subgraph);
            for (const auto& [index, step] : std::views::enumerate(m_fold.journal.steps)) {
                if (std::ranges::contains(inside, step.graph))
                    suspect(index);
            }
        }
        for (const ValueId captured : capturedValues(*model, model->nodes[producer]))
            suspect(stepOf(captured));
    }
    for (std::size_t next = 0; next < suspects.size(); ++next) { // NOLINT(modernize-loop-convert): the list grows
        for (const StepTensor& input : m_fold.journal.steps[suspects[next]].inputs)
            suspect(makerOf(input.value, suspects[next]));
    }
    return suspects;
}

std::optional<std::size_t> FoldTrace::makerOf(ValueId value, std::size_t limit) const
{
    if (m_makers.contains(value) && m_makers[value] && *m_makers[value] < limit)
        return m_makers[value];
    return std::nullopt;
}

} // namespace onnxlens
