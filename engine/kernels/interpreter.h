#pragma once

#include "kernels/evaluator.h"
#include "kernels/operands.h"

#include <chrono>
#include <unordered_map>

namespace onnxlens {

/// Evaluates one node for the Evaluator. Subgraphs and function bodies are walked here and not handed to ONNX Runtime,
/// so that all that holds for a single node holds inside them too.
class Interpreter {
public:
    struct Limits {
        std::chrono::milliseconds time;
        std::chrono::steady_clock::time_point deadline;
        /// For values on the way to the result.
        std::uint64_t innerBytes = 0;
        Allowance* allowance = nullptr;
    };

    /// The values in reach of a node.
    struct Scope {
        const Scope* outer = nullptr;
        /// Set on the outermost.
        const ConstantLookup* lookup = nullptr;
        /// Nothing for an input that the caller of a function omitted.
        std::unordered_map<ValueId, std::optional<Constant>> values;
        /// Set on the scope of a function's body.
        const Function* function = nullptr;
        const Node* caller = nullptr;
        int depth = 0;
    };

    Interpreter(const Model& model, NodeKernels& kernels, const Limits& limits, const Task& task);

    Outputs evaluate(const Node& node, const Scope& scope, std::uint64_t maxBytes);

private:
    KernelResult<std::optional<Constant>> find(ValueId value, const Scope& scope) const;
    KernelResult<Node> bindAttributes(Node node, const Scope& scope) const;
    Outputs dispatch(const KernelCall& call, const Scope& scope);
    Outputs callFunction(const KernelCall& call, const Function& function, const Scope& scope);
    Outputs runRewritten(const KernelCall& call, const Model& rewritten, const Scope& scope) const;
    Outputs runSubgraph(GraphId graph, std::span<const Constant> inputs, const Scope& outer);
    Outputs runGraph(GraphId graph, Scope& scope);
    KernelResult<std::chrono::milliseconds> timeLeft() const;

    const Model& m_model;
    NodeKernels& m_kernels;
    const Limits& m_limits;
    const Task& m_task;
    std::unordered_map<GraphId, std::vector<NodeId>> m_orders;
};

} // namespace onnxlens
