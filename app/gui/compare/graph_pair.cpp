#include "gui/compare/graph_pair.h"

#include "gui/common/controls.h"
#include "gui/common/text.h"
#include "gui/compare/change_list.h"

#include <QBoxLayout>
#include <QEvent>
#include <QToolButton>

#include <unordered_set>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

GraphPair::GraphPair()
{
    setChildrenCollapsible(false);
    addSide(0);
    addSide(1);
    setSizes({10000, 10000});
}

void GraphPair::addSide(int index)
{
    Side& side = m_sides[index];
    side.canvas = new GraphCanvas;
    side.canvas->setAccessibleName(index == 0 ? tr("Graph of the first model") : tr("Graph of the second model"));
    side.title = new ElidedLabel(Qt::ElideLeft);
    side.title->setFont(headingFont());
    side.facts = new ElidedLabel(Qt::ElideRight);
    side.facts->setForegroundRole(QPalette::PlaceholderText);
    side.facts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto button = [this](const char* iconName, const QString& text, const std::function<void()>& run) {
        auto* made = new QToolButton;
        made->setAutoRaise(true);
        made->setDefaultAction(makeAction(this, iconName, text, {}, run));
        return made;
    };
    side.up = button("arrow-up", tr("Back to the Outer Graph"), [this, index] {
        const Snapshot& model = *m_sides[index].model;
        const GraphId outer = model.graphs[canvas(index)->source().graph].parent;
        enter(index, outer ? outer : model.mainGraph);
    });
    side.up->hide();

    auto* letter = mutedLabel(index == 0 ? u"A"_s : u"B"_s);
    letter->setFont(headingFont());
    auto* header = new QHBoxLayout;
    header->setContentsMargins(10, 2, 4, 2);
    header->setSpacing(8);
    header->addWidget(letter);
    header->addWidget(side.title);
    header->addWidget(side.facts, 1);
    header->addWidget(side.up);
    header->addWidget(button("open", tr("Choose Another Model…"), [this, index] { emit replaceRequested(index); }));

    auto* page = new QWidget;
    page->setAutoFillBackground(true);
    page->setBackgroundRole(QPalette::Base);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(side.canvas, 1);
    addWidget(page);

    connect(side.canvas, &GraphCanvas::selected, this, [this, index](Subject subject) { pick(index, subject); });
    connect(side.canvas, &GraphCanvas::graphRequested, this, [this, index](GraphId graph) { enter(index, graph); });
    connect(side.canvas, &GraphCanvas::groupSelected, this, [this, index] {
        if (canvas(index)->selectedGroup())
            m_leader = index;
    });
    connect(side.canvas, &GraphCanvas::moved, this, [this, index] {
        m_leader = index;
        align(index);
    });
    connect(
        side.canvas, &GraphCanvas::sceneChanged, this,
        [this, index] {
            if (m_leader == index)
                mirrorGroups(index);
            if (m_leader >= 0)
                align(m_leader);
        },
        Qt::QueuedConnection);
}

void GraphPair::setModel(int index, const SnapshotPtr& model, const QString& title)
{
    Side& side = m_sides[index];
    m_leader = -1;
    side.shapesJob.cancel();
    releaseInBackground(std::exchange(side.shapes, {}));
    releaseInBackground(std::exchange(side.model, model));
    side.title->setText(title);
    side.facts->setText(model ? tr("%n node(s)", nullptr, static_cast<int>(model->nodeCount())) + u" · "_s
                + bytesText(model->tensorBytes())
                              : QString());
    side.up->hide();
    side.canvas->setSource({model, model ? model->mainGraph : GraphId()});
    if (!model)
        return;
    side.shapesJob.start(
        [model](const Task& task) -> Result<GraphCanvas::Shapes> {
            return std::make_shared<const Inference>(TRY(inferShapes(*model, {}, task)));
        },
        [&side](const Result<GraphCanvas::Shapes>& shapes) {
            side.shapes = shapes.value_or(nullptr);
            side.canvas->setShapes(side.shapes);
        });
}

void GraphPair::setDiff(std::shared_ptr<const ModelDiff> diff)
{
    m_diff = std::move(diff);
    tint();
}

void GraphPair::tint()
{
    for (const int side : {0, 1}) {
        GraphCanvas::Tints tints;
        for (const NodeDiff& each : m_diff ? std::span(m_diff->nodes) : std::span<const NodeDiff>()) {
            if (each.nodes[side])
                tints.emplace(each.nodes[side], theme().*ChangeList::colourOf(each.change));
        }
        canvas(side)->setTints(std::move(tints));
    }
}

void GraphPair::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && m_diff)
        tint();
    QSplitter::changeEvent(event);
}

void GraphPair::setLinked(bool linked)
{
    m_isLinked = linked;
    align(std::max(m_leader, 0));
}

void GraphPair::setFlat(bool flat)
{
    canvas(0)->setFlat(flat);
    canvas(1)->setFlat(flat);
}

void GraphPair::showGraph(int index, GraphId graph)
{
    Side& side = m_sides[index];
    if (!graph || side.canvas->source().graph == graph)
        return;
    side.canvas->setSource({side.model, graph}, side.shapes);
    side.up->setVisible(graph != side.model->mainGraph);
}

void GraphPair::enter(int side, GraphId graph)
{
    showGraph(side, graph);
    if (!m_isLinked || !m_diff)
        return;
    for (const NodeId node : m_sides[side].model->graphs[graph].nodes) {
        if (const NodeId other = m_diff->counterparts[side][node])
            return showGraph(1 - side, m_sides[1 - side].model->nodes[other].graph);
    }
}

NodeId GraphPair::matchedNear(int side, Subject subject) const
{
    constexpr std::size_t maxVisited = 400;
    const Snapshot& model = *m_sides[side].model;
    std::vector<NodeId> queue;
    std::unordered_set<NodeId> seen;
    const auto visit = [&](NodeId node) {
        if (node && queue.size() < maxVisited && seen.insert(node).second)
            queue.push_back(node);
    };
    const auto visitUsers = [&](ValueId value) {
        for (const Use& use : value ? model.uses(value) | std::views::take(maxVisited) : std::span<const Use>())
            visit(use.node);
    };
    visit(subject.value ? model.producer(subject.value) : subject.node);
    visitUsers(subject.value);
    // Downstream first, since a constant that is gone belongs to the place where it was used.
    for (const bool goesUp : {false, true}) {
        for (std::size_t next = 0; next < queue.size(); ++next) { // NOLINT(modernize-loop-convert): the queue grows
            const Node& node = model.nodes[queue[next]];
            if (m_diff->counterparts[side][queue[next]])
                return queue[next];
            std::ranges::for_each(node.outputs, visitUsers);
            for (const ValueId input : node.inputs)
                visit(goesUp && input ? model.producer(input) : NodeId());
        }
    }
    return {};
}

void GraphPair::align(int leader)
{
    const GraphCanvas& from = *canvas(leader);
    GraphCanvas& to = *canvas(1 - leader);
    if (!m_isLinked || !m_diff || !from.scene() || !to.scene() || from.isLayingOut() || to.isLayingOut())
        return;
    to.setZoom(from.zoom());
    const auto placeOf = [](const GraphCanvas& in, NodeId node) -> std::optional<Point> {
        const std::uint32_t box = node ? in.scene()->boxOf({node, {}}) : noIndex;
        return box != noIndex ? std::optional(in.scene()->boxes[box].rect.centre()) : std::nullopt;
    };

    // The layouts differ, so the offset between them does too. A mean that favours the nodes near the middle of the
    // view changes smoothly, where following the one nearest node would jump.
    const Point centre = from.viewpoint().centre;
    Point offset;
    double total = 0;
    for (const NodeId node : m_sides[leader].model->graphs[from.source().graph].nodes) {
        const auto there = placeOf(to, m_diff->counterparts[leader][node]);
        const auto here = there ? placeOf(from, node) : std::nullopt;
        if (!here)
            continue;
        const double spread
            = (here->x - centre.x) * (here->x - centre.x) + (here->y - centre.y) * (here->y - centre.y) + 5000;
        const double weight = 1 / (spread * spread * spread);
        offset = offset + Point{(there->x - here->x) * weight, (there->y - here->y) * weight};
        total += weight;
    }
    if (total > 0)
        to.setCentre(centre + Point{offset.x / total, offset.y / total});
}

void GraphPair::mirrorGroups(int leader)
{
    GraphCanvas& to = *canvas(1 - leader);
    if (!m_isLinked || !canvas(leader)->scene() || !to.scene())
        return;
    const Grouping wanted = canvas(leader)->viewpoint().grouping;
    const Grouping present = to.viewpoint().grouping;
    if (wanted.isFlat || present.isFlat)
        return;
    const ScenePtr scene = to.scene();
    std::unordered_set<std::string_view> shared;
    const auto& leading = canvas(leader)->scene()->flow->groups;
    for (const GroupId group : leading.ids())
        shared.insert(leading[group].path);
    for (const GroupId group : scene->flow->groups.ids()) {
        const std::string& path = scene->flow->groups[group].path;
        if (shared.contains(path) && wanted.open.contains(path) != present.open.contains(path))
            to.setGroupOpen(group, wanted.open.contains(path));
    }
}

void GraphPair::pick(int side, Subject subject)
{
    if (m_diff) {
        m_leader = side;
        const Subject other{subject.node ? m_diff->counterparts[side][subject.node] : NodeId(), {}};
        canvas(1 - side)->select(other);
        if (other && m_isLinked) {
            showGraph(1 - side, graphShowing(*m_sides[1 - side].model, other));
            canvas(1 - side)->reveal(other);
        }
    }
    emit picked(side, subject);
}

void GraphPair::reveal(Both<Subject> subjects)
{
    m_leader = -1;
    for (const int side : {0, 1}) {
        Subject place = subjects[side];
        if (const NodeId near = !place && subjects[1 - side] ? matchedNear(1 - side, subjects[1 - side]) : NodeId())
            place.node = m_diff->counterparts[1 - side][near];
        if (place) {
            showGraph(side, graphShowing(*m_sides[side].model, place));
            canvas(side)->centreOn(place);
        }
        canvas(side)->select(subjects[side]);
    }
}

} // namespace onnxlens::gui
