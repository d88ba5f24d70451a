#pragma once

#include "fold/journal.h"
#include "model/snapshot.h"

#include <memory>
#include <optional>
#include <vector>

namespace onnxlens {

/// Loose nodes to draw in place of a graph, such as one side of a fold step.
struct Piece {
    /// While a piece is drawn, NodeId(i) means `nodes[i]`.
    std::vector<Node> nodes;
    /// Constants that the model does not store, or no longer does. One that no node mentions is not drawn.
    std::vector<StepTensor> constants;
};

/// What to draw: one graph of a model, or a piece whose ValueIds are that model's.
struct GraphSource {
    SnapshotPtr model;
    GraphId graph;
    std::shared_ptr<const Piece> piece;

    const Node& node(NodeId id) const { return piece ? piece->nodes[id.index] : model->nodes[id]; }
    /// The tensor of an initializer, a Constant node or one of the piece's constants.
    std::optional<Tensor> constant(ValueId value) const;

    bool operator==(const GraphSource&) const = default;
};

/// What a box or a wire stands for. At most one of the two is set.
struct Subject {
    NodeId node;
    ValueId value;

    explicit operator bool() const { return node || value; }
    bool operator==(const Subject&) const = default;
};

/// The graph in which to look for a subject of `model`. A weight appears only where it is used.
GraphId graphShowing(const Snapshot& model, Subject subject);

} // namespace onnxlens
