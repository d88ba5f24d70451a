#include "gui/graph/graph_view.h"

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/graph/breadcrumbs.h"
#include "gui/graph/picture.h"
#include "layout/labels.h"

#include <QAction>
#include <QToolBar>
#include <QVBoxLayout>

namespace onnxlens::gui {

namespace {

using namespace Qt::StringLiterals;

bool isLive(const Snapshot& model, GraphId graph)
{
    return std::ranges::contains(model.liveGraphs(), graph);
}

QString titleOf(const Snapshot& model, GraphId graph)
{
    if (graph == model.mainGraph)
        return model.source.file ? displayText(model.source.file->path().stem().string()) : GraphView::tr("model");
    const QString title = displayText(graphTitle(model, graph));
    const NodeId owner = model.graphs[graph].owner;
    return owner ? u"%1: %2"_s.arg(displayText(model.nodes[owner].opType), title) : u"ƒ "_s + title;
}

/// Tells a graph from the others of its model, and from one reading of the file to the next.
std::string signatureOf(const Model& model, GraphId graph)
{
    const NodeId owner = model.graphs[graph].owner;
    return graphTitle(model, graph) + '\n' + (owner ? model.label(model.nodes[owner]) : "");
}

GraphCanvas::Tints removedNodes(const Snapshot& original, const Snapshot& folded, const QColor& colour)
{
    GraphCanvas::Tints tints;
    for (const GraphId graph : original.liveGraphs()) {
        for (const NodeId node : original.graphs[graph].nodes) {
            if (!folded.contains(node))
                tints.emplace(node, colour);
        }
    }
    return tints;
}

} // namespace

Subject subjectOf(const Snapshot& model, const Selection& selection)
{
    if (selection.node || selection.value)
        return selection.node ? Subject{.node = selection.node} : Subject{.value = selection.value};
    const TensorSite* site = selection.tensor ? model.siteOf(selection.tensor) : nullptr;
    return {.node = site ? site->node : NodeId()};
}

Selection selectionOf(const Snapshot& model, Subject subject)
{
    return subject.value ? Selection::ofValue(model, subject.value) : Selection::ofNode(subject.node);
}

GraphView::GraphView(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_canvas(new GraphCanvas), m_breadcrumbs(new Breadcrumbs)
{
    createActions();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createToolBar());
    layout->addWidget(m_canvas, 1);
    setFocusProxy(m_canvas);
    applyOptions();

    document.showProgress(m_canvas->layoutJob(), tr("Laying out the graph"), false);
    document.showProgress(m_overlayJob, tr("Finding what folding removes"));
    document.showProgress(m_saveJob, tr("Saving the picture"), false);
    connect(&document, &Document::modelChanged, this, &GraphView::followModel);
    connect(&document, &Document::shapesChanged, this, [this] { m_canvas->setShapes(m_document.shapes()); });
    connect(&document, &Document::selectionChanged, this, &GraphView::followSelection);
    connect(&document, &Document::foldChanged, this, &GraphView::updateOverlay);
    connect(&document, &Document::pinsChanged, this, &GraphView::updateOverlay);

    connect(m_canvas, &GraphCanvas::selected, this,
        [this](Subject subject) { m_document.select(selectionOf(*m_document.model(), subject), this); });
    connect(m_canvas, &GraphCanvas::activated, this, &GraphView::activate);
    connect(m_canvas, &GraphCanvas::graphRequested, this, &GraphView::enter);
    connect(m_canvas, &GraphCanvas::sceneChanged, this, &GraphView::updateActions);
    connect(m_canvas, &GraphCanvas::groupSelected, this, &GraphView::updateActions);
    connect(m_canvas, &GraphCanvas::contextMenuOpening, this, &GraphView::extendContextMenu);
    connect(m_breadcrumbs, &Breadcrumbs::activated, this, [this](int index) { enter(trail()[index]); });

    followModel(ModelChange::Replaced);
    m_carriedSelection.reset();
    followSelection(nullptr);
}

void GraphView::followModel(ModelChange change)
{
    const SnapshotPtr& model = m_document.model();
    const bool isAnother = change == ModelChange::Replaced || !model || !graph();
    const GraphId next = !model ? GraphId() : isAnother ? model->mainGraph : counterpartOfGraph(change);
    if (change != ModelChange::Switched) {
        m_history.clear();
        m_callers.clear();
    }
    m_viewpoints.clear();
    std::erase_if(m_history, [&](GraphId earlier) { return !model || !isLive(*model, earlier); });
    std::erase_if(m_callers, [&](const auto& entry) { return !model || !isLive(*model, entry.second); });

    if (isAnother)
        m_canvas->setSource({model, next}, m_document.shapes());
    else
        m_canvas->replaceSource(
            {model, next}, m_document.shapes(), change == ModelChange::Reloaded ? Match::ByName : Match::ById);
    m_carriedSelection = m_document.selection();
    m_canvas->select(model ? subjectOf(*model, m_document.selection()) : Subject());
    updateOverlay();
    updateBreadcrumbs();
    emit graphChanged();
}

GraphId GraphView::counterpartOfGraph(ModelChange change) const
{
    const Snapshot& before = *m_canvas->source().model;
    const Snapshot& after = *m_document.model();
    for (GraphId candidate = graph(); candidate && candidate != before.mainGraph;
        candidate = before.graphs[candidate].parent) {
        const std::string signature = signatureOf(before, candidate);
        for (const GraphId live : after.liveGraphs()) {
            if (change == ModelChange::Switched ? live == candidate : signatureOf(after, live) == signature)
                return live;
        }
    }
    return after.mainGraph;
}

void GraphView::followSelection(const QObject* source)
{
    const SnapshotPtr& model = m_document.model();
    const bool wasCarried = std::exchange(m_carriedSelection, {}) == m_document.selection();
    const Subject subject = model ? subjectOf(*model, m_document.selection()) : Subject();
    if (subject && source != this && !wasCarried) {
        const ScenePtr& scene = m_canvas->scene();
        const bool isHere = scene && scene->flow->source == m_canvas->source() && scene->boxOf(subject) != noIndex;
        if (const GraphId home = graphShowing(*model, subject); !isHere && home != graph()) {
            m_history.push_back(graph());
            showGraph(home);
        }
        m_canvas->reveal(subject);
    }
    if (source != this)
        m_canvas->select(subject);
    updateActions();
}

void GraphView::activate(Subject subject)
{
    const Snapshot& model = *m_document.model();
    if (subject.value && model.storedTensor(subject.value)) {
        m_document.reveal(View::Tensor);
    } else if (const GraphId home = graphShowing(model, subject); home != graph()) {
        m_history.push_back(graph());
        showGraph(home);
        m_canvas->select(subject);
        m_canvas->reveal(subject);
    } else {
        m_document.reveal(View::Details);
    }
}

void GraphView::enter(GraphId next)
{
    if (next == graph())
        return;
    const Snapshot& model = *m_document.model();
    if (model.graphs[next].role == GraphRole::FunctionBody && !std::ranges::contains(trail(), next)) {
        const bool isCalledHere = std::ranges::any_of(model.graphs[graph()].nodes, [&](NodeId node) {
            const Function* function = model.calledFunction(model.nodes[node]);
            return function && function->body == next;
        });
        m_callers[next] = isCalledHere ? graph() : model.mainGraph;
    }
    m_history.push_back(graph());
    showGraph(next);
    m_document.select({}, this);
}

void GraphView::goBack()
{
    const std::vector<GraphId> way = trail();
    if (m_history.empty() && way.size() < 2)
        return;
    const GraphId left = graph();
    const GraphId earlier = m_history.empty() ? way[way.size() - 2] : m_history.back();
    if (!m_history.empty())
        m_history.pop_back();
    showGraph(earlier);
    const Graph& inner = m_document.model()->graphs[left];
    const NodeId owner = inner.parent == earlier ? inner.owner : NodeId();
    m_canvas->select({.node = owner});
    m_document.select(Selection::ofNode(owner), this);
}

void GraphView::showGraph(GraphId next)
{
    if (m_canvas->scene())
        m_viewpoints[graph()] = m_canvas->viewpoint();
    const auto known = m_viewpoints.find(next);
    m_canvas->setSource({m_document.model(), next}, m_document.shapes(),
        known == m_viewpoints.end() ? std::nullopt : std::optional(known->second));
    updateBreadcrumbs();
    emit graphChanged();
}

std::vector<GraphId> GraphView::trail() const
{
    std::vector<GraphId> way;
    const SnapshotPtr& model = m_canvas->source().model;
    for (GraphId stop = graph(); stop && !std::ranges::contains(way, stop);) {
        way.insert(way.begin(), stop);
        const auto caller = m_callers.find(stop);
        if (stop == model->mainGraph)
            break;
        stop = caller != m_callers.end() ? caller->second
            : model->graphs[stop].parent ? model->graphs[stop].parent
                                         : model->mainGraph;
    }
    return way;
}

void GraphView::updateBreadcrumbs()
{
    QStringList titles;
    for (const GraphId stop : trail())
        titles.append(titleOf(*m_document.model(), stop));
    m_breadcrumbs->setTitles(titles);
    updateActions();
}

void GraphView::updateOverlay()
{
    m_overlayJob.cancel();
    m_hasOverlay = false;
    m_canvas->setTints({});
    if (!m_actions.foldOverlay->isChecked() || !m_document.model() || m_document.side() != Side::Original)
        return;
    m_overlayJob.start(
        [original = m_document.original(), done = m_document.fold(), options = m_document.foldOptions(),
            colour = theme().removed](const Task& task) -> Result<GraphCanvas::Tints> {
            const SnapshotPtr folded
                = done && done->options == options ? done->result.model : TRY(fold(*original, options, task)).model;
            return removedNodes(*original, *folded, colour);
        },
        [this](Result<GraphCanvas::Tints> tints) {
            if (!tints) {
                m_actions.foldOverlay->setChecked(false);
                emit m_document.failed(tr("The model cannot be folded"), tints.error());
                return;
            }
            emit m_document.announced(tr("Folding removes %n node(s).", nullptr, static_cast<int>(tints->size())));
            m_hasOverlay = true;
            m_canvas->setTints(std::move(*tints));
        });
}

void GraphView::saveAs(const QString& path, bool visibleOnly)
{
    constexpr double margin = 16;
    const ScenePtr scene = m_canvas->scene();
    if (!scene)
        return;
    Marks marks = m_canvas->marks();
    if (!marks.isTracing)
        marks = {.boxTints = marks.boxTints, .rowTints = marks.rowTints};
    marks.hovered = {};
    m_saveJob.start([scene, marks, path, area = visibleOnly ? m_canvas->visibleArea() : scene->bounds.grown(margin)](
                        const Task&) { return savePicture(*scene, marks, area, path); },
        [this, path](const Result<>& saved) {
            if (saved)
                emit m_document.announced(tr("Saved %1").arg(path));
            else
                emit m_document.failed(tr("The picture was not saved"), saved.error());
        });
}

} // namespace onnxlens::gui
