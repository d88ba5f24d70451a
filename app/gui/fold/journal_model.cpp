#include "gui/fold/journal_model.h"

#include "gui/common/text.h"
#include "gui/fold/marks.h"
#include "gui/fold/two_line_delegate.h"
#include "tensor/element_text.h"

namespace onnxlens::gui {
namespace {

using namespace Qt::StringLiterals;
using Query = JournalModel::Query;

/// The two lines of a row.
std::pair<QString, QString> linesOf(const FoldResult& fold, const JournalEntry& entry)
{
    const Snapshot& model = *fold.model;
    if (entry.section == JournalSection::Corrections) {
        const Correction& correction = fold.journal.corrections[entry.index];
        return {displayText(model.values[correction.value].name), toQString(correction.description)};
    }
    if (entry.section == JournalSection::Skipped) {
        const SkippedNode& skipped = fold.journal.skipped[entry.index];
        return {displayText(model.label(model.nodes[skipped.node])), toQString(skipped.reason)};
    }
    const FoldStep& step = fold.journal.steps[entry.index];
    return {toQString(step.summary), subjectText(model, step)};
}

/// The names that a user may know a step by, beyond those in its summary.
QString namesIn(const Snapshot& model, const FoldStep& step)
{
    std::string names(nameOf(step.pass));
    for (const Node& node : step.before)
        names += ' ' + node.name + ' ' + node.opType;
    for (const auto* tensors : {&step.inputs, &step.outputs}) {
        for (const StepTensor& constant : *tensors)
            names
                += (constant.value ? ' ' + model.values[constant.value].name : "") + ' ' + nameOf(constant.tensor.type);
    }
    return QString::fromStdString(names);
}

bool matches(const FoldResult& fold, const JournalEntry& entry, std::optional<Pass> pass, const QStringList& words)
{
    const bool isStep = entry.section == JournalSection::Steps;
    if (pass && entry.section != JournalSection::Corrections
        && *pass != (isStep ? fold.journal.steps[entry.index].pass : fold.journal.skipped[entry.index].pass))
        return false;
    if (words.isEmpty())
        return true;
    const auto [first, second] = linesOf(fold, entry);
    const QString all
        = first + u' ' + second + (isStep ? namesIn(*fold.model, fold.journal.steps[entry.index]) : QString());
    return std::ranges::all_of(words, [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
}

/// What the step made or, if it made nothing, what it dropped.
std::uint64_t sizeOf(const FoldStep& step)
{
    return bytesOf(step.outputs.empty() && step.netBytes < 0 ? step.inputs : step.outputs);
}

void sortSteps(
    std::vector<std::size_t>& rows, const Journal& journal, const std::vector<StepRating>& ratings, const Query& query)
{
    std::vector<std::pair<StepRating, double>> keys(journal.steps.size());
    for (const std::size_t row : rows) {
        const FoldStep& step = journal.steps[row];
        // A wrong value spoils those made from it, so among equals the earliest is the one to look at.
        const double tieBreak = ratings[row].mark == Mark::Different ? 0 : static_cast<double>(sizeOf(step));
        const std::array<double, JournalModel::ColumnCount> figures
            = {static_cast<double>(row), static_cast<double>(step.removed.size()), static_cast<double>(sizeOf(step)),
                static_cast<double>(step.netBytes), tieBreak};
        keys[row] = {query.column == JournalModel::CheckError ? ratings[row] : StepRating(), figures.at(query.column)};
    }
    std::ranges::stable_sort(rows, [&](std::size_t a, std::size_t b) {
        return query.order == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
    });
}

Result<std::vector<std::size_t>> rowsFor(
    const FoldResult& fold, const std::vector<StepRating>& ratings, const Query& query, const Task& task)
{
    const Journal& journal = fold.journal;
    const std::array counts = {journal.steps.size(), journal.skipped.size(), journal.corrections.size()};
    const QStringList words = query.text.split(u' ', Qt::SkipEmptyParts);
    std::vector<std::size_t> rows;
    for (std::size_t index = 0; index < counts.at(std::to_underlying(query.section)); ++index) {
        TRY(task.proceed());
        if (matches(fold, {query.section, index}, query.pass, words))
            rows.push_back(index);
    }
    if (query.section == JournalSection::Steps)
        sortSteps(rows, journal, ratings, query);
    return rows;
}

} // namespace

JournalModel::JournalModel(FoldReview& review, QObject* parent) : QAbstractTableModel(parent), m_review(review)
{
    connect(&review, &FoldReview::checksChanged, this, &JournalModel::noteChecks);
    connect(&review, &FoldReview::foldChanged, this, [this] {
        beginResetModel();
        m_rows.clear();
        endResetModel();
        arrange();
    });
    arrange();
}

void JournalModel::setQuery(const Query& query)
{
    m_query = query;
    arrange();
}

int JournalModel::rowOf(const JournalEntry& entry) const
{
    const auto found = std::ranges::find(m_rows, entry.index);
    return entry.section == m_section && found != m_rows.end() ? static_cast<int>(found - m_rows.begin()) : -1;
}

int JournalModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int JournalModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant JournalModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const JournalEntry entry = entryAt(index.row());
    if (index.column() != Description && (role != Qt::ToolTipRole || index.column() == CheckError))
        return entry.section == JournalSection::Steps ? figure(entry.index, index.column(), role) : QVariant();
    const auto lines = [&] { return linesOf(m_review.fold()->result, entry); };
    switch (role) {
    case Qt::DisplayRole:
        return lines().first;
    case Qt::AccessibleDescriptionRole:
    case TwoLineDelegate::secondLineRole:
        return lines().second;
    case Qt::ToolTipRole:
        return plainToolTip(lines().first + u'\n' + lines().second);
    case Qt::DecorationRole:
        return iconOf(entry);
    default:
        return {};
    }
}

QVariant JournalModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    const std::array<std::pair<QString, QString>, ColumnCount> headers
        = {{{tr("Step"), tr("Sorts in the order of folding")}, {tr("Nodes"), tr("Nodes before and after the step")},
            {tr("Size"), tr("The size of the values that the step made or dropped")},
            {tr("Change"), tr("Bytes that the step added to the model, less those that it freed")},
            {tr("Error"), tr("The largest difference from ONNX Runtime's value. Sorts by mark first.")}}};
    switch (role) {
    case Qt::DisplayRole:
        return headers.at(section).first;
    case Qt::ToolTipRole:
        return headers.at(section).second;
    case Qt::InitialSortOrderRole:
        return section == Description ? Qt::AscendingOrder : Qt::DescendingOrder;
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (section == Description ? Qt::AlignLeft : Qt::AlignRight));
    default:
        return {};
    }
}

void JournalModel::sort(int column, Qt::SortOrder order)
{
    m_query.column = std::max(0, column);
    m_query.order = order;
    arrange();
}

void JournalModel::arrange()
{
    if (!m_review.fold())
        return m_job.cancel();
    m_wrongWhenArranged = m_review.checks().count(Mark::Different);
    m_job.start([fold = m_review.fold(), ratings = m_review.checks().ratings(), query = m_query](
                    const Task& task) { return rowsFor(fold->result, ratings, query, task); },
        [this](Result<std::vector<std::size_t>> rows) {
            if (rows && (*rows != m_rows || m_section != m_query.section)) {
                beginResetModel();
                m_rows = *std::move(rows);
                m_section = m_query.section;
                endResetModel();
            }
            emit arranged();
        });
}

void JournalModel::noteChecks()
{
    if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    // Rows do not move under the pointer with every batch: only for a wrong value, and at the end.
    if (!m_review.isChecking() || m_review.checks().count(Mark::Different) != m_wrongWhenArranged)
        arrange();
}

QVariant JournalModel::figure(std::size_t stepIndex, int column, int role) const
{
    const FoldStep& step = m_review.journal().steps[stepIndex];
    const StepRating& rating = m_review.checks().ratings()[stepIndex];
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::ForegroundRole && column == CheckError && rating.mark == Mark::Different)
        return theme().error;
    if ((role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole) && column == CheckError && rating.mark)
        return markText(*rating.mark);
    if (role != Qt::DisplayRole)
        return {};
    if (column == Nodes && (!step.before.empty() || !step.after.empty()))
        return u"%1 → %2"_s.arg(countText(step.before.size()), countText(step.after.size()));
    if (column == Size && (!step.outputs.empty() || sizeOf(step) > 0))
        return bytesText(sizeOf(step));
    if (column == Change && step.netBytes != 0)
        return signedBytesText(step.netBytes);
    if (column == CheckError && rating.mark)
        return rating.mark == Mark::NotCheckable ? u"?"_s : QString::fromStdString(formatNumber(rating.error, 2));
    return {};
}

QIcon JournalModel::iconOf(const JournalEntry& entry) const
{
    if (entry.section != JournalSection::Steps)
        return icon(entry.section == JournalSection::Skipped ? "blocked" : "tag");
    if (const std::optional<Mark> mark = m_review.checks().ratings()[entry.index].mark)
        return markIcon(*mark);
    return icon(m_review.journal().steps[entry.index].outputs.empty() ? "minus" : "pending", &Theme::disabledText);
}

} // namespace onnxlens::gui
