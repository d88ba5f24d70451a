#pragma once

#include "gui/common/theme.h"

#include <QIcon>

namespace onnxlens::gui {

/// One of the theme's colours, such as &Theme::warning.
using ThemeColour = QColor Theme::*;

/// The line icon resources/icons/`name`.svg, drawn in a colour that follows the theme. Cheap enough for data().
QIcon icon(const char* name, ThemeColour colour = &Theme::mutedText);

} // namespace onnxlens::gui
