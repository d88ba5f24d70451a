#include "fold/folding.h"

#include "tensor/elements.h"

#include <algorithm>

namespace onnxlens {

Folding::Folding(Model model, std::uint64_t modelBytes, const FoldOptions& foldOptions, HeldNodes& heldNodes,
    Evaluator& kernels, const Task& foldTask)
    : options(foldOptions),
      held(heldNodes),
      task(foldTask),
      evaluator(kernels),
      editor(std::move(model)),
      sweep(editor.model(), Trust::Strict, foldTask.silent()),
      budget(modelBytes, foldOptions.maxGrowth)
{
}

bool Folding::isProtectedQuantizer(const Node& node) const
{
    return !options.foldQuantized && (node.opType == "QuantizeLinear" || node.opType == "DequantizeLinear");
}

bool Folding::skip(NodeId node, Pass pass, SkipCause cause, Message reason)
{
    skipped.insert_or_assign(node, SkippedNode{node, pass, cause, std::move(reason)});
    return false;
}

bool Folding::isVetoed(NodeId node, Pass pass)
{
    if (const auto found = held.find(node); found != held.end())
        skip(node, pass, SkipCause::Unsupported, found->second);
    else if (isKept(node))
        skip(node, pass, SkipCause::Kept, Message::tr("It was kept on request"));
    return isKept(node);
}

bool Folding::skipOverridable(NodeId node, Pass pass, ValueId initializer)
{
    return skip(node, pass, SkipCause::Overridable,
        Message::tr("%1 is also an input, so a caller can override it").arg(model().values[initializer].name));
}

std::optional<std::vector<std::int64_t>> Folding::integers(ValueId value) const
{
    constexpr std::uint64_t mostElements = 1024;
    const Constant* constant = editor.constant(value);
    if (constant == nullptr || constant->tensor.count() > mostElements)
        return std::nullopt;
    auto elements = readIntegers(constant->tensor);
    return elements ? std::optional(std::move(*elements)) : std::nullopt;
}

std::optional<Dims> Folding::shapeOf(ValueId value) const
{
    const InferredType& type = sweep.facts(value).type;
    return type.kind == TypeKind::Tensor ? type.shape : std::nullopt;
}

Step::Step(Folding& folding, Pass pass, GraphId graph, NodeId subject)
    : m_folding(folding), m_step{.pass = pass, .graph = graph, .subject = subject}
{
}

Step::Step(Folding& folding, Pass pass, NodeId subject)
    : Step(folding, pass, folding.editor.node(subject).graph, subject)
{
}

void Step::remove(NodeId id)
{
    const Model& model = m_folding.model();
    m_step.before.push_back(model.nodes[id]);
    m_step.removed.push_back(id);
    m_released.append_range(valuesUsedBy(model, model.nodes[id]));
    for (const GraphId subgraph : model.nodes[id].subgraphs()) {
        for (const GraphId inner : graphsUnder(model, subgraph)) {
            for (const NodeId each : model.graphs[inner].nodes) {
                if (m_folding.editor.isLive(each))
                    m_step.removed.push_back(each);
            }
        }
    }
    m_folding.editor.removeNode(id);
    // The nodes of an inlined branch live on.
    if (!model.nodes[id].subgraphs().empty())
        std::erase_if(m_step.removed, [&](NodeId each) { return m_folding.editor.isLive(each); });
}

void Step::rewrite(NodeId id, Node replacement)
{
    const Node& node = m_folding.editor.node(id);
    m_step.before.push_back(node);
    m_released.append_range(valuesUsedBy(m_folding.model(), node));
    m_folding.editor.replaceNode(id, std::move(replacement));
    show(id);
}

void Step::show(NodeId id)
{
    m_step.after.push_back(m_folding.editor.node(id));
}

void Step::read(ValueId value)
{
    if (const Constant* constant = m_folding.editor.constant(value); constant != nullptr && constant->isTensor())
        m_step.inputs.push_back({value, constant->tensor});
}

void Step::define(ValueId value, Constant constant)
{
    m_step.netBytes += static_cast<std::int64_t>(constant.byteCount());
    if (constant.isTensor()) {
        m_step.outputs.push_back({value, constant.tensor});
        m_folding.sweep.setConstant(value, constant.tensor);
    }
    m_folding.editor.setConstant(value, std::move(constant));
}

ValueId Step::addConstant(const std::string& nameHint, Tensor tensor)
{
    const ValueId value = m_folding.editor.addValue(m_step.graph, nameHint);
    define(value, std::move(tensor));
    return value;
}

void Step::removeIfUnused(ValueId value)
{
    Editor& editor = m_folding.editor;
    const NodeId producer = editor.producer(value);
    if (editor.useCount(value) > 0 || (producer && m_folding.isKept(producer)))
        return;
    if (const Constant* constant = editor.constant(value)) {
        m_step.netBytes -= static_cast<std::int64_t>(constant->byteCount());
        if (producer)
            remove(producer);
        editor.removeConstant(value);
        return;
    }
    const auto isUnused = [&](ValueId output) { return !output || editor.useCount(output) == 0; };
    if (producer && m_folding.runs(Pass::Dead) && std::ranges::all_of(editor.node(producer).outputs, isUnused))
        remove(producer);
}

bool Step::finish(Message summary)
{
    while (!m_released.empty()) {
        const ValueId value = m_released.back();
        m_released.pop_back();
        removeIfUnused(value);
    }
    // Each was met before the nodes that feed it.
    std::ranges::reverse(m_step.before);
    m_step.summary = std::move(summary);
    m_folding.budget.charge(m_step.netBytes);
    m_folding.journal.steps.push_back(std::move(m_step));
    return true;
}

} // namespace onnxlens
