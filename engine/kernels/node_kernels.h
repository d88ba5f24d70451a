#pragma once

#include "kernels/operands.h"
#include "kernels/worker.h"

#include <chrono>
#include <string>
#include <unordered_map>

namespace onnxlens {

class Carriers;

/// Computes single operators: natively where that is exact, and otherwise with ONNX Runtime's kernels.
class NodeKernels {
public:
    /// KernelFault::Unsupported means that rewrite() may still help.
    Outputs run(const KernelCall& call, std::chrono::milliseconds timeLimit);

    /// A model whose main graph computes the node from other operators: its form in a newer opset, or its function
    /// body. The graph's inputs and outputs are those that the node does not omit, in order.
    KernelResult<Model> rewrite(const KernelCall& call, std::chrono::milliseconds timeLimit);

private:
    Outputs runInWorker(
        const KernelCall& call, const Carriers& carriers, std::int64_t opset, std::chrono::milliseconds timeLimit);
    KernelResult<Response> ask(Request request, std::chrono::milliseconds timeLimit, const Task& task);

    Worker m_worker;
    /// By request, for small ones.
    std::unordered_map<std::string, KernelResult<Response>> m_answers;
    std::uint64_t m_answerBytes = 0;
};

} // namespace onnxlens
