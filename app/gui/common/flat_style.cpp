#include "gui/common/flat_style.h"

#include "gui/common/icons.h"

#include <QtWidgets>

namespace onnxlens::gui {
namespace {

bool has(const QStyleOption* option, QStyle::StateFlag flag)
{
    return option->state.testFlag(flag);
}

bool isHovered(const QStyleOption* option)
{
    return has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
}

bool showsFocus(const QStyleOption* option)
{
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

bool isMarked(const QWidget* widget, const char* property)
{
    return widget != nullptr && widget->property(property).toBool();
}

bool isPrimary(const QStyleOption* option, const QWidget* widget)
{
    const auto* button = qobject_cast<const QPushButton*>(widget);
    return has(option, QStyle::State_Enabled)
        && (isMarked(widget, FlatStyle::primaryProperty) || (button != nullptr && button->isDefault()));
}

QColor controlOutline()
{
    return blend(theme().border, theme().strongBorder, 0.4);
}

void drawStroke(QPainter* painter, const QPolygonF& points, const QColor& colour, qreal width = 1.4)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(points);
    painter->restore();
}

/// At 0 degrees it points down.
void drawChevron(QPainter* painter, const QRectF& rect, qreal degrees, bool isEnabled)
{
    const QTransform place = QTransform::fromTranslate(rect.center().x(), rect.center().y()).rotate(degrees);
    drawStroke(painter, place.map(QPolygonF{{-3.3, -1.6}, {0, 1.7}, {3.3, -1.6}}),
        isEnabled ? theme().mutedText : theme().disabledText);
}

void drawTick(QPainter* painter, const QRectF& rect, const QColor& colour)
{
    drawStroke(painter, QPolygonF{{-3.4, 0.2}, {-1, 2.6}, {3.5, -2.6}}.translated(rect.center()), colour, 1.7);
}

void drawButton(QPainter* painter, const QStyleOption* option, const QWidget* widget, bool hasFrame)
{
    const Theme& colours = theme();
    const double shade = has(option, QStyle::State_Sunken) ? 0.14 : (isHovered(option) ? 0.07 : 0);
    const bool isOn = has(option, QStyle::State_On);
    QColor fill = Qt::transparent;
    QColor outline = Qt::transparent;
    if (isPrimary(option, widget)) {
        fill = blend(colours.accent, colours.text, 2 * shade);
    } else if (isOn && isMarked(widget, FlatStyle::segmentProperty)) {
        fill = colours.isDark ? blend(colours.window, colours.text, 0.2) : colours.surface;
        outline = colours.border;
    } else if (isOn) {
        fill = blend(colours.selection, colours.text, shade);
    } else if (hasFrame) {
        fill = blend(colours.isDark ? blend(colours.window, colours.text, 0.06) : colours.surface, colours.text, shade);
        outline = has(option, QStyle::State_Enabled) ? controlOutline() : colours.border;
    } else if (shade > 0) {
        fill = colours.text;
        fill.setAlphaF(static_cast<float>(shade));
    }
    if (showsFocus(option))
        outline = isPrimary(option, widget) ? colours.text : colours.accent;
    drawRounded(painter, option->rect, fill, outline);
}

void drawField(QPainter* painter, const QStyleOption* option)
{
    drawRounded(painter, option->rect, has(option, QStyle::State_Enabled) ? theme().surface : theme().window,
        has(option, QStyle::State_HasFocus) ? theme().accent : controlOutline());
}

void drawIndicator(QPainter* painter, const QStyleOption* option, bool isRound)
{
    const Theme& colours = theme();
    const QRectF box(option->rect.center() - QPoint(7, 7), QSizeF(15, 15));
    const qreal radius = isRound ? 7.5 : 3.5;
    const QColor strong = has(option, QStyle::State_Enabled) ? colours.accent : colours.disabledText;
    if (has(option, QStyle::State_On) || has(option, QStyle::State_NoChange))
        drawRounded(painter, box, strong, strong, radius);
    else
        drawRounded(painter, box, colours.surface, isHovered(option) ? strong : colours.strongBorder, radius);
    if (has(option, QStyle::State_NoChange))
        drawRounded(painter, box.adjusted(3, 6, -3, -6), colours.onAccent, Qt::transparent, 1);
    else if (has(option, QStyle::State_On) && isRound)
        drawRounded(painter, box.adjusted(4, 4, -4, -4), colours.onAccent, Qt::transparent, radius);
    else if (has(option, QStyle::State_On))
        drawTick(painter, box, colours.onAccent);
}

void drawTopLine(QPainter* painter, const QRect& rect)
{
    painter->fillRect(rect.left(), rect.top(), rect.width(), 1, theme().border);
}

void drawBottomLine(QPainter* painter, const QRect& rect)
{
    painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme().border);
}

void drawTab(QPainter* painter, const QStyleOption* option)
{
    const QRect& rect = option->rect;
    if (isHovered(option) || showsFocus(option))
        drawRounded(
            painter, rect.adjusted(2, 3, -2, -4), theme().hover, showsFocus(option) ? theme().accent : Qt::transparent);
    if (has(option, QStyle::State_Selected))
        painter->fillRect(rect.left() + 6, rect.bottom() - 1, rect.width() - 12, 2, theme().accent);
}

void drawProgress(QPainter* painter, const QStyleOptionProgressBar& bar)
{
    const QRectF groove(bar.rect.left(), bar.rect.center().y() - 2, bar.rect.width(), 6);
    drawRounded(painter, groove, theme().border, Qt::transparent, 3);
    const double span = static_cast<double>(bar.maximum) - bar.minimum;
    const double share = span > 0 ? (static_cast<double>(bar.progress) - bar.minimum) / span : 1;
    if (share > 0) {
        drawRounded(painter, {groove.topLeft(), QSizeF(groove.width() * share, groove.height())},
            span > 0 ? theme().accent : theme().tint(theme().accent, 0.45), Qt::transparent, 3);
    }
}

void drawSlider(QPainter* painter, const QStyleOption* option, const QRectF& handle)
{
    const QColor strong = has(option, QStyle::State_Enabled) ? theme().accent : theme().disabledText;
    const QPointF centre = handle.center();
    drawRounded(painter, {2, centre.y() - 2, option->rect.width() - 4.0, 4}, theme().border, Qt::transparent, 2);
    drawRounded(
        painter, {centre - QPointF(6, 6), QSizeF(12, 12)}, strong, showsFocus(option) ? theme().text : strong, 6);
}

/// Qt leaves only two pixels between an icon and its text.
template <class Option> void spaceOut(Option& button)
{
    if (!button.icon.isNull() && !button.text.isEmpty())
        button.text.prepend(u' ');
}

template <class Option> Option withTextColour(const QStyleOption* option, const QColor& colour)
{
    Option copy = *static_cast<const Option*>(option);
    for (const auto role : {QPalette::ButtonText, QPalette::WindowText, QPalette::Text})
        copy.palette.setColor(role, has(option, QStyle::State_Enabled) ? colour : theme().disabledText);
    return copy;
}

} // namespace

void drawRounded(QPainter* painter, const QRectF& rect, const QColor& fill, const QColor& outline, qreal radius)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setBrush(fill);
    painter->setPen(outline.alpha() == 0 ? QPen(Qt::NoPen) : QPen(outline));
    painter->drawRoundedRect(outline.alpha() == 0 ? rect : rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

void FlatStyle::drawPrimitive(
    PrimitiveElement element, const QStyleOption* option, QPainter* painter, const QWidget* widget) const
{
    const QRect& rect = option->rect;
    const bool isEnabled = has(option, State_Enabled);
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButton(painter, option, widget, true);
    case PE_PanelButtonTool:
        return drawButton(painter, option, widget, false);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame != nullptr && frame->lineWidth > 0)
            return drawField(painter, option);
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return drawIndicator(painter, option, false);
    case PE_IndicatorRadioButton:
        return drawIndicator(painter, option, true);
    case PE_IndicatorArrowDown:
        return drawChevron(painter, rect, 0, isEnabled);
    case PE_IndicatorArrowLeft:
        return drawChevron(painter, rect, 90, isEnabled);
    case PE_IndicatorArrowUp:
        return drawChevron(painter, rect, 180, isEnabled);
    case PE_IndicatorArrowRight:
        return drawChevron(painter, rect, 270, isEnabled);
    case PE_IndicatorHeaderArrow:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option))
            drawChevron(painter, rect, header->sortIndicator == QStyleOptionHeader::SortUp ? 0 : 180, isEnabled);
        return;
    case PE_IndicatorBranch:
        if (has(option, State_Children))
            drawChevron(painter, rect, has(option, State_Open) ? 0 : 270, isEnabled);
        return;
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(rect.center().x(), rect.top() + 5, 1, rect.height() - 10, theme().border);
    case PE_IndicatorDockWidgetResizeHandle:
        return painter->fillRect(rect, theme().border);
    case PE_FrameTabBarBase:
        return drawBottomLine(painter, rect);
    case PE_FrameTabWidget:
    case PE_PanelStatusBar:
        return drawTopLine(painter, rect);
    case PE_FrameStatusBarItem:
    case PE_FrameMenu:
        return;
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        return drawRounded(painter, rect, theme().surface, controlOutline(), 0);
    case PE_Frame:
        return drawRounded(painter, rect, Qt::transparent, theme().border, 0);
    case PE_FrameGroupBox:
        return drawRounded(painter, rect, Qt::transparent, theme().border);
    case PE_FrameFocusRect:
        // A selected row already shows where the keys will act.
        if (const auto* view = qobject_cast<const QAbstractItemView*>(widget); view != nullptr
            && has(option, State_Selected) && view->selectionBehavior() == QAbstractItemView::SelectRows)
            return;
        if (has(option, State_KeyboardFocusChange) && qobject_cast<const QPushButton*>(widget) == nullptr
            && qobject_cast<const QTabBar*>(widget) == nullptr)
            drawRounded(painter, rect, Qt::transparent, theme().tint(theme().accent, 0.6), 2);
        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(
    ControlElement element, const QStyleOption* option, QPainter* painter, const QWidget* widget) const
{
    const QRect& rect = option->rect;
    const Theme& colours = theme();
    switch (element) {
    case CE_ToolBar:
        painter->fillRect(
            rect, widget != nullptr && widget->backgroundRole() == QPalette::Base ? colours.surface : colours.window);
        return drawBottomLine(painter, rect);
    case CE_Splitter:
        return painter->fillRect(rect, colours.border);
    case CE_MenuBarEmptyArea:
        return painter->fillRect(rect, colours.window);
    case CE_MenuBarItem:
        painter->fillRect(rect, colours.window);
        if (has(option, State_Selected))
            drawRounded(painter, rect, colours.hover, Qt::transparent);
        return drawItemText(painter, rect, Qt::AlignCenter | Qt::TextHideMnemonic, option->palette,
            has(option, State_Enabled), static_cast<const QStyleOptionMenuItem*>(option)->text, QPalette::Text);
    case CE_MenuItem:
        return drawMenuItem(option, painter, widget);
    case CE_TabBarTabShape:
        return drawTab(painter, option);
    case CE_TabBarTabLabel: {
        const auto tab
            = withTextColour<QStyleOptionTab>(option, has(option, State_Selected) ? colours.text : colours.mutedText);
        return QProxyStyle::drawControl(element, &tab, painter, widget);
    }
    case CE_HeaderSection:
        painter->fillRect(rect, colours.surfaceAlternate);
        painter->fillRect(rect.right(), rect.top() + 5, 1, rect.height() - 10, colours.border);
        return drawBottomLine(painter, rect);
    case CE_HeaderEmptyArea:
        painter->fillRect(rect, colours.surfaceAlternate);
        return drawBottomLine(painter, rect);
    case CE_Header: {
        drawControl(CE_HeaderSection, option, painter, widget);
        auto header = withTextColour<QStyleOptionHeader>(option, colours.mutedText);
        header.version = QStyleOptionHeader::Version;
        header.rect = subElementRect(SE_HeaderLabel, option, widget);
        header.text = header.fontMetrics.elidedText(header.text, Qt::ElideRight, header.rect.width() + 2);
        QProxyStyle::drawControl(CE_HeaderLabel, &header, painter, widget);
        header.rect = subElementRect(SE_HeaderArrow, option, widget);
        if (header.sortIndicator != QStyleOptionHeader::None)
            drawPrimitive(PE_IndicatorHeaderArrow, &header, painter, widget);
        return;
    }
    case CE_PushButtonLabel: {
        auto button
            = withTextColour<QStyleOptionButton>(option, isPrimary(option, widget) ? colours.onAccent : colours.text);
        spaceOut(button);
        return QProxyStyle::drawControl(element, &button, painter, widget);
    }
    case CE_ToolButtonLabel:
        return drawToolButtonLabel(option, painter, widget);
    case CE_ProgressBarGroove:
        return;
    case CE_ProgressBarContents:
        return drawProgress(painter, *static_cast<const QStyleOptionProgressBar*>(option));
    default:
        return QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(
    ComplexControl control, const QStyleOptionComplex* option, QPainter* painter, const QWidget* widget) const
{
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    const bool isEnabled = has(option, State_Enabled);
    switch (control) {
    case CC_ScrollBar:
        painter->fillRect(option->rect, theme().surface);
        if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
            bar != nullptr && bar->maximum > bar->minimum) {
            drawRounded(painter, part(SC_ScrollBarSlider).adjusted(3, 3, -3, -3),
                isHovered(option) ? theme().mutedText : theme().tint(theme().strongBorder, 0.75), Qt::transparent, 3);
        }
        return;
    case CC_ComboBox: {
        QStyleOption closed = *option;
        closed.state &= ~State_On;
        if (static_cast<const QStyleOptionComboBox*>(option)->editable)
            drawField(painter, option);
        else
            drawButton(painter, &closed, widget, true);
        return drawChevron(painter, part(SC_ComboBoxArrow), 0, isEnabled);
    }
    case CC_SpinBox:
        drawField(painter, option);
        if (static_cast<const QStyleOptionSpinBox*>(option)->buttonSymbols != QAbstractSpinBox::NoButtons) {
            drawChevron(painter, part(SC_SpinBoxUp).translated(-1, 2), 180, isEnabled);
            drawChevron(painter, part(SC_SpinBoxDown).translated(-1, -2), 0, isEnabled);
        }
        return;
    case CC_Slider:
        if (const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
            slider != nullptr && slider->orientation == Qt::Horizontal)
            return drawSlider(painter, option, part(SC_SliderHandle));
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    case CC_ToolButton: {
        auto button = *static_cast<const QStyleOptionToolButton*>(option);
        drawButton(painter, option, widget, false);
        button.rect = part(SC_ToolButton);
        drawToolButtonLabel(&button, painter, widget);
        if (button.features.testFlag(QStyleOptionToolButton::MenuButtonPopup))
            drawChevron(painter, part(SC_ToolButtonMenu), 0, isEnabled);
        return;
    }
    default:
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void FlatStyle::drawMenuItem(const QStyleOption* option, QPainter* painter, const QWidget* widget) const
{
    const auto& item = *static_cast<const QStyleOptionMenuItem*>(option);
    const QRect& rect = item.rect;
    const bool isHeading = item.menuItemType == QStyleOptionMenuItem::Separator;
    if (isHeading && item.text.isEmpty())
        return drawTopLine(painter, rect.adjusted(4, rect.height() / 2, -4, 0));
    const bool isEnabled = has(option, State_Enabled);
    if (has(option, State_Selected) && isEnabled)
        drawRounded(painter, rect, theme().selection, Qt::transparent, 4);
    const QRect mark(rect.left() + 8, rect.center().y() - 7, 16, 16);
    if (item.checked)
        drawTick(painter, mark, isEnabled ? theme().accent : theme().disabledText);
    else if (item.checkType == QStyleOptionMenuItem::NotCheckable)
        item.icon.paint(painter, mark, Qt::AlignCenter, isEnabled ? QIcon::Normal : QIcon::Disabled);
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu)
        drawChevron(painter, rect.adjusted(rect.width() - 22, 0, 0, 0), 270, isEnabled);

    const QRect textRect = rect.adjusted(isHeading ? 9 : 32, 0, -12, 0);
    const int flags = Qt::AlignVCenter | Qt::TextSingleLine
        | (styleHint(SH_UnderlineShortcut, option, widget, nullptr) != 0 ? Qt::TextShowMnemonic : Qt::TextHideMnemonic);
    painter->save();
    painter->setPen(isEnabled ? theme().mutedText : theme().disabledText);
    painter->drawText(textRect, flags | Qt::AlignRight, item.text.section(u'\t', 1));
    if (isEnabled && !isHeading)
        painter->setPen(theme().text);
    painter->drawText(textRect, flags, item.text.section(u'\t', 0, 0));
    painter->restore();
}

void FlatStyle::drawToolButtonLabel(const QStyleOption* option, QPainter* painter, const QWidget* widget) const
{
    const bool isResting = isMarked(widget, segmentProperty) && !has(option, State_On);
    const QColor ordinary = isResting ? theme().mutedText : theme().text;
    auto button
        = withTextColour<QStyleOptionToolButton>(option, isPrimary(option, widget) ? theme().onAccent : ordinary);
    if (button.toolButtonStyle == Qt::ToolButtonTextBesideIcon && !button.icon.isNull()) {
        button.rect.adjust(5, 0, 0, 0);
        spaceOut(button);
    }
    QProxyStyle::drawControl(CE_ToolButtonLabel, &button, painter, widget);
}

} // namespace onnxlens::gui
