#pragma once

#include <QStyledItemDelegate>

namespace onnxlens::gui {

/// Draws an item's icon and text, with a second, muted line from `secondLineRole`. An item with no flags is a heading.
class TwoLineDelegate : public QStyledItemDelegate {
public:
    static constexpr int secondLineRole = Qt::UserRole + 1;

    using QStyledItemDelegate::QStyledItemDelegate;

    static int rowHeight(const QFontMetrics& metrics) { return 2 * metrics.height() + 12; }
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace onnxlens::gui
