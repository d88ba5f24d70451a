#include "gui/storage/totals_view.h"

#include "gui/common/flat_style.h"
#include "gui/common/tables.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/document/job.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace onnxlens::gui {
namespace {

using namespace Qt::StringLiterals;

enum Column : std::uint8_t { NameColumn, SizeColumn, ShareColumn, ColumnCount };

class ShareDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        QRectF bar(option.rect.left() + 8, option.rect.center().y() - 2, option.rect.width() - 52, 6);
        drawRounded(painter, bar, theme().border, theme().border, 3);
        bar.setWidth(std::max(2.0, bar.width() * index.data(TotalsModel::shareRole).toDouble()));
        drawRounded(painter, bar, theme().series[0], theme().series[0], 3);
    }
};

} // namespace

void TotalsModel::setTotal(std::shared_ptr<const Total> total)
{
    beginResetModel();
    m_parents.clear();
    releaseInBackground(std::exchange(m_total, std::move(total)));
    endResetModel();
}

const Total* TotalsModel::totalAt(const QModelIndex& index) const
{
    return index.isValid() ? &static_cast<const Total*>(index.constInternalPointer())->parts[index.row()]
                           : m_total.get();
}

QModelIndex TotalsModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    if (parent.isValid())
        m_parents.try_emplace(totalAt(parent), static_cast<const Total*>(parent.constInternalPointer()));
    return createIndex(row, column, totalAt(parent));
}

QModelIndex TotalsModel::parent(const QModelIndex& child) const
{
    const auto found = m_parents.find(static_cast<const Total*>(child.constInternalPointer()));
    if (found == m_parents.end())
        return {};
    return createIndex(static_cast<int>(found->first - found->second->parts.data()), 0, found->second);
}

int TotalsModel::rowCount(const QModelIndex& parent) const
{
    // A tree lays out all of its rows at once; those beyond are the smallest, and the table has them all.
    constexpr std::size_t mostRows = 5000;
    return m_total && parent.column() <= 0 ? static_cast<int>(std::min(totalAt(parent)->parts.size(), mostRows)) : 0;
}

int TotalsModel::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

QVariant TotalsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Total& total = *totalAt(index);
    const double share = m_total->bytes == 0 ? 0 : std::min(1.0, static_cast<double>(total.bytes) / m_total->bytes);
    const QString name = total.name.empty() ? tr("(none)") : displayText(total.name);
    switch (role) {
    case Qt::DisplayRole:
        if (index.column() == ShareColumn)
            return share > 0 && share < 0.005 ? tr("<1%") : tr("%1%").arg(qRound(100 * share));
        return index.column() == NameColumn ? name : bytesText(total.bytes);
    case Qt::ToolTipRole:
        return plainToolTip(name + u'\n' + tr("%n tensor(s)", nullptr, static_cast<int>(total.rows.size())));
    case Qt::TextAlignmentRole:
        return QVariant::fromValue((index.column() == NameColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    case Qt::ForegroundRole:
        return index.column() == ShareColumn ? theme().mutedText : QVariant();
    case shareRole:
        return share;
    default:
        return {};
    }
}

TotalsView::TotalsView(QWidget* parent) : QTreeView(parent), m_totals(new TotalsModel(this))
{
    QTreeView::setModel(m_totals);
    setUpTable(this, tr("Totals"));
    setSelectionMode(SingleSelection);
    setIndentation(14);
    setHeaderHidden(true);
    setItemDelegateForColumn(ShareColumn, new ShareDelegate(this));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->resizeSection(SizeColumn, fontMetrics().horizontalAdvance(u"8.888 MiB"_s) + 8);
    header()->resizeSection(ShareColumn, 100);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &TotalsView::chosenChanged);
}

void TotalsView::setTotal(std::shared_ptr<const Total> total)
{
    setRootIsDecorated(
        total && std::ranges::any_of(total->parts, [](const Total& part) { return !part.parts.empty(); }));
    m_totals->setTotal(std::move(total));
    for (QModelIndexList open{QModelIndex()}; !open.isEmpty();) {
        const QModelIndex parent = open.takeLast();
        for (QModelIndex part = m_totals->index(0, 0, parent); part.data(TotalsModel::shareRole).toDouble() > 0.4;
            part = part.siblingAtRow(part.row() + 1)) {
            expand(part);
            open.append(part);
        }
    }
}

const Total* TotalsView::chosen() const
{
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty() ? nullptr : m_totals->totalAt(rows.front());
}

void TotalsView::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    const bool isOnChosen = selectionModel()->isSelected(index) && visualRect(index).contains(event->pos());
    if (event->button() == Qt::LeftButton && (!index.isValid() || isOnChosen))
        clearSelection();
    else
        QTreeView::mousePressEvent(event);
}

void TotalsView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        clearSelection();
    else
        QTreeView::keyPressEvent(event);
}

} // namespace onnxlens::gui
