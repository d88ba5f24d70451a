#pragma once

#include "audit/model_diff.h"
#include "gui/graph/graph_canvas.h"

#include <QSplitter>

class QToolButton;

namespace onnxlens::gui {

class ElidedLabel;

/// The graphs of two models side by side, coloured by change. Moving in one keeps the matching place in view in the
/// other.
class GraphPair : public QSplitter {
    Q_OBJECT

public:
    GraphPair();

    /// Null clears the side.
    void setModel(int side, const SnapshotPtr& model, const QString& title);
    /// Null until it is known.
    void setDiff(std::shared_ptr<const ModelDiff> diff);
    void setLinked(bool linked);
    void setFlat(bool flat);

    /// Selects and centres each; where one is empty, that side shows the nearest thing that both models have.
    void reveal(Both<Subject> subjects);
    GraphCanvas* canvas(int side) const { return m_sides[side].canvas; }

signals:
    void picked(int side, onnxlens::Subject subject);
    /// The user wants another model on this side.
    void replaceRequested(int side);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Side {
        GraphCanvas* canvas = nullptr;
        ElidedLabel* title = nullptr;
        ElidedLabel* facts = nullptr;
        QToolButton* up = nullptr;
        SnapshotPtr model;
        GraphCanvas::Shapes shapes;
        Job shapesJob;
    };

    void addSide(int side);
    void showGraph(int side, GraphId graph);
    void enter(int side, GraphId graph);
    void tint();
    /// The node itself if it has a match, or else the nearest that has.
    NodeId matchedNear(int side, Subject subject) const;
    void align(int leader);
    void mirrorGroups(int leader);
    void pick(int side, Subject subject);

    Both<Side> m_sides;
    std::shared_ptr<const ModelDiff> m_diff;
    bool m_isLinked = true;
    /// The side that the user last moved in.
    int m_leader = -1;
};

} // namespace onnxlens::gui
