#pragma once

#include <expected>
#include <filesystem>
#include <string>
#include <utility>

namespace onnxlens::gui {

/// What the command line asks of the window. Empty text leaves a choice to the settings.
struct LaunchOptions {
    std::filesystem::path model;
    std::filesystem::path otherModel;
    std::string view;
    std::string select;
    std::string language;
    std::string theme;
    std::filesystem::path screenshot;
    /// In pixels; zero for the remembered size.
    std::pair<int, int> size;
    bool flat = false;
    bool fold = false;
    bool example = false;
    bool verbose = false;
};

/// After printing help, the version or an error, gives the exit code instead.
std::expected<LaunchOptions, int> parseLaunchOptions(int argc, char** argv);

} // namespace onnxlens::gui
