#pragma once

#include "audit/value_check.h"
#include "gui/common/icons.h"

namespace onnxlens::gui {

QString markText(Mark mark);

QIcon markIcon(Mark mark);

QString passTitle(Pass pass);
/// The name of the node or tensor that a step is about.
QString subjectText(const Model& model, const FoldStep& step);
/// "float32 64×3×7×7".
QString typeText(const Tensor& tensor);

} // namespace onnxlens::gui
