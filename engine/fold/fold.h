#pragma once

#include "base/task.h"
#include "fold/journal.h"
#include "model/pins.h"
#include "model/snapshot.h"

#include <cstdint>
#include <optional>
#include <set>

namespace onnxlens {

struct FoldOptions {
    Pins pins;
    std::set<Pass> skippedPasses;
    /// Nodes that no pass may remove or rewrite.
    std::set<NodeId> keptNodes;
    /// Nodes to fold however much they add.
    std::set<NodeId> forcedNodes;
    /// The most that all folds together may add, in place of the default growth rules.
    std::optional<std::uint64_t> maxGrowth;
    /// Whether a user asked for `maxGrowth`, which then raises the limits on computing to match.
    bool growthRaisesLimits = true;
    bool foldQuantized = false;
    /// Treats initializers that a caller could override as constants, and drops them from the inputs.
    bool freezeInitializers = false;

    bool operator==(const FoldOptions&) const = default;
};

struct FoldResult {
    /// Shares Ids and unchanged tensors with the original.
    SnapshotPtr model;
    Journal journal;
};

/// Runs the passes until nothing changes. Fails on bytes that cannot be read, and on a graph that is not valid.
Result<FoldResult> fold(const Snapshot& original, const FoldOptions& options = {}, const Task& task = {});

} // namespace onnxlens
