#pragma once

#include <QString>

#include <filesystem>
#include <functional>

class QWidget;

namespace onnxlens::gui {

/// Opens a file dialog for a model, in the folder that the last one was left in, and returns at once.
void askForModel(
    QWidget* parent, const QString& title, const std::function<void(const std::filesystem::path&)>& chosen);

} // namespace onnxlens::gui
