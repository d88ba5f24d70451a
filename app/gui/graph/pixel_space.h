#pragma once

#include "base/hash_tables.h"
#include "gui/common/theme.h"
#include "gui/graph/scene_painter.h"

#include <QRectF>

#include <cmath>

namespace onnxlens::gui {

/// Maps a scene to whole device pixels, which keeps straight lines sharp at any zoom. Far coordinates are drawn in to
/// just outside the picture, since QPainter cannot take the millions that a large scene has.
class PixelSpace {
public:
    explicit PixelSpace(const Viewport& viewport)
        : scale(viewport.zoom * viewport.pixelRatio),
          m_origin{std::round(viewport.area.left * scale), std::round(viewport.area.top * scale)},
          m_limits(Rect{0, 0, viewport.area.width() * scale, viewport.area.height() * scale}.grown(
              std::ceil(60 * scale) + 8))
    {
    }

    /// Not drawn in: for things that are small and at least partly in sight.
    QPointF exact(Point point) const
    {
        return {std::round(point.x * scale) - m_origin.x, std::round(point.y * scale) - m_origin.y};
    }
    QPointF operator()(Point point) const
    {
        const QPointF pixel = exact(point);
        return {
            std::clamp(pixel.x(), m_limits.left, m_limits.right), std::clamp(pixel.y(), m_limits.top, m_limits.bottom)};
    }
    QRectF operator()(const Rect& rect) const
    {
        return {(*this)(Point{rect.left, rect.top}), (*this)(Point{rect.right, rect.bottom})};
    }

    /// Of a hairline.
    double lineWidth() const { return std::max(1.0, std::round(scale - 0.1)); }

    /// Pixels for one unit of the scene.
    const double scale;

private:
    Point m_origin;
    Rect m_limits;
};

/// Where a value has thousands of users, or a node as many inputs, their wires take the same few ways through the
/// picture. Painting each would take long, and darken the smoothed edges.
class PaintedRoutes {
public:
    explicit PaintedRoutes(const PixelSpace& space) : m_space(space) {}

    /// False if a wire of that `look` already covers the same pixels.
    bool add(const std::array<Point, 4>& corners, int look)
    {
        const QPoint from = m_space(corners[0]).toPoint();
        const QPoint turn = m_space(corners[1]).toPoint();
        const QPoint to = m_space(corners[3]).toPoint();
        return m_routes.emplace(from.x(), from.y(), turn.x(), turn.y(), to.x(), to.y(), look).second;
    }

private:
    const PixelSpace& m_space;
    HashSet<std::tuple<int, int, int, int, int, int, int>> m_routes;
};

/// For what a trace leaves out.
inline QColor faded(const QColor& colour)
{
    return blend(theme().canvas, colour, 0.22);
}

void paintWires(QPainter& painter, const Scene& scene, const Marks& marks, const PixelSpace& space,
    const std::vector<std::uint32_t>& wires);

} // namespace onnxlens::gui
