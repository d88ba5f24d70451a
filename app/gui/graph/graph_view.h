#pragma once

#include "gui/document/document.h"
#include "gui/graph/graph_canvas.h"

#include <QWidget>

#include <map>
#include <vector>

class QToolBar;

namespace onnxlens::gui {

class Breadcrumbs;
class SegmentedControl;

/// What the graph shows for a selection. An attribute's tensor is shown by its node.
Subject subjectOf(const Snapshot& model, const Selection& selection);
Selection selectionOf(const Snapshot& model, Subject subject);

/// The Graph tab: a canvas that follows a Document, and the way into and out of subgraphs.
class GraphView : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        QAction* back;
        QAction* group;
        QAction* openAll;
        QAction* closeAll;
        QAction* attributes;
        QAction* weights;
        QAction* names;
        QAction* shapes;
        QAction* horizontal;
        QAction* minimap;
        QAction* wheelZooms;
        QAction* foldOverlay;
        QAction* traceUp;
        QAction* traceDown;
        QAction* properties;
        QAction* saveGraph;
        QAction* saveVisible;
    };

    explicit GraphView(Document& document, QWidget* parent = nullptr);

    GraphCanvas& canvas() const { return *m_canvas; }
    const Actions& commands() const { return m_actions; }
    /// For the window's View menu.
    QList<QAction*> menuActions();

    /// False while no model is open.
    GraphId graph() const { return m_canvas->source().graph; }
    /// Back returns to the graph that was shown.
    void enter(GraphId graph);
    void saveAs(const QString& path, bool visibleOnly);

signals:
    void graphChanged();

private:
    void createActions();
    QList<QAction*> displayActions() const;
    QToolBar* createToolBar();
    void applyOptions();
    void updateActions();
    void extendContextMenu(QMenu* menu);
    void askWhereToSave(bool visibleOnly);

    void followModel(ModelChange change);
    void followSelection(const QObject* source);
    void activate(Subject subject);
    void showGraph(GraphId graph);
    void goBack();
    GraphId counterpartOfGraph(ModelChange change) const;
    std::vector<GraphId> trail() const;
    void updateBreadcrumbs();
    void updateOverlay();

    Document& m_document;
    GraphCanvas* m_canvas;
    Breadcrumbs* m_breadcrumbs;
    SegmentedControl* m_groupSwitch = nullptr;
    Actions m_actions{};

    std::vector<GraphId> m_history;
    std::map<GraphId, GraphCanvas::Viewpoint> m_viewpoints;
    /// By function body: the graph from which it was entered.
    std::map<GraphId, GraphId> m_callers;
    /// The selection that came with the present model, to which the view need not move.
    std::optional<Selection> m_carriedSelection;
    bool m_hasOverlay = false;
    Job m_overlayJob;
    Job m_saveJob;
};

} // namespace onnxlens::gui
