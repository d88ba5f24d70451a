#include "audit/problems.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "shape/inference.h"

namespace onnxlens::cli {
namespace {

/// A damaged model can have one problem thousands of times.
constexpr std::size_t mostOfAKind = 25;

const char* nameOf(Severity severity)
{
    return severity == Severity::Error ? "error" : "advice";
}

Json toJson(const Snapshot& model, const std::vector<Problem>& problems)
{
    Json list = Json::array();
    for (const Problem& each : problems)
        list.push_back({{"severity", nameOf(each.severity)}, {"kind", onnxlens::nameOf(each.kind)},
            {"message", each.message.text()}, {"remedy", each.remedy.empty() ? Json() : Json(each.remedy.text())},
            {"node", each.node ? Json(model.label(model.nodes[each.node])) : Json()},
            {"value", each.value ? Json(model.values[each.value].name) : Json()},
            {"tensor", each.tensor ? Json(model.siteOf(each.tensor)->name) : Json()},
            {"file", each.file.empty() ? Json() : Json(each.file)}});
    return {{"errors", countOf(problems, Severity::Error)}, {"advice", countOf(problems, Severity::Advice)},
        {"problems", std::move(list)}};
}

void printText(const std::vector<Problem>& problems, bool all)
{
    const auto areAlike = [](const Problem& a, const Problem& b) {
        return a.severity == b.severity && a.kind == b.kind && a.remedy.text() == b.remedy.text();
    };
    for (const auto alike : problems | std::views::chunk_by(areAlike)) {
        const std::size_t shown = all ? alike.size() : std::min(alike.size(), mostOfAKind);
        for (const Problem& each : alike | std::views::take(shown))
            printLine(std::format("{:8}{}", std::string(nameOf(each.severity)) + ":", each.message.text()));
        if (shown < alike.size())
            printLine(
                std::format("{:8}and {} more like these (--all lists them)", "", formatCount(alike.size() - shown)));
        if (!alike.front().remedy.empty())
            printLine(std::format("{:8}{}", "", alike.front().remedy.text()));
    }
    const auto errors = static_cast<std::int64_t>(countOf(problems, Severity::Error));
    printLine(problems.empty() ? "No problems found"
                               : Message::tr("%1 and %2")
                                     .arg(Message::tr("%n error(s)", nullptr, errors),
                                         Message::tr("%n piece(s) of advice", nullptr, std::ssize(problems) - errors))
                                     .text());
}

} // namespace

Runner defineCheck(CLI::App& command)
{
    struct Arguments {
        std::filesystem::path path;
        CheckOptions options;
        bool all = false;
    };
    const auto arguments = std::make_shared<Arguments>();
    addModelArgument(command, arguments->path);
    command.add_flag(
        "--checksums", arguments->options.verifyChecksums, "Also read the data files and verify their checksums");
    command.add_flag("--all", arguments->all, "List every problem, however many are alike");
    return [arguments](const Invocation& invocation) -> Result<Exit> {
        const SnapshotPtr model = TRY(invocation.open(arguments->path));
        const Inference shapes = TRY(inferShapes(*model, {}, invocation.task));
        const std::vector<Problem> problems = TRY(findProblems(*model, shapes, arguments->options, invocation.task));
        if (invocation.json)
            printJson(toJson(*model, problems));
        else
            printText(problems, arguments->all);
        return countOf(problems, Severity::Error) > 0 ? Exit::Found : Exit::Success;
    };
}

} // namespace onnxlens::cli
