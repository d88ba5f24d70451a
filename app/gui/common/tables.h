#pragma once

#include <QString>

class QAbstractItemView;
class QTableView;
class QTreeView;

namespace onnxlens::gui {

/// The common look of a list of rows: no frame, whole-row selection, uniform heights, and addCopyAction().
/// A view's context menu is its actions(), so addAction() extends it.
void setUpTable(QTableView* view, const QString& accessibleName);
void setUpTable(QTreeView* view, const QString& accessibleName);

/// Ctrl+C and a context-menu entry that copy selectedText().
void addCopyAction(QAbstractItemView* view);

/// The selected cells in the order shown, with tabs between columns and one row a line.
QString selectedText(const QAbstractItemView* view);

} // namespace onnxlens::gui
