// The one place that knows all views. A view goes in with window.workspace().setView(), lazily unless its actions are
// needed at once; its actions go in with window.addToMenu(), or it answers one of window.commands().

#include "gui/shell/views.h"

#include "gui/shell/main_window.h"

namespace onnxlens::gui {
namespace {

/// View::Graph, View::Outline, View::Details and the find field.
void addGraphViews([[maybe_unused]] MainWindow& window, [[maybe_unused]] const LaunchOptions& options) {}

/// View::Storage, View::Problems and the export command.
void addStorageViews([[maybe_unused]] MainWindow& window) {}

/// View::Tensor and the compare command.
void addTensorViews([[maybe_unused]] MainWindow& window) {}

/// View::Fold and the fold and verify commands.
void addFoldViews([[maybe_unused]] MainWindow& window) {}

} // namespace

void addViews(MainWindow& window, const LaunchOptions& options)
{
    addGraphViews(window, options);
    addStorageViews(window);
    addTensorViews(window);
    addFoldViews(window);
}

} // namespace onnxlens::gui
