#include "base/text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "model/summary.h"
#include "shape/facts.h"

namespace onnxlens::cli {
namespace {

/// Without the weights that old models must list among their inputs.
std::vector<Declaration> callerInputs(const Snapshot& model)
{
    std::vector<Declaration> inputs = model.main().inputs;
    std::erase_if(inputs,
        [&](const Declaration& input) { return model.initializer(input.value) && !model.isOverridable(input.value); });
    return inputs;
}

Json toJson(const std::optional<std::vector<DeclaredDim>>& shape)
{
    if (!shape)
        return {};
    Json sizes = Json::array();
    for (const DeclaredDim& dim : *shape)
        sizes.push_back(dim.size >= 0 ? Json(*dim.size) : dim.name.empty() ? Json() : Json(dim.name));
    return sizes;
}

Json toJson(const Snapshot& model, const ModelSummary& summary)
{
    const auto listed = [&](const std::vector<Declaration>& declarations) {
        Json list = Json::array();
        for (const Declaration& each : declarations)
            list.push_back({{"name", model.values[each.value].name}, {"type", formatType(each.type)},
                {"dtype", nameOf(each.type.elementType)}, {"shape", toJson(each.type.shape)}});
        return list;
    };
    Json info = {{"ir_version", model.irVersion}, {"producer", model.producerName},
        {"producer_version", model.producerVersion}, {"opsets", Json::object()}, {"metadata", Json::object()},
        {"inputs", listed(callerInputs(model))}, {"outputs", listed(model.main().outputs)},
        {"nodes", model.nodeCount()}, {"functions", model.functions.size()}, {"tensors", model.tensorSites().size()},
        {"parameters", summary.parameterCount}, {"file_bytes", model.source.file->size()},
        {"inline_bytes", summary.inlineBytes}, {"external_bytes", summary.externalBytes}, {"data_files", Json::array()},
        {"operators", Json::object()}};
    for (const Opset& opset : model.opsets)
        info["opsets"][spelledDomain(opset.domain)] = opset.version;
    for (const KeyValue& entry : model.metadata)
        info["metadata"][entry.key] = entry.value;
    for (const DataFile& data : model.source.dataFiles)
        info["data_files"].push_back(
            {{"file", data.location}, {"bytes", data.file ? Json((*data.file)->size()) : Json()}});
    for (const OperatorCount& each : summary.operators)
        info["operators"][each.name] = each.count;
    return info;
}

void printText(const Snapshot& model, const ModelSummary& summary)
{
    TextTable facts({"", ""});
    facts.addRow(
        {"File", std::format("{} ({})", model.source.file->path().string(), formatBytes(model.source.file->size()))});
    facts.addRow({"Producer", model.producerName + " " + model.producerVersion});
    facts.addRow({"IR version", std::to_string(model.irVersion)});
    for (const Opset& opset : model.opsets)
        facts.addRow({"Opset", std::format("{} {}", spelledDomain(opset.domain), opset.version)});
    facts.addRow({"Nodes", formatCount(model.nodeCount())});
    facts.addRow({"Parameters", formatCount(summary.parameterCount)});
    facts.addRow({"Tensors",
        std::format("{}: {} inline, {} external", formatCount(model.tensorSites().size()),
            formatBytes(summary.inlineBytes), formatBytes(summary.externalBytes))});
    if (const auto& files = model.source.dataFiles; !files.empty()) {
        const auto unreadable = std::ranges::count_if(files, [](const DataFile& data) { return !data.file; });
        facts.addRow({"Data",
            (files.size() == 1 ? files.front().location : formatCount(files.size()) + " files")
                + (unreadable > 0 ? std::format(" ({} cannot be read; see check)", unreadable) : "")});
    }
    for (const KeyValue& entry : model.metadata)
        facts.addRow({"Metadata", std::format("{}: {:.200}", entry.key, printable(entry.value))});
    facts.print();

    TextTable interface({"", "", ""});
    for (const Declaration& input : callerInputs(model))
        interface.addRow({"Input", model.values[input.value].name, formatType(input.type)});
    for (const Declaration& output : model.main().outputs)
        interface.addRow({"Output", model.values[output.value].name, formatType(output.type)});
    printLine();
    interface.print();

    TextTable operators({"Operator", ">Nodes"});
    for (const OperatorCount& each : summary.operators)
        operators.addRow({each.name, formatCount(each.count)});
    printLine();
    operators.print();
}

} // namespace

Runner defineInfo(CLI::App& command)
{
    const auto path = std::make_shared<std::filesystem::path>();
    addModelArgument(command, *path);
    return [path](const Invocation& invocation) -> Result<Exit> {
        const SnapshotPtr model = TRY(invocation.open(*path));
        const ModelSummary summary = summarize(*model);
        if (invocation.json)
            printJson(toJson(*model, summary));
        else
            printText(*model, summary);
        return Exit::Success;
    };
}

} // namespace onnxlens::cli
