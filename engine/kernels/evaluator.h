#pragma once

#include "base/task.h"
#include "kernels/constant.h"
#include "model/model.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace onnxlens {

class Allowance;
class NodeKernels;

/// Gives a node's inputs and the values that its subgraphs capture.
using ConstantLookup = std::function<std::optional<Constant>(ValueId value)>;

/// Computes nodes from constants. Starts the worker on first need, and again after a kernel took it down.
/// For one thread at a time.
class Evaluator {
public:
    /// `timeLimit` is for one call on small operands, and grows with their size. All calls together have twice as long,
    /// and more for a large model; after that, only quick nodes are computed.
    explicit Evaluator(std::chrono::milliseconds timeLimit = std::chrono::seconds(5));
    Evaluator(const Evaluator&) = delete;
    Evaluator& operator=(const Evaluator&) = delete;
    Evaluator(Evaluator&&) = delete;
    Evaluator& operator=(Evaluator&&) = delete;
    ~Evaluator();

    /// Raises the limits on all calls together to suit results of a size that the user asked for.
    void allowFor(std::uint64_t askedBytes);

    /// One entry for each of `node.outputs`; that of an omitted output is empty. Keeps no reference to the model.
    /// `maxBytes` caps the outputs together; a view of an input, such as a Reshape's, is exempt.
    /// Results own their bytes and outlive the evaluator. Large ones are recipes or scratch files.
    KernelResult<std::vector<Constant>> evaluate(const Model& model, const Node& node, const ConstantLookup& lookup,
        std::uint64_t maxBytes, const Task& task = {});

private:
    std::unique_ptr<NodeKernels> m_kernels;
    std::unique_ptr<Allowance> m_allowance;
    std::chrono::milliseconds m_timeLimit;
    /// Of the model of the last call, which a fold keeps adding tensors to.
    const Model* m_measured = nullptr;
};

} // namespace onnxlens
