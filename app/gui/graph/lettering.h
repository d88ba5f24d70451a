#pragma once

#include "layout/card.h"

#include <QFont>
#include <QGlyphRun>

#include <array>
#include <cstdint>
#include <string>
#include <unordered_map>

class QPainter;

namespace onnxlens::gui {

enum class Face : std::uint8_t { Title, Body };

/// The graph's fonts. Shaping is most of the cost of drawing text, so each text is shaped once.
class Lettering {
public:
    Lettering();

    const Typography& typography() const { return m_typography; }

    /// `start` is the left end of the text's middle line. With `asText`, an SVG gets characters instead of outlines.
    void draw(QPainter& painter, Face face, const std::string& text, QPointF start, bool asText);

private:
    struct Font {
        QFont font;
        double capHeight = 0;
        std::unordered_map<std::string, QList<QGlyphRun>> shaped;
    };

    std::array<Font, 2> m_fonts;
    Typography m_typography;
};

} // namespace onnxlens::gui
