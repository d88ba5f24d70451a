#include "gui/storage/byte_map_view.h"

#include "base/text.h"
#include "gui/common/controls.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QPainter>
#include <QToolTip>
#include <QWheelEvent>

#include <cmath>

namespace onnxlens::gui {
namespace {

using namespace Qt::StringLiterals;

constexpr int margin = 12;
constexpr int laneGap = 6;
constexpr int swatch = 11;
constexpr int tallestStrip = 160;

MappedTensor bytesOf(const ByteLane::Spot& spot)
{
    return {spot.file, spot.range->offset, spot.range->size};
}

} // namespace

ByteMapView::ByteMapView(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Byte map"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    createActions();
}

void ByteMapView::createActions()
{
    const auto add = [this](const char* iconName, const QString& text, const QKeySequence& key, auto act) {
        QAction* action = makeAction(this, iconName, text, key, act);
        action->setShortcutContext(Qt::WidgetShortcut);
        addAction(action);
        return action;
    };
    m_zoomActions = {
        add("zoom-in", tr("Zoom In"), Qt::Key_Plus, [this] { zoomCurrentLane(4); }),
        add("zoom-out", tr("Zoom Out"), Qt::Key_Minus, [this] { zoomCurrentLane(0.25); }),
        add("target", tr("Zoom to Selection"), Qt::Key_Return, [this] { zoomToMark(); }),
        add("fit", tr("Show Whole Files"), Qt::Key_Space,
            [this] {
                std::ranges::for_each(m_lanes, &ByteLane::fit);
                viewChanged();
            }),
    };
    m_zoomActions.front()->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    add("copy", tr("&Copy"), QKeySequence::Copy, [this] {
        if (m_current)
            QApplication::clipboard()->setText(describe(m_current));
    });
}

void ByteMapView::setMap(SnapshotPtr model, std::shared_ptr<const ByteMap> map)
{
    m_lanes.clear();
    m_legend.clear();
    releaseInBackground(std::exchange(m_map, std::move(map)));
    releaseInBackground(std::exchange(m_model, std::move(model)));
    m_highlighted = nullptr;
    m_hovered = nullptr;
    m_lastDragPoint.reset();
    mark({}, {});
    if (m_map && !m_map->files.empty()) {
        m_lanes.emplace_back(*m_map, 0, 1);
        if (m_map->files.size() > 1)
            m_lanes.emplace_back(*m_map, 1, m_map->files.size() - 1);
        m_currentLane = m_lanes.size() - 1;
        std::map<RangeKind, std::uint64_t> bytes;
        for (const FileMap& file : m_map->files)
            for (const ByteRange& range : file.ranges)
                bytes[range.kind] += range.size;
        for (const RangeKind kind : allRangeKinds)
            if (bytes[kind] > 0)
                m_legend.push_back({kind, toQString(titleOf(kind)), bytesText(bytes[kind]), {}});
    }
    arrange();
}

void ByteMapView::setSelected(TensorId tensor)
{
    if (m_current && std::ranges::contains(m_current.range->tensors, tensor))
        return;
    const auto bytes = m_map && m_map->tensors.contains(tensor) ? m_map->tensors[tensor] : std::nullopt;
    mark(bytes ? ByteLane::Spot{bytes->file, m_map->files[bytes->file].rangeAt(bytes->offset), bytes->offset}
               : ByteLane::Spot(),
        bytes);
}

void ByteMapView::setHighlighted(std::shared_ptr<const Table<TensorId, bool>> tensors)
{
    m_highlighted = std::move(tensors);
    update();
}

void ByteMapView::setHexOffsets(bool isHex)
{
    m_isHex = isHex;
    update();
}

void ByteMapView::mark(const ByteLane::Spot& spot, const std::optional<MappedTensor>& bytes)
{
    m_current = spot;
    m_marked = bytes;
    if (bytes) {
        m_currentLane = m_lanes.front().holds(bytes->file) ? 0 : 1;
        m_lanes[m_currentLane].reveal(*bytes);
    }
    setAccessibleDescription(describe(spot));
    viewChanged();
}

void ByteMapView::pick(const ByteLane::Spot& spot)
{
    if (!spot)
        return;
    mark(spot, bytesOf(spot));
    if (!spot.range->tensors.empty())
        emit tensorPicked(spot.range->tensors.front());
}

QRectF ByteMapView::rectOf(TensorId tensor) const
{
    if (m_map && m_map->tensors.contains(tensor))
        for (const ByteLane& lane : m_lanes)
            if (const auto& bytes = m_map->tensors[tensor]; bytes && lane.holds(bytes->file))
                return lane.rectOf(*bytes) & lane.strip();
    return {};
}

std::optional<std::size_t> ByteMapView::laneAt(QPointF point) const
{
    for (std::size_t index = 0; index < m_lanes.size(); ++index)
        if (m_lanes[index].bounds().contains(point))
            return index;
    return std::nullopt;
}

ByteLane::Spot ByteMapView::spotAt(QPointF point) const
{
    const auto lane = laneAt(point);
    return lane && point.y() >= m_lanes[*lane].strip().top() ? m_lanes[*lane].spotAt(point.x()) : ByteLane::Spot();
}

QString ByteMapView::describeAt(QPointF point) const
{
    return describe(spotAt(point));
}

QString ByteMapView::describe(const ByteLane::Spot& spot) const
{
    if (!spot)
        return {};
    const ByteRange& range = *spot.range;
    QStringList lines;
    if (range.kind != RangeKind::Tensor)
        lines.append(toQString(titleOf(range.kind)));
    for (const TensorId id : range.tensors) {
        const Tensor& tensor = m_model->tensors[id].tensor;
        lines.append(u"%1   %2 %3"_s.arg(displayText(m_model->siteOf(id)->name), displayText(nameOf(tensor.type)),
            displayText(formatShape(tensor.shape))));
    }
    if (range.claimCount > range.tensors.size())
        lines.append(tr("and %n more", nullptr, static_cast<int>(range.claimCount - range.tensors.size())));
    lines.append(tr("%1 in %2, from %3 to %4")
            .arg(bytesText(range.size), displayText(m_map->files[spot.file].name), offsetText(range.offset, m_isHex),
                offsetText(range.end(), m_isHex)));
    if (const std::optional<Error>& fault = m_map->files[spot.file].fault)
        lines.append(toQString(fault->message));
    return lines.join(u'\n');
}

int ByteMapView::heightWith(int stripHeight) const
{
    const int line = fontMetrics().height();
    return 2 * (ByteLane::heightFor(line, stripHeight) + laneGap) + line + 2 * margin - 6;
}

QSize ByteMapView::sizeHint() const
{
    return {600, heightWith(42)};
}

QSize ByteMapView::minimumSizeHint() const
{
    return {240, heightWith(20)};
}

void ByteMapView::arrange()
{
    const int line = fontMetrics().height();
    const QRect area = rect().adjusted(margin, margin - 4, -margin, 2 - margin);
    QPointF pen(area.left(), 0);
    for (LegendEntry& entry : m_legend) {
        const int width = swatch + 12 + fontMetrics().horizontalAdvance(entry.title + entry.size);
        if (pen.x() > area.left() && pen.x() + width > area.right())
            pen = {static_cast<double>(area.left()), pen.y() + line + 2};
        entry.rect = {pen, QSizeF(width, line)};
        pen.rx() += width + 18;
    }

    const int laneCount = std::max(1, static_cast<int>(m_lanes.size()));
    const int room = area.height() - static_cast<int>(pen.y()) - line;
    const int laneHeight
        = std::clamp(room / laneCount - laneGap, ByteLane::heightFor(line, 8), ByteLane::heightFor(line, tallestStrip));
    int top = area.top();
    for (ByteLane& lane : m_lanes) {
        lane.setGeometry(QRect(area.left(), top, area.width(), laneHeight), line);
        top += laneHeight + laneGap;
    }
    for (LegendEntry& entry : m_legend)
        entry.rect.translate(0, top);
    viewChanged();
}

void ByteMapView::viewChanged()
{
    update();
    m_excerptJob.cancel();
    if (!m_zoomActions.isEmpty())
        m_zoomActions[2]->setEnabled(m_marked.has_value());
    std::vector<MappedTensor> parts;
    for (ByteLane& lane : m_lanes) {
        const std::vector<MappedTensor> legible = lane.legibleParts();
        if (legible.empty())
            lane.setExcerpts({});
        parts.insert(parts.end(), legible.begin(), legible.end());
    }
    if (parts.empty())
        return;
    using Excerpts = std::vector<ByteLane::Excerpt>;
    m_excerptJob.start(
        [map = m_map, parts](const Task&) -> Result<Excerpts> {
            Excerpts excerpts;
            for (const auto& [file, offset, size] : parts)
                excerpts.push_back(
                    {file, offset, TRY(Bytes::fromFile({map->files[file].file, offset, size}).readAll())});
            return excerpts;
        },
        [this](const Result<Excerpts>& excerpts) {
            for (ByteLane& lane : m_lanes) {
                Excerpts own = excerpts.value_or(Excerpts());
                std::erase_if(own, [&](const ByteLane::Excerpt& each) { return !lane.holds(each.file); });
                lane.setExcerpts(std::move(own));
            }
            update();
        });
}

void ByteMapView::zoomCurrentLane(double factor)
{
    if (m_lanes.empty())
        return;
    ByteLane& lane = m_lanes[m_currentLane];
    const QRectF marked = m_marked && lane.holds(m_marked->file) ? lane.rectOf(*m_marked) & lane.strip() : QRectF();
    lane.zoom(factor, (marked.isEmpty() ? lane.strip() : marked).center().x());
    if (!marked.isEmpty())
        lane.reveal(*m_marked);
    viewChanged();
}

void ByteMapView::zoomToMark()
{
    for (ByteLane& lane : m_lanes)
        if (m_marked && lane.holds(m_marked->file))
            lane.zoomTo(*m_marked);
    viewChanged();
}

void ByteMapView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().surface);
    ByteLane::Look look{m_model.get(), m_isHex, m_hovered, m_marked, {}};
    if (m_highlighted)
        look.isHighlighted = [this](TensorId tensor) { return (*m_highlighted)[tensor]; };
    for (const ByteLane& lane : m_lanes)
        lane.paint(painter, look);
    paintLegend(painter);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(theme().accent);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

void ByteMapView::paintLegend(QPainter& painter) const
{
    for (const LegendEntry& entry : m_legend) {
        const QRectF box(entry.rect.left(), std::round(entry.rect.center().y() - swatch / 2.0), swatch, swatch);
        fillRange(painter, box, entry.kind);
        painter.setPen(theme().text);
        painter.drawText(entry.rect.adjusted(swatch + 6, 0, 0, 0), Qt::AlignVCenter, entry.title);
        painter.setPen(theme().mutedText);
        painter.drawText(entry.rect, Qt::AlignRight | Qt::AlignVCenter, entry.size);
    }
}

bool ByteMapView::event(QEvent* event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (const auto lane = laneAt(gesture->position()); lane && gesture->gestureType() == Qt::ZoomNativeGesture)
            m_lanes[*lane].zoom(1 + gesture->value(), gesture->position().x());
        viewChanged();
        return true;
    }
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = describeAt(help->pos());
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
    return true;
}

void ByteMapView::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void ByteMapView::wheelEvent(QWheelEvent* event)
{
    const auto lane = laneAt(event->position());
    if (!lane)
        return event->ignore();
    m_currentLane = *lane;
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()) || event->modifiers().testFlag(Qt::ShiftModifier))
        m_lanes[*lane].pan(turn.x() + turn.y());
    else
        m_lanes[*lane].zoom(std::pow(1.8, turn.y() / 120.0), event->position().x());
    m_hovered = spotAt(event->position()).range;
    viewChanged();
}

void ByteMapView::mousePressEvent(QMouseEvent* event)
{
    const auto lane = laneAt(event->position());
    if (lane && event->button() == Qt::LeftButton) {
        m_currentLane = *lane;
        m_lastDragPoint = event->position();
        m_hasDragged = false;
    } else if (event->button() == Qt::RightButton) {
        pick(spotAt(event->position()));
    }
}

void ByteMapView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_lastDragPoint) {
        const double distance = event->position().x() - m_lastDragPoint->x();
        if (!m_hasDragged && std::abs(distance) < QApplication::startDragDistance())
            return;
        m_hasDragged = true;
        m_lastDragPoint = event->position();
        setCursor(Qt::ClosedHandCursor);
        m_lanes[m_currentLane].pan(distance);
        return viewChanged();
    }
    const ByteLane::Spot spot = spotAt(event->position());
    if (std::exchange(m_hovered, spot.range) == spot.range)
        return;
    QToolTip::showText(event->globalPosition().toPoint(), spot ? plainToolTip(describe(spot)) : QString(), this);
    update();
}

void ByteMapView::mouseReleaseEvent(QMouseEvent* event)
{
    unsetCursor();
    if (std::exchange(m_lastDragPoint, std::nullopt) && !m_hasDragged)
        pick(spotAt(event->position()));
}

void ByteMapView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const ByteLane::Spot spot = spotAt(event->position())) {
        pick(spot);
        zoomToMark();
    }
}

void ByteMapView::leaveEvent(QEvent* /*event*/)
{
    m_hovered = nullptr;
    update();
}

void ByteMapView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_lanes.empty() || key < Qt::Key_Left || key > Qt::Key_Down)
        return QWidget::keyPressEvent(event);
    const int direction = key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        pick((direction < 0 ? m_lanes.front() : m_lanes.back()).neighbour({}, 1));
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_lanes[m_currentLane].pan(-direction * width() / 4.0);
        viewChanged();
    } else {
        pick(m_lanes[m_currentLane].neighbour(m_current, direction));
    }
}

} // namespace onnxlens::gui
