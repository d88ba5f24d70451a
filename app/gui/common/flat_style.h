#pragma once

#include <QProxyStyle>

namespace onnxlens::gui {

/// Fusion's behaviour, drawn flat in the theme's colours. A style sheet could do the same, but slows every widget.
class FlatStyle : public QProxyStyle {
public:
    /// Set to true on a tool button to fill it with the accent colour.
    static constexpr const char* primaryProperty = "primary";
    static constexpr const char* segmentProperty = "segment";

    FlatStyle();

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(
        StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* data) const override;
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override;
    QSize sizeFromContents(
        ContentsType type, const QStyleOption* option, const QSize& contents, const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
        const QWidget* widget) const override;
    void drawPrimitive(
        PrimitiveElement element, const QStyleOption* option, QPainter* painter, const QWidget* widget) const override;
    void drawControl(
        ControlElement element, const QStyleOption* option, QPainter* painter, const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
        const QWidget* widget) const override;

private:
    void drawMenuItem(const QStyleOption* option, QPainter* painter, const QWidget* widget) const;
    void drawToolButtonLabel(const QStyleOption* option, QPainter* painter, const QWidget* widget) const;
};

/// A smooth rounded box whose one-pixel outline lies inside `rect`.
void drawRounded(QPainter* painter, const QRectF& rect, const QColor& fill, const QColor& outline, qreal radius = 5);

} // namespace onnxlens::gui
