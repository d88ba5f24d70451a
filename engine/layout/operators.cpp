#include "layout/operators.h"

#include "base/typed_text.h"
#include "model/schema.h"

#include <format>
#include <unordered_map>

namespace onnxlens {

namespace {

constexpr std::pair<Category, std::string_view> categories[] = {
    {Category::Layer,
        "Conv ConvTranspose DeformConv ConvInteger QLinearConv FusedConv NhwcConv Gemm FusedGemm QGemm MatMul "
        "FusedMatMul MatMulInteger MatMulIntegerToFloat DynamicQuantizeMatMul QLinearMatMul MatMulNBits Einsum LSTM "
        "GRU "
        "RNN MoE QMoE"},
    {Category::Activation,
        "Relu LeakyRelu PRelu ThresholdedRelu Elu Selu Celu Gelu FastGelu BiasGelu QuickGelu Erf Sigmoid HardSigmoid "
        "HardSwish Swish Mish Tanh Softmax LogSoftmax Hardmax Softplus Softsign Clip Shrink"},
    {Category::Pool,
        "MaxPool AveragePool LpPool GlobalMaxPool GlobalAveragePool GlobalLpPool MaxRoiPool MaxUnpool RoiAlign"},
    {Category::Normalization,
        "BatchNormalization InstanceNormalization LayerNormalization GroupNormalization RMSNormalization "
        "LpNormalization MeanVarianceNormalization LRN SimplifiedLayerNormalization SkipLayerNormalization "
        "SkipSimplifiedLayerNormalization EmbedLayerNormalization GroupNorm"},
    {Category::Transform,
        "Transpose Gather GatherElements GatherND Scatter ScatterElements ScatterND Squeeze Unsqueeze DepthToSpace "
        "SpaceToDepth Resize Upsample GridSample"},
    {Category::Shape, "Reshape Flatten Tile Expand Shape Size"},
    {Category::Tensor, "Concat Slice Split Pad Trilu CenterCropPad"},
    {Category::Dropout, "Dropout"},
    {Category::Quantization, "QuantizeLinear DequantizeLinear DynamicQuantizeLinear"},
    {Category::Attention, "Attention MultiHeadAttention GroupQueryAttention QAttention RotaryEmbedding"},
    {Category::Control, "If Loop Scan SequenceMap"},
    {Category::Constant, "Constant ConstantOfShape Range"},
};

using Parameters = std::span<const Schema::Parameter>;

std::string slotName(Parameters parameters, std::size_t slot)
{
    if (!parameters.empty() && slot + 1 >= parameters.size() && parameters.back().isVariadic)
        return std::format("{}[{}]", *parameters.back().name, slot + 1 - parameters.size());
    return slot < parameters.size() ? std::string(*parameters[slot].name) : std::to_string(slot);
}

std::string slotName(const Model& model, const std::vector<Declaration>& parameters, std::size_t slot)
{
    return slot < parameters.size() && parameters[slot].value ? model.values[parameters[slot].value].name
                                                              : std::to_string(slot);
}

std::vector<OperatorDoc::Entry> entriesOf(Parameters parameters)
{
    std::vector<OperatorDoc::Entry> entries;
    for (const auto& parameter : parameters) {
        entries.push_back({std::string(*parameter.name), std::string(*parameter.type),
            std::string(*parameter.description), parameter.isOptional});
    }
    return entries;
}

} // namespace

Category categoryOf(const Model& model, const Node& node)
{
    static const auto byOperator = [] {
        std::unordered_map<std::string_view, Category> map;
        for (const auto& [category, names] : categories) {
            for (const auto name : std::views::split(names, ' '))
                map.emplace(std::string_view(name), category);
        }
        return map;
    }();
    if (const auto found = byOperator.find(node.opType); found != byOperator.end())
        return found->second;
    return model.calledFunction(node) ? Category::Control : Category::Other;
}

std::string inputName(const Model& model, const Node& node, std::size_t slot)
{
    if (const Function* function = model.calledFunction(node))
        return slotName(model, model.graphs[function->body].inputs, slot);
    const Schema* schema = findSchema(node, model.opsetOf(node));
    return schema ? slotName(schema->inputs, slot) : std::to_string(slot);
}

std::string outputName(const Model& model, const Node& node, std::size_t slot)
{
    if (const Function* function = model.calledFunction(node))
        return slotName(model, model.graphs[function->body].outputs, slot);
    const Schema* schema = findSchema(node, model.opsetOf(node));
    return schema ? slotName(schema->outputs, slot) : std::to_string(slot);
}

std::optional<OperatorDoc> documentationOf(const Model& model, const Node& node)
{
    const Schema* schema = findSchema(node, model.opsetOf(node));
    if (!schema)
        return std::nullopt;
    OperatorDoc doc{.sinceVersion = schema->sinceVersion,
        .summary = std::string(*schema->doc),
        .inputs = entriesOf(schema->inputs),
        .outputs = entriesOf(schema->outputs)};
    for (const Schema::Attribute& attribute : schema->attributes) {
        doc.attributes.push_back({std::string(*attribute.name), lowerCased(std::string(nameOf(attribute.type))),
            std::string(*attribute.description), !attribute.isRequired});
    }
    for (const Schema::TypeConstraint& constraint : schema->typeConstraints) {
        doc.typeConstraints.push_back({.name = std::string(*constraint.name),
            .description = constraint.allowedTypes | std::views::transform(&SchemaText::operator*)
                | std::views::join_with(std::string_view(", ")) | std::ranges::to<std::string>()});
    }
    return doc;
}

} // namespace onnxlens
