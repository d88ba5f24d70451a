// Sequences and optionals.

#include "kernels/operands.h"
#include "tensor/elements.h"

#include <algorithm>
#include <array>

namespace onnxlens {
namespace {

using Items = std::vector<Constant>;

constexpr std::int64_t longestSequence = 1 << 16;

Outputs sequenceOf(const KernelCall& call, Items items)
{
    if (std::ssize(items) > longestSequence)
        return tooLarge(call.maxBytes);
    const auto isOdd
        = [&](const Constant& item) { return !item.isTensor() || item.tensor.type != items.front().tensor.type; };
    if (std::ranges::any_of(items, isOdd))
        return refusal(Message::tr("A sequence holds tensors of one type only"));
    return single(Constant::holding(TypeKind::Sequence, std::move(items)));
}

KernelResult<const Items*> itemsOf(const KernelCall& call)
{
    if (call.inputs[0].kind != TypeKind::Sequence)
        return invalidOperand(call, 0);
    return call.inputs[0].items.get();
}

/// A position of at most `last`, which is also the default.
KernelResult<std::int64_t> positionOf(const KernelCall& call, std::size_t slot, std::int64_t last)
{
    const std::int64_t size = std::ssize(*call.inputs[0].items);
    const auto given = call.has(slot) ? TRY(integerOperand(call, slot)) : std::vector{last};
    if (given.size() != 1)
        return invalidOperand(call, slot);
    if (given.front() < -size || given.front() > last || last < 0)
        return refusal(Message::tr("Index %1 is out of range for a size of %2").arg(given.front(), size));
    return given.front() < 0 ? given.front() + size : given.front();
}

Outputs sequenceAt(const KernelCall& call)
{
    const Items& items = *TRY(itemsOf(call));
    return single(items[TRY(positionOf(call, 1, std::ssize(items) - 1))]);
}

Outputs sequenceInsert(const KernelCall& call)
{
    Items items = *TRY(itemsOf(call));
    items.insert(items.begin() + TRY(positionOf(call, 2, std::ssize(items))), call.inputs[1]);
    return sequenceOf(call, std::move(items));
}

Outputs sequenceErase(const KernelCall& call)
{
    Items items = *TRY(itemsOf(call));
    items.erase(items.begin() + TRY(positionOf(call, 1, std::ssize(items) - 1)));
    return sequenceOf(call, std::move(items));
}

Outputs sequenceLength(const KernelCall& call)
{
    return single(makeTensor(ElementType::Int64, {}, std::vector{std::ssize(*TRY(itemsOf(call)))}));
}

Constant axisList(std::int64_t axis)
{
    return makeTensor(ElementType::Int64, {1}, std::vector{axis});
}

Outputs concatFromSequence(const KernelCall& call)
{
    Items items = *TRY(itemsOf(call));
    const std::int64_t axis = call.node.intAttribute("axis", 0);
    if (call.node.intAttribute("new_axis", 0) != 0) {
        for (Constant& item : items)
            item = TRY(applyNatively(call, "Unsqueeze", std::array{item, axisList(axis)})).front();
    }
    return applyNatively(call, "Concat", items, {intAttribute("axis", axis)});
}

Outputs splitToSequence(const KernelCall& call)
{
    const std::int64_t axis = call.node.intAttribute("axis", 0);
    const Shape& shape = call.tensor(0).shape;
    const std::int64_t whole = shape[TRY(resolveAxis(axis, shape.size()))];
    std::vector<std::int64_t> sizes = call.has(1) ? TRY(integerOperand(call, 1)) : std::vector<std::int64_t>{1};
    if (call.tensor(1).shape.empty()) {
        const std::int64_t size = sizes.front();
        if (size <= 0 || whole / size > longestSequence)
            return invalidOperand(call, 1);
        sizes.assign(whole / size, size);
        if (whole % size != 0)
            sizes.push_back(whole % size);
    }
    if (std::ssize(sizes) > longestSequence)
        return tooLarge(call.maxBytes);
    const std::array<Constant, 2> inputs{call.inputs[0], makeTensor(ElementType::Int64, {std::ssize(sizes)}, sizes)};
    Items parts = TRY(applyNatively(call, "Split", inputs, {intAttribute("axis", axis)}, sizes.size()));
    if (!call.has(1) && call.node.intAttribute("keepdims", 1) == 0) {
        for (Constant& part : parts)
            part = TRY(applyNatively(call, "Squeeze", std::array{part, axisList(axis)})).front();
    }
    return sequenceOf(call, std::move(parts));
}

Outputs optional(const KernelCall& call)
{
    return single(Constant::holding(TypeKind::Optional, call.has(0) ? Items{call.inputs[0]} : Items()));
}

bool hasElement(const KernelCall& call)
{
    return call.has(0) && (call.inputs[0].kind != TypeKind::Optional || !call.inputs[0].items->empty());
}

Outputs optionalHasElement(const KernelCall& call)
{
    return single(makeTensor(ElementType::Bool, {}, std::vector<std::uint8_t>{hasElement(call)}));
}

Outputs optionalGetElement(const KernelCall& call)
{
    if (!hasElement(call))
        return refusal(Message::tr("The optional is empty"));
    const Constant& input = call.inputs[0];
    return single(input.kind == TypeKind::Optional ? input.items->front() : input);
}

} // namespace

void addContainerKernels(NativeKernels& kernels)
{
    const auto add = [&](std::string_view name, Outputs (*run)(const KernelCall&), std::size_t requiredInputs) {
        kernels[name] = {run, requiredInputs, Moves::Nothing, true};
    };
    add("SequenceEmpty", [](const KernelCall& call) { return sequenceOf(call, {}); }, 0);
    add(
        "SequenceConstruct", [](const KernelCall& call) { return sequenceOf(call, {std::from_range, call.inputs}); },
        1);
    add("SequenceAt", sequenceAt, 2);
    add("SequenceInsert", sequenceInsert, 2);
    add("SequenceErase", sequenceErase, 1);
    add("SequenceLength", sequenceLength, 1);
    add("ConcatFromSequence", concatFromSequence, 1);
    add("Optional", optional, 0);
    add("OptionalHasElement", optionalHasElement, 0);
    add("OptionalGetElement", optionalGetElement, 1);
    kernels["SplitToSequence"] = {splitToSequence};
}

} // namespace onnxlens
