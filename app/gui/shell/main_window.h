#pragma once

#include "gui/document/document.h"
#include "gui/shell/launch_options.h"
#include "gui/shell/workspace.h"

#include <QMainWindow>

#include <memory>

class QStackedWidget;
class QToolBar;

namespace onnxlens::gui {

class Banner;
class SegmentedControl;

enum class Menu : std::uint8_t { File, Edit, View, Fold };

/// The frame around one Document. views.cpp fills it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The commands in the toolbar and on the welcome page. views.cpp connects those that a view carries out.
    struct Actions {
        QAction* open;
        QAction* openExample;
        QAction* compare;
        QAction* reload;
        QAction* pin;
        QAction* fold;
        QAction* verify;
        QAction* exportModel;
        QAction* undo;
        QAction* redo;
    };

    explicit MainWindow(const LaunchOptions& options = {});
    ~MainWindow() override;

    Document& document() { return *m_document; }
    Workspace& workspace() { return *m_workspace; }
    const Actions& commands() const { return m_actions; }

    /// Adds a group of actions between two separators.
    void addToMenu(Menu menu, const QList<QAction*>& actions);
    /// Puts a strip between the toolbar and the views.
    void addBanner(QWidget* banner);
    /// The field in the middle of the toolbar.
    void setFindField(QWidget* field);

    /// Asks first if that would lose a fold.
    void openModel(const std::filesystem::path& path);
    void openExample();
    /// A second window, which deletes itself when closed.
    static MainWindow* openWindow(const std::filesystem::path& path = {});

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createActions();
    void createMenus();
    void createToolBar();
    void createBanners();
    void updateState();
    void chooseModel(bool inNewWindow);
    void afterAskingAboutFold(const std::function<void()>& proceed);

    std::unique_ptr<Document> m_document;
    Workspace* m_workspace;
    QStackedWidget* m_pages;
    QToolBar* m_toolBar = nullptr;
    QAction* m_findPlace = nullptr;
    SegmentedControl* m_sideSwitch;
    Actions m_actions{};
    QAction* m_switchSide = nullptr;
    QList<QAction*> m_needModel;
    /// Where addToMenu() inserts.
    std::map<Menu, std::pair<QMenu*, QAction*>> m_menuPlaces;
    bool m_isCloseConfirmed = false;
    Job m_exampleJob;
};

} // namespace onnxlens::gui
