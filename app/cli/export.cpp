#include "cli/command.h"
#include "cli/model_output.h"

namespace onnxlens::cli {

Runner defineExport(CLI::App& command)
{
    const auto path = std::make_shared<std::filesystem::path>();
    const auto output = std::make_shared<ModelOutput>();
    addModelArgument(command, *path);
    output->addOptions(command)->required();
    return [path, output](const Invocation& invocation) -> Result<Exit> {
        TRY(output->checkEarly());
        const WrittenModel written = TRY(output->write(TRY(invocation.open(*path)), invocation));
        if (invocation.json) {
            Json report;
            written.addTo(report);
            printJson(report);
        } else {
            written.print();
        }
        return Exit::Success;
    };
}

} // namespace onnxlens::cli
