#include "layout/labels.h"

#include "base/text.h"
#include "base/typed_text.h"
#include "tensor/element_text.h"

#include <algorithm>
#include <format>

namespace onnxlens {

namespace {

constexpr std::string_view times = "×";
constexpr std::size_t shortestName = 4;

bool startsCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0) != 0x80;
}

std::size_t lengthOf(std::string_view text)
{
    return std::ranges::count_if(text, startsCharacter);
}

/// Where character number `count` starts.
std::size_t offsetOf(std::string_view text, std::size_t count)
{
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        if (startsCharacter(text[offset]) && count-- == 0)
            return offset;
    }
    return text.size();
}

template <class T> std::string listText(const std::vector<T>& items, bool isList, std::size_t limit, const auto& format)
{
    std::string text;
    for (std::size_t index = 0; index < std::min(items.size(), limit); ++index)
        text += (index > 0 ? ", " : "") + format(items[index]);
    if (items.size() > limit)
        text += ", …";
    return isList ? '[' + text + ']' : text;
}

} // namespace

std::string elided(std::string_view text, std::size_t limit)
{
    std::string whole = printable(text);
    const std::size_t length = lengthOf(whole);
    if (length <= limit)
        return whole;
    return whole.substr(0, offsetOf(whole, limit / 2)) + "…" + whole.substr(offsetOf(whole, length - (limit - 1) / 2));
}

std::string elidedShape(const InferredType& type, std::size_t limit)
{
    std::string text = printable(formatShape(type));
    if (lengthOf(text) <= limit)
        return text;

    std::vector<std::string_view> sizes;
    for (const auto size : std::views::split(text, times))
        sizes.emplace_back(size);
    const auto lengthWith = [&](std::size_t longestName) {
        std::size_t length = sizes.size() - 1;
        for (const std::string_view size : sizes)
            length += isNumber(size) ? size.size() : std::min(lengthOf(size), longestName);
        return length;
    };
    std::size_t longestName = limit;
    while (longestName > shortestName && lengthWith(longestName) > limit)
        --longestName;

    std::string shortened;
    for (const std::string_view size : sizes) {
        shortened += shortened.empty() ? "" : times;
        if (isNumber(size) || lengthOf(size) <= longestName) {
            shortened += size;
            continue;
        }
        // "batch_size" reads better as "batch…" than as "batch_s…".
        std::string_view start = size.substr(0, offsetOf(size, longestName - 1));
        if (const std::size_t word = start.rfind('_'); word != std::string_view::npos && word >= shortestName - 1)
            start = start.substr(0, word);
        shortened += std::format("{}…", start);
    }
    return elided(shortened, limit + shortestName);
}

std::optional<std::string> smallValues(const Tensor& tensor, std::size_t limit)
{
    if (tensor.count() > limit || tensor.count() == 0 || tensor.bytes.fault())
        return std::nullopt;
    Result<std::string> text = formatValues(tensor, limit);
    return text ? std::optional(std::move(*text)) : std::nullopt;
}

std::string attributeText(const Model& model, const Attribute& attribute, std::size_t limit)
{
    if (!attribute.reference.empty())
        return '@' + printable(attribute.reference);
    const AttributeType type = attribute.type;
    switch (type) {
    case AttributeType::Int:
    case AttributeType::Ints:
        return listText(attribute.ints, type == AttributeType::Ints, limit, [](auto n) { return std::to_string(n); });
    case AttributeType::Float:
    case AttributeType::Floats:
        return listText(
            attribute.floats, type == AttributeType::Floats, limit, [](float x) { return std::format("{}", x); });
    case AttributeType::String:
    case AttributeType::Strings:
        return listText(attribute.strings, type == AttributeType::Strings, limit,
            [](const std::string& text) { return '"' + elided(text, 1000) + '"'; });
    case AttributeType::Tensor:
    case AttributeType::Tensors:
        return listText(attribute.tensors, type == AttributeType::Tensors, limit, [&](TensorId id) {
            const Tensor& tensor = model.tensors[id].tensor;
            return smallValues(tensor, limit).value_or(nameOf(tensor.type) + ' ' + formatShape(tensor.shape));
        });
    case AttributeType::SparseTensor:
    case AttributeType::SparseTensors:
        return listText(attribute.sparseTensors, type == AttributeType::SparseTensors, limit,
            [](const SparseTensor& tensor) { return "sparse " + formatShape(tensor.shape); });
    case AttributeType::Graph:
    case AttributeType::Graphs:
        return listText(attribute.graphs, type == AttributeType::Graphs, limit,
            [&](GraphId graph) { return printable(model.graphs[graph].name); });
    default:
        return "…";
    }
}

Message nodeCountText(std::size_t count)
{
    return Message::tr("%n node(s)", nullptr, static_cast<std::int64_t>(count));
}

std::string graphTitle(const Model& model, GraphId graph)
{
    if (const NodeId owner = model.graphs[graph].owner) {
        for (const Attribute& attribute : model.nodes[owner].attributes) {
            if (std::ranges::contains(attribute.graphs, graph))
                return printable(attribute.name);
        }
    }
    const Function* function = model.enclosingFunction(graph);
    return printable(function && function->body == graph ? function->name : model.graphs[graph].name);
}

} // namespace onnxlens
