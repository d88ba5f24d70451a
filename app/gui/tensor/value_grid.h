#pragma once

#include "gui/tensor/plane_view.h"

#include <QStringList>

namespace onnxlens::gui {

/// Exact values in rows and columns. Reads only what is in view, so a tensor's size does not matter.
class ValueGrid : public PlaneView {
    Q_OBJECT

public:
    ValueGrid();

    /// Cells where this tensor of the same shape is not zero are marked.
    void setDifference(std::optional<Tensor> difference);

    /// Empty until it is read.
    QString textAt(Cell cell) const;
    bool isMarked(Cell cell) const;
    /// The cells that are at least partly in view.
    Region cellsInView() const;
    /// In the viewport.
    QRect rectOf(Cell cell) const;

protected:
    void forget() override;
    void request() override;
    void revealCursor() override;
    std::int64_t rowsPerPage() const override;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Page {
        Region region;
        QStringList texts;
        std::vector<bool> marks;
        qsizetype longestText = 0;

        qsizetype positionOf(Cell cell) const;
    };

    static Result<Page> readPage(const Tensor& tensor, const std::optional<Tensor>& difference, const Plane& plane,
        const Region& region, Notation notation, const Task& task);

    int rowHeight() const { return fontMetrics().height() + 5; }
    int widthFor(qsizetype characters) const;
    int headerWidth() const;
    int columnWidth() const;
    std::int64_t columnsPerPage() const;
    Cell lastOrigin() const;
    Cell origin() const;
    Cell cellAt(QPoint point) const;
    void updateScrollBars();
    void paintHeaders(QPainter& painter, const Region& region) const;

    std::optional<Tensor> m_difference;
    Page m_page;
    Region m_requested;
    /// Only grows, so that scrolling does not shake the columns.
    qsizetype m_longestText = 0;
    bool m_isUpdatingBars = false;
};

} // namespace onnxlens::gui
