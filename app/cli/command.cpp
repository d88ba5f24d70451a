#include "cli/command.h"

#include "base/text.h"
#include "io/reader.h"

namespace onnxlens::cli {
namespace {

/// CLI11 learns of a bad value only through its exception.
template <class T> T validated(const std::string& option, Result<T> result)
{
    if (!result)
        throw CLI::ValidationError(option, result.error().message.text());
    return *std::move(result);
}

} // namespace

Result<SnapshotPtr> Invocation::open(const std::filesystem::path& model) const
{
    return *keptUntilExit(TRY(readModel(model, {dataFolder}, task)));
}

void addModelArgument(CLI::App& command, std::filesystem::path& path, const std::string& name)
{
    command
        .add_option_function<std::string>(
            name, [&path](const std::string& text) { path = text; }, "An .onnx or .onnxtxt file")
        ->required()
        ->type_name("");
}

void addPinOptions(CLI::App& command, Pins& pins)
{
    const auto addRepeatable = [&](const std::string& name, auto add, const std::string& help) {
        const auto addAll = [&pins, name, add](const std::vector<std::string>& texts) {
            for (const std::string& text : texts)
                validated(name, std::invoke(add, pins, text));
        };
        return command.add_option_function<std::vector<std::string>>(name, addAll, help)
            ->allow_extra_args(false)
            ->group("Pins");
    };
    addRepeatable("--dim", &Pins::addDim, "Fix a named dimension, such as batch=1")->type_name("NAME=SIZE");
    addRepeatable("--shape", &Pins::addShape, "Fix an input's shape, such as image=1x3x640x640")
        ->type_name("INPUT=SHAPE");
}

CLI::Option* addBytesOption(
    CLI::App& command, const std::string& name, std::optional<std::uint64_t>& bytes, const std::string& help)
{
    const auto set = [&bytes, name](const std::string& text) { bytes = validated(name, parseBytes(text)); };
    return command.add_option_function<std::string>(name, set, help)->type_name("BYTES");
}

} // namespace onnxlens::cli
