// The one place that knows all views. A view goes in with window.workspace().setView(), lazily unless its actions are
// needed at once; its actions go in with window.addToMenu(), or it answers one of window.commands().

#include "gui/shell/views.h"

#include "gui/compare/compare_command.h"
#include "gui/details/details_view.h"
#include "gui/export/export_dialog.h"
#include "gui/find/find_field.h"
#include "gui/fold/fold_view.h"
#include "gui/graph/graph_view.h"
#include "gui/outline/outline_view.h"
#include "gui/problems/missing_data.h"
#include "gui/problems/problems_view.h"
#include "gui/shell/main_window.h"
#include "gui/storage/storage_view.h"

#include "gui/tensor/tensor_panel.h"
#include <QAction>
#include <QMenu>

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

/// View::Storage and View::Problems.
void addStorageViews(MainWindow& window)
{
    Document& document = window.document();
    QAction* exportModel = window.commands().exportModel;

    window.addBanner(new MissingDataBanner(document));
    window.workspace().setView(View::Storage, [&document] { return new StorageView(document); });

    auto* finder = new ProblemFinder(document, &document);
    QObject::connect(finder, &ProblemFinder::changed, &window, [&window, finder] {
        const ProblemsPtr& problems = finder->problems();
        window.workspace().setTabCount(View::Problems, problems ? countOf(*problems, Severity::Error) : 0);
    });
    window.workspace().setView(View::Problems, [finder, exportModel] {
        auto* view = new ProblemsView(*finder);
        QObject::connect(view, &ProblemsView::exportRequested, exportModel, &QAction::trigger);
        return view;
    });
}

/// View::Tensor and the compare command.
void addTensorViews(MainWindow& window)
{
    Document& document = window.document();
    window.workspace().setView(View::Tensor, [&document] { return new TensorPanel(document); });
    QObject::connect(&document, &Document::selectionChanged, &window, [&document] {
        if (TensorPanel::isWorthOpeningFor(document))
            document.reveal(View::Tensor);
    });
    QObject::connect(window.commands().compare, &QAction::triggered, &window,
        [&window] { askToCompare(&window, window.document()); });
}

void addExport(MainWindow& window, FoldReview* review)
{
    QObject::connect(window.commands().exportModel, &QAction::triggered, &window, [&window, review] {
        auto* dialog = new ExportDialog(window.document(), &window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        const auto warn = [dialog, review] {
            const auto [tone, text] = review->objection();
            dialog->setFoldWarning(tone, text);
        };
        QObject::connect(review, &FoldReview::checksChanged, dialog, warn);
        warn();
        dialog->open();
    });
}

/// View::Fold and the fold and verify commands.
void addFoldViews(MainWindow& window, FoldReview* review)
{
    Workspace& workspace = window.workspace();
    const MainWindow::Actions& commands = window.commands();

    QAction* options = createOptionsAction(*review, &window);
    QAction* showStep = createShowStepAction(*review);
    window.addToMenu(Menu::Fold, {options, showStep});
    const GraphCanvas& canvas = static_cast<GraphView*>(workspace.view(View::Graph))->canvas();
    QObject::connect(&canvas, &GraphCanvas::contextMenuOpening, showStep, [showStep](QMenu* menu) {
        if (showStep->isEnabled())
            menu->addAction(showStep);
    });
    workspace.setView(View::Fold,
        [=] { return new FoldView(*review, {commands.fold, options, commands.pin, commands.undo, commands.redo}); });
    const auto revealed = [&workspace] {
        workspace.reveal(View::Fold);
        return static_cast<FoldView*>(workspace.view(View::Fold));
    };
    QObject::connect(commands.fold, &QAction::triggered, review, [review] { review->refold(); });
    QObject::connect(commands.verify, &QAction::triggered, review, [revealed] { revealed()->verify(); });
    QObject::connect(showStep, &QAction::triggered, review, [revealed] { revealed()->followSelection(); });

    auto* banner = new FoldBanner(*review);
    window.addBanner(banner);
    QObject::connect(&workspace, &Workspace::currentTabChanged, banner,
        [banner, &workspace] { banner->setReviewShown(workspace.currentTab() == View::Fold); });
}

} // namespace

void addViews(MainWindow& window, const LaunchOptions& options)
{
    addGraphViews(window, options);
    addStorageViews(window);
    addTensorViews(window);
    auto* review = new FoldReview(window.document(), &window);
    addFoldViews(window, review);
    addExport(window, review);
}

} // namespace onnxlens::gui
