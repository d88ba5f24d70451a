#include "gui/graph/minimap.h"

#include "gui/common/theme.h"
#include "gui/graph/graph_canvas.h"

#include <QMouseEvent>
#include <QPainter>

namespace onnxlens::gui {

namespace {

constexpr int thickness = 76;
constexpr int margin = 8;
constexpr double padding = 6;
constexpr double largestZoom = 0.09;
/// Any smaller, and boxes would merge into one line.
constexpr double smallestZoom = 0.035;
constexpr int smallestCanvas = 300;

/// The start of a window of length `size` on the range from `low` to `high`, as far along as `position` is.
double windowStart(double low, double high, double size, double position)
{
    const double excess = high - low - size;
    return low + excess * (excess > 0 ? std::clamp((position - low) / (high - low), 0.0, 1.0) : 0.5);
}

} // namespace

Minimap::Minimap(GraphCanvas* canvas) : QWidget(canvas), m_canvas(*canvas)
{
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::ArrowCursor);
    hide();
}

void Minimap::setWanted(bool wanted)
{
    m_isWanted = wanted;
    follow();
}

int Minimap::coveredBreadth() const
{
    return m_isWanted ? thickness + margin : 0;
}

void Minimap::follow()
{
    const ScenePtr& scene = m_canvas.scene();
    const Rect view = m_canvas.visibleArea();
    const bool isUseful = scene && (scene->bounds.width() > view.width() || scene->bounds.height() > view.height())
        && std::min(m_canvas.width(), m_canvas.height()) >= smallestCanvas;
    setVisible(m_isWanted && isUseful);
    if (isHidden())
        return;

    const bool isTopDown = scene->direction == Direction::TopDown;
    const QSizeF extent(scene->bounds.width(), scene->bounds.height());
    const QSize room = m_canvas.size().shrunkBy({margin, margin, margin, margin});
    const double breadth = isTopDown ? extent.width() : extent.height();
    m_zoom = std::clamp((thickness - 2 * padding) / breadth, smallestZoom, largestZoom);
    const QSize whole = (extent * m_zoom).grownBy({padding, padding, padding, padding}).toSize();
    const QSize size = (isTopDown ? QSize(thickness, whole.height()) : QSize(whole.width(), thickness)).boundedTo(room);
    setGeometry(
        {QPoint(margin + room.width() - size.width(), isTopDown ? margin : margin + room.height() - thickness), size});
    update();
}

Viewport Minimap::viewportAt(Point centre) const
{
    const Rect bounds = m_canvas.scene()->bounds.grown(padding / m_zoom);
    const Rect size{0, 0, width() / m_zoom, height() / m_zoom};
    const Point corner{windowStart(bounds.left, bounds.right, size.right, centre.x),
        windowStart(bounds.top, bounds.bottom, size.bottom, centre.y)};
    return {size.moved(corner), m_zoom, devicePixelRatioF()};
}

QPointF Minimap::thumbAt(Point centre) const
{
    const Rect area = viewportAt(centre).area;
    return QPointF(centre.x - area.left, centre.y - area.top) * m_zoom;
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& colours = theme();
    const Rect view = m_canvas.visibleArea();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours.border);
    painter.setBrush(colours.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setClipRect(rect().adjusted(2, 2, -2, -2));
    paintOverview(painter, *m_canvas.scene(), m_canvas.marks(), viewportAt(view.centre()));

    QRectF thumb(0, 0, view.width() * m_zoom, view.height() * m_zoom);
    thumb.moveCenter(thumbAt(view.centre()));
    QColor fill = colours.accent;
    fill.setAlpha(26);
    painter.setPen(colours.accent);
    painter.setBrush(fill);
    painter.drawRoundedRect(
        QRectF(thumb.toRect() & rect().adjusted(2, 2, -2, -2)).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const Rect view = m_canvas.visibleArea();
    const Rect area = viewportAt(view.centre()).area;
    const Point clicked
        = Point{area.left, area.top} + Point{event->position().x() / m_zoom, event->position().y() / m_zoom};
    if (!view.contains(clicked))
        m_canvas.setCentre(clicked);
    m_dragStart = event->position();
    m_centreAtDragStart = m_canvas.visibleArea().centre();
    emit m_canvas.moved();
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (!(event->buttons() & Qt::LeftButton) || !m_canvas.scene())
        return;
    // The thumb follows the pointer, so the length of the strip stands for the whole graph.
    const Rect& bounds = m_canvas.scene()->bounds;
    const QPointF travel = thumbAt({bounds.right, bounds.bottom}) - thumbAt({bounds.left, bounds.top});
    const QPointF dragged = event->position() - m_dragStart;
    m_canvas.setCentre(m_centreAtDragStart
        + Point{dragged.x() * bounds.width() / travel.x(), dragged.y() * bounds.height() / travel.y()});
    emit m_canvas.moved();
}

void Minimap::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void Minimap::contextMenuEvent(QContextMenuEvent* event)
{
    event->accept();
}

} // namespace onnxlens::gui
