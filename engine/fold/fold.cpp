// The pipeline. A round walks every graph once, in order: it infers a node and offers it to each pass, so one round
// carries a constant or a shape through the whole graph. Rounds repeat until one changes nothing.

#include "fold/fold.h"

#include "base/log.h"
#include "fold/holding.h"
#include "fold/passes.h"
#include "fold/tidying.h"
#include "kernels/evaluator.h"
#include "model/validation.h"

#include <algorithm>
#include <format>

namespace onnxlens {
namespace {

class Round {
public:
    Round(Folding& folding, bool reportsProgress) : m_folding(folding), m_reportsProgress(reportsProgress) {}

    Result<> run()
    {
        m_folding.resting.clear();
        m_folding.budget.startRound();
        if (m_folding.runs(Pass::Dead))
            removeDead(m_folding);
        for (const Function& function : m_folding.model().functions)
            TRY(walk(function.body));
        return walk(m_folding.model().mainGraph);
    }

private:
    struct Seen {
        Earlier<NodeId> nodes;
        Earlier<ValueId> values;
    };

    Result<> walk(GraphId graph)
    {
        Editor& editor = m_folding.editor;
        m_folding.sweep.enterGraph(graph);
        if (m_folding.runs(Pass::Duplicates))
            TRY(mergeDuplicateTensors(m_folding, graph));
        auto pending = std::views::reverse(m_folding.model().graphs[graph].nodes) | std::ranges::to<std::vector>();
        std::vector<NodeId> order;
        Seen seen;
        while (!pending.empty()) {
            TRY(m_folding.task.proceed());
            const NodeId id = pending.back();
            pending.pop_back();
            if (m_reportsProgress && ++m_visited % 16 == 0)
                m_folding.task.report(
                    m_stage, std::min(1.0, double(m_visited) / double(m_folding.model().nodes.size())));
            if (!editor.isLive(id))
                continue;
            if (const auto inlined = m_folding.runs(Pass::Branches) ? inlineBranch(m_folding, id) : std::nullopt) {
                pending.append_range(std::views::reverse(*inlined));
                continue;
            }
            TRY(m_folding.sweep.infer(id));
            // A rewritten node may suit another pass.
            while (editor.isLive(id) && TRY(offer(id, seen))) {}
            if (!editor.isLive(id))
                continue;
            order.push_back(id);
            markResting(id);
            for (const GraphId subgraph : editor.node(id).subgraphs())
                TRY(walk(subgraph));
        }
        editor.commit(graph, order);
        return {};
    }

    Result<bool> offer(NodeId id, Seen& seen)
    {
        Folding& folding = m_folding;
        return (folding.runs(Pass::NoOps) && TRY(dropNoOp(folding, id)))
            || (folding.runs(Pass::Constants) && TRY(foldConstants(folding, id)))
            || (folding.runs(Pass::Shapes) && foldShapes(folding, id, seen.values))
            || (folding.runs(Pass::Affine) && TRY(foldAffine(folding, id)))
            || (folding.runs(Pass::Duplicates) && TRY(mergeDuplicateNode(folding, id, seen.nodes)));
    }

    void markResting(NodeId id)
    {
        const Node& node = m_folding.editor.node(id);
        const auto isConstant = [&](ValueId input) { return !input || m_folding.editor.constant(input) != nullptr; };
        const auto rests = [&](ValueId input) { return m_folding.resting.contains(input); };
        const bool stays
            = m_folding.isKept(id) || (!node.is("Constant") && std::ranges::all_of(node.inputs, isConstant));
        if (!stays && (node.is("Shape") || node.is("Size") || std::ranges::none_of(node.inputs, rests)))
            return;
        for (const ValueId output : node.outputs) {
            if (output)
                m_folding.resting.insert(output);
        }
    }

    Folding& m_folding;
    bool m_reportsProgress;
    std::size_t m_visited = 0;
    Message m_stage = Message::tr("Folding");
};

/// False when the fold must start again, since more nodes were found that it has to hold.
Result<bool> runRounds(Folding& folding, const Snapshot& original)
{
    const std::size_t heldAtFirst = folding.held.size();
    for (bool isFirst = true;; isFirst = false) {
        const std::size_t steps = folding.journal.steps.size();
        TRY(Round(folding, isFirst).run());
        logLine(LogLevel::Debug, std::format("A round of folding took {} steps", folding.journal.steps.size() - steps));
        TRY(holdUnstorable(folding, steps));
        const bool isDone = folding.journal.steps.size() == steps && !folding.budget.open();
        if (isDone)
            holdWhatHidesConflicts(folding, original);
        if (isDone || folding.held.size() > heldAtFirst)
            return folding.held.size() == heldAtFirst;
    }
}

Result<Model> prepare(const Snapshot& original, const FoldOptions& options)
{
    Model model = TRY(applyPins(original, options.pins));
    if (options.freezeInitializers) {
        std::erase_if(model.graphs[model.mainGraph].inputs,
            [&](const Declaration& input) { return original.isOverridable(input.value); });
    }
    return model;
}

Result<FoldResult> conclude(Folding& folding)
{
    if (folding.runs(Pass::Constants)) {
        for (const GraphId graph : reachableGraphs(folding.model()))
            hoistConstants(folding, graph);
    }
    tidyDeclarations(folding);
    renameShadowingValues(folding.editor);
    for (auto& [node, skipped] : folding.skipped) {
        if (folding.model().nodes.contains(node) && folding.editor.isLive(node))
            folding.journal.skipped.push_back(std::move(skipped));
    }
    SnapshotPtr folded = makeSnapshot(std::move(folding.editor.unlinked()));
    if (const Result<> valid = validate(*folded); !valid)
        return failure(
            Message::tr("Folding gave an invalid model, which is a fault in OnnxLens: %1").arg(valid.error().message));
    return FoldResult{std::move(folded), std::move(folding.journal)};
}

} // namespace

Result<FoldResult> fold(const Snapshot& original, const FoldOptions& options, const Task& task)
{
    task.report(Message::tr("Folding"), 0);
    if (const Result<> valid = validate(original); !valid)
        return failure(Message::tr("The model cannot be folded: %1").arg(valid.error().message));
    if (!original.training.empty())
        return failure(Message::tr("The model cannot be folded: it has training graphs, which change its weights"));

    // Sizes that no file backs would buy a large budget for nothing.
    std::uint64_t modelBytes = 0;
    for (const TensorSite& site : original.tensorSites()) {
        const Tensor& tensor = original.tensors[site.tensor].tensor;
        modelBytes += tensor.bytes.fault() == nullptr ? tensor.byteCount() : 0;
    }
    Evaluator evaluator;
    for (HeldNodes held;;) {
        Folding folding(TRY(prepare(original, options)), modelBytes, options, held, evaluator, task);
        if (TRY(runRounds(folding, original)))
            return conclude(folding);
    }
}

} // namespace onnxlens
