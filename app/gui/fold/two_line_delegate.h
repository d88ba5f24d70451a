#pragma once

#include <QStyledItemDelegate>

namespace onnxlens::gui {

/// Draws each cell's icon and text on one line, and under the whole row a muted line from the first cell's
/// `secondLineRole`. An item with no flags is a heading.
class TwoLineDelegate : public QStyledItemDelegate {
public:
    static constexpr int secondLineRole = Qt::UserRole + 1;

    using QStyledItemDelegate::QStyledItemDelegate;

    static int rowHeight(const QFontMetrics& metrics) { return 2 * metrics.height() + 12; }
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace onnxlens::gui
