#include "audit/tensor_query.h"

#include "base/text.h"
#include "base/typed_text.h"

#include <algorithm>
#include <cstring>
#include <format>

namespace onnxlens {
namespace {

/// In lower case, and with "×" as the "x" that people type.
std::string searchable(std::string_view text)
{
    return lowerCased(inAscii(text));
}

std::string textOf(const Snapshot& model, const TensorRow& row)
{
    std::string text = std::format("{} {} {} {} {} {}", row.site->name, nameOf(row.stored->tensor.type),
        formatShape(row.stored->tensor.shape), nameOf(row.stored->placement.storage), row.file, nameOf(row.site->role));
    for (const NodeId node : row.consumers)
        text += std::format(" {} {}", model.nodes[node].opType, model.nodes[node].name);
    return searchable(text);
}

std::strong_ordering naturally(const std::string& a, const std::string& b)
{
    return ::strverscmp(a.c_str(), b.c_str()) <=> 0;
}

std::strong_ordering compare(const Snapshot& model, const TensorRow& a, const TensorRow& b, TensorColumn column)
{
    switch (column) {
    case TensorColumn::Name:
        return naturally(a.site->name, b.site->name);
    case TensorColumn::Type:
        if (a.stored->tensor.type == b.stored->tensor.type)
            return std::strong_ordering::equal;
        return naturally(nameOf(a.stored->tensor.type), nameOf(b.stored->tensor.type));
    case TensorColumn::Shape:
        return a.stored->tensor.shape <=> b.stored->tensor.shape;
    case TensorColumn::Bytes:
        return a.bytes <=> b.bytes;
    case TensorColumn::Storage:
        return a.stored->placement.storage <=> b.stored->placement.storage;
    case TensorColumn::File:
    case TensorColumn::Offset:
        return a.file != b.file ? naturally(a.file, b.file) : a.offset() <=> b.offset();
    case TensorColumn::Alignment:
        return a.alignment() <=> b.alignment();
    case TensorColumn::Role:
        return a.site->role <=> b.site->role;
    case TensorColumn::Consumers:
        break;
    }
    if (a.consumers.size() != b.consumers.size() || a.consumers.empty())
        return a.consumers.size() <=> b.consumers.size();
    return model.nodes[a.consumers.front()].opType <=> model.nodes[b.consumers.front()].opType;
}

} // namespace

std::vector<std::uint32_t> selectRows(const Snapshot& model, std::span<const TensorRow> rows, const TensorQuery& query)
{
    std::vector<std::uint32_t> chosen = query.within
        ? *query.within
        : std::views::iota(0U, static_cast<std::uint32_t>(rows.size())) | std::ranges::to<std::vector>();
    const auto words = searchable(query.filter) | std::views::split(' ') | std::ranges::to<std::vector<std::string>>();
    if (!words.empty()) {
        std::erase_if(chosen, [&](std::uint32_t row) {
            const std::string text = textOf(model, rows[row]);
            return !std::ranges::all_of(words, [&](const std::string& word) { return text.contains(word); });
        });
    }
    if (query.sortBy) {
        std::ranges::stable_sort(chosen, [&](std::uint32_t a, std::uint32_t b) {
            const std::strong_ordering order = compare(model, rows[a], rows[b], *query.sortBy);
            return query.isDescending ? order > 0 : order < 0;
        });
    }
    return chosen;
}

} // namespace onnxlens
