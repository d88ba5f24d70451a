#include "gui/fold/two_line_delegate.h"

#include "gui/common/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPainter>

namespace onnxlens::gui {

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {60, index.flags() == Qt::NoItemFlags ? option.fontMetrics.height() + 12 : rowHeight(option.fontMetrics)};
}

void TwoLineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const QString text = std::exchange(item.text, {});
    const QIcon picture = std::exchange(item.icon, {});
    QApplication::style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);

    const QFontMetrics& metrics = item.fontMetrics;
    const QModelIndex first = index.siblingAtColumn(0);
    const int indent = first.data(Qt::DecorationRole).isNull() ? 10 : 35;
    const QRect line(item.rect.left(), item.rect.top() + 5, item.rect.width() - 5, metrics.height());
    const QRect textRect = line.adjusted(index == first ? indent : 0, 0, 0, 0);
    painter->save();
    painter->setClipRect(item.rect, Qt::IntersectClip);
    picture.paint(painter, {item.rect.left() + 10, item.rect.center().y() - 7, 16, 16});
    painter->setPen(index.flags() == Qt::NoItemFlags ? theme().mutedText : item.palette.color(QPalette::Text));
    painter->drawText(textRect, static_cast<int>(item.displayAlignment) | Qt::TextSingleLine,
        metrics.elidedText(text, Qt::ElideRight, textRect.width()));

    // Each cell of a row draws its own part of the second line.
    const int rowWidth = static_cast<const QAbstractItemView*>(item.widget)->viewport()->width();
    const QRect second(indent, line.bottom() + 3, rowWidth - indent - 5, line.height());
    painter->setPen(theme().mutedText);
    painter->drawText(second, Qt::TextSingleLine,
        metrics.elidedText(first.data(secondLineRole).toString(), item.textElideMode, second.width()));
    painter->restore();
}

} // namespace onnxlens::gui
