#include "gui/tensor/value_grid.h"

#include "gui/common/text.h"
#include "gui/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

namespace {

constexpr int padding = 6;

/// A scroll bar counts in ints, so one of its steps may be several rows.
std::int64_t stepFor(std::int64_t last)
{
    return (last >> 30) + 1;
}

} // namespace

qsizetype ValueGrid::Page::positionOf(Cell cell) const
{
    return region.contains(cell) ? (cell.row - region.row) * region.columns + cell.column - region.column : -1;
}

ValueGrid::ValueGrid()
{
    setAccessibleName(tr("Values"));
    setFont(monospaceFont());
}

void ValueGrid::setDifference(std::optional<Tensor> difference)
{
    m_difference = std::move(difference);
}

QString ValueGrid::textAt(Cell cell) const
{
    return m_page.texts.value(m_page.positionOf(cell));
}

bool ValueGrid::isMarked(Cell cell) const
{
    return !m_page.marks.empty() && m_page.region.contains(cell) && m_page.marks[m_page.positionOf(cell)];
}

int ValueGrid::widthFor(qsizetype characters) const
{
    return qCeil(QFontMetricsF(font()).horizontalAdvance(u'0') * static_cast<qreal>(characters)) + 2 * padding + 1;
}

int ValueGrid::headerWidth() const
{
    return std::min(widthFor(std::ssize(plane().rowLabel(plane().rows - 1))), viewport()->width() / 2);
}

int ValueGrid::columnWidth() const
{
    const qsizetype label = std::ssize(plane().columnLabel(plane().columns - 1));
    const int room = std::max(viewport()->width() - headerWidth(), 1);
    const int wanted = widthFor(std::max<qsizetype>({m_longestText, label, 3}));
    return plane().columns == 1 && tensor().strings ? room : std::min({wanted, widthFor(48), room});
}

std::int64_t ValueGrid::rowsPerPage() const
{
    return std::max(viewport()->height() / rowHeight() - 1, 1);
}

std::int64_t ValueGrid::columnsPerPage() const
{
    return std::max((viewport()->width() - headerWidth()) / columnWidth(), 1);
}

Cell ValueGrid::lastOrigin() const
{
    return {std::max<std::int64_t>(plane().rows - rowsPerPage(), 0),
        std::max<std::int64_t>(plane().columns - columnsPerPage(), 0)};
}

Cell ValueGrid::origin() const
{
    const Cell last = lastOrigin();
    return {std::min(viewpoint().origin().row, last.row), std::min(viewpoint().origin().column, last.column)};
}

Region ValueGrid::cellsInView() const
{
    const Cell first = origin();
    return plane().clip({first.row, first.column, rowsPerPage() + 1, columnsPerPage() + 1});
}

QRect ValueGrid::rectOf(Cell cell) const
{
    const Cell first = origin();
    return {headerWidth() + static_cast<int>(cell.column - first.column) * columnWidth(),
        static_cast<int>(cell.row - first.row + 1) * rowHeight(), columnWidth(), rowHeight()};
}

Cell ValueGrid::cellAt(QPoint point) const
{
    const Cell first = origin();
    return {first.row + qFloor(1.0 * point.y() / rowHeight()) - 1,
        first.column + qFloor(1.0 * (point.x() - headerWidth()) / columnWidth())};
}

void ValueGrid::forget()
{
    m_page = {};
    m_requested = {};
    m_longestText = 0;
}

Result<ValueGrid::Page> ValueGrid::readPage(const Tensor& tensor, const std::optional<Tensor>& difference,
    const Plane& plane, const Region& region, Notation notation, const Task& task)
{
    Page page{.region = region};
    for (const std::string& text : TRY(formatRegion(tensor, plane, region, notation, task))) {
        page.texts.append(QString::fromStdString(text));
        page.longestText = std::max(page.longestText, page.texts.back().size());
    }
    if (difference) {
        const Reduction differences = TRY(reduceRegion(*difference, plane, region, 1, 1, task));
        for (const Reduction::Bin& bin : differences.bins)
            page.marks.push_back(!bin.isEmpty() && bin.high != 0);
    }
    return page;
}

void ValueGrid::request()
{
    updateScrollBars();
    const Region visible = cellsInView();
    if (m_requested.contains(visible))
        return;
    m_requested = plane().clip(
        {visible.row - visible.rows, visible.column - visible.columns / 2, visible.rows * 3, visible.columns * 2});
    job().start(
        std::bind_front(readPage, tensor(), m_difference, plane(), m_requested, notation()), [this](Result<Page> page) {
            if (!page)
                return emit failed(page.error());
            const bool showedCursor = cellsInView().contains(viewpoint().cursorCell());
            m_page = *std::move(page);
            if (m_page.longestText > m_longestText) {
                m_longestText = m_page.longestText;
                if (showedCursor)
                    revealCursor();
            }
            refresh();
        });
}

void ValueGrid::revealCursor()
{
    // A step scrolls by the least; a jump puts the cursor in the middle.
    const auto reveal = [](std::int64_t first, std::int64_t cursor, std::int64_t page) {
        if (cursor < first - 1 || cursor > first + page)
            return std::max<std::int64_t>(cursor - page / 2, 0);
        return std::clamp(first, cursor - page + 1, cursor);
    };
    const Cell first = origin();
    const Cell cursor = viewpoint().cursorCell();
    viewpoint().setOrigin(
        {reveal(first.row, cursor.row, rowsPerPage()), reveal(first.column, cursor.column, columnsPerPage())});
}

void ValueGrid::updateScrollBars()
{
    const QScopedValueRollback guard(m_isUpdatingBars, true);
    const auto update = [](QScrollBar* bar, std::int64_t first, std::int64_t last, std::int64_t page) {
        bar->setRange(0, static_cast<int>(last / stepFor(last)));
        bar->setPageStep(static_cast<int>(page));
        bar->setValue(static_cast<int>(first / stepFor(last)));
    };
    update(verticalScrollBar(), origin().row, lastOrigin().row, rowsPerPage());
    update(horizontalScrollBar(), origin().column, lastOrigin().column, columnsPerPage());
}

void ValueGrid::scrollContentsBy(int dx, int dy)
{
    if (m_isUpdatingBars || !hasElements())
        return;
    const auto read = [](const QScrollBar* bar, std::int64_t last) {
        return bar->value() == bar->maximum() ? last : bar->value() * stepFor(last);
    };
    viewpoint().setOrigin({dy != 0 ? read(verticalScrollBar(), lastOrigin().row) : origin().row,
        dx != 0 ? read(horizontalScrollBar(), lastOrigin().column) : origin().column});
}

void ValueGrid::paintHeaders(QPainter& painter, const Region& region) const
{
    const Theme& colours = theme();
    const QRect first = rectOf({region.row, region.column});
    const Cell cursor = viewpoint().cursorCell();
    painter.fillRect(0, 0, viewport()->width(), first.top(), colours.surfaceAlternate);
    painter.fillRect(0, 0, first.left(), viewport()->height(), colours.surfaceAlternate);
    const auto draw = [&](const QRect& area, const std::string& label, bool isCurrent) {
        painter.setPen(isCurrent ? colours.accent : colours.mutedText);
        painter.drawText(
            area.adjusted(0, 0, -padding, 0), Qt::AlignRight | Qt::AlignVCenter, QString::fromStdString(label));
    };
    for (int i = 0; i < region.rows; ++i) {
        const QRect area(0, first.top() + i * first.height(), first.left(), first.height());
        draw(area, plane().rowLabel(region.row + i), region.row + i == cursor.row);
    }
    for (int i = 0; i < region.columns; ++i) {
        const QRect area(first.left() + i * first.width(), 0, first.width(), first.top());
        draw(area, plane().columnLabel(region.column + i), region.column + i == cursor.column);
    }
    painter.setPen(colours.border);
    painter.drawLine(0, first.top() - 1, viewport()->width(), first.top() - 1);
    painter.drawLine(first.left() - 1, 0, first.left() - 1, viewport()->height());
}

void ValueGrid::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& colours = theme();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colours.surface);
    if (!hasElements())
        return;
    painter.setFont(font());
    const Region region = cellsInView();
    const Region selection = viewpoint().selection();
    const QRect first = rectOf({region.row, region.column});
    const int alignment = Qt::AlignVCenter | (tensor().strings ? Qt::AlignLeft : Qt::AlignRight);
    paintHeaders(painter, region);

    for (int y = 0; y < region.rows; ++y) {
        for (int x = 0; x < region.columns; ++x) {
            const Cell cell{region.row + y, region.column + x};
            const QRect area = first.translated(x * first.width(), y * first.height());
            if (isMarked(cell))
                painter.fillRect(area, colours.tint(colours.series[1], 0.28));
            else if (selection.contains(cell))
                painter.fillRect(area, colours.selection);
            else if (cell.row % 2 == 1)
                painter.fillRect(area, colours.surfaceAlternate);
            const QString text = textAt(cell);
            const bool isSpecial = text == "NaN"_L1 || text == "inf"_L1 || text == "-inf"_L1;
            const QColor plain = text == "0"_L1 || text == "false"_L1 ? colours.mutedText : colours.text;
            painter.setPen(isSpecial ? colours.error : plain);
            // Elided at the edge of the view too, since a cut number would read as another.
            const QRect inner = area.intersected(viewport()->rect().adjusted(0, 0, 0, area.height()))
                                    .adjusted(padding - 1, 0, -padding, 0);
            painter.drawText(inner, alignment, fontMetrics().elidedText(text.left(400), Qt::ElideRight, inner.width()));
        }
    }

    if (const Cell cursor = viewpoint().cursorCell(); region.contains(cursor)) {
        painter.setPen(QPen(colours.accent, hasFocus() ? 2 : 1));
        painter.drawRect(rectOf(cursor).adjusted(hasFocus() ? 1 : 0, hasFocus() ? 1 : 0, -1, -1));
    }
}

void ValueGrid::mousePressEvent(QMouseEvent* event)
{
    if (!hasElements())
        return;
    const Cell cell = cellAt(event->pos());
    const bool keepsSelection = event->button() != Qt::LeftButton && viewpoint().selection().contains(cell);
    if (cellsInView().contains(cell) && !keepsSelection)
        viewpoint().moveTo(cell, event->modifiers().testFlag(Qt::ShiftModifier));
}

void ValueGrid::mouseMoveEvent(QMouseEvent* event)
{
    if (hasElements() && event->buttons().testFlag(Qt::LeftButton))
        viewpoint().moveTo(cellAt(event->pos()), true);
}

bool ValueGrid::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !hasElements())
        return PlaneView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Cell cell = cellAt(help->pos());
    if (const auto index = plane().indexOf(cell); index && cellsInView().contains(cell)) {
        const QString text = u"%1 = %2"_s.arg(displayText(formatIndex(tensor().shape, *index)), textAt(cell));
        QToolTip::showText(help->globalPos(), plainToolTip(text), viewport(), rectOf(cell));
    }
    return true;
}

} // namespace onnxlens::gui
