#pragma once

#include "tensor/statistics.h"

#include <QWidget>

#include <optional>

namespace onnxlens::gui {

/// Bars that are never too short to see. The pointer or the arrow keys read one out.
class HistogramView : public QWidget {
    Q_OBJECT

public:
    HistogramView();

    void setHistogram(std::optional<Histogram> histogram);
    const std::optional<Histogram>& histogram() const { return m_histogram; }
    void setLogarithmic(bool logarithmic);
    /// One bin a line: start, end and count.
    QString asText() const;

    QSize minimumSizeHint() const override { return {80, 40}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int binCount() const { return m_histogram ? static_cast<int>(m_histogram->counts.size()) : 0; }
    QRectF plotArea() const;
    QString edgeText(int edge) const;
    QString describeBin(int bin) const;
    void setCurrent(int bin);

    std::optional<Histogram> m_histogram;
    bool m_isLogarithmic = false;
    int m_current = -1;
};

} // namespace onnxlens::gui
