#include "fold/fold.h"

#include "audit/fold_trace.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/model_output.h"
#include "cli/verification.h"
#include "model/node_lookup.h"

namespace onnxlens::cli {
namespace {

struct Arguments {
    std::filesystem::path model;
    ModelOutput output;
    FoldOptions options;
    std::vector<std::string> skippedPasses;
    std::vector<std::string> keptNodes;
    std::vector<std::string> forcedNodes;
    bool verifies = false;
};

Result<FoldOptions> resolveOptions(const Arguments& arguments, const Snapshot& model)
{
    FoldOptions options = arguments.options;
    for (const Pass pass : allPasses) {
        if (std::ranges::contains(arguments.skippedPasses, nameOf(pass)))
            options.skippedPasses.insert(pass);
    }
    for (const std::string& name : arguments.keptNodes)
        options.keptNodes.insert_range(TRY(nodesNamed(model, name)));
    for (const std::string& name : arguments.forcedNodes)
        options.forcedNodes.insert_range(TRY(nodesNamed(model, name)));
    return options;
}

/// With the option that overrules it, where there is one.
std::string reasonFor(const SkippedNode& skipped)
{
    std::string reason = skipped.reason.text();
    switch (skipped.cause) {
    case SkipCause::Overridable:
        return reason + "; --freeze-initializers treats it as a constant";
    case SkipCause::Quantized:
        return reason + "; --fold-quantized folds it";
    case SkipCause::Growth:
        return reason + "; --max-growth sets another limit";
    default:
        return reason;
    }
}

Json reportOn(const Snapshot& original, const FoldResult& result)
{
    const Snapshot& folded = *result.model;
    Json steps = Json::array();
    for (const FoldStep& step : result.journal.steps) {
        Json removed = Json::array();
        for (const NodeId node : step.removed)
            removed.push_back(folded.label(folded.nodes[node]));
        const auto names = [&](const std::vector<StepTensor>& tensors) {
            Json list = Json::array();
            for (const StepTensor& each : tensors)
                list.push_back(folded.values[each.value].name);
            return list;
        };
        steps.push_back({{"pass", nameOf(step.pass)}, {"summary", step.summary.text()}, {"removed", std::move(removed)},
            {"inputs", names(step.inputs)}, {"outputs", names(step.outputs)}, {"net_bytes", step.netBytes}});
    }
    Json skipped = Json::array();
    for (const SkippedNode& each : result.journal.skipped) {
        const Node& node = folded.nodes[each.node];
        skipped.push_back({{"node", folded.label(node)}, {"op_type", node.opType}, {"pass", nameOf(each.pass)},
            {"reason", reasonFor(each)}});
    }
    Json corrections = Json::array();
    for (const Correction& each : result.journal.corrections)
        corrections.push_back({{"value", folded.values[each.value].name}, {"description", each.description.text()}});
    return {{"nodes_before", original.nodeCount()}, {"nodes_after", folded.nodeCount()},
        {"bytes_before", original.tensorBytes()}, {"bytes_after", folded.tensorBytes()}, {"steps", std::move(steps)},
        {"skipped", std::move(skipped)}, {"corrections", std::move(corrections)}};
}

void printPasses(const Journal& journal)
{
    TextTable table({"Pass", ">Steps", ">Nodes removed", ">Tensor bytes"});
    for (const auto& [pass, totals] : std::views::zip(allPasses, totalsByPass(journal))) {
        const auto [steps, removed, bytes] = totals;
        if (steps > 0)
            table.addRow({std::string(nameOf(pass)), formatCount(steps), formatCount(removed),
                (bytes < 0          ? "-"
                        : bytes > 0 ? "+"
                                    : "")
                    + formatBytes(std::abs(bytes))});
    }
    table.print();
}

/// The first few; --json has all.
template <class Entry, class Describe>
void printSome(std::string_view heading, const std::vector<Entry>& entries, Describe describe)
{
    constexpr std::size_t shown = 10;
    if (entries.empty())
        return;
    printLine();
    printLine(std::format("{} ({}):", heading, formatCount(entries.size())));
    for (const Entry& entry : entries | std::views::take(shown))
        printLine("  " + describe(entry));
    if (entries.size() > shown)
        printLine(std::format("  and {} more, which --json lists", formatCount(entries.size() - shown)));
}

void printText(const Snapshot& original, const FoldResult& result)
{
    const Snapshot& folded = *result.model;
    printLine(std::format("Nodes {} → {}, tensors {} → {}", formatCount(original.nodeCount()),
        formatCount(folded.nodeCount()), formatBytes(original.tensorBytes()), formatBytes(folded.tensorBytes())));
    if (!result.journal.steps.empty()) {
        printLine();
        printPasses(result.journal);
    }
    printSome("Left alone", result.journal.skipped,
        [&](const SkippedNode& each) { return folded.label(folded.nodes[each.node]) + ": " + reasonFor(each); });
    printSome("Corrected", result.journal.corrections, [](const Correction& each) { return each.description.text(); });
    printLine();
}

Result<Exit> run(const Arguments& arguments, const Invocation& invocation)
{
    TRY(arguments.output.checkEarly());
    const SnapshotPtr original = TRY(invocation.open(arguments.model));
    const FoldOptions options = TRY(resolveOptions(arguments, *original));
    const FoldResult& result = *keptUntilExit(TRY(fold(*original, options, invocation.task)));
    Json report = invocation.json ? reportOn(*original, result) : Json();
    if (!invocation.json)
        printText(*original, result);

    Exit exit = Exit::Success;
    if (arguments.verifies) {
        const Verification verification
            = TRY(verify(*original, *result.model, {.pins = options.pins}, invocation.task));
        exit = exitFor(verification.verdict);
        if (invocation.json)
            report["verification"] = toJson(verification);
        else
            printVerification(verification);
    }
    if (exit != Exit::Found) {
        const WrittenModel written = TRY(arguments.output.write(result.model, invocation));
        invocation.json ? written.addTo(report) : written.print();
    } else {
        printError("Nothing was written, because the folded model gives other outputs");
    }
    if (invocation.json)
        printJson(report);
    return exit;
}

} // namespace

Runner defineFold(CLI::App& command)
{
    const auto arguments = std::make_shared<Arguments>();
    FoldOptions& options = arguments->options;
    addModelArgument(command, arguments->model);
    const auto passNames = allPasses | std::views::transform([](Pass pass) { return std::string(nameOf(pass)); })
        | std::ranges::to<std::vector>();
    command.add_option("--skip", arguments->skippedPasses, "Leave out a pass")
        ->check(CLI::IsMember(passNames))
        ->allow_extra_args(false)
        ->type_name("PASS");
    command.add_option("--keep", arguments->keptNodes, "Leave a node alone, by its name or that of its output")
        ->allow_extra_args(false)
        ->type_name("NODE");
    command.add_option("--grow", arguments->forcedNodes, "Fold a node however much it adds")
        ->allow_extra_args(false)
        ->type_name("NODE");
    addBytesOption(command, "--max-growth", options.maxGrowth, "The most that folding may add to the model");
    command.add_flag("--fold-quantized", options.foldQuantized, "Fold QuantizeLinear and DequantizeLinear too");
    command.add_flag(
        "--freeze-initializers", options.freezeInitializers, "Treat initializers that are also inputs as constants");
    command.add_flag("--verify", arguments->verifies, "Run both models first, and write nothing if they differ");
    addPinOptions(command, options.pins);
    arguments->output.addOptions(command)->required();
    return [arguments](const Invocation& invocation) { return run(*arguments, invocation); };
}

} // namespace onnxlens::cli
