#pragma once

#include "gui/shell/launch_options.h"

namespace onnxlens::gui {

class MainWindow;

/// Puts every view into its place in a new window, before any model is open.
void addViews(MainWindow& window, const LaunchOptions& options);

} // namespace onnxlens::gui
