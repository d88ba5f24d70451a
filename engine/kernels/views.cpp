// Operators that describe bytes anew, or make them from a description alone.

#include "tensor/views.h"
#include "base/text.h"
#include "kernels/conversion.h"
#include "kernels/operands.h"
#include "tensor/elements.h"

#include <algorithm>
#include <array>

namespace onnxlens {
namespace {

Outputs withShape(const KernelCall& call, const Shape& shape)
{
    Constant view = call.inputs[0];
    view.tensor.shape = shape;
    if (view.wide)
        view.wide->shape = shape;
    return single(std::move(view));
}

Outputs reshape(const KernelCall& call)
{
    const Tensor& data = call.tensor(0);
    const auto target = TRY(listOperand(call, "shape", 1));
    if (!target || (call.has(1) && call.tensor(1).shape.size() != 1))
        return invalidOperand(call, 1);
    Shape shape = *target;
    const bool copiesZeros = call.node.intAttribute("allowzero", 0) == 0;
    for (std::size_t axis = 0; axis < shape.size() && copiesZeros; ++axis) {
        if (shape[axis] == 0)
            shape[axis] = axis < data.shape.size() ? data.shape[axis] : -2;
    }
    if (const auto open = std::ranges::find(shape, -1); open != shape.end()) {
        *open = 1;
        const std::uint64_t others = elementCount(shape).value_or(0);
        *open = others > 0 ? static_cast<std::int64_t>(data.count() / others) : -1;
    }
    if (elementCount(shape) != data.count())
        return refusal(Message::tr("%1 cannot be reshaped to %2").arg(formatShape(data.shape), formatShape(*target)));
    return withShape(call, shape);
}

Outputs flatten(const KernelCall& call)
{
    const std::span<const std::int64_t> shape = call.tensor(0).shape;
    const std::int64_t axis = call.node.intAttribute("axis", 1);
    const std::size_t cut = axis == std::ssize(shape) ? shape.size() : TRY(resolveAxis(axis, shape.size()));
    const auto rows = elementCount(shape.first(cut));
    const auto columns = elementCount(shape.subspan(cut));
    if (!rows || !columns)
        return invalidOperand(call, 0);
    return withShape(call, {static_cast<std::int64_t>(*rows), static_cast<std::int64_t>(*columns)});
}

Outputs squeeze(const KernelCall& call)
{
    Shape shape = call.tensor(0).shape;
    const auto axes = TRY(listOperand(call, "axes", 1));
    if (!axes) {
        std::erase(shape, 1);
        return withShape(call, shape);
    }
    if (axes->empty() && std::ranges::contains(shape, 1))
        return refusal(Message::tr("Runtimes disagree on a Squeeze whose list of axes is empty"));
    for (const std::size_t axis : TRY(resolveAxes(*axes, shape.size()))) {
        if (std::exchange(shape[axis], -1) != 1)
            return invalidOperand(call, 0);
    }
    std::erase(shape, -1);
    return withShape(call, shape);
}

Outputs unsqueeze(const KernelCall& call)
{
    const Shape& source = call.tensor(0).shape;
    const auto axes = TRY(listOperand(call, "axes", 1));
    if (!axes)
        return invalidOperand(call, 1);
    Shape shape(source.size() + axes->size(), -1);
    for (const std::size_t axis : TRY(resolveAxes(*axes, shape.size())))
        shape[axis] = 1;
    for (auto next = source.begin(); std::int64_t& size : shape) {
        if (size < 0)
            size = *next++;
    }
    return withShape(call, shape);
}

Outputs bitCast(const KernelCall& call)
{
    const auto type = static_cast<ElementType>(call.node.intAttribute("to", 0));
    if (bitsOf(type) == 0 || bitsOf(type) != bitsOf(call.tensor(0).type))
        return invalidOperand(call, 0);
    return single(reinterpret(call.tensor(0), type));
}

Outputs shapeOf(const KernelCall& call)
{
    const Shape& shape = call.tensor(0).shape;
    const auto bound = [&](std::string_view name, std::int64_t fallback) {
        const std::int64_t axis = call.node.intAttribute(name, fallback);
        return std::clamp<std::int64_t>(axis < 0 ? axis + std::ssize(shape) : axis, 0, std::ssize(shape));
    };
    const std::int64_t start = bound("start", 0);
    const Shape part(shape.begin() + start, shape.begin() + std::max(start, bound("end", std::ssize(shape))));
    return single(makeTensor(ElementType::Int64, {std::ssize(part)}, part));
}

Outputs sizeOf(const KernelCall& call)
{
    return single(makeTensor(ElementType::Int64, {}, std::vector{call.tensor(0).count()}));
}

Outputs densify(const KernelCall& call, const SparseTensor& sparse)
{
    if (!sparse.values || !sparse.indices)
        return notNative();
    const Tensor& values = call.model.tensors[sparse.values].tensor;
    TRY(resultSize(call, values.type, sparse.shape));
    const Result<Tensor> dense = denseView(values, call.model.tensors[sparse.indices].tensor, sparse.shape);
    if (!dense && dense.error().kind == ErrorKind::Failed)
        return refusal(dense.error().message);
    // The view widens packed types.
    return TRY(dense).type == values.type ? single(*dense) : notNative();
}

Outputs constant(const KernelCall& call)
{
    if (const auto value = constantNodeValue(call.model, call.node))
        return single(*value);
    const Attribute* sparse = call.node.attribute("sparse_value");
    return sparse != nullptr && !sparse->sparseTensors.empty() ? densify(call, sparse->sparseTensors.front())
                                                               : notNative();
}

Outputs constantOfShape(const KernelCall& call)
{
    Tensor value = makeTensor(ElementType::Float32, {}, std::vector{0.0F});
    if (const Attribute* given = call.node.attribute("value"); given != nullptr && !given->tensors.empty())
        value = call.model.tensors[given->tensors.front()].tensor;
    if (value.count() != 1 || call.tensor(0).shape.size() != 1)
        return invalidOperand(call, 0);
    value.shape.clear();
    return applyNatively(call, "Expand", std::array<Constant, 2>{value, call.tensor(0)});
}

} // namespace

void addViewKernels(NativeKernels& kernels)
{
    kernels["Identity"] = {[](const KernelCall& call) { return single(call.inputs[0]); }, 1, Moves::Nothing, true};
    kernels["Reshape"] = {reshape};
    kernels["Flatten"] = {flatten};
    kernels["Squeeze"] = {squeeze};
    kernels["Unsqueeze"] = {unsqueeze};
    kernels["BitCast"] = {bitCast};
    kernels["Shape"] = {shapeOf};
    kernels["Size"] = {sizeOf};
    kernels["Constant"] = {constant, 0};
    kernels["ConstantOfShape"] = {constantOfShape};
}

} // namespace onnxlens
