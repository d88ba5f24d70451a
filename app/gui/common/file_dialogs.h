#pragma once

// Each of these opens a dialog and returns at once. `filters` are such as "NumPy arrays (*.npy)".

#include <QStringList>

#include <filesystem>
#include <functional>

class QWidget;

namespace onnxlens::gui {

using PathChosen = std::function<void(const std::filesystem::path&)>;

/// Starts in the folder of the last model that was chosen.
void askForModel(QWidget* parent, const QString& title, const PathChosen& chosen);
void askForFile(QWidget* parent, const QString& title, const std::filesystem::path& folder, const QStringList& filters,
    const PathChosen& chosen);
void askForFolder(QWidget* parent, const QString& title, const std::filesystem::path& start, const PathChosen& chosen);

enum class Overwriting : std::uint8_t { DialogAsks, CallerAsks };

/// A name with no ending gets that of the filter in use.
void askForSavePath(QWidget* parent, const QString& title, const std::filesystem::path& suggestion,
    const QStringList& filters, const PathChosen& chosen, Overwriting overwriting = Overwriting::DialogAsks);

} // namespace onnxlens::gui
