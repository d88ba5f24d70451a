#include "fold/passes.h"

#include "fold/reshape_target.h"
#include "tensor/elements.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace onnxlens {
namespace {

bool isView(const Node& node)
{
    return node.is("Reshape") || node.is("Flatten") || node.is("Squeeze") || node.is("Unsqueeze");
}

bool keepsShape(const Folding& folding, const Node& node, ValueId input)
{
    const auto shape = folding.shapeOf(input);
    return shape && shape == folding.shapeOf(node.output(0));
}

template <class Test> bool allIntegers(const Folding& folding, ValueId value, Test test)
{
    const auto elements = folding.integers(value);
    return elements && std::ranges::all_of(*elements, test);
}

constexpr auto isZero = [](std::int64_t number) { return number == 0; };

std::optional<Shape> permutationOf(const Folding& folding, const Node& transpose)
{
    Shape permutation;
    if (const auto* stated = transpose.intsAttribute("perm")) {
        permutation = *stated;
    } else if (const auto shape = folding.shapeOf(transpose.input(0)); shape && transpose.attributes.empty()) {
        permutation.resize(shape->size());
        std::iota(permutation.rbegin(), permutation.rend(), 0);
    } else {
        return std::nullopt;
    }
    const auto shape = folding.shapeOf(transpose.input(0));
    const bool isValid
        = std::ranges::is_permutation(permutation, std::views::iota(std::int64_t{0}, std::ssize(permutation)));
    return isValid && (!shape || shape->size() == permutation.size()) ? std::optional(permutation) : std::nullopt;
}

bool isInferenceDropout(const Folding& folding, const Node& node)
{
    if (node.output(1) && folding.editor.useCount(node.output(1)) > 0)
        return false;
    if (folding.model().opsetOf(node) < 7)
        return node.intAttribute("is_test", 0) != 0;
    return !node.input(2) || allIntegers(folding, node.input(2), isZero);
}

bool padsNothing(const Folding& folding, const Node& node)
{
    const auto* pads = node.intsAttribute("pads");
    return pads != nullptr ? std::ranges::all_of(*pads, isZero) : allIntegers(folding, node.input(1), isZero);
}

/// x*1, x/1, x-0 and, for integers, x+0: adding 0 to a float would turn -0 into 0.
Result<ValueId> operandBesideNeutral(const Folding& folding, const Node& node)
{
    const bool commutes = node.is("Mul") || node.is("Add");
    const double neutral = node.is("Mul") || node.is("Div") ? 1 : 0;
    for (std::size_t slot = commutes ? 0 : 1; slot < 2; ++slot) {
        const Constant* constant = folding.editor.constant(node.input(slot));
        if (constant == nullptr || constant->tensor.count() != 1 || !node.input(1 - slot))
            continue;
        const ElementType type = constant->tensor.type;
        if (!isInteger(type) && (!isFloat(type) || node.is("Add")))
            continue;
        const double number = TRY(readDoubles(constant->tensor)).front();
        const ValueId other = node.input(1 - slot);
        if (number == neutral && !std::signbit(number)
            && (constant->tensor.shape.empty() || keepsShape(folding, node, other)))
            return other;
    }
    return ValueId();
}

ValueId onlyNonEmptyInput(const Folding& folding, const Node& concat)
{
    const auto isEmpty = [&](ValueId input) {
        const auto shape = folding.shapeOf(input);
        const std::int64_t rank = shape ? std::ssize(*shape) : 0;
        const std::int64_t axis = concat.intAttribute("axis", 1);
        return axis >= -rank && axis < rank && (*shape)[axis < 0 ? axis + rank : axis] == Dim(0);
    };
    auto filled = concat.inputs | std::views::filter(std::not_fn(isEmpty));
    if (concat.inputs.size() == 1)
        return concat.inputs.front();
    return std::ranges::distance(filled) == 1 && keepsShape(folding, concat, filled.front()) ? filled.front()
                                                                                             : ValueId();
}

/// The input that the node passes on unchanged, if any.
Result<ValueId> passedInput(const Folding& folding, const Node& node)
{
    const ValueId input = node.input(0);
    const auto inputIf = [&](bool isUnchanged) { return isUnchanged ? input : ValueId(); };
    if (node.is("Dropout"))
        return inputIf(isInferenceDropout(folding, node));
    if (node.outputs.size() != 1)
        return ValueId();
    if (node.is("Identity"))
        return input;
    if (isView(node) || node.is("Expand") || node.is("Tile") || node.is("Split"))
        return inputIf(keepsShape(folding, node, input));
    if (node.is("Cast") || node.is("CastLike")) {
        // On a float16 chain that is carried wide, a Cast is where rounding happens. To float8, it saturates.
        const Constant* constant = folding.editor.constant(input);
        const ElementType type = folding.sweep.facts(input).type.elementType;
        return inputIf(type != ElementType::Undefined && type == folding.sweep.facts(node.output(0)).type.elementType
            && !(isFloat(type) && bitsOf(type) <= 8) && (constant == nullptr || !constant->wide));
    }
    if (node.is("Transpose")) {
        const auto permutation = permutationOf(folding, node);
        return inputIf(permutation && std::ranges::is_sorted(*permutation));
    }
    if (node.is("Pad"))
        return inputIf(padsNothing(folding, node));
    if (node.is("Slice")) {
        const bool goesForward
            = !node.input(4) || allIntegers(folding, node.input(4), [](std::int64_t step) { return step > 0; });
        return inputIf(goesForward && keepsShape(folding, node, input));
    }
    if (node.is("Concat"))
        return onlyNonEmptyInput(folding, node);
    if (node.is("Mul") || node.is("Div") || node.is("Add") || node.is("Sub"))
        return operandBesideNeutral(folding, node);
    return ValueId();
}

bool mergeTransposes(Folding& folding, NodeId id, const Node& first)
{
    Node merged = folding.editor.node(id);
    const auto inner = permutationOf(folding, first);
    auto outer = permutationOf(folding, merged);
    if (!inner || !outer || inner->size() != outer->size() || outer->empty() || folding.isVetoed(id, Pass::NoOps))
        return false;
    for (std::int64_t& axis : *outer)
        axis = (*inner)[axis];
    merged.inputs = first.inputs;
    merged.attributes = {{.name = "perm", .type = AttributeType::Ints, .ints = std::move(*outer)}};
    Step step(folding, Pass::NoOps, id);
    step.rewrite(id, std::move(merged));
    return step.finish(Message::tr("Merged %1 and %2").arg("Transpose", "Transpose"));
}

bool mergeViews(Folding& folding, NodeId id, const Node& first)
{
    const Node& second = folding.editor.node(id);
    const auto result = folding.shapeOf(second.output(0));
    // Below opset 5, Reshape has its target as an attribute.
    if (!result || !(first.is("Reshape") || second.is("Reshape")) || folding.model().opsetOf(second) < 5)
        return false;
    const auto target = constantReshapeTarget(folding.shapeOf(first.input(0)), *result);
    if (!target || folding.isVetoed(id, Pass::NoOps))
        return false;
    Message summary = Message::tr("Merged %1 and %2").arg(first.opType, second.opType);
    Step step(folding, Pass::NoOps, id);
    rewriteAsReshape(folding, step, id, first.input(0), *target);
    return step.finish(std::move(summary));
}

bool mergeWithProducer(Folding& folding, NodeId id)
{
    const Node& node = folding.editor.node(id);
    const NodeId producer = folding.editor.producer(node.input(0));
    if (!producer || folding.editor.useCount(node.input(0)) != 1 || folding.isKept(producer)
        || folding.resting.contains(node.input(1)))
        return false;
    const Node& first = folding.editor.node(producer);
    // Work that was done once before a Loop must not move into it.
    if (first.graph != node.graph || first.hasAttributeReferences() || !first.input(0)
        || folding.resting.contains(first.input(1)))
        return false;
    if (node.is("Transpose") && first.is("Transpose"))
        return mergeTransposes(folding, id, first);
    return isView(node) && isView(first) && mergeViews(folding, id, first);
}

} // namespace

Result<bool> dropNoOp(Folding& folding, NodeId id)
{
    const Node& node = folding.editor.node(id);
    const ValueId output = node.output(0);
    if (!node.isStandard() || !node.input(0) || !output || node.hasAttributeReferences())
        return false;
    const ValueId passed = TRY(passedInput(folding, node));
    if (!passed)
        return mergeWithProducer(folding, id);
    if (!folding.editor.canForward(output, passed)) {
        return folding.skip(id, Pass::NoOps, SkipCause::Unsupported,
            Message::tr("It changes nothing, but it gives the output %1 its name")
                .arg(folding.model().values[output].name));
    }
    if (folding.isVetoed(id, Pass::NoOps))
        return false;
    Step step(folding, Pass::NoOps, id);
    step.remove(id);
    folding.editor.forward(output, passed);
    return step.finish(Message::tr("Removed %1, which changes nothing").arg(folding.editor.node(id).opType));
}

} // namespace onnxlens
