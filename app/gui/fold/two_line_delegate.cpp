#include "gui/fold/two_line_delegate.h"

#include "gui/common/theme.h"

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
    picture.paint(painter, {item.rect.left() + 10, item.rect.center().y() - 7, 16, 16});
    QRect line = item.rect.adjusted(picture.isNull() ? 10 : 35, 5, -4, 0);
    line.setHeight(metrics.height());
    painter->save();
    painter->setPen(index.flags() == Qt::NoItemFlags ? theme().mutedText : theme().text);
    painter->drawText(line, Qt::TextSingleLine, metrics.elidedText(text, Qt::ElideMiddle, line.width()));
    painter->setPen(theme().mutedText);
    painter->drawText(line.translated(0, metrics.height() + 2), Qt::TextSingleLine,
        metrics.elidedText(index.data(secondLineRole).toString(), item.textElideMode, line.width()));
    painter->restore();
}

} // namespace onnxlens::gui
