// Operators that cut, join and pick from tensors.

#include "shape/rules.h"
#include "shape/small_values.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <ranges>
#include <utility>

namespace onnxlens {
namespace {

using Index = Call::Index;
using Source = Call::Source;

struct Cut {
    Dim start;
    Dim step;
    Dim length;
};

/// Exporters write "to the end" as the largest integer of some width. No axis is as long as `boundless`.
Cut cutOf(const Dim& size, const Dim& start, const Dim& end, const Dim& step, std::int64_t boundless)
{
    const auto position = [&](const Dim& index) {
        if (const auto number = index.constant(); number && (*number >= boundless || *number <= -boundless))
            return *number > 0 ? size : Dim(-1);
        return index + size * isLess(index, 0);
    };
    if (step.isPositive()) {
        const Dim from = maxOf(position(start), 0);
        const Dim to = minOf(position(end), size);
        const bool isTail = to == size && start.constant() > -boundless && (-start).isPositive();
        return {from, step, ceilDiv(isTail ? minOf(size, -start) : maxOf(to - from, 0), step)};
    }
    // Stepping backwards to the largest integer gives nothing by the specification, and all in ONNX Runtime.
    if (!(-step).isPositive() || end.constant() >= std::numeric_limits<std::int32_t>::max())
        return {};
    const Dim from = minOf(maxOf(position(start), 0), size - 1);
    return {from, step, ceilDiv(maxOf(from - maxOf(position(end), -1), 0), -step)};
}

/// The axes that an optional list names, or else the first `count`.
std::optional<std::vector<std::size_t>> listedAxes(
    Call& call, std::size_t slot, std::int64_t since, std::size_t count, std::size_t rank)
{
    Call::Integers leading(count);
    std::ranges::iota(leading, 0);
    const auto stated
        = call.hasList("axes", slot, since) ? call.list("axes", slot, since).and_then(constantsOf) : std::move(leading);
    return stated ? call.axes(*stated, rank) : std::nullopt;
}

void sliceRule(Call& call)
{
    const Dims* input = call.shape(0);
    if (!input)
        return;
    auto starts = call.list("starts", 1, 10);
    const bool hasCount = starts || call.hasList("axes", 3, 10);
    const auto axes = hasCount ? listedAxes(call, 3, 10, starts ? starts->size() : 0, input->size()) : std::nullopt;
    if (!axes)
        return call.setShape(Dims(input->size()));
    const Dims open(axes->size());
    starts = starts.value_or(open);
    const Dims ends = call.list("ends", 2, 10).value_or(open);
    const Dims steps = call.has(4) ? call.operand(4).value_or(open) : Dims(axes->size(), 1);
    if (starts->size() != axes->size() || ends.size() != axes->size() || steps.size() != axes->size())
        return call.fail(Message::tr("The starts, ends, axes and steps differ in length."));
    if (std::ranges::contains(steps, Dim(0)))
        return call.fail(Message::tr("A step is 0."));

    Dims shape = *input;
    std::vector<Cut> cuts;
    for (const auto& [axis, start, end, step] : std::views::zip(*axes, *starts, ends, steps)) {
        const bool isExact = call.setting.isStrict || shape[axis].constant();
        const std::int64_t boundless = isExact ? std::int64_t{1} << 62 : std::numeric_limits<std::int32_t>::max();
        cuts.push_back(cutOf(shape[axis], start, end, step, boundless));
        shape[axis] = cuts.back().length;
    }
    call.setShape(std::move(shape));
    call.moveElements([&](Index index) -> std::optional<Source> {
        Shape source(index.begin(), index.end());
        for (const auto& [axis, cut] : std::views::zip(*axes, cuts)) {
            const auto position = (cut.start + cut.step * index[axis]).constant();
            if (!position || !trackedCount(call.input(0).type))
                return std::nullopt;
            source[axis] = *position;
        }
        return Source{0, broadcastOffset(source, *input)};
    });
}

/// The sizes on which the inputs of a Concat agree, beside `axis`. ONNX Runtime lets those of an empty input differ,
/// such as a cache before the first token. So nothing is learned from them, and only an input that cannot be empty
/// proves a size on which the others may differ.
Dims sharedSizes(Call& call, std::span<const std::size_t> slots, std::size_t rank, std::size_t axis)
{
    Dims plainest(rank);
    Dims proved(rank);
    std::vector<bool> isDisputed(rank);
    for (const std::size_t slot : slots) {
        const Dims dims = call.shapeOfRank(slot, rank);
        const bool isFull = call.setting.isStrict && std::ranges::all_of(dims, &Dim::isPositive);
        for (std::size_t each = 0; each < rank; ++each) {
            if (each == axis)
                continue;
            isDisputed[each] = isDisputed[each] || (slot != slots.front() && dims[each] != plainest[each]);
            if (plainest[each].differsFrom(dims[each]))
                call.unify(plainest[each], dims[each]);
            plainest[each] = plainerOf(plainest[each], dims[each]);
            if (isFull)
                proved[each] = plainerOf(proved[each], dims[each]);
        }
    }
    for (std::size_t each = 0; each < rank; ++each) {
        if (call.setting.isStrict && isDisputed[each])
            plainest[each] = proved[each];
    }
    return plainest;
}

void concatRule(Call& call)
{
    std::vector<std::size_t> slots(call.inputCount());
    std::ranges::iota(slots, 0);
    concatInputs(call, slots);
}

Dims splitSizes(Call& call, const Dim& total)
{
    const auto count = static_cast<std::int64_t>(call.outputCount());
    if (call.hasList("split", 1, 13))
        return call.list("split", 1, 13).value_or(Dims(count));
    if (call.has(1))
        return Dims(count);
    if (call.setting.opset < 18)
        return Dims(count, floorDiv(total, count));
    Dims sizes(count, ceilDiv(total, count));
    sizes.back() = total - sizes.front() * (count - 1);
    return sizes;
}

void splitRule(Call& call)
{
    const Dims* input = call.shape(0);
    const auto axis = input ? call.axis(call.node.intAttribute("axis", 0), input->size()) : std::nullopt;
    if (!axis || call.outputCount() == 0)
        return;
    const Dims sizes = splitSizes(call, (*input)[*axis]);
    if (sizes.size() != call.outputCount())
        return call.fail(Message::tr("There are %1 sizes for %2 outputs.").arg(sizes.size(), call.outputCount()));
    call.unify(std::accumulate(sizes.begin(), sizes.end(), Dim(0)), (*input)[*axis]);
    Dim start = 0;
    for (std::size_t slot = 0; slot < sizes.size(); ++slot) {
        Dims shape = *input;
        shape[*axis] = sizes[slot];
        call.setShape(std::move(shape), slot);
        if (const auto first = start.constant(); first >= 0 && first <= 1 << 16 && trackedCount(call.input(0).type)) {
            const auto sourceOf = [&](Index index) {
                Shape source(index.begin(), index.end());
                source[*axis] += *first;
                return Source{0, broadcastOffset(source, *input)};
            };
            call.moveElements(sourceOf, slot);
        }
        start = start + sizes[slot];
    }
}

void padRule(Call& call)
{
    const Dims* input = call.shape(0);
    if (!input)
        return;
    const auto axes = listedAxes(call, 3, 18, input->size(), input->size());
    if (!axes)
        return call.setShape(Dims(input->size()));
    const Dims pads = call.list(call.setting.opset < 2 ? "paddings" : "pads", 1, 11).value_or(Dims(axes->size() * 2));
    if (pads.size() != axes->size() * 2)
        return call.fail(Message::tr("There are %1 pads for %2 axes.").arg(pads.size(), axes->size()));
    Dims shape = *input;
    for (std::size_t next = 0; next < axes->size(); ++next)
        shape[(*axes)[next]] = shape[(*axes)[next]] + pads[next] + pads[next + axes->size()];
    call.setShape(std::move(shape));
}

/// Where the first input, which is small, holds the element whose position on `axis` is `picked`.
std::optional<Source> pickedSource(const Dims& data, Shape source, std::size_t axis, const Dim& picked)
{
    const std::int64_t size = *data[axis].constant();
    const auto position = picked.constant();
    if (!position || *position < -size || *position >= size)
        return std::nullopt;
    source[axis] = *position < 0 ? *position + size : *position;
    return Source{0, broadcastOffset(source, data)};
}

void gatherRule(Call& call)
{
    const Dims* data = call.shapeOfAtLeast(0, 1);
    const auto axis = data ? call.axis(call.node.intAttribute("axis", 0), data->size()) : std::nullopt;
    if (!axis)
        return;
    gatherShape(call, *data, *axis);
    if (!trackedCount(call.input(0).type))
        return;
    call.moveElements([&](Index index) {
        const std::size_t indexRank = call.shape(1)->size();
        Shape source(data->size());
        std::ranges::copy(index.first(*axis), source.begin());
        std::ranges::copy_backward(index.subspan(*axis + indexRank), source.end());
        return pickedSource(*data, std::move(source), *axis, call.elementAt(1, index.subspan(*axis, indexRank)));
    });
}

void gatherNdRule(Call& call)
{
    const Dims* data = call.shapeOfAtLeast(0, 1);
    const Dims* indices = call.shapeOfAtLeast(1, 1);
    if (!data || !indices || !indices->back().constant())
        return;
    const std::int64_t batchRank = call.node.intAttribute("batch_dims", 0);
    const std::int64_t depth = *indices->back().constant();
    if (batchRank < 0 || depth > std::ssize(*data) - batchRank)
        return call.fail(Message::tr("The indices reach beyond the input's rank of %1.").arg(data->size()));
    Dims shape(indices->begin(), indices->end() - 1);
    shape.insert(shape.end(), data->begin() + batchRank + depth, data->end());
    call.setShape(std::move(shape));
}

void oneHotRule(Call& call)
{
    call.setElementType(call.elementType(2));
    const Dims* indices = call.shape(0);
    const auto axis = indices ? call.axis(call.node.intAttribute("axis", -1), indices->size() + 1) : std::nullopt;
    if (!axis)
        return;
    Dim depth = call.scalar(1);
    if (const auto& fractions = call.input(1).fractions; fractions && fractions->size() == 1)
        depth = floorDiv(fractions->front().numerator, fractions->front().denominator);
    Dims shape = *indices;
    shape.insert(shape.begin() + static_cast<std::ptrdiff_t>(*axis), depth);
    call.setShape(std::move(shape));
}

void nonZeroRule(Call& call)
{
    call.setElementType(ElementType::Int64);
    const ValueFacts& input = call.input(0);
    // For a scalar the specification gives no rows, and ONNX Runtime one.
    const Dim rank = input.type.shape && !input.type.shape->empty() ? Dim(std::ssize(*input.type.shape)) : Dim();
    const auto values = input.elements.and_then(constantsOf);
    call.setShape({rank, values ? Dim(std::ssize(*values) - std::ranges::count(*values, 0)) : Dim::newSize()});
}

void compressRule(Call& call)
{
    const auto condition = call.integers(1);
    const Dim kept = condition ? Dim(std::ssize(*condition) - std::ranges::count(*condition, 0)) : Dim();
    const Dims* input = call.shape(0);
    // A condition that is longer than the axis is cut off.
    const auto keptOf
        = [&](const Dim& size) { return condition && size.isAtLeast(std::ssize(*condition)) ? kept : Dim::newSize(); };
    if (!call.node.attribute("axis"))
        return call.setShape({input ? keptOf(product(*input)) : Dim::newSize()});
    if (const auto axis = input ? call.axis(call.node.intAttribute("axis", 0), input->size()) : std::nullopt) {
        Dims shape = *input;
        shape[*axis] = keptOf(shape[*axis]);
        call.setShape(std::move(shape));
    }
}

void stringNormalizerRule(Call& call)
{
    if (const Dims* input = call.shapeOfAtLeast(0, 1)) {
        Dims shape(input->size(), 1);
        shape.back() = Dim::newSize();
        call.setShape(std::move(shape));
    }
}

void uniqueRule(Call& call)
{
    const Dim count = Dim::newSize();
    Dim total;
    const Dims* input = call.shape(0);
    if (!call.node.attribute("axis")) {
        call.setShape({count});
        total = input ? product(*input) : Dim();
    } else if (const auto axis = input ? call.axis(call.node.intAttribute("axis", 0), input->size()) : std::nullopt) {
        Dims shape = *input;
        total = std::exchange(shape[*axis], count);
        call.setShape(std::move(shape));
    }
    call.output(1).type = call.output(3).type = tensorType(ElementType::Int64, Dims{count});
    call.output(2).type = tensorType(ElementType::Int64, Dims{total});
}

} // namespace

void gatherShape(Call& call, const Dims& data, std::size_t axis)
{
    const Dims* indices = call.shape(1);
    if (!indices)
        return;
    Dims shape = data;
    shape.insert(shape.erase(shape.begin() + static_cast<std::ptrdiff_t>(axis)), indices->begin(), indices->end());
    call.setShape(std::move(shape));
}

void concatInputs(Call& call, std::span<const std::size_t> slots)
{
    const auto ranked = std::ranges::find_if(slots, [&](std::size_t slot) { return call.shape(slot); });
    if (ranked == slots.end())
        return;
    const std::size_t rank = call.shape(*ranked)->size();
    const auto axis = call.axis(call.node.intAttribute("axis", 1), rank);
    if (!axis)
        return;

    Dims shape = sharedSizes(call, slots, rank, *axis);
    shape[*axis] = 0;
    for (const std::size_t slot : slots)
        shape[*axis] = shape[*axis]
            + (call.shape(slot) && call.shape(slot)->size() == rank ? (*call.shape(slot))[*axis] : Dim());
    call.setShape(std::move(shape));
    call.moveElements([&](Index index) -> std::optional<Source> {
        Shape source(index.begin(), index.end());
        for (const std::size_t slot : slots) {
            const Dims& dims = *call.shape(slot);
            const auto size = dims[*axis].constant();
            if (!size || source[*axis] < *size)
                return size && trackedCount(call.input(slot).type)
                    ? std::optional(Source{slot, broadcastOffset(source, dims)})
                    : std::nullopt;
            source[*axis] -= *size;
        }
        return std::nullopt;
    });
}

void addIndexingRules(RuleSet& rules)
{
    rules.add({"Slice"}, 1, sliceRule);
    rules.add({"Concat"}, 1, concatRule);
    rules.add({"Split"}, 1, splitRule);
    rules.add({"Pad"}, 1, padRule);
    rules.add({"Gather"}, 2, gatherRule);
    rules.add({"GatherElements"}, 2, [](Call& call) { call.copyShape(1); });
    rules.add({"GatherND"}, 2, gatherNdRule);
    rules.add({"OneHot"}, 3, oneHotRule);
    rules.add({"NonZero"}, 1, nonZeroRule);
    rules.add({"Compress"}, 2, compressRule);
    rules.add({"Unique"}, 1, uniqueRule);
    rules.add({"StringNormalizer"}, 1, stringNormalizerRule);
    rules.add({"Scatter", "ScatterElements", "ScatterND"}, 3, sameShapeRule);
    rules.add({"ReverseSequence", "TensorScatter"}, 2, sameShapeRule);
    rules.add({"Trilu"}, 1, sameShapeRule);
}

} // namespace onnxlens
