#pragma once

#include <QString>

class QAbstractItemView;
class QTableView;
class QTreeView;

namespace onnxlens::gui {

/// The common look of a list of rows: no frame, whole-row selection, uniform heights, and Copy.
/// A view's context menu is its actions(), so addAction() extends it.
void setUpTable(QTableView* view, const QString& accessibleName);
void setUpTable(QTreeView* view, const QString& accessibleName);

} // namespace onnxlens::gui
