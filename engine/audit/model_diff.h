#pragma once

// What differs between two models. Arrays of two hold the first model's part, then the second's.

#include "model/snapshot.h"
#include "tensor/comparison.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace onnxlens {

template <class T> using Both = std::array<T, 2>;

enum class NodeChange : std::uint8_t {
    Changed,
    Added,
    Removed,
    /// Gone from the second model, which needs no node for a value that is known without running.
    Folded,
    /// Gone from the second model, which uses an equal node in its place.
    Merged,
};

/// As the command line spells it: "changed".
std::string_view nameOf(NodeChange change);

/// Constant nodes count as stored tensors, and never appear as nodes.
struct NodeDiff {
    NodeChange change = NodeChange::Changed;
    /// Both are set exactly for a changed node.
    Both<NodeId> nodes;
    std::vector<Message> details;
};

/// One model's part of a compared pair, or a tensor that has no counterpart.
struct ComparedTensor {
    std::string name;
    /// False for an attribute's tensor and for an operand that this model omits.
    ValueId value;
    /// The node at which the two were paired, if any.
    NodeId user;
    /// Of no type when it could not be had.
    Tensor tensor;
    bool isComputed = false;
};

struct TensorDiff {
    Both<ComparedTensor> sides;
    /// An error when a side cannot be read or computed.
    Result<Comparison> comparison;
    /// The graph around it changed, so a difference does not show that either is wrong. The note says how.
    bool hasNewMeaning = false;
    /// One side is a quantized weight, given as the real numbers that it stands for.
    bool isQuantized = false;
    Message note;

    bool valuesDiffer() const { return comparison && (comparison->differing > 0 || !comparison->isElementwise); }
    /// In value or type, or perhaps so.
    bool isChange() const { return !comparison || valuesDiffer() || !comparison->sameType; }
    bool isComputed() const { return sides[0].isComputed || sides[1].isComputed; }
    /// One or two words, such as "within tolerance".
    Message verdict() const;
};

/// An input, an output, a version or a piece of metadata. Empty text stands for its absence.
struct PropertyDiff {
    Message name;
    Both<std::string> texts;
    /// False for what does not change what the model computes, such as its producer or the name of an input.
    bool matters = true;
};

struct ModelDiff {
    /// For each node of a model, its match in the other.
    Both<Table<NodeId, NodeId>> counterparts;
    std::size_t unchangedNodes = 0;
    std::size_t renamedNodes = 0;
    std::vector<NodeDiff> nodes;
    /// Every pair that was compared, the worst first.
    std::vector<TensorDiff> tensors;
    /// Stored tensors that have no counterpart, and are no part of a compared value either.
    Both<std::vector<ComparedTensor>> loneTensors;
    std::vector<PropertyDiff> properties;

    /// Names and storage alone are no difference.
    bool hasDifferences() const;

    struct ValueTally {
        std::size_t agreeing = 0;
        /// Beyond rounding, where the two should be equal.
        std::size_t different = 0;
        /// Unreadable, quantized, or of a new meaning.
        std::size_t undecided = 0;
    };

    ValueTally tallyValues() const;
};

/// Fails only when cancelled: a tensor that cannot be read is reported in its own entry.
Result<ModelDiff> diffModels(const Snapshot& a, const Snapshot& b, const Task& task = {});

/// What happened between the two, in a few sentences.
std::vector<Message> summarize(const ModelDiff& diff, const Snapshot& a, const Snapshot& b);

} // namespace onnxlens
