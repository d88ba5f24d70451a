// Operators that measure a tensor, or make one from sizes.

#include "shape/rules.h"
#include "shape/small_values.h"

#include <algorithm>
#include <cmath>

namespace onnxlens {
namespace {

using Index = Call::Index;

void shapeRule(Call& call)
{
    call.output().type = tensorType(ElementType::Int64, Dims(1));
    const Dims* input = call.shape(0);
    if (!input)
        return;
    const std::int64_t rank = std::ssize(*input);
    const auto clamped
        = [rank](std::int64_t axis) { return std::clamp<std::int64_t>(axis < 0 ? axis + rank : axis, 0, rank); };
    const std::int64_t start = clamped(call.node.intAttribute("start", 0));
    const std::int64_t end = std::max(start, clamped(call.node.intAttribute("end", rank)));
    call.setShape({end - start});
    call.output().elements.emplace(input->begin() + start, input->begin() + end);
}

void sizeRule(Call& call)
{
    call.output().type = tensorType(ElementType::Int64, Dims());
    if (const Dims* input = call.shape(0))
        call.output().elements = Dims{product(*input)};
}

/// The dense forms of a Constant never reach a rule.
void sparseConstantRule(Call& call)
{
    const Attribute* value = call.node.attribute("sparse_value");
    if (!value || value->sparseTensors.empty() || !value->sparseTensors[0].values)
        return call.fail(Message::tr("It has no single value."));
    const SparseTensor& sparse = value->sparseTensors[0];
    call.setElementType(call.model.tensors[sparse.values].tensor.type);
    call.setShape(Dims(sparse.shape.begin(), sparse.shape.end()));
}

void constantOfShapeRule(Call& call)
{
    const Attribute* value = call.node.attribute("value");
    const Tensor* filler = value && !value->tensors.empty() ? &call.model.tensors[value->tensors[0]].tensor : nullptr;
    call.setElementType(filler ? filler->type : ElementType::Float32);
    call.output().type.shape = call.operand(0);
    if (!trackedCount(call.output().type))
        return;
    if (!filler)
        return call.computeFractions([](Index) { return Fraction{0}; });
    const auto facts = filler->count() == 1 ? constantFacts(*filler) : ValueFacts();
    if (facts && facts->elements)
        call.computeElements([&](Index) { return facts->elements->front(); });
    if (facts && facts->fractions)
        call.computeFractions([&](Index) { return facts->fractions->front(); });
}

Dim stepCount(const Dim& start, const Dim& limit, const Dim& delta)
{
    return maxOf(ceilDiv(limit - start, delta), 0);
}

Dim floatStepCount(const Call& call)
{
    const auto operandAt = [&](std::size_t slot) {
        const auto& fractions = call.input(slot).fractions;
        return fractions && fractions->size() == 1 ? fractions->front() : Fraction();
    };
    const Fraction start = operandAt(0);
    const Fraction limit = operandAt(1);
    const Fraction delta = operandAt(2);
    if (isExactInFloat(start) && isExactInFloat(limit) && isExactInFloat(delta)) {
        return stepCount(start.numerator * limit.denominator * delta.denominator,
            limit.numerator * start.denominator * delta.denominator,
            delta.numerator * start.denominator * limit.denominator);
    }
    if (!valueOf(start) || !valueOf(limit) || !valueOf(delta) || delta.numerator == 0)
        return {};
    // Runtimes subtract in different widths, so the count is known only where the widths agree.
    const double span = *valueOf(limit) - *valueOf(start);
    const double count = std::ceil(span / *valueOf(delta));
    const bool isNarrow = call.elementType(0) == ElementType::Float32;
    if (isNarrow && std::ceil(static_cast<float>(span) / *valueOf(delta)) != count)
        return {};
    return maxOf(fractionOf(count).numerator, 0);
}

void rangeRule(Call& call)
{
    if (!isInteger(call.elementType(0)))
        return call.setShape({floatStepCount(call)});
    const Dim start = call.scalar(0);
    const Dim delta = call.scalar(2);
    if (delta == 0)
        return call.fail(Message::tr("A step is 0."));
    call.setShape({stepCount(start, call.scalar(1), delta)});
    call.computeElements([&](Index index) { return start + delta * index[0]; });
}

void likeRule(Call& call)
{
    call.setElementType(call.typeAttribute("dtype", call.elementType(0)));
    call.copyShape();
}

void randomRule(Call& call)
{
    call.setElementType(call.typeAttribute("dtype", ElementType::Float32));
    if (const Call::Integers* shape = call.node.intsAttribute("shape"))
        call.setShape(Dims(shape->begin(), shape->end()));
}

void multinomialRule(Call& call)
{
    call.setElementType(call.typeAttribute("dtype", ElementType::Int32));
    call.setShape({call.shapeOfRank(0, 2)[0], call.node.intAttribute("sample_size", 1)});
}

void windowRule(Call& call)
{
    call.setElementType(call.typeAttribute("output_datatype", ElementType::Float32));
    call.setShape({call.scalar(0)});
}

void melWeightMatrixRule(Call& call)
{
    call.setElementType(call.typeAttribute("output_datatype", ElementType::Float32));
    call.setShape({floorDiv(call.scalar(1), 2) + 1, call.scalar(0)});
}

} // namespace

void addGeneratorRules(RuleSet& rules)
{
    rules.add({"Shape"}, 1, shapeRule);
    rules.add({"Size"}, 1, sizeRule);
    rules.add({"Constant"}, 0, sparseConstantRule);
    rules.add({"ConstantOfShape"}, 1, constantOfShapeRule);
    rules.add({"Range"}, 3, rangeRule);
    rules.add({"Bernoulli", "EyeLike", "RandomNormalLike", "RandomUniformLike"}, 1, likeRule);
    rules.add({"RandomNormal", "RandomUniform"}, 0, randomRule);
    rules.add({"Multinomial"}, 1, multinomialRule);
    rules.add({"BlackmanWindow", "HammingWindow", "HannWindow"}, 1, windowRule);
    rules.add({"MelWeightMatrix"}, 5, melWeightMatrixRule);
}

} // namespace onnxlens
