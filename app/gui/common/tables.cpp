#include "gui/common/tables.h"

#include "gui/common/controls.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QTableView>
#include <QTreeView>

namespace onnxlens::gui {
namespace {

/// The row numbers from the root down, which sort as a tree shows them.
std::vector<int> rowPath(QModelIndex index)
{
    std::vector<int> path;
    for (; index.isValid(); index = index.parent())
        path.insert(path.begin(), index.row());
    return path;
}

/// The selected cells in the order shown, with tabs between columns and one row a line.
QString selectedText(const QAbstractItemView* view)
{
    if (view->selectionModel() == nullptr)
        return {};
    std::map<std::vector<int>, std::map<int, QString>> rows;
    for (const QModelIndex& index : view->selectionModel()->selectedIndexes())
        rows[rowPath(index)][index.column()] = index.data().toString();
    QStringList lines;
    for (const auto& cells : rows | std::views::values)
        lines.append((cells | std::views::values | std::ranges::to<QStringList>()).join(u'\t'));
    return lines.join(u'\n');
}

void addCopyAction(QAbstractItemView* view)
{
    QAction* copy = makeAction(view, "copy", QApplication::translate("Tables", "&Copy"), QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(
        copy, &QAction::triggered, view, [view] { QApplication::clipboard()->setText(selectedText(view)); });
    view->addAction(copy);
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void setUpRows(QAbstractItemView* view, QHeaderView* header, const QString& accessibleName)
{
    view->setAccessibleName(accessibleName);
    view->setFrameShape(QFrame::NoFrame);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setTextElideMode(Qt::ElideMiddle);
    view->setTabKeyNavigation(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    addCopyAction(view);
}

} // namespace

void setUpTable(QTableView* view, const QString& accessibleName)
{
    setUpRows(view, view->horizontalHeader(), accessibleName);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setAlternatingRowColors(true);
    view->verticalHeader()->hide();
    view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 9);
}

void setUpTable(QTreeView* view, const QString& accessibleName)
{
    setUpRows(view, view->header(), accessibleName);
    view->setUniformRowHeights(true);
    view->setAllColumnsShowFocus(true);
    view->setIndentation(16);
}

} // namespace onnxlens::gui
