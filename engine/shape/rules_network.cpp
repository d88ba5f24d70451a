// Normalization, recurrent layers and attention.

#include "shape/rules.h"

#include <algorithm>
#include <ranges>

namespace onnxlens {
namespace {

void batchNormalizationRule(Call& call)
{
    call.copyShape();
    for (std::size_t slot = 1; slot < call.outputCount(); ++slot)
        call.output(slot).type = call.input(3).type;
}

void layerNormalizationRule(Call& call)
{
    call.copyShape();
    std::optional<Dims> statistics = call.input(0).type.shape;
    if (const auto axis = statistics ? call.axis(call.node.intAttribute("axis", -1), statistics->size()) : std::nullopt)
        std::ranges::fill(*statistics | std::views::drop(*axis), 1);
    for (std::size_t slot = 1; slot < call.outputCount(); ++slot)
        call.output(slot).type = tensorType(call.typeAttribute("stash_type", ElementType::Float32), statistics);
}

void rmsNormalizationRule(Call& call)
{
    call.setElementType(call.elementType(1));
    call.copyShape();
}

void simplifiedLayerNormalizationRule(Call& call)
{
    layerNormalizationRule(call);
    call.setElementType(call.elementType(1));
}

/// An input of Attention as batch, heads, length and head size; one of rank 3 has its heads in its last axis.
Dims splitIntoHeads(Call& call, std::size_t slot, std::string_view headsAttribute)
{
    const Dims* shape = call.shape(slot);
    if (!shape || shape->size() != 3)
        return call.shapeOfRank(slot, 4);
    const Dim heads = call.intAttribute(headsAttribute);
    return {(*shape)[0], heads, (*shape)[1], floorDiv((*shape)[2], heads)};
}

void attentionRule(Call& call)
{
    const Dims query = splitIntoHeads(call, 0, "q_num_heads");
    Dims key = splitIntoHeads(call, 1, "kv_num_heads");
    Dims value = splitIntoHeads(call, 2, "kv_num_heads");
    if (call.has(4))
        key[2] = value[2] = key[2] + call.shapeOfRank(4, 4)[2];
    if (const Dims* stated = call.shape(0)) {
        call.setShape(stated->size() == 3 ? Dims{query[0], query[2], query[1] * value[3]}
                                          : Dims{query[0], query[1], query[2], value[3]});
    }
    call.setShape({query[0], query[1], query[2], key[2]}, 3);
    call.setShape(std::move(key), 1);
    call.output(2).type = tensorType(call.elementType(2), std::move(value));
}

void nonMaxSuppressionRule(Call& call)
{
    call.output().type = tensorType(ElementType::Int64, Dims{Dim::newSize(), 3});
}

} // namespace

void recurrentShapes(Call& call)
{
    const Dims input = call.shapeOfRank(0, 3);
    const Dim directions = call.node.stringAttribute("direction", "forward") == "bidirectional" ? 2 : 1;
    const Dim stated = call.intAttribute("hidden_size");
    const Dim hidden = stated.isKnown() ? stated : call.shapeOfRank(2, 3)[2];
    const bool isBatchFirst = call.node.intAttribute("layout", 0) != 0;
    call.setShape(
        isBatchFirst ? Dims{input[0], input[1], directions, hidden} : Dims{input[0], directions, input[1], hidden});
    for (std::size_t slot = 1; slot < call.outputCount(); ++slot)
        call.setShape(isBatchFirst ? Dims{input[0], directions, hidden} : Dims{directions, input[1], hidden}, slot);
}

void addNetworkRules(RuleSet& rules)
{
    rules.add({"GroupNormalization", "InstanceNormalization", "LRN", "LpNormalization", "MeanVarianceNormalization",
                  "RotaryEmbedding"},
        1, sameShapeRule);
    rules.add({"BatchNormalization"}, 5, batchNormalizationRule);
    rules.add({"LayerNormalization"}, 2, layerNormalizationRule);
    rules.add({"RMSNormalization"}, 2, rmsNormalizationRule);
    // ONNX Runtime puts this operator of its own in the standard domain.
    rules.add({"SimplifiedLayerNormalization"}, 2, simplifiedLayerNormalizationRule);
    rules.add({"GRU", "LSTM", "RNN"}, 3, recurrentShapes);
    rules.add({"Attention"}, 3, attentionRule);
    rules.add({"NonMaxSuppression"}, 2, nonMaxSuppressionRule);
}

} // namespace onnxlens
