#include "fold/editor.h"

#include "io/tags.h"
#include "io/tensor_decoder.h"
#include "model/node_order.h"

#include <algorithm>
#include <format>
#include <set>

namespace onnxlens {
namespace {

std::set<std::string> annotatedNames(const Graph& graph)
{
    std::set<std::string> names;
    for (const std::string_view annotation : wire::partsOf({graph.rest}, tags::graph::annotation)) {
        for (const std::string_view name : wire::partsOf({annotation}, tags::annotation::tensorName))
            names.emplace(name);
        for (const std::string_view parameter : wire::partsOf({annotation}, tags::annotation::parameter))
            names.insert(decodeEntry(parameter).value);
    }
    return names;
}

} // namespace

Editor::Editor(Model model) : m_model(std::move(model)), m_values(m_model.values.size()), m_isLive(m_model.nodes.size())
{
    for (const GraphId graph : reachableGraphs(m_model))
        linkGraph(graph);
}

void Editor::linkGraph(GraphId id)
{
    Graph& graph = m_model.graphs[id];
    graph.nodes = topologicalOrder(m_model, id).sorted;
    const auto expose = [&](ValueId value) {
        ++m_values[value].exposures;
        ++m_values[value].useCount;
    };
    for (const Declaration& input : graph.inputs)
        m_values[input.value].isInput = true;
    std::ranges::for_each(graph.outputs, expose, &Declaration::value);
    for (const Initializer& initializer : graph.initializers) {
        ValueState& state = m_values[initializer.value];
        state.initializer = initializer.tensor;
        state.isOverridable = state.isInput && (m_model.irVersion >= 4 || id != m_model.mainGraph);
        if (!state.isOverridable)
            state.constant = std::make_shared<Constant>(m_model.tensors[initializer.tensor].tensor);
    }
    for (const NodeId each : graph.nodes) {
        link(each);
        if (auto value = constantNodeValue(m_model, node(each)); value && node(each).output(0))
            m_values[node(each).output(0)].constant = std::make_shared<Constant>(std::move(*value));
    }
    if (const std::set<std::string> names = annotatedNames(graph); !names.empty()) {
        for (const ValueId value : m_model.values.ids()) {
            if (m_model.values[value].graph == id && names.contains(m_model.values[value].name))
                expose(value);
        }
    }
}

void Editor::link(NodeId id)
{
    m_isLive[id] = true;
    for (const ValueId input : node(id).inputs) {
        if (input) {
            ++m_values[input].useCount;
            m_values[input].users.push_back(id);
        }
    }
    for (const ValueId output : node(id).outputs) {
        if (output)
            m_values[output].producer = id;
    }
}

void Editor::unlink(NodeId id)
{
    m_isLive[id] = false;
    for (const ValueId input : node(id).inputs) {
        if (input)
            --m_values[input].useCount;
    }
    for (const ValueId output : node(id).outputs) {
        if (output) {
            m_values[output].producer = {};
            m_values[output].constant.reset();
        }
    }
}

bool Editor::isDefined(ValueId value) const
{
    const ValueState& state = m_values[value];
    const auto& sparse = m_model.graphs[m_model.values[value].graph].sparseInitializers;
    return state.producer || state.initializer || state.isInput
        || std::ranges::contains(sparse, value, &SparseInitializer::value);
}

std::vector<NodeId> Editor::users(ValueId value) const
{
    std::vector<NodeId> found(std::from_range, m_values[value].users);
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    std::erase_if(found, [&](NodeId id) { return !isLive(id) || !std::ranges::contains(node(id).inputs, value); });
    return found;
}

void Editor::removeNode(NodeId id)
{
    unlink(id);
    for (const GraphId subgraph : node(id).subgraphs()) {
        for (const NodeId inner : m_model.graphs[subgraph].nodes) {
            if (isLive(inner) && node(inner).graph == subgraph)
                removeNode(inner);
        }
        for (const Declaration& output : m_model.graphs[subgraph].outputs) {
            --m_values[output.value].useCount;
            --m_values[output.value].exposures;
        }
    }
}

void Editor::replaceNode(NodeId id, Node replacement)
{
    unlink(id);
    m_model.nodes[id] = std::move(replacement);
    link(id);
}

NodeId Editor::addNode(Node added)
{
    const NodeId id = m_model.nodes.add(std::move(added));
    m_isLive.add(false);
    link(id);
    return id;
}

void Editor::dissolve(GraphId subgraph)
{
    countNames();
    const GraphId target = m_model.graphs[subgraph].parent;
    const auto makeUnique = [&](std::string& name) {
        if (!name.empty() && m_nameCounts[hashOf(name)] > 1)
            name = unusedName(name);
    };
    const auto adopt = [&](ValueId value) {
        m_model.values[value].graph = target;
        makeUnique(m_model.values[value].name);
    };
    const Graph& graph = m_model.graphs[subgraph];
    for (const Initializer& initializer : graph.initializers) {
        adopt(initializer.value);
        place(initializer.value, initializer.tensor);
    }
    for (const NodeId id : graph.nodes) {
        Node& moved = m_model.nodes[id];
        moved.graph = target;
        makeUnique(moved.name);
        for (const ValueId output : moved.outputs) {
            if (output)
                adopt(output);
        }
        for (const GraphId inner : moved.subgraphs())
            m_model.graphs[inner].parent = target;
    }
}

void Editor::countNames()
{
    if (!m_nameCounts.empty())
        return;
    m_nameCounts.reserve(m_model.values.size() + m_model.nodes.size());
    for (const ValueId value : m_model.values.ids())
        ++m_nameCounts[hashOf(m_model.values[value].name)];
    for (const NodeId id : m_model.nodes.ids())
        ++m_nameCounts[hashOf(node(id).name)];
}

std::string Editor::unusedName(const std::string& hint)
{
    countNames();
    std::string name = hint;
    while (!m_nameCounts.try_emplace(hashOf(name), 1).second)
        name = std::format("{}_{}", hint, ++m_lastSuffix[hint]);
    return name;
}

ValueId Editor::addValue(GraphId graph, const std::string& hint)
{
    std::string name = unusedName(hint);
    m_values.add({});
    return m_model.values.add({std::move(name), graph});
}

bool Editor::takesInitializer(ValueId value) const
{
    // Not all runtimes take an initializer as an output. Below IR 4 each is an input too, which a subgraph cannot add.
    const GraphId graph = m_model.values[value].graph;
    // A model of ai.onnx.ml operators alone need not import the domain of Constant.
    if (!m_model.opsetsOf(graph).empty() && !findOpset(m_model.opsetsOf(graph), ""))
        return true;
    return !isExposed(value) && m_model.enclosingFunction(graph) == nullptr
        && (m_model.irVersion >= 4 || graph == m_model.mainGraph);
}

void Editor::place(ValueId value, TensorId tensor)
{
    const GraphId graph = m_model.values[value].graph;
    ValueState& state = m_values[value];
    state.initializer = takesInitializer(value) ? tensor : TensorId();
    if (!state.initializer) {
        const Attribute attribute{.name = "value", .type = AttributeType::Tensor, .tensors = {tensor}};
        m_newConstantNodes[graph].push_back(
            addNode({.opType = "Constant", .outputs = {value}, .attributes = {attribute}, .graph = graph}));
        return;
    }
    m_model.graphs[graph].initializers.push_back({value, tensor});
    if (m_model.irVersion < 4) {
        const Tensor& stored = m_model.tensors[tensor].tensor;
        DeclaredType type{TypeKind::Tensor, stored.type, std::vector<DeclaredDim>(), {}};
        for (const std::int64_t size : stored.shape)
            type.shape->push_back({size, {}});
        m_model.graphs[graph].inputs.push_back({.value = value, .type = std::move(type)});
        state.isInput = true;
    }
}

void Editor::setConstant(ValueId value, Constant constant)
{
    if (constant.isTensor() && !isDefined(value))
        place(value, m_model.tensors.add({.name = m_model.values[value].name, .tensor = constant.tensor}));
    m_values[value].constant = std::make_shared<Constant>(std::move(constant));
}

void Editor::removeConstant(ValueId value)
{
    ValueState& state = m_values[value];
    if (state.producer)
        unlink(state.producer);
    state.initializer = {};
    state.constant.reset();
    state.isInput = false;
}

bool Editor::hoistConstant(NodeId id)
{
    const ValueId value = node(id).output(0);
    if (constant(value) == nullptr || !takesInitializer(value) || m_model.irVersion < 4)
        return false;
    const std::shared_ptr<const Constant> kept = m_values[value].constant;
    const std::vector<TensorId>& tensors = node(id).attributes.front().tensors;
    unlink(id);
    if (!tensors.empty())
        place(value, tensors.front());
    setConstant(value, *kept);
    return true;
}

bool Editor::canForward(ValueId from, ValueId to) const
{
    return !isExposed(from)
        || (producer(to) && constant(to) == nullptr && !isExposed(to)
            && m_model.values[to].graph == m_model.values[from].graph);
}

void Editor::forward(ValueId from, ValueId to)
{
    if (!isExposed(from))
        return replaceUses(from, to);
    m_values[from].producer = std::exchange(m_values[to].producer, {});
    std::ranges::replace(m_model.nodes[producer(from)].outputs, to, from);
    replaceUses(to, from);
}

void Editor::replaceUses(ValueId from, ValueId to)
{
    for (const NodeId user : users(from)) {
        std::ranges::replace(m_model.nodes[user].inputs, from, to);
        m_values[to].users.push_back(user);
    }
    m_values[to].useCount += std::exchange(m_values[from].useCount, 0);
    m_values[from].users.clear();
}

void Editor::commit(GraphId id, const std::vector<NodeId>& order)
{
    auto added = m_newConstantNodes.extract(id);
    std::vector<NodeId> nodes = added ? std::move(added->second) : std::vector<NodeId>();
    nodes.append_range(order);
    std::erase_if(nodes, [&](NodeId each) { return !isLive(each); });
    Graph& graph = m_model.graphs[id];
    graph.nodes = std::move(nodes);
    std::erase_if(
        graph.initializers, [&](const Initializer& each) { return m_values[each.value].initializer != each.tensor; });
    std::erase_if(graph.inputs, [&](const Declaration& input) { return !m_values[input.value].isInput; });
}

} // namespace onnxlens
