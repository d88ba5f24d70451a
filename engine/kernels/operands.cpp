#include "kernels/operands.h"

#include "base/text.h"
#include "kernels/conversion.h"
#include "kernels/scratch.h"
#include "tensor/elements.h"

#include <algorithm>
#include <ranges>

namespace onnxlens {

const Tensor& KernelCall::tensor(std::size_t slot) const
{
    static const Tensor omitted;
    return slot < inputs.size() ? inputs[slot].tensor : omitted;
}

Attribute intAttribute(std::string name, std::int64_t value)
{
    return {.name = std::move(name), .type = AttributeType::Int, .ints = {value}};
}

std::unexpected<KernelError> notNative()
{
    return refusal({}, KernelFault::Unsupported);
}

std::unexpected<KernelError> invalidOperand(const KernelCall& call, std::size_t slot)
{
    if (!call.has(slot))
        return refusal(Message::tr("%1 lacks its input %2").arg(call.node.opType, slot));
    const Tensor& operand = call.tensor(slot);
    return refusal(Message::tr("Input %1 (%2, %3) does not suit this %4")
            .arg(slot, nameOf(operand.type), formatShape(operand.shape), call.node.opType));
}

KernelResult<std::uint64_t> resultSize(const KernelCall& call, ElementType type, const Shape& shape)
{
    // Leaves room for the arithmetic on offsets.
    constexpr std::uint64_t largest = std::uint64_t{1} << 52;
    if (std::ranges::any_of(shape, [](std::int64_t size) { return size < 0; }))
        return refusal(Message::tr("The result would have a negative size: %1").arg(formatShape(shape)));
    const auto count = elementCount(shape);
    const auto size = count ? byteSize(type, *count) : std::nullopt;
    if (!size || *size > std::min(call.maxBytes, largest))
        return tooLarge(std::min(call.maxBytes, largest));
    return *size;
}

KernelResult<std::vector<std::int64_t>> integerOperand(const KernelCall& call, std::size_t slot)
{
    constexpr std::uint64_t longest = 1 << 24;
    const Tensor& operand = call.tensor(slot);
    if ((operand.type != ElementType::Int64 && operand.type != ElementType::Int32) || operand.shape.size() > 1
        || operand.count() > longest)
        return invalidOperand(call, slot);
    return TRY(readIntegers(operand));
}

KernelResult<std::optional<std::vector<std::int64_t>>> listOperand(
    const KernelCall& call, std::string_view attribute, std::size_t slot)
{
    if (call.has(slot))
        return TRY(integerOperand(call, slot));
    if (const auto* list = call.node.intsAttribute(attribute))
        return *list;
    return std::nullopt;
}

KernelResult<std::size_t> resolveAxis(std::int64_t axis, std::size_t rank)
{
    const auto count = static_cast<std::int64_t>(rank);
    if (axis < -count || axis >= count)
        return refusal(Message::tr("Axis %1 is out of range for rank %2").arg(axis, rank));
    return axis < 0 ? axis + count : axis;
}

KernelResult<std::vector<std::size_t>> resolveAxes(std::span<const std::int64_t> axes, std::size_t rank)
{
    std::vector<std::size_t> resolved;
    std::vector<bool> seen(rank);
    for (const std::int64_t axis : axes) {
        resolved.push_back(TRY(resolveAxis(axis, rank)));
        if (seen[resolved.back()])
            return refusal(Message::tr("Axis %1 is named twice").arg(axis));
        seen[resolved.back()] = true;
    }
    return resolved;
}

KernelResult<Shape> broadcastShapes(const Shape& a, const Shape& b)
{
    Shape result = a.size() >= b.size() ? a : b;
    const Shape& other = a.size() >= b.size() ? b : a;
    for (auto [size, otherSize] : std::views::zip(std::views::reverse(result), std::views::reverse(other))) {
        if (size != otherSize && size != 1 && otherSize != 1)
            return refusal(Message::tr("The shapes %1 and %2 do not broadcast").arg(formatShape(a), formatShape(b)));
        if (size == 1)
            size = otherSize;
    }
    return result;
}

Result<Tensor> broadcastTo(const Tensor& tensor, const Shape& shape, const Task& task)
{
    if (tensor.shape == shape)
        return tensor;
    const ElementType roomy = isFloat(tensor.type) ? ElementType::Float32 : ElementType::Int8;
    const Tensor whole = bitsOf(tensor.type) < 8 ? TRY(convert(tensor, roomy, {}, task)) : tensor;
    return stridedView(whole, shape, broadcastStrides(tensor.shape, shape), 0, task);
}

Result<Constant> roundToHalf(Tensor wide, const Task& task)
{
    wide.bytes = TRY(materialize(wide.bytes, task));
    Constant rounded = TRY(convert(wide, ElementType::Float16, {}, task));
    rounded.wide = std::move(wide);
    return rounded;
}

Result<Tensor> wideValue(const Constant& value, const Task& task)
{
    return value.wide ? *value.wide : convert(value.tensor, ElementType::Float32, {}, task);
}

} // namespace onnxlens
