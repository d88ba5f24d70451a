#include "gui/export/shell_command.h"

#include "base/text.h"
#include "gui/common/exact_size.h"

#include <algorithm>
#include <cctype>
#include <format>

namespace onnxlens::gui {
namespace {

/// For a POSIX shell. Control characters are escaped, so that pasting a model's names cannot act on a terminal.
std::string shellWord(std::string_view word)
{
    const auto isPlain
        = [](unsigned char each) { return std::isalnum(each) != 0 || std::string_view("_-+=./,:").contains(each); };
    if (!word.empty() && std::ranges::all_of(word, isPlain))
        return std::string(word);
    const bool needsEscapes = printable(word) != word;
    std::string quoted = needsEscapes ? "$'" : "'";
    for (const unsigned char each : word) {
        if (needsEscapes && (each > 127 || !isPlain(each)))
            quoted += std::format("\\x{:02x}", each);
        else
            quoted += each == '\'' ? std::string("'\\''") : std::string(1, static_cast<char>(each));
    }
    return quoted + "'";
}

std::string option(std::string_view name, std::string_view value)
{
    return std::format(" {}{}{}", name, value.starts_with('-') ? '=' : ' ', shellWord(value));
}

std::string sizeOption(std::string_view name, std::optional<std::uint64_t> bytes)
{
    return bytes ? option(name, exactSize(*bytes)) : std::string();
}

std::string storageOptions(const ExportOptions& options)
{
    return (options.allInline ? " --inline" : "") + sizeOption("--threshold", options.threshold)
        + sizeOption("--align", options.alignment) + sizeOption("--align-threshold", options.alignThreshold)
        + (options.dataFile ? option("--data-file", *options.dataFile) : "")
        + sizeOption("--max-shard-size", options.maxShardSize) + (options.perTensor ? " --per-tensor" : "");
}

std::string pinOptions(const Pins& pins)
{
    std::string text;
    for (const auto& [name, size] : pins.dims)
        text += option("--dim", std::format("{}={}", name, size));
    for (const auto& [name, shape] : pins.shapes) {
        std::string sizes;
        for (const std::int64_t size : shape)
            sizes += std::format("{}{}", sizes.empty() ? "" : "x", size);
        text += option("--shape", name + "=" + sizes);
    }
    return text;
}

std::string foldOptions(const Snapshot& model, const FoldOptions& options)
{
    const auto nodeOptions = [&](std::string_view name, const std::set<NodeId>& nodes) {
        std::string text;
        for (const NodeId id : nodes) {
            const Node& node = model.nodes[id];
            text += option(name, node.name.empty() && node.output(0) ? model.values[node.output(0)].name : node.name);
        }
        return text;
    };
    std::string text = pinOptions(options.pins);
    for (const Pass pass : options.skippedPasses)
        text += option("--skip", nameOf(pass));
    return text + nodeOptions("--keep", options.keptNodes) + nodeOptions("--grow", options.forcedNodes)
        + sizeOption("--max-growth", options.maxGrowth) + (options.foldQuantized ? " --fold-quantized" : "")
        + (options.freezeInitializers ? " --freeze-initializers" : "");
}

} // namespace

std::string commandFor(const ExportRequest& request, bool replaces)
{
    const ModelSource& source = request.original->source;
    const std::filesystem::path path = source.file ? source.file->path() : "MODEL";
    const std::string destination = shellWord(request.destination.string());
    const std::string output = " -o " + destination + storageOptions(request.options);

    const char* name = request.fold ? "fold" : request.withShapes ? "shapes" : "export";
    std::string command = std::format("onnxlens-cli {} {}{}", name, shellWord(path.string()), output);
    if (source.file && source.dataFolder != path.parent_path())
        command += option("--data-folder", source.dataFolder.string());
    if (request.fold)
        command += foldOptions(*request.model(), request.fold->options);
    else if (request.withShapes)
        command += pinOptions(request.pins);
    if (replaces)
        command += " --force";
    if (request.fold && request.withShapes)
        command += std::format(" && onnxlens-cli shapes {}{} --force", destination, output);
    return command;
}

} // namespace onnxlens::gui
