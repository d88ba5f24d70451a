#pragma once

#include "base/task.h"
#include "model/model.h"
#include "shape/facts.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace onnxlens {

enum class Trust : std::uint8_t {
    /// For showing: axes of one name have one size, and declarations fill in what operators leave open.
    Declarations,
    /// For rewriting: only the main graph's input types, with one symbol per axis, and what operators imply. Equal
    /// Dims are equal on every input on which the model runs. An initializer that a caller can override is no
    /// constant, and a function's body has what holds for any inputs.
    Strict,
};

/// Infers types and small values one node at a time. Between calls the model may be edited in any way that keeps
/// what each value computes. In a Loop or Scan body, facts hold on every iteration.
class Sweep {
public:
    Sweep(const Model& model, Trust trust, Task task = {});
    Sweep(const Sweep&) = delete;
    Sweep& operator=(const Sweep&) = delete;
    Sweep(Sweep&&) = delete;
    Sweep& operator=(Sweep&&) = delete;
    ~Sweep();

    /// Sets the facts of the graph's inputs and initializers. A subgraph's inputs keep what inferring its node gave
    /// them. Entering the main graph again keeps its symbols, and what was learned of them.
    void enterGraph(GraphId graph);
    /// Sets the facts of the node's outputs from those of its inputs, and those of all values in its subgraphs,
    /// whose nodes may then be inferred again one by one. Fails only when cancelled or when a file has changed.
    Result<> infer(NodeId node);
    /// Enters the graph and infers its nodes in topological order.
    Result<> inferGraph(GraphId graph);
    void setConstant(ValueId value, Tensor tensor);

    /// Accepts any Id. The reference lasts until the next call of another member.
    const ValueFacts& facts(ValueId value) const;
    /// Those found since the main graph was last entered.
    const std::vector<ShapeConflict>& conflicts() const;
    /// Whether a function's body has facts from its calls, which it never has when strict.
    bool wasCalled(GraphId body) const;
    /// Leaves the sweep empty.
    Table<ValueId, ValueFacts> takeFacts();

private:
    std::unique_ptr<class Driver> m_driver;
};

} // namespace onnxlens
