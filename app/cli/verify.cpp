#include "base/text.h"
#include "cli/verification.h"
#include "tensor/npy.h"

#include <algorithm>
#include <format>
#include <ranges>

namespace onnxlens::cli {
namespace {

struct Arguments {
    std::filesystem::path first;
    std::filesystem::path second;
    std::vector<std::string> inputs;
    VerifyOptions options;
};

/// A name and a path may both hold "=", so the name is the longest that the model has.
Result<> addInput(const std::string& text, const Snapshot& model, NamedInputs& inputs)
{
    std::size_t equals = text.find('=');
    for (const Declaration& input : model.main().inputs) {
        if (const std::string& name = model.values[input.value].name; text.starts_with(name + "="))
            equals = std::max(equals, name.size());
    }
    if (equals == std::string::npos)
        return failure(Message::tr("'%1' does not give an input; write it like image=cat.npy").arg(text));
    inputs[text.substr(0, equals)] = TRY(readNpy(text.substr(equals + 1)));
    return {};
}

std::string_view resultOf(const ComparedValue& value)
{
    if (!value.comparison)
        return "not compared";
    if (value.differs())
        return "different";
    if (value.isVacuous)
        return "proves nothing";
    return value.comparison->agreement == Agreement::Identical ? "identical" : "within tolerance";
}

Json describeTensor(const std::string& name, const std::optional<Tensor>& tensor)
{
    return {{"name", name}, {"dtype", tensor ? Json(nameOf(tensor->type)) : Json()},
        {"shape", tensor ? Json(tensor->shape) : Json()}};
}

Json describeValue(const ComparedValue& value)
{
    const bool hasNumbers = value.comparison && value.comparison->isElementwise;
    Json entry = describeTensor(value.name, value.first);
    entry["result"] = resultOf(value);
    entry["differing"] = hasNumbers ? Json(value.comparison->differing) : Json();
    entry["max_abs"] = hasNumbers ? Json(value.comparison->maxAbsolute) : Json();
    entry["description"] = value.description.text();
    return entry;
}

std::string typeText(const std::optional<Tensor>& tensor)
{
    return tensor ? nameOf(tensor->type) + " " + formatShape(tensor->shape) : "";
}

/// A decoder has dozens of inputs and outputs.
constexpr std::size_t mostRows = 12;

} // namespace

Exit exitFor(Verdict verdict)
{
    return verdict == Verdict::Verified ? Exit::Success
        : verdict == Verdict::Mismatch  ? Exit::Found
                                        : Exit::Inconclusive;
}

Json toJson(const Verification& verification)
{
    const auto& divergence = verification.firstDivergence;
    Json report = {{"verdict", nameOf(verification.verdict)}, {"summary", verification.summary.text()},
        {"runs", verification.runs}, {"inputs", Json::array()}, {"outputs", Json::array()},
        {"first_divergence", divergence ? describeValue(*divergence) : Json()}};
    for (const auto& [name, tensor] : verification.inputs)
        report["inputs"].push_back(describeTensor(name, tensor));
    for (const ComparedValue& output : verification.outputs)
        report["outputs"].push_back(describeValue(output));
    return report;
}

void printVerification(const Verification& verification)
{
    TextTable table({"", "", "", ""});
    const auto addRest = [&](std::size_t count) {
        if (count > mostRows)
            table.addRow({"", std::format("and {} more", count - mostRows), "", ""});
    };
    for (const auto& [name, tensor] : verification.inputs | std::views::take(mostRows))
        table.addRow({"Input", name, typeText(tensor), ""});
    addRest(verification.inputs.size());
    std::vector<ComparedValue> outputs = verification.outputs;
    if (outputs.size() > mostRows)
        std::ranges::stable_partition(outputs, [](const auto& each) { return !each.comparison || each.differs(); });
    for (const ComparedValue& output : outputs | std::views::take(mostRows)) {
        const std::string result(resultOf(output));
        const bool saysMore = result != "identical" && !output.description.empty();
        table.addRow({"Output", output.name, typeText(output.first),
            saysMore ? result + ": " + output.description.text() : result});
    }
    addRest(outputs.size());
    table.print();
    printLine();
    printLine(std::format("{}: {}", nameOf(verification.verdict), verification.summary.text()));
}

Runner defineVerify(CLI::App& command)
{
    const auto arguments = std::make_shared<Arguments>();
    addModelArgument(command, arguments->first, "A");
    addModelArgument(command, arguments->second, "B");
    addPinOptions(command, arguments->options.pins);
    command.add_option("--input", arguments->inputs, "Use this file for an input, and not generated values")
        ->type_name("NAME=FILE.npy")
        ->allow_extra_args(false);
    command.add_option("--seed", arguments->options.seed, "Generate other values")->type_name("NUMBER");
    return [arguments](const Invocation& invocation) -> Result<Exit> {
        const SnapshotPtr first = TRY(invocation.open(arguments->first));
        const SnapshotPtr second = TRY(invocation.open(arguments->second));
        for (const std::string& input : arguments->inputs)
            TRY(addInput(input, *first, arguments->options.inputs));
        const Verification verification = TRY(verify(*first, *second, arguments->options, invocation.task));
        invocation.json ? printJson(toJson(verification)) : printVerification(verification);
        return exitFor(verification.verdict);
    };
}

} // namespace onnxlens::cli
