#pragma once

// A pass on one node gives true when it rewrote or removed that node. The node and all before it have been inferred.

#include "base/hash_tables.h"
#include "fold/folding.h"

#include <absl/container/inlined_vector.h>

namespace onnxlens {

/// Earlier nodes or values of the graph being walked, by a hash of what they compute.
template <class Key> using Earlier = HashMap<std::size_t, absl::InlinedVector<Key, 2>>;

Result<bool> foldConstants(Folding& folding, NodeId id);
bool foldShapes(Folding& folding, NodeId id, Earlier<ValueId>& earlier);
Result<bool> foldAffine(Folding& folding, NodeId id);
Result<bool> dropNoOp(Folding& folding, NodeId id);
Result<bool> mergeDuplicateNode(Folding& folding, NodeId id, Earlier<NodeId>& earlier);
/// Gives the nodes that take the place of an If, in order. Needs no inference.
std::optional<std::vector<NodeId>> inlineBranch(Folding& folding, NodeId id);

Result<> mergeDuplicateTensors(Folding& folding, GraphId graph);
/// The last part of `constants`: turns the Constant nodes that are left into initializers.
void hoistConstants(Folding& folding, GraphId graph);
/// Covers the whole model.
void removeDead(Folding& folding);

} // namespace onnxlens
