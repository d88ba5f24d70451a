#pragma once

#include "tensor/plane.h"

#include <QObject>
#include <QPointF>

#include <optional>

namespace onnxlens::gui {

/// Where the user is in a tensor. Views that share one are linked.
class Viewpoint : public QObject {
    Q_OBJECT

public:
    struct Axes {
        std::size_t rows = 0;
        std::size_t columns = 1;

        bool operator==(const Axes&) const = default;
    };

    struct Camera {
        /// The height of a cell in pixels. Smaller than fits, as 0 is, shows the whole plane.
        double zoom = 0;
        /// In columns and rows.
        QPointF centre;
    };

    explicit Viewpoint(const Tensor& tensor);

    const Shape& shape() const { return m_shape; }
    const Plane& plane() const { return m_plane; }
    /// Nothing while the plane is the whole tensor.
    const std::optional<Axes>& axes() const { return m_axes; }
    void setAxes(const std::optional<Axes>& axes);

    /// A flat index, always in the plane: a slice follows the cursor.
    std::uint64_t cursor() const { return m_cursor; }
    Cell cursorCell() const { return m_plane.cellOf(m_cursor).value_or(Cell()); }
    void setCursor(std::uint64_t index, bool extendSelection = false);
    /// Goes to the nearest cell that has an element.
    void moveTo(Cell cell, bool extendSelection = false);
    /// Between the cursor and where the selection began.
    Region selection() const;
    void selectAll();

    const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);
    /// The first cell that a grid shows.
    Cell origin() const { return m_origin; }
    void setOrigin(Cell origin);

signals:
    void planeChanged();
    void cursorMoved();
    /// The camera, the origin or the selection changed.
    void viewChanged();

private:
    void updatePlane();

    Shape m_shape;
    Plane m_whole;
    Plane m_plane;
    std::optional<Axes> m_axes;
    std::uint64_t m_cursor = 0;
    std::optional<Region> m_selection;
    Cell m_anchor;
    Camera m_camera;
    Cell m_origin;
};

} // namespace onnxlens::gui
