#include "gui/compare/change_list.h"

#include "gui/common/text.h"
#include "gui/document/job.h"
#include "tensor/element_text.h"

#include <algorithm>
#include <cmath>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

namespace {

ChangeRow rowOf(const TensorDiff& pair)
{
    const auto& [a, b] = pair.sides;
    ChangeRow row{.cells = {displayText(a.name), u"–"_s, u"–"_s},
        .numbers = {NAN, INFINITY, INFINITY},
        .iconName = "help",
        .colour = &Theme::warning,
        .isChange = pair.isChange(),
        .pair = &pair};
    const Message details
        = pair.comparison ? describe(*pair.comparison, a.tensor, b.tensor) : pair.comparison.error().message;
    row.toolTip
        = u"%1\n%2: %3"_s.arg(a.name == b.name ? row.cells[0] : u"%1 → %2"_s.arg(row.cells[0], displayText(b.name)),
            toQString(pair.verdict()), toQString(details));
    if (!pair.comparison)
        return row;

    const Comparison& result = *pair.comparison;
    if (result.isElementwise) {
        row.cells[1] = displayText(formatNumber(result.nanMismatches > 0 ? NAN : result.error(), 3));
        row.cells[2] = countText(result.differing);
        row.numbers = {NAN, result.error(), static_cast<double>(result.differing)};
    } else {
        row.cells[1] = result.sameShape ? ChangeList::tr("type") : ChangeList::tr("shape");
    }
    if (result.agrees()) {
        row.iconName = pair.isChange() ? "approximate" : "check";
        row.colour = &Theme::good;
    } else {
        row.iconName = pair.hasNewMeaning ? "warning" : "error";
        row.colour = pair.hasNewMeaning ? &Theme::warning : &Theme::error;
    }
    return row;
}

} // namespace

ChangeList::ChangeList(QStringList headings, QObject* parent)
    : QAbstractTableModel(parent), m_headings(std::move(headings))
{
}

ThemeColour ChangeList::colourOf(NodeChange change)
{
    constexpr std::array<ThemeColour, 5> colours{
        &Theme::changed, &Theme::added, &Theme::removed, &Theme::computedData, &Theme::externalData};
    return colours[static_cast<std::size_t>(change)];
}

QString ChangeList::titleOf(NodeChange change)
{
    return std::array{
        tr("Changed"), tr("Added"), tr("Removed"), tr("Folded"), tr("Merged")}[static_cast<std::size_t>(change)];
}

ChangeRows ChangeList::tensorRows(const ModelDiff& diff)
{
    std::vector<ChangeRow> rows;
    std::ranges::transform(diff.tensors, std::back_inserter(rows), rowOf);
    for (const int side : {0, 1}) {
        for (const ComparedTensor& lone : diff.loneTensors[side]) {
            rows.push_back({.cells = {displayText(lone.name), side == 0 ? tr("only in A") : tr("only in B"), u"–"_s},
                .numbers = {NAN, -1, -1},
                .toolTip = displayText(lone.name),
                .iconName = side == 0 ? "minus" : "plus",
                .colour = side == 0 ? &Theme::removed : &Theme::added,
                .lone = &lone,
                .loneSide = side});
        }
    }
    std::ranges::stable_partition(rows, &ChangeRow::isChange);
    return std::make_shared<std::vector<ChangeRow>>(std::move(rows));
}

ChangeRows ChangeList::nodeRows(const ModelDiff& diff, const Both<SnapshotPtr>& models)
{
    constexpr std::array icons{"difference", "plus", "minus", "fold", "link"};
    std::vector<ChangeRow> rows;
    for (const NodeDiff& each : diff.nodes) {
        const int side = each.nodes[0] ? 0 : 1;
        const Node& node = models[side]->nodes[each.nodes[side]];
        QStringList lines{displayText(models[side]->label(node))};
        for (const Message& detail : each.details)
            lines.append(toQString(detail));
        rows.push_back({.cells = {lines.front(), displayText(node.opType), titleOf(each.change)},
            .toolTip = lines.join(u'\n'),
            .iconName = icons[static_cast<std::size_t>(each.change)],
            .colour = colourOf(each.change),
            .node = &each});
    }
    return std::make_shared<std::vector<ChangeRow>>(std::move(rows));
}

ChangeRows ChangeList::propertyRows(const ModelDiff& diff)
{
    std::vector<ChangeRow> rows;
    for (const PropertyDiff& each : diff.properties) {
        const QStringList cells{
            toQString(each.name), displayText(each.texts[0]).left(400), displayText(each.texts[1]).left(400)};
        rows.push_back({.cells = cells,
            .toolTip = tr("%1\nA: %2\nB: %3").arg(cells[0], cells[1], cells[2]),
            .iconName = each.matters ? "difference" : "info",
            .colour = each.matters ? &Theme::changed : &Theme::mutedText});
    }
    return std::make_shared<std::vector<ChangeRow>>(std::move(rows));
}

ChangeList::~ChangeList()
{
    releaseInBackground(std::move(m_rows));
}

void ChangeList::setRows(ChangeRows rows)
{
    beginResetModel();
    m_shown.clear();
    releaseInBackground(std::move(m_rows));
    m_rows = rows ? std::move(rows) : std::make_shared<std::vector<ChangeRow>>();
    endResetModel();
    rearrange();
}

void ChangeList::setFilter(const QString& text)
{
    if (std::exchange(m_filter, text) != text)
        rearrange();
}

void ChangeList::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    rearrange();
}

void ChangeList::rearrange()
{
    beginResetModel();
    m_shown.clear();
    const QStringMatcher matcher(m_filter, Qt::CaseInsensitive);
    for (const ChangeRow& row : *m_rows) {
        if (m_filter.isEmpty()
            || std::ranges::any_of(row.cells, [&](const QString& cell) { return matcher.indexIn(cell) >= 0; }))
            m_shown.push_back(&row);
    }
    if (const int column = m_sortColumn; column >= 0) {
        std::ranges::stable_sort(m_shown, [&](const ChangeRow* a, const ChangeRow* b) {
            if (m_sortOrder == Qt::DescendingOrder)
                std::swap(a, b);
            const bool isNumber = !a->numbers.empty() && !std::isnan(a->numbers[column]);
            return isNumber ? a->numbers[column] < b->numbers[column] : a->cells[column] < b->cells[column];
        });
    }
    endResetModel();
}

int ChangeList::find(const std::function<bool(const ChangeRow&)>& isWanted) const
{
    const auto found = std::ranges::find_if(m_shown, [&](const ChangeRow* row) { return isWanted(*row); });
    return found != m_shown.end() ? static_cast<int>(found - m_shown.begin()) : -1;
}

std::size_t ChangeList::changeCount() const
{
    return std::ranges::count_if(*m_rows, &ChangeRow::isChange);
}

int ChangeList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int ChangeList::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QVariant ChangeList::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ChangeRow& shown = row(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return shown.cells[index.column()];
    case Qt::DecorationRole:
        return index.column() == 0 ? QVariant(icon(shown.iconName, shown.colour)) : QVariant();
    case Qt::ForegroundRole:
        return shown.isChange ? QVariant() : QVariant(theme().mutedText);
    case Qt::ToolTipRole:
        return plainToolTip(shown.toolTip);
    case Qt::AccessibleDescriptionRole:
        return shown.toolTip;
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    default:
        return {};
    }
}

QVariant ChangeList::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_headings.size())
        return {};
    const bool isRightAligned = m_headings[section].startsWith(u'>');
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignVCenter | (isRightAligned ? Qt::AlignRight : Qt::AlignLeft));
    return role == Qt::DisplayRole ? m_headings[section].mid(isRightAligned ? 1 : 0) : QVariant();
}

} // namespace onnxlens::gui
