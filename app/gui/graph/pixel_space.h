#pragma once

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

/// For what a trace leaves out.
inline QColor faded(const QColor& colour)
{
    return blend(theme().canvas, colour, 0.22);
}

void paintWires(QPainter& painter, const Scene& scene, const Marks& marks, const PixelSpace& space,
    const std::vector<std::uint32_t>& wires);

} // namespace onnxlens::gui
