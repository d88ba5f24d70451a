// Operators that work along an axis.

#include "shape/rules.h"

#include <algorithm>
#include <ranges>

namespace onnxlens {
namespace {

void reduceRule(Call& call)
{
    const std::int64_t since = call.node.opType == "ReduceSum" ? 13 : 18;
    const auto stated = call.hasList("axes", 1, since) ? call.list("axes", 1, since) : Dims();
    if (stated && stated->empty() && call.node.intAttribute("noop_with_empty_axes", 0) != 0)
        return call.copyShape();
    reduceShape(call, stated.and_then(constantsOf));
}

/// Follows the elements where all of them go into one.
template <Dim (*combine)(const Dim&, const Dim&)> void foldingReduceRule(Call& call)
{
    reduceRule(call);
    const auto& elements = call.input(0).elements;
    const auto& shape = call.output().type.shape;
    if (elements && !elements->empty() && shape && product(*shape) == 1)
        call.computeElements([&](Call::Index) { return *std::ranges::fold_left_first(*elements, combine); });
}

void argRule(Call& call)
{
    call.setElementType(ElementType::Int64);
    reduceShape(call, Call::Integers{call.node.intAttribute("axis", 0)});
}

void topKRule(Call& call)
{
    call.setElementType(ElementType::Int64, 1);
    const Dims* input = call.shape(0);
    const auto axis = input ? call.axis(call.node.intAttribute("axis", -1), input->size()) : std::nullopt;
    if (!axis)
        return;
    const Dim count = call.setting.opset < 10 ? call.intAttribute("k") : call.scalar(1);
    Dims shape = *input;
    shape[*axis] = count.isKnown() ? count : Dim::newSize();
    call.setShape(shape, 1);
    call.setShape(std::move(shape));
}

void cumSumRule(Call& call)
{
    call.copyShape();
    const auto& elements = call.input(0).elements;
    if (!elements || call.shape(0)->size() != 1 || call.node.intAttribute("reverse", 0) != 0)
        return;
    const std::int64_t own = call.node.intAttribute("exclusive", 0) != 0 ? 0 : 1;
    call.computeElements([&](Call::Index index) {
        return std::ranges::fold_left(*elements | std::views::take(index[0] + own), Dim(0), std::plus());
    });
}

} // namespace

void reduceShape(Call& call, const std::optional<Call::Integers>& axes)
{
    const bool keepsAxes = call.node.intAttribute("keepdims", 1) != 0;
    const Dims* input = call.shape(0);
    if (!input) {
        if (axes && axes->empty() && !keepsAxes)
            call.setShape({});
        return;
    }
    std::vector<bool> isReduced(input->size(), !axes || axes->empty());
    for (const std::int64_t stated : axes.value_or(Call::Integers())) {
        if (const auto axis = call.axis(stated, input->size()))
            isReduced[*axis] = true;
    }
    Dims shape;
    for (std::size_t axis = 0; axis < input->size(); ++axis) {
        if (!isReduced[axis])
            shape.push_back((*input)[axis]);
        else if (keepsAxes)
            shape.push_back(axes || (*input)[axis] == 1 ? Dim(1) : Dim());
    }
    if (axes || keepsAxes)
        call.setShape(std::move(shape));
}

void addReductionRules(RuleSet& rules)
{
    rules.add(
        {"ReduceL1", "ReduceL2", "ReduceLogSum", "ReduceLogSumExp", "ReduceMean", "ReduceSumSquare"}, 1, reduceRule);
    rules.add({"ReduceSum"}, 1, foldingReduceRule<operator+ >);
    rules.add({"ReduceProd"}, 1, foldingReduceRule<operator*>);
    rules.add({"ReduceMin"}, 1, foldingReduceRule<minOf>);
    rules.add({"ReduceMax"}, 1, foldingReduceRule<maxOf>);
    rules.add({"ArgMax", "ArgMin"}, 1, argRule);
    rules.add({"TopK"}, 1, topKRule);
    rules.add({"CumSum"}, 2, cumSumRule);
    rules.add({"CumProd", "Hardmax", "LogSoftmax", "Softmax"}, 1, sameShapeRule);
}

} // namespace onnxlens
