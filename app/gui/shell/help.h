#pragma once

class QWidget;

namespace onnxlens::gui {

class MainWindow;

/// Lists the shortcut of every action in the window's menus and views, so the list cannot go stale.
void showShortcuts(MainWindow& window);
/// The end of the log, and where its file is.
void showLog(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace onnxlens::gui
