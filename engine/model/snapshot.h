#pragma once

#include "model/model.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace onnxlens {

struct Use {
    NodeId node;
    std::uint32_t slot = 0;
};

enum class TensorRole : std::uint8_t { Initializer, ConstantValue, Attribute, SparseValues, SparseIndices };

/// Where in the model a stored tensor stands.
struct TensorSite {
    TensorId tensor;
    TensorRole role = TensorRole::Initializer;
    GraphId graph;
    /// The node whose attribute holds it, if any.
    NodeId node;
    /// The value that it defines, or helps to define: set for initializers and Constant nodes.
    ValueId value;
    /// The value's name, or one made from the node and the attribute.
    std::string name;
};

/// A model that no longer changes, with its producers, uses and tensors looked up once.
class Snapshot : public Model {
public:
    explicit Snapshot(Model model);

    /// As reachableGraphs() gives them.
    std::span<const GraphId> liveGraphs() const { return m_graphs; }
    /// Every tensor that is part of the model, each once.
    std::span<const TensorSite> tensorSites() const { return m_sites; }
    /// Null for a tensor that is no longer part of the model.
    const TensorSite* siteOf(TensorId tensor) const;
    /// In all graphs and functions.
    std::size_t nodeCount() const { return m_nodeCount; }
    /// The bytes of all tensors.
    std::uint64_t tensorBytes() const { return m_tensorBytes; }

    /// These two accept the Ids of a model made from this one.
    bool contains(NodeId node) const { return m_liveNodes.contains(node) && m_liveNodes[node]; }
    bool contains(ValueId value) const { return m_links.contains(value) && m_links[value].isLive; }

    NodeId producer(ValueId value) const { return m_links[value].producer; }
    /// Node inputs that name the value, those in subgraphs too.
    std::span<const Use> uses(ValueId value) const;
    TensorId initializer(ValueId value) const { return m_links[value].initializer; }
    const SparseTensor* sparseInitializer(ValueId value) const;
    bool isInput(ValueId value) const { return m_links[value].isInput; }
    /// Of any graph.
    bool isOutput(ValueId value) const { return m_links[value].isOutput; }
    /// False for a dangling name.
    bool isDefined(ValueId value) const;
    /// An initializer that is also an input, which from IR 4 on a caller may replace.
    bool isOverridable(ValueId value) const;

    /// The tensor of an initializer (overridable or not) or of a Constant node's `value`.
    TensorId storedTensor(ValueId value) const;
    /// The value of an initializer (overridable or not) or of a Constant node in any dense form.
    std::optional<Tensor> storedValue(ValueId value) const;

    /// The first match, the main graph's before others. These take linear time.
    ValueId findValue(std::string_view name) const;
    NodeId findNode(std::string_view name) const;

private:
    struct Links {
        NodeId producer;
        TensorId initializer;
        std::uint32_t firstUse = 0;
        std::uint32_t useCount = 0;
        bool isLive = false;
        bool isInput = false;
        bool isOutput = false;
        bool isSparse = false;
    };

    void linkValues(const Graph& graph);
    void linkUses();
    void listTensors();

    std::vector<GraphId> m_graphs;
    Table<NodeId, bool> m_liveNodes;
    Table<ValueId, Links> m_links;
    std::vector<Use> m_uses;
    std::vector<TensorSite> m_sites;
    Table<TensorId, std::uint32_t> m_siteOfTensor;
    std::size_t m_nodeCount = 0;
    std::uint64_t m_tensorBytes = 0;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

inline SnapshotPtr makeSnapshot(Model model)
{
    return std::make_shared<const Snapshot>(std::move(model));
}

} // namespace onnxlens
