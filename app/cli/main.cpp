#include "base/log.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "kernels/scratch.h"

#include <csignal>
#include <format>
#include <iostream>
#include <semaphore>
#include <thread>

namespace onnxlens::cli {
namespace {

struct Command {
    const char* name;
    const char* summary;
    const char* example;
    Runner (*define)(CLI::App&);
};

const std::vector<Command> commands = {
    {"info", "Show a model's versions, inputs, outputs, size and operators", "model.onnx", defineInfo},
    {"tensors", "List every tensor and where its bytes are", "model.onnx --by name", defineTensors},
    {"check", "Find what is wrong with a model or its files", "model.onnx --checksums", defineCheck},
    {"shapes", "Infer the type and shape of every value", "model.onnx --dim batch=1", defineShapes},
    {"fold", "Compute what is constant, remove what does nothing, and write the result",
        "model.onnx -o folded.onnx --verify", defineFold},
    {"export", "Write a model again, with its tensors stored as you choose", "model.onnx -o out.onnx --align 64KiB",
        defineExport},
    {"verify", "Run two models on the same inputs and compare their outputs", "model.onnx folded.onnx", defineVerify},
    {"diff", "Compare two models' nodes and values, and audit a fold", "model.onnx folded.onnx", defineDiff},
    {"dump", "Write one tensor as a NumPy file", "model.onnx encoder.weight -o weight.npy", defineDump},
};

std::counting_semaphore<> interrupted{0};

/// Turns the first Ctrl+C into a stop request, so that unfinished files are removed. The second ends the program.
class InterruptWatcher {
public:
    InterruptWatcher()
    {
        struct sigaction action{};
        action.sa_handler = [](int) { interrupted.release(); };
        action.sa_flags = SA_RESETHAND | SA_RESTART;
        for (const int signal : {SIGINT, SIGTERM})
            ::sigaction(signal, &action, nullptr);
    }

    std::stop_token token() const { return m_source.get_token(); }

private:
    std::stop_source m_source;
    std::jthread m_thread{[this](const std::stop_token& ending) {
        const std::stop_callback wake(ending, [] { interrupted.release(); });
        interrupted.acquire();
        m_source.request_stop();
    }};
};

/// Leaves out which options need or exclude which: an error says so when it matters.
class HelpFormatter : public CLI::Formatter {
public:
    std::string make_option_opts(const CLI::Option* option) const override
    {
        const std::string text = CLI::Formatter::make_option_opts(option);
        return text.substr(0, std::min(text.find(" Needs:"), text.find(" Excludes:")));
    }
};

Exit runCommand(const Runner& runner, Invocation& invocation)
{
    const InterruptWatcher watcher;
    invocation.task = {watcher.token(), showProgress};
    Result<Exit> exit = Exit::Error;
    try {
        exit = runner(invocation);
    } catch (const std::bad_alloc&) {
        exit = failure(Message::tr("Out of memory"));
    }
    hideProgress();
    if (exit && !std::cout.flush())
        exit = failure(Message::tr("Cannot write to standard output"));
    if (exit)
        return *exit;
    printError(exit.error().message.text());
    logLine(LogLevel::Info, std::format("Failed: {}", printable(exit.error().message.text())));
    return Exit::Error;
}

Exit run(int argc, char** argv)
{
    CLI::App app("Inspects, folds, compares and exports ONNX models.", "onnxlens-cli");
    app.set_version_flag("--version", "onnxlens-cli " ONNXLENS_VERSION);
    app.require_subcommand(1);
    app.formatter(std::make_shared<HelpFormatter>());
    app.get_formatter()->enable_footer_formatting(false);
    bool verbose = false;
    Invocation invocation;
    std::string examples = "Examples:";
    Runner runner;
    app.add_flag("-v,--verbose", verbose, "Show the log on standard error");
    for (const Command& each : commands) {
        CLI::App& command = *app.add_subcommand(each.name, each.summary);
        // Declaring the options of all commands would add a tenth to the shortest runs.
        command.preparse_callback([&](std::size_t) {
            runner = each.define(command);
            command
                .add_option("--data-folder", invocation.dataFolder, "Where external data is, if not beside the model")
                ->type_name("FOLDER");
            command.add_flag("--json", invocation.json, "Print one JSON object");
            command.add_flag("-v,--verbose", verbose, "Show the log on standard error");
        });
        const std::string example = std::format("\n  onnxlens-cli {} {}", each.name, each.example);
        command.footer("Example:" + example);
        examples += example;
    }
    app.footer(examples
        + "\n\nExit status: 0 success, 1 check, diff or verify found something, 2 error,\n3 verification partial or "
          "inconclusive.");

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Exit::Success;
    } catch (const CLI::ParseError& error) {
        if (!app.get_subcommands().empty())
            printError(std::format("{} (see {} --help)", error.what(), app.get_subcommands().front()->get_name()));
        else if (argc > 1)
            printError(std::format("'{}' is not a command (see --help)", argv[argc > 2 && argv[1][0] == '-' ? 2 : 1]));
        else
            std::cerr << app.help();
        return Exit::Error;
    }
    startLogging(verbose);
    removeAbandonedScratch();
    return runCommand(runner, invocation);
}

} // namespace
} // namespace onnxlens::cli

int main(int argc, char** argv)
{
    // A write beyond the file-size limit should fail as a full disk does, and be cleaned up.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    return static_cast<int>(onnxlens::cli::run(argc, argv));
}
