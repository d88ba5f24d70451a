// Sequences and optionals.

#include "io/tags.h"
#include "io/type_codec.h"
#include "shape/declarations.h"
#include "shape/limits.h"
#include "shape/merging.h"
#include "shape/rules.h"

#include <algorithm>
#include <utility>

namespace onnxlens {
namespace {

using Members = std::vector<InferredType>;

InferredType memberTypeOf(const InferredType& container)
{
    return container.inner.empty() ? InferredType() : container.inner[0];
}

/// Sequences hold tensors. Dropping anything else keeps a chain of these operators from nesting types without end.
InferredType asMember(const InferredType& type)
{
    return type.kind == TypeKind::Tensor ? type : tensorType(ElementType::Undefined);
}

SequenceFacts sequenceOf(const Call& call)
{
    return call.input(0).sequence ? *call.input(0).sequence : SequenceFacts();
}

/// `memberType` stands for all members unless they are listed.
void setSequence(Call& call, InferredType memberType, SequenceFacts sequence)
{
    if (sequence.members && !sequence.members->empty())
        memberType = *std::ranges::fold_left_first(*sequence.members, commonType);
    if (sequence.members && sequence.members->size() > limits::sequenceMembers)
        sequence.members.reset();
    call.output().type = {TypeKind::Sequence, ElementType::Undefined, {}, {std::move(memberType)}};
    call.output().sequence = std::make_shared<const SequenceFacts>(std::move(sequence));
}

/// The position that an optional input names among `count`, or else `fallback`.
std::optional<std::ptrdiff_t> positionOf(const Call& call, std::size_t slot, std::int64_t count, std::int64_t last)
{
    const auto position = call.has(slot) ? call.scalar(slot).constant() : last;
    if (!position || *position < -count || *position > last || last < 0)
        return std::nullopt;
    return *position < 0 ? *position + count : *position;
}

void emptyRule(Call& call)
{
    setSequence(call, tensorType(call.typeAttribute("dtype", ElementType::Float32)), {0, Members()});
}

void constructRule(Call& call)
{
    Members members;
    for (std::size_t slot = 0; slot < call.inputCount(); ++slot)
        members.push_back(asMember(call.input(slot).type));
    setSequence(call, {}, {std::ssize(members), members});
}

void insertRule(Call& call)
{
    SequenceFacts sequence = sequenceOf(call);
    const InferredType added = asMember(call.input(1).type);
    InferredType memberType
        = sequence.length == 0 ? added : commonType(asMember(memberTypeOf(call.input(0).type)), added);
    if (added.elementType != ElementType::Undefined)
        memberType.elementType = added.elementType;
    const std::int64_t count = sequence.members ? std::ssize(*sequence.members) : -1;
    if (const auto position = positionOf(call, 2, count, count))
        sequence.members->insert(sequence.members->begin() + *position, added);
    else
        sequence.members.reset();
    sequence.length = sequence.length + 1;
    setSequence(call, std::move(memberType), std::move(sequence));
}

void eraseRule(Call& call)
{
    SequenceFacts sequence = sequenceOf(call);
    const std::int64_t count = sequence.members ? std::ssize(*sequence.members) : 0;
    if (const auto position = positionOf(call, 1, count, count - 1))
        sequence.members->erase(sequence.members->begin() + *position);
    else
        sequence.members.reset();
    sequence.length = sequence.length - 1;
    setSequence(call, memberTypeOf(call.input(0).type), std::move(sequence));
}

void atRule(Call& call)
{
    const auto& sequence = call.input(0).sequence;
    const std::int64_t count = sequence && sequence->members ? std::ssize(*sequence->members) : 0;
    const auto position = positionOf(call, 1, count, count - 1);
    call.output().type = position ? (*sequence->members)[*position] : memberTypeOf(call.input(0).type);
}

void lengthRule(Call& call)
{
    call.output().type = tensorType(ElementType::Int64, Dims());
    const Dim length = call.input(0).sequence ? call.input(0).sequence->length : Dim();
    call.output().elements = Dims{length.isKnown() ? length : Dim::newSize()};
}

void splitToSequenceRule(Call& call)
{
    const Dims* input = call.shape(0);
    const auto axis = input ? call.axis(call.node.intAttribute("axis", 0), input->size()) : std::nullopt;
    if (!axis)
        return setSequence(call, tensorType(call.elementType(0)), {});
    const Dim& total = (*input)[*axis];
    const bool dropsAxis = !call.has(1) && call.node.intAttribute("keepdims", 1) == 0;
    const auto pieceOf = [&](const Dim& size) {
        Dims shape = *input;
        shape[*axis] = size;
        if (dropsAxis)
            shape.erase(shape.begin() + static_cast<std::ptrdiff_t>(*axis));
        return tensorType(call.elementType(0), std::move(shape));
    };

    SequenceFacts sequence;
    Dim commonSize;
    std::optional<Dims> sizes;
    if (!call.has(1) || (call.shape(1) && call.shape(1)->empty())) {
        const Dim chunk = call.has(1) ? call.scalar(1) : 1;
        sequence.length = ceilDiv(total, chunk);
        commonSize = floorMod(total, chunk) == 0 ? chunk : Dim();
        if (const auto count = sequence.length.constant();
            count > 0 && std::cmp_less_equal(*count, limits::sequenceMembers)) {
            sizes.emplace(*count, chunk);
            sizes->back() = total - chunk * (*count - 1);
        }
    } else if (call.shape(1)) {
        sequence.length = call.shape(1)->front();
        sizes = call.operand(1);
    }
    if (sizes) {
        sequence.members.emplace(sizes->size());
        std::ranges::transform(*sizes, sequence.members->begin(), pieceOf);
    }
    setSequence(call, pieceOf(commonSize), std::move(sequence));
}

void concatFromSequenceRule(Call& call)
{
    const SequenceFacts sequence = sequenceOf(call);
    call.output().type = asMember(memberTypeOf(call.input(0).type));
    std::optional<Dims>& shape = call.output().type.shape;
    const bool isStacking = call.node.intAttribute("new_axis", 0) != 0;
    const auto axis
        = shape ? call.axis(call.node.intAttribute("axis", 0), shape->size() + (isStacking ? 1 : 0)) : std::nullopt;
    if (!axis)
        return;
    if (isStacking) {
        shape->insert(shape->begin() + static_cast<std::ptrdiff_t>(*axis), sequence.length);
    } else if (sequence.members && !sequence.members->empty()) {
        (*shape)[*axis] = 0;
        for (const InferredType& member : *sequence.members)
            (*shape)[*axis]
                = (*shape)[*axis] + (member.shape && *axis < member.shape->size() ? (*member.shape)[*axis] : Dim());
    } else {
        (*shape)[*axis] = (*shape)[*axis] * sequence.length;
    }
}

void optionalRule(Call& call)
{
    InferredType content = call.input(0).type;
    if (const Attribute* type = call.node.attribute("type"); !call.has(0) && type) {
        const DeclaredType stated = decodeType(wire::partsOf({type->rest}, tags::attribute::tp));
        content = fromDeclared(stated, [](const std::string&) { return Dim(); });
    }
    if (content.kind == TypeKind::Optional)
        return call.fail(Message::tr("An optional cannot hold another."));
    call.output().type = {TypeKind::Optional, ElementType::Undefined, {}, {std::move(content)}};
}

void getElementRule(Call& call)
{
    const InferredType& type = call.input(0).type;
    call.output().type = type.kind == TypeKind::Optional ? memberTypeOf(type) : type;
}

void hasElementRule(Call& call)
{
    call.output().type = tensorType(ElementType::Bool, Dims());
}

} // namespace

void addContainerRules(RuleSet& rules)
{
    rules.add({"SequenceEmpty"}, 0, emptyRule);
    rules.add({"SequenceConstruct"}, 1, constructRule);
    rules.add({"SequenceInsert"}, 2, insertRule);
    rules.add({"SequenceErase"}, 1, eraseRule);
    rules.add({"SequenceAt"}, 2, atRule);
    rules.add({"SequenceLength"}, 1, lengthRule);
    rules.add({"SplitToSequence"}, 1, splitToSequenceRule);
    rules.add({"ConcatFromSequence"}, 1, concatFromSequenceRule);
    rules.add({"Optional"}, 0, optionalRule);
    rules.add({"OptionalGetElement"}, 1, getElementRule);
    rules.add({"OptionalHasElement"}, 0, hasElementRule);
}

} // namespace onnxlens
