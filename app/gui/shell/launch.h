#pragma once

#include "gui/document/document.h"
#include "gui/shell/launch_options.h"

#include <optional>

namespace onnxlens::gui {

/// Opens the first window and runs until the last one closes, or until the screenshot is saved. Gives the exit code.
int launch(const LaunchOptions& options, std::optional<Document::Preload> preload);

} // namespace onnxlens::gui
