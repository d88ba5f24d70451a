#pragma once

// Reads protobuf's wire format in place. Loading its library would take longer than reading most models does.

#include <absl/container/inlined_vector.h>

#include <cstdint>
#include <string_view>

namespace onnxlens::wire {

enum Type : std::uint8_t { Varint = 0, Fixed64 = 1, Delimited = 2, StartGroup = 3, EndGroup = 4, Fixed32 = 5 };

/// A field's number and type. To protobuf, a known number with another type is an unknown field.
using Tag = std::uint32_t;

constexpr Tag tagOf(std::uint32_t number, Type type)
{
    return number << 3 | type;
}

constexpr std::uint32_t numberOf(Tag tag)
{
    return tag >> 3;
}

constexpr Type typeOf(Tag tag)
{
    return static_cast<Type>(tag & 7);
}

/// Any list of numbers may also come as one delimited field.
constexpr Tag packed(Tag tag)
{
    return tagOf(numberOf(tag), Delimited);
}

constexpr std::size_t longestVarint = 10;
/// Of a tag or a length.
constexpr std::size_t longestShortVarint = 5;

/// Each of these takes from the front of `bytes`, or gives false where they are damaged.
inline bool takeVarint(std::string_view& bytes, std::uint64_t& number, std::size_t longest = longestVarint)
{
    if (!bytes.empty() && static_cast<std::int8_t>(bytes.front()) >= 0) [[likely]] {
        number = static_cast<std::uint8_t>(bytes.front());
        bytes.remove_prefix(1);
        return true;
    }
    number = 0;
    for (std::size_t at = 0; at < bytes.size() && at < longest; ++at) {
        number |= static_cast<std::uint64_t>(bytes[at] & 0x7f) << (7 * at);
        if (static_cast<std::int8_t>(bytes[at]) >= 0) {
            bytes.remove_prefix(at + 1);
            return true;
        }
    }
    return false;
}

/// A field up to its content.
struct Head {
    Tag tag = 0;
    /// The value of a varint.
    std::uint64_t number = 0;
    /// Of the content that follows.
    std::uint64_t size = 0;
};

inline bool takeHead(std::string_view& bytes, Head& head)
{
    if (!takeVarint(bytes, head.number, longestShortVarint))
        return false;
    head = {.tag = static_cast<Tag>(head.number)};
    if (numberOf(head.tag) == 0)
        return false;
    if (typeOf(head.tag) == Delimited)
        return takeVarint(bytes, head.size, longestShortVarint);
    if (typeOf(head.tag) == Varint)
        return takeVarint(bytes, head.number);
    head.size = typeOf(head.tag) == Fixed64 ? 8 : typeOf(head.tag) == Fixed32 ? 4 : 0;
    return typeOf(head.tag) <= Fixed32;
}

struct Field : Head {
    std::string_view content;
    /// With its head, for a field that is passed on as it is.
    std::string_view whole;

    std::int64_t integer() const { return static_cast<std::int64_t>(number); }
};

/// Takes all that follows the start of a group, up to and with its end.
bool takeGroup(std::string_view& bytes, Tag start, int depth = 0);

inline bool takeField(std::string_view& bytes, Field& field)
{
    const std::string_view before = bytes;
    if (!takeHead(bytes, field) || field.size > bytes.size())
        return false;
    field.content = {bytes.begin(), bytes.begin() + field.size};
    bytes.remove_prefix(field.size);
    if (typeOf(field.tag) == EndGroup || (typeOf(field.tag) == StartGroup && !takeGroup(bytes, field.tag)))
        return false;
    field.whole = {before.begin(), bytes.begin()};
    return true;
}

/// The contents of the fields of one tag. Several that stand for a single message are merged, as if they were joined.
using Parts = absl::InlinedVector<std::string_view, 2>;

/// These are for bytes that are known to be sound, and stop at any damage.
template <class Visit> void forEachField(std::string_view message, const Visit& visit)
{
    for (Field field; takeField(message, field);)
        visit(field);
}

template <class Visit> void forEachField(const Parts& message, const Visit& visit)
{
    for (const std::string_view part : message)
        forEachField(part, visit);
}

/// Appends what one field of a list of integers holds, packed or not.
template <class List> void appendIntegers(const Field& field, List& list)
{
    if (typeOf(field.tag) == Varint)
        list.push_back(field.integer());
    std::uint64_t number = 0;
    for (std::string_view bytes = field.content; takeVarint(bytes, number);)
        list.push_back(static_cast<std::int64_t>(number));
}

Parts partsOf(const Parts& message, Tag tag);

} // namespace onnxlens::wire
