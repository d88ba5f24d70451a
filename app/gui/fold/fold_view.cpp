#include "gui/fold/fold_view.h"

#include "gui/common/controls.h"
#include "gui/common/text.h"
#include "gui/fold/journal_page.h"
#include "gui/fold/options_dialog.h"
#include "gui/fold/pass_strip.h"
#include "gui/fold/verify_page.h"

#include <QtWidgets>

namespace onnxlens::gui {

FoldView::FoldView(FoldReview& review, const Commands& commands)
    : m_review(review),
      m_invitation(new EmptyState("fold", {})),

      m_passes(new PassStrip(review)),
      m_segments(new SegmentedControl({{}, {}, {}, tr("Verification")})),
      m_summary(new ElidedLabel(Qt::ElideRight)),
      m_summaryIcon(new IconLabel(16)),
      m_checkAgain(makeAction(this, "reload", tr("Check Again"))),
      m_pages(new QStackedWidget),
      m_journal(new JournalPage(review)),
      m_verify(new VerifyPage(review))
{
    for (QAction* action : {commands.fold, commands.pin, commands.options})
        m_invitation->addButton(action);
    m_pages->addWidget(m_journal);
    m_pages->addWidget(m_verify);
    m_content = columnOf({m_passes, createToolBar(commands), m_pages});
    m_content->setBackgroundRole(QPalette::Window);
    addWidget(m_invitation);
    addWidget(m_content);

    connect(m_segments, &SegmentedControl::activated, this, &FoldView::showSegment);
    connect(m_passes, &PassStrip::passChosen, this, [this](std::optional<Pass> pass) {
        if (m_segments->currentIndex() > Skipped)
            showSegment(Steps);
        m_journal->setPass(pass);
    });
    connect(m_journal, &JournalPage::queryChanged, this, [this](const JournalModel::Query& query) {
        m_passes->choosePass(query.pass);
        m_segments->setCurrentIndex(std::to_underlying(query.section));
        m_pages->setCurrentWidget(m_journal);
    });
    connect(m_verify, &VerifyPage::stepRequested, this, [this](std::size_t step) {
        showSegment(Steps);
        m_journal->goToStep(step);
    });
    connect(m_checkAgain, &QAction::triggered, &review, &FoldReview::startCheck);
    connect(&review, &FoldReview::foldChanged, this, &FoldView::updateFold);
    connect(&review, &FoldReview::checksChanged, this, &FoldView::updateSummary);
    connect(&review.document(), &Document::jobsChanged, this, [this] {
        if (!m_review.fold())
            updateFold();
    });
    connect(&review.document(), &Document::selectionChanged, this, [this](const QObject* source) {
        // A fold or a switch of sides carries the selection along, which is no reason to leave the worst step.
        if (m_review.document().isSelectionCarried())
            return;
        m_hasNewSelection = source == nullptr || !isAncestorOf(qobject_cast<const QWidget*>(source));
        if (m_hasNewSelection && isVisible())
            followSelection();
    });
    updateFold();
    m_hasNewSelection = !review.document().isSelectionCarried();
}

void FoldView::verify()
{
    showSegment(Verify);
    m_verify->run();
}

void FoldView::followSelection()
{
    m_hasNewSelection = false;
    if (const std::optional<std::size_t> step = m_review.stepOfSelection()) {
        showSegment(Steps);
        m_journal->goToStep(*step, m_review.document().selection().value);
    }
}

void FoldView::showEvent(QShowEvent* /*event*/)
{
    if (m_hasNewSelection)
        followSelection();
}

QWidget* FoldView::createToolBar(const Commands& commands)
{
    QToolBar* bar = viewToolBar(tr("Fold review"));
    bar->setBackgroundRole(QPalette::Window);
    m_segments->setObjectName("sections");
    bar->addWidget(m_segments);
    m_summaryIcon->setFixedWidth(28);
    bar->addWidget(m_summaryIcon);
    m_summary->setObjectName("checkSummary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* stretched = new QWidget;
    stretched->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    (new QHBoxLayout(stretched))->addWidget(m_summary);
    stretched->layout()->setContentsMargins({});
    bar->addWidget(stretched);
    bar->addActions({m_checkAgain, commands.undo, commands.redo, commands.options});
    for (QAction* action : {m_checkAgain, commands.options}) {
        auto* button = static_cast<QToolButton*>(bar->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
    }
    return bar;
}

void FoldView::showSegment(int segment)
{
    m_segments->setCurrentIndex(segment);
    if (segment == Verify)
        m_pages->setCurrentWidget(m_verify);
    else
        m_journal->setSection(static_cast<JournalSection>(segment));
}

void FoldView::updateFold()
{
    m_hasNewSelection = false;
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    setCurrentWidget(m_review.fold() ? m_content : m_invitation);
    setFocusProxy(m_review.fold() ? m_journal : nullptr);
    if (!m_review.fold()) {
        m_invitation->setContent("fold", m_review.document().isFolding() ? tr("Folding…") : tr("Not folded yet"),
            tr("Folding computes ahead of time all that does not depend on the inputs.\n"
               "Each step then shows here, with its values checked against ONNX Runtime. The file stays as it is."));
        return;
    }
    if (hadFocus && !m_content->isAncestorOf(QApplication::focusWidget()))
        setFocus();
    const Journal& journal = m_review.journal();
    m_segments->action(Steps)->setText(tr("Steps (%1)").arg(countText(journal.steps.size())));
    m_segments->action(Skipped)->setText(tr("Left Alone (%1)").arg(countText(journal.skipped.size())));
    m_segments->action(Corrections)->setText(tr("Corrected Types (%1)").arg(countText(journal.corrections.size())));
    m_segments->action(Corrections)->setVisible(!journal.corrections.empty());
    if (m_segments->currentIndex() == Corrections && journal.corrections.empty())
        showSegment(Steps);
    updateSummary();
}

void FoldView::updateSummary()
{
    const FoldReview::Summary summary = m_review.summary();
    m_summaryIcon->setIcon(
        m_review.isChecking() && summary.tone == Tone::Info ? icon("pending") : iconOf(summary.tone));
    m_summary->setText(summary.text);
    m_checkAgain->setVisible(m_review.isCheckIncomplete());
}

QAction* createOptionsAction(FoldReview& review, QWidget* window)
{
    Document& document = review.document();
    QAction* action = makeAction(&review, "options", FoldView::tr("&Options…"), Qt::CTRL | Qt::Key_Comma);
    action->setEnabled(document.model() != nullptr);
    QObject::connect(&document, &Document::modelChanged, action,
        [action, &document] { action->setEnabled(document.model() != nullptr); });
    QObject::connect(action, &QAction::triggered, window, [&review, &document, window] {
        auto* dialog = new FoldOptionsDialog(review.options(), window);
        QObject::connect(dialog, &FoldOptionsDialog::chosen, &document, &Document::startFold);
        // Its vetoes are Ids of this model.
        QObject::connect(&document, &Document::modelChanged, dialog, [dialog](ModelChange change) {
            if (change != ModelChange::Switched)
                dialog->reject();
        });
        dialog->open();
    });
    return action;
}

QAction* createShowStepAction(FoldReview& review)
{
    QAction* action
        = makeAction(&review, "target", FoldView::tr("Show the Step &Behind the Selection"), Qt::CTRL | Qt::Key_B);
    const auto update = [action, &review] { action->setEnabled(review.stepOfSelection().has_value()); };
    QObject::connect(&review.document(), &Document::selectionChanged, action, update);
    update();
    return action;
}

FoldBanner::FoldBanner(FoldReview& review) : m_review(review), m_open(makeAction(this, nullptr, tr("Review")))
{
    setDismissible(true);
    connect(m_open, &QAction::triggered, this, [this] { m_review.document().reveal(View::Fold); });
    connect(&review, &FoldReview::foldChanged, this, [this] {
        m_hasWarned = false;
        hide();
        if (m_review.fold() && !m_isReviewShown)
            updateText();
    });
    connect(&review, &FoldReview::checksChanged, this, [this] {
        // A wrong value brings back a banner that was dismissed, once.
        const bool mustWarn = m_review.summary().tone == Tone::Error && !std::exchange(m_hasWarned, true);
        if (!m_isReviewShown && (mustWarn || !isHidden()))
            updateText();
    });
}

void FoldBanner::setReviewShown(bool shown)
{
    m_isReviewShown = shown;
    if (shown)
        hide();
}

void FoldBanner::updateText()
{
    const FoldReview::Summary summary = m_review.summary();
    const std::size_t before = m_review.document().original()->nodeCount();
    const std::size_t after = m_review.fold()->result.model->nodeCount();
    const QString outcome
        = tr("Folding left %1 of %n node(s).", nullptr, static_cast<int>(before)).arg(countText(after));
    showMessage(summary.tone,
        m_review.journal().steps.empty() ? tr("There was nothing to fold.") : outcome + u' ' + summary.text, {m_open});
}

} // namespace onnxlens::gui
