#pragma once

class QWidget;

namespace onnxlens::gui {

class Document;

/// Asks for the model to compare the shown one with, or for both if none is open, and opens a window for them.
void askToCompare(QWidget* parent, const Document& document);

} // namespace onnxlens::gui
