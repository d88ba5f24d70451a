#include "tests/gui/support/windows.h"

#include "gui/common/settings.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "tests/gui/support/widgets.h"

#include <QtWidgets>

namespace onnxlens::test {
namespace {

void click(QWidget& widget, QPoint position)
{
    QTest::mouseClick(&widget, Qt::LeftButton, {}, position);
    settle();
}

} // namespace

FreshSettings::FreshSettings()
{
    gui::waitUntilSettingsAreSaved();
    QCoreApplication::setOrganizationName("onnxlens");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, gui::fromPath(m_folder.path()));
    gui::applyTheme(gui::ThemeChoice::Light);
}

FreshSettings::~FreshSettings()
{
    gui::waitUntilSettingsAreSaved();
}

Window::Window()
{
    if (!showForInput(*this))
        throw std::runtime_error("The window did not become active");
}

void clickButton(const QWidget& parent, const QString& text)
{
    QAbstractButton* best = nullptr;
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        const QString label = button->text().remove(u'&');
        if (button->isVisible() && button->isEnabled() && label.startsWith(text)
            && (best == nullptr || button->text().size() < best->text().size()))
            best = button;
    }
    if (best == nullptr)
        throw std::runtime_error("No such button can be clicked: " + text.toStdString());
    click(*best, {8, best->height() / 2});
}

void clickRow(QAbstractItemView& view, const QString& text, int role)
{
    const QModelIndexList found
        = view.model()->match(view.model()->index(0, 0), role, text, 1, Qt::MatchContains | Qt::MatchRecursive);
    if (found.isEmpty())
        throw std::runtime_error(
            "No row holds " + text.toStdString() + " among: " + columnOf(view, 0).join("; ").toStdString());
    view.scrollTo(found.first());
    click(*view.viewport(), view.visualRect(found.first()).center());
}

void clickHeader(QAbstractItemView& view, const QString& title)
{
    auto& header = shown<QHeaderView>(view);
    for (int column = 0; column < header.count(); ++column) {
        if (view.model()->headerData(column, Qt::Horizontal) == title)
            return click(*header.viewport(),
                {header.sectionViewportPosition(column) + header.sectionSize(column) / 2, header.height() / 2});
    }
    throw std::runtime_error("No such column: " + title.toStdString());
}

void clickTab(gui::MainWindow& window, gui::View tab)
{
    QTabBar& tabs = *window.workspace().tabBar();
    click(tabs, tabs.tabRect(std::to_underlying(tab)).center());
}

void pressKeys(QWidget& window, const QKeySequence& keys)
{
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        throw std::runtime_error("The window did not become active");
    QTest::keySequence(window.focusWidget() != nullptr ? window.focusWidget() : &window, keys);
    settle();
}

void chooseFile(const QWidget& parent, const std::filesystem::path& path)
{
    auto& field = shown<QLineEdit>(shown<QFileDialog>(parent), "fileNameEdit");
    field.setText(gui::fromPath(path));
    QTest::keyClick(&field, Qt::Key_Return);
    settle();
}

QStringList columnOf(const QAbstractItemView& view, int column)
{
    QStringList cells;
    for (int row = 0; row < view.model()->rowCount(); ++row)
        cells.append(view.model()->index(row, column).data().toString());
    return cells;
}

} // namespace onnxlens::test
