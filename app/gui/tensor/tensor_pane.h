#pragma once

#include "gui/document/job.h"
#include "gui/tensor/figures.h"
#include "gui/tensor/shown_tensor.h"
#include "gui/tensor/viewpoint.h"

#include <QWidget>

class QGridLayout;

namespace onnxlens::gui {

class ElidedLabel;
class EmptyState;
class HeatMap;
class HistogramView;
class ValueGrid;

/// One tensor under its title: as a heat map, values or a histogram, with its statistics and the value at the cursor.
class TensorPane : public QWidget {
    Q_OBJECT

public:
    enum class Role : std::uint8_t {
        Alone,
        /// One side of a pair.
        Side,
        /// Gets its figures and its scale from setComparison().
        Difference,
    };

    TensorPane();

    /// `difference` marks the cells that differ.
    void setTensor(const ShownTensor& shown, Role role, const std::shared_ptr<Viewpoint>& viewpoint,
        const std::optional<Tensor>& difference = {});
    void clear();
    void setComparison(const Comparison& comparison);
    void setMode(TensorMode mode);
    void setNotation(Notation notation);
    void showError(const Error& error);

    const ShownTensor& shown() const { return m_shown; }
    Viewpoint* viewpoint() const { return m_viewpoint.get(); }
    const std::optional<Statistics>& statistics() const { return m_statistics; }
    Notation notation() const { return m_notation; }
    bool isReadable() const { return m_viewpoint && !m_hasFailed; }
    bool hasElements() const { return isReadable() && m_shown.tensor.count() > 0; }
    /// The value at the cursor.
    QString readout() const;

    HeatMap* heatMap() const { return m_heatMap; }
    ValueGrid* grid() const { return m_grid; }
    HistogramView* histogramView() const { return m_histogram; }
    Figures* figures() const { return m_figures; }
    /// Its text is the value of a tensor of one element.
    QLabel* card() const { return m_card; }
    /// For an empty or unreadable tensor.
    EmptyState* notice() const { return m_notice; }

signals:
    void statisticsChanged();
    void failed();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void startWork();
    void readCursor();
    void shareHeader();

    ShownTensor m_shown;
    Role m_role = Role::Alone;
    TensorMode m_mode = TensorMode::HeatMap;
    Notation m_notation = Notation::Decimal;
    std::shared_ptr<Viewpoint> m_viewpoint;
    std::optional<Statistics> m_statistics;
    bool m_hasFailed = false;
    /// What the readout needs for the value alone.
    int m_valueWidth = 0;

    QGridLayout* m_layout;
    ElidedLabel* m_title;
    ElidedLabel* m_description;
    ElidedLabel* m_readout;
    HeatMap* m_heatMap;
    ValueGrid* m_grid;
    HistogramView* m_histogram;
    QLabel* m_card;
    EmptyState* m_notice;
    Figures* m_figures;

    Job m_statisticsJob;
    Job m_histogramJob;
    Job m_cursorJob;
};

} // namespace onnxlens::gui
