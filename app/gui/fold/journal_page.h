#pragma once

#include "gui/fold/journal_model.h"

#include <QSplitter>

class QLineEdit;
class QStackedWidget;
class QTableView;

namespace onnxlens::gui {

class StepDetail;

/// A section of the journal as a list, beside the chosen entry.
class JournalPage : public QSplitter {
    Q_OBJECT

public:
    explicit JournalPage(FoldReview& review);

    void setSection(JournalSection section);
    void setPass(std::optional<Pass> pass);
    /// Lifts the filters that would hide it.
    void goToStep(std::size_t step, ValueId value = {});

signals:
    /// The section or the pass is another.
    void queryChanged(const onnxlens::gui::JournalModel::Query& query);

private:
    void startAfresh();
    void changeQuery(const std::function<void(JournalModel::Query&)>& change);
    void restorePlace();
    void pick(const QModelIndex& index);
    void present(const std::optional<JournalEntry>& entry);
    void presentNothing();

    FoldReview& m_review;
    JournalModel* m_model;
    QLineEdit* m_filter;
    QTableView* m_table;
    StepDetail* m_detail;
    EmptyState* m_nothing;
    QStackedWidget* m_right;

    std::optional<JournalEntry> m_shown;
    /// Until the user picks an entry, the first is shown, whichever that becomes.
    std::optional<JournalEntry> m_wanted;
    ValueId m_wantedValue;
    /// What was picked in the last fold, to be found again in the next.
    NodeId m_lastSubject;
    /// The original that m_lastSubject belongs to, while a reload replaces it.
    SnapshotPtr m_beforeReload;
    bool m_isRestoring = false;
};

} // namespace onnxlens::gui
