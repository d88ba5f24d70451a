#include "model/snapshot.h"

#include <algorithm>
#include <format>

namespace onnxlens {

Snapshot::Snapshot(Model model)
    : Model(std::move(model)),
      m_graphs(reachableGraphs(*this)),
      m_liveNodes(nodes.size()),
      m_links(values.size()),
      m_siteOfTensor(tensors.size(), TensorId::none)
{
    for (const GraphId graph : m_graphs)
        linkValues(graphs[graph]);
    linkUses();
    listTensors();
}

void Snapshot::linkValues(const Graph& graph)
{
    const auto live = [&](ValueId value) -> Links& {
        m_links[value].isLive = true;
        return m_links[value];
    };
    for (const Declaration& input : graph.inputs)
        live(input.value).isInput = true;
    for (const Declaration& output : graph.outputs)
        live(output.value).isOutput = true;
    for (const Initializer& each : graph.initializers)
        live(each.value).initializer = each.tensor;
    for (const SparseInitializer& each : graph.sparseInitializers)
        live(each.value).isSparse = true;
    m_nodeCount += graph.nodes.size();
    for (const NodeId node : graph.nodes) {
        m_liveNodes[node] = true;
        for (const ValueId input : nodes[node].inputs) {
            if (input)
                ++live(input).useCount;
        }
        for (const ValueId output : nodes[node].outputs) {
            if (output)
                live(output).producer = node;
        }
    }
}

void Snapshot::linkUses()
{
    std::uint32_t total = 0;
    for (const ValueId value : values.ids()) {
        m_links[value].firstUse = total;
        total += std::exchange(m_links[value].useCount, 0);
    }
    m_uses.resize(total);
    for (const GraphId graph : m_graphs) {
        for (const NodeId node : graphs[graph].nodes) {
            for (std::uint32_t slot = 0; slot < nodes[node].inputs.size(); ++slot) {
                if (const ValueId input = nodes[node].inputs[slot])
                    m_uses[m_links[input].firstUse + m_links[input].useCount++] = {node, slot};
            }
        }
    }
}

void Snapshot::listTensors()
{
    m_sites.reserve(tensors.size());
    const auto add = [&](TensorSite site) {
        if (!site.tensor || m_siteOfTensor[site.tensor] != TensorId::none)
            return;
        m_siteOfTensor[site.tensor] = static_cast<std::uint32_t>(m_sites.size());
        m_tensorBytes += tensors[site.tensor].tensor.byteCount();
        m_sites.push_back(std::move(site));
    };
    const auto addSparse = [&](const SparseTensor& sparse, const TensorSite& at) {
        add({sparse.values, TensorRole::SparseValues, at.graph, at.node, at.value, at.name + ".values"});
        add({sparse.indices, TensorRole::SparseIndices, at.graph, at.node, at.value, at.name + ".indices"});
    };
    const auto addAttribute = [&](const Attribute& attribute, TensorSite site) {
        const std::string name = site.name;
        const bool isList = attribute.type == AttributeType::Tensors || attribute.type == AttributeType::SparseTensors;
        for (std::size_t index = 0; index < attribute.tensors.size() + attribute.sparseTensors.size(); ++index) {
            site.name = isList ? std::format("{}[{}]", name, index) : name;
            if (attribute.tensors.empty()) {
                addSparse(attribute.sparseTensors[index], site);
            } else {
                site.tensor = attribute.tensors[index];
                add(site);
            }
        }
    };

    for (const GraphId id : m_graphs) {
        const Graph& graph = graphs[id];
        for (const Initializer& each : graph.initializers)
            add({each.tensor, TensorRole::Initializer, id, {}, each.value, values[each.value].name});
        for (const SparseInitializer& each : graph.sparseInitializers)
            addSparse(each.tensor, {.graph = id, .value = each.value, .name = values[each.value].name});
        for (const NodeId nodeId : graph.nodes) {
            const Node& node = nodes[nodeId];
            for (const Attribute& attribute : node.attributes) {
                if (attribute.tensors.empty() && attribute.sparseTensors.empty())
                    continue;
                const ValueId value = node.output(0);
                if (node.is("Constant") && value && (attribute.name == "value" || attribute.name == "sparse_value"))
                    addAttribute(attribute, {{}, TensorRole::ConstantValue, id, nodeId, value, values[value].name});
                else
                    addAttribute(
                        attribute, {{}, TensorRole::Attribute, id, nodeId, {}, label(node) + "." + attribute.name});
            }
        }
    }
    for (const Function& function : functions) {
        for (const Attribute& attribute : function.attributeDefaults)
            addAttribute(
                attribute, {{}, TensorRole::Attribute, function.body, {}, {}, function.name + "." + attribute.name});
    }
}

const TensorSite* Snapshot::siteOf(TensorId tensor) const
{
    const bool isListed = m_siteOfTensor.contains(tensor) && m_siteOfTensor[tensor] != TensorId::none;
    return isListed ? &m_sites[m_siteOfTensor[tensor]] : nullptr;
}

std::span<const Use> Snapshot::uses(ValueId value) const
{
    return std::span(m_uses).subspan(m_links[value].firstUse, m_links[value].useCount);
}

const SparseTensor* Snapshot::sparseInitializer(ValueId value) const
{
    if (!m_links[value].isSparse)
        return nullptr;
    const auto& all = graphs[values[value].graph].sparseInitializers;
    return &std::ranges::find(all, value, &SparseInitializer::value)->tensor;
}

bool Snapshot::isDefined(ValueId value) const
{
    const Links& links = m_links[value];
    return links.producer || links.initializer || links.isInput || links.isSparse;
}

bool Snapshot::isOverridable(ValueId value) const
{
    const Links& links = m_links[value];
    return irVersion >= 4 && links.isInput && (links.initializer || links.isSparse);
}

TensorId Snapshot::storedTensor(ValueId value) const
{
    if (const NodeId node = producer(value); node && nodes[node].is("Constant")) {
        const Attribute* attribute = nodes[node].attribute("value");
        return attribute != nullptr && !attribute->tensors.empty() ? attribute->tensors.front() : TensorId();
    }
    return initializer(value);
}

std::optional<Tensor> Snapshot::storedValue(ValueId value) const
{
    if (const TensorId tensor = initializer(value))
        return tensors[tensor].tensor;
    return producer(value) ? constantNodeValue(*this, nodes[producer(value)]) : std::nullopt;
}

ValueId Snapshot::findValue(std::string_view name) const
{
    ValueId found;
    for (const ValueId value : values.ids()) {
        if (values[value].name != name || !contains(value))
            continue;
        if (values[value].graph == mainGraph)
            return value;
        found = found ? found : value;
    }
    return found;
}

NodeId Snapshot::findNode(std::string_view name) const
{
    for (const GraphId graph : m_graphs) {
        for (const NodeId node : graphs[graph].nodes) {
            if (nodes[node].name == name)
                return node;
        }
    }
    return {};
}

} // namespace onnxlens
