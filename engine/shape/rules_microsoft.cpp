// The com.microsoft operators, which ONNX Runtime defines and its optimizers and quantizers write.

#include "shape/rules.h"

#include <algorithm>
#include <array>

namespace onnxlens {
namespace {

template <std::size_t... slots> void broadcastRule(Call& call)
{
    broadcastInputs(call, std::array{slots...});
}

/// Takes the element type from another input than the first.
template <std::size_t slot, void (*rule)(Call&)> void typedLike(Call& call)
{
    call.setElementType(call.elementType(slot));
    rule(call);
}

void fusedMatMulRule(Call& call)
{
    const auto arranged = [&](std::size_t slot, std::string_view transposes, std::string_view transposesBatch) {
        Dims shape = *call.shape(slot);
        if (shape.size() > 2 && call.node.intAttribute(transposesBatch, 0) != 0)
            std::rotate(shape.begin(), shape.begin() + 1, shape.end() - 1);
        if (shape.size() > 1 && call.node.intAttribute(transposes, 0) != 0)
            std::swap(shape.back(), shape.end()[-2]);
        return shape;
    };
    if (!call.shapeOfAtLeast(0, 1) || !call.shapeOfAtLeast(1, 1))
        return;
    const Dims a = arranged(0, "transA", "transBatchA");
    const Dims b = arranged(1, "transB", "transBatchB");
    matMulShape(call, &a, &b);
}

void packedMatMulRule(Call& call)
{
    Dims weights{call.intAttribute("K"), call.intAttribute("N")};
    if (call.node.intAttribute("transB", 1) == 0)
        std::ranges::reverse(weights);
    matMulShape(call, call.shapeOfAtLeast(0, 1), &weights);
}

void qGemmRule(Call& call)
{
    call.setElementType(call.has(8) ? call.elementType(8) : ElementType::Float32);
    gemmShape(call, 3);
}

void gatherBlockQuantizedRule(Call& call)
{
    call.setElementType(call.elementType(2));
    const Dims* packed = call.shapeOfAtLeast(0, 1);
    const auto axis = packed ? call.axis(call.node.intAttribute("gather_axis", 0), packed->size()) : std::nullopt;
    if (!axis || call.elementType(0) == ElementType::Undefined)
        return;
    // A uint8 holds several narrower elements, along the last axis.
    Dims data = *packed;
    if (call.elementType(0) == ElementType::UInt8)
        data.back() = data.back() * floorDiv(8, call.node.intAttribute("bits", 4));
    gatherShape(call, data, *axis);
}

void skipLayerNormalizationRule(Call& call)
{
    call.copyShape();
    call.copyShape(0, 3);
    std::optional<Dims> statistics = call.input(0).type.shape;
    if (statistics && !statistics->empty())
        statistics->back() = 1;
    call.output(1).type = call.output(2).type = tensorType(ElementType::Float32, statistics);
}

void embedLayerNormalizationRule(Call& call)
{
    const Dims ids = call.shapeOfRank(0, 2);
    const ElementType type = call.node.opType.starts_with('Q') ? ElementType::Float32 : call.elementType(2);
    call.output(0).type = call.output(2).type = tensorType(type, Dims{ids[0], ids[1], call.shapeOfRank(2, 2)[1]});
    call.output(1).type = tensorType(ElementType::Int32, Dims{ids[0]});
}

void biasSplitGeluRule(Call& call)
{
    const Dims input = call.shapeOfRank(0, 3);
    call.setShape({input[0], input[1], floorDiv(input[2], 2)});
}

void allSameShapeRule(Call& call)
{
    for (std::size_t slot = 0; slot < call.outputCount(); ++slot)
        call.copyShape(0, slot);
}

/// Projects its input to query, key and value itself. The cache holds keys and values in one tensor.
template <std::size_t pastSlot> void attentionRule(Call& call)
{
    const Dims input = call.shapeOfRank(0, 3);
    const Call::Integers* sizes = call.node.intsAttribute("qkv_hidden_sizes");
    const Dim hidden = sizes && sizes->size() == 3 ? Dim(sizes->back()) : floorDiv(call.shapeOfRank(1, 2)[1], 3);
    call.setShape({input[0], input[1], hidden});
    const Dim heads = call.intAttribute("num_heads");
    Dims present
        = call.has(pastSlot) ? call.shapeOfRank(pastSlot, 5) : Dims{2, input[0], heads, 0, floorDiv(hidden, heads)};
    if (call.node.intAttribute("past_present_share_buffer", 0) == 0)
        present[3] = present[3] + input[1];
    call.output(1).type = tensorType(call.output().type.elementType, std::move(present));
}

/// The key or value of MultiHeadAttention as batch, heads, length and head size. It may be packed with the key or the
/// query, in five axes.
Dims headsOf(Call& call, std::size_t slot)
{
    while (!call.has(slot) && slot > 0)
        --slot;
    const Dims* shape = call.shapeOfAtLeast(slot, 3);
    const Dim heads = call.intAttribute("num_heads");
    if (shape && shape->size() == 3)
        return {(*shape)[0], heads, (*shape)[1], floorDiv((*shape)[2], heads)};
    if (shape && shape->size() == 5)
        return {(*shape)[0], (*shape)[2], (*shape)[1], (*shape)[4]};
    return call.shapeOfRank(slot, 4);
}

void multiHeadAttentionRule(Call& call)
{
    const Dims query = headsOf(call, 0);
    Dims key = headsOf(call, 1);
    Dims value = headsOf(call, 2);
    call.setShape({query[0], query[2], value[1] * value[3]});
    const bool sharesBuffer = call.has(6) && call.has(8);
    if (call.has(6))
        key[2] = value[2] = call.shapeOfRank(6, 4)[2] + (sharesBuffer ? Dim(0) : key[2]);
    call.setShape({query[0], query[1], query[2], sharesBuffer ? Dim() : key[2]}, 3);
    call.setShape(std::move(key), 1);
    call.setShape(std::move(value), 2);
}

void groupQueryAttentionRule(Call& call)
{
    const Dims query = call.shapeOfRank(0, 3);
    const Dim heads = call.intAttribute("num_heads");
    const Dim cacheHeads = call.intAttribute("kv_num_heads");
    const Dim headSize = floorDiv(query[2], call.has(1) ? heads : heads + 2 * cacheHeads);
    call.setShape({query[0], query[1], heads * headSize});
    const Dim total = call.scalar(6);
    call.setShape({query[0], heads, query[1], total}, 3);
    for (const std::size_t slot : {1, 2}) {
        const std::size_t pastSlot = slot + 2;
        Dims present = call.has(pastSlot) ? call.shapeOfRank(pastSlot, 4) : Dims{query[0], cacheHeads, 0, headSize};
        // A cache that was allocated at its full length keeps it.
        present[2] = call.node.intAttribute("sliding_window_cache", 0) == 0 ? maxOf(present[2], total) : Dim();
        call.output(slot).type = tensorType(call.elementType(call.has(pastSlot) ? pastSlot : 0), std::move(present));
    }
}

void qLinearConcatRule(Call& call)
{
    call.setElementType(call.elementType(1));
    std::vector<std::size_t> slots;
    for (std::size_t slot = 2; slot < call.inputCount(); slot += 3)
        slots.push_back(slot);
    concatInputs(call, slots);
}

void qLinearReduceMeanRule(Call& call)
{
    const Call::Integers* axes = call.node.intsAttribute("axes");
    reduceShape(call, axes ? *axes : Call::Integers());
}

void quantizeRule(Call& call)
{
    call.setElementType(call.has(2) ? call.elementType(2) : ElementType::UInt8);
    call.copyShape();
}

void addLanguageModelRules(RuleSet& rules)
{
    rules.add({"MatMulNBits", "MatMulBnb4"}, 2, packedMatMulRule);
    rules.add({"GatherBlockQuantized"}, 3, gatherBlockQuantizedRule);
    rules.add({"Attention"}, 2, attentionRule<4>);
    rules.add({"QAttention"}, 3, typedLike<2, attentionRule<8>>);
    rules.add({"MultiHeadAttention"}, 1, multiHeadAttentionRule);
    rules.add({"GroupQueryAttention"}, 1, groupQueryAttentionRule);
    rules.add({"SkipLayerNormalization", "SkipSimplifiedLayerNormalization"}, 3, skipLayerNormalizationRule);
    rules.add({"EmbedLayerNormalization", "QEmbedLayerNormalization"}, 1, embedLayerNormalizationRule);
    rules.add({"BiasSplitGelu"}, 2, biasSplitGeluRule);
    rules.add({"BiasAdd", "BiasGelu", "BiasSoftmax", "FastGelu", "Gelu", "GroupNorm", "Inverse", "LongformerAttention",
                  "MoE", "QMoE", "QuickGelu", "RotaryEmbedding", "SkipGroupNorm", "Trilu"},
        1, allSameShapeRule);
}

void addQuantizedRules(RuleSet& rules)
{
    rules.add({"QLinearAdd", "QLinearMul"}, 2, broadcastRule<0, 3>);
    rules.add({"QLinearWhere"}, 5, typedLike<1, broadcastRule<0, 1, 4>>);
    rules.add({"QLinearLeakyRelu", "QLinearSigmoid", "QLinearSoftmax"}, 1, sameShapeRule);
    rules.add({"QLinearAveragePool"}, 1, poolShape);
    rules.add({"QLinearGlobalAveragePool"}, 1, globalPoolShape);
    rules.add({"QLinearConcat"}, 3, qLinearConcatRule);
    rules.add({"QLinearReduceMean"}, 1, qLinearReduceMeanRule);
    rules.add({"QLinearConv"}, 8, typedLike<7, +[](Call& call) { convShape(call, 3); }>);
    rules.add({"QGemm"}, 4, qGemmRule);
    rules.add({"QuantizeLinear"}, 2, quantizeRule);
    rules.add({"DequantizeLinear"}, 2, typedLike<1, sameShapeRule>);
    rules.add({"DynamicQuantizeMatMul"}, 2, matMulRule);
    rules.add({"MatMulIntegerToFloat"}, 3, typedLike<2, matMulRule>);
    rules.add({"DynamicQuantizeLSTM"}, 3, recurrentShapes);
}

} // namespace

void addMicrosoftRules(RuleSet& rules)
{
    addLanguageModelRules(rules);
    addQuantizedRules(rules);
    rules.add({"FusedConv"}, 2, [](Call& call) { convShape(call, 1); });
    rules.add({"FusedGemm"}, 2, [](Call& call) { gemmShape(call, 1); });
    rules.add({"FusedMatMul", "FusedMatMulActivation", "TransposeMatMul"}, 2, fusedMatMulRule);
    rules.add({"GemmFastGelu"}, 2, matMulRule);
}

} // namespace onnxlens
