#include "audit/model_values.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/model_output.h"
#include "cli/output.h"
#include "io/destination.h"
#include "tensor/npy.h"

namespace onnxlens::cli {
namespace {

struct Arguments {
    std::filesystem::path model;
    std::string name;
    std::filesystem::path output;
    bool dequantize = false;
    bool force = false;
};

Result<Tensor> findTensor(const Snapshot& model, const Arguments& arguments, const Task& task)
{
    const ValueId value = model.findValue(arguments.name);
    const auto sites = model.tensorSites();
    const auto site = std::ranges::find(sites, arguments.name, &TensorSite::name);
    if (!value && site == sites.end())
        return failure(Message::tr("The model has no tensor named %1").arg(arguments.name));
    if (!arguments.dequantize)
        return value ? constantValue(model, value, task) : model.tensors[site->tensor].tensor;
    if (auto dequantized = value ? dequantizedValue(model, value) : std::nullopt)
        return *std::move(dequantized);
    return failure(Message::tr("The model gives %1 no constant scale to dequantize it with").arg(arguments.name));
}

} // namespace

Runner defineDump(CLI::App& command)
{
    const auto arguments = std::make_shared<Arguments>();
    addModelArgument(command, arguments->model);
    command.add_option("TENSOR", arguments->name, "A stored tensor, or a value that follows from constants")
        ->required();
    command.add_option("-o,--output", arguments->output, "The file to write")->type_name("FILE.npy")->required();
    command.add_flag(
        "--dequantize", arguments->dequantize, "Write the real numbers that a quantized weight stands for");
    command.add_flag("--force", arguments->force, "Replace the file if it exists");
    return [arguments](const Invocation& invocation) -> Result<Exit> {
        const SnapshotPtr model = TRY(invocation.open(arguments->model));
        TRY(checkNotPartOf(model->source, arguments->output));
        const Tensor tensor = TRY(findTensor(*model, *arguments, invocation.task));
        TRY(writeNpy(tensor, arguments->output, arguments->force, invocation.task).transform_error(withForceHint));

        const ElementType written = npyTypeFor(tensor.type);
        if (invocation.json) {
            printJson({{"name", arguments->name}, {"file", arguments->output.string()}, {"dtype", nameOf(tensor.type)},
                {"written_dtype", nameOf(written)}, {"shape", tensor.shape}});
        } else {
            printLine(std::format("Wrote {}: {} {}{}", arguments->output.string(), nameOf(written),
                formatShape(tensor.shape), written != tensor.type ? ", widened from " + nameOf(tensor.type) : ""));
        }
        return Exit::Success;
    };
}

} // namespace onnxlens::cli
