#include "kernels/node_kernels.h"

#include "io/decoder.h"
#include "kernels/carriers.h"
#include "kernels/conversion.h"
#include "kernels/randomness.h"
#include "kernels/runtime_faults.h"
#include "kernels/runtime_model.h"
#include "tensor/elements.h"

#include <algorithm>
#include <format>
#include <numeric>
#include <ranges>

namespace onnxlens {
namespace {

/// ONNX Runtime has few kernels below this opset.
constexpr std::int64_t oldestRuntimeOpset = 7;
/// What came after this opset changed no operator's meaning, but some kernels were not carried over.
constexpr std::int64_t settledOpset = 21;

bool isUnsupported(const Outputs& outputs)
{
    return !outputs && outputs.error().fault == KernelFault::Unsupported;
}

std::uint64_t totalBytes(std::span<const Constant> values)
{
    return std::transform_reduce(
        values.begin(), values.end(), std::uint64_t{0}, std::plus(), std::mem_fn(&Constant::byteCount));
}

Result<bool> draws(const KernelCall& call)
{
    if (!call.node.is("Dropout") || !call.has(2))
        return isRandom(call.model, call.node);
    for (const std::size_t slot : {1, 2}) {
        const Tensor& operand = call.tensor(slot);
        if (operand.count() == 1 && isReal(operand.type) && TRY(readDoubles(operand)).front() == 0)
            return false;
    }
    return true;
}

/// A model of the node alone. Its names say only where a value stands, so that equal nodes make equal requests.
Result<Request> requestFor(const KernelCall& call, std::span<const Tensor> inputs, std::int64_t opset,
    std::int64_t newestOpset = newestRuntimeOpset)
{
    RuntimeModel model(call.model, call.task, newestOpset);
    model.importOpset(call.node.domain, opset);
    if (!call.node.isStandard())
        model.importOpset("", findOpset(call.model.opsetsOf(call.node.graph), "").value_or(settledOpset));
    std::vector<std::string> inputNames(call.node.inputs.size());
    for (std::size_t slot = 0; slot < inputNames.size(); ++slot) {
        if (call.has(slot))
            model.addInput(inputNames[slot] = std::format("input_{}", slot), inputs[slot]);
    }
    std::vector<std::string> outputNames(call.node.outputs.size());
    for (std::size_t slot = 0; slot < outputNames.size(); ++slot) {
        if (call.node.outputs[slot])
            model.addOutput(outputNames[slot] = std::format("output_{}", slot));
    }
    model.addNode(call.node, inputNames, outputNames);
    return model.finish();
}

} // namespace

Outputs NodeKernels::run(const KernelCall& call, std::chrono::milliseconds timeLimit)
{
    if (Outputs native = evaluateNatively(call); !isUnsupported(native))
        return native;
    for (std::size_t slot = 0; slot < call.inputs.size(); ++slot) {
        if (const Error* fault = call.tensor(slot).bytes.fault())
            return std::unexpected(*fault);
        if (call.has(slot) && kindOf(call.tensor(slot).type) == ElementKind::Unknown)
            return invalidOperand(call, slot);
    }
    if (TRY(draws(call)))
        return refusal(Message::tr("%1 draws random numbers").arg(call.node.opType), KernelFault::Random);
    if (!capturedValues(call.model, call.node).empty())
        return refusal(Message::tr("The subgraph of this %1 uses values from outside").arg(call.node.opType));
    TRY(avoidRuntimeFaults(call));

    const Carriers plain(call, ElementType::Undefined);
    Outputs first = runInWorker(call, plain, call.opset, timeLimit);
    if (!isUnsupported(first) || !call.node.isStandard())
        return first;
    if (call.opset > settledOpset) {
        Outputs lowered = runInWorker(call, plain, settledOpset, timeLimit);
        if (!isUnsupported(lowered) && (lowered || lowered.error().fault != KernelFault::Failed))
            return lowered;
    }
    for (const ElementType type : {ElementType::Int32, ElementType::Int64, ElementType::Float64}) {
        if (const Carriers wider(call, type); wider.carriesIntegers()) {
            if (Outputs widened = runInWorker(call, wider, call.opset, timeLimit); !isUnsupported(widened))
                return widened;
        }
    }
    return first;
}

Outputs NodeKernels::runInWorker(
    const KernelCall& call, const Carriers& carriers, std::int64_t opset, std::chrono::milliseconds timeLimit)
{
    std::vector<Tensor> inputs;
    inputs.reserve(call.inputs.size());
    for (std::size_t slot = 0; slot < call.inputs.size(); ++slot)
        inputs.push_back(TRY(carriers.input(slot)));
    Request request = TRY(requestFor(call, inputs, opset));
    const std::uint64_t cap = std::min(call.maxBytes, std::uint64_t{1} << 48);
    request.maxOutputBytes = cap * carriers.growth();
    request.maxMemory = (256 << 20) + 4 * (totalBytes(request.inputs) + request.maxOutputBytes);
    auto response = ask(std::move(request), timeLimit, call.task);
    if (!response)
        return response.error().fault == KernelFault::TooLarge && carriers.growth() > 1
            ? tooLarge(call.maxBytes)
            : std::unexpected(response.error());

    std::vector<Constant> outputs(call.node.outputs.size());
    auto next = response->outputs.begin();
    for (std::size_t slot = 0; slot < outputs.size(); ++slot) {
        if (!call.node.outputs[slot])
            continue;
        outputs[slot] = *next++;
        if (outputs[slot].isTensor())
            outputs[slot] = TRY(carriers.output(slot, outputs[slot].tensor));
    }
    if (totalBytes(outputs) > call.maxBytes)
        return tooLarge(call.maxBytes);
    return outputs;
}

KernelResult<Response> NodeKernels::ask(Request request, std::chrono::milliseconds timeLimit, const Task& task)
{
    constexpr std::uint64_t largestRemembered = 16 << 10;
    constexpr std::uint64_t memoryForAnswers = 16 << 20;
    if (totalBytes(request.inputs) + request.model.size() > largestRemembered)
        return m_worker.call(std::move(request), {}, timeLimit, task);

    Request unlimited = request;
    unlimited.maxOutputBytes = unlimited.maxMemory = 0;
    std::string key = TRY(encode(unlimited));
    if (const auto found = m_answers.find(key); found != m_answers.end())
        return found->second;
    KernelResult<Response> answer = m_worker.call(std::move(request), {}, timeLimit, task);
    const std::uint64_t size = answer ? totalBytes(answer->outputs) + answer->text.size() : 0;
    const bool isLasting = answer || answer.error().fault == KernelFault::Unsupported;
    if (isLasting && size <= largestRemembered && m_answerBytes < memoryForAnswers) {
        m_answerBytes += key.size() + size;
        m_answers.emplace(std::move(key), answer);
    }
    return answer;
}

KernelResult<Model> NodeKernels::rewrite(const KernelCall& call, std::chrono::milliseconds timeLimit)
{
    const std::vector<Tensor> inputs(std::from_range, call.inputs | std::views::transform(&Constant::tensor));
    const bool isOld = call.node.isStandard() && call.opset < oldestRuntimeOpset;
    Request request{.errand = isOld ? Errand::RaiseOpset : Errand::ExpandFunction,
        // Here libonnx reads it, and knows opsets that ONNX Runtime does not.
        .model = TRY(requestFor(call, inputs, call.opset, INT64_MAX)).model,
        .maxMemory = 1 << 30};
    Result<Model> rewritten = decodeModel(TRY(ask(std::move(request), timeLimit, call.task)).text);
    return rewritten ? KernelResult<Model>(*std::move(rewritten)) : notNative();
}

} // namespace onnxlens
