#pragma once

#include "gui/fold/fold_review.h"

#include <QStackedWidget>

namespace onnxlens::gui {

class ElidedLabel;
class IconLabel;
class JournalPage;
class PassStrip;
class SegmentedControl;
class VerifyPage;

/// The Fold Review tab.
class FoldView : public QStackedWidget {
    Q_OBJECT

public:
    /// The window's own commands, which the view offers as buttons too.
    struct Commands {
        QAction* fold;
        QAction* options;
        QAction* pin;
        QAction* undo;
        QAction* redo;
    };

    FoldView(FoldReview& review, const Commands& commands);

    void verify();
    /// Goes to the step behind the document's selection, if there is one.
    void followSelection();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// The first three are the sections of the journal.
    enum Segment : std::uint8_t { Steps, Skipped, Corrections, Verify };

    QWidget* createToolBar(const Commands& commands);
    void showSegment(int segment);
    void updateFold();
    void updateSummary();

    FoldReview& m_review;
    EmptyState* m_invitation;
    QWidget* m_content = nullptr;
    PassStrip* m_passes;
    SegmentedControl* m_segments;
    ElidedLabel* m_summary;
    IconLabel* m_summaryIcon;
    QAction* m_checkAgain;
    QStackedWidget* m_pages;
    JournalPage* m_journal;
    VerifyPage* m_verify;
    bool m_hasNewSelection = true;
};

/// Opens the fold options over `window`, and folds with them.
QAction* createOptionsAction(FoldReview& review, QWidget* window);
/// Enabled while a step touched what is selected.
QAction* createShowStepAction(FoldReview& review);

/// Tells how a fold went while another tab is in front.
class FoldBanner : public Banner {
    Q_OBJECT

public:
    explicit FoldBanner(FoldReview& review);

    /// While the review is in front, the banner has nothing to add.
    void setReviewShown(bool shown);

private:
    void updateText();

    FoldReview& m_review;
    QAction* m_open;
    bool m_isReviewShown = false;
    bool m_hasWarned = false;
};

} // namespace onnxlens::gui
