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

void Evaluator::allowFor(std::uint64_t askedBytes)
{
    m_allowance->growFor(askedBytes);
}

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
        m_allowance->growFor(bytesGivenWith(model));

    const std::uint64_t memory = (64 << 20) + std::min(maxBytes, beyondAnyDisk) + 8 * operandBytes;
    std::vector<Constant> outputs = TRY(
        m_allowance->spendOn(timeFor(operandBytes, m_timeLimit), [&](std::chrono::milliseconds time) {
            const Interpreter::Limits limits{time, std::chrono::steady_clock::now() + time, memory, m_allowance.get()};
            return Interpreter(model, *m_kernels, limits, task).evaluate(node, scope, maxBytes);
        }));
    for (const Constant& output : outputs) {
        if (const Error* fault = output.tensor.bytes.fault())
            return std::unexpected(*fault);
    }
    return outputs;
}

} // namespace onnxlens
