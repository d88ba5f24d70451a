#include "fold/passes.h"

#include "fold/scaled_weight.h"
#include "tensor/elements.h"

#include <algorithm>
#include <cmath>

namespace onnxlens {
namespace {

using PerChannel = std::vector<double>;

/// A Conv, ConvTranspose or Gemm with a constant weight. Its channels are axis 1 of its output.
struct Layer {
    Tensor weight;
    ChannelLayout layout;
    std::size_t channels = 0;
    std::size_t outputRank = 0;
};

/// y = x * scale + shift. Either is empty where the node has no such part.
struct Affine {
    PerChannel scale;
    PerChannel shift;
};

std::optional<Layer> describeLayer(const Node& node, const Tensor& weight)
{
    const Shape& shape = weight.shape;
    if (!isFloat(weight.type) || bitsOf(weight.type) < 16 || weight.count() == 0 || weight.bytes.fault() != nullptr)
        return std::nullopt;
    const auto size = [&](std::size_t axis) { return static_cast<std::uint64_t>(shape[axis]); };
    const bool isGemm = node.is("Gemm");
    if (isGemm ? shape.size() != 2 : shape.size() < 3)
        return std::nullopt;
    if (node.is("Conv") || (isGemm && node.intAttribute("transB", 0) != 0))
        return Layer{weight, {weight.count() / size(0), size(0), size(0)}, size(0), shape.size()};
    const std::int64_t groups = isGemm ? 1 : node.intAttribute("group", 1);
    if (groups < 1 || shape[0] % groups != 0)
        return std::nullopt;
    const std::uint64_t runs = size(0) * size(1);
    return Layer{weight, {weight.count() / runs, size(1), runs / groups}, size(1) * groups, shape.size()};
}

/// A constant that broadcasts against an output of that rank along its channels alone; empty for any other.
Result<PerChannel> readPerChannel(const Tensor& tensor, const Layer& layer, std::size_t outputRank)
{
    const std::size_t rank = tensor.shape.size();
    const bool isAlongChannels = tensor.count() == layer.channels && rank + 1 >= outputRank && rank <= outputRank
        && std::cmp_equal(tensor.shape[rank + 1 - outputRank], layer.channels);
    if (!isFloat(tensor.type) || rank > outputRank || (tensor.count() != 1 && !isAlongChannels))
        return PerChannel();
    PerChannel values = TRY(readDoubles(tensor));
    values.resize(layer.channels, double{values.front()});
    return values;
}

bool isInferenceNormalization(const Model& model, const Node& node)
{
    const bool hasOneOutput
        = std::ranges::none_of(node.outputs | std::views::drop(1), [](ValueId output) { return bool(output); });
    return node.is("BatchNormalization") && node.inputs.size() == 5 && hasOneOutput
        && node.intAttribute("training_mode", 0) == 0 && node.intAttribute("spatial", 1) == 1
        && (model.opsetOf(node) >= 7 || node.intAttribute("is_test", 0) != 0);
}

Result<Affine> readNormalization(const Folding& folding, const Node& node, const Layer& layer)
{
    std::vector<PerChannel> parameters;
    for (const ValueId input : node.inputs | std::views::drop(1)) {
        const Tensor& tensor = folding.editor.constant(input)->tensor;
        parameters.push_back(tensor.count() == layer.channels ? TRY(readPerChannel(tensor, layer, 2)) : PerChannel());
        if (parameters.back().empty())
            return Affine();
    }
    Affine affine;
    for (const auto [gain, offset, mean, variance] :
        std::views::zip(parameters[0], parameters[1], parameters[2], parameters[3])) {
        affine.scale.push_back(gain / std::sqrt(variance + node.floatAttribute("epsilon", 1e-5F)));
        affine.shift.push_back(offset - mean * affine.scale.back());
    }
    return affine;
}

Result<Affine> readAffine(const Folding& folding, const Node& node, std::size_t dataSlot, const Layer& layer)
{
    if (node.is("BatchNormalization"))
        return readNormalization(folding, node, layer);
    PerChannel values
        = TRY(readPerChannel(folding.editor.constant(node.inputs[1 - dataSlot])->tensor, layer, layer.outputRank));
    for (double& value : values)
        value = node.is("Div") ? 1 / value : node.is("Sub") ? -value : value;
    return node.is("Mul") || node.is("Div") ? Affine{std::move(values), {}} : Affine{{}, std::move(values)};
}

/// The slot at which an affine node takes the output of a layer that nothing else uses.
std::optional<std::size_t> findDataSlot(const Folding& folding, const Node& node)
{
    const bool commutes = node.is("Mul") || node.is("Add");
    // Below opset 7, arithmetic broadcasts by attributes.
    const bool isArithmetic
        = (commutes || node.is("Div") || node.is("Sub")) && node.inputs.size() == 2 && node.attributes.empty();
    if (!(isArithmetic || isInferenceNormalization(folding.model(), node)) || node.hasAttributeReferences()
        || !node.output(0) || std::ranges::contains(node.inputs, ValueId()))
        return std::nullopt;
    for (std::size_t slot = 0; slot < (commutes ? 2 : 1); ++slot) {
        const NodeId producer = folding.editor.producer(node.inputs[slot]);
        if (!producer || folding.editor.useCount(node.inputs[slot]) != 1)
            continue;
        const Node& layer = folding.editor.node(producer);
        if ((layer.is("Conv") || layer.is("ConvTranspose") || layer.is("Gemm")) && layer.graph == node.graph
            && layer.input(1) && layer.outputs.size() == 1 && !layer.hasAttributeReferences()
            && !layer.attribute("broadcast"))
            return slot;
    }
    return std::nullopt;
}

/// The layer's bias after the affine node; empty where it has none and gets none. Nothing if it is not per channel.
Result<std::optional<PerChannel>> newBias(
    const Folding& folding, const Node& node, const Layer& layer, const Affine& affine)
{
    if (!node.input(2))
        return affine.shift;
    PerChannel bias = TRY(readPerChannel(folding.editor.constant(node.input(2))->tensor, layer, 2));
    if (bias.empty())
        return std::nullopt;
    const double beta = node.floatAttribute("beta", 1);
    for (std::size_t channel = 0; channel < bias.size(); ++channel) {
        // With a beta of 0, Gemm does not read its bias at all.
        bias[channel] = (beta == 0 ? 0 : bias[channel] * beta) * (affine.scale.empty() ? 1 : affine.scale[channel])
            + (affine.shift.empty() ? 0 : affine.shift[channel]);
    }
    return bias;
}

} // namespace

Result<bool> foldAffine(Folding& folding, NodeId id)
{
    const Editor& editor = folding.editor;
    const auto slot = findDataSlot(folding, editor.node(id));
    if (!slot)
        return false;
    const Node node = editor.node(id);
    const NodeId layerId = editor.producer(node.inputs[*slot]);
    Node merged = editor.node(layerId);
    const ValueId weight = merged.inputs[1];

    std::vector<ValueId> parameters(merged.inputs.begin() + 1, merged.inputs.end());
    parameters.append_range(node.inputs);
    std::erase_if(parameters, [&](ValueId value) { return !value || value == node.inputs[*slot]; });
    if (!std::ranges::all_of(parameters,
            [&](ValueId value) { return editor.constant(value) != nullptr || editor.isOverridable(value); }))
        return false;
    if (const auto open = std::ranges::find_if(parameters, [&](ValueId value) { return editor.isOverridable(value); });
        open != parameters.end())
        return folding.skipOverridable(id, Pass::Affine, *open);

    const auto layer = describeLayer(merged, editor.constant(weight)->tensor);
    const Affine affine = layer ? TRY(readAffine(folding, node, *slot, *layer)) : Affine();
    const bool scales = !affine.scale.empty();
    const auto bias = scales || !affine.shift.empty() ? TRY(newBias(folding, merged, *layer, affine)) : std::nullopt;
    if (!bias || folding.isVetoed(id, Pass::Affine))
        return false;
    if (folding.isKept(layerId))
        return folding.skip(
            id, Pass::Affine, SkipCause::Kept, Message::tr("The %1 before it is kept").arg(merged.opType));

    const Tensor biasTensor = tensorFromDoubles(layer->weight.type, {std::ssize(*bias)}, *bias);
    const auto copied
        = static_cast<std::int64_t>(scales && editor.useCount(weight) > 1 ? layer->weight.byteCount() : 0);
    if (auto objection = folding.budget.apply(merged.opType, copied);
        objection && !folding.options.forcedNodes.contains(id))
        return folding.skip(id, Pass::Affine, SkipCause::Growth, std::move(*objection));
    if (!std::ranges::all_of(TRY(readDoubles(biasTensor)), [](double value) { return std::isfinite(value); })
        || (scales && !TRY(scalesSafely(layer->weight, layer->layout, affine.scale, folding.task)))) {
        return folding.skip(id, Pass::Affine, SkipCause::Unsupported,
            Message::tr("The folded weights would leave the range of %1").arg(nameOf(layer->weight.type)));
    }

    Step step(folding, Pass::Affine, id);
    for (const ValueId parameter : parameters | std::views::drop(scales ? 0 : 1))
        step.read(parameter);
    const auto nameAfter
        = [&](ValueId value, const char* suffix) { return folding.model().values[value].name + suffix; };
    if (scales)
        merged.inputs[1]
            = step.addConstant(nameAfter(weight, "_folded"), scaledWeight(layer->weight, layer->layout, affine.scale));
    if (!bias->empty()) {
        const std::string name = merged.input(2) ? nameAfter(merged.input(2), "_folded") : nameAfter(weight, "_bias");
        merged.inputs.resize(3);
        merged.inputs[2] = step.addConstant(name, biasTensor);
        std::erase_if(merged.attributes, [](const Attribute& attribute) { return attribute.name == "beta"; });
    }
    Message summary = Message::tr("Folded %1 into %2").arg(node.opType, merged.opType);
    merged.outputs = {node.outputs.front()};
    step.remove(id);
    step.rewrite(layerId, std::move(merged));
    return step.finish(std::move(summary));
}

} // namespace onnxlens
