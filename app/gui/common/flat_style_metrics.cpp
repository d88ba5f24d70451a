// FlatStyle's sizes and behaviour; flat_style.cpp draws.

#include "gui/common/flat_style.h"

#include "gui/common/icons.h"

#include <QAction>
#include <QStyleOption>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace onnxlens::gui {

constexpr int controlHeight = 27;

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (qobject_cast<QTabBar*>(widget) != nullptr)
        widget->setAttribute(Qt::WA_Hover);
    // A toolbar keeps the keyboard from its buttons, and not all of them have a shortcut.
    if (const auto* button = qobject_cast<QToolButton*>(widget); button != nullptr && button->defaultAction() != nullptr
        && button->defaultAction()->shortcut().isEmpty() && qobject_cast<QToolBar*>(button->parent()) != nullptr)
        widget->setFocusPolicy(Qt::TabFocus);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_SplitterWidth:
    case PM_DockWidgetSeparatorExtent:
        return 1;
    case PM_ScrollBarExtent:
        return 12;
    case PM_ToolBarIconSize:
        return 16;
    case PM_ToolBarFrameWidth:
        return 0;
    case PM_ToolBarItemMargin:
    case PM_ToolBarItemSpacing:
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_MenuBarHMargin:
        return 4;
    case PM_MenuPanelWidth:
        return 1;
    case PM_ToolBarSeparatorExtent:
        return 9;
    case PM_ToolTipLabelFrameWidth:
    case PM_HeaderMargin:
    case PM_DockWidgetTitleMargin:
        return 5;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return 16;
    case PM_MessageBoxIconSize:
        return 32;
    // Item views pad their text by this.
    case PM_FocusFrameHMargin:
        return 4;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(
    StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_UnderlineShortcut:
    case SH_EtchDisabledText:
    case SH_DockWidget_ButtonsHaveFrame:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    case SH_Header_ArrowAlignment:
        return Qt::AlignTop | Qt::AlignHCenter;
    case SH_Table_GridLineColor:
        return static_cast<int>(theme().border.rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    switch (which) {
    case SP_LineEditClearButton:
    case SP_DockWidgetCloseButton:
    case SP_TabCloseButton:
    case SP_TitleBarCloseButton:
        return icon("close");
    case SP_TitleBarNormalButton:
        return icon("window");
    case SP_ToolBarHorizontalExtensionButton:
        return icon("more");
    case SP_MessageBoxInformation:
        return icon("info", &Theme::accent);
    case SP_MessageBoxQuestion:
        return icon("help", &Theme::accent);
    case SP_MessageBoxWarning:
        return icon("warning", &Theme::warning);
    case SP_MessageBoxCritical:
        return icon("error", &Theme::error);
    case SP_DirIcon:
        return icon("folder", &Theme::accent);
    case SP_FileIcon:
        return icon("file");
    case SP_ArrowBack:
        return icon("arrow-left");
    case SP_ArrowForward:
        return icon("arrow-right");
    case SP_FileDialogNewFolder:
        return icon("new-folder");
    case SP_FileDialogListView:
        return icon("list");
    case SP_FileDialogDetailedView:
        return icon("table");
    case SP_FileDialogToParent:
        return icon("arrow-up");
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

QSize FlatStyle::sizeFromContents(
    ContentsType type, const QStyleOption* option, const QSize& contents, const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return (size + QSize(12, 0)).expandedTo({0, controlHeight});
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return (size + QSize(4, 0)).expandedTo({0, controlHeight});
    case CT_ToolButton: {
        const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        const bool hasText
            = button != nullptr && (button->toolButtonStyle != Qt::ToolButtonIconOnly || button->icon.isNull());
        const int height
            = widget != nullptr && widget->property(segmentProperty).toBool() ? controlHeight - 4 : controlHeight;
        return (size + QSize(hasText ? 10 : 0, 0)).expandedTo({height, height});
    }
    case CT_TabBarTab:
        return {size.width() + 6, option->fontMetrics.height() + 17};
    case CT_HeaderSection:
    case CT_ItemViewItem:
        return size.expandedTo({0, option->fontMetrics.height() + 9});
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        const bool isLine
            = item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty();
        return {size.width() + 24, isLine ? 9 : option->fontMetrics.height() + 11};
    }
    default:
        return size;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    // The sort arrow stands above the title, where it takes no width from it.
    switch (element) {
    case SE_HeaderArrow:
        return {option->rect.left(), option->rect.top() + 1, option->rect.width(), 5};
    case SE_HeaderLabel:
        return option->rect.adjusted(5, 1, -5, 0);
    default:
        return QProxyStyle::subElementRect(element, option, widget);
    }
}

QRect FlatStyle::subControlRect(
    ComplexControl control, const QStyleOptionComplex* option, SubControl part, const QWidget* widget) const
{
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || bar == nullptr)
        return QProxyStyle::subControlRect(control, option, part, widget);
    // A scroll bar with no arrows.
    const bool isHorizontal = bar->orientation == Qt::Horizontal;
    const int length = isHorizontal ? bar->rect.width() : bar->rect.height();
    const double page = std::max(1, bar->pageStep);
    const double share = page / (page + bar->maximum - bar->minimum);
    const int thumb = std::min(length, std::max(28, qRound(length * share)));
    const int start
        = sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - thumb, bar->upsideDown);
    const auto span = [&](int from, int size) {
        return isHorizontal ? QRect(from, 0, size, bar->rect.height()) : QRect(0, from, bar->rect.width(), size);
    };
    switch (part) {
    case SC_ScrollBarGroove:
        return span(0, length);
    case SC_ScrollBarSlider:
        return span(start, thumb);
    case SC_ScrollBarSubPage:
        return span(0, start);
    case SC_ScrollBarAddPage:
        return span(start + thumb, length - start - thumb);
    default:
        return {};
    }
}

} // namespace onnxlens::gui
