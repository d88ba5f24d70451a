#include "gui/tensor/histogram_view.h"

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "tensor/element_text.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

HistogramView::HistogramView()
{
    setAccessibleName(tr("Histogram"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void HistogramView::setHistogram(std::optional<Histogram> histogram)
{
    m_histogram = std::move(histogram);
    setCurrent(-1);
}

void HistogramView::setLogarithmic(bool logarithmic)
{
    m_isLogarithmic = logarithmic;
    update();
}

QString HistogramView::asText() const
{
    QString text;
    for (int bin = 0; bin < binCount(); ++bin) {
        text += QString::fromStdString(
            std::format("{}\t{}\t{}\n", m_histogram->edge(bin), m_histogram->edge(bin + 1), m_histogram->counts[bin]));
    }
    return text;
}

QRectF HistogramView::plotArea() const
{
    const int line = fontMetrics().height() + 4;
    return rect().adjusted(10, line, -10, -line);
}

QString HistogramView::edgeText(int edge) const
{
    return displayText(formatNumber(m_histogram->edge(edge)));
}

QString HistogramView::describeBin(int bin) const
{
    const QString count = countText(m_histogram->counts[bin]);
    const double last = m_histogram->edge(bin + 1) - (m_histogram->isIntegral ? 1 : 0);
    if (last == m_histogram->edge(bin))
        return tr("%1 equal to %2").arg(count, edgeText(bin));
    return tr("%1 from %2 to %3").arg(count, edgeText(bin), displayText(formatNumber(last)));
}

void HistogramView::setCurrent(int bin)
{
    m_current = bin;
    setAccessibleDescription(bin >= 0 ? describeBin(bin) : QString());
    update();
}

void HistogramView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& colours = theme();
    QPainter painter(this);
    painter.fillRect(rect(), colours.surface);
    painter.setPen(colours.mutedText);
    if (binCount() == 0)
        return painter.drawText(rect(), Qt::AlignCenter, m_histogram ? tr("No finite values") : tr("Counting…"));

    const QRectF plot = plotArea();
    const auto& counts = m_histogram->counts;
    const auto measure
        = [&](std::uint64_t count) { return m_isLogarithmic ? std::log1p(count) : static_cast<double>(count); };
    const auto tallest = std::ranges::max_element(counts);
    const double width = plot.width() / binCount();
    for (int bin = 0; bin < binCount(); ++bin) {
        const double height = std::max(plot.height() * measure(counts[bin]) / measure(*tallest), 3.0);
        const double left = std::round(plot.left() + bin * width);
        const double right = std::round(plot.left() + (bin + 1) * width) - (width >= 4 ? 1 : 0);
        if (bin == m_current)
            painter.fillRect(QRectF(left, plot.top(), right - left, plot.height()), colours.hover);
        if (counts[bin] > 0) {
            painter.fillRect(QRectF(left, plot.bottom() - height, std::max(right - left, 1.0), height),
                colours.series[bin == m_current ? 1 : 0]);
        }
    }

    const QRectF above(plot.left(), 0, plot.width(), plot.top());
    const int shown = m_current >= 0 ? m_current : static_cast<int>(tallest - counts.begin());
    painter.drawText(
        above, Qt::AlignVCenter, m_current >= 0 ? describeBin(shown) : tr("Most: %1").arg(describeBin(shown)));

    const int labelWidth = fontMetrics().horizontalAdvance(u"-0.000e-00"_s) * 3 / 2;
    const bool isDiscrete = m_histogram->edge(1) - m_histogram->edge(0) == (m_histogram->isIntegral ? 1 : 0);
    const int lastEdge = binCount() - (isDiscrete ? 1 : 0);
    const int step
        = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(labelWidth / std::max(width, 0.1)))));
    for (int edge = 0; edge <= lastEdge; edge += step) {
        const double x = plot.left() + (edge + (isDiscrete ? 0.5 : 0)) * width;
        const double half = fontMetrics().horizontalAdvance(edgeText(edge)) / 2.0 + 1;
        const double left = std::max(std::min(x - half, plot.right() - 2 * half), plot.left());
        painter.fillRect(QRectF(x, plot.bottom(), 1, 4), colours.strongBorder);
        painter.drawText(
            QRectF(left, plot.bottom() + 3, 2 * half, fontMetrics().height()), Qt::AlignCenter, edgeText(edge));
    }
    painter.fillRect(
        QRectF(plot.left(), plot.bottom(), plot.width(), 1), hasFocus() ? colours.accent : colours.strongBorder);
}

void HistogramView::mouseMoveEvent(QMouseEvent* event)
{
    const QRectF plot = plotArea();
    if (binCount() > 0 && plot.width() > 0)
        setCurrent(
            std::clamp(qFloor((event->position().x() - plot.left()) / plot.width() * binCount()), 0, binCount() - 1));
}

void HistogramView::leaveEvent(QEvent* /*event*/)
{
    setCurrent(-1);
}

void HistogramView::keyPressEvent(QKeyEvent* event)
{
    if (binCount() == 0 || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        return QWidget::keyPressEvent(event);
    setCurrent(std::clamp(m_current + (event->key() == Qt::Key_Left ? -1 : 1), 0, binCount() - 1));
}

} // namespace onnxlens::gui
