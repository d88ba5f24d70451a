// Cast and CastLike between real types, and the quantization operators for the types that ONNX Runtime lacks.

#include "kernels/conversion.h"
#include "kernels/operands.h"
#include "kernels/scratch.h"
#include "tensor/elements.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

namespace onnxlens {
namespace {

constexpr std::uint64_t blockSize = 8192;

/// Whether ONNX says what each element becomes in an integer type. Where it does not, the runtime's answer stands.
Result<bool> fitsInteger(const Tensor& tensor, ElementType type, const Task& task)
{
    const bool isSigned = kindOf(type) == ElementKind::Signed;
    const double end = std::ldexp(1.0, bitsOf(type) - (isSigned ? 1 : 0));
    const auto fits = [&](double value) {
        const double whole = std::trunc(value);
        return whole >= (isSigned ? -end : 0) && whole < end && (bitsOf(type) >= 8 || whole == value);
    };
    std::vector<double> block;
    for (std::uint64_t first = 0, count = tensor.count(); first < count; first += blockSize) {
        TRY(task.proceed());
        block.resize(std::min(blockSize, count - first));
        TRY(readElements(tensor, first, std::span(block)));
        if (!std::ranges::all_of(block, fits))
            return false;
    }
    return true;
}

Outputs castTo(const KernelCall& call, ElementType type)
{
    const Tensor& data = call.tensor(0);
    if (data.type == type)
        return single(data);
    if (!isReal(data.type) || !isReal(type))
        return notNative();
    TRY(resultSize(call, type, data.shape));
    if (isFloat(data.type) && isInteger(type) && !TRY(fitsInteger(data, type, call.task)))
        return notNative();
    const std::string_view mode = call.node.stringAttribute("round_mode", "up");
    const ConversionRules rules{call.node.intAttribute("saturate", 1) != 0,
        mode == "up"         ? PowerRounding::Up
            : mode == "down" ? PowerRounding::Down
                             : PowerRounding::Nearest};
    return single(TRY(convert(data, type, rules, call.task)));
}

Outputs cast(const KernelCall& call)
{
    return castTo(call, static_cast<ElementType>(call.node.intAttribute("to", 0)));
}

/// A scale or zero point as float32, with one element for each of the data's.
KernelResult<Tensor> perElement(const KernelCall& call, std::size_t slot)
{
    const Shape& shape = call.tensor(0).shape;
    if (!call.has(slot))
        return TRY(broadcastTo(makeTensor(ElementType::Float32, {}, std::vector{0.0F}), shape, call.task));
    if (!isReal(call.tensor(slot).type))
        return invalidOperand(call, slot);
    Tensor values = TRY(convert(call.tensor(slot), ElementType::Float32, {}, call.task));
    const std::int64_t blockLength = call.node.intAttribute("block_size", 0);
    if (values.count() == 1 && blockLength == 0) {
        values.shape.clear();
        return TRY(broadcastTo(values, shape, call.task));
    }
    const std::size_t axis = TRY(resolveAxis(call.node.intAttribute("axis", 1), shape.size()));
    if (blockLength == 0 && values.shape == Shape{shape[axis]}) {
        values.shape.resize(shape.size() - axis, 1);
        return TRY(broadcastTo(values, shape, call.task));
    }
    Shape blocks = shape;
    blocks[axis] = blockLength > 0 && shape[axis] > 0 ? (shape[axis] - 1) / blockLength + 1 : -1;
    if (values.shape != blocks || call.tensor(0).count() == 0)
        return invalidOperand(call, slot);
    std::vector<std::int64_t> positions(shape[axis]);
    for (std::int64_t index = 0; std::int64_t& position : positions)
        position = index++ / blockLength;
    const std::array<Constant, 2> inputs{values, makeTensor(ElementType::Int64, {shape[axis]}, positions)};
    const KernelCall uncapped{call.model, call.node, call.opset, call.inputs, UINT64_MAX, call.task};
    const auto axisAttribute = intAttribute("axis", static_cast<std::int64_t>(axis));
    return TRY(applyNatively(uncapped, "Gather", inputs, {axisAttribute})).front().tensor;
}

Outputs rescale(const KernelCall& call, ElementType type, float (*apply)(float value, float scale, float zero))
{
    const Tensor& data = call.tensor(0);
    if (!isFloat(type) || !isReal(data.type))
        return notNative();
    ResultWriter writer(TRY(resultSize(call, type, data.shape)));
    const std::array operands{data, TRY(perElement(call, 1)), TRY(perElement(call, 2))};
    std::array<std::vector<double>, 3> blocks;
    for (std::uint64_t first = 0, count = data.count(); first < count; first += blockSize) {
        for (auto [operand, block] : std::views::zip(operands, blocks)) {
            block.resize(std::min(blockSize, count - first));
            TRY(readElements(operand, first, std::span(block)));
        }
        for (auto [value, scale, zero] : std::views::zip(blocks[0], blocks[1], blocks[2]))
            value = apply(static_cast<float>(value), static_cast<float>(scale), static_cast<float>(zero));
        TRY(writer.append(tensorFromDoubles(type, {}, blocks[0]).bytes, call.task));
    }
    return single(Tensor{type, data.shape, TRY(writer.finish()), nullptr});
}

ElementType outputType(const KernelCall& call, ElementType fallback)
{
    const auto stated = static_cast<ElementType>(call.node.intAttribute("output_dtype", 0));
    return stated != ElementType::Undefined ? stated : fallback;
}

Outputs quantize(const KernelCall& call)
{
    if (outputType(call, call.tensor(2).type) != ElementType::Float4E2M1)
        return notNative();
    return rescale(call, ElementType::Float4E2M1, [](float x, float scale, float zero) { return x / scale + zero; });
}

Outputs dequantize(const KernelCall& call)
{
    const ElementType scaleType = call.tensor(1).type;
    const ElementType type = outputType(call, scaleType);
    const bool runtimeHasIt = call.tensor(0).type != ElementType::Float4E2M1 && type == scaleType
        && (type == ElementType::Float32 || type == ElementType::Float16);
    if (runtimeHasIt || bitsOf(type) < 16)
        return notNative();
    return rescale(call, type, [](float x, float scale, float zero) { return (x - zero) * scale; });
}

} // namespace

void addCastKernels(NativeKernels& kernels)
{
    kernels["Cast"] = {cast};
    kernels["CastLike"] = {[](const KernelCall& call) { return castTo(call, call.tensor(1).type); }, 2};
    kernels["QuantizeLinear"] = {quantize, 2};
    kernels["DequantizeLinear"] = {dequantize, 2};
}

} // namespace onnxlens
