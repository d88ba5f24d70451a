#pragma once

#include "gui/problems/problem_finder.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

namespace onnxlens::gui {

/// A run of problems. A row's text is the whole problem on one line, for copying and for screen readers.
class ProblemListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// All of `problems`, which may be null, or those of one severity.
    void setProblems(ProblemsPtr problems, std::optional<Severity> only);
    const Problem& problemAt(const QModelIndex& index) const { return m_shown[index.row()]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    ProblemsPtr m_problems;
    std::span<const Problem> m_shown;
};

/// Draws a problem's icon, message, kind and remedy on two lines.
class ProblemDelegate : public QStyledItemDelegate {
public:
    explicit ProblemDelegate(ProblemListModel& problems);

    static int rowHeight(const QFontMetrics& metrics) { return 2 * metrics.height() + 20; }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const ProblemListModel& m_problems;
};

} // namespace onnxlens::gui
