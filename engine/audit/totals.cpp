#include "audit/totals.h"

#include "model/name_groups.h"

#include <algorithm>
#include <map>

namespace onnxlens {
namespace {

constexpr std::size_t deepestGroup = 12;

using Path = std::vector<std::string>;

/// With "layer.7" as "layer.*", so that repeated layers count together.
Path withoutNumbers(const GroupPath& groups)
{
    Path path;
    for (const std::string_view group : groups | std::views::take(deepestGroup)) {
        const std::size_t stem = group.find_last_not_of("0123456789") + 1;
        const bool isNumbered = stem < group.size() && (stem == 0 || group[stem - 1] == '.');
        path.push_back(isNumbered ? std::string(group.substr(0, stem)) + "*" : std::string(group));
    }
    return path;
}

/// The first node that does more with a weight than prepare it.
const Node* mainConsumer(const Snapshot& model, const TensorRow& row)
{
    constexpr int mostSteps = 4;
    const Node* node = row.consumers.empty() ? nullptr : &model.nodes[row.consumers.front()];
    for (int step = 0; node != nullptr && step < mostSteps; ++step) {
        const bool prepares
            = node->is("Identity") || node->is("Transpose") || node->is("Cast") || node->is("DequantizeLinear");
        if (!prepares || !node->output(0) || model.uses(node->output(0)).empty())
            break;
        node = &model.nodes[model.uses(node->output(0)).front().node];
    }
    return node;
}

Path pathOf(const Snapshot& model, const TensorRow& row, SumBy grouping)
{
    if (grouping == SumBy::File)
        return {row.file};
    if (grouping == SumBy::Type)
        return {nameOf(row.stored->tensor.type)};
    const Node* consumer = mainConsumer(model, row);
    if (grouping == SumBy::Name) {
        // Exporters often give a weight a made-up name, but its node the path of its module.
        GroupPath groups = consumer != nullptr ? groupPathOf(*consumer) : GroupPath();
        if (groups.empty())
            groups = groupPathOf(row.site->name);
        if (!groups.empty())
            return withoutNumbers(groups);
    }
    return {consumer != nullptr ? consumer->opType : std::string()};
}

void split(Total& total, std::span<const TensorRow> rows, const std::vector<Path>& paths, std::size_t depth)
{
    std::map<std::string_view, Total> parts;
    for (const std::uint32_t row : total.rows) {
        if (depth >= paths[row].size())
            continue;
        Total& part = parts[paths[row][depth]];
        part.bytes += rows[row].bytes;
        part.rows.push_back(row);
    }
    for (auto& [name, part] : parts) {
        part.name = name;
        split(part, rows, paths, depth + 1);
        if (part.parts.size() == 1 && part.parts.front().rows.size() == part.rows.size()) {
            Total only = std::move(part.parts.front());
            only.name = part.name + "/" + only.name;
            part = std::move(only);
        }
        total.parts.push_back(std::move(part));
    }
    std::ranges::stable_sort(total.parts, std::greater(), &Total::bytes);
}

} // namespace

Total sumUp(const Snapshot& model, std::span<const TensorRow> rows, SumBy grouping)
{
    Total total;
    std::vector<Path> paths;
    paths.reserve(rows.size());
    for (const TensorRow& row : rows) {
        total.rows.push_back(static_cast<std::uint32_t>(paths.size()));
        total.bytes += row.bytes;
        paths.push_back(pathOf(model, row, grouping));
    }
    split(total, rows, paths, 0);
    return total;
}

} // namespace onnxlens
