#include "gui/graph/palette.h"
#include "gui/graph/pixel_space.h"

#include <QPainter>
#include <QPainterPath>

namespace onnxlens::gui {

namespace {

constexpr double arrowLength = 6.5;
constexpr double arrowHalfWidth = 3.2;
constexpr double widestCorner = 20;
constexpr double tallestCorner = 18;
constexpr double smallestScaleForArrows = 0.35;

/// In the order of painting.
enum class Ink : std::uint8_t { FadedSide, Faded, Side, Data, Hovered, Highlighted };

Ink inkOf(const Wire& wire, const Marks& marks)
{
    if (marks.highlight.hasWire(wire))
        return Ink::Highlighted;
    if (wire.value == marks.hovered.value)
        return Ink::Hovered;
    if (marks.isTracing)
        return wire.isSide ? Ink::FadedSide : Ink::Faded;
    return wire.isSide ? Ink::Side : Ink::Data;
}

QColor colourOf(Ink ink)
{
    if (ink >= Ink::Hovered)
        return theme().accent;
    const QColor colour = wireColour(ink == Ink::Side || ink == Ink::FadedSide);
    return ink <= Ink::Faded ? faded(colour) : colour;
}

/// Works top-down, and swaps the axes at the last moment for a left-right scene.
class WirePen {
public:
    WirePen(QPainter& painter, const Scene& scene, const PixelSpace& space, const QColor& colour, double width)
        : m_painter(painter), m_scene(scene), m_space(space), m_colour(colour), m_width(width)
    {
    }

    void draw(const Wire& wire)
    {
        const std::array<Point, 4> corners = m_scene.cornersOf(wire);
        const bool hasArrow = wire.target != noIndex && m_space.scale >= smallestScaleForArrows;
        if (!m_painted.add(corners, hasArrow ? 1 : 0))
            return;
        const QPointF from = place(corners[0]);
        const double turn = place(corners[1]).y();
        const QPointF tip = place(corners[3]);
        const QPointF to = tip - QPointF(0, hasArrow ? std::floor(arrowLength * m_space.scale) : 0);
        if (from.x() == to.x())
            fillRun(from, to);
        else
            bend(from, turn, to, wire.stretch);
        if (hasArrow)
            addArrow(tip);
    }

private:
    QPointF turned(QPointF point) const { return m_scene.direction == Direction::TopDown ? point : point.transposed(); }

    /// A line of odd width runs through the middle of a pixel.
    QPointF place(Point point) const
    {
        const double half = std::fmod(m_width, 2) / 2;
        return turned(m_space(point)) + QPointF(half, 0);
    }

    void fillRun(QPointF from, QPointF to)
    {
        const QPointF half = from.x() == to.x() ? QPointF(m_width / 2, 0) : QPointF(0, m_width / 2);
        m_painter.fillRect(QRectF(turned(from - half), turned(to + half)).normalized().toRect(), m_colour);
    }

    void curve(QPointF from, QPointF first, QPointF second, QPointF to)
    {
        m_path.clear();
        m_path.moveTo(turned(from));
        m_path.cubicTo(turned(first), turned(second), turned(to));
        m_painter.strokePath(m_path, m_pen);
    }

    void corner(QPointF from, QPointF vertex, QPointF to)
    {
        curve(from, from + (vertex - from) * 0.6, to + (vertex - to) * 0.6, to);
    }

    void bend(QPointF from, double turn, QPointF to, const Stretch& stretch)
    {
        const auto reach = [&](double room, double towards) {
            return turn + std::copysign(std::floor(std::min(room, tallestCorner) * m_space.scale), towards - turn);
        };
        const QPointF entry(from.x(), reach(stretch.lead, from.y()));
        const QPointF exit(to.x(), reach(stretch.tail, to.y()));
        fillRun(from, entry);
        fillRun(exit, to);

        const double level = turn + std::fmod(m_width, 2) / 2;
        const double across = to.x() - from.x();
        if (std::abs(across) <= 2 * widestCorner * m_space.scale) {
            curve(entry, {from.x(), level}, {to.x(), level}, exit);
            return;
        }
        const double radius = std::copysign(widestCorner * m_space.scale, across);
        const QPointF runStart(std::round(from.x() + radius), level);
        const QPointF runEnd(std::round(to.x() - radius), level);
        corner(entry, {from.x(), level}, runStart);
        fillRun(runStart, runEnd);
        corner(runEnd, {to.x(), level}, exit);
    }

    void addArrow(QPointF tip)
    {
        const QPointF back(0, arrowLength * m_space.scale);
        const QPointF side(arrowHalfWidth * m_space.scale, 0);
        const QPointF points[] = {turned(tip), turned(tip - back - side), turned(tip - back + side)};
        m_painter.setBrush(m_brush);
        m_painter.drawConvexPolygon(points, 3);
    }

    QPainter& m_painter;
    const Scene& m_scene;
    const PixelSpace& m_space;
    QColor m_colour;
    double m_width;
    QBrush m_brush{m_colour};
    QPen m_pen{m_brush, m_width, Qt::SolidLine, Qt::FlatCap};
    QPainterPath m_path;
    PaintedRoutes m_painted{m_space};
};

} // namespace

void paintWires(QPainter& painter, const Scene& scene, const Marks& marks, const PixelSpace& space,
    const std::vector<std::uint32_t>& wires)
{
    painter.setPen(Qt::NoPen);
    for (const Ink ink : {Ink::FadedSide, Ink::Faded, Ink::Side, Ink::Data, Ink::Hovered, Ink::Highlighted}) {
        const bool isBold = ink == Ink::Highlighted && !marks.isTracing && space.scale > 0.6;
        WirePen pen(painter, scene, space, colourOf(ink), space.lineWidth() + (isBold ? 1 : 0));
        for (const std::uint32_t wire : wires) {
            if (inkOf(scene.wires[wire], marks) == ink)
                pen.draw(scene.wires[wire]);
        }
    }
}

} // namespace onnxlens::gui
