#include "audit/byte_map.h"
#include "audit/totals.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/json_stream.h"
#include "cli/output.h"

#include <iostream>
#include <map>

namespace onnxlens::cli {
namespace {

const std::map<std::string, SumBy> groupings
    = {{"name", SumBy::Name}, {"operator", SumBy::Operator}, {"type", SumBy::Type}, {"file", SumBy::File}};

void describe(JsonStream& json, const Snapshot& model, const TensorRow& row)
{
    const Tensor& tensor = row.stored->tensor;
    json.key("name").text(row.site->name);
    json.key("dtype").text(nameOf(tensor.type));
    json.key("shape").list(tensor.shape, [&](std::int64_t size) { json.integer(size); });
    json.key("bytes").count(row.bytes);
    json.key("storage").text(nameOf(row.stored->placement.storage));
    json.key("file").text(row.file);
    json.key("offset").count(row.offset());
    json.key("alignment").count(row.alignment());
    json.key("role").text(nameOf(row.site->role));
    json.key("scope").text(scopeName(model, row.site->graph));
    json.key("consumers").list(row.consumers, [&](NodeId node) { json.text(model.label(model.nodes[node])); });
    const Error* fault = tensor.bytes.fault();
    fault != nullptr ? json.key("error").text(fault->message.text()) : json.key("error").null();
}

Json toJson(const FileMap& file)
{
    Json entry = {{"file", file.name}, {"bytes", file.fault ? Json() : Json(file.size)}};
    for (const RangeKind kind : allRangeKinds)
        if (kind != RangeKind::Dropped)
            entry["ranges"][nameOf(kind)] = file.bytesOf(kind);
    return entry;
}

Json toJson(const Total& total)
{
    Json parts = Json::array();
    for (const Total& part : total.parts)
        parts.push_back(
            {{"name", part.name}, {"bytes", part.bytes}, {"tensors", part.rows.size()}, {"parts", toJson(part)}});
    return parts;
}

void printRows(const std::vector<TensorRow>& rows)
{
    TextTable table({"Name", "Type", "Shape", ">Size", ">Bytes", "Storage", "File", ">Offset"});
    for (const TensorRow& row : rows) {
        const Tensor& tensor = row.stored->tensor;
        table.addRow({row.site->name, nameOf(tensor.type), formatShape(tensor.shape), formatBytes(row.bytes),
            formatCount(row.bytes),
            std::string(nameOf(row.stored->placement.storage))
                + (tensor.bytes.fault() != nullptr ? ", unreadable" : ""),
            row.file, row.offset() ? std::to_string(*row.offset()) : "-"});
    }
    table.print();
}

void printFiles(const ByteMap& map)
{
    constexpr std::size_t mostFiles = 20;
    TextTable table({"File", ">Size", "Holds"});
    for (const FileMap& file : map.files | std::views::take(mostFiles)) {
        std::string parts;
        for (const RangeKind kind : allRangeKinds)
            if (const std::uint64_t bytes = file.bytesOf(kind); bytes > 0)
                parts += std::format("{}{} {}", parts.empty() ? "" : ", ", titleOf(kind).text(), formatBytes(bytes));
        table.addRow(
            {file.name, file.fault ? "-" : formatBytes(file.size), file.fault ? file.fault->message.text() : parts});
    }
    table.print();
    if (map.files.size() > mostFiles)
        printLine(std::format("and {} more (--by file lists them)", formatCount(map.files.size() - mostFiles)));
}

void addTotals(TextTable& table, const Total& total, std::uint64_t allBytes, const std::string& indent)
{
    for (const Total& part : total.parts) {
        const double share
            = 100.0 * static_cast<double>(part.bytes) / static_cast<double>(std::max<std::uint64_t>(allBytes, 1));
        if (!indent.empty() && share < 0.5)
            break;
        table.addRow({indent + (part.name.empty() ? "(none)" : part.name), formatBytes(part.bytes),
            std::format("{:.1f}%", share), formatCount(part.rows.size())});
        addTotals(table, part, allBytes, indent + "  ");
    }
}

void printTotals(const Total& total)
{
    TextTable table({"Group", ">Size", ">Share", ">Tensors"});
    addTotals(table, total, total.bytes, "");
    table.addRow({"All", formatBytes(total.bytes), "", formatCount(total.rows.size())});
    table.print();
}

} // namespace

Runner defineTensors(CLI::App& command)
{
    struct Arguments {
        std::filesystem::path path;
        std::string grouping;
        bool csv = false;
    };
    const auto arguments = std::make_shared<Arguments>();
    addModelArgument(command, arguments->path);
    CLI::Option* by = command.add_option("--by", arguments->grouping, "Show totals by name, operator, type or file")
                          ->check(CLI::IsMember(groupings).description(""))
                          ->type_name("WHAT");
    command.add_flag("--csv", arguments->csv, "Print the table as CSV")->excludes(by);
    return [arguments](const Invocation& invocation) -> Result<Exit> {
        const SnapshotPtr model = TRY(invocation.open(arguments->path));
        const std::vector<TensorRow> rows = listTensors(*model);
        std::optional<Total> total;
        if (!arguments->grouping.empty())
            total = sumUp(*model, rows, groupings.at(arguments->grouping));

        if (invocation.json) {
            Json report = {{"files", Json::array()}};
            for (const ByteMap map = TRY(mapBytes(*model, invocation.task)); const FileMap& file : map.files)
                report["files"].push_back(toJson(file));
            if (total)
                report["totals"] = toJson(*total);
            JsonStream json;
            json.key("tensors").objects(rows, [&](const TensorRow& row) { describe(json, *model, row); });
            json.finish(report);
        } else if (arguments->csv) {
            hideProgress();
            std::cout << toCsv(*model, rows);
        } else if (total) {
            printTotals(*total);
        } else {
            printRows(rows);
            printLine();
            printFiles(TRY(mapBytes(*model, invocation.task)));
        }
        return Exit::Success;
    };
}

} // namespace onnxlens::cli
