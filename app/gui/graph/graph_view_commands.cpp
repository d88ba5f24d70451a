// GraphView's actions, toolbar and context menu.

#include "gui/common/controls.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/icons.h"
#include "gui/common/settings.h"
#include "gui/common/text.h"
#include "gui/graph/breadcrumbs.h"
#include "gui/graph/graph_view.h"
#include "layout/labels.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

void GraphView::createActions()
{
    const auto command = [this](const char* iconName, const QString& text, const QKeySequence& key, const auto& run) {
        QAction* action = makeAction(this, iconName, text, key, run);
        addAction(action);
        return action;
    };
    const auto toggle = [&](const char* iconName, const QString& text, const QKeySequence& key, const auto& run) {
        QAction* action = command(iconName, text, key, run);
        action->setCheckable(true);
        return action;
    };
    const auto option = [&](const QString& text, const QKeySequence& key, const QString& name, bool isOn) {
        const QString settingKey = u"graph/"_s + name;
        QAction* action = toggle(nullptr, text, key, [this, settingKey](bool isChecked) {
            setSetting(settingKey, isChecked);
            applyOptions();
        });
        action->setChecked(setting(settingKey, isOn).toBool());
        return action;
    };
    const auto trace = [this] {
        m_canvas->setReach(m_actions.traceUp->isChecked() ? Reach::Upstream
                : m_actions.traceDown->isChecked()        ? Reach::Downstream
                                                          : Reach::Neighbours);
    };

    m_actions = {
        .back = command("arrow-left", tr("&Back"), Qt::Key_Backspace, [this] { goBack(); }),
        .group
        = toggle("group", tr("&Group by Name"), Qt::CTRL | Qt::Key_G, [this](bool isOn) { m_canvas->setFlat(!isOn); }),
        .openAll
        = command("expand", tr("Open All Groups"), {}, [this] { m_canvas->setGroupOpen(rootGroup, true, true); }),
        .closeAll
        = command("collapse", tr("Close All Groups"), {}, [this] { m_canvas->setGroupOpen(rootGroup, false, true); }),
        .attributes = option(tr("Show &Attributes"), Qt::CTRL | Qt::Key_D, u"attributes"_s, false),
        .weights = option(tr("Show &Weights"), Qt::CTRL | Qt::Key_I, u"weights"_s, true),
        .names = option(tr("Show &Names"), Qt::CTRL | Qt::Key_U, u"names"_s, false),
        .shapes = option(tr("Show &Shapes"), {}, u"shapes"_s, true),
        .horizontal = option(tr("Left to &Right"), Qt::CTRL | Qt::Key_K, u"horizontal"_s, false),
        .minimap = option(tr("Show &Minimap"), {}, u"minimap"_s, true),
        .wheelZooms = option(tr("Mouse W&heel Zooms"), Qt::CTRL | Qt::Key_M, u"wheelZooms"_s, false),
        .foldOverlay
        = toggle("fold", tr("Mark What Folding Removes"), Qt::CTRL | Qt::Key_L, [this] { updateOverlay(); }),
        .traceUp = toggle("arrow-up", tr("Trace &Upstream"), Qt::ALT | Qt::Key_Up, trace),
        .traceDown = toggle("arrow-down", tr("Trace &Downstream"), Qt::ALT | Qt::Key_Down, trace),
        .properties = command("info", tr("Model &Properties"), Qt::CTRL | Qt::Key_Return,
            [this] {
                if (graph())
                    enter(m_document.model()->mainGraph);
                m_canvas->select({});
                m_document.select({});
                m_document.reveal(View::Details);
            }),
        .saveGraph = command("image", tr("Save &Graph as Picture…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
            [this] { askWhereToSave(false); }),
        .saveVisible = command(nullptr, tr("Save &Visible Part as Picture…"), {}, [this] { askWhereToSave(true); }),
    };
    m_actions.back->setShortcuts({Qt::Key_Backspace, QKeySequence::Back});
    m_actions.back->setShortcutContext(Qt::WidgetWithChildrenShortcut);

    auto* traces = new QActionGroup(this);
    traces->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    traces->addAction(m_actions.traceUp);
    traces->addAction(m_actions.traceDown);
    // Cancel in the status bar ends the job with no result.
    connect(
        &m_overlayJob, &Job::runningChanged, this,
        [this] {
            const bool isWanted = m_document.model() && m_document.side() == Side::Original;
            if (isWanted && !m_overlayJob.isRunning() && !m_hasOverlay)
                m_actions.foldOverlay->setChecked(false);
        },
        Qt::QueuedConnection);
}

QList<QAction*> GraphView::displayActions() const
{
    return {m_actions.attributes, m_actions.weights, m_actions.names, m_actions.shapes, m_actions.horizontal,
        m_actions.minimap, m_actions.wheelZooms};
}

QList<QAction*> GraphView::menuActions()
{
    const auto submenu = [this](const QString& title, const QList<QAction*>& actions) {
        auto* menu = new QMenu(title, this);
        menu->addActions(actions);
        return menu->menuAction();
    };
    return {submenu(tr("Graph &Display"), displayActions()),
        submenu(tr("&Groups"), {m_actions.group, m_actions.openAll, m_actions.closeAll}),
        submenu(tr("&Zoom"), m_canvas->actions().mid(1)), m_actions.traceUp, m_actions.traceDown, m_actions.back};
}

QToolBar* GraphView::createToolBar()
{
    QToolBar* bar = viewToolBar(tr("Graph tools"));
    bar->addAction(m_actions.back);
    m_breadcrumbs->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(m_breadcrumbs);

    m_groupSwitch = new SegmentedControl({tr("Flat"), tr("Grouped")});
    m_groupSwitch->setAccessibleName(tr("Grouping"));
    m_groupSwitch->action(0)->setToolTip(
        tr("Show every node (%1)").arg(m_actions.group->shortcut().toString(QKeySequence::NativeText)));
    m_groupSwitch->action(1)->setToolTip(m_actions.group->toolTip());
    connect(m_groupSwitch, &SegmentedControl::activated, this, [this](int index) { m_canvas->setFlat(index == 0); });
    bar->addWidget(m_groupSwitch);
    bar->addSeparator();
    bar->addActions({m_actions.traceUp, m_actions.traceDown, m_actions.foldOverlay});
    bar->addSeparator();

    const auto viewAction = [this](const QString& name) { return m_canvas->findChild<QAction*>(name); };
    auto* zoom = new QToolButton;
    zoom->setAutoRaise(true);
    zoom->setAccessibleName(viewAction(u"actual-size"_s)->iconText());
    zoom->setToolTip(viewAction(u"actual-size"_s)->toolTip());
    zoom->setText(tr("%1%").arg(888));
    zoom->setFixedWidth(zoom->sizeHint().width());
    const auto showZoom = [this, zoom] {
        const double percent = 100 * m_canvas->zoom();
        zoom->setText(percent < 1 ? tr("<1%") : tr("%1%").arg(std::lround(percent)));
    };
    showZoom();
    connect(m_canvas, &GraphCanvas::viewChanged, zoom, showZoom);
    connect(zoom, &QToolButton::clicked, viewAction(u"actual-size"_s), &QAction::trigger);
    bar->addAction(viewAction(u"zoom-out"_s));
    bar->addWidget(zoom);
    bar->addAction(viewAction(u"zoom-in"_s));
    bar->addAction(viewAction(u"fit"_s));

    auto* more = new QToolButton;
    more->setIcon(icon("options"));
    more->setText(tr("Graph Options"));
    more->setToolTip(more->text());
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    for (const QList<QAction*>& section : {displayActions(), QList{m_actions.openAll, m_actions.closeAll},
             QList{m_actions.saveGraph, m_actions.saveVisible}}) {
        more->menu()->addActions(section);
        more->menu()->addSeparator();
    }
    bar->addWidget(more);
    return bar;
}

void GraphView::applyOptions()
{
    m_canvas->setOptions({.direction = m_actions.horizontal->isChecked() ? Direction::LeftRight : Direction::TopDown,
        .cards = {m_actions.weights->isChecked(), m_actions.attributes->isChecked(), m_actions.names->isChecked()},
        .showsShapes = m_actions.shapes->isChecked()});
    m_canvas->setMinimapShown(m_actions.minimap->isChecked());
    m_canvas->setWheelZooms(m_actions.wheelZooms->isChecked());
}

void GraphView::updateActions()
{
    const ScenePtr& scene = m_canvas->scene();
    const bool hasGroups = scene && scene->flow->hasGroups();
    for (QAction* action : {m_actions.group, m_actions.openAll, m_actions.closeAll})
        action->setEnabled(hasGroups);
    for (QAction* action : {m_actions.saveGraph, m_actions.saveVisible})
        action->setEnabled(scene != nullptr);
    m_actions.properties->setEnabled(static_cast<bool>(graph()));
    m_actions.foldOverlay->setEnabled(graph() && m_document.side() == Side::Original);
    m_actions.back->setEnabled(!m_history.empty() || m_breadcrumbs->titles().size() > 1);
    m_actions.group->setChecked(hasGroups && !m_canvas->isFlat());
    m_groupSwitch->setEnabled(hasGroups);
    m_groupSwitch->setCurrentIndex(m_actions.group->isChecked() ? 1 : 0);

    QString path;
    if (hasGroups) {
        const Flow& flow = *scene->flow;
        const UnitId unit = flow.unitOf(m_canvas->selection());
        const bool isNode = unit && flow.units[unit].kind == UnitKind::Node;
        if (const GroupId group = isNode ? flow.units[unit].group : m_canvas->selectedGroup();
            group && group != rootGroup)
            path = u"›  "_s + displayText(flow.groups[group].path).replace(u'/', u"  ›  "_s);
    }
    m_breadcrumbs->setSuffix(path);
}

void GraphView::extendContextMenu(QMenu* menu)
{
    const SnapshotPtr model = m_document.model();
    const Selection selection = m_document.selection();
    if (selection.node) {
        const Node& node = model->nodes[selection.node];
        std::vector<GraphId> graphs = node.subgraphs();
        if (const Function* function = model->calledFunction(node))
            graphs.push_back(function->body);
        for (const GraphId inner : graphs | std::views::take(8)) {
            const QString title = withoutMnemonics(displayText(elided(graphTitle(*model, inner), 40)));
            menu->addAction(icon("subgraph"), tr("Enter %1").arg(title), this, [this, model, inner] {
                if (model == m_document.model())
                    enter(inner);
            });
        }
    }
    if (selection.tensor) {
        menu->addAction(icon("tensor"), tr("Show Values"), this, [this] { m_document.reveal(View::Tensor); });
        menu->addAction(icon("storage"), tr("Show in Storage"), this, [this] { m_document.reveal(View::Storage); });
    }
    if (!selection.empty() || m_canvas->selectedGroup())
        menu->addActions({m_actions.traceUp, m_actions.traceDown});
    else
        menu->addActions({m_actions.group, m_actions.openAll, m_actions.closeAll, m_actions.saveGraph});
}

void GraphView::askWhereToSave(bool visibleOnly)
{
    askForSavePath(this, tr("Save as Picture"), m_document.path().replace_extension(".svg"),
        {tr("SVG drawing (*.svg)"), tr("PNG image (*.png)")},
        [this, visibleOnly](const std::filesystem::path& path) { saveAs(fromPath(path), visibleOnly); });
}

} // namespace onnxlens::gui
