#pragma once

#include "gui/document/document.h"

#include <QWidget>

#include <functional>
#include <map>

class QSplitter;
class QStackedWidget;
class QTabBar;

namespace onnxlens::gui {

class LazyWidget;

/// The four tabs and the three panels around them. Each tab shows only the panels that help it.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(QWidget* parent = nullptr);

    /// `build` runs when the view is first shown.
    void setView(View view, std::function<QWidget*()> build);
    void setView(View view, QWidget* widget);
    /// Builds it if need be.
    QWidget* view(View view);
    /// Shown beside the tab's title unless 0.
    void setTabCount(View tab, std::size_t count);

    void reveal(View view);
    void hidePanel(View panel);
    View currentTab() const;

    /// It stands in the window's toolbar, so that it does not move when panels come and go.
    QTabBar* tabBar() const { return m_tabBar; }
    QList<QAction*> tabActions() const { return m_tabActions; }
    QList<QAction*> panelActions() const;

    void saveLayout() const;
    void restoreLayout();
    void resetLayout();

signals:
    void currentTabChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Panel {
        View view;
        QAction* action;
        QSplitter* splitter;
        QString key;
        bool isWanted = false;
        int extent = 0;
    };

    void addTab(View view, const char* iconName, const QString& title);
    void addPanel(View view, QSplitter* splitter, const QString& key, QAction* action);
    QWidget* addPlace(View view);
    void arrangePanels();
    Panel* panelOf(View view);

    QTabBar* m_tabBar;
    QStackedWidget* m_tabs;
    QList<QAction*> m_tabActions;
    std::vector<Panel> m_panels;
    std::map<View, LazyWidget*> m_places;
    std::map<View, std::function<QWidget*()>> m_builders;
};

} // namespace onnxlens::gui
