#include "layout/flow.h"

#include "layout/groups.h"

#include <algorithm>

namespace onnxlens {

namespace {

class FlowTracer {
public:
    explicit FlowTracer(Flow& flow)
        : m_flow(flow), m_source(flow.source), m_model(*flow.source.model), m_lastUser(m_model.values.size())
    {
        m_flow.producers.resize(m_model.values.size());
        m_flow.nodeUnits.resize(m_source.piece ? m_source.piece->nodes.size() : m_model.nodes.size());
    }

    void addGraph(const Graph& graph)
    {
        for (const Declaration& input : graph.inputs) {
            if (input.value && !isStored(input.value) && !m_flow.producers[input.value])
                addOrigin(UnitKind::Input, input.value);
        }
        std::vector<NodeId> inlined;
        for (const NodeId node : graph.nodes) {
            if (isRow(m_model.nodes[node]))
                inlined.push_back(node);
            else
                addNode(node);
        }
        for (const Declaration& output : graph.outputs) {
            if (output.value)
                addOutput(output.value);
        }
        connect();
        for (const NodeId node : inlined)
            m_flow.nodeUnits[node] = m_flow.unitOf({.value = m_model.nodes[node].output(0)});
    }

    void addPiece(const Piece& piece)
    {
        std::set<ValueId> used;
        for (std::size_t position = 0; position < piece.nodes.size(); ++position) {
            addNode(NodeId(position));
            used.insert_range(piece.nodes[position].inputs);
        }
        for (const Node& node : piece.nodes) {
            for (const ValueId output : node.outputs) {
                if (output && !used.contains(output))
                    addOutput(output);
            }
        }
        connect();
    }

    /// Goes on until nothing changes, since a damaged model's nodes may come in any order.
    void markSideWork()
    {
        Table<UnitId, std::size_t> dataInputs(m_flow.units.size());
        std::vector<UnitId> found;
        for (const UnitId id : m_flow.units.ids()) {
            const Unit& unit = m_flow.units[id];
            dataInputs[id] = unit.inputs.size();
            if (unit.kind != UnitKind::Node)
                continue;
            const Node& node = m_source.node(unit.subject.node);
            if (node.is("Shape") || node.is("Size") || (unit.inputs.empty() && !node.opType.starts_with("Random")))
                found.push_back(id);
        }
        while (!found.empty()) {
            Unit& unit = m_flow.units[found.back()];
            found.pop_back();
            if (unit.kind != UnitKind::Node || std::exchange(unit.isSide, true))
                continue;
            for (const ValueId output : m_source.node(unit.subject.node).outputs) {
                for (const std::uint32_t consumer : m_flow.consumers[output.index]) {
                    if (--dataInputs[UnitId(consumer)] == 0)
                        found.emplace_back(consumer);
                }
            }
        }
    }

private:
    bool isStored(ValueId value) const { return m_model.initializer(value) || m_model.sparseInitializer(value); }

    bool isRow(const Node& node) const
    {
        const ValueId output = node.output(0);
        if (node.outputs.size() != 1 || !output || m_model.isOutput(output))
            return false;
        const bool isWeight = node.is("Constant")
            ? node.inputs.empty() && m_model.storedValue(output)
            : node.is("Identity") && node.input(0) && m_model.initializer(node.input(0));
        const auto uses = m_model.uses(output);
        return isWeight && !uses.empty() && &m_model.nodes[m_model.producer(output)] == &node
            && std::ranges::all_of(uses, [&](const Use& use) { return m_model.nodes[use.node].graph == node.graph; });
    }

    /// For a value that no unit produces.
    bool isWeight(ValueId value) const
    {
        if (m_source.piece)
            return m_source.constant(value).has_value();
        return isStored(value) || m_model.storedTensor(value) || m_flow.inlinedProducer(value);
    }

    void addOrigin(UnitKind kind, ValueId value)
    {
        m_flow.producers[value] = m_flow.units.add({.kind = kind, .subject = {.value = value}});
    }

    void addOutput(ValueId value) { m_flow.units.add({.kind = UnitKind::Output, .subject = {.value = value}}); }

    void addNode(NodeId id)
    {
        const UnitId unit = m_flow.units.add({.subject = {.node = id}});
        m_flow.nodeUnits[id] = unit;
        for (const ValueId output : m_source.node(id).outputs) {
            if (output && !m_flow.producers[output])
                m_flow.producers[output] = unit;
        }
    }

    void use(UnitId unit, ValueId value)
    {
        if (!value || std::exchange(m_lastUser[value], unit) == unit)
            return;
        m_uses.emplace_back(value.index, unit.index);
        if (!m_flow.producers[value]) {
            if (isWeight(value)) {
                if (const ValueId weight = m_flow.weightBehind(value); weight != value)
                    m_uses.emplace_back(weight.index, unit.index);
                return;
            }
            addOrigin(m_source.piece           ? UnitKind::Input
                    : m_model.isDefined(value) ? UnitKind::Captured
                                               : UnitKind::Missing,
                value);
        }
        m_flow.units[unit].inputs.push_back(value);
    }

    void connect()
    {
        for (const UnitId unit : m_flow.units.ids()) {
            const Subject subject = m_flow.units[unit].subject;
            if (m_flow.units[unit].kind == UnitKind::Output)
                use(unit, subject.value);
            if (!subject.node)
                continue;
            const Node& node = m_source.node(subject.node);
            for (const ValueId input : node.inputs)
                use(unit, input);
            for (const ValueId captured : capturedValues(m_model, node))
                use(unit, captured);
        }
        m_flow.consumers = Buckets(m_model.values.size(), m_uses);
    }

    Flow& m_flow;
    const GraphSource& m_source;
    const Snapshot& m_model;
    Table<ValueId, UnitId> m_lastUser;
    Buckets::Pairs m_uses;
};

} // namespace

UnitId Flow::unitOf(Subject subject) const
{
    if (nodeUnits.contains(subject.node))
        return nodeUnits[subject.node];
    if (!producers.contains(subject.value))
        return {};
    const auto users = consumers[subject.value.index];
    return producers[subject.value] || users.empty() ? producers[subject.value] : UnitId(users.front());
}

NodeId Flow::inlinedProducer(ValueId value) const
{
    if (source.piece || producers[value])
        return {};
    const NodeId producer = source.model->producer(value);
    return producer && source.node(producer).graph == source.graph ? producer : NodeId();
}

ValueId Flow::weightBehind(ValueId value) const
{
    const NodeId producer = inlinedProducer(value);
    return producer && source.node(producer).is("Identity") ? source.node(producer).input(0) : value;
}

GroupId Flow::findGroup(std::string_view path) const
{
    for (const GroupId group : groups.ids()) {
        if (groups[group].path == path)
            return group;
    }
    return {};
}

GroupId Flow::commonGroup(GroupId a, GroupId b) const
{
    if (!a || !b)
        return a ? a : b;
    while (a != b) {
        GroupId& later = a > b ? a : b;
        later = groups[later].parent;
    }
    return a;
}

Result<FlowPtr> traceFlow(GraphSource source, const Task& task)
{
    auto flow = std::make_shared<Flow>(std::move(source));
    FlowTracer tracer(*flow);
    if (flow->source.piece)
        tracer.addPiece(*flow->source.piece);
    else
        tracer.addGraph(flow->source.model->graphs[flow->source.graph]);
    tracer.markSideWork();
    TRY(task.proceed());
    formGroups(*flow);
    return FlowPtr(std::move(flow));
}

} // namespace onnxlens
