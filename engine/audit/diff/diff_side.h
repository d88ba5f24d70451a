#pragma once

#include "audit/model_diff.h"
#include "kernels/constant_values.h"

#include <optional>
#include <unordered_map>
#include <vector>

namespace onnxlens {

/// One of two models that are being compared, with what is known about its values.
class DiffSide {
public:
    DiffSide(const Snapshot& snapshot, std::uint64_t maxBytes, const Task& task);

    /// False for an omitted input.
    bool isConstant(ValueId value) const { return value && m_constants.isConstant(value); }
    /// Whether the node's results depend on the model's inputs.
    bool isLive(NodeId node) const { return m_isLive[node]; }
    /// Also true for what follows from fixed shapes, once findShapeConstants() was called.
    bool isKnown(ValueId value) const { return isConstant(value) || m_shapeConstants.contains(value); }
    void findShapeConstants();
    /// Of a value that isKnown().
    Result<Tensor> valueOf(ValueId value);

    /// False for a Constant node, which stands for a stored tensor.
    NodeId producer(ValueId value) const;
    /// What the value is a copy of, through any Identity nodes.
    ValueId original(ValueId value) const { return m_originals[value]; }
    /// Type, shape and first bytes of a stored value: equal for equal tensors, and seldom otherwise.
    std::string fingerprint(ValueId value) const;
    /// The inputs that a caller must give.
    std::vector<Declaration> requiredInputs() const;

    const Snapshot& model;
    /// All but Constant nodes, outer graphs first and each node after those that it uses.
    std::vector<NodeId> nodes;

private:
    void findLiveNodes();

    ConstantValues m_constants;
    std::unordered_map<ValueId, Tensor> m_shapeConstants;
    Table<ValueId, ValueId> m_originals;
    Table<NodeId, bool> m_isLive;
    std::unordered_map<ValueId, Result<Tensor>> m_computed;
    /// For one value and for all together, so that a tiny model cannot fill the disk.
    std::uint64_t m_maxBytes;
    std::uint64_t m_bytesLeft = 0;
    Task m_task;
};

using DiffSides = Both<DiffSide>;

/// The operator with its domain, unless that is ONNX's own.
std::string operatorOf(const Node& node);

} // namespace onnxlens
