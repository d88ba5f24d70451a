#pragma once

#include "audit/diff/matching.h"

#include <set>

namespace onnxlens {

/// Collects the tensors that stand in the same place in both models, whatever they are called, and compares them.
class TensorPairs {
public:
    TensorPairs(DiffSides& sides, const Matching& matching);

    /// Two known values, which `users` read if they are set. `change` says why they may rightly differ, if they may.
    void add(Both<ValueId> values, Both<NodeId> users = {}, const Message& change = {});
    void addAttributes(Both<NodeId> nodes);
    /// If a BatchNormalization follows one of two matched Convs only, compares the other's weight and bias with what
    /// folding it gives, and returns true.
    bool addFoldedBatchNorm(Both<NodeId> convs);
    /// What has no place in common is paired by name, then by content.
    void addRemaining();

    /// Fills in the diff's tensors and lone tensors.
    Result<> compare(ModelDiff& diff, const Task& task);

private:
    TensorDiff& append(Both<ValueId> values, Both<NodeId> users);
    /// Notes that the value, and all that it is computed from, is compared.
    void cover(int side, ValueId value);
    std::vector<ValueId> uncoveredStored(int side) const;
    void addByName();
    void addByContent();

    DiffSides& m_sides;
    const Matching& m_matching;
    std::vector<TensorDiff> m_pairs;
    std::set<Both<ValueId>> m_seen;
    Both<Table<ValueId, bool>> m_isCovered;
};

} // namespace onnxlens
