// GraphCanvas's mouse, trackpad and keyboard.

#include "gui/common/controls.h"
#include "gui/common/text.h"
#include "gui/graph/graph_canvas.h"
#include "gui/graph/tool_tip.h"
#include "layout/details.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace onnxlens::gui {

namespace {

constexpr double zoomStep = 1.25;
constexpr double wheelNotch = 120;
constexpr double keyPanDistance = 80;

std::optional<Heading> headingFor(int key)
{
    switch (key) {
    case Qt::Key_Left:
        return Heading::Left;
    case Qt::Key_Right:
        return Heading::Right;
    case Qt::Key_Up:
        return Heading::Up;
    case Qt::Key_Down:
        return Heading::Down;
    default:
        return std::nullopt;
    }
}

QPointF panFor(Heading heading)
{
    const double distance = heading == Heading::Left || heading == Heading::Up ? keyPanDistance : -keyPanDistance;
    return heading == Heading::Left || heading == Heading::Right ? QPointF(distance, 0) : QPointF(0, distance);
}

GraphId graphBehind(const Box& box, const Row* row)
{
    if (row && row->graph)
        return row->graph;
    const auto first = std::ranges::find(box.card.rows, RowKind::Graph, &Row::kind);
    return first == box.card.rows.end() ? GraphId() : first->graph;
}

bool isOnChevron(const Box& box, Point point)
{
    return box.group && point.x < box.rect.left + Card::textInset + Card::markWidth
        && point.y < box.rect.top + Card::titleHeight;
}

} // namespace

void GraphCanvas::addViewActions()
{
    const auto add = [this](const char* icon, const QString& text, const QList<QKeySequence>& keys, auto run) {
        QAction* action = makeAction(this, icon, text, keys.front(), run);
        action->setObjectName(icon);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        addAction(action);
    };
    const auto move = [this](auto change) {
        return [this, change] {
            change();
            emit moved();
        };
    };
    add("copy", tr("&Copy Name"), {QKeySequence::Copy}, [this] { copySelection(); });
    add("zoom-in", tr("Zoom &In"), {Qt::SHIFT | Qt::Key_Up, Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn},
        move([this] { setZoom(m_zoom * zoomStep); }));
    add("zoom-out", tr("Zoom &Out"), {Qt::SHIFT | Qt::Key_Down, Qt::Key_Minus, QKeySequence::ZoomOut},
        move([this] { setZoom(m_zoom / zoomStep); }));
    add("actual-size", tr("Actual Si&ze"), {Qt::SHIFT | Qt::Key_Backspace, Qt::CTRL | Qt::Key_0},
        move([this] { setZoom(1); }));
    add("fit", tr("&Fit to Window"), {Qt::Key_Space}, move([this] { fit(); }));
}

void GraphCanvas::copySelection() const
{
    if (!m_scene)
        return;
    const Flow& flow = *m_scene->flow;
    if (m_selectedGroup)
        QApplication::clipboard()->setText(displayText(flow.groups[m_selectedGroup].path));
    else if (flow.unitOf(m_selection) && m_selection.node)
        QApplication::clipboard()->setText(displayText(flow.source.model->label(flow.source.node(m_selection.node))));
    else if (flow.unitOf(m_selection))
        QApplication::clipboard()->setText(displayText(flow.source.model->values[m_selection.value].name));
}

void GraphCanvas::choose(const Pick& pick)
{
    // Until another version of the model is drawn, what is on screen has the wrong Ids.
    if (!m_scene || m_scene->flow->source != m_source)
        return;
    const GroupId group = pick.box == noIndex ? GroupId() : m_scene->boxes[pick.box].group;
    const Subject subject = subjectOf(*m_scene, pick);
    m_marks.selectedBox = pick.box;
    m_hasMoved |= !m_fitsAutomatically;
    select(subject);
    emit selected(subject);
    if (group)
        selectGroup(group);
}

void GraphCanvas::activate(const Pick& pick, Qt::KeyboardModifiers modifiers)
{
    if (!m_scene || m_scene->flow->source != m_source)
        return;
    const Box* box = pick.box == noIndex ? nullptr : &m_scene->boxes[pick.box];
    if (box && box->group)
        setGroupOpen(box->group, !box->isFrame, modifiers & Qt::AltModifier);
    else if (const GraphId graph = box ? graphBehind(*box, pick.row) : GraphId())
        emit graphRequested(graph);
    else if (const Subject subject = subjectOf(*m_scene, pick))
        emit activated(subject);
}

void GraphCanvas::walk(Heading heading)
{
    const std::uint32_t from = selectedBox();
    const std::uint32_t to = from == noIndex ? nearestBox(*m_scene, m_centre) : neighbourOf(*m_scene, from, heading);
    if (to == noIndex)
        return;
    const Rect target = m_scene->boxes[to].rect;
    choose({to});
    show(target, false);
    emit moved();
}

void GraphCanvas::hover(const Pick& pick)
{
    if (std::exchange(m_marks.hovered, pick) == pick)
        return;
    setCursor(pick == Pick() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

QString GraphCanvas::toolTipFor(const Pick& pick) const
{
    const Flow& flow = *m_scene->flow;
    if (pick == Pick() || flow.source != m_source)
        return {};
    const GroupId group = pick.box == noIndex ? GroupId() : m_scene->boxes[pick.box].group;
    return toolTipOf(group ? glanceAt(flow, group) : glanceAt(flow, subjectOf(*m_scene, pick), m_shapes.get()));
}

bool GraphCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        hover({});
    } else if (event->type() == QEvent::ToolTip && m_scene) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), toolTipFor(pickAt(help->pos())), this,
            QRect(help->pos(), QSize()).adjusted(-6, -6, 6, 6));
        return true;
    } else if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            setZoom(m_zoom * (1 + gesture->value()), gesture->position());
        else if (gesture->gestureType() == Qt::PanNativeGesture)
            panBy(gesture->delta());
        emit moved();
        return true;
    }
    return QWidget::event(event);
}

void GraphCanvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton)
        m_pressPosition = event->position();
    else
        event->ignore();
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressPosition || event->buttons() == Qt::NoButton) {
        hover(pickAt(event->position()));
        return;
    }
    const QPointF distance = event->position() - *m_pressPosition;
    if (!m_isDragging && distance.manhattanLength() < QApplication::startDragDistance() / 2.0)
        return;
    m_isDragging = true;
    m_pressPosition = event->position();
    setCursor(Qt::ClosedHandCursor);
    panBy(distance);
    emit moved();
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (!std::exchange(m_pressPosition, {}))
        return;
    if (std::exchange(m_isDragging, false)) {
        unsetCursor();
        return;
    }
    if (event->button() != Qt::LeftButton)
        return;
    const ScenePtr scene = m_scene;
    const Pick pick = pickAt(event->position());
    const bool isOnButton = pick.box != noIndex
        && ((pick.row && pick.row->graph) || isOnChevron(scene->boxes[pick.box], toScene(event->position())));
    choose(pick);
    m_wasButtonClicked = isOnButton;
    if (isOnButton && m_scene == scene)
        activate(pick, event->modifiers());
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && !m_wasButtonClicked)
        activate(pickAt(event->position()), event->modifiers());
}

void GraphCanvas::wheelEvent(QWheelEvent* event)
{
    const bool isModified = event->modifiers() & (Qt::ControlModifier | Qt::ShiftModifier);
    const QPointF angle = event->angleDelta();
    if (isModified || m_wheelZooms) {
        setZoom(m_zoom * std::pow(zoomStep, (angle.y() != 0 ? angle.y() : angle.x()) / wheelNotch), event->position());
    } else if (!event->pixelDelta().isNull()) {
        panBy(event->pixelDelta());
    } else {
        // A plain wheel has one axis, which should follow the flow.
        const bool followsFlow = m_options.direction == Direction::LeftRight
            && event->device()->type() != QInputDevice::DeviceType::TouchPad;
        panBy(followsFlow ? angle.transposed() : angle);
    }
    hover({});
    emit moved();
}

void GraphCanvas::keyPressEvent(QKeyEvent* event)
{
    if (!m_scene) {
        event->ignore();
        return;
    }
    const bool isTopDown = m_scene->direction == Direction::TopDown;
    const auto scroll = [&](QPointF pixels) {
        panBy(pixels);
        emit moved();
    };
    const int key = event->key();
    if (const std::optional<Heading> heading = headingFor(key)) {
        if (event->modifiers() & Qt::ControlModifier)
            scroll(panFor(*heading));
        else
            walk(*heading);
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        scroll((isTopDown ? QPointF(0, height()) : QPointF(width(), 0)) * (key == Qt::Key_PageUp ? 0.9 : -0.9));
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        const Rect view = visibleArea();
        const Point half = isTopDown ? Point{0, view.height() / 2} : Point{view.width() / 2, 0};
        const Point end = isTopDown ? Point{m_scene->start.x, m_scene->bounds.bottom - half.y}
                                    : Point{m_scene->bounds.right - half.x, m_scene->start.y};
        setCentre(key == Qt::Key_Home ? m_scene->start + half : end);
        emit moved();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        activate({.box = m_marks.selectedBox, .value = m_selection.value}, event->modifiers());
    } else if (key == Qt::Key_Escape && (m_selection || m_selectedGroup)) {
        choose({});
    } else {
        event->ignore();
    }
}

void GraphCanvas::contextMenuEvent(QContextMenuEvent* event)
{
    if (const Pick pick = pickAt(event->pos()); event->reason() == QContextMenuEvent::Mouse && pick != Pick())
        choose(pick);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const std::uint32_t box = selectedBox(); box != noIndex && m_selectedGroup) {
        const bool isOpen = m_scene->boxes[box].isFrame;
        const auto add = [&](const QString& text, Qt::KeyboardModifiers modifiers) {
            menu->addAction(text, this, [this, modifiers] { activate({selectedBox()}, modifiers); });
        };
        add(isOpen ? tr("Close Group") : tr("Open Group"), {});
        add(isOpen ? tr("Close with Inner Groups") : tr("Open with Inner Groups"), Qt::AltModifier);
        menu->addSeparator();
    }
    emit contextMenuOpening(menu);
    menu->addSeparator();
    menu->addActions(actions().mid(m_selection || m_selectedGroup ? 0 : 1));
    menu->popup(event->globalPos());
}

} // namespace onnxlens::gui
