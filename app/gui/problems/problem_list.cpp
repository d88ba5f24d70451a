#include "gui/problems/problem_list.h"

#include "gui/common/notices.h"
#include "gui/common/text.h"

#include <QPainter>

namespace onnxlens::gui {

void ProblemListModel::setProblems(ProblemsPtr problems, std::optional<Severity> only)
{
    beginResetModel();
    releaseInBackground(std::exchange(m_problems, std::move(problems)));
    m_shown = m_problems ? std::span(*m_problems) : std::span<const Problem>();
    if (only)
        m_shown = std::ranges::equal_range(m_shown, *only, {}, &Problem::severity);
    endResetModel();
}

int ProblemListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

QVariant ProblemListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const Problem& problem = problemAt(index);
    return (problem.severity == Severity::Error ? tr("Error: %1") : tr("Advice: %1")).arg(toQString(problem.message));
}

ProblemDelegate::ProblemDelegate(ProblemListModel& problems) : QStyledItemDelegate(&problems), m_problems(problems) {}

void ProblemDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Problem& problem = m_problems.problemAt(index);
    const Tone tone = problem.severity == Severity::Error ? Tone::Error : Tone::Info;
    const QRect& rect = option.rect;
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(rect, theme().selection);
    else if (option.state.testFlag(QStyle::State_MouseOver))
        painter->fillRect(rect, theme().hover);
    painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme().border);

    QRect line(rect.left() + 42, rect.top() + 8, rect.width() - 54, option.fontMetrics.height());
    iconOf(tone).paint(painter, QRect(rect.left() + 14, line.center().y() - 8, 18, 18));
    const auto draw = [&](const QString& text, const QColor& colour) {
        painter->setPen(colour);
        painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
            option.fontMetrics.elidedText(text, Qt::ElideRight, line.width()));
    };
    draw(toQString(problem.message), theme().text);
    line.translate(0, line.height() + 3);
    const QString kind = toQString(titleOf(problem.kind));
    draw(kind, theme().*colourOf(tone));
    line.setLeft(line.left() + option.fontMetrics.horizontalAdvance(kind) + 10);
    draw(toQString(problem.remedy), theme().mutedText);
    painter->restore();
}

} // namespace onnxlens::gui
