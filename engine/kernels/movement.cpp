// Operators that only rearrange elements. They see whole bytes: native.cpp stands in for strings and packed types.

#include "kernels/operands.h"
#include "kernels/scratch.h"
#include "tensor/elements.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>
#include <ranges>

namespace onnxlens {
namespace {

KernelResult<Tensor> walked(const KernelCall& call, const std::vector<Stride>& walk, std::int64_t start = 0)
{
    Shape shape(std::from_range, walk | std::views::transform(&Stride::size));
    TRY(resultSize(call, call.tensor(0).type, shape));
    return TRY(stridedView(call.tensor(0), std::move(shape), walk, start, call.task));
}

/// The number of blocks that the axes before `axis` make.
std::uint64_t outerCount(const Shape& shape, std::size_t axis)
{
    return elementCount(std::span(shape).first(axis)).value_or(0);
}

/// Bytes that are cheap to read in many small pieces, in any order.
Result<Bytes> forPicking(const Bytes& bytes, std::uint64_t pieceSize, const Task& task)
{
    if (!bytes.inMemory() && pieceSize < 1024 && bytes.size() <= (16 << 20))
        return Bytes::fromMemory(TRY(bytes.readAll()));
    return materialize(bytes, task);
}

Result<> appendPiece(
    ResultWriter& writer, const Bytes& bytes, std::uint64_t offset, std::uint64_t size, const Task& task)
{
    if (const auto memory = bytes.inMemory())
        return writer.append(memory->subspan(offset, size));
    return writer.append(bytes.slice(offset, size), task);
}

Outputs transpose(const KernelCall& call)
{
    const std::vector<Stride> strides = stridesOf(call.tensor(0).shape);
    std::vector<Stride> walk(strides.rbegin(), strides.rend());
    if (const auto* perm = call.node.intsAttribute("perm")) {
        if (perm->size() != strides.size() || std::ranges::any_of(*perm, [](std::int64_t axis) { return axis < 0; }))
            return invalidOperand(call, 0);
        walk.clear();
        for (const std::size_t axis : TRY(resolveAxes(*perm, strides.size())))
            walk.push_back(strides[axis]);
    }
    return single(TRY(walked(call, walk)));
}

Outputs slice(const KernelCall& call)
{
    std::vector<Stride> walk = stridesOf(call.tensor(0).shape);
    const auto starts = TRY(listOperand(call, "starts", 1));
    const auto ends = TRY(listOperand(call, "ends", 2));
    if (!starts || !ends)
        return invalidOperand(call, starts ? 2 : 1);
    const std::vector<std::int64_t> leading(std::from_range, std::views::iota(std::int64_t{0}, std::ssize(*starts)));
    const auto axes = TRY(resolveAxes(TRY(listOperand(call, "axes", 3)).value_or(leading), walk.size()));
    const auto steps = TRY(listOperand(call, "steps", 4)).value_or(std::vector<std::int64_t>(starts->size(), 1));
    if (ends->size() != starts->size() || axes.size() != starts->size() || steps.size() != starts->size())
        return invalidOperand(call, 1);

    std::int64_t offset = 0;
    for (auto [axis, start, end, step] : std::views::zip(axes, *starts, *ends, steps)) {
        Stride& stride = walk[axis];
        const std::int64_t size = stride.size;
        if (step == 0)
            return invalidOperand(call, 4);
        if (size == 0)
            continue;
        // ONNX Runtime takes the largest integer as "to the end" in either direction; ONNX does not.
        if (step < 0 && (end == INT64_MAX || end == INT32_MAX))
            return refusal(Message::tr("Runtimes disagree on a backward Slice that ends at the largest integer"));
        const std::int64_t last = step > 0 ? size : size - 1;
        const std::int64_t from = std::clamp<std::int64_t>(start < 0 ? start + size : start, 0, last);
        const std::int64_t to = std::clamp<std::int64_t>(end < 0 ? end + size : end, step > 0 ? 0 : -1, last);
        const std::int64_t pace = std::clamp(step, -size, size);
        const std::int64_t distance = pace > 0 ? to - from : from - to;
        offset += from * stride.step;
        stride = {distance > 0 ? (distance - 1) / std::abs(pace) + 1 : 0, stride.step * pace};
    }
    return single(TRY(walked(call, walk, offset)));
}

Outputs expand(const KernelCall& call)
{
    const Shape shape = TRY(broadcastShapes(call.tensor(0).shape, TRY(integerOperand(call, 1))));
    return single(TRY(walked(call, broadcastStrides(call.tensor(0).shape, shape))));
}

Outputs tile(const KernelCall& call)
{
    if (call.opset < 6)
        return notNative();
    const Tensor& data = call.tensor(0);
    const std::vector<std::int64_t> repeats = TRY(integerOperand(call, 1));
    if (repeats.size() != data.shape.size())
        return invalidOperand(call, 1);
    Shape shape;
    std::vector<Stride> walk;
    for (const auto [stride, repeat] : std::views::zip(stridesOf(data.shape), repeats)) {
        if (repeat < 0 || __builtin_mul_overflow(stride.size, repeat, &shape.emplace_back()))
            return invalidOperand(call, 1);
        walk.append_range(std::array{Stride{repeat, 0}, stride});
    }
    TRY(resultSize(call, data.type, shape));
    return single(TRY(stridedView(data, shape, walk, 0, call.task)));
}

Outputs split(const KernelCall& call)
{
    Constant data = call.tensor(0);
    std::vector<Stride> walk = stridesOf(data.tensor.shape);
    Stride& cut = walk[TRY(resolveAxis(call.node.intAttribute("axis", 0), walk.size()))];
    const std::int64_t whole = cut.size;
    const std::int64_t count = std::ssize(call.node.outputs);
    std::vector<std::int64_t> sizes = TRY(listOperand(call, "split", 1)).value_or(std::vector<std::int64_t>());
    if (sizes.empty() && count > 0) {
        if (call.node.intAttribute("num_outputs", count) != count || (whole % count != 0 && call.opset < 18))
            return invalidOperand(call, 0);
        sizes.assign(count, whole / count + (whole % count != 0 ? 1 : 0));
        sizes.back() = whole - sizes.back() * (count - 1);
    }
    TRY(resultSize(call, data.tensor.type, data.tensor.shape));
    data.tensor.bytes = TRY(materialize(data.tensor.bytes, call.task));
    const KernelCall plain{call.model, call.node, call.opset, {&data, 1}, call.maxBytes, call.task};
    std::vector<Constant> parts;
    std::int64_t start = 0;
    for (const std::int64_t size : sizes) {
        if (size < 0 || size > whole - start)
            return invalidOperand(call, 0);
        cut.size = size;
        parts.emplace_back(TRY(walked(plain, walk, start * cut.step)));
        start += size;
    }
    if (start != whole || std::ssize(parts) != count)
        return invalidOperand(call, 0);
    return parts;
}

Outputs concat(const KernelCall& call)
{
    Tensor result{call.tensor(0).type, call.tensor(0).shape, {}, nullptr};
    if (call.opset >= 4 && call.node.attribute("axis") == nullptr)
        return notNative();
    const std::size_t axis = TRY(resolveAxis(call.node.intAttribute("axis", 1), result.shape.size()));
    result.shape[axis] = 0;
    for (const Constant& input : call.inputs) {
        Shape shape = input.tensor.shape;
        // ONNX Runtime bears empty inputs of other shapes, and exporters rely on it.
        if (shape.size() != result.shape.size())
            return notNative();
        const std::int64_t size = std::exchange(shape[axis], result.shape[axis]);
        if (shape != result.shape || __builtin_add_overflow(size, shape[axis], &result.shape[axis]))
            return notNative();
    }
    const std::uint64_t size = TRY(resultSize(call, result.type, result.shape));
    if (size == 0)
        return single(result);
    const std::uint64_t blocks = outerCount(result.shape, axis);
    std::vector<Bytes> parts;
    for (const Constant& input : call.inputs) {
        const Bytes& bytes = input.tensor.bytes;
        parts.push_back(blocks == 1 ? bytes : TRY(forPicking(bytes, bytes.size() / blocks, call.task)));
    }
    ResultWriter writer(size);
    for (std::uint64_t block = 0; block < blocks; ++block) {
        TRY(call.task.proceed());
        for (const Bytes& part : parts)
            TRY(appendPiece(writer, part, block * (part.size() / blocks), part.size() / blocks, call.task));
    }
    result.bytes = TRY(writer.finish());
    return single(result);
}

Outputs gather(const KernelCall& call)
{
    const Tensor& data = call.tensor(0);
    const Tensor& indices = call.tensor(1);
    if (indices.type != ElementType::Int64 && indices.type != ElementType::Int32)
        return invalidOperand(call, 1);
    const std::size_t axis = TRY(resolveAxis(call.node.intAttribute("axis", 0), data.shape.size()));
    const std::int64_t extent = data.shape[axis];
    Tensor result{data.type, data.shape, {}, nullptr};
    result.shape.insert_range(result.shape.erase(result.shape.begin() + axis), indices.shape);
    const std::uint64_t size = TRY(resultSize(call, result.type, result.shape));
    if (size == 0)
        return single(result);
    std::vector<std::int64_t> positions = TRY(readIntegers(indices));
    for (std::int64_t& position : positions) {
        if (position < -extent || position >= extent)
            return refusal(Message::tr("Index %1 is out of range for a size of %2").arg(position, extent));
        position += position < 0 ? extent : 0;
    }
    if (positions.size() == 1) {
        std::vector<Stride> walk = stridesOf(data.shape);
        walk[axis].size = 1;
        return single(TRY(stridedView(data, result.shape, walk, positions.front() * walk[axis].step, call.task)));
    }
    const std::uint64_t blocks = outerCount(data.shape, axis);
    const std::uint64_t row = data.bytes.size() / blocks / extent;
    const Bytes source = TRY(forPicking(data.bytes, row, call.task));
    ResultWriter writer(size);
    for (std::uint64_t block = 0; block < blocks; ++block) {
        TRY(call.task.proceed());
        for (const std::int64_t position : positions)
            TRY(appendPiece(writer, source, (block * extent + position) * row, row, call.task));
    }
    result.bytes = TRY(writer.finish());
    return single(result);
}

Outputs where(const KernelCall& call)
{
    if (call.tensor(0).type != ElementType::Bool)
        return invalidOperand(call, 0);
    Tensor result{call.tensor(1).type, {}, {}, nullptr};
    for (const Constant& input : call.inputs)
        result.shape = TRY(broadcastShapes(result.shape, input.tensor.shape));
    ResultWriter writer(TRY(resultSize(call, result.type, result.shape)));
    const Bytes conditions = TRY(broadcastTo(call.tensor(0), result.shape, call.task)).bytes;
    const Bytes ifTrue = TRY(broadcastTo(call.tensor(1), result.shape, call.task)).bytes;
    const Bytes ifFalse = TRY(broadcastTo(call.tensor(2), result.shape, call.task)).bytes;
    const std::size_t width = bitsOf(result.type) / 8;
    const auto choose = [&](std::uint64_t first, std::span<const std::byte> flags) -> Result<> {
        const std::string other = TRY(ifTrue.slice(first * width, flags.size() * width).readAll());
        std::string chosen = TRY(ifFalse.slice(first * width, flags.size() * width).readAll());
        for (std::size_t index = 0; index < flags.size(); ++index) {
            if (flags[index] != std::byte{0})
                std::memcpy(&chosen[index * width], &other[index * width], width);
        }
        return writer.append(std::as_bytes(std::span(chosen)));
    };
    TRY(conditions.forEachChunk(choose, call.task));
    result.bytes = TRY(writer.finish());
    return single(result);
}

} // namespace

void addMovementKernels(NativeKernels& kernels)
{
    kernels["Transpose"] = {transpose, 1, Moves::First};
    kernels["Slice"] = {slice, 1, Moves::First};
    kernels["Expand"] = {expand, 2, Moves::First};
    kernels["Tile"] = {tile, 2, Moves::First};
    kernels["Split"] = {split, 1, Moves::First};
    kernels["Concat"] = {concat, 1, Moves::All};
    kernels["Gather"] = {gather, 2, Moves::First};
    kernels["Where"] = {where, 3, Moves::AfterFirst};
}

} // namespace onnxlens
