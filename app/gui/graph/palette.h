#pragma once

#include "layout/scene.h"

#include <QColor>

namespace onnxlens::gui {

struct BoxColours {
    QColor header;
    QColor title;
    QColor body;
    QColor outline;
};

/// In the present theme. Side work is pale, so that the path of the data stands out.
/// `isNeutral` leaves out the colour of the operator.
BoxColours coloursOf(const Scene& scene, const Box& box, bool isNeutral = false);
QColor colourOf(Category category);
QColor colourOf(Storage storage);
QColor wireColour(bool isSide);

} // namespace onnxlens::gui
