#include "gui/graph/lettering.h"

#include "gui/common/text.h"

#include <QApplication>
#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

namespace onnxlens::gui {

namespace {

constexpr std::size_t mostShapedTexts = 20'000;

QFont graphFont(int pixelSize, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    // Text must have the same width at every zoom, and that which the ruler adds up.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setKerning(false);
    return font;
}

TextRuler rulerFor(const QFont& font)
{
    const QFontMetricsF metrics(font);
    TextRuler ruler;
    for (char16_t code = ' '; code < 256; ++code) {
        if (QChar::isPrint(code))
            ruler.advances[code] = static_cast<float>(metrics.horizontalAdvance(QChar(code)));
    }
    ruler.advances.back() = static_cast<float>(font.pixelSize());
    return ruler;
}

QList<QGlyphRun> shape(const QString& text, const QFont& font)
{
    QTextLayout layout(text, font);
    QTextOption option;
    option.setTextDirection(Qt::LeftToRight);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setNumColumns(static_cast<int>(text.size()));
    line.setPosition({0, -line.ascent()});
    layout.endLayout();
    return layout.glyphRuns();
}

} // namespace

Lettering::Lettering() : m_fonts{{{graphFont(12, QFont::Medium)}, {graphFont(10, QFont::Normal)}}}
{
    for (Font& font : m_fonts)
        font.capHeight = QFontMetricsF(font.font).capHeight();
    m_typography = {rulerFor(m_fonts[0].font), rulerFor(m_fonts[1].font),
        [](const Message& message) { return toQString(message).toStdString(); }};
}

void Lettering::draw(QPainter& painter, Face face, const std::string& text, QPointF start, bool asText)
{
    Font& font = m_fonts[static_cast<std::size_t>(face)];
    const double scale = painter.deviceTransform().m11();
    const QPointF baseline(start.x(), std::round((start.y() + font.capHeight / 2) * scale) / scale);
    if (asText) {
        painter.setFont(font.font);
        painter.drawText(baseline, QString::fromStdString(text));
        return;
    }
    if (font.shaped.size() > mostShapedTexts)
        font.shaped.clear();
    const auto [entry, isNew] = font.shaped.try_emplace(text);
    if (isNew)
        entry->second = shape(QString::fromStdString(text), font.font);
    for (const QGlyphRun& run : std::as_const(entry->second))
        painter.drawGlyphRun(baseline, run);
}

} // namespace onnxlens::gui
