// The one place that knows all views. A view goes in with window.workspace().setView(), lazily unless its actions are
// needed at once; its actions go in with window.addToMenu(), or it answers one of window.commands().

#include "gui/shell/views.h"

#include "gui/details/details_view.h"
#include "gui/find/find_field.h"
#include "gui/graph/graph_view.h"
#include "gui/outline/outline_view.h"
#include "gui/shell/main_window.h"

namespace onnxlens::gui {
namespace {

/// View::Graph, View::Outline, View::Details and the find field.
void addGraphViews(MainWindow& window, const LaunchOptions& options)
{
    Document& document = window.document();
    auto* graph = new GraphView(document);
    auto* details = new DetailsView(document, *graph);
    auto* find = new FindField(document);
    if (options.flat)
        graph->canvas().setFlat(true);
    window.workspace().setView(View::Graph, graph);
    window.workspace().setView(View::Outline, [&document, graph] { return new OutlineView(document, *graph); });
    window.workspace().setView(View::Details, details);
    window.setFindField(find);
    QObject::connect(details, &DetailsView::searchRequested, find, &FindField::searchFor);
    QObject::connect(find, &FindField::finished, graph, [graph] { graph->setFocus(); });
    QObject::connect(find, &FindField::chosen, &graph->canvas(), &GraphCanvas::reveal);

    const GraphView::Actions& commands = graph->commands();
    window.addToMenu(Menu::File, {commands.properties, commands.saveGraph, commands.saveVisible});
    window.addToMenu(Menu::Edit, find->commands());
    window.addToMenu(Menu::View, graph->menuActions());
    window.addToMenu(Menu::Fold, {commands.foldOverlay});
}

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
