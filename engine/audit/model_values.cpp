#include "audit/model_values.h"

#include "kernels/constant_values.h"
#include "tensor/element_reader.h"
#include "tensor/views.h"

#include <cstring>

namespace onnxlens {
namespace {

std::optional<Tensor> operand(const Snapshot& model, const Node& node, std::size_t slot)
{
    ValueId value = node.input(slot);
    // Exporters share equal weights through one Identity.
    if (const NodeId producer = value ? model.producer(value) : NodeId();
        producer && model.nodes[producer].is("Identity"))
        value = model.nodes[producer].input(0);
    return value ? model.storedValue(value) : std::nullopt;
}

/// The first node of that operator to use the first output of `node`.
const Node* follower(const Snapshot& model, const Node* node, std::string_view opType)
{
    if (node == nullptr || !node->output(0))
        return nullptr;
    for (const Use& use : model.uses(node->output(0))) {
        if (model.nodes[use.node].is(opType))
            return &model.nodes[use.node];
    }
    return nullptr;
}

std::optional<Quantization> withZeroPoint(
    const Snapshot& model, std::optional<Tensor> scale, const Node& node, std::size_t zeroSlot, std::int64_t axis)
{
    auto zeroPoint = operand(model, node, zeroSlot);
    if (!scale || (node.input(zeroSlot) && !zeroPoint))
        return std::nullopt;
    return Quantization{*std::move(scale), std::move(zeroPoint), axis, node.intAttribute("block_size", 0)};
}

/// Dynamic quantization casts the integer product, and multiplies it by the input's scale times the weight's.
std::optional<Tensor> scaleAfter(const Snapshot& model, const Node& product)
{
    const Node* rescale = follower(model, follower(model, &product, "Cast"), "Mul");
    const NodeId scales = rescale != nullptr && rescale->input(1) ? model.producer(rescale->input(1)) : NodeId();
    if (!scales || !model.nodes[scales].is("Mul"))
        return std::nullopt;
    const auto first = operand(model, model.nodes[scales], 0);
    const auto second = operand(model, model.nodes[scales], 1);
    return first && second ? std::nullopt : (first ? first : second);
}

std::optional<Quantization> quantizationAt(const Snapshot& model, const Use& use)
{
    const Node& node = model.nodes[use.node];
    if (node.opType == "DequantizeLinear" && use.slot == 0)
        return withZeroPoint(model, operand(model, node, 1), node, 2, node.intAttribute("axis", 1));
    if ((node.is("QLinearConv") || node.is("QLinearMatMul") || node.opType == "QGemm") && use.slot == 3) {
        const bool isByRow = node.is("QLinearConv") || node.intAttribute("transB", 0) != 0;
        return withZeroPoint(model, operand(model, node, 4), node, 5, isByRow ? 0 : -1);
    }
    if ((node.is("MatMulInteger") || node.is("ConvInteger")) && use.slot == 1)
        return withZeroPoint(model, scaleAfter(model, node), node, 3, node.is("ConvInteger") ? 0 : -1);
    if ((node.opType == "DynamicQuantizeMatMul") && use.slot == 1)
        return withZeroPoint(model, operand(model, node, 2), node, 3, -1);
    if (node.opType == "MatMulIntegerToFloat" && use.slot == 1)
        return withZeroPoint(model, operand(model, node, 3), node, 5, -1);
    // An embedding is dequantized after the look-up, which only one scale for all of it survives.
    if (const Node* after = follower(model, &node, "DequantizeLinear");
        after != nullptr && node.is("Gather") && use.slot == 0) {
        if (auto scale = operand(model, *after, 1); scale && scale->count() == 1)
            return withZeroPoint(model, std::move(scale), *after, 2, 0);
    }
    return std::nullopt;
}

/// MatMulNBits packs its weight as [N, blocks, bytes], and the zero points of each row into whole bytes.
std::optional<Tensor> dequantizedBlocks(const Snapshot& model, const Node& node, const Tensor& packed)
{
    const std::int64_t bits = node.intAttribute("bits", 4);
    auto scale = operand(model, node, 2);
    auto zeroPoint = operand(model, node, 3);
    if ((bits != 2 && bits != 4 && bits != 8) || packed.type != ElementType::UInt8 || packed.shape.size() != 3
        || !checkReadable(packed) || packed.count() == 0 || !scale || (node.input(3) && !zeroPoint) || node.input(4)) {
        return std::nullopt;
    }
    const ElementType type = bits == 8 ? ElementType::UInt8 : (bits == 4 ? ElementType::UInt4 : ElementType::UInt2);
    const std::int64_t rows = packed.shape[0];
    const std::int64_t blocks = packed.shape[1];
    const std::int64_t blockSize = packed.shape[2] * 8 / bits;
    scale->shape = {rows, blocks};
    if (!zeroPoint) {
        zeroPoint = makeTensor(ElementType::UInt8, {}, std::vector{static_cast<std::uint8_t>(1U << (bits - 1))});
    } else if (zeroPoint->type == ElementType::UInt8) {
        const std::int64_t paddedBlocks = (blocks * bits + 7) / 8 * 8 / bits;
        const Tensor padded{type, {rows, paddedBlocks}, zeroPoint->bytes, nullptr};
        if (!checkReadable(padded))
            return std::nullopt;
        const auto unpad = [=](std::uint64_t first, std::size_t count, std::byte* out) -> Result<> {
            const auto position = [&](std::uint64_t index) { return index / blocks * paddedBlocks + index % blocks; };
            ElementReader reader(padded);
            TRY(reader.load(position(first), position(first + count - 1) - position(first) + 1));
            for (std::size_t i = 0; i < count; ++i)
                out[i] = static_cast<std::byte>(reader.bits(position(first + i)));
            return {};
        };
        zeroPoint = computedTensor(ElementType::UInt8, scale->shape, unpad);
    }
    const auto view
        = dequantizedView({type, {rows, blocks * blockSize}, packed.bytes, nullptr}, {*scale, zeroPoint, 1, blockSize});
    return view ? std::optional(*view) : std::nullopt;
}

} // namespace

const SparseTensor* sparseTensorOf(const Snapshot& model, ValueId value)
{
    const NodeId producer = model.producer(value);
    if (!producer || !model.nodes[producer].is("Constant"))
        return model.sparseInitializer(value);
    const Attribute* attribute = model.nodes[producer].attribute("sparse_value");
    return attribute != nullptr && !attribute->sparseTensors.empty() ? attribute->sparseTensors.data() : nullptr;
}

Result<Tensor> denseView(const Model& model, const SparseTensor& sparse)
{
    if (!sparse.values || !sparse.indices)
        return failure(Message::tr("The sparse tensor lacks its values or its indices"));
    return denseView(model.tensors[sparse.values].tensor, model.tensors[sparse.indices].tensor, sparse.shape);
}

bool isStored(const Snapshot& model, ValueId value)
{
    if (model.storedTensor(value) || sparseTensorOf(model, value) != nullptr)
        return true;
    return model.storedValue(value).has_value();
}

Result<Tensor> storedDenseValue(const Snapshot& model, ValueId value)
{
    if (auto stored = model.storedValue(value))
        return *std::move(stored);
    return denseView(model, *sparseTensorOf(model, value));
}

std::uint64_t computedBytesLimit(const Snapshot& model)
{
    // A 4-bit weight dequantizes to eight times its size.
    std::uint64_t largest = 0;
    for (const TensorSite& site : model.tensorSites()) {
        if (const Bytes& bytes = model.tensors[site.tensor].tensor.bytes; bytes.fault() == nullptr)
            largest = std::max(largest, bytes.size());
    }
    return (std::uint64_t{128} << 20) + 8 * largest;
}

Result<Tensor> constantValue(const Snapshot& model, ValueId value, const Task& task)
{
    if (isStored(model, value))
        return storedDenseValue(model, value);
    ConstantValues values(model);
    if (!values.isConstant(value))
        return failure(Message::tr("%1 does not follow from constants alone").arg(model.values[value].name));
    return TRY(values.compute(value, computedBytesLimit(model), task));
}

std::optional<Tensor> dequantizedValue(const Snapshot& model, ValueId value)
{
    const auto stored = model.storedValue(value);
    if (!stored)
        return std::nullopt;
    for (const Use& use : model.uses(value)) {
        if (const Node& node = model.nodes[use.node]; node.opType == "MatMulNBits" && use.slot == 1)
            return dequantizedBlocks(model, node, *stored);
        if (const auto quantization = quantizationAt(model, use)) {
            if (auto view = dequantizedView(*stored, *quantization))
                return *std::move(view);
        }
    }
    return std::nullopt;
}

} // namespace onnxlens
