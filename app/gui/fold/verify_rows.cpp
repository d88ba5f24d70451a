#include "gui/fold/verify_rows.h"

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/fold/marks.h"
#include "gui/fold/two_line_delegate.h"

namespace onnxlens::gui {
namespace {

using namespace Qt::StringLiterals;

Mark markOf(const ComparedValue& value)
{
    if (value.differs())
        return Mark::Different;
    if (!value.comparison || value.isVacuous)
        return Mark::NotCheckable;
    return value.comparison->agreement == Agreement::Identical ? Mark::Identical : Mark::WithinTolerance;
}

} // namespace

void VerifyRows::show(
    std::shared_ptr<const Verification> verification, std::vector<std::string> inputs, InputFiles files)
{
    beginResetModel();
    m_verification = std::move(verification);
    m_inputs = std::move(inputs);
    m_files = std::move(files);
    m_rows.clear();
    if (m_verification) {
        if (const auto& first = m_verification->firstDivergence)
            m_rows = {{tr("First value that diverges")}, {.value = &*first}};
        m_rows.push_back({tr("Outputs")});
        const auto firstOutput = std::ssize(m_rows);
        for (const ComparedValue& output : m_verification->outputs)
            m_rows.push_back({.value = &output});
        std::ranges::stable_sort(m_rows.begin() + firstOutput, m_rows.end(), std::greater(),
            [](const Row& row) { return markOf(*row.value); });
    }
    if (!m_inputs.empty())
        m_rows.push_back({tr("Inputs")});
    for (const std::string& input : m_inputs)
        m_rows.push_back({.input = &input});
    endResetModel();
}

const ComparedValue* VerifyRows::valueAt(const QModelIndex& index) const
{
    return index.isValid() ? m_rows.at(index.row()).value : nullptr;
}

const std::string* VerifyRows::inputAt(const QModelIndex& index) const
{
    return index.isValid() ? m_rows.at(index.row()).input : nullptr;
}

int VerifyRows::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

Qt::ItemFlags VerifyRows::flags(const QModelIndex& index) const
{
    return valueAt(index) != nullptr || inputAt(index) != nullptr ? QAbstractListModel::flags(index) : Qt::NoItemFlags;
}

QVariant VerifyRows::data(const QModelIndex& index, int role) const
{
    const Row& row = m_rows.at(index.row());
    if (!row.heading.isEmpty())
        return role == Qt::DisplayRole ? row.heading : QVariant();
    switch (role) {
    case Qt::DisplayRole:
        return titleOf(row);
    case TwoLineDelegate::secondLineRole:
        return noteOf(row);
    case Qt::DecorationRole:
        return pictureOf(row);
    case Qt::ToolTipRole:
        return plainToolTip(titleOf(row) + u'\n' + noteOf(row));
    default:
        return {};
    }
}

QString VerifyRows::titleOf(const Row& row)
{
    return displayText(row.value != nullptr ? row.value->name : *row.input);
}

QString VerifyRows::noteOf(const Row& row) const
{
    if (row.value != nullptr)
        return toQString(row.value->description);
    const std::string& name = *row.input;
    QString note = m_files.contains(name) ? displayText(m_files.at(name).filename().string()) : tr("Generated");
    if (m_verification && m_verification->inputs.contains(name))
        note += u" · "_s + typeText(m_verification->inputs.at(name));
    return note;
}

QIcon VerifyRows::pictureOf(const Row& row) const
{
    if (row.value == nullptr)
        return icon(m_files.contains(*row.input) ? "file" : "input");
    const auto& divergence = m_verification->firstDivergence;
    return divergence && row.value == &*divergence ? icon("target", &Theme::error) : markIcon(markOf(*row.value));
}

} // namespace onnxlens::gui
