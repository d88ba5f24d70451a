// The main window's actions, menus and toolbar.

#include "gui/shell/main_window.h"

#include "gui/common/controls.h"
#include "gui/common/icons.h"
#include "gui/common/text.h"
#include "gui/shell/help.h"
#include "gui/shell/pins_dialog.h"
#include "gui/shell/preferences.h"

#include <QtWidgets>

namespace onnxlens::gui {
namespace {

using namespace Qt::StringLiterals;

template <class Slot>
QAction* addCommand(QMenu* menu, const char* iconName, const QString& text, const QKeySequence& shortcut, Slot slot)
{
    QAction* action = makeAction(menu, iconName, text, shortcut, std::move(slot));
    menu->addAction(action);
    return action;
}

/// Each view has its own Copy, as an action or as a key.
void copyFromFocus()
{
    QWidget* focus = QApplication::focusWidget();
    for (const QWidget* widget = focus; widget != nullptr; widget = widget->parentWidget()) {
        for (QAction* action : widget->actions()) {
            if (action->shortcut() == QKeySequence(QKeySequence::Copy))
                return action->trigger();
        }
    }
    if (focus != nullptr)
        QApplication::postEvent(focus, new QKeyEvent(QEvent::KeyPress, Qt::Key_C, Qt::ControlModifier));
}

} // namespace

void MainWindow::createActions()
{
    m_actions = {.open = makeAction(this, "open", tr("&Open…"), QKeySequence::Open),
        .openExample = makeAction(this, "play", tr("Open the E&xample")),
        .compare = makeAction(this, "compare", tr("Co&mpare…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D),
        .reload = makeAction(this, "reload", tr("&Reload"), Qt::Key_F5),
        .pin = makeAction(this, "pin", tr("&Pin Sizes…"), Qt::CTRL | Qt::Key_P),
        .fold = makeAction(this, "fold", tr("&Fold"), Qt::CTRL | Qt::Key_R),
        .verify = makeAction(this, "verify", tr("&Verify"), Qt::CTRL | Qt::SHIFT | Qt::Key_R),
        .exportModel = makeAction(this, "export", tr("&Export…"), Qt::CTRL | Qt::Key_E)};
    m_actions.pin->setIconText(tr("Pin Sizes"));
    m_actions.exportModel->setIconText(tr("Export"));
    m_needModel = QList{m_actions.pin, m_actions.exportModel} + m_workspace->tabActions();

    connect(m_actions.open, &QAction::triggered, this, [this] { chooseModel(false); });
    connect(m_actions.openExample, &QAction::triggered, this, &MainWindow::openExample);
    connect(m_actions.reload, &QAction::triggered, this, [this] { m_document->reload(); });
    connect(m_actions.pin, &QAction::triggered, this, [this] { (new PinsDialog(*m_document, this))->open(); });
    connect(m_sideSwitch, &SegmentedControl::activated, this,
        [this](int index) { m_document->setSide(index == 0 ? Side::Original : Side::Folded); });
}

void MainWindow::createMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(m_actions.open);
    addCommand(
        file, "window", tr("Open in &New Window…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] { chooseModel(true); });
    file->addMenu(recentFilesMenu(this, [this](const std::filesystem::path& path) { openModel(path); }));
    file->addActions({m_actions.compare, m_actions.reload});
    file->addSeparator();
    file->addAction(m_actions.exportModel);
    m_menuPlaces[Menu::File] = {file, file->addSeparator()};
    m_needModel.append(addCommand(file, nullptr, tr("&Close Model"), Qt::CTRL | Qt::Key_W,
        [this] { afterAskingAboutFold([this] { m_document->setModel(nullptr); }); }));
    addCommand(file, nullptr, tr("&Quit"), Qt::CTRL | Qt::Key_Q, &QApplication::closeAllWindows);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    m_actions.undo = addCommand(edit, "undo", tr("&Undo Fold"), QKeySequence::Undo, [this] { m_document->undoFold(); });
    m_actions.redo = addCommand(
        edit, "redo", tr("&Redo Fold"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, [this] { m_document->redoFold(); });
    edit->addSeparator();
    const QString copyKeys = QKeySequence(QKeySequence::Copy).toString(QKeySequence::NativeText);
    m_needModel.append(addCommand(edit, "copy", tr("&Copy") + u'\t' + copyKeys, {}, copyFromFocus));
    m_menuPlaces[Menu::Edit] = {edit, edit->addSeparator()};

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(m_workspace->tabActions());
    view->addSeparator();
    view->addActions(m_workspace->panelActions());
    addCommand(view, nullptr, tr("&Reset Panels"), {}, [this] { m_workspace->resetLayout(); });
    m_menuPlaces[Menu::View] = {view, view->addSeparator()};
    view->addMenu(themeMenu(this));
    view->addMenu(languageMenu(this));

    QMenu* fold = menuBar()->addMenu(tr("F&old"));
    fold->addActions({m_actions.fold, m_actions.pin, m_actions.verify});
    m_menuPlaces[Menu::Fold] = {fold, fold->addSeparator()};
    m_switchSide = addCommand(fold, "swap", tr("&Switch Between Original and Folded"), Qt::CTRL | Qt::Key_T,
        [this] { m_document->setSide(m_document->side() == Side::Original ? Side::Folded : Side::Original); });
    for (const int side : {0, 1})
        m_sideSwitch->action(side)->setToolTip(m_switchSide->toolTip());

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    addCommand(help, "keyboard", tr("&Keyboard Shortcuts"), Qt::Key_F1, [this] { showShortcuts(*this); });
    help->addAction(m_actions.openExample);
    addCommand(help, "log", tr("Show the &Log"), {}, [this] { showLog(this); })->setObjectName("showLog");
    addCommand(help, "info", tr("&About OnnxLens"), {}, [this] { showAbout(this); });
}

void MainWindow::createToolBar()
{
    m_toolBar = addToolBar(tr("Toolbar"));
    m_toolBar->setMovable(false);
    m_toolBar->addAction(m_actions.open);
    m_toolBar->addSeparator();
    m_toolBar->addWidget(m_workspace->tabBar());
    addStretch(m_toolBar);
    m_findPlace = m_toolBar->addWidget(m_sideSwitch);
    m_toolBar->addSeparator();
    for (QAction* action : {m_actions.pin, m_actions.fold, m_actions.verify, m_actions.exportModel}) {
        m_toolBar->addAction(action);
        static_cast<QToolButton*>(m_toolBar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
}

void MainWindow::addToMenu(Menu menu, const QList<QAction*>& actions)
{
    const auto [target, place] = m_menuPlaces.at(menu);
    target->insertSeparator(place);
    target->insertActions(place, actions);
}

void MainWindow::setFindField(QWidget* field)
{
    field->setMinimumWidth(110);
    field->setMaximumWidth(300);
    m_toolBar->insertWidget(m_findPlace, field);
}

} // namespace onnxlens::gui
