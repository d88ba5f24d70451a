#include "gui/shell/workspace.h"

#include "gui/common/controls.h"
#include "gui/common/icons.h"
#include "gui/common/settings.h"
#include "gui/common/text.h"

#include <QtWidgets>

namespace onnxlens::gui {
namespace {

using namespace Qt::StringLiterals;

bool helps(View panel, View tab)
{
    // The fold review has its own graphs and tensors, and needs the room.
    return panel == View::Outline ? tab == View::Graph : tab != View::Fold;
}

int defaultExtent(View panel)
{
    return panel == View::Outline ? 230 : (panel == View::Details ? 330 : 300);
}

} // namespace

Workspace::Workspace(QWidget* parent) : QWidget(parent), m_tabBar(new QTabBar(this)), m_tabs(new QStackedWidget)
{
    m_tabBar->setAccessibleName(tr("Views"));
    m_tabBar->setDrawBase(false);
    m_tabBar->setExpanding(false);
    m_tabBar->setUsesScrollButtons(false);
    m_tabBar->setFocusPolicy(Qt::TabFocus);
    addTab(View::Graph, "graph", tr("Graph"));
    addTab(View::Storage, "storage", tr("Storage"));
    addTab(View::Fold, "fold", tr("Fold Review"));
    addTab(View::Problems, "warning", tr("Problems"));

    auto* columns = new QSplitter(Qt::Horizontal);
    auto* rows = new QSplitter(Qt::Vertical);
    addPanel(
        View::Outline, columns, u"outline"_s, makeAction(this, "panel-left", tr("&Outline"), Qt::CTRL | Qt::Key_5));
    columns->addWidget(rows);
    rows->addWidget(m_tabs);
    addPanel(View::Tensor, rows, u"tensor"_s, makeAction(this, "panel-bottom", tr("&Tensor"), Qt::CTRL | Qt::Key_6));
    addPanel(
        View::Details, columns, u"details"_s, makeAction(this, "panel-right", tr("&Details"), Qt::CTRL | Qt::Key_7));
    columns->setStretchFactor(1, 1);
    rows->setStretchFactor(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(columns);

    connect(m_tabBar, &QTabBar::currentChanged, this, [this](int index) {
        m_tabActions[index]->setChecked(true);
        arrangePanels();
        m_tabs->setCurrentIndex(index);
        emit currentTabChanged();
    });
    resetLayout();
}

void Workspace::setView(View view, std::function<QWidget*()> build)
{
    m_builders[view] = std::move(build);
}

void Workspace::setView(View view, QWidget* widget)
{
    setView(view, [widget] { return widget; });
    m_places.at(view)->content();
}

QWidget* Workspace::view(View view)
{
    return m_places.at(view)->content();
}

void Workspace::setTabCount(View tab, std::size_t count)
{
    const int index = m_tabs->indexOf(m_places.at(tab));
    const QString title = m_tabActions[index]->text();
    m_tabBar->setTabText(index, count == 0 ? title : u"%1 (%2)"_s.arg(title, countText(count)));
}

void Workspace::reveal(View view)
{
    if (Panel* panel = panelOf(view)) {
        if (helps(view, currentTab()) && !panel->isWanted) {
            panel->isWanted = true;
            arrangePanels();
        }
        return;
    }
    m_tabBar->setCurrentIndex(m_tabs->indexOf(m_places.at(view)));
    m_places.at(view)->setFocus();
}

void Workspace::hidePanel(View panel)
{
    panelOf(panel)->isWanted = false;
    arrangePanels();
}

View Workspace::currentTab() const
{
    return m_tabBar->tabData(m_tabBar->currentIndex()).value<View>();
}

QList<QAction*> Workspace::panelActions() const
{
    return m_panels | std::views::transform(&Panel::action) | std::ranges::to<QList<QAction*>>();
}

void Workspace::saveLayout() const
{
    for (const Panel& panel : m_panels) {
        setSetting(panel.key + "/shown"_L1, panel.isWanted);
        setSetting(panel.key + "/extent"_L1, panel.extent);
    }
}

void Workspace::restoreLayout()
{
    for (Panel& panel : m_panels) {
        // The tensor panel opens by itself when there is a tensor to show.
        panel.isWanted = panel.view != View::Tensor && setting(panel.key + "/shown"_L1, true).toBool();
        panel.extent = std::max(120, setting(panel.key + "/extent"_L1, panel.extent).toInt());
    }
    arrangePanels();
}

void Workspace::resetLayout()
{
    for (Panel& panel : m_panels) {
        panel.isWanted = panel.view != View::Tensor;
        panel.extent = defaultExtent(panel.view);
    }
    arrangePanels();
}

void Workspace::addTab(View view, const char* iconName, const QString& title)
{
    const int index = m_tabBar->addTab(icon(iconName), title);
    m_tabs->addWidget(addPlace(view));
    QAction* action = makeAction(this, nullptr, title, Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
    action->setCheckable(true);
    action->setChecked(index == 0);
    action->setActionGroup(index == 0 ? new QActionGroup(this) : m_tabActions.first()->actionGroup());
    connect(action, &QAction::triggered, this, [this, view] { reveal(view); });
    m_tabActions.append(action);
    m_tabBar->setTabData(index, QVariant::fromValue(view));
    m_tabBar->setTabToolTip(index, action->toolTip());
}

void Workspace::addPanel(View view, QSplitter* splitter, const QString& key, QAction* action)
{
    const int index = splitter->count();
    splitter->addWidget(addPlace(view));
    splitter->setChildrenCollapsible(false);
    action->setCheckable(true);
    m_panels.push_back({view, action, splitter, "panels/"_L1 + key});
    connect(
        action, &QAction::triggered, this, [this, view](bool checked) { checked ? reveal(view) : hidePanel(view); });
    connect(splitter, &QSplitter::splitterMoved, this, [this, view, splitter, index] {
        if (const int extent = splitter->sizes().at(index); extent > 0)
            panelOf(view)->extent = extent;
    });
}

QWidget* Workspace::addPlace(View view)
{
    return m_places[view]
        = new LazyWidget([this, view] { return m_builders.contains(view) ? m_builders[view]() : new QWidget; });
}

void Workspace::arrangePanels()
{
    for (const Panel& panel : m_panels) {
        const bool isOffered = helps(panel.view, currentTab());
        panel.action->setEnabled(isOffered);
        panel.action->setChecked(isOffered && panel.isWanted);
        m_places[panel.view]->setVisible(panel.action->isChecked());
    }
    for (QSplitter* splitter : {m_panels[0].splitter, m_panels[1].splitter}) {
        QList<int> sizes(splitter->count(), 0);
        int rest = splitter->orientation() == Qt::Horizontal ? splitter->width() : splitter->height();
        for (const Panel& panel : m_panels) {
            if (panel.splitter == splitter && panel.action->isChecked()) {
                sizes[splitter->indexOf(m_places[panel.view])] = panel.extent;
                rest -= panel.extent + splitter->handleWidth();
            }
        }
        sizes[splitter->orientation() == Qt::Horizontal ? 1 : 0] = std::max(1, rest);
        splitter->setSizes(sizes);
    }
}

void Workspace::showEvent(QShowEvent* /*event*/)
{
    arrangePanels();
}

Workspace::Panel* Workspace::panelOf(View view)
{
    const auto panel = std::ranges::find(m_panels, view, &Panel::view);
    return panel != m_panels.end() ? &*panel : nullptr;
}

} // namespace onnxlens::gui
