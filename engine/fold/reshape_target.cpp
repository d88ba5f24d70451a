#include "fold/reshape_target.h"

#include <algorithm>

namespace onnxlens {

std::optional<Shape> constantReshapeTarget(
    const std::optional<Dims>& from, const Dims& to, std::optional<std::size_t> wildcard)
{
    Shape target;
    bool mayCopyZero = false;
    for (std::size_t axis = 0; axis < to.size(); ++axis) {
        if (to[axis].constant() > 0) {
            target.push_back(*to[axis].constant());
        } else if (from && axis < from->size() && (*from)[axis] == to[axis]) {
            target.push_back(0);
            mayCopyZero |= !to[axis].isPositive();
        } else {
            target.push_back(-1);
        }
    }
    // Beside a size of 0, a -1 cannot be worked out.
    const auto open = std::ranges::count(target, -1);
    if (open > 1 || (open == 1 && mayCopyZero && !(wildcard && target[*wildcard] == -1)))
        return std::nullopt;
    return target;
}

void rewriteAsReshape(Folding& folding, Step& step, NodeId id, ValueId input, const Shape& target)
{
    Node reshape = folding.editor.node(id);
    const std::string name = folding.model().values[reshape.outputs.front()].name + "_shape";
    reshape.opType = "Reshape";
    reshape.attributes.clear();
    reshape.inputs = {input, step.addConstant(name, makeTensor(ElementType::Int64, {std::ssize(target)}, target))};
    step.rewrite(id, std::move(reshape));
}

} // namespace onnxlens
