#pragma once

#include "model/model.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace onnxlens {

enum class Pass : std::uint8_t { Constants, Shapes, Branches, Affine, NoOps, Duplicates, Dead };

constexpr std::array allPasses
    = {Pass::Constants, Pass::Shapes, Pass::Branches, Pass::Affine, Pass::NoOps, Pass::Duplicates, Pass::Dead};

/// As the command line spells it: "constants", "no-ops".
std::string_view nameOf(Pass pass);
/// One sentence on what the pass does.
Message describe(Pass pass);

/// A constant as one step saw it. The journal keeps its bytes alive.
struct StepTensor {
    ValueId value;
    Tensor tensor;
};

/// One rewrite. Its Ids are those of the folded model, whose tables still hold all that was removed.
struct FoldStep {
    Pass pass = Pass::Constants;
    Message summary;
    GraphId graph;
    /// The node that the step is about, and whose veto prevents it. False when only tensors were merged or dropped.
    NodeId subject;
    /// Nodes that left the model.
    std::vector<NodeId> removed;
    /// The piece of graph that was rewritten and what took its place, as copies made at the time.
    std::vector<Node> before;
    std::vector<Node> after;
    /// The constants that went in and came out. Each output is best shown against the input at the same position.
    /// An output of `constants` or `shapes` is the original's value of that Id; `affine` makes new values.
    std::vector<StepTensor> inputs;
    std::vector<StepTensor> outputs;
    /// Tensor bytes added, less those that the step left unused.
    std::int64_t netBytes = 0;
};

enum class SkipCause : std::uint8_t { Random, Overridable, Quantized, Growth, Kernel, Kept, Unsupported };

/// A node that looks foldable and stays.
struct SkippedNode {
    NodeId node;
    Pass pass = Pass::Constants;
    SkipCause cause = SkipCause::Kernel;
    Message reason;
};

/// A declared type that contradicted what the operators give, and was replaced.
struct Correction {
    ValueId value;
    Message description;
};

struct Journal {
    /// In the order they were taken.
    std::vector<FoldStep> steps;
    std::vector<SkippedNode> skipped;
    std::vector<Correction> corrections;
};

} // namespace onnxlens
