#include "audit/byte_map.h"
#include "audit/totals.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/output.h"

#include <iostream>
#include <map>

namespace onnxlens::cli {
namespace {

const std::map<std::string, SumBy> groupings
    = {{"name", SumBy::Name}, {"operator", SumBy::Operator}, {"type", SumBy::Type}, {"file", SumBy::File}};

Json numberOrNull(std::optional<std::uint64_t> number)
{
    return number ? Json(*number) : Json();
}

Json toJson(const Snapshot& model, const TensorRow& row)
{
    Json consumers = Json::array();
    for (const NodeId node : row.consumers)
        consumers.push_back(model.label(model.nodes[node]));
    const Tensor& tensor = row.stored->tensor;
    return {{"name", row.site->name}, {"dtype", nameOf(tensor.type)}, {"shape", tensor.shape}, {"bytes", row.bytes},
        {"storage", nameOf(row.stored->placement.storage)}, {"file", row.file}, {"offset", numberOrNull(row.offset())},
        {"alignment", numberOrNull(row.alignment())}, {"role", nameOf(row.site->role)},
        {"scope", scopeName(model, row.site->graph)}, {"consumers", std::move(consumers)},
        {"error", tensor.bytes.fault() != nullptr ? Json(tensor.bytes.fault()->message.text()) : Json()}};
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
            Json report = {{"tensors", Json::array()}, {"files", Json::array()}};
            for (const TensorRow& row : rows)
                report["tensors"].push_back(toJson(*model, row));
            for (const ByteMap map = TRY(mapBytes(*model, invocation.task)); const FileMap& file : map.files)
                report["files"].push_back(toJson(file));
            if (total)
                report["totals"] = toJson(*total);
            printJson(report);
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
