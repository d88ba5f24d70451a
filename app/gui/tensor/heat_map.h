#pragma once

#include "gui/tensor/heat_picture.h"
#include "gui/tensor/plane_view.h"

namespace onnxlens::gui {

/// A zoomable picture of a plane, with a legend. Close up, it shows the values themselves.
class HeatMap : public PlaneView {
    Q_OBJECT

public:
    HeatMap();

    /// Nothing is drawn until there is one.
    void setScale(const std::optional<ColourScale>& scale);
    const std::optional<ColourScale>& scale() const { return m_scale; }

    /// Around the cursor.
    void zoomBy(double factor);
    void fit();

    /// The middle of a cell, in the viewport.
    QPointF pointOf(Cell cell) const;
    QRect plotArea() const;

protected:
    void forget() override;
    void request() override;
    void revealCursor() override;
    std::int64_t rowsPerPage() const override;

    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    static constexpr double ringRadius = 7;
    static constexpr int legendWidth = 9;
    static constexpr int gap = 5;

    /// The camera as this widget's size allows it.
    struct Projection {
        QRectF plot;
        Viewpoint::Camera camera;
        QSizeF cell;

        QPointF toView(QPointF position) const;
        QPointF toPlane(QPointF point) const;
        QRectF rectOf(const Region& region) const;
        Cell cellAt(QPointF point) const;
    };

    Projection project(Viewpoint::Camera camera) const;
    Projection projection() const { return project(viewpoint().camera()); }
    Region cellsInView(const Projection& view) const;
    /// The finest picture that holds the cell.
    const HeatPicture* pictureAt(Cell cell) const;
    void zoomAround(QPointF point, double factor);
    void pick(QPointF point);
    QString describeAt(Cell cell) const;

    void paintTexts(QPainter& painter, const Projection& view, const HeatPicture& picture) const;
    void paintCursor(QPainter& painter, const Projection& view) const;
    void paintAxes(QPainter& painter, const Projection& view) const;
    void paintLegend(QPainter& painter, const Projection& view) const;

    std::optional<ColourScale> m_scale;
    /// The whole plane, which fills in while the detail for a new view is read.
    std::optional<HeatPicture> m_overview;
    std::optional<HeatPicture> m_detail;
    HeatPicture::Request m_requested;
    QPointF m_pressPoint;
    QPointF m_pressCentre;
    bool m_isDragging = false;
    Job m_pickJob;
};

} // namespace onnxlens::gui
