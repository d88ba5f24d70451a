#include "cli/model_output.h"

#include "base/text.h"
#include "io/destination.h"
#include "io/export_writer.h"

#include <map>

namespace onnxlens::cli {
namespace {

constexpr std::size_t mostNamesListed = 8;

std::string listOf(const std::vector<std::string>& names)
{
    std::string text;
    for (const std::string& name : names | std::views::take(mostNamesListed))
        text += (text.empty() ? "" : ", ") + name;
    if (names.size() > mostNamesListed)
        text += std::format(" and {} more", formatCount(names.size() - mostNamesListed));
    return text;
}

} // namespace

Error withForceHint(Error error)
{
    if (error.kind == ErrorKind::Exists)
        error.message = Message::tr("%1. Add --force to replace it.").arg(error.message);
    return error;
}

CLI::Option* ModelOutput::addOptions(CLI::App& command)
{
    CLI::Option* output = command.add_option("-o,--output", m_path, "The model file to write")->type_name("OUT");
    command.add_flag("--force", m_force, "Replace files that exist");
    for (CLI::Option* option :
        {
            command.add_flag("--inline", m_options.allInline, "Keep every tensor in the model file"),
            addBytesOption(
                command, "--threshold", m_options.threshold, "Tensors of this size and up are external (1024)"),
            addBytesOption(command, "--align", m_options.alignment, "Where large tensors start (4096)"),
            addBytesOption(
                command, "--align-threshold", m_options.alignThreshold, "Tensors above this are large (1MiB)"),
            command.add_option("--data-file", m_options.dataFile, "The data file's name (OUT.data)")->type_name("NAME"),
            addBytesOption(
                command, "--max-shard-size", m_options.maxShardSize, "Split the data into files of at most this"),
            command.add_flag("--per-tensor", m_options.perTensor, "Give each external tensor a file of its own"),
        })
        option->group("Storage")->needs(output);
    return output;
}

Result<> ModelOutput::checkEarly() const
{
    if (!m_path)
        return {};
    TRY(checkOptions(m_options));
    TRY(checkOutputPath(*m_path));
    if (std::error_code ignored; !m_force && exists(std::filesystem::symlink_status(*m_path, ignored)))
        return std::unexpected(withForceHint(alreadyExists(*m_path).error()));
    return {};
}

Result<WrittenModel> ModelOutput::write(SnapshotPtr model, const Invocation& invocation) const
{
    ExportPlan plan = TRY(planExport(std::move(model), m_path.value_or(""), m_options));
    const Replace replace = m_force ? Replace::Yes : Replace::No;
    auto leftBehind = TRY(writeExport(plan, replace, invocation.task).transform_error(withForceHint)).leftBehind;
    return WrittenModel{std::move(plan), std::move(leftBehind)};
}

void WrittenModel::addTo(Json& report) const
{
    report["output"] = plan.destination.string();
    Json files = Json::array({{{"file", plan.modelFile.name}, {"bytes", plan.modelFile.size}}});
    for (const PlannedFile& file : plan.dataFiles)
        files.push_back({{"file", file.name}, {"bytes", file.size}});
    report["files"] = std::move(files);
    report["kept_inline"] = Json::array();
    for (const auto& [tensor, reason] : plan.keptInline)
        report["kept_inline"].push_back(
            {{"name", plan.model->siteOf(tensor)->name}, {"reason", describe(reason).text()}});
    report["left_behind"] = Json::array();
    for (const std::filesystem::path& path : leftBehind)
        report["left_behind"].push_back(path.string());
    report["notes"] = Json::array();
    for (const Message& note : plan.notes)
        report["notes"].push_back(note.text());
}

void WrittenModel::print() const
{
    TextTable files({"", "", ">"});
    files.addRow({"Wrote", plan.destination.string(), formatBytes(plan.modelFile.size)});
    if (plan.dataFiles.size() > mostNamesListed) {
        files.addRow({"", std::format("{} data files", formatCount(plan.dataFiles.size())),
            formatBytes(plan.totalBytes() - plan.modelFile.size)});
    } else {
        for (const PlannedFile& file : plan.dataFiles)
            files.addRow({"", plan.pathOf(file).string(), formatBytes(file.size)});
    }
    files.print();

    std::map<InlineReason, std::vector<std::string>> kept;
    for (const auto& [tensor, reason] : plan.keptInline)
        kept[reason].push_back(plan.model->siteOf(tensor)->name);
    for (const auto& [reason, names] : kept)
        printLine(std::format("Kept inline ({}): {}", describe(reason).text(), listOf(names)));
    for (const Message& note : plan.notes)
        printLine(note.text());
    if (!leftBehind.empty())
        printLine("No longer used by this model, and left in place: "
            + listOf(leftBehind | std::views::transform([](const auto& path) { return path.string(); })
                | std::ranges::to<std::vector>()));
}

} // namespace onnxlens::cli
