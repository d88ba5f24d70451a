#pragma once

#include "gui/common/theme.h"

#include <filesystem>
#include <functional>
#include <vector>

class QMenu;
class QWidget;

namespace onnxlens::gui {

/// Newest first.
std::vector<std::filesystem::path> recentFiles();
void addRecentFile(const std::filesystem::path& path);
QMenu* recentFilesMenu(QWidget* parent, const std::function<void(const std::filesystem::path&)>& open);

/// `name` is "light" or "dark"; empty takes the remembered choice.
void setUpTheme(const QString& name);
QMenu* themeMenu(QWidget* parent);

/// `code` is such as "de" or "zh_CN"; empty takes the remembered choice, or else the system's languages.
void setUpLanguage(const QString& code);
QMenu* languageMenu(QWidget* parent);

} // namespace onnxlens::gui
