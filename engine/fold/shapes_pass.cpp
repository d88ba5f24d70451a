#include "fold/passes.h"

#include "fold/reshape_target.h"
#include "tensor/elements.h"

#include <algorithm>

namespace onnxlens {
namespace {

std::string listOf(const Shape& sizes)
{
    return formatElements(Dims(sizes.begin(), sizes.end()));
}

std::optional<Tensor> knownValue(const ValueFacts& facts)
{
    const auto shape = fixedShape(facts.type);
    std::vector<std::int64_t> elements;
    for (const Dim& element : *facts.elements) {
        if (!element.constant())
            return std::nullopt;
        elements.push_back(*element.constant());
    }
    if (!shape || elementCount(*shape) != elements.size())
        return std::nullopt;
    return tensorFromIntegers(facts.type.elementType, *shape, elements);
}

/// An earlier value that has the same symbolic elements, such as the Shape of another tensor of the same sizes.
ValueId findEqualValue(const Folding& folding, ValueId value, Earlier<ValueId>& earlier)
{
    const ValueFacts& facts = folding.sweep.facts(value);
    std::size_t hash = facts.type.shape ? facts.type.shape->size() : 0;
    for (const Dim& element : *facts.elements)
        hash = mixHash(hash, element.hash());
    auto& candidates = earlier[hash];
    absl::erase_if(candidates, [&](ValueId each) { return !folding.editor.isDefined(each); });
    for (const ValueId candidate : std::views::reverse(candidates)) {
        const ValueFacts& other = folding.sweep.facts(candidate);
        if (candidate != value && other.type == facts.type && other.elements == facts.elements)
            return candidate;
    }
    candidates.push_back(value);
    return {};
}

bool replaceShapeArithmetic(Folding& folding, NodeId id, Earlier<ValueId>& earlier)
{
    const ValueId output = folding.editor.node(id).output(0);
    const std::string opType = folding.editor.node(id).opType;
    if (auto value = knownValue(folding.sweep.facts(output))) {
        if (folding.isVetoed(id, Pass::Shapes))
            return false;
        Step step(folding, Pass::Shapes, id);
        step.remove(id);
        step.define(output, std::move(*value));
        folding.generated.insert(output);
        return step.finish(Message::tr("Replaced %1 by its value, which follows from shapes").arg(opType));
    }
    const ValueId equal = findEqualValue(folding, output, earlier);
    if (!equal || !folding.editor.canForward(output, equal) || folding.isVetoed(id, Pass::Shapes))
        return false;
    Step step(folding, Pass::Shapes, id);
    Message summary
        = Message::tr("Replaced %1 by %2, which holds the same sizes").arg(opType, folding.model().values[equal].name);
    if (const NodeId producer = folding.editor.producer(equal))
        step.show(producer);
    step.remove(id);
    folding.editor.forward(output, equal);
    return step.finish(std::move(summary));
}

bool fixReshapeTarget(Folding& folding, NodeId id, const Dims& result)
{
    const Node& node = folding.editor.node(id);
    std::optional<std::size_t> wildcard;
    if (const auto& elements = folding.sweep.facts(node.input(1)).elements;
        elements && elements->size() == result.size()) {
        if (const auto found = std::ranges::find(*elements, Dim(-1)); found != elements->end())
            wildcard = found - elements->begin();
    }
    const auto target = constantReshapeTarget(folding.shapeOf(node.input(0)), result, wildcard);
    if (!target || folding.isVetoed(id, Pass::Shapes))
        return false;
    Step step(folding, Pass::Shapes, id);
    rewriteAsReshape(folding, step, id, node.input(0), *target);
    return step.finish(Message::tr("Made the target of %1 the constant %2").arg("Reshape", listOf(*target)));
}

/// In an Expand's target, 1 stands for the size that the input has.
bool fixExpandTarget(Folding& folding, NodeId id, const Dims& result)
{
    Node expand = folding.editor.node(id);
    const auto from = folding.shapeOf(expand.input(0));
    if (!from || from->size() > result.size())
        return false;
    const std::size_t added = result.size() - from->size();
    Shape target;
    for (std::size_t axis = 0; axis < result.size(); ++axis) {
        if (axis >= added && (*from)[axis - added] == result[axis])
            target.push_back(1);
        else if (result[axis].constant())
            target.push_back(*result[axis].constant());
        else
            return false;
    }
    if (folding.isVetoed(id, Pass::Shapes))
        return false;
    Step step(folding, Pass::Shapes, id);
    const std::string name = folding.model().values[expand.output(0)].name + "_shape";
    expand.inputs[1] = step.addConstant(name, makeTensor(ElementType::Int64, {std::ssize(target)}, target));
    step.rewrite(id, std::move(expand));
    return step.finish(Message::tr("Made the target of %1 the constant %2").arg("Expand", listOf(target)));
}

} // namespace

bool foldShapes(Folding& folding, NodeId id, Earlier<ValueId>& earlier)
{
    const Node& node = folding.editor.node(id);
    const ValueId output = node.output(0);
    const auto isConstant = [&](ValueId input) { return !input || folding.editor.constant(input) != nullptr; };
    const auto rests = [&](ValueId input) { return folding.resting.contains(input); };
    const bool readsOnlyShape = node.is("Shape") || node.is("Size");
    if (node.outputs.size() != 1 || !output || folding.editor.useCount(output) == 0 || node.hasAttributeReferences()
        || std::ranges::all_of(node.inputs, isConstant))
        return false;
    if (folding.sweep.facts(output).elements && (readsOnlyShape || std::ranges::none_of(node.inputs, rests))
        && replaceShapeArithmetic(folding, id, earlier))
        return true;

    const bool hasComputedTarget
        = (node.is("Reshape") || node.is("Expand")) && !isConstant(node.input(1)) && !rests(node.input(1));
    const auto result = hasComputedTarget ? folding.shapeOf(output) : std::nullopt;
    return result
        && (node.is("Reshape") ? fixReshapeTarget(folding, id, *result) : fixExpandTarget(folding, id, *result));
}

} // namespace onnxlens
