#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/tensor/heat_map.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

namespace {

/// 1, 2 or 5 times a power of ten.
std::int64_t tickStep(double atLeast)
{
    for (std::int64_t power = 1;; power *= 10) {
        for (const std::int64_t step : {power, 2 * power, 5 * power}) {
            if (static_cast<double>(step) >= std::min(atLeast, 1e18))
                return step;
        }
    }
}

void drawOutlined(QPainter& painter, const QColor& colour, const std::function<void()>& draw)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme().surface, 3.5));
    draw();
    painter.setPen(QPen(colour, 1.6));
    draw();
}

} // namespace

void HeatMap::paintTexts(QPainter& painter, const Projection& view, const HeatPicture& picture) const
{
    if (!picture.request().hasTexts || view.cell.height() < fontMetrics().height())
        return;
    const Region visible = cellsInView(view);
    std::vector<Cell> cells;
    for (std::int64_t i = 0; i < visible.rows * visible.columns; ++i) {
        const Cell cell{visible.row + i / visible.columns, visible.column + i % visible.columns};
        if (!picture.request().region.contains(cell))
            continue;
        // All or none: a cut number would be a wrong one.
        if (fontMetrics().horizontalAdvance(picture.textAt(cell)) + 4 > view.cell.width())
            return;
        cells.push_back(cell);
    }
    for (const Cell cell : cells) {
        const bool isBright = qGray(m_scale->colourOf(picture.binAt(cell).high)) > 140;
        painter.setPen(isBright ? Qt::black : Qt::white);
        painter.drawText(view.rectOf({cell.row, cell.column, 1, 1}), Qt::AlignCenter, picture.textAt(cell));
    }
}

void HeatMap::paintCursor(QPainter& painter, const Projection& view) const
{
    const Cell cursor = viewpoint().cursorCell();
    QRectF box = view.rectOf({cursor.row, cursor.column, 1, 1});
    const QPointF centre = box.center();
    box.setSize(box.size().expandedTo({8, 8}));
    box.moveCenter(centre);
    const Region selection = viewpoint().selection();
    drawOutlined(painter, hasFocus() ? theme().accent : theme().text, [&] {
        painter.drawRect(box);
        if (selection.rows * selection.columns > 1)
            painter.drawRect(view.rectOf(selection).intersected(view.plot.adjusted(-9, -9, 9, 9)));
    });
}

void HeatMap::paintAxes(QPainter& painter, const Projection& view) const
{
    const Region visible = cellsInView(view);
    const int height = fontMetrics().height();
    painter.setPen(theme().mutedText);

    const std::int64_t rowStep = tickStep(1.7 * height / view.cell.height());
    for (std::int64_t row = visible.row / rowStep * rowStep; row < visible.row + visible.rows; row += rowStep) {
        if (const double y = pointOf({row, 0}).y(); y >= view.plot.top() - 1 && y <= view.plot.bottom()) {
            const double top = std::min(y - height / 2.0, 1.0 * viewport()->height() - height);
            painter.drawText(QRectF(0, top, view.plot.left() - gap, height), Qt::AlignRight | Qt::AlignVCenter,
                displayText(plane().rowLabel(row)));
        }
    }
    const int width = fontMetrics().horizontalAdvance(displayText(plane().columnLabel(plane().columns - 1))) + 24;
    const std::int64_t step = tickStep(width / view.cell.width());
    for (std::int64_t column = visible.column / step * step; column < visible.column + visible.columns;
        column += step) {
        if (const double x = pointOf({0, column}).x(); x >= view.plot.left() - 1 && x <= view.plot.right())
            painter.drawText(
                QRectF(x - width / 2.0, 0, width, height), Qt::AlignCenter, displayText(plane().columnLabel(column)));
    }
}

void HeatMap::paintLegend(QPainter& painter, const Projection& view) const
{
    const int height = fontMetrics().height();
    const QRect picture = view.rectOf(plane().all()).intersected(view.plot).toRect();
    QRect bar = view.plot.toRect();
    bar.setHeight(std::min(bar.height(), std::max(picture.height(), 6 * height)));
    bar.setLeft(std::min(bar.right(), picture.right()) + 2 + gap);
    bar.setWidth(legendWidth);
    painter.setPen(theme().mutedText);
    const auto label = [&](int y, const QString& text) {
        const int left = bar.right() + gap;
        // A long label is squeezed rather than cut.
        const double squeeze
            = std::min(1.0, (viewport()->width() - left - 1.0) / fontMetrics().horizontalAdvance(text));
        painter.save();
        painter.translate(left, y);
        painter.scale(squeeze, 1);
        painter.drawText(QRect(0, 0, 200, height), Qt::AlignVCenter, text);
        painter.restore();
    };
    const auto swatch = [&](double value, const QString& text) {
        bar.setBottom(bar.bottom() - height);
        painter.fillRect(
            bar.left(), bar.bottom() + height - legendWidth, legendWidth, legendWidth, m_scale->colourOf(value));
        label(bar.bottom() + 3, text);
    };
    const HeatPicture& widest = m_overview ? *m_overview : *m_detail;
    if (widest.hasNan())
        swatch(NAN, u"NaN"_s);
    if (widest.hasInfinity())
        swatch(INFINITY, u"±inf"_s);

    for (int y = 0; y < bar.height(); ++y) {
        const double value = m_scale->valueAt(1 - y / std::max(bar.height() - 1.0, 1.0));
        painter.fillRect(bar.left(), bar.top() + y, bar.width(), 1, m_scale->colourOf(value));
    }
    const auto text = [&](double fraction) { return displayText(formatNumber(m_scale->valueAt(fraction) + 0.0, 3)); };
    const bool isRange = m_scale->low < m_scale->high;
    if (!isRange || bar.height() > 4 * height)
        label(bar.center().y() - height / 2, text(0.5));
    if (isRange) {
        label(bar.top() - 2, text(1));
        label(bar.bottom() - height + 3, text(0));
    }
}

void HeatMap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().surface);
    if (!hasElements())
        return;
    painter.setFont(font());
    const Projection view = projection();
    paintAxes(painter, view);
    if (!m_scale || (!m_overview && !m_detail)) {
        painter.fillRect(view.rectOf(plane().all()).intersected(view.plot), theme().surfaceAlternate);
        return;
    }

    painter.setClipRect(view.plot);
    for (auto* picture : {&m_overview, &m_detail}) {
        if (!*picture)
            continue;
        (*picture)->colour(*m_scale);
        // Only the part in view, since all of it could be billions of pixels wide.
        const QImage& image = (*picture)->image();
        const QRectF whole = view.rectOf((*picture)->request().region);
        const QRectF part = whole.intersected(view.plot);
        const QTransform toImage
            = QTransform::fromScale(image.width() / whole.width(), image.height() / whole.height());
        if (!part.isEmpty())
            painter.drawImage(part, image, toImage.mapRect(part.translated(-whole.topLeft())));
    }
    const HeatPicture& finest = m_detail ? *m_detail : *m_overview;
    paintTexts(painter, view, finest);

    painter.setClipping(false);
    paintLegend(painter, view);
    painter.setRenderHint(QPainter::Antialiasing);
    if (view.cell.width() < ringRadius || view.cell.height() < ringRadius) {
        for (const Region& mark : finest.marks()) {
            if (const QPointF point = view.rectOf(mark).center(); view.plot.contains(point))
                drawOutlined(painter, theme().error, [&] { painter.drawEllipse(point, ringRadius, ringRadius); });
        }
    }
    painter.setClipRect(view.plot.adjusted(-gap, -gap, gap, gap));
    paintCursor(painter, view);
}

} // namespace onnxlens::gui
