#pragma once

#include "cli/command.h"
#include "cli/output.h"
#include "io/export_plan.h"

#include <filesystem>
#include <vector>

namespace onnxlens::cli {

/// What a command wrote.
struct WrittenModel {
    ExportPlan plan;
    /// Data files that only the replaced model read.
    std::vector<std::filesystem::path> leftBehind;

    /// Adds `output`, `files`, `kept_inline`, `left_behind` and `notes`.
    void addTo(Json& report) const;
    void print() const;
};

/// -o, --force and the storage options, for every command that writes a model.
class ModelOutput {
public:
    /// Gives the -o option, which the command may make required. This object must then stay where it is.
    CLI::Option* addOptions(CLI::App& command);

    bool isWanted() const { return m_path.has_value(); }
    /// Finds at once what would be refused anyway, so call it before long work.
    Result<> checkEarly() const;
    /// Plans and writes.
    Result<WrittenModel> write(SnapshotPtr model, const Invocation& invocation) const;

private:
    std::optional<std::string> m_path;
    ExportOptions m_options;
    bool m_force = false;
};

/// Mentions --force in an ErrorKind::Exists.
Error withForceHint(Error error);

} // namespace onnxlens::cli
