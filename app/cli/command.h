#pragma once

#include "base/task.h"
#include "model/pins.h"
#include "model/snapshot.h"

#include <CLI/CLI.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <list>
#include <optional>
#include <string>

namespace onnxlens::cli {

enum class Exit : std::uint8_t { Success = 0, Found = 1, Error = 2, Inconclusive = 3 };

/// What every command is run with.
struct Invocation {
    /// Print one JSON object instead of text.
    bool json = false;
    /// Stops on Ctrl+C, and draws a progress bar on a terminal.
    Task task;
    /// Where external data is, if not beside the model.
    std::filesystem::path dataFolder;

    Result<SnapshotPtr> open(const std::filesystem::path& model) const;
};

using Runner = std::function<Result<Exit>(const Invocation&)>;

// Each declares its arguments on `command`, and returns what to run once they are parsed. main.cpp lists them.
Runner defineInfo(CLI::App& command);
Runner defineTensors(CLI::App& command);
Runner defineCheck(CLI::App& command);
Runner defineShapes(CLI::App& command);
Runner defineFold(CLI::App& command);
Runner defineDiff(CLI::App& command);
Runner defineDump(CLI::App& command);
Runner defineExport(CLI::App& command);
Runner defineVerify(CLI::App& command);

/// Never destroyed: the system takes back a large graph at once, where freeing it piece by piece adds a tenth to a run.
template <class T> const T* keptUntilExit(T object)
{
    static auto& kept = *new std::list<T>;
    return &kept.emplace_back(std::move(object));
}

/// A required positional argument.
void addModelArgument(CLI::App& command, std::filesystem::path& path, const std::string& name = "MODEL");
/// --dim and --shape.
void addPinOptions(CLI::App& command, Pins& pins);
/// An option that takes 4096, 64KiB or 2GB.
CLI::Option* addBytesOption(
    CLI::App& command, const std::string& name, std::optional<std::uint64_t>& bytes, const std::string& help);

} // namespace onnxlens::cli
