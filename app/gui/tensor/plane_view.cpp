#include "gui/tensor/plane_view.h"

#include <QKeyEvent>

namespace onnxlens::gui {

PlaneView::PlaneView()
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void PlaneView::setTensor(const Tensor& tensor, const std::shared_ptr<Viewpoint>& viewpoint)
{
    if (m_viewpoint)
        m_viewpoint->disconnect(this);
    m_tensor = tensor;
    m_viewpoint = viewpoint;
    if (m_viewpoint) {
        connect(m_viewpoint.get(), &Viewpoint::planeChanged, this, &PlaneView::restart);
        connect(m_viewpoint.get(), &Viewpoint::cursorMoved, this, &PlaneView::followCursor);
        connect(m_viewpoint.get(), &Viewpoint::viewChanged, this, &PlaneView::refresh);
    }
    restart();
}

void PlaneView::setNotation(Notation notation)
{
    if (std::exchange(m_notation, notation) != notation)
        restart();
}

void PlaneView::restart()
{
    m_job.cancel();
    forget();
    refresh();
}

void PlaneView::followCursor()
{
    if (isVisible() && hasElements())
        revealCursor();
    refresh();
}

void PlaneView::refresh()
{
    if (isVisible() && hasElements())
        request();
    viewport()->update();
}

void PlaneView::keyPressEvent(QKeyEvent* event)
{
    if (!hasElements())
        return event->ignore();
    if (event->matches(QKeySequence::SelectAll))
        return m_viewpoint->selectAll();

    // With Ctrl, a step goes as far as it can.
    const bool toEnd = event->modifiers().testFlag(Qt::ControlModifier);
    const std::int64_t down = toEnd ? plane().rows : 1;
    const std::int64_t across = toEnd ? plane().columns : 1;
    Cell cell = m_viewpoint->cursorCell();
    switch (event->key()) {
    case Qt::Key_Left:
        cell.column -= across;
        break;
    case Qt::Key_Right:
        cell.column += across;
        break;
    case Qt::Key_Up:
        cell.row -= down;
        break;
    case Qt::Key_Down:
        cell.row += down;
        break;
    case Qt::Key_PageUp:
        cell.row -= rowsPerPage();
        break;
    case Qt::Key_PageDown:
        cell.row += rowsPerPage();
        break;
    case Qt::Key_Home:
        cell = {toEnd ? 0 : cell.row, 0};
        break;
    case Qt::Key_End:
        cell = {toEnd ? plane().rows : cell.row, plane().columns};
        break;
    default:
        return event->ignore();
    }
    m_viewpoint->moveTo(cell, event->modifiers().testFlag(Qt::ShiftModifier));
}

void PlaneView::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void PlaneView::showEvent(QShowEvent* /*event*/)
{
    followCursor();
}

void PlaneView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        viewport()->update();
    QAbstractScrollArea::changeEvent(event);
}

} // namespace onnxlens::gui
