#include "io/attribute_decoder.h"

#include "io/structure.h"
#include "io/tags.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace onnxlens {
namespace {

using wire::Field;
using wire::forEachField;

/// The type of attribute whose value `field` gives; Undefined for any other field.
AttributeType typeHeldBy(const Field& field)
{
    namespace fields = tags::attribute;
    if (field.tag == wire::packed(fields::floats))
        return AttributeType::Floats;
    if (field.tag == wire::packed(fields::ints))
        return AttributeType::Ints;
    const auto index = std::ranges::find(fields::values, field.tag) - fields::values.begin();
    return static_cast<AttributeType>(index % std::ssize(fields::values));
}

/// Like protobuf, takes a number that names no type for an unknown field.
bool declaresType(const Field& field)
{
    return field.tag == tags::attribute::type
        && static_cast<std::uint32_t>(field.number) < tags::attribute::values.size();
}

/// Sets the name, the reference and the type: the declared one if the attribute holds that or nothing, else its
/// content's.
void decodeHead(std::string_view message, Attribute& attribute)
{
    AttributeType declared = AttributeType::Undefined;
    std::uint32_t held = 0;
    const auto bitOf = [](AttributeType type) { return 1U << std::to_underlying(type); };
    forEachField(message, [&](const Field& field) {
        if (field.tag == tags::attribute::name) {
            attribute.name = field.content;
        } else if (field.tag == tags::attribute::reference) {
            attribute.reference = field.content;
        } else if (declaresType(field)) {
            declared = static_cast<AttributeType>(field.number);
        } else if (const AttributeType type = typeHeldBy(field); type != AttributeType::Undefined) {
            const bool isEmptyRun = field.tag != tags::attribute::values[std::to_underlying(type)] && field.size == 0;
            held |= isEmptyRun ? 0 : bitOf(type);
        }
    });
    attribute.type = held == 0 || (held & bitOf(declared)) != 0 ? declared : AttributeType(std::countr_zero(held));
    if (attribute.type != declared)
        attribute.misdeclaredAs = declared;
}

/// Of a single number or string, the last one counts.
template <class Element> void keepLast(std::vector<Element>& list)
{
    if (list.size() != 1)
        list = {list.empty() ? Element() : list.back()};
}

} // namespace

Result<wire::Parts> decodeAttribute(std::string_view message, Attribute& attribute)
{
    using enum AttributeType;
    decodeHead(message, attribute);
    const bool hasLists = attribute.reference.empty() && attribute.type != Undefined && attribute.type < TypeProto;
    absl::InlinedVector<std::int64_t, 8> ints;
    wire::Parts messages;
    bool hasStrayTensors = false;
    forEachField(message, [&](const Field& field) {
        if (field.tag == tags::attribute::name || field.tag == tags::attribute::reference || declaresType(field))
            return;
        if (!hasLists || typeHeldBy(field) != attribute.type) {
            hasStrayTensors
                |= structure::leadsToTensors(structure::contentOf(structure::Content::Attribute, field.tag));
            attribute.rest += field.whole;
        } else if (attribute.type == Int || attribute.type == Ints) {
            wire::appendIntegers(field, ints);
        } else if (attribute.type == Float || attribute.type == Floats) {
            for (std::size_t at = 0; at < field.size; at += sizeof(float))
                std::memcpy(&attribute.floats.emplace_back(), &field.content[at], sizeof(float));
        } else if (attribute.type == String || attribute.type == Strings) {
            attribute.strings.emplace_back(field.content);
        } else {
            messages.push_back(field.content);
        }
    });
    // Their payloads are not in the skeleton, so `rest` could not keep them.
    if (hasStrayTensors)
        return failure(Message::tr("the attribute %1 holds values of several types at once").arg(attribute.name));
    attribute.ints.assign(ints.begin(), ints.end());
    if (hasLists && attribute.type == Int)
        keepLast(attribute.ints);
    else if (hasLists && attribute.type == Float)
        keepLast(attribute.floats);
    else if (hasLists && attribute.type == String)
        keepLast(attribute.strings);
    return messages;
}

} // namespace onnxlens
