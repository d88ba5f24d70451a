#pragma once

#include "gui/graph/scene_painter.h"

#include <QWidget>

#include <optional>

namespace onnxlens::gui {

class GraphCanvas;

/// A strip along the canvas's edge that shows the surroundings of the view and works as a scroll bar. A long graph
/// slides through it, as text does through an editor's minimap.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(GraphCanvas* canvas);

    void setWanted(bool wanted);
    /// How much of the canvas, across the flow, it hides when it is shown.
    int coveredBreadth() const;
    /// Takes its place, or hides while the whole graph is in sight.
    void follow();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// What the strip shows while the canvas is centred on a point.
    Viewport viewportAt(Point centre) const;
    /// Where in the strip the canvas's view then lies.
    QPointF thumbAt(Point centre) const;

    GraphCanvas& m_canvas;
    bool m_isWanted = true;
    double m_zoom = 1;
    QPointF m_dragStart;
    Point m_centreAtDragStart;
};

} // namespace onnxlens::gui
