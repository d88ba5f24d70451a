#include "fold/passes.h"

#include "base/text.h"
#include "kernels/evaluator.h"
#include "kernels/randomness.h"

#include <algorithm>

namespace onnxlens {
namespace {

/// Beyond any disk, and small enough to add up.
constexpr std::int64_t hugeSize = std::int64_t{1} << 61;

bool dependsOnCaller(const Model& model, const Node& node)
{
    const auto hasReferences = [&](GraphId graph) {
        return std::ranges::any_of(
            model.graphs[graph].nodes, [&](NodeId id) { return dependsOnCaller(model, model.nodes[id]); });
    };
    return node.hasAttributeReferences() || std::ranges::any_of(node.subgraphs(), hasReferences);
}

bool isNeeded(const Folding& folding, ValueId output)
{
    return output && folding.editor.useCount(output) > 0;
}

/// The bytes of the outputs that `counts` selects, where inference knows them.
template <class Filter>
std::optional<std::int64_t> foreseenBytes(const Folding& folding, const Node& node, Filter counts)
{
    std::uint64_t total = 0;
    for (const ValueId output : node.outputs | std::views::filter(counts)) {
        const InferredType& type = folding.sweep.facts(output).type;
        const auto shape = fixedShape(type);
        if (!shape || type.kind != TypeKind::Tensor || bitsOf(type.elementType) == 0)
            return std::nullopt;
        const auto size
            = elementCount(*shape).and_then([&](std::uint64_t count) { return byteSize(type.elementType, count); });
        total = std::min<std::uint64_t>(total + size.value_or(hugeSize), hugeSize);
    }
    return total;
}

/// Works out what folding a node adds to the model.
class Growth {
public:
    Growth(Folding& folding, NodeId id, std::vector<ValueId> operands) : m_folding(folding), m_id(id)
    {
        std::ranges::sort(operands);
        for (const auto uses : operands | std::views::chunk_by(std::equal_to())) {
            const std::int64_t size = bytesOf(uses.front());
            if (folding.editor.useCount(uses.front()) == uses.size())
                m_freed += size;
            else if (!m_largestShared || size > bytesOf(m_largestShared))
                m_largestShared = uses.front();
        }
    }

    /// The most that the outputs may hold.
    std::int64_t room() const { return isForced() ? hugeSize : m_folding.budget.allowance() + m_freed; }

    /// Nothing if outputs of that size are fine.
    std::optional<Message> objection(std::int64_t outputBytes) const
    {
        const std::int64_t net = outputBytes - m_freed;
        if (isForced())
            return std::nullopt;
        if (m_folding.budget.isDefault() && net > GrowthBudget::freeBytes && widensWeight())
            return Message::tr("It would widen a weight and add %1").arg(formatBytes(net));
        if (outputBytes > room() && isShareOfSplitWeight())
            return std::nullopt;
        return m_folding.budget.apply(m_folding.editor.node(m_id).opType, net);
    }

private:
    bool isForced() const { return m_folding.options.forcedNodes.contains(m_id); }
    std::int64_t bytesOf(ValueId value) const
    {
        return static_cast<std::int64_t>(m_folding.editor.constant(value)->byteCount());
    }

    bool widensWeight() const
    {
        const Node& node = m_folding.editor.node(m_id);
        return (node.is("Cast") || node.is("CastLike")) && node.input(0) && !m_folding.generated.contains(node.input(0))
            && bitsOf(m_folding.sweep.facts(node.output(0)).type.elementType)
            > bitsOf(m_folding.editor.constant(node.input(0))->tensor.type);
    }

    /// A weight that is cut into pieces, as for Q, K and V, is freed only by the last of the folds.
    bool isShareOfSplitWeight() const
    {
        const Editor& editor = m_folding.editor;
        constexpr std::size_t mostShares = 256;
        if (!m_largestShared || editor.isExposed(m_largestShared) || editor.useCount(m_largestShared) > mostShares)
            return false;
        std::int64_t room = m_folding.budget.allowance() + bytesOf(m_largestShared);
        for (const NodeId user : editor.users(m_largestShared)) {
            const Node& node = editor.node(user);
            const bool isReady = std::ranges::all_of(
                node.inputs, [&](ValueId input) { return !input || editor.constant(input) != nullptr; });
            if (!isReady || !(node.is("Slice") || node.is("Gather")) || m_folding.isKept(user)
                || m_folding.refused.contains(user) || !m_folding.sweep.infer(user))
                return false;
            room -= foreseenBytes(m_folding, node, [](ValueId output) { return bool(output); }).value_or(hugeSize);
            if (room < 0)
                return false;
        }
        return true;
    }

    Folding& m_folding;
    NodeId m_id;
    std::int64_t m_freed = 0;
    ValueId m_largestShared;
};

/// Notes why a node with constant operands is not even tried, if so.
bool isOffLimits(Folding& folding, NodeId id, const std::vector<ValueId>& operands)
{
    const Node& node = folding.editor.node(id);
    const auto overridable
        = std::ranges::find_if(operands, [&](ValueId each) { return folding.editor.isOverridable(each); });
    if (folding.isVetoed(id, Pass::Constants))
        return true;
    if (folding.isProtectedQuantizer(node)) {
        folding.skip(
            id, Pass::Constants, SkipCause::Quantized, Message::tr("Runtimes need it to run the model quantized"));
    } else if (overridable != operands.end()) {
        folding.skipOverridable(id, Pass::Constants, *overridable);
    } else if (dependsOnCaller(folding.model(), node)) {
        folding.skip(id, Pass::Constants, SkipCause::Unsupported,
            Message::tr("It depends on an attribute that its function's caller sets"));
    } else {
        return false;
    }
    return true;
}

Result<bool> noteRefusal(Folding& folding, NodeId id, const KernelError& error)
{
    if (error.fault == KernelFault::Fatal)
        return std::unexpected<Error>(error);
    if (error.fault == KernelFault::TooLarge)
        return folding.skip(id, Pass::Constants, SkipCause::Growth, folding.budget.applyWithUnknownSize());
    folding.refused.insert(id);
    const SkipCause cause = error.fault == KernelFault::Random ? SkipCause::Random
        : error.fault == KernelFault::Unsupported              ? SkipCause::Unsupported
                                                               : SkipCause::Kernel;
    return folding.skip(id, Pass::Constants, cause, error.message);
}

/// ONNX Runtime does not always follow the specification, which inference does: it leaves an empty tensor unreduced
/// when the axis is negative, for one.
std::optional<Message> contradiction(const Folding& folding, const Node& node, const std::vector<Constant>& results)
{
    for (const auto& [output, result] : std::views::zip(node.outputs, results)) {
        const auto shape = isNeeded(folding, output) && result.isTensor() ? fixedShape(folding.sweep.facts(output).type)
                                                                          : std::nullopt;
        if (shape && *shape != result.tensor.shape) {
            return Message::tr("ONNX Runtime gives the shape %1, where the operator's specification gives %2")
                .arg(formatShape(result.tensor.shape), formatShape(*shape));
        }
    }
    return std::nullopt;
}

bool replaceByResults(Folding& folding, NodeId id, const std::vector<ValueId>& operands, std::vector<Constant> results)
{
    const std::vector<ValueId> outputs = folding.editor.node(id).outputs;
    const bool isGenerated = std::ranges::all_of(operands, [&](ValueId operand) {
        return folding.generated.contains(operand)
            || folding.editor.constant(operand)->byteCount() <= GrowthBudget::freeBytes;
    });
    Step step(folding, Pass::Constants, id);
    for (const ValueId operand : operands)
        step.read(operand);
    step.remove(id);
    for (std::size_t slot = 0; slot < outputs.size(); ++slot) {
        if (!isNeeded(folding, outputs[slot]))
            continue;
        step.define(outputs[slot], std::move(results[slot]));
        if (isGenerated)
            folding.generated.insert(outputs[slot]);
    }
    return step.finish(Message::tr("Computed %1").arg(folding.editor.node(id).opType));
}

} // namespace

Result<bool> foldConstants(Folding& folding, NodeId id)
{
    const Editor& editor = folding.editor;
    const Node& node = editor.node(id);
    const auto isStored
        = [&](ValueId value) { return !value || editor.constant(value) != nullptr || editor.isOverridable(value); };
    const auto needed = [&](ValueId output) { return isNeeded(folding, output); };
    if (node.is("Constant") || !std::ranges::all_of(node.inputs, isStored) || std::ranges::none_of(node.outputs, needed)
        || folding.refused.contains(id))
        return false;
    const std::vector<ValueId> operands = valuesUsedBy(folding.model(), node);
    if (!std::ranges::all_of(operands, isStored) || isOffLimits(folding, id, operands))
        return false;

    const Growth growth(folding, id, operands);
    const auto foreseen = foreseenBytes(folding, node, needed);
    if (const auto objection = foreseen ? growth.objection(*foreseen) : std::nullopt) {
        if (isRandom(folding.model(), node))
            return folding.skip(
                id, Pass::Constants, SkipCause::Random, Message::tr("It gives other values on every run"));
        return folding.skip(id, Pass::Constants, SkipCause::Growth, *objection);
    }

    const auto lookup = [&](ValueId value) {
        return editor.constant(value) != nullptr ? std::optional(*editor.constant(value)) : std::nullopt;
    };
    const std::int64_t allOutputs
        = foreseenBytes(folding, node, [](ValueId output) { return bool(output); }).value_or(0);
    // An output that nothing uses is computed too, but may not be far larger than the rest.
    const std::int64_t cap = std::max(
        growth.room(), std::min(allOutputs, 3 * std::min(foreseen.value_or(0), hugeSize / 4) + growth.room()));
    if (folding.options.forcedNodes.contains(id) || (folding.options.maxGrowth && folding.options.growthRaisesLimits))
        folding.evaluator.allowFor(cap);
    auto results = folding.evaluator.evaluate(folding.model(), node, lookup, cap, folding.task.silent());
    if (!results)
        return noteRefusal(folding, id, results.error());
    if (auto reason = contradiction(folding, node, *results))
        return noteRefusal(folding, id, refusal(std::move(*reason), KernelFault::Unsupported).error());

    std::int64_t size = 0;
    for (std::size_t slot = 0; slot < node.outputs.size(); ++slot)
        size += needed(node.outputs[slot]) ? static_cast<std::int64_t>((*results)[slot].byteCount()) : 0;
    if (const auto objection = size != foreseen ? growth.objection(size) : std::nullopt)
        return folding.skip(id, Pass::Constants, SkipCause::Growth, *objection);
    return replaceByResults(folding, id, operands, std::move(*results));
}

void hoistConstants(Folding& folding, GraphId graph)
{
    const std::vector<NodeId> nodes = folding.model().graphs[graph].nodes;
    std::vector<NodeId> hoisted;
    for (const NodeId id : nodes) {
        if (folding.editor.node(id).is("Constant") && !folding.isKept(id) && folding.editor.hoistConstant(id))
            hoisted.push_back(id);
    }
    folding.editor.commit(graph, nodes);
    if (hoisted.empty())
        return;
    Message summary = Message::tr("Stored %n Constant node(s) as initializers", nullptr, std::ssize(hoisted));
    folding.journal.steps.push_back(
        {.pass = Pass::Constants, .summary = std::move(summary), .graph = graph, .removed = std::move(hoisted)});
}

} // namespace onnxlens
