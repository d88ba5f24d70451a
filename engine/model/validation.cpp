#include "model/validation.h"

#include "base/hash_tables.h"
#include "model/node_order.h"
#include "model/node_validation.h"
#include "model/schema.h"
#include "model/values_by_name.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace onnxlens {
namespace {

class Validator {
public:
    /// Defects less grave than `wanted` may be left out.
    Validator(const Snapshot& model, Gravity wanted)
        : m_model(model),
          m_wanted(wanted),
          m_positions(model.nodes.size()),
          m_names(model.graphs.size(), ValuesByName(model)),
          m_earlyUses(model.graphs.size()),
          m_isReported(model.values.size())
    {
    }

    std::vector<Defect> run() &&
    {
        checkHeader();
        // Outer graphs come first, so their names and positions are known to those inside.
        for (const GraphId graph : m_model.liveGraphs()) {
            checkDeclarations(graph);
            checkDefinitions(graph);
            checkUses(graph);
            findNodeDefects(m_model, graph, m_defects);
        }
        for (const GraphId graph : m_model.liveGraphs())
            checkOrder(graph);
        checkFunctions();
        checkRecursion();
        return std::move(m_defects);
    }

private:
    struct EarlyUse {
        NodeId user;
        ValueId value;
    };

    void add(DefectKind kind, Gravity gravity, Message message, NodeId node = {}, ValueId value = {})
    {
        m_defects.push_back({kind, gravity, std::move(message), node, value});
    }

    const std::string& nameOf(ValueId value) const { return m_model.values[value].name; }
    std::string labelOf(NodeId node) const { return m_model.label(m_model.nodes[node]); }

    void checkHeader()
    {
        const auto report
            = [&](Gravity gravity, Message message) { add(DefectKind::Header, gravity, std::move(message)); };
        if (m_model.irVersion <= 0)
            report(Gravity::Nonconforming, Message::tr("The model states no IR version"));
        else if (m_model.irVersion > newestKnownIrVersion)
            report(Gravity::Remark,
                Message::tr("IR version %1 is newer than %2, the last that OnnxLens knows")
                    .arg(m_model.irVersion, newestKnownIrVersion));
        else if (m_model.irVersion < 3 && !m_model.opsets.empty())
            report(Gravity::Nonconforming, Message::tr("A model below IR version 3 cannot import opsets"));
        if (m_model.irVersion >= 3 && m_model.opsets.empty())
            report(Gravity::Nonconforming, Message::tr("The model imports no opset"));
        for (const Opset& opset : m_model.opsets)
            if (const auto newest = newestKnownOpset(opset.domain); newest && opset.version > *newest)
                report(Gravity::Remark,
                    Message::tr(
                        "Opset %1 of %2 is newer than %3, the last that OnnxLens knows, so its nodes are not checked")
                        .arg(opset.version, spelledDomain(opset.domain), *newest));
        if (const auto version = findOpset(m_model.opsets, ""); version && *version < 1)
            report(
                Gravity::Nonconforming, Message::tr("The model imports opset %1, which does not exist").arg(*version));
        HashSet<std::string_view> keys;
        for (const KeyValue& entry : m_model.metadata)
            if (!keys.insert(entry.key).second)
                report(
                    Gravity::Nonconforming, Message::tr("The metadata key %1 appears more than once").arg(entry.key));
    }

    void checkDeclarations(GraphId id)
    {
        const Graph& graph = m_model.graphs[id];
        const auto report = [&](Message message, ValueId value = {}) {
            add(DefectKind::Declaration, Gravity::Nonconforming, std::move(message), value ? NodeId() : graph.owner,
                value);
        };
        if (graph.name.empty() && graph.role != GraphRole::FunctionBody)
            report(graph.owner ? Message::tr("A subgraph of the node %1 has no name").arg(labelOf(graph.owner))
                               : Message::tr("The graph has no name"));
        for (const auto* declarations : {&graph.inputs, &graph.outputs}) {
            for (const auto& [value, type, typeRest, rest] : *declarations) {
                const bool isTensor = type.kind == TypeKind::Tensor || type.kind == TypeKind::SparseTensor;
                if (nameOf(value).empty())
                    report(Message::tr("An input or output of the graph %1 has no name").arg(graph.name));
                else if (graph.role != GraphRole::Main)
                    continue;
                else if ((type.kind == TypeKind::Unknown && !typeRest)
                    || (isTensor && type.elementType == ElementType::Undefined)
                    || (!type.inner.empty() && type.inner.front().kind == TypeKind::Unknown))
                    report(Message::tr("The model's input or output %1 has no type").arg(nameOf(value)), value);
                else if (isTensor && !type.shape)
                    report(Message::tr("The model's input or output %1 states no shape, not even a rank")
                               .arg(nameOf(value)),
                        value);
            }
        }
        for (const Initializer& each : graph.initializers) {
            if (nameOf(each.value).empty())
                report(Message::tr("An initializer of the graph %1 has no name").arg(graph.name), each.value);
            else if (m_model.irVersion > 0 && m_model.irVersion < 4 && !m_model.isInput(each.value))
                report(
                    Message::tr("Below IR version 4, the initializer %1 must also be an input").arg(nameOf(each.value)),
                    each.value);
        }
    }

    void checkDefinitions(GraphId id)
    {
        const Graph& graph = m_model.graphs[id];
        auto& names = m_names[id];
        names.makeRoomFor(graph.nodes.size() + graph.initializers.size());
        for (const Declaration& input : graph.inputs)
            if (!names.add(input.value))
                add(DefectKind::DuplicateName, Gravity::Broken,
                    Message::tr("The input %1 is listed more than once").arg(nameOf(input.value)), {}, input.value);

        HashSet<ValueId> initialized;
        const auto initialize = [&](ValueId value) {
            names.add(value);
            if (!initialized.insert(value).second)
                add(DefectKind::DuplicateName, Gravity::Broken,
                    Message::tr("More than one initializer is named %1").arg(nameOf(value)), {}, value);
        };
        std::ranges::for_each(graph.initializers, initialize, &Initializer::value);
        std::ranges::for_each(graph.sparseInitializers, initialize, &SparseInitializer::value);

        HashSet<std::string_view> nodeNames;
        nodeNames.reserve(m_wanted == Gravity::Broken ? 0 : graph.nodes.size());
        for (std::uint32_t position = 0; position < graph.nodes.size(); ++position) {
            const NodeId nodeId = graph.nodes[position];
            const Node& node = m_model.nodes[nodeId];
            m_positions[nodeId] = position;
            if (m_wanted != Gravity::Broken && !node.name.empty() && !nodeNames.insert(node.name).second)
                add(DefectKind::DuplicateName, Gravity::Nonconforming,
                    Message::tr("More than one node is named %1, which ONNX Runtime refuses").arg(node.name), nodeId);
            for (const ValueId output : node.outputs) {
                if (!output)
                    continue;
                if (!names.add(output))
                    add(DefectKind::DuplicateName, Gravity::Broken,
                        Message::tr("The node %1 defines %2, which is already defined")
                            .arg(labelOf(nodeId), nameOf(output)),
                        nodeId, output);
                else if (hidesOuterValue(id, nameOf(output)))
                    add(DefectKind::DuplicateName, Gravity::Nonconforming,
                        Message::tr("The node %1 defines %2, which an enclosing graph already defines")
                            .arg(labelOf(nodeId), nameOf(output)),
                        nodeId, output);
            }
        }
    }

    bool isReadyBefore(ValueId value, NodeId user) const
    {
        const NodeId producer = m_model.producer(value);
        return !producer || !user || m_positions[producer] < m_positions[user];
    }

    bool hidesOuterValue(GraphId id, std::string_view name) const
    {
        for (const Graph* graph = &m_model.graphs[id]; graph->owner; graph = &m_model.graphs[graph->parent]) {
            const ValueId found = m_names[graph->parent].find(name);
            if (found && isReadyBefore(found, graph->owner))
                return true;
        }
        return false;
    }

    /// `user` is false for an output of the graph.
    void checkUse(GraphId graph, NodeId user, ValueId value)
    {
        const NodeId producer = m_model.producer(value);
        const GraphId home = producer ? m_model.nodes[producer].graph : m_model.values[value].graph;
        NodeId userAtHome = user;
        for (; graph && graph != home; graph = m_model.graphs[graph].parent)
            userAtHome = m_model.graphs[graph].owner;

        if (graph && m_model.isDefined(value)) {
            if (!isReadyBefore(value, userAtHome) && !m_earlyUses[home].user)
                m_earlyUses[home] = {userAtHome, value};
        } else if (!m_isReported[value]) {
            m_isReported[value] = true;
            add(DefectKind::DanglingName, Gravity::Broken,
                user ? Message::tr("The node %1 uses %2, which nothing defines").arg(labelOf(user), nameOf(value))
                     : Message::tr("Nothing defines the output %1").arg(nameOf(value)),
                user, value);
        }
    }

    void checkUses(GraphId id)
    {
        const Graph& graph = m_model.graphs[id];
        for (const NodeId node : graph.nodes)
            for (const ValueId input : m_model.nodes[node].inputs)
                if (input)
                    checkUse(id, node, input);
        for (const Declaration& output : graph.outputs)
            checkUse(id, {}, output.value);
    }

    void checkOrder(GraphId graph)
    {
        const auto [user, value] = m_earlyUses[graph];
        if (!user)
            return;
        const std::vector<NodeId> stuck = topologicalOrder(m_model, graph).cyclic;
        if (stuck.empty())
            return add(DefectKind::Order, Gravity::Nonconforming,
                Message::tr("The nodes are not in topological order: %1 uses %2 before %3 makes it")
                    .arg(labelOf(user), nameOf(value), labelOf(m_model.producer(value))),
                user, value);
        const NodeId node = nodeOnCycle(stuck);
        add(DefectKind::Cycle, Gravity::Broken,
            Message::tr(
                "The node %1 depends on its own output, so %n node(s) can never run", nullptr, std::ssize(stuck))
                .arg(labelOf(node)),
            node);
    }

    /// Each stuck node waits for another, so walking back must come round.
    NodeId nodeOnCycle(const std::vector<NodeId>& stuck) const
    {
        const HashSet<NodeId> isStuck(stuck.begin(), stuck.end());
        HashSet<NodeId> seen;
        NodeId node = stuck.front();
        while (seen.insert(node).second) {
            std::vector<ValueId> used = capturedValues(m_model, m_model.nodes[node]);
            std::ranges::copy(m_model.nodes[node].inputs, std::back_inserter(used));
            const auto awaited = std::ranges::find_if(
                used, [&](ValueId each) { return each && isStuck.contains(m_model.producer(each)); });
            if (awaited != used.end())
                node = m_model.producer(*awaited);
        }
        return node;
    }

    void checkFunctions()
    {
        std::set<std::array<std::string_view, 3>> defined;
        for (const Function& function : m_model.functions) {
            const auto report = [&](Gravity gravity, Message message, std::string_view detail = {}) {
                add(DefectKind::Function, gravity, std::move(message).arg(function.name, detail));
            };
            if (function.name.empty())
                report(Gravity::Nonconforming, Message::tr("A function has no name"));
            if (!defined.insert({function.domain, function.name, function.overload}).second)
                report(Gravity::Broken, Message::tr("The function %1 is defined more than once"));
            HashSet<ValueId> outputs;
            for (const Declaration& output : m_model.graphs[function.body].outputs)
                if (!outputs.insert(output.value).second)
                    report(Gravity::Nonconforming, Message::tr("The function %1 lists the output %2 more than once"),
                        nameOf(output.value));
            HashSet<std::string_view> attributes;
            for (const std::string& name : function.attributeNames)
                if (!attributes.insert(name).second)
                    report(Gravity::Nonconforming, Message::tr("The function %1 lists the attribute %2 more than once"),
                        name);
            findOpsetDefects(m_model, function, m_defects);
        }
    }

    /// Strikes out each function whose callees are all struck out; what stays is recursive or calls one that is.
    void checkRecursion()
    {
        std::map<const Function*, std::map<const Function*, NodeId>> callees;
        std::multimap<const Function*, const Function*> callers;
        std::vector<const Function*> finished;
        for (const Function& function : m_model.functions) {
            for (const GraphId graph : graphsUnder(m_model, function.body)) {
                for (const NodeId id : m_model.graphs[graph].nodes) {
                    const Function* callee = m_model.calledFunction(m_model.nodes[id]);
                    if (callee != nullptr && callees[&function].emplace(callee, id).second)
                        callers.emplace(callee, &function);
                }
            }
            if (!callees.contains(&function))
                finished.push_back(&function);
        }
        for (std::size_t next = 0; next < finished.size(); ++next) {
            const auto [first, last] = callers.equal_range(finished[next]);
            for (const auto& [callee, caller] : std::ranges::subrange(first, last)) {
                callees[caller].erase(callee);
                if (callees[caller].empty()) {
                    callees.erase(caller);
                    finished.push_back(caller);
                }
            }
        }
        for (const auto& [function, calls] : callees)
            add(DefectKind::Function, Gravity::Broken,
                Message::tr("The function %1 never ends: its call of %2 leads to a function that calls itself")
                    .arg(function->name, calls.begin()->first->name),
                calls.begin()->second);
    }

    const Snapshot& m_model;
    Gravity m_wanted;
    std::vector<Defect> m_defects;
    Table<NodeId, std::uint32_t> m_positions;
    Table<GraphId, ValuesByName> m_names;
    /// For each graph, the first use of a value before its node.
    Table<GraphId, EarlyUse> m_earlyUses;
    Table<ValueId, bool> m_isReported;
};

} // namespace

std::vector<Defect> findDefects(const Snapshot& model)
{
    return Validator(model, Gravity::Remark).run();
}

Result<> validate(const Snapshot& model)
{
    for (Defect& defect : Validator(model, Gravity::Broken).run())
        if (defect.gravity == Gravity::Broken)
            return failure(std::move(defect.message));
    return {};
}

} // namespace onnxlens
