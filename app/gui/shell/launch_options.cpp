#include "gui/shell/launch_options.h"

#include <CLI/CLI.hpp>

namespace onnxlens::gui {

std::expected<LaunchOptions, int> parseLaunchOptions(int argc, char** argv)
{
    LaunchOptions options;
    std::string model;
    std::string otherModel;
    std::string screenshot;
    CLI::App app("Inspect, fold, check and export ONNX models. For scripts there is onnxlens-cli.", "onnxlens");
    app.set_version_flag("--version", "onnxlens " ONNXLENS_VERSION);
    CLI::Option* modelOption = app.add_option("MODEL", model, "The model to open")->type_name("");
    app.add_option("OTHER", otherModel, "A second model, to compare with the first")->type_name("");
    app.add_flag("--example", options.example, "Open the small example model")->excludes(modelOption);
    app.add_option("--view", options.view, "The tab to show")
        ->check(CLI::IsMember({"graph", "storage", "fold", "problems"}));
    app.add_flag("--flat", options.flat, "Show every node, with no groups");
    app.add_option("--select", options.select, "Select a node, value or tensor")->type_name("NAME");
    app.add_flag("--fold", options.fold, "Fold the model once it is open");
    app.add_option("--language", options.language, "The window's language, such as en or de")->type_name("CODE");
    app.add_option("--theme", options.theme, "The window's colours")->check(CLI::IsMember({"light", "dark"}));
    app.add_option("--size", options.size, "The window's size")
        ->delimiter('x')
        ->type_name("WIDTHxHEIGHT")
        ->check(CLI::Range(200, 16000).description(""));
    app.add_option("--screenshot", screenshot, "Once all work has settled, save the window and exit")
        ->type_name("FILE.png");
    app.add_flag("-v,--verbose", options.verbose, "Show the log on standard error");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return std::unexpected(app.exit(error) == 0 ? 0 : 2);
    }
    options.model = model;
    options.otherModel = otherModel;
    options.screenshot = screenshot;
    return options;
}

} // namespace onnxlens::gui
