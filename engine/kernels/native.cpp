#include "kernels/native.h"

#include "kernels/conversion.h"
#include "kernels/operands.h"
#include "tensor/elements.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace onnxlens {
namespace {

const NativeKernels& nativeKernels()
{
    static const NativeKernels kernels = [] {
        NativeKernels all;
        for (const auto add :
            {addViewKernels, addMovementKernels, addArithmeticKernels, addCastKernels, addContainerKernels})
            add(all);
        return all;
    }();
    return kernels;
}

/// Runs a kernel that moves elements on stand-ins for them.
class Mover {
public:
    Mover(const NativeKernel& kernel, const KernelCall& call)
        : m_kernel(kernel),
          m_call(call),
          m_first(kernel.moves == Moves::AfterFirst ? 1 : 0),
          m_end(kernel.moves == Moves::First ? 1 : call.inputs.size()),
          m_type(call.tensor(m_first).type)
    {
    }

    Outputs run() const
    {
        bool hasTwin = false;
        for (std::size_t slot = m_first; slot < m_end; ++slot) {
            if (m_call.tensor(slot).type != m_type)
                return invalidOperand(m_call, slot);
            hasTwin |= m_call.inputs[slot].wide.has_value();
        }
        if (m_type == ElementType::String)
            return moveStrings();
        if (bitsOf(m_type) < 8)
            return movePacked();
        std::vector<Constant> outputs = TRY(m_kernel.run(m_call));
        if (hasTwin) {
            auto twins = TRY(runOn(2, [&](const Constant& input) { return wideValue(input, m_call.task); }));
            for (auto [output, twin] : std::views::zip(outputs, twins))
                output.wide = std::move(twin.tensor);
        }
        return outputs;
    }

private:
    /// The stand-ins are `growth` times as large.
    Outputs runOn(std::uint64_t growth, const std::function<Result<Tensor>(const Constant&)>& standIn) const
    {
        std::vector<Constant> inputs(std::from_range, m_call.inputs);
        for (std::size_t slot = m_first; slot < m_end; ++slot)
            inputs[slot] = TRY(standIn(inputs[slot]));
        const std::uint64_t maxBytes = std::min(m_call.maxBytes, std::uint64_t{1} << 56) * growth;
        return m_kernel.run({m_call.model, m_call.node, m_call.opset, inputs, maxBytes, m_call.task});
    }

    Outputs movePacked() const
    {
        const ElementType packed = bitsOf(m_type) == 4 ? ElementType::UInt4 : ElementType::UInt2;
        std::vector<Constant> outputs = TRY(runOn(8 / bitsOf(m_type), [&](const Constant& input) {
            return convert(reinterpret(input.tensor, packed), ElementType::UInt8, {}, m_call.task);
        }));
        for (Constant& output : outputs)
            output = reinterpret(TRY(convert(output.tensor, packed, {}, m_call.task)), m_type);
        return outputs;
    }

    Outputs moveStrings() const
    {
        std::vector<const std::string*> pool;
        std::vector<Constant> outputs = TRY(runOn(sizeof(std::int64_t), [&](const Constant& input) {
            std::vector<std::int64_t> positions(input.tensor.strings->size());
            std::ranges::iota(positions, std::ssize(pool));
            for (const std::string& text : *input.tensor.strings)
                pool.push_back(&text);
            return makeTensor(ElementType::Int64, input.tensor.shape, positions);
        }));
        // Strings are always in memory.
        const std::uint64_t maxBytes = std::min<std::uint64_t>(m_call.maxBytes, 256 << 20);
        std::uint64_t total = 0;
        for (Constant& output : outputs) {
            if (output.tensor.count() > (8 << 20))
                return tooLarge(maxBytes);
            std::vector<std::string> strings;
            for (const std::int64_t position : TRY(readIntegers(output.tensor))) {
                total += strings.emplace_back(*pool[position]).size();
                if (total > maxBytes)
                    return tooLarge(maxBytes);
            }
            output = makeStringTensor(output.tensor.shape, std::move(strings));
        }
        return outputs;
    }

    const NativeKernel& m_kernel;
    const KernelCall& m_call;
    std::size_t m_first;
    std::size_t m_end;
    ElementType m_type;
};

KernelResult<> checkInputs(const NativeKernel& kernel, const KernelCall& call)
{
    for (std::size_t slot = 0; slot < std::max(call.inputs.size(), kernel.requiredInputs); ++slot) {
        if (!call.has(slot)) {
            if (slot < kernel.requiredInputs)
                return invalidOperand(call, slot);
            continue;
        }
        const Constant& input = call.inputs[slot];
        if (const Error* fault = input.tensor.bytes.fault())
            return std::unexpected(*fault);
        if (input.isTensor() ? kindOf(input.tensor.type) == ElementKind::Unknown : !kernel.takesContainers)
            return invalidOperand(call, slot);
    }
    return {};
}

} // namespace

Outputs evaluateNatively(const KernelCall& call)
{
    const auto found = nativeKernels().find(call.node.opType);
    if (found == nativeKernels().end() || !call.node.isStandard())
        return notNative();
    const NativeKernel& kernel = found->second;
    TRY(checkInputs(kernel, call));
    return kernel.moves == Moves::Nothing ? kernel.run(call) : Mover(kernel, call).run();
}

Outputs applyNatively(const KernelCall& within, std::string opType, std::span<const Constant> inputs,
    std::vector<Attribute> attributes, std::size_t outputCount)
{
    constexpr std::int64_t opset = 21;
    const Node node{.opType = std::move(opType),
        .inputs = std::vector(inputs.size(), ValueId(0)),
        .outputs = std::vector(outputCount, ValueId(0)),
        .attributes = std::move(attributes)};
    return evaluateNatively({within.model, node, opset, inputs, within.maxBytes, within.task});
}

} // namespace onnxlens
