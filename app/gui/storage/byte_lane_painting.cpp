#include "gui/storage/byte_lane.h"

#include "gui/common/text.h"
#include "gui/common/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <bit>
#include <cmath>

namespace onnxlens::gui {
namespace {

using namespace Qt::StringLiterals;

constexpr double cornerRadius = 5;

QColor colourOf(RangeKind kind)
{
    const Theme& colours = theme();
    switch (kind) {
    case RangeKind::Tensor:
        return colours.tint(colours.series[0], colours.isDark ? 0.52 : 0.45);
    case RangeKind::Prepacked:
        return colours.tint(colours.series[6], 0.55);
    case RangeKind::Shared:
        return colours.tint(colours.series[2], 0.5);
    case RangeKind::Structure:
        return colours.tint(colours.series[7], 0.5);
    case RangeKind::Padding:
        return colours.tint(colours.series[7], 0.18);
    case RangeKind::Dropped:
        return colours.tint(colours.series[7], 0.08);
    case RangeKind::Unreferenced:
        return colours.tint(colours.series[1], 0.3);
    case RangeKind::Overlap:
        return colours.tint(colours.error, 0.6);
    case RangeKind::PastEnd:
        break;
    }
    return colours.tint(colours.error, 0.12);
}

QFont smaller(QFont font)
{
    font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

void drawElided(QPainter& painter, const QRectF& rect, const QString& text, Qt::TextElideMode mode)
{
    painter.drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(text, mode, static_cast<int>(rect.width())));
}

} // namespace

QString offsetText(std::uint64_t offset, bool isHex)
{
    return isHex ? u"0x"_s + QString::number(offset, 16).toUpper() : countText(offset);
}

void fillRange(QPainter& painter, const QRectF& rect, RangeKind kind)
{
    painter.fillRect(rect, colourOf(kind));
    // Bytes that are not really there, or not used, are hatched, so that colour is not the only sign.
    const QColor hatching = kind == RangeKind::Unreferenced ? theme().series[1]
        : kind == RangeKind::PastEnd                        ? theme().error
        : kind == RangeKind::Dropped                        ? theme().series[7]
                                                            : QColor();
    if (hatching.isValid())
        painter.fillRect(rect, QBrush(theme().tint(hatching, 0.6), Qt::BDiagPattern));
}

void ByteLane::paint(QPainter& painter, const Look& look) const
{
    const QFont font = painter.font();
    paintTitle(painter);
    painter.setFont(smaller(font));
    paintRuler(painter, look);

    painter.save();
    painter.setClipRect(m_strip);
    paintRanges(painter, look);
    forVisibleFiles([&](std::size_t index, const QRectF& part) {
        if (index > 0 && part.width() >= 40)
            painter.fillRect(QRectF(part.left() - 3, part.top(), 3, part.height()), theme().surface);
    });
    paintAlerts(painter);
    paintBytes(painter);
    painter.restore();

    // A clip path would give jagged corners, so they are covered instead.
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath corners;
    corners.addRect(m_strip.adjusted(-1, -1, 1, 1));
    corners.addRoundedRect(m_strip, cornerRadius, cornerRadius);
    painter.fillPath(corners, theme().surface);
    if (look.marked && holds(look.marked->file)) {
        if (const QRectF rect = rectOf(*look.marked) & m_strip.adjusted(-2, 0, 2, 0); !rect.isEmpty()) {
            painter.setPen(QPen(theme().text, 2));
            painter.drawRoundedRect(rect.adjusted(0, -1, 0, 1), 2, 2);
        }
    }
    painter.restore();
    painter.setFont(font);
}

void ByteLane::paintTitle(QPainter& painter) const
{
    std::uint64_t bytes = 0;
    int unreadable = 0;
    for (const FileMap& file : m_files) {
        bytes += file.size;
        unreadable += file.fault ? 1 : 0;
    }
    const bool isOne = m_files.size() == 1;
    const QString name
        = isOne ? displayText(m_files.front().name) : tr("%n data file(s)", nullptr, static_cast<int>(m_files.size()));
    const QString size = unreadable == 0 ? bytesText(bytes)
        : isOne                          ? tr("cannot be read")
                                         : tr("%n cannot be read", nullptr, unreadable);
    QRectF line(m_bounds.topLeft(), QPointF(m_bounds.right(), m_strip.top() - 4));
    const QFont font = painter.font();

    if (isZoomed()) {
        const QRectF track(line.right() - 90, line.center().y() - 2, 90, 4);
        const double width = std::max(4.0, track.width() * m_span / length());
        painter.fillRect(track, theme().border);
        painter.fillRect(
            QRectF(track.left() + (track.width() - width) * m_start / (length() - m_span), track.top(), width, 4),
            theme().accent);
        line.setRight(track.left() - 8);
        const QString shown = tr("%1 in view").arg(bytesText(static_cast<std::uint64_t>(m_span)));
        painter.setPen(theme().mutedText);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, shown);
        line.setRight(line.right() - painter.fontMetrics().horizontalAdvance(shown) - 12);
    }
    const double sizeWidth = painter.fontMetrics().horizontalAdvance(size) + 10;
    painter.setFont(headingFont());
    const double nameWidth
        = std::min<double>(painter.fontMetrics().horizontalAdvance(name) + 2, line.width() - sizeWidth);
    painter.setPen(theme().text);
    drawElided(painter, {line.topLeft(), QSizeF(nameWidth, line.height())}, name, Qt::ElideMiddle);
    painter.setFont(font);
    painter.setPen(unreadable > 0 ? theme().error : theme().mutedText);
    painter.drawText(line.adjusted(nameWidth + 8, 0, 0, 0), Qt::AlignVCenter, size);
}

void ByteLane::paintRanges(QPainter& painter, const Look& look) const
{
    // One look-up a pixel at most, however many ranges there are.
    for (double x = m_strip.left(); x < m_strip.right();) {
        const Spot spot = spotAt(x + 0.5);
        if (!spot)
            break;
        const ByteRange& range = *spot.range;
        QRectF rect = rectBetween(startOf(spot.file) + range.offset, startOf(spot.file) + range.end(), 0);
        rect.setLeft(x);
        rect.setRight(std::clamp(rect.right(), x + 1, std::max(x + 1, m_strip.right())));
        x = rect.right();

        fillRange(painter, rect, range.kind);
        if (look.marked && !range.tensors.empty() && look.marked->file == spot.file
            && range.offset >= look.marked->offset && range.offset - look.marked->offset < look.marked->size
            && range.kind == RangeKind::Tensor)
            painter.fillRect(rect, theme().tint(theme().series[0], 0.72));
        if (&range == look.hovered)
            painter.fillRect(rect, theme().hover);
        paintLabel(painter, rect, range, look);
        if (look.isHighlighted && std::ranges::none_of(range.tensors, look.isHighlighted)) {
            QColor veil = theme().surface;
            veil.setAlphaF(0.72F);
            painter.fillRect(rect, veil);
        }
        if (rect.width() >= 3 && x < m_strip.right() && !range.tensors.empty())
            painter.fillRect(QRectF(x - 1, rect.top(), 1, rect.height()), theme().surface);
    }
}

void ByteLane::paintLabel(QPainter& painter, const QRectF& rect, const ByteRange& range, const Look& look) const
{
    const QRectF inner = rect.adjusted(6, 0, -5, 0);
    if (inner.width() < 52)
        return;
    const TensorSite* site = range.tensors.empty() ? nullptr : look.model->siteOf(range.tensors.front());
    const QString name = site != nullptr ? displayText(site->name.substr(0, 400)) : toQString(titleOf(range.kind));
    const double line = painter.fontMetrics().height();
    const bool hasTwoLines = rect.height() >= 2 * line + 6;
    const double top
        = hasTwoLines ? rect.top() + std::min(6.0, rect.height() / 2 - line) : rect.center().y() - line / 2;
    if (!hasTwoLines && !m_excerpts.empty())
        return;
    painter.setPen(theme().text);
    drawElided(
        painter, {inner.left(), top, inner.width(), line}, name, site != nullptr ? Qt::ElideLeft : Qt::ElideRight);
    if (hasTwoLines && m_excerpts.empty()) {
        painter.setPen(blend(colourOf(range.kind), theme().text, 0.7));
        drawElided(painter, {inner.left(), top + line, inner.width(), line}, bytesText(range.size), Qt::ElideRight);
    }
}

void ByteLane::paintAlerts(QPainter& painter) const
{
    double paintedTo = 0;
    auto alert = std::ranges::upper_bound(m_alerts, m_start, {}, &Alert::end);
    for (; alert != m_alerts.end() && alert->start < m_start + m_span; ++alert) {
        const QRectF rect = rectBetween(alert->start, alert->end, 2);
        if (rect.width() > 3 || rect.right() <= paintedTo)
            continue;
        painter.fillRect(rect, alert->kind == RangeKind::Unreferenced ? theme().series[1] : theme().error);
        paintedTo = rect.right();
    }
}

void ByteLane::paintBytes(QPainter& painter) const
{
    if (scale() >= 6) {
        QColor line = theme().surface;
        line.setAlphaF(0.6F);
        for (int byte = 0; byte <= m_span; ++byte)
            painter.fillRect(
                QRectF(std::round(xOf(std::ceil(m_start) + byte)) - 1, m_strip.center().y(), 1, m_strip.height()),
                line);
    }
    painter.setFont(smaller(monospaceFont()));
    painter.setPen(theme().text);
    for (const Excerpt& excerpt : m_excerpts) {
        for (std::size_t index = 0; index < excerpt.bytes.size(); ++index) {
            const QRectF cell(xOf(startOf(excerpt.file) + (excerpt.offset + index)), m_strip.center().y(), scale(),
                m_strip.height() / 2);
            painter.drawText(
                cell, Qt::AlignCenter, QString::asprintf("%02X", static_cast<unsigned char>(excerpt.bytes[index])));
        }
    }
}

void ByteLane::paintRuler(QPainter& painter, const Look& look) const
{
    const QRectF ruler(m_strip.bottomLeft() + QPointF(0, 3), m_bounds.bottomRight());
    painter.setPen(theme().mutedText);
    forVisibleFiles([&](std::size_t index, const QRectF& part) {
        QRectF band = ruler & QRectF(part.left(), ruler.top(), part.width(), ruler.height());
        if (m_files.size() > 1) {
            if (band.width() < 3)
                return;
            painter.fillRect(QRectF(band.left(), band.top(), band.width() - (band.width() >= 40 ? 3 : 1), 2),
                m_files[index].fault ? theme().error : theme().strongBorder);
            if (band.width() < 84)
                return;
            const QString name = displayText(m_files[index].name);
            drawElided(painter, band.adjusted(1, 2, -6, 0), name, Qt::ElideLeft);
            band.setLeft(band.left() + painter.fontMetrics().horizontalAdvance(name) + 16);
        }
        if (band.width() > 0)
            paintOffsets(painter, index, band, look.isHex);
    });
}

void ByteLane::paintOffsets(QPainter& painter, std::size_t index, const QRectF& band, bool isHex) const
{
    const double room = painter.fontMetrics().horizontalAdvance(offsetText(m_files[index].extent(), isHex)) + 36;
    const double least = std::max(1.0, room / scale());
    auto step = static_cast<double>(std::bit_ceil(static_cast<std::uint64_t>(std::min(std::ceil(least), 0x1p62))));
    if (!isHex) {
        const double decade = std::pow(10, std::floor(std::log10(least)));
        step = decade * (least <= decade ? 1 : least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
    }
    const double first = std::ceil(std::max(0.0, positionOf(band.left()) - m_starts[index]) / step);
    for (int tick = 0; tick <= band.width() / room; ++tick) {
        const double offset = (first + tick) * step;
        const double x = std::round(xOf(m_starts[index] + offset));
        const QString text = offsetText(static_cast<std::uint64_t>(std::min(offset, 0x1p63)), isHex);
        if (x + 4 + painter.fontMetrics().horizontalAdvance(text) > band.right())
            break;
        painter.fillRect(QRectF(x, band.top(), 1, band.height() - 2), theme().border);
        painter.drawText(QRectF(x + 4, band.top() + 2, room, band.height() - 2), Qt::AlignVCenter, text);
    }
}

} // namespace onnxlens::gui
