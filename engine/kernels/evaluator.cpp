#include "kernels/evaluator.h"

#include "kernels/interpreter.h"
#include "kernels/node_kernels.h"

namespace onnxlens {

Evaluator::Evaluator(std::chrono::milliseconds timeLimit)
    : m_kernels(std::make_unique<NodeKernels>()), m_timeLimit(timeLimit)
{
}

Evaluator::~Evaluator() = default;

KernelResult<std::vector<Constant>> Evaluator::evaluate(
    const Model& model, const Node& node, const ConstantLookup& lookup, std::uint64_t maxBytes, const Task& task)
{
    constexpr std::uint64_t beyondAnyDisk = std::uint64_t{1} << 48;
    Interpreter::Scope scope{.lookup = &lookup};
    std::uint64_t operandBytes = 0;
    for (const auto& values : {node.inputs, capturedValues(model, node)}) {
        for (const ValueId value : values) {
            if (const auto operand = value ? lookup(value) : std::nullopt)
                operandBytes = std::min(operandBytes + operand->byteCount(), beyondAnyDisk);
        }
    }
    const auto time = timeFor(operandBytes, m_timeLimit);
    const Interpreter::Limits limits{time, std::chrono::steady_clock::now() + time,
        (64 << 20) + std::min(maxBytes, beyondAnyDisk) + 8 * operandBytes};

    Outputs outputs = Interpreter(model, *m_kernels, limits, task).evaluate(node, scope, maxBytes);
    if (!outputs && outputs.error().fault == KernelFault::TimedOut) {
        // A small model of many endless nodes must not cost minutes.
        m_timeLimit = std::min(m_timeLimit, std::max(m_timeLimit / 2, std::chrono::milliseconds(100)));
        return timedOut(time);
    }
    for (const Constant& output : outputs.value_or(std::vector<Constant>())) {
        if (const Error* fault = output.tensor.bytes.fault())
            return std::unexpected(*fault);
    }
    return outputs;
}

} // namespace onnxlens
