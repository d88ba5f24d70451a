#include "gui/tensor/heat_map.h"

#include "gui/common/text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

#include <algorithm>
#include <bit>
#include <cmath>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

namespace {

/// Closest up, a cell is wide enough for any float32.
constexpr double maxCellHeight = 34;
constexpr double cellAspect = 3.4;
/// A bin is never drawn smaller, so that scaling cannot drop it.
constexpr double minBinPixels = 1.5;
constexpr double zoomStep = 1.6;

std::int64_t binFor(double cellPixels)
{
    return static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(std::ceil(minBinPixels / cellPixels))));
}

QFont scaled(QFont font, double factor)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    return font;
}

} // namespace

QPointF HeatMap::Projection::toView(QPointF position) const
{
    const QPointF offset = position - camera.centre;
    return plot.center() + QPointF(offset.x() * cell.width(), offset.y() * cell.height());
}

QPointF HeatMap::Projection::toPlane(QPointF point) const
{
    const QPointF offset = point - plot.center();
    return camera.centre + QPointF(offset.x() / cell.width(), offset.y() / cell.height());
}

QRectF HeatMap::Projection::rectOf(const Region& region) const
{
    return {
        toView(QPointF(region.column, region.row)), QSizeF(region.columns * cell.width(), region.rows * cell.height())};
}

Cell HeatMap::Projection::cellAt(QPointF point) const
{
    const QPointF position = toPlane(point);
    return {std::llround(std::floor(position.y())), std::llround(std::floor(position.x()))};
}

HeatMap::HeatMap()
{
    setAccessibleName(tr("Heat map"));
    setFont(scaled(font(), 0.85));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void HeatMap::setScale(const std::optional<ColourScale>& scale)
{
    m_scale = scale;
    viewport()->update();
}

QRect HeatMap::plotArea() const
{
    const QFontMetrics metrics = fontMetrics();
    const int left = std::min(metrics.horizontalAdvance(displayText(plane().rowLabel(plane().rows - 1))), width() / 5);
    const int right = legendWidth + metrics.horizontalAdvance(u"-0.000"_s) + 3 * gap;
    const QRect area = viewport()->rect().adjusted(left + 2 * gap + 3, metrics.height() + 2, -right, -gap);
    return {area.topLeft(), area.size().expandedTo({1, 1})};
}

HeatMap::Projection HeatMap::project(Viewpoint::Camera camera) const
{
    const QRectF plot = plotArea();
    const QSizeF size(plane().columns, plane().rows);
    const QSizeF fitting = QSizeF(plot.width() / size.width(), plot.height() / size.height())
                               .boundedTo({maxCellHeight * cellAspect, maxCellHeight});
    // The plane is stretched to fill the view, so zooming first enlarges the direction that is squeezed more.
    camera.zoom = std::clamp(
        camera.zoom, std::min({fitting.height(), fitting.width() / cellAspect, maxCellHeight}), maxCellHeight);
    const QSizeF cell = fitting.expandedTo({camera.zoom * cellAspect, camera.zoom});
    const auto keepInside = [](double centre, double length, double visible) {
        return std::max(std::min(centre, length - visible / 2), visible / 2);
    };
    camera.centre = {keepInside(camera.centre.x(), size.width(), plot.width() / cell.width()),
        keepInside(camera.centre.y(), size.height(), plot.height() / cell.height())};
    return {plot, camera, cell};
}

Region HeatMap::cellsInView(const Projection& view) const
{
    const Cell first = view.cellAt(view.plot.topLeft());
    const Cell last = view.cellAt(view.plot.bottomRight());
    return plane().clip({first.row, first.column, last.row - first.row + 1, last.column - first.column + 1});
}

QPointF HeatMap::pointOf(Cell cell) const
{
    return projection().rectOf({cell.row, cell.column, 1, 1}).center();
}

std::int64_t HeatMap::rowsPerPage() const
{
    return std::max<std::int64_t>(cellsInView(projection()).rows / 2, 1);
}

void HeatMap::forget()
{
    m_overview.reset();
    m_detail.reset();
    m_requested = {};
    m_pickJob.cancel();
}

void HeatMap::request()
{
    const Projection view = projection();
    HeatPicture::Request wanted{cellsInView(view), binFor(view.cell.height()), binFor(view.cell.width()),
        view.cell.height() >= fontMetrics().height() && view.cell.width() >= fontMetrics().height()};
    if (m_requested.covers(wanted))
        return;
    if (m_overview && m_overview->request().covers(wanted)) {
        job().cancel();
        m_detail.reset();
        m_requested = m_overview->request();
        return;
    }

    // A margin for panning, on the same bins whatever the view, so that the picture does not shimmer.
    const auto grow = [](std::int64_t& first, std::int64_t& length, std::int64_t bin) {
        const std::int64_t start = std::max<std::int64_t>(first - length / 4, 0) / bin * bin;
        length = ((first + length + length / 4 - start) / bin + 1) * bin;
        first = start;
    };
    grow(wanted.region.row, wanted.region.rows, wanted.binRows);
    grow(wanted.region.column, wanted.region.columns, wanted.binColumns);
    wanted.region = plane().clip(wanted.region);
    m_requested = wanted;
    job().start(
        std::bind_front(HeatPicture::read, tensor(), plane(), wanted, notation()), [this](Result<HeatPicture> picture) {
            if (!picture)
                return emit failed(picture.error());
            m_detail.reset();
            (picture->request().region == plane().all() ? m_overview : m_detail) = *std::move(picture);
            viewport()->update();
        });
}

void HeatMap::revealCursor()
{
    const Projection view = projection();
    const Cell cursor = viewpoint().cursorCell();
    const QPointF point = pointOf(cursor);
    Viewpoint::Camera camera = view.camera;
    if (point.x() < view.plot.left() || point.x() > view.plot.right())
        camera.centre.setX(static_cast<double>(cursor.column) + 0.5);
    if (point.y() < view.plot.top() || point.y() > view.plot.bottom())
        camera.centre.setY(static_cast<double>(cursor.row) + 0.5);
    if (camera.centre != view.camera.centre)
        viewpoint().setCamera(camera);
}

void HeatMap::zoomAround(QPointF point, double factor)
{
    const Projection before = projection();
    Projection after = project({before.camera.zoom * factor, before.camera.centre});
    after.camera.centre += before.toPlane(point) - after.toPlane(point);
    // All the way out, the picture should go on fitting when the window is resized.
    viewpoint().setCamera(after.camera.zoom > project({}).camera.zoom ? after.camera : Viewpoint::Camera());
}

void HeatMap::zoomBy(double factor)
{
    if (!hasElements())
        return;
    const Cell cursor = viewpoint().cursorCell();
    const double zoom = projection().camera.zoom * factor;
    viewpoint().setCamera(
        {zoom > project({}).camera.zoom ? zoom : 0, QPointF(cursor.column, cursor.row) + QPointF(0.5, 0.5)});
}

void HeatMap::fit()
{
    if (hasElements())
        viewpoint().setCamera({});
}

const HeatPicture* HeatMap::pictureAt(Cell cell) const
{
    for (const auto* picture : {&m_detail, &m_overview}) {
        if (*picture && (*picture)->request().region.contains(cell))
            return &**picture;
    }
    return nullptr;
}

void HeatMap::pick(QPointF point)
{
    const Projection view = projection();
    // A ring at the edge reaches beyond the picture.
    const QRectF area = view.rectOf(plane().all()).intersected(view.plot);
    if (!area.adjusted(-ringRadius, -ringRadius, ringRadius, ringRadius).contains(point))
        return;
    const Cell cell = view.cellAt({std::max(std::min(point.x(), area.right() - 0.01), area.left() + 0.01),
        std::max(std::min(point.y(), area.bottom() - 0.01), area.top() + 0.01)});
    const HeatPicture* picture = pictureAt(cell);
    if (picture == nullptr || !m_scale)
        return viewpoint().moveTo(cell);

    // A click means the element that catches the eye there.
    Region region = picture->regionOfBinAt(cell);
    double nearest = view.cell.height() < ringRadius || view.cell.width() < ringRadius ? ringRadius + 2 : 0;
    for (const Region& mark : picture->marks()) {
        if (const double distance = QLineF(point, view.rectOf(mark).center()).length(); distance < nearest) {
            nearest = distance;
            region = mark;
        }
    }
    m_pickJob.start(std::bind_front(findStandout, tensor(), plane(), region, *m_scale), [this](Result<Cell> found) {
        if (!found)
            return emit failed(found.error());
        viewpoint().moveTo(*found);
    });
}

QString HeatMap::describeAt(Cell cell) const
{
    const HeatPicture* picture = pictureAt(cell);
    const auto index = plane().indexOf(cell);
    if (picture == nullptr || !index)
        return {};
    const QString where = displayText(formatIndex(tensor().shape, *index));
    const Reduction::Bin& bin = picture->binAt(cell);
    const Region region = picture->regionOfBinAt(cell);
    const auto text = [](double value) { return displayText(formatNumber(value, 6)); };
    if (region.rows * region.columns == 1)
        return picture->request().hasTexts ? u"%1 = %2"_s.arg(where, picture->textAt(cell))
                                           : u"%1 ≈ %2"_s.arg(where, text(bin.high));
    const QString count = countText(region.rows * region.columns);
    return std::isnan(bin.high)
        ? tr("%1 elements around %2, with NaN").arg(count, where)
        : tr("%1 elements around %2, from %3 to %4").arg(count, where, text(bin.low), text(bin.high));
}

void HeatMap::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomBy(zoomStep);
    case Qt::Key_Minus:
        return zoomBy(1 / zoomStep);
    case Qt::Key_0:
    case Qt::Key_Space:
        return fit();
    default:
        PlaneView::keyPressEvent(event);
    }
}

void HeatMap::wheelEvent(QWheelEvent* event)
{
    if (hasElements())
        zoomAround(event->position(), std::pow(zoomStep, event->angleDelta().y() / 120.0));
}

void HeatMap::mousePressEvent(QMouseEvent* event)
{
    if (!hasElements())
        return;
    m_pressPoint = event->position();
    m_pressCentre = projection().camera.centre;
    m_isDragging = false;
}

void HeatMap::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - m_pressPoint;
    if (!hasElements() || event->buttons() == Qt::NoButton)
        return;
    m_isDragging |= moved.manhattanLength() >= QApplication::startDragDistance();
    if (!m_isDragging)
        return;
    viewport()->setCursor(Qt::ClosedHandCursor);
    const QSizeF cell = projection().cell;
    viewpoint().setCamera(
        {viewpoint().camera().zoom, m_pressCentre - QPointF(moved.x() / cell.width(), moved.y() / cell.height())});
}

void HeatMap::mouseReleaseEvent(QMouseEvent* event)
{
    viewport()->unsetCursor();
    if (hasElements() && !m_isDragging && event->button() == Qt::LeftButton)
        pick(event->position());
}

void HeatMap::mouseDoubleClickEvent(QMouseEvent* event)
{
    // The release that follows must not pick from the zoomed picture.
    m_isDragging = true;
    if (hasElements())
        zoomAround(event->position(), 4);
}

bool HeatMap::viewportEvent(QEvent* event)
{
    if (hasElements() && event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomAround(gesture->position(), 1 + gesture->value());
        return true;
    }
    if (!hasElements() || event->type() != QEvent::ToolTip)
        return PlaneView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const QString text = describeAt(projection().cellAt(help->pos())); !text.isEmpty())
        QToolTip::showText(help->globalPos(), plainToolTip(text), viewport(), QRect(help->pos(), QSize(2, 2)));
    return true;
}

} // namespace onnxlens::gui
