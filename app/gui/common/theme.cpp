#include "gui/common/theme.h"

#include "gui/common/flat_style.h"

#include <QApplication>
#include <QPalette>
#include <QStyleHints>
#include <QToolTip>
#include <fontconfig/fontconfig.h>

#include <future>

namespace onnxlens::gui {
namespace {

using namespace Qt::StringLiterals;

const Theme lightTheme{.isDark = false,
    .window = 0xf4f5f7,
    .surface = 0xffffff,
    .surfaceAlternate = 0xf8f9fb,
    .canvas = 0xfafbfc,
    .border = 0xdde0e6,
    .strongBorder = 0xaab1bd,
    .text = 0x1c2128,
    .mutedText = 0x616b79,
    .disabledText = 0xa3aab5,
    .accent = 0x2563eb,
    .onAccent = 0xffffff,
    .selection = 0xdbe7fe,
    .hover = QColor(20, 40, 80, 16),
    .good = 0x16794a,
    .warning = 0xa15c00,
    .error = 0xcf222e,
    .added = 0x16794a,
    .removed = 0xcf222e,
    .changed = 0xa15c00,
    .inlineData = 0x56657a,
    .externalData = 0x0b7a8c,
    .computedData = 0x7c3fd6,
    .series = {0x3b76e0, 0xe69422, 0x1a9e77, 0xc765a3, 0x4fb1dd, 0xd1572a, 0x8a6fd6, 0x8d97a5}};

const Theme darkTheme{.isDark = true,
    .window = 0x1f2228,
    .surface = 0x17191e,
    .surfaceAlternate = 0x1b1e23,
    .canvas = 0x131519,
    .border = 0x30353e,
    .strongBorder = 0x596170,
    .text = 0xe3e6eb,
    .mutedText = 0x99a2b0,
    .disabledText = 0x5d6572,
    .accent = 0x6ba1ff,
    .onAccent = 0x0c1526,
    .selection = 0x233a61,
    .hover = QColor(200, 215, 255, 20),
    .good = 0x4cc38a,
    .warning = 0xe5ac45,
    .error = 0xff7b76,
    .added = 0x4cc38a,
    .removed = 0xff7b76,
    .changed = 0xe5ac45,
    .inlineData = 0x9fadc2,
    .externalData = 0x45c2d4,
    .computedData = 0xb792ff,
    .series = {0x5b93f5, 0xeba844, 0x3dbb93, 0xdb84bb, 0x74c7ec, 0xe87a50, 0xa68ff0, 0x8791a0}};

const Theme* current = &lightTheme;
ThemeChoice chosen = ThemeChoice::System;
std::future<FcBool> fontSearch;

QPalette paletteOf(const Theme& colours)
{
    QPalette palette(colours.window, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
             QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabledText);
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::AlternateBase, colours.surfaceAlternate);
    palette.setColor(QPalette::ToolTipBase, colours.surface);
    palette.setColor(QPalette::PlaceholderText, colours.mutedText);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::Accent, colours.accent);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::LinkVisited, colours.accent);
    palette.setColor(QPalette::Light, colours.surface);
    palette.setColor(QPalette::Midlight, colours.border);
    palette.setColor(QPalette::Mid, colours.border);
    palette.setColor(QPalette::Dark, colours.strongBorder);
    return palette;
}

void updateColours(Qt::ColorScheme system)
{
    const bool isDark = chosen == ThemeChoice::System ? system == Qt::ColorScheme::Dark : chosen == ThemeChoice::Dark;
    current = isDark ? &darkTheme : &lightTheme;
    QApplication::setPalette(paletteOf(*current));
    QToolTip::setPalette(paletteOf(*current));
}

} // namespace

QColor Theme::tint(const QColor& colour, double strength) const
{
    return blend(surface, colour, strength);
}

const Theme& theme()
{
    return *current;
}

void startFindingFonts()
{
    fontSearch = std::async(std::launch::async, FcInit);
}

void applyTheme(ThemeChoice choice)
{
    [[maybe_unused]] static const bool isSetUp = [] {
        // Qt would otherwise start a search of its own.
        if (fontSearch.valid())
            fontSearch.wait();
        QApplication::setStyle(new FlatStyle);
        // "Sans Serif" means that the desktop named no font, and what stands in for it is usually very wide.
        if (QFont font = QApplication::font(); font.family() == "Sans Serif"_L1) {
            font.setFamilies({u"Ubuntu"_s, u"Sans Serif"_s});
            font.setPointSizeF(10);
            QApplication::setFont(font);
        }
        QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp, updateColours);
        return true;
    }();
    chosen = choice;
    updateColours(QGuiApplication::styleHints()->colorScheme());
}

QColor blend(const QColor& under, const QColor& over, double share)
{
    const auto mix = [share](float a, float b) { return std::lerp(a, b, static_cast<float>(share)); };
    return QColor::fromRgbF(
        mix(under.redF(), over.redF()), mix(under.greenF(), over.greenF()), mix(under.blueF(), over.blueF()));
}

QFont monospaceFont()
{
    QFont font = QApplication::font();
    font.setFamilies({u"Source Code Pro"_s, u"monospace"_s});
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(font.pointSizeF() * 0.95);
    return font;
}

QFont headingFont(double scale)
{
    QFont font = QApplication::font();
    font.setWeight(QFont::Medium);
    font.setPointSizeF(font.pointSizeF() * scale);
    return font;
}

} // namespace onnxlens::gui
