#include "audit/diff/attribute_diff.h"

#include "model/schema.h"

#include <algorithm>
#include <format>
#include <map>

namespace onnxlens {
namespace {

bool isDefault(const Model& model, const Node& node, const Attribute& attribute)
{
    if (!attribute.reference.empty())
        return false;
    // The specification gives these defaults in prose only.
    const auto isAll = [&](std::int64_t value) {
        return node.isStandard() && node.opType != "Pad" && !attribute.ints.empty()
            && std::ranges::count(attribute.ints, value) == std::ssize(attribute.ints);
    };
    if (attribute.name == "strides" || attribute.name == "dilations")
        return isAll(1);
    if (attribute.name == "pads" || attribute.name == "output_padding")
        return isAll(0);

    const Schema* schema = findSchema(node, model.opsetOf(node));
    const Schema::Attribute* usual = schema != nullptr ? schema->attribute(attribute.name) : nullptr;
    if (usual == nullptr || !usual->hasDefault)
        return false;
    switch (usual->type) {
    case AttributeType::Int:
    case AttributeType::Ints:
        return std::ranges::equal(attribute.ints, usual->defaultInts);
    case AttributeType::Float:
        return attribute.floats == std::vector{usual->defaultFloat};
    case AttributeType::String:
        return attribute.strings == std::vector{std::string(*usual->defaultString)};
    default:
        return false;
    }
}

/// Shortened to the surroundings of the first difference.
Message excerpt(const std::string& text, const std::string& other)
{
    constexpr std::size_t length = 60;
    if (text.size() <= length)
        return Message::plain(text);
    const std::size_t common = std::ranges::mismatch(text, other).in1 - text.begin();
    const std::size_t start = common > length / 2 ? common - length / 2 : 0;
    return Message::plain(
        (start > 0 ? "…" : "") + text.substr(start, length) + (start + length < text.size() ? "…" : ""));
}

} // namespace

std::string contentOf(const Attribute& attribute)
{
    if (!attribute.reference.empty())
        return "@" + attribute.reference;
    switch (attribute.type) {
    case AttributeType::Int:
        return std::format("{:n}", attribute.ints);
    case AttributeType::Ints:
        return std::format("{}", attribute.ints);
    case AttributeType::Float:
        return std::format("{:n:#}", attribute.floats);
    case AttributeType::Floats:
        return std::format("{::#}", attribute.floats);
    case AttributeType::String:
        return std::format("{:n}", attribute.strings);
    case AttributeType::Strings:
        return std::format("{}", attribute.strings);
    case AttributeType::TypeProto:
    case AttributeType::TypeProtos:
        return std::format("{:?}", attribute.rest);
    default:
        return std::format("({} tensors, {} sparse, {} graphs)", attribute.tensors.size(),
            attribute.sparseTensors.size(), attribute.graphs.size());
    }
}

std::vector<Message> diffAttributes(const DiffSides& sides, Both<NodeId> nodes)
{
    std::map<std::string_view, Both<const Attribute*>> byName;
    for (const int side : {0, 1}) {
        for (const Attribute& attribute : sides[side].model.nodes[nodes[side]].attributes)
            byName[attribute.name][side] = &attribute;
    }
    std::vector<Message> lines;
    for (const auto& [name, attributes] : byName) {
        const auto& [a, b] = attributes;
        const std::string before = a != nullptr ? contentOf(*a) : "";
        const std::string after = b != nullptr ? contentOf(*b) : "";
        if (a != nullptr && b != nullptr) {
            if (before != after)
                lines.push_back(Message::tr("%1: %2 → %3").arg(name, excerpt(before, after), excerpt(after, before)));
            continue;
        }
        // The default that counts is that of the model which leaves the attribute out.
        const int lacking = a == nullptr ? 0 : 1;
        const Snapshot& model = sides[lacking].model;
        if (isDefault(model, model.nodes[nodes[lacking]], *attributes[1 - lacking]))
            continue;
        lines.push_back(a == nullptr ? Message::tr("%1: unset → %2").arg(name, excerpt(after, ""))
                                     : Message::tr("%1: %2 → unset").arg(name, excerpt(before, "")));
    }
    return lines;
}

} // namespace onnxlens
