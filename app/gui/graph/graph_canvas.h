#pragma once

#include "gui/document/job.h"
#include "gui/graph/scene_painter.h"
#include "layout/navigation.h"

#include <QWidget>

#include <memory>
#include <optional>
#include <unordered_map>

class QMenu;

namespace onnxlens::gui {

class Minimap;

/// Draws one graph, or a piece of one, and lets the user move about in it and select. It needs no Document.
/// Its actions() are those for zooming and copying.
/// Layout runs in a Job; calls made meanwhile, such as centreOn(), take effect when it is done.
///
///     canvas->setSource({model, model->mainGraph}, shapes);
///     canvas->setSource({model, step.graph, std::make_shared<Piece>(step.before, step.inputs)});
class GraphCanvas : public QWidget {
    Q_OBJECT

public:
    using Shapes = std::shared_ptr<const Inference>;
    using Tints = std::unordered_map<NodeId, QColor>;

    /// All that is needed to come back to a view of a graph.
    struct Viewpoint {
        Grouping grouping;
        Point centre;
        double zoom = 1;
    };

    explicit GraphCanvas(QWidget* parent = nullptr);
    ~GraphCanvas() override;

    /// Starts at the beginning of the graph, with nothing selected. A source with no model clears the canvas.
    void setSource(const GraphSource& source, Shapes shapes = {}, const std::optional<Viewpoint>& viewpoint = {});
    /// For another version of the graph that is shown: groups, zoom and place stay.
    void replaceSource(const GraphSource& source, Shapes shapes, Match match);
    const GraphSource& source() const { return m_source; }
    void setShapes(Shapes shapes);
    /// Marks nodes with a colour and turns all others grey, so that colour has one meaning. A closed group shows the
    /// share of its nodes that have one. Nothing brings back the colours of the operators.
    void setTints(std::optional<Tints> tints);

    const SceneOptions& options() const { return m_options; }
    void setOptions(const SceneOptions& options);
    /// Keeps the whole graph in view, at most at actual size, until the user moves. Suits a few nodes in a small pane.
    void setFitsAutomatically(bool fits);
    void setMinimapShown(bool shown);
    /// Whether the plain wheel zooms instead of scrolling.
    void setWheelZooms(bool zooms) { m_wheelZooms = zooms; }

    /// What is on screen; null until the first layout is done.
    const ScenePtr& scene() const { return m_scene; }
    bool isLayingOut() const { return m_job.isRunning(); }
    Job& layoutJob() { return m_job; }

    /// Until this is called, small graphs are flat and large ones grouped.
    void setFlat(bool flat);
    bool isFlat() const { return m_grouping ? m_grouping->isFlat : m_prefersFlat.value_or(true); }
    /// For a group of scene(), which stays where it is on screen. rootGroup with inner groups means all.
    void setGroupOpen(GroupId group, bool open, bool withInnerGroups = false);

    /// These do not emit selected(). A subject that is not in this graph selects nothing.
    void select(Subject subject);
    void selectGroup(GroupId group);
    Subject selection() const { return m_selection; }
    GroupId selectedGroup() const { return m_selectedGroup; }
    void setReach(Reach reach);
    const Highlight& highlight() const { return m_marks.highlight; }

    /// These open the groups around the subject. reveal() moves only if it is out of sight or too small to read.
    void centreOn(Subject subject);
    void reveal(Subject subject);
    void revealGroup(GroupId group);

    double zoom() const { return m_zoom; }
    /// The point `around` stays where it is; by default the middle.
    void setZoom(double zoom, std::optional<QPointF> around = {});
    void fit();
    void panBy(QPointF pixels);
    void setCentre(Point centre);
    Viewpoint viewpoint() const { return {m_grouping.value_or(Grouping()), m_centre, m_zoom}; }

    Point toScene(QPointF position) const;
    QRectF toWidget(const Rect& rect) const;
    Rect visibleArea() const;
    Pick pickAt(QPointF position) const;
    const Marks& marks() const { return m_marks; }

    QSize sizeHint() const override { return {480, 320}; }

signals:
    /// The user picked something; an empty subject is the background or a group.
    void selected(onnxlens::Subject subject);
    /// The selected group is another, or none.
    void groupSelected();
    /// By double click or Enter, on something that is neither a group nor leads to a graph.
    void activated(onnxlens::Subject subject);
    /// The user wants to enter a subgraph or a function.
    void graphRequested(onnxlens::GraphId graph);
    void sceneChanged();
    /// For any reason.
    void viewChanged();
    /// The user panned or zoomed.
    void moved();
    /// Add to the menu before it opens. What was clicked is already selected.
    void contextMenuOpening(QMenu* menu);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// Where the view is to go once the layout is done.
    struct Destination {
        Subject subject;
        std::optional<std::string> groupPath;
        bool isCentred = false;
    };
    struct Layout;

    void layOut(std::uint32_t anchor = noIndex);
    void adopt(Layout layout);
    void goTo(Destination destination);
    void goToStart();
    void show(const Rect& rect, bool isCentred);
    void setView(Point centre, double zoom);
    double fittingZoom() const;
    std::uint32_t selectedBox() const;
    void updateMarks();
    void updateTints();

    // The user's doing, in graph_canvas_input.cpp.
    void addViewActions();
    void choose(const Pick& pick);
    void activate(const Pick& pick, Qt::KeyboardModifiers modifiers);
    void walk(Heading heading);
    void hover(const Pick& pick);
    void copySelection() const;
    QString toolTipFor(const Pick& pick) const;

    GraphSource m_source;
    Shapes m_shapes;
    SceneOptions m_options;
    /// Nothing until the first layout of a source has chosen it.
    std::optional<Grouping> m_grouping;
    std::optional<bool> m_prefersFlat;
    Job m_job;
    /// Set while the next scene is of a model with other Ids.
    std::optional<Match> m_match;
    std::optional<Viewpoint> m_nextViewpoint;
    std::optional<Destination> m_destination;

    ScenePtr m_scene;
    QString m_failure;
    Lettering m_lettering;
    std::optional<Tints> m_tints;
    Marks m_marks;
    Subject m_selection;
    GroupId m_selectedGroup;
    Reach m_reach = Reach::Neighbours;
    Minimap* m_minimap;

    Point m_centre;
    double m_zoom = 1;
    /// Until then the view follows the size of the widget.
    bool m_hasMoved = false;
    bool m_fitsAutomatically = false;
    bool m_wheelZooms = false;
    std::optional<QPointF> m_pressPosition;
    bool m_isDragging = false;
    /// The first half of a double click may already have done its work.
    bool m_wasButtonClicked = false;
};

} // namespace onnxlens::gui
