#include "gui/tensor/viewpoint.h"

#include <algorithm>

namespace onnxlens::gui {
namespace {

Plane wholePlaneOf(const Tensor& tensor)
{
    // Strings read best as a list.
    if (tensor.type == ElementType::String && tensor.shape.size() == 1)
        return Plane::slice(Shape{tensor.shape[0], 1}, 0, 1, 0);
    return Plane::whole(tensor.shape);
}

} // namespace

Viewpoint::Viewpoint(const Tensor& tensor) : m_shape(tensor.shape), m_whole(wholePlaneOf(tensor)), m_plane(m_whole) {}

void Viewpoint::setAxes(const std::optional<Axes>& axes)
{
    if (axes == m_axes)
        return;
    m_axes = axes;
    m_camera = {};
    m_origin = {};
    updatePlane();
    setCursor(m_cursor);
}

void Viewpoint::updatePlane()
{
    m_plane = m_axes ? Plane::slice(m_shape, m_axes->rows, m_axes->columns, m_cursor) : m_whole;
    m_anchor = cursorCell();
    emit planeChanged();
}

void Viewpoint::setCursor(std::uint64_t index, bool extendSelection)
{
    if (index >= m_plane.end)
        return;
    m_cursor = index;
    m_selection.reset();
    if (!m_plane.cellOf(index))
        updatePlane();
    if (!extendSelection)
        m_anchor = cursorCell();
    emit cursorMoved();
}

void Viewpoint::moveTo(Cell cell, bool extendSelection)
{
    if (m_plane.end == 0)
        return;
    cell = {std::clamp<std::int64_t>(cell.row, 0, m_plane.rows - 1),
        std::clamp<std::int64_t>(cell.column, 0, m_plane.columns - 1)};
    setCursor(m_plane.indexOf(cell).value_or(m_plane.end - 1), extendSelection);
}

Region Viewpoint::selection() const
{
    const Cell cell = cursorCell();
    return m_selection.value_or(Region{std::min(cell.row, m_anchor.row), std::min(cell.column, m_anchor.column),
        std::abs(cell.row - m_anchor.row) + 1, std::abs(cell.column - m_anchor.column) + 1});
}

void Viewpoint::selectAll()
{
    m_selection = m_plane.all();
    emit viewChanged();
}

void Viewpoint::setCamera(const Camera& camera)
{
    m_camera = camera;
    emit viewChanged();
}

void Viewpoint::setOrigin(Cell origin)
{
    if (std::exchange(m_origin, origin) != origin)
        emit viewChanged();
}

} // namespace onnxlens::gui
