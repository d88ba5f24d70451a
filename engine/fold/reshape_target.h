#pragma once

#include "fold/folding.h"

#include <optional>

namespace onnxlens {

/// A constant target, with 0 for a copied size and at most one -1, that gives `to` from `from` for every input size.
/// `wildcard` is an axis that already was -1, which therefore needs no proof that the other sizes are not 0.
std::optional<Shape> constantReshapeTarget(
    const std::optional<Dims>& from, const Dims& to, std::optional<std::size_t> wildcard = {});

/// Makes the node a Reshape of `input` to a new constant.
void rewriteAsReshape(Folding& folding, Step& step, NodeId id, ValueId input, const Shape& target);

} // namespace onnxlens
