#pragma once

#include <QWidget>

namespace onnxlens::test {

/// Shows `widget` at a fixed size and waits until it can take input.
[[nodiscard]] bool showForInput(QWidget& widget, QSize size = {1280, 720});

} // namespace onnxlens::test
