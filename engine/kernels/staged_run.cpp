#include "kernels/staged_run.h"

#include "kernels/constant_values.h"
#include "kernels/runtime_model.h"

#include <algorithm>
#include <format>
#include <ranges>
#include <unordered_set>

namespace onnxlens {
namespace {

constexpr std::size_t longestStage = 128;
constexpr std::uint64_t bytesPerStage = 64 << 20;

} // namespace

StagedRun::StagedRun(
    const Snapshot& model, Worker& worker, const NamedInputs& inputs, std::span<const ValueId> wanted, Staging staging)
    : m_model(model),
      m_worker(worker),
      m_staging(staging),
      m_nodes(ancestorsOf(model, wanted, [&](ValueId value) { return model.storedValue(value).has_value(); })),
      m_stageLength(staging == Staging::Bounded ? longestStage : m_nodes.size())
{
    for (const Declaration& input : model.main().inputs) {
        if (const auto given = inputs.find(model.values[input.value].name); given != inputs.end())
            m_values.emplace(input.value, given->second);
    }
    for (const ValueId value : wanted)
        ++m_needs[value];
    for (const NodeId node : m_nodes) {
        for (const ValueId value : valuesUsedBy(model, model.nodes[node]))
            ++m_needs[value];
    }
}

KernelResult<Constant> StagedRun::take(ValueId value, const Task& task)
{
    while (
        m_model.producer(value) && !m_model.storedValue(value) && !m_values.contains(value) && m_next < m_nodes.size())
        TRY(advance(task));
    KernelResult<Constant> taken = valueOf(value);
    release(value);
    return taken;
}

KernelResult<Constant> StagedRun::valueOf(ValueId value) const
{
    if (const auto found = m_values.find(value); found != m_values.end())
        return found->second;
    if (const auto stored = m_model.storedValue(value))
        return *stored;
    return refusal(Message::tr("There is no value for %1").arg(m_model.values[value].name));
}

void StagedRun::release(ValueId value)
{
    if (--m_needs[value] == 0)
        m_values.erase(value);
}

void StagedRun::skipNode(const KernelError& cause)
{
    const Node& node = m_model.nodes[m_nodes[m_next++]];
    for (const ValueId output : node.outputs) {
        if (m_needs.contains(output))
            m_values.insert_or_assign(output, std::unexpected(cause));
    }
    for (const ValueId value : valuesUsedBy(m_model, node))
        release(value);
}

/// The next nodes that can run. If the very next one cannot, it is skipped and there are none.
std::vector<NodeId> StagedRun::planStage()
{
    const Function* function = m_model.enclosingFunction(m_model.nodes[m_nodes[m_next]].graph);
    std::vector<NodeId> nodes;
    std::unordered_set<ValueId> atHand;
    std::uint64_t bytes = 0;
    for (const NodeId id : std::span(m_nodes).subspan(m_next) | std::views::take(m_stageLength)) {
        const Node& node = m_model.nodes[id];
        std::uint64_t added = 0;
        for (const ValueId value : valuesUsedBy(m_model, node)) {
            if (!atHand.insert(value).second || m_model.sparseInitializer(value) != nullptr)
                continue;
            const KernelResult<Constant> operand = valueOf(value);
            if (!operand && nodes.empty())
                skipNode(operand.error());
            if (!operand)
                return nodes;
            added += operand->byteCount();
        }
        // A stage ends before a large operand, so that what is made of it is used up within the stage.
        const bool isFull = m_staging == Staging::Bounded && added > (1 << 20) && bytes + added > bytesPerStage;
        if (!nodes.empty() && (isFull || m_model.enclosingFunction(node.graph) != function))
            break;
        bytes += added;
        nodes.push_back(id);
        atHand.insert_range(node.outputs);
    }
    return nodes;
}

Result<> StagedRun::advance(const Task& task)
{
    TRY(task.proceed());
    const std::vector<NodeId> nodes = planStage();
    const KernelResult<> ran = nodes.empty() ? KernelResult<>() : runStage(nodes, task);
    if (ran)
        return {};
    if (ran.error().fault == KernelFault::Fatal)
        return std::unexpected<Error>(ran.error());
    // Halving finds the node at fault; a time limit is too dear to hit that often.
    m_stageLength = ran.error().fault == KernelFault::TimedOut ? 1 : std::max<std::size_t>(nodes.size() / 2, 1);
    if (nodes.size() == 1) {
        const std::string label = m_model.label(m_model.nodes[nodes.front()]);
        skipNode({{Message::tr("%1 does not run. %2").arg(label, ran.error().message)}, ran.error().fault});
    }
    return {};
}

KernelResult<> StagedRun::supply(RuntimeModel& stage, ValueId value) const
{
    const std::string name = stage.uniqueName(value);
    if (const SparseTensor* sparse = m_model.sparseInitializer(value)) {
        stage.addNode(constantNodeFor(value, *sparse, m_model.mainGraph));
        return {};
    }
    const Constant constant = TRY(valueOf(value));
    if (constant.isTensor()) {
        m_values.contains(value) ? stage.addInput(name, constant.tensor) : stage.addInitializer(name, constant.tensor);
        return {};
    }
    if (constant.kind != TypeKind::Sequence || constant.items->empty() || !constant.items->front().isTensor())
        return refusal(Message::tr("%1 is not a tensor").arg(m_model.values[value].name), KernelFault::Unsupported);
    std::vector<std::string> itemNames;
    for (const Constant& item : *constant.items) {
        itemNames.push_back(std::format("{}[{}]", name, itemNames.size()));
        stage.addInput(itemNames.back(), item.tensor);
    }
    stage.addNode({.opType = "SequenceConstruct"}, itemNames, {&name, 1});
    return {};
}

KernelResult<> StagedRun::runStage(std::span<const NodeId> nodes, const Task& task)
{
    RuntimeModel stage(m_model, task);
    stage.importOpsetsOf(m_model.nodes[nodes.front()].graph);
    for (const Function* function : functionsCalledBy(m_model, nodes))
        stage.addFunction(*function);

    std::unordered_map<ValueId, std::size_t> usesHere;
    for (const NodeId id : nodes) {
        const Node& node = m_model.nodes[id];
        for (const ValueId value : valuesUsedBy(m_model, node)) {
            if (!usesHere.contains(value))
                TRY(supply(stage, value));
            ++usesHere[value];
        }
        stage.addNode(node);
        for (const ValueId output : node.outputs)
            usesHere.try_emplace(output, 0);
    }
    std::vector<ValueId> outputs;
    for (const NodeId id : nodes) {
        for (const ValueId output : m_model.nodes[id].outputs) {
            if (const auto needs = m_needs.find(output); needs != m_needs.end() && needs->second > usesHere[output]) {
                outputs.push_back(output);
                stage.addOutput(stage.uniqueName(output));
            }
        }
    }

    const std::vector<Constant> results = TRY(stage.run(m_worker));
    std::uint64_t bytes = 0;
    for (const auto [output, result] : std::views::zip(outputs, results)) {
        m_values.insert_or_assign(output, result);
        bytes += result.byteCount();
    }
    for (const NodeId id : nodes) {
        for (const ValueId value : valuesUsedBy(m_model, m_model.nodes[id]))
            release(value);
    }
    m_next += nodes.size();
    m_stageLength
        = std::clamp<std::size_t>(bytes > bytesPerStage ? m_stageLength / 2 : m_stageLength * 2, 1, longestStage);
    return {};
}

} // namespace onnxlens
