#pragma once

#include "gui/document/job.h"
#include "gui/tensor/shown_tensor.h"
#include "tensor/comparison.h"

#include <QWidget>

#include <filesystem>
#include <optional>
#include <vector>

class QLineEdit;
class QBoxLayout;
class QStackedLayout;
class QToolBar;

namespace onnxlens::gui {

class Banner;
class ElidedLabel;
class EmptyState;
class IconLabel;
class SegmentedControl;
class SliceBar;
class TensorPane;

/// Shows one tensor, or before | after | difference with one zoom and cursor. Needs no Document, and reads in jobs.
class TensorViewer : public QWidget {
    Q_OBJECT

public:
    explicit TensorViewer(QWidget* parent = nullptr);
    ~TensorViewer() override;

    void showTensor(const ShownTensor& tensor);
    /// Where the two cannot be subtracted, they stand side by side, each with its own cursor. With no tolerance, that
    /// of their types applies.
    void showPair(const ShownTensor& before, const ShownTensor& after, std::optional<Tolerance> tolerance = {});
    /// For tensors whose elements do not correspond, such as a square matrix and its transpose.
    void showSideBySide(const ShownTensor& before, const ShownTensor& after);
    /// Shows no tensor, and says why.
    void showNothing(const QString& title, const QString& hint = {});

    /// Replaces the comparison's own line in the toolbar until the next tensors are shown: for a check that says more
    /// than a subtraction would.
    void setSummary(const QString& text, std::optional<Agreement> agreement = {});
    QString summary() const;
    /// Puts the owner's controls at the start of the toolbar.
    void addControl(QWidget* control);

    void setMode(TensorMode mode);
    /// Moves the cursor to a flat index, and brings it into view.
    void goTo(std::uint64_t index);
    /// Moves it to the worst difference, if that is beyond the tolerance.
    void goToFault();
    /// Of the pair; nothing until it is known.
    const std::optional<Comparison>& comparison() const { return m_comparison; }
    /// Those that are shown, from left to right.
    std::vector<TensorPane*> panes() const;

    QSize sizeHint() const override { return {700, 260}; }

signals:
    void compared();

private:
    struct Actions {
        QAction* copy;
        QAction* copyIndex;
        QAction* goTo;
        QAction* hex;
        QAction* logarithmic;
        QAction* zoomIn;
        QAction* zoomOut;
        QAction* fit;
        QAction* previous;
        QAction* next;
        QAction* worst;
        QAction* save;
    };

    void createActions();
    void createToolBar();
    void createPanes(std::size_t count);
    void reset(std::size_t paneCount);
    void activate(TensorPane* pane);
    void updateControls();
    void showComparison(const Result<Comparison>& comparison);
    void shareScale();
    void jump(SearchDirection direction);
    void goToTypedIndex();
    void copy();
    void askWhereToSave();
    void save(const ShownTensor& shown, const std::filesystem::path& path);

    Actions m_actions{};
    TensorMode m_mode = TensorMode::HeatMap;
    std::vector<TensorPane*> m_panes;
    std::size_t m_paneCount = 0;
    TensorPane* m_active = nullptr;
    std::optional<Comparison> m_comparison;
    std::optional<Agreement> m_agreement;
    bool m_hasOwnersSummary = false;

    QToolBar* m_toolBar = nullptr;
    QAction* m_firstOwnControl = nullptr;
    SegmentedControl* m_modes = nullptr;
    IconLabel* m_verdict = nullptr;
    ElidedLabel* m_summary = nullptr;
    QLineEdit* m_indexField = nullptr;
    QAction* m_indexFieldAction = nullptr;
    SliceBar* m_sliceBar = nullptr;
    Banner* m_banner = nullptr;
    EmptyState* m_nothing = nullptr;
    QBoxLayout* m_paneRow = nullptr;
    QStackedLayout* m_pages = nullptr;

    Job m_compareJob;
    Job m_jumpJob;
    Job m_copyJob;
};

} // namespace onnxlens::gui
