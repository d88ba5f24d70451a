#include "kernels/evaluator.h"

#include "kernels/allowance.h"
#include "kernels/interpreter.h"
#include "kernels/node_kernels.h"

namespace onnxlens {

Evaluator::Evaluator(std::chrono::milliseconds timeLimit)
    : m_kernels(std::make_unique<NodeKernels>()),
      m_allowance(std::make_unique<Allowance>(2 * timeLimit, 384 << 20)),
      m_timeLimit(timeLimit)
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
    if (std::exchange(m_measured, &model) != &model)
        m_givenBytes = bytesGivenWith(model);
    // No default allows a result of that size, so the user has asked for it.
    const bool isAskedFor = maxBytes > (136 << 20) + 8 * m_givenBytes;
    m_allowance->growFor(isAskedFor ? maxBytes : m_givenBytes);

    const auto ownTime = timeFor(operandBytes, m_timeLimit);
    const auto time = std::min(ownTime, m_allowance->timeLeft() + Allowance::freeTime);
    const auto start = std::chrono::steady_clock::now();
    const Interpreter::Limits limits{
        time, start + time, (64 << 20) + std::min(maxBytes, beyondAnyDisk) + 8 * operandBytes, m_allowance.get()};

    Outputs outputs = Interpreter(model, *m_kernels, limits, task).evaluate(node, scope, maxBytes);
    m_allowance->spend(std::chrono::steady_clock::now() - start);
    if (!outputs && outputs.error().fault == KernelFault::TimedOut)
        return time < ownTime ? m_allowance->outOfTime() : timedOut(time);
    for (const Constant& output : outputs.value_or(std::vector<Constant>())) {
        if (const Error* fault = output.tensor.bytes.fault())
            return std::unexpected(*fault);
    }
    return outputs;
}

} // namespace onnxlens
