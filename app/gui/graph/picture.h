#pragma once

#include "gui/graph/scene_painter.h"

#include <QString>

namespace onnxlens::gui {

/// Writes an area of a scene as SVG or PNG, by the ending of the path. A failure leaves an existing file as it
/// was. Safe off the window's thread.
Result<> savePicture(const Scene& scene, const Marks& marks, const Rect& area, const QString& path);

} // namespace onnxlens::gui
