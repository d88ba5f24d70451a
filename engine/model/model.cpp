#include "model/model.h"

#include "base/hash_tables.h"

#include <algorithm>

namespace onnxlens {
namespace {

const Attribute* typedAttribute(const Node& node, std::string_view name, AttributeType type)
{
    const Attribute* found = node.attribute(name);
    return found != nullptr && found->type == type && found->reference.empty() ? found : nullptr;
}

const Function* functionWithBody(std::span<const Function> functions, GraphId body)
{
    const auto found = std::ranges::lower_bound(functions, body, {}, &Function::body);
    return found != functions.end() && found->body == body ? &*found : nullptr;
}

void appendNestedGraphs(const Model& model, std::vector<GraphId>& graphs, std::size_t from)
{
    if (model.graphs.size() == 1)
        return;
    for (std::size_t next = from; next < graphs.size(); ++next) {
        for (const NodeId node : model.graphs[graphs[next]].nodes) {
            for (const Attribute& attribute : model.nodes[node].attributes)
                std::ranges::copy(attribute.graphs, std::back_inserter(graphs));
        }
    }
}

} // namespace

const Attribute* Node::attribute(std::string_view attributeName) const
{
    const auto found = std::ranges::find(attributes, attributeName, &Attribute::name);
    return found != attributes.end() ? &*found : nullptr;
}

std::int64_t Node::intAttribute(std::string_view attributeName, std::int64_t fallback) const
{
    const Attribute* found = typedAttribute(*this, attributeName, AttributeType::Int);
    return found != nullptr ? found->ints.front() : fallback;
}

float Node::floatAttribute(std::string_view attributeName, float fallback) const
{
    const Attribute* found = typedAttribute(*this, attributeName, AttributeType::Float);
    return found != nullptr ? found->floats.front() : fallback;
}

std::string_view Node::stringAttribute(std::string_view attributeName, std::string_view fallback) const
{
    const Attribute* found = typedAttribute(*this, attributeName, AttributeType::String);
    return found != nullptr ? found->strings.front() : fallback;
}

const std::vector<std::int64_t>* Node::intsAttribute(std::string_view attributeName) const
{
    const Attribute* found = typedAttribute(*this, attributeName, AttributeType::Ints);
    return found != nullptr ? &found->ints : nullptr;
}

bool Node::hasAttributeReferences() const
{
    return std::ranges::any_of(attributes, [](const Attribute& each) { return !each.reference.empty(); });
}

std::vector<GraphId> Node::subgraphs() const
{
    std::vector<GraphId> all;
    for (const Attribute& each : attributes)
        std::ranges::copy(each.graphs, std::back_inserter(all));
    return all;
}

const Function* Model::enclosingFunction(GraphId graph) const
{
    if (functions.empty() || !graph)
        return nullptr;
    while (graphs[graph].parent)
        graph = graphs[graph].parent;
    return functionWithBody(functions, graph);
}

const Function* Model::calledFunction(const Node& node) const
{
    const Function* function = functionWithBody(functions, node.callee);
    // A rewrite may have changed the operator.
    return function != nullptr && function->name == node.opType ? function : nullptr;
}

std::span<const Opset> Model::opsetsOf(GraphId graph) const
{
    const Function* function = enclosingFunction(graph);
    return function != nullptr ? function->opsets : opsets;
}

std::optional<std::int64_t> Model::opsetOf(const Node& node) const
{
    const std::span<const Opset> imports = opsetsOf(node.graph);
    // Imports came with IR 3; before, everything was opset 1.
    if (imports.empty() && irVersion < 3 && node.isStandard())
        return 1;
    return findOpset(imports, node.domain);
}

std::string Model::label(const Node& node) const
{
    if (!node.name.empty())
        return node.name;
    return node.output(0) ? node.opType + " (" + values[node.output(0)].name + ")" : node.opType;
}

std::optional<std::int64_t> findOpset(std::span<const Opset> opsets, std::string_view domain)
{
    // Of repeated imports, runtimes take the last.
    for (const Opset& opset : std::views::reverse(opsets)) {
        if (canonicalDomain(opset.domain) == canonicalDomain(domain))
            return opset.version;
    }
    return std::nullopt;
}

std::vector<GraphId> graphsUnder(const Model& model, GraphId root)
{
    std::vector<GraphId> graphs{root};
    appendNestedGraphs(model, graphs, 0);
    return graphs;
}

std::vector<GraphId> reachableGraphs(const Model& model)
{
    std::vector<GraphId> graphs = graphsUnder(model, model.mainGraph);
    const std::size_t firstOther = graphs.size();
    for (const Function& function : model.functions) {
        graphs.push_back(function.body);
        for (const Attribute& attribute : function.attributeDefaults)
            graphs.append_range(attribute.graphs);
    }
    for (const TrainingInfo& training : model.training) {
        for (const GraphId graph : {training.initialization, training.algorithm}) {
            if (graph)
                graphs.push_back(graph);
        }
    }
    appendNestedGraphs(model, graphs, firstOther);
    return graphs;
}

std::vector<const Function*> functionsCalledBy(const Model& model, std::span<const NodeId> nodes)
{
    std::vector<const Function*> called;
    HashSet<GraphId> seen;
    std::vector<GraphId> pending;
    const auto visit = [&](NodeId id) {
        pending.append_range(model.nodes[id].subgraphs());
        const Function* function = model.calledFunction(model.nodes[id]);
        if (function == nullptr || !seen.insert(function->body).second)
            return;
        called.push_back(function);
        pending.push_back(function->body);
        for (const Attribute& attribute : function->attributeDefaults)
            pending.append_range(attribute.graphs);
    };
    std::ranges::for_each(nodes, visit);
    while (!pending.empty()) {
        const GraphId graph = pending.back();
        pending.pop_back();
        std::ranges::for_each(model.graphs[graph].nodes, visit);
    }
    return called;
}

const Attribute* boundAttribute(const Attribute& attribute, const Node& caller, const Function& function)
{
    if (attribute.reference.empty())
        return &attribute;
    if (const Attribute* given = caller.attribute(attribute.reference))
        return given;
    const auto fallback = std::ranges::find(function.attributeDefaults, attribute.reference, &Attribute::name);
    return fallback != function.attributeDefaults.end() ? &*fallback : nullptr;
}

std::vector<ValueId> capturedValues(const Model& model, const Node& node)
{
    std::vector<GraphId> inner = model.graphs.size() > 1 ? node.subgraphs() : std::vector<GraphId>();
    if (inner.empty())
        return {};
    appendNestedGraphs(model, inner, 0);
    const HashSet<GraphId> isInner(inner.begin(), inner.end());
    HashSet<ValueId> seen;
    std::vector<ValueId> captured;
    const auto note = [&](ValueId value) {
        if (value && !isInner.contains(model.values[value].graph) && seen.insert(value).second)
            captured.push_back(value);
    };
    for (const GraphId graph : inner) {
        for (const NodeId user : model.graphs[graph].nodes)
            std::ranges::for_each(model.nodes[user].inputs, note);
        std::ranges::for_each(model.graphs[graph].outputs, note, &Declaration::value);
    }
    return captured;
}

std::optional<Tensor> constantNodeValue(const Model& model, const Node& node)
{
    if (!node.is("Constant") || node.attributes.size() != 1 || node.hasAttributeReferences())
        return std::nullopt;
    const Attribute& value = node.attributes.front();
    const auto is = [&](std::string_view name, AttributeType type) { return value.name == name && value.type == type; };
    const auto vectorOf = [](const auto& list) { return Shape{std::ssize(list)}; };
    if (is("value", AttributeType::Tensor) && !value.tensors.empty())
        return model.tensors[value.tensors.front()].tensor;
    if (is("value_int", AttributeType::Int))
        return makeTensor(ElementType::Int64, {}, value.ints);
    if (is("value_ints", AttributeType::Ints))
        return makeTensor(ElementType::Int64, vectorOf(value.ints), value.ints);
    if (is("value_float", AttributeType::Float))
        return makeTensor(ElementType::Float32, {}, value.floats);
    if (is("value_floats", AttributeType::Floats))
        return makeTensor(ElementType::Float32, vectorOf(value.floats), value.floats);
    if (is("value_string", AttributeType::String))
        return makeStringTensor({}, value.strings);
    if (is("value_strings", AttributeType::Strings))
        return makeStringTensor(vectorOf(value.strings), value.strings);
    return std::nullopt;
}

} // namespace onnxlens
