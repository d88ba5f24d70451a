#include "audit/model_diff.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "tensor/element_text.h"

#include <ranges>

namespace onnxlens::cli {
namespace {

/// Of each list, unless all are asked for.
constexpr std::size_t usualRows = 12;

struct Arguments {
    Both<std::filesystem::path> paths;
    bool all = false;
};

using Models = Both<SnapshotPtr>;

Json toJson(const TensorDiff& pair)
{
    const auto& [a, b] = pair.sides;
    Json entry = {
        {"name", a.name}, {"other_name", b.name}, {"verdict", pair.verdict().text()}, {"computed", pair.isComputed()}};
    if (!pair.comparison) {
        entry["reason"] = pair.comparison.error().message.text();
        return entry;
    }
    const Comparison& result = *pair.comparison;
    entry.update({{"dtype", nameOf(a.tensor.type)}, {"other_dtype", nameOf(b.tensor.type)}, {"shape", a.tensor.shape},
        {"other_shape", b.tensor.shape}, {"differing", result.isElementwise ? Json(result.differing) : Json()},
        {"max_abs", result.error()}, {"max_rel", result.isElementwise ? Json(result.maxRelative) : Json()},
        {"nan_mismatches", result.nanMismatches}, {"infinity_mismatches", result.infinityMismatches},
        {"worst_at", result.worstAt ? Json(coordinatesOf(a.tensor.shape, *result.worstAt)) : Json()},
        {"note", pair.note.empty() ? Json() : Json(pair.note.text())}});
    return entry;
}

Json toJson(const ModelDiff& diff, const Models& models)
{
    Json report = {{"same", !diff.hasDifferences()}, {"unchanged_nodes", diff.unchangedNodes},
        {"compared_tensors", diff.tensors.size()}};
    for (const char* list :
        {"summary", "properties", "nodes", "tensors", "retyped", "not_compared", "only_in_a", "only_in_b"})
        report[list] = Json::array();
    for (const Message& line : summarize(diff, *models[0], *models[1]))
        report["summary"].push_back(line.text());
    for (const PropertyDiff& each : diff.properties)
        report["properties"].push_back(
            {{"name", each.name.text()}, {"a", each.texts[0]}, {"b", each.texts[1]}, {"matters", each.matters}});
    for (const NodeDiff& each : diff.nodes) {
        const int side = each.nodes[0] ? 0 : 1;
        const Node& node = models[side]->nodes[each.nodes[side]];
        Json entry = {{"change", nameOf(each.change)}, {"name", models[side]->label(node)}, {"op_type", node.opType},
            {"details", Json::array()}};
        if (each.change == NodeChange::Changed)
            entry["other_name"] = models[1]->label(models[1]->nodes[each.nodes[1]]);
        for (const Message& detail : each.details)
            entry["details"].push_back(detail.text());
        report["nodes"].push_back(std::move(entry));
    }
    for (const TensorDiff& pair : diff.tensors | std::views::filter(&TensorDiff::isChange))
        report[pair.valuesDiffer() ? "tensors" : (pair.comparison ? "retyped" : "not_compared")].push_back(
            toJson(pair));
    for (const int side : {0, 1}) {
        for (const ComparedTensor& each : diff.loneTensors[side])
            report[side == 0 ? "only_in_a" : "only_in_b"].push_back(each.name);
    }
    return report;
}

using Rows = std::vector<std::vector<std::string>>;

void printRows(const std::vector<std::string>& headings, const Rows& rows, std::size_t limit)
{
    if (rows.empty())
        return;
    TextTable table(headings);
    for (const auto& row : rows | std::views::take(limit))
        table.addRow(row);
    printLine();
    table.print();
    if (rows.size() > limit)
        printLine(std::format("… and {} more (--all lists them)", formatCount(rows.size() - limit)));
}

std::vector<std::string> rowOf(const TensorDiff& pair)
{
    const auto& [a, b] = pair.sides;
    std::string text
        = (pair.comparison ? describe(*pair.comparison, a.tensor, b.tensor) : pair.comparison.error().message).text();
    if (pair.comparison && !pair.comparison->sameType)
        text += std::format("; {} → {}", nameOf(a.tensor.type), nameOf(b.tensor.type));
    if (!pair.note.empty())
        text += ". " + pair.note.text();
    return {a.name, pair.verdict().text(), text};
}

void printText(const ModelDiff& diff, const Models& models, bool all)
{
    TextTable heading({"", "", ">", ">"});
    for (const int side : {0, 1}) {
        heading.addRow({side == 0 ? "A" : "B", models[side]->source.file->path().string(),
            formatCount(models[side]->nodeCount()) + " nodes", formatBytes(models[side]->tensorBytes())});
    }
    heading.print();
    printLine();
    for (const Message& line : summarize(diff, *models[0], *models[1]))
        printLine(line.text());

    const std::size_t limit = all ? std::numeric_limits<std::int32_t>::max() : usualRows;
    Rows rows;
    for (const PropertyDiff& each : diff.properties)
        rows.push_back({each.name.text(), std::format("{:.70}", printable(each.texts[0])),
            std::format("{:.70}", printable(each.texts[1]))});
    printRows({"Property", "A", "B"}, std::exchange(rows, {}), limit);

    for (const TensorDiff& pair : diff.tensors | std::views::filter(&TensorDiff::isChange))
        rows.push_back(rowOf(pair));
    printRows({"Tensor", "Verdict", "Difference"}, std::exchange(rows, {}), limit);

    for (const NodeDiff& each : diff.nodes) {
        // The summary says all that most readers want to know of these.
        if (!all && (each.change == NodeChange::Folded || each.change == NodeChange::Merged))
            continue;
        const int side = each.nodes[0] ? 0 : 1;
        const Node& node = models[side]->nodes[each.nodes[side]];
        std::string details;
        for (const Message& detail : each.details)
            details += (details.empty() ? "" : "; ") + detail.text();
        rows.push_back({models[side]->label(node), node.opType, std::string(nameOf(each.change)), details});
    }
    printRows({"Node", "Operator", "Change", "Details"}, std::exchange(rows, {}), limit);

    for (const int side : {0, 1}) {
        for (const ComparedTensor& each : diff.loneTensors[side])
            rows.push_back({each.name, nameOf(each.tensor.type), formatShape(each.tensor.shape)});
        printRows({side == 0 ? "Only in A" : "Only in B", "Type", "Shape"}, std::exchange(rows, {}), limit);
    }
}

} // namespace

Runner defineDiff(CLI::App& command)
{
    const auto arguments = std::make_shared<Arguments>();
    addModelArgument(command, arguments->paths[0], "A");
    addModelArgument(command, arguments->paths[1], "B");
    command.add_flag("--all", arguments->all, "List every node and tensor that differs");
    return [arguments](const Invocation& invocation) -> Result<Exit> {
        const SnapshotPtr a = TRY(invocation.open(arguments->paths[0]));
        const SnapshotPtr b = TRY(invocation.open(arguments->paths[1]));
        const ModelDiff diff = TRY(diffModels(*a, *b, invocation.task));
        if (invocation.json)
            printJson(toJson(diff, {a, b}));
        else
            printText(diff, {a, b}, arguments->all);
        for (const TensorDiff& pair : diff.tensors) {
            const ErrorKind kind = pair.comparison ? ErrorKind::Failed : pair.comparison.error().kind;
            if (kind == ErrorKind::Unreadable || kind == ErrorKind::Changed)
                return failure(
                    Message::tr("%1 was not compared: %2").arg(pair.sides[0].name, pair.comparison.error().message));
        }
        return diff.hasDifferences() ? Exit::Found : Exit::Success;
    };
}

} // namespace onnxlens::cli
