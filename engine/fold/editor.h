#pragma once

#include "base/hash_tables.h"
#include "kernels/constant.h"
#include "model/model.h"

#include <absl/container/inlined_vector.h>

#include <memory>
#include <string>
#include <vector>

namespace onnxlens {

/// A valid model being rewritten, with its producers, uses and constants kept up to date.
/// What is removed or added shows in a graph's own lists only after commit().
class Editor {
public:
    explicit Editor(Model model);

    const Model& model() const { return m_model; }
    /// For changes that no link depends on: names, declarations, the list of functions.
    Model& unlinked() { return m_model; }
    /// The reference lasts until a node is added, which placing a constant may do.
    const Node& node(NodeId id) const { return m_model.nodes[id]; }

    bool isLive(NodeId id) const { return m_isLive[id]; }
    bool isDefined(ValueId value) const;
    NodeId producer(ValueId value) const { return m_values[value].producer; }
    /// Being a graph's output counts as a use.
    std::size_t useCount(ValueId value) const { return m_values[value].useCount; }
    std::vector<NodeId> users(ValueId value) const;
    /// A graph's output, or named by a quantization annotation: it must go on existing under its name.
    bool isExposed(ValueId value) const { return m_values[value].exposures > 0; }
    bool isOverridable(ValueId value) const { return m_values[value].isOverridable; }
    /// Null for a false Id too.
    const Constant* constant(ValueId value) const { return value ? m_values[value].constant.get() : nullptr; }

    /// With its subgraphs.
    void removeNode(NodeId id);
    void replaceNode(NodeId id, Node replacement);
    /// The caller gives it a place through commit().
    NodeId addNode(Node added);
    /// Hands a subgraph's nodes and constants to the graph around it, renaming those whose names are in use.
    void dissolve(GraphId subgraph);

    /// A value of a name that is like `hint` and not in use.
    ValueId addValue(GraphId graph, const std::string& hint);
    std::string unusedName(const std::string& hint);
    /// Makes a value that has lost its producer an initializer, or a Constant node where that cannot be.
    void setConstant(ValueId value, Constant constant);
    /// Removes a constant's initializer or Constant node.
    void removeConstant(ValueId value);
    /// Turns a Constant node into an initializer; false where its graph can have none.
    bool hoistConstant(NodeId id);

    /// Whether forward() can work. An exposed value keeps its name, so then the producer of `to` must take that over.
    bool canForward(ValueId from, ValueId to) const;
    /// Makes everything that uses `from`, whose producer is gone, get the value of `to`.
    void forward(ValueId from, ValueId to);

    /// Writes the graph's lists, with the nodes of `order` that are still live.
    void commit(GraphId graph, const std::vector<NodeId>& order);

private:
    struct ValueState {
        NodeId producer;
        TensorId initializer;
        std::uint32_t useCount = 0;
        std::uint32_t exposures = 0;
        /// May repeat nodes, and keep some that no longer use the value.
        absl::InlinedVector<NodeId, 4> users;
        std::shared_ptr<const Constant> constant;
        bool isInput = false;
        bool isOverridable = false;
    };

    void linkGraph(GraphId graph);
    void link(NodeId id);
    void unlink(NodeId id);
    void replaceUses(ValueId from, ValueId to);
    void place(ValueId value, TensorId tensor);
    bool takesInitializer(ValueId value) const;
    void countNames();

    Model m_model;
    Table<ValueId, ValueState> m_values;
    Table<NodeId, bool> m_isLive;
    HashMap<GraphId, std::vector<NodeId>> m_newConstantNodes;
    /// Of values and nodes alike, by the name's hash, since a collision costs only a suffix. Filled on first need.
    HashMap<std::size_t, std::uint32_t> m_nameCounts;
    HashMap<std::string, std::uint32_t> m_lastSuffix;
};

} // namespace onnxlens
