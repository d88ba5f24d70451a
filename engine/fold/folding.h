#pragma once

#include "base/hash_tables.h"
#include "fold/editor.h"
#include "fold/fold.h"
#include "fold/growth_budget.h"
#include "kernels/constant_values.h"
#include "shape/sweep.h"

#include <map>

namespace onnxlens {

/// Nodes that stay as if the user had kept them, each with the reason.
using HeldNodes = std::map<NodeId, Message>;

/// All that the passes share during one fold.
struct Folding {
    Folding(Model model, std::uint64_t modelBytes, const FoldOptions& foldOptions, HeldNodes& heldNodes,
        Evaluator& kernels, const Task& foldTask);

    const FoldOptions& options;
    HeldNodes& held;
    const Task& task;
    Evaluator& evaluator;
    Editor editor;
    Sweep sweep;
    GrowthBudget budget;
    Journal journal;
    /// The latest reason for each node; only those of nodes that stay reach the journal.
    std::map<NodeId, SkippedNode> skipped;
    /// Nodes that `constants` does not try again.
    HashSet<NodeId> refused;
    /// Values that rest on a node that was left alone. What inference knows of them must not fold past that node.
    HashSet<ValueId> resting;
    /// Constants that were computed from no large stored tensor.
    HashSet<ValueId> generated;

    const Model& model() const { return editor.model(); }
    bool runs(Pass pass) const { return !options.skippedPasses.contains(pass); }
    bool isKept(NodeId node) const { return options.keptNodes.contains(node) || held.contains(node); }
    /// A QuantizeLinear or DequantizeLinear node that must stay as it is.
    bool isProtectedQuantizer(const Node& node) const;
    /// Gives false, as a pass does that changed nothing.
    bool skip(NodeId node, Pass pass, SkipCause cause, Message reason);
    /// Whether the node is kept; if so, notes why `pass` leaves it.
    bool isVetoed(NodeId node, Pass pass);
    bool skipOverridable(NodeId node, Pass pass, ValueId initializer);

    /// The elements of a small integer or bool constant.
    std::optional<std::vector<std::int64_t>> integers(ValueId value) const;
    /// A copy of the value's inferred shape, where its rank is known.
    std::optional<Dims> shapeOf(ValueId value) const;
};

/// Makes one rewrite and writes it into the journal.
class Step {
public:
    Step(Folding& folding, Pass pass, GraphId graph, NodeId subject = {});
    Step(Folding& folding, Pass pass, NodeId subject);

    void remove(NodeId id);
    void rewrite(NodeId id, Node replacement);
    /// Lists a node that is new to the step's graph.
    void show(NodeId id);
    /// Lists a constant that went into the result.
    void read(ValueId value);
    /// Gives an output of a removed node its value.
    void define(ValueId value, Constant constant);
    ValueId addConstant(const std::string& nameHint, Tensor tensor);
    /// Has finish() remove the value if nothing uses it then.
    void release(ValueId value) { m_released.push_back(value); }

    /// Removes what the step left unused. Gives true, as a pass does that changed something.
    bool finish(Message summary);

private:
    void removeIfUnused(ValueId value);

    Folding& m_folding;
    FoldStep m_step;
    std::vector<ValueId> m_released;
};

} // namespace onnxlens
