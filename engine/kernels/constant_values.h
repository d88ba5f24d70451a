#pragma once

#include "kernels/evaluator.h"
#include "model/snapshot.h"

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace onnxlens {

/// Whether each value, in any graph, is stored or follows from stored values alone with nothing random on the way.
/// Initializers that a caller could override count as stored.
Table<ValueId, bool> findConstantValues(const Snapshot& model);

/// The nodes that `values` depend on, each after those that it uses. Nodes on a cycle come in no useful order.
/// The walk stops at values that are known.
std::vector<NodeId> ancestorsOf(
    const Snapshot& model, std::span<const ValueId> values, const std::function<bool(ValueId)>& isKnown = {});

/// The inputs that the node does not omit, and the values that it captures.
std::vector<ValueId> valuesUsedBy(const Model& model, const Node& node);

/// The node that stands for a sparse initializer.
Node constantNodeFor(ValueId value, const SparseTensor& sparse, GraphId graph);

/// Computes a model's values from their constant ancestors, each node once. The model must outlive it.
class ConstantValues {
public:
    explicit ConstantValues(const Snapshot& model);

    bool isConstant(ValueId value) const { return m_isConstant[value]; }
    Evaluator& evaluator() { return m_evaluator; }
    /// `maxBytes` caps each node's result. Unless the fault is Fatal, other values may still be computed.
    KernelResult<Tensor> compute(ValueId value, std::uint64_t maxBytes, const Task& task = {});

private:
    std::optional<Constant> find(ValueId value) const;
    KernelResult<> evaluate(const Node& node, std::uint64_t maxBytes, const Task& task);

    const Snapshot& m_model;
    Table<ValueId, bool> m_isConstant;
    std::unordered_map<ValueId, Constant> m_computed;
    std::unordered_map<NodeId, KernelError> m_timedOut;
    Evaluator m_evaluator;
};

} // namespace onnxlens
