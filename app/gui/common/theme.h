#pragma once

#include <QColor>
#include <QFont>

#include <array>
#include <cstdint>

namespace onnxlens::gui {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// The window's named colours. Read them while painting. When they change, every widget is repainted and gets a
/// QEvent::PaletteChange, which is the moment to drop cached pictures.
struct Theme {
    bool isDark = false;

    /// Bars and the space between panels.
    QColor window;
    /// Tables, fields and cards.
    QColor surface;
    /// Alternate rows and table headers.
    QColor surfaceAlternate;
    /// Behind graphs and pictures.
    QColor canvas;
    QColor border;
    /// Outlines of controls and nodes, and edges.
    QColor strongBorder;

    QColor text;
    QColor mutedText;
    QColor disabledText;

    /// The selected thing, focus, links and the main button.
    QColor accent;
    QColor onAccent;
    /// Behind selected rows; `text` stays readable on it.
    QColor selection;
    /// Translucent, over whatever the pointer is on.
    QColor hover;

    /// These read well as text on `surface`; for a background use tint().
    QColor good;
    QColor warning;
    QColor error;
    QColor added;
    QColor removed;
    QColor changed;
    QColor inlineData;
    QColor externalData;
    QColor computedData;
    /// For categories in charts, distinct also to colour-blind eyes.
    std::array<QColor, 8> series;

    /// `colour` thinned with `surface`.
    QColor tint(const QColor& colour, double strength = 0.14) const;
};

const Theme& theme();

/// Has another thread do what the first text would wait for. Needs no application object.
void startFindingFonts();

/// Sets the application's style, palette and font. With System, later changes of the desktop are followed.
void applyTheme(ThemeChoice choice);

/// `share` of `over` and the rest of `under`.
QColor blend(const QColor& under, const QColor& over, double share);

/// For values, offsets and shapes that should line up.
QFont monospaceFont();
/// The application's font, semi-bold and scaled.
QFont headingFont(double scale = 1.0);

} // namespace onnxlens::gui
