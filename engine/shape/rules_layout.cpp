// Operators that give the same elements another shape or order.

#include "shape/algebra.h"
#include "shape/limits.h"
#include "shape/rules.h"
#include "shape/small_values.h"

#include <algorithm>
#include <numeric>

namespace onnxlens {
namespace {

using algebra::isZeroWhenZero;
using Index = Call::Index;

/// The size that makes `known` hold as many elements as `input`. Equal sizes cancel before anything is multiplied out.
Dim remainingSize(Dims input, const Dims& known)
{
    Dims divisors;
    for (const Dim& size : known) {
        if (const auto same = std::ranges::find(input, size); same != input.end() && size != 0)
            input.erase(same);
        else
            divisors.push_back(size);
    }
    return floorDiv(product(input), product(divisors));
}

/// A target element that is 0 at run time copies the input's size instead, so a symbolic one stands for its own size
/// only where it cannot be 0, or where the input's size is then 0 as well.
class Reshaper {
public:
    Reshaper(Call& call, Dims target)
        : m_call(call),
          m_input(call.shape(0)),
          m_target(std::move(target)),
          m_copiesZero(call.node.intAttribute("allowzero", 0) == 0)
    {
    }

    Dims shape()
    {
        if (std::ranges::count(m_target, Dim(-1)) > 1) {
            m_call.fail(Message::tr("The target shape holds -1 more than once."));
            return {};
        }
        m_hasWildcard = std::ranges::contains(m_target, Dim(-1));
        Dims sizes(m_target.size());
        for (std::size_t axis = 0; axis < sizes.size(); ++axis)
            sizes[axis] = statedSize(axis);
        // One size that is open, whatever the reason, follows from the others if they cannot be 0.
        const auto isOpen = [](const Dim& size) { return !size.isKnown(); };
        if (m_input && std::ranges::count_if(sizes, isOpen) == 1)
            fillIn(sizes, std::ranges::find_if(sizes, isOpen) - sizes.begin());
        if (const auto count = m_input ? product(*m_input).constant() : std::nullopt) {
            if (const Dim result = product(sizes); result.differsFrom(*count)) {
                m_call.fail(Message::tr("The shape %1 cannot become %2.")
                        .arg(formatShape(m_call.input(0).type), formatElements(m_target)));
            }
        }
        return sizes;
    }

private:
    Dim statedSize(std::size_t axis)
    {
        const Dim& element = m_target[axis];
        const bool isCopyable = m_input && axis < m_input->size();
        if (element == -1)
            return {};
        if (element == 0 && m_copiesZero) {
            if (m_input && !isCopyable)
                m_call.fail(Message::tr("The target shape copies axis %1, which the input lacks.").arg(axis));
            return isCopyable ? settled((*m_input)[axis]) : Dim();
        }
        if (element.constant())
            return element;
        if (m_hasWildcard)
            m_call.require(element, 0);
        const bool isSize
            = m_hasWildcard || element.isNonNegative() || (m_input && std::ranges::contains(*m_input, element));
        if (!isSize || !element.isKnown())
            return {};
        if (!m_copiesZero || element.isPositive())
            return element;
        if (!m_input)
            return {};
        if (!isCopyable || isZeroWhenZero(element, (*m_input)[axis]) || isOnlyZeroWithInput(axis))
            return settled(element);
        m_call.hedge();
        m_hedged.push_back(axis);
        return element + (*m_input)[axis] * (1 - minOf(element, 1));
    }

    /// A -1 beside a size of 0 is an error, which tells that the size is not 0.
    Dim settled(const Dim& size)
    {
        if (m_hasWildcard && m_copiesZero)
            m_call.require(size, 1);
        return size;
    }

    /// If this element is 0 the input is empty, so the result must have a 0 somewhere; and each place where it could
    /// be makes the size that would be copied 0.
    bool isOnlyZeroWithInput(std::size_t axis) const
    {
        if (m_hasWildcard || !isZeroWhenZero(m_target[axis], product(*m_input)))
            return false;
        const Dim& copied = (*m_input)[axis];
        for (std::size_t other = 0; other < m_target.size(); ++other) {
            const bool isSettled = other >= m_input->size() || isZeroWhenZero((*m_input)[other], copied)
                || isZeroWhenZero(m_target[other], copied);
            if (!isSettled || !m_target[other].isNonNegative())
                return false;
        }
        return true;
    }

    void fillIn(Dims& sizes, std::size_t open)
    {
        const auto without = [open](Dims dims) {
            dims.erase(dims.begin() + static_cast<std::ptrdiff_t>(open));
            return dims;
        };
        const Dims others = without(sizes);
        if (m_target[open] != -1 && !std::ranges::all_of(others, &Dim::isPositive))
            return;
        if (product(others) == 0)
            return m_call.fail(Message::tr("The target shape holds -1 beside a size of 0."));
        if (!m_hedged.empty()) {
            // Where the stated sizes divide the input's, a 0 among them means that it is empty, and the -1 is 0.
            Dims stated = sizes;
            Dim areAllPositive = 1;
            for (const std::size_t axis : m_hedged) {
                stated[axis] = m_target[axis];
                areAllPositive = areAllPositive * minOf(m_target[axis], 1);
            }
            stated = without(std::move(stated));
            if (const Dim size = remainingSize(*m_input, stated); size * product(stated) == product(*m_input)) {
                sizes[open] = size * areAllPositive;
                return;
            }
        }
        sizes[open] = remainingSize(*m_input, others);
    }

    Call& m_call;
    const Dims* m_input;
    Dims m_target;
    bool m_copiesZero;
    bool m_hasWildcard = false;
    std::vector<std::size_t> m_hedged;
};

void reshapeRule(Call& call)
{
    auto target = call.list("shape", 1, 5);
    if (!target)
        return;
    if (target->size() > limits::rank)
        return call.setShape(Dims(target->size()));
    call.setShape(Reshaper(call, std::move(*target)).shape());
    call.keepElements();
}

void flattenRule(Call& call)
{
    call.setShape(Dims(2));
    const Dims* input = call.shape(0);
    if (!input)
        return;
    const std::int64_t stated = call.node.intAttribute("axis", 1);
    const auto axis = stated == std::ssize(*input) ? input->size() : call.axis(stated, input->size());
    if (!axis)
        return;
    call.setShape({product(std::span(*input).first(*axis)), product(std::span(*input).subspan(*axis))});
    call.keepElements();
}

void squeezeRule(Call& call)
{
    const Dims* input = call.shape(0);
    const bool hasAxes = call.hasList("axes", 1, 13);
    const auto stated = hasAxes ? call.list("axes", 1, 13).and_then(constantsOf) : Call::Integers();
    if (!input || !stated)
        return;
    Dims shape;
    if (stated->empty()) {
        for (const Dim& dim : *input) {
            if (dim.differsFrom(1))
                shape.push_back(dim);
            // Runtimes disagree on whether an empty list squeezes every 1 or none.
            else if (dim != 1 || hasAxes)
                return;
        }
    } else {
        std::vector<bool> isDropped(input->size());
        for (const std::int64_t each : *stated) {
            if (const auto axis = call.axis(each, input->size())) {
                call.unify((*input)[*axis], 1);
                isDropped[*axis] = true;
            }
        }
        for (std::size_t axis = 0; axis < input->size(); ++axis) {
            if (!isDropped[axis])
                shape.push_back((*input)[axis]);
        }
    }
    call.setShape(std::move(shape));
    call.keepElements();
}

void unsqueezeRule(Call& call)
{
    const Dims* input = call.shape(0);
    const auto stated = call.list("axes", 1, 13);
    if (!input || !stated)
        return;
    Dims shape(input->size() + stated->size());
    const auto numbers = shape.size() <= limits::rank ? constantsOf(*stated) : std::nullopt;
    if (const auto axes = numbers ? call.axes(*numbers, shape.size()) : std::nullopt) {
        auto next = input->begin();
        for (std::size_t axis = 0; axis < shape.size(); ++axis)
            shape[axis] = std::ranges::contains(*axes, axis) ? Dim(1) : *next++;
    }
    call.setShape(std::move(shape));
    call.keepElements();
}

void transposeRule(Call& call)
{
    const Call::Integers* stated = call.node.intsAttribute("perm");
    if (!stated && !call.shape(0))
        return;
    const std::size_t rank = stated ? stated->size() : call.shape(0)->size();
    if (rank > limits::rank)
        return;
    Call::Integers reversed(stated ? 0 : rank);
    std::iota(reversed.rbegin(), reversed.rend(), 0);
    const Dims input = call.shapeOfRank(0, rank);
    const auto order = call.axes(stated ? *stated : reversed, rank);
    if (!order)
        return;
    Dims shape(rank);
    std::ranges::transform(*order, shape.begin(), [&](std::size_t axis) { return input[axis]; });
    call.setShape(std::move(shape));
    call.moveElements([&](Index index) {
        Shape source(rank);
        for (std::size_t axis = 0; axis < rank; ++axis)
            source[(*order)[axis]] = index[axis];
        return Call::Source{0, broadcastOffset(source, input)};
    });
}

void expandRule(Call& call)
{
    const Dims* input = call.shape(0);
    const auto target = call.operand(1);
    if (!input || !target)
        return;
    call.setShape(call.broadcast(*input, *target));
    call.moveElements([&](Index index) { return Call::Source{0, broadcastOffset(index, *input)}; });
}

void tileRule(Call& call)
{
    const Dims* input = call.shape(0);
    if (!input)
        return;
    call.setShape(Dims(input->size()));
    const auto repeats = call.operand(1);
    if (!repeats || call.setting.opset < 6)
        return;
    if (repeats->size() != input->size())
        return call.fail(Message::tr("There are %1 repeats for rank %2.").arg(repeats->size(), input->size()));
    Dims shape(input->size());
    std::ranges::transform(*input, *repeats, shape.begin(), std::multiplies());
    call.setShape(std::move(shape));
    call.moveElements([&](Index index) {
        Shape source(index.begin(), index.end());
        for (std::size_t axis = 0; axis < source.size(); ++axis)
            source[axis] %= std::max<std::int64_t>((*input)[axis].constant().value_or(1), 1);
        return Call::Source{0, broadcastOffset(source, *input)};
    });
}

void depthToSpaceRule(Call& call)
{
    const Dims input = call.shapeOfRank(0, 4);
    const Dim block = call.intAttribute("blocksize");
    call.setShape({input[0], floorDiv(input[1], block * block), input[2] * block, input[3] * block});
}

void spaceToDepthRule(Call& call)
{
    const Dims input = call.shapeOfRank(0, 4);
    const Dim block = call.intAttribute("blocksize");
    call.setShape({input[0], input[1] * block * block, floorDiv(input[2], block), floorDiv(input[3], block)});
}

} // namespace

void addLayoutRules(RuleSet& rules)
{
    rules.add({"Reshape"}, 1, reshapeRule);
    rules.add({"Flatten"}, 1, flattenRule);
    rules.add({"Squeeze"}, 1, squeezeRule);
    rules.add({"Unsqueeze"}, 1, unsqueezeRule);
    rules.add({"Transpose"}, 1, transposeRule);
    rules.add({"Expand"}, 2, expandRule);
    rules.add({"Tile"}, 2, tileRule);
    rules.add({"DepthToSpace"}, 1, depthToSpaceRule);
    rules.add({"SpaceToDepth"}, 1, spaceToDepthRule);
}

} // namespace onnxlens
