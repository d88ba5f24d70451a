#include "audit/diff/diff_side.h"

#include "audit/model_values.h"
#include "base/text.h"
#include "fold/fold.h"
#include "model/node_order.h"

#include <algorithm>
#include <limits>

namespace onnxlens {

DiffSide::DiffSide(const Snapshot& snapshot, std::uint64_t maxBytes, const Task& task)
    : model(snapshot), m_constants(snapshot), m_maxBytes(maxBytes), m_task(task.silent())
{
    m_bytesLeft = 4 * maxBytes + 8 * std::min(model.tensorBytes(), maxBytes * model.tensorSites().size());
    for (const ValueId value : model.values.ids())
        m_originals.add(value);
    for (const GraphId graph : model.liveGraphs()) {
        const NodeOrder order = topologicalOrder(model, graph);
        nodes.append_range(order.sorted);
        nodes.append_range(order.cyclic);
    }
    std::erase_if(nodes, [&](NodeId id) {
        const Node& node = model.nodes[id];
        return node.is("Constant") && node.output(0) && isStored(model, node.output(0));
    });
    for (const NodeId id : nodes) {
        if (const Node& node = model.nodes[id]; node.is("Identity") && node.input(0) && node.output(0))
            m_originals[node.output(0)] = m_originals[node.input(0)];
    }
    findLiveNodes();
}

void DiffSide::findLiveNodes()
{
    m_isLive.resize(model.nodes.size());
    for (const NodeId id : model.nodes.ids())
        m_isLive[id] = std::ranges::none_of(model.nodes[id].outputs, [&](ValueId value) { return isKnown(value); });
}

void DiffSide::findShapeConstants()
{
    const FoldOptions options{
        .skippedPasses = {Pass::Branches, Pass::Affine, Pass::NoOps, Pass::Duplicates, Pass::Dead},
        .maxGrowth = m_maxBytes,
        .growthRaisesLimits = false,
    };
    // A model that cannot be folded is still compared, only with less insight.
    const auto folded = fold(model, options, m_task);
    if (!folded)
        return;
    for (const FoldStep& step : folded->journal.steps) {
        for (const StepTensor& output : step.outputs) {
            if (model.contains(output.value) && !isConstant(output.value))
                m_shapeConstants.emplace(output.value, output.tensor);
        }
    }
    findLiveNodes();
}

Result<Tensor> DiffSide::valueOf(ValueId value)
{
    if (const auto found = m_shapeConstants.find(value); found != m_shapeConstants.end())
        return found->second;
    if (isStored(model, original(value)))
        return storedDenseValue(model, original(value));
    if (const auto found = m_computed.find(value); found != m_computed.end())
        return found->second;
    Result<Tensor> tensor = m_constants.compute(value, std::min(m_maxBytes, m_bytesLeft), m_task);
    if (tensor)
        m_bytesLeft -= std::min(m_bytesLeft, tensor->byteCount());
    return m_computed.emplace(value, std::move(tensor)).first->second;
}

NodeId DiffSide::producer(ValueId value) const
{
    const NodeId node = value ? model.producer(value) : NodeId();
    return node && model.nodes[node].is("Constant") && isStored(model, value) ? NodeId() : node;
}

std::string DiffSide::fingerprint(ValueId value) const
{
    const auto tensor = value ? model.storedValue(original(value)) : std::nullopt;
    if (!tensor)
        return {};
    const auto start = tensor->bytes.slice(0, std::min<std::uint64_t>(tensor->bytes.size(), 128)).readAll();
    return nameOf(tensor->type) + formatShape(tensor->shape) + ":" + start.value_or("");
}

std::vector<Declaration> DiffSide::requiredInputs() const
{
    std::vector<Declaration> inputs = model.main().inputs;
    std::erase_if(inputs, [&](const Declaration& input) { return !input.value || isStored(model, input.value); });
    return inputs;
}

std::string operatorOf(const Node& node)
{
    return (node.isStandard() ? "" : node.domain + ".") + node.opType
        + (node.overload.empty() ? "" : ":" + node.overload);
}

} // namespace onnxlens
