#include "fold/holding.h"

#include "base/hash_tables.h"
#include "tensor/elements.h"

#include <algorithm>
#include <cmath>

namespace onnxlens {
namespace {

Result<bool> overflowedWhenRounded(const Constant& constant)
{
    constexpr std::uint64_t blockSize = 65536;
    std::vector<double> rounded;
    std::vector<double> exact;
    for (std::uint64_t first = 0; first < constant.tensor.count(); first += blockSize) {
        rounded.resize(std::min(blockSize, constant.tensor.count() - first));
        TRY(readElements(constant.tensor, first, rounded));
        if (std::ranges::none_of(rounded, [](double value) { return std::isinf(value); }))
            continue;
        exact.resize(rounded.size());
        TRY(readElements(*constant.wide, first, exact));
        if (!std::ranges::equal(rounded, exact, [](double a, double b) { return std::isinf(a) == std::isinf(b); }))
            return true;
    }
    return false;
}

} // namespace

Result<> holdUnstorable(Folding& folding, std::size_t firstStep)
{
    Editor& editor = folding.editor;
    HashSet<ValueId> feedsUnstorable;
    for (const FoldStep& step : folding.journal.steps | std::views::drop(firstStep) | std::views::reverse) {
        if (step.pass != Pass::Constants)
            continue;
        for (const ValueId output : editor.node(step.subject).outputs) {
            const Constant* constant = editor.constant(output);
            const bool wasTensor = std::ranges::contains(step.outputs, output, &StepTensor::value);
            if (!wasTensor && (constant != nullptr || feedsUnstorable.contains(output))) {
                folding.held.emplace(
                    step.subject, Message::tr("Its result is a sequence or an optional, which a model cannot store"));
                for (const ValueId used : valuesUsedBy(folding.model(), editor.node(step.subject)))
                    feedsUnstorable.insert(used);
            } else if (constant != nullptr && constant->wide) {
                if (TRY(overflowedWhenRounded(*constant)))
                    folding.held.emplace(step.subject,
                        Message::tr("Its result overflows float16, where a runtime would carry on in float32"));
                editor.setConstant(output, constant->tensor);
            }
        }
    }
    return {};
}

void holdWhatHidesConflicts(Folding& folding, const Snapshot& original)
{
    std::vector<ValueId> operands;
    for (const ShapeConflict& conflict : folding.sweep.conflicts()) {
        if (conflict.kind != ConflictKind::Operator || !original.contains(conflict.node)
            || !folding.editor.isLive(conflict.node))
            continue;
        const Node& node = folding.editor.node(conflict.node);
        if (folding.model().graphs[node.graph].role == GraphRole::Subgraph || node.is("Concat"))
            operands.append_range(valuesUsedBy(original, original.nodes[conflict.node]));
    }
    const Message reason
        = Message::tr("It feeds a node whose shapes conflict; were they all known, runtimes would refuse the model");
    for (std::vector<NodeId> pending = ancestorsOf(original, operands); !pending.empty();) {
        const NodeId id = pending.back();
        pending.pop_back();
        if (original.nodes[id].is("Constant") || !folding.held.emplace(id, reason).second)
            continue;
        for (const GraphId subgraph : original.nodes[id].subgraphs())
            pending.append_range(original.graphs[subgraph].nodes);
    }
}

} // namespace onnxlens
