#pragma once

#include "gui/document/job.h"
#include "gui/storage/byte_lane.h"

#include <QWidget>

#include <memory>

namespace onnxlens::gui {

/// A model's files to scale: the model file on one strip, its data files end to end on another, and a legend.
class ByteMapView : public QWidget {
    Q_OBJECT

public:
    explicit ByteMapView(QWidget* parent = nullptr);

    /// Both null for nothing.
    void setMap(SnapshotPtr model, std::shared_ptr<const ByteMap> map);
    void setSelected(TensorId tensor);
    /// Fades all other ranges; null fades none.
    void setHighlighted(std::shared_ptr<const Table<TensorId, bool>> tensors);
    void setHexOffsets(bool isHex);

    /// Zoom in, zoom out, zoom to the selection, and show all.
    QList<QAction*> zoomActions() const { return m_zoomActions; }
    /// Empty for a tensor that is not on the map.
    QRectF rectOf(TensorId tensor) const;
    /// What the tooltip says there.
    QString describeAt(QPointF point) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void tensorPicked(onnxlens::TensorId tensor);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct LegendEntry {
        RangeKind kind;
        QString title;
        QString size;
        QRectF rect;
    };

    void createActions();
    int heightWith(int stripHeight) const;
    void arrange();
    std::optional<std::size_t> laneAt(QPointF point) const;
    ByteLane::Spot spotAt(QPointF point) const;
    QString describe(const ByteLane::Spot& spot) const;
    void pick(const ByteLane::Spot& spot);
    void mark(const ByteLane::Spot& spot, const std::optional<MappedTensor>& bytes);
    void zoomCurrentLane(double factor);
    void zoomToMark();
    void viewChanged();
    void paintLegend(QPainter& painter) const;

    SnapshotPtr m_model;
    std::shared_ptr<const ByteMap> m_map;
    std::shared_ptr<const Table<TensorId, bool>> m_highlighted;
    std::vector<ByteLane> m_lanes;
    std::vector<LegendEntry> m_legend;
    std::size_t m_currentLane = 0;
    /// Where the arrow keys go on from, and the bytes that are outlined.
    ByteLane::Spot m_current;
    std::optional<MappedTensor> m_marked;
    const ByteRange* m_hovered = nullptr;
    bool m_isHex = true;
    std::optional<QPointF> m_lastDragPoint;
    bool m_hasDragged = false;
    QList<QAction*> m_zoomActions;
    Job m_excerptJob;
};

} // namespace onnxlens::gui
