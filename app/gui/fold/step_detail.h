#pragma once

#include "gui/fold/journal_model.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace onnxlens::gui {

class ElidedLabel;
class IconLabel;
class OriginList;
class PiecePane;
class SegmentedControl;
class TensorViewer;

/// One entry of the journal: its check, the graph before and after, where its values came from, and the values.
class StepDetail : public QWidget {
    Q_OBJECT

public:
    explicit StepDetail(FoldReview& review);

    /// Shows the output `value` if the step has it, or else its worst.
    void showEntry(const std::optional<JournalEntry>& entry, ValueId value = {});
    /// What can be done about the entry, for the list's context menu too.
    QList<QAction*> entryActions() const { return {m_veto, m_overrule, m_showInGraph}; }

signals:
    void stepRequested(std::size_t step);

private:
    enum Mode : std::uint8_t { BeforeAndAfter, AgainstRuntime };

    QWidget* createHeader();
    void showStep(ValueId value);
    void showSkipped();
    void showCorrection();
    void showPieces();
    void chooseOutput(std::size_t output);
    void chooseValue(ValueId value);
    void showCheck();
    void showTensors();
    void noteChecks();
    void setNote(const QIcon& mark, const QString& text, Tone tone = Tone::Info);
    void overrule();
    void showInGraph();

    /// Null unless the entry is a step.
    const FoldStep* step() const;
    const ValueCheck* check() const;
    QString nameOf(ValueId value) const;

    FoldReview& m_review;
    std::optional<JournalEntry> m_entry;
    bool m_isCheckShown = false;

    QAction* m_veto;
    QAction* m_overrule;
    QAction* m_showInGraph;
    ElidedLabel* m_title;
    IconLabel* m_mark;
    QLabel* m_note;
    PiecePane* m_before;
    PiecePane* m_after;
    OriginList* m_origins;
    QWidget* m_originPane = nullptr;
    TensorViewer* m_viewer;
    SegmentedControl* m_mode;
    QComboBox* m_outputs;
};

/// The node or value that an entry is about.
Selection subjectOf(const FoldResult& fold, const JournalEntry& entry);

} // namespace onnxlens::gui
