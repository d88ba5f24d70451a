#pragma once

#include "gui/graph/lettering.h"
#include "layout/navigation.h"

#include <QColor>

#include <unordered_map>
#include <vector>

class QPainter;

namespace onnxlens::gui {

/// What is drawn over a scene without changing its layout.
struct Marks {
    struct Tint {
        QColor colour;
        /// Of a group's nodes.
        float share = 0;
    };

    Highlight highlight;
    /// Fades all that is not highlighted.
    bool isTracing = false;
    std::uint32_t selectedBox = noIndex;
    ValueId selectedValue;
    Pick hovered;
    /// By box; may be empty.
    std::vector<Tint> boxTints;
    /// For nodes that are drawn as rows.
    std::unordered_map<NodeId, QColor> rowTints;
};

/// The part of a scene to paint, and how large.
struct Viewport {
    Rect area;
    double zoom = 1;
    double pixelRatio = 1;
    /// For pictures that are saved: all detail, and text as text.
    bool isDocument = false;
};

/// Paints what the spatial index finds in a viewport, with less detail the smaller it is. The area's corner goes to
/// the painter's origin. The background is the caller's.
void paintScene(
    QPainter& painter, const Scene& scene, const Marks& marks, const Viewport& viewport, Lettering& lettering);
/// The same with the least detail: plain rectangles and lines.
void paintOverview(QPainter& painter, const Scene& scene, const Marks& marks, const Viewport& viewport);

/// The small sign for where a weight is stored, about ten units wide.
void paintStorageMark(QPainter& painter, QPointF centre, double scale, Storage storage);

} // namespace onnxlens::gui
