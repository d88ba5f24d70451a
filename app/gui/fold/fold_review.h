#pragma once

#include "audit/check_tally.h"
#include "audit/fold_trace.h"
#include "gui/common/notices.h"
#include "gui/document/document.h"

namespace onnxlens::gui {

/// What the review's widgets share: the document's fold, and its check, which starts by itself.
class FoldReview : public QObject {
    Q_OBJECT

public:
    struct Summary {
        Tone tone = Tone::Info;
        QString text;
    };

    explicit FoldReview(Document& document, QObject* parent = nullptr);

    Document& document() const { return m_document; }
    /// Null while there is none; journal() and trace() need one.
    const FoldPtr& fold() const { return m_fold; }
    const Journal& journal() const { return m_fold->result.journal; }
    const FoldTrace& trace() const { return *m_trace; }
    const CheckTally& checks() const { return m_checks; }

    bool isChecking() const { return m_checkJob.isRunning(); }
    /// The check failed or was cancelled.
    bool isCheckIncomplete() const { return !isChecking() && m_checks.checkedCount() < m_checks.valueCount(); }
    void startCheck();
    /// The marks counted, in a sentence.
    Summary summary() const;
    /// What speaks against exporting the fold; no text if nothing does.
    Summary objection() const;
    /// Verification found that the whole models differ, as `text` says.
    void noteMismatch(const QString& text);

    /// Those of the fold that runs or is shown; before any, the remembered ones.
    FoldOptions options() const;
    /// Folds with options() as `change` leaves them.
    void refold(const std::function<void(FoldOptions&)>& change = {});

    /// The step that made, rewrote or removed what is selected in the document.
    std::optional<std::size_t> stepOfSelection() const;

signals:
    void foldChanged();
    /// More values were checked, the check ended, or a mismatch was noted.
    void checksChanged();

private:
    struct Inbox;

    void adoptFold();
    void collectChecks();

    Document& m_document;
    /// The trace refers to these two.
    SnapshotPtr m_original;
    FoldPtr m_fold;
    std::optional<FoldTrace> m_trace;
    CheckTally m_checks;
    std::shared_ptr<Inbox> m_inbox;
    QString m_checkError;
    QString m_mismatch;
    Job m_checkJob;
};

} // namespace onnxlens::gui
