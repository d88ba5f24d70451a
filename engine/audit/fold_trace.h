#pragma once

#include "fold/fold.h"

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace onnxlens {

struct PassTotals {
    std::size_t steps = 0;
    std::size_t removedNodes = 0;
    std::int64_t netBytes = 0;
};

/// In the order of allPasses.
std::array<PassTotals, allPasses.size()> totalsByPass(const Journal& journal);

std::uint64_t bytesOf(const std::vector<StepTensor>& tensors);

/// An output element has nothing to do with the input element at its index, even where the shapes are equal, as in the
/// Transpose of a square matrix.
bool movesElements(const FoldStep& step);

/// A constant that went into a step, directly or through earlier steps.
struct Origin {
    StepTensor constant;
    /// The step that made it; nothing where the original stores it.
    std::optional<std::size_t> step;
};

/// Leads from the parts of either model to the steps that touched them. Both arguments must outlive it.
class FoldTrace {
public:
    FoldTrace(const Snapshot& original, const FoldResult& fold);

    /// The step that made the value a constant, or else the last that removed or rewrote its producer.
    std::optional<std::size_t> stepOf(ValueId value) const;
    /// The last step that removed or rewrote the node.
    std::optional<std::size_t> stepOf(NodeId node) const;

    /// The step's inputs in their order, then what those were made from, back to the stored weights. Each comes once,
    /// and beyond `limit` only stored ones are listed.
    std::vector<Origin> originsOf(std::size_t step, std::size_t limit = 200) const;

    /// The steps that could have spoiled `value` although all that comes before it is right: those that touched it, its
    /// producer or that producer's operands, and all that they rest on. The nearest come first.
    std::vector<std::size_t> suspectsFor(ValueId value) const;

private:
    using StepIndex = std::optional<std::uint32_t>;

    /// The step before `limit` that made the value.
    std::optional<std::size_t> makerOf(ValueId value, std::size_t limit) const;

    const Snapshot& m_original;
    const FoldResult& m_fold;
    Table<ValueId, StepIndex> m_makers;
    Table<ValueId, StepIndex> m_rewriters;
    Table<NodeId, StepIndex> m_nodeSteps;
};

} // namespace onnxlens
