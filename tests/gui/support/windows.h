#pragma once

#include "gui/shell/main_window.h"
#include "tests/gui/support/documents.h"
#include "tests/support/models.h"

#include <QAbstractItemView>

#include <stdexcept>

namespace onnxlens::test {

/// Gives the process empty settings, and the product's look, for as long as it lives.
class FreshSettings {
public:
    FreshSettings();
    ~FreshSettings();

private:
    Folder m_folder;
};

/// A main window at 1280x720 that is ready for input, with settings of its own.
struct Window : FreshSettings, gui::MainWindow {
    Window();
};

/// The first visible widget of that type, and that object name or accessible name if one is given. Throws if none.
template <class Widget> Widget& shown(const QWidget& parent, QAnyStringView name = {})
{
    for (Widget* widget : parent.findChildren<Widget*>()) {
        if (widget->isVisible() && (name.isEmpty() || widget->objectName() == name || widget->accessibleName() == name))
            return *widget;
    }
    throw std::runtime_error(
        "No such widget is shown: " + std::string(typeid(Widget).name()) + ' ' + name.toString().toStdString());
}

/// These use the mouse and keyboard, then wait until all work has settled. They throw if they cannot.
/// `text` is how the button's label begins.
void clickButton(const QWidget& parent, const QString& text);
/// The first row whose first column holds `text`.
void clickRow(QAbstractItemView& view, const QString& text, int role = Qt::DisplayRole);
void clickHeader(QAbstractItemView& view, const QString& title);
void clickTab(gui::MainWindow& window, gui::View tab);
void pressKeys(QWidget& window, const QKeySequence& keys);
/// Types a path into the file dialog that is open.
void chooseFile(const QWidget& parent, const std::filesystem::path& path);

QStringList columnOf(const QAbstractItemView& view, int column);

} // namespace onnxlens::test
