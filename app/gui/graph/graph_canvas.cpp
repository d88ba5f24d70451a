#include "gui/graph/graph_canvas.h"

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/graph/minimap.h"

#include <QPainter>
#include <QResizeEvent>

namespace onnxlens::gui {

namespace {

constexpr double largestZoom = 4;
constexpr double readableZoom = 0.6;
constexpr double smallestStartingZoom = 0.75;
/// In pixels.
constexpr double fitMargin = 12;
constexpr double revealMargin = 40;
constexpr double pickTolerance = 4;

/// How far a view from `low` to `high` must move to hold the range from `first` to `last`, or at least its start.
double shiftToShow(double low, double high, double first, double last)
{
    return std::min(first - low, std::max(0.0, last - high));
}

/// From where to where, across the flow, the boxes and labels in the first `length` of a scene reach.
std::pair<double, double> breadthAtStart(const Scene& scene, double length)
{
    const bool isTopDown = scene.direction == Direction::TopDown;
    Rect start = scene.bounds;
    (isTopDown ? start.bottom : start.right) = length;
    Rect used = Rect::between(scene.start, scene.start);
    for (const SpatialIndex* index : {&scene.boxIndex, &scene.labelIndex})
        index->visit(start, 0, [&](std::uint32_t, const Rect& rect) { used = used.united(rect); });
    return isTopDown ? std::pair(used.left, used.right) : std::pair(used.top, used.bottom);
}

} // namespace

struct GraphCanvas::Layout {
    ScenePtr scene;
    Grouping grouping;
    /// From the earlier scene, if the view is to keep its place.
    std::optional<Point> shift;
};

GraphCanvas::GraphCanvas(QWidget* parent) : QWidget(parent), m_minimap(new Minimap(this))
{
    setAccessibleName(tr("Graph"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    addViewActions();
}

GraphCanvas::~GraphCanvas()
{
    releaseInBackground(std::move(m_scene));
    releaseInBackground(std::move(m_shapes));
    releaseInBackground(std::move(m_source.model));
}

void GraphCanvas::setSource(const GraphSource& source, Shapes shapes, const std::optional<Viewpoint>& viewpoint)
{
    m_source = source;
    m_shapes = std::move(shapes);
    m_grouping = viewpoint.transform([](const Viewpoint& known) { return known.grouping; });
    m_nextViewpoint = viewpoint;
    m_match.reset();
    m_destination.reset();
    m_selection = {};
    m_selectedGroup = {};
    m_hasMoved = false;
    adopt({});
    layOut();
}

void GraphCanvas::replaceSource(const GraphSource& source, Shapes shapes, Match match)
{
    if (!m_scene) {
        setSource(source, std::move(shapes), m_nextViewpoint);
        return;
    }
    const std::uint32_t anchor = selectedBox();
    m_source = source;
    m_shapes = std::move(shapes);
    m_destination.reset();
    if (match == Match::ByName) {
        m_match = match;
        m_selection = {};
    }
    layOut(anchor);
}

void GraphCanvas::setShapes(Shapes shapes)
{
    if (std::exchange(m_shapes, std::move(shapes)) != m_shapes && m_options.showsShapes)
        layOut(selectedBox());
}

void GraphCanvas::setOptions(const SceneOptions& options)
{
    if (std::exchange(m_options, options) != options)
        layOut(selectedBox());
}

void GraphCanvas::setTints(std::optional<Tints> tints)
{
    m_tints = std::move(tints);
    updateTints();
}

void GraphCanvas::setFitsAutomatically(bool fits)
{
    m_fitsAutomatically = fits;
    setMinimapShown(!fits);
    if (m_scene && !m_hasMoved)
        goToStart();
}

void GraphCanvas::setMinimapShown(bool shown)
{
    m_minimap->setWanted(shown);
}

void GraphCanvas::setFlat(bool flat)
{
    m_prefersFlat = flat;
    if (m_grouping && m_grouping->isFlat == flat)
        return;
    if (m_grouping)
        m_grouping->isFlat = flat;
    layOut(selectedBox());
}

void GraphCanvas::setGroupOpen(GroupId group, bool open, bool withInnerGroups)
{
    if (!m_scene)
        return;
    m_grouping->isFlat = false;
    m_grouping->setOpen(*m_scene->flow, group, open, withInnerGroups);
    const std::uint32_t box = m_scene->groupBoxes[group];
    m_hasMoved |= box != noIndex;
    // The title of a frame that closes may be far out of sight.
    if (box != noIndex && !open && m_scene->boxes[box].rect.top < visibleArea().top)
        m_destination = Destination{.groupPath = m_scene->flow->groups[group].path, .isCentred = true};
    layOut(box);
}

void GraphCanvas::layOut(std::uint32_t anchor)
{
    if (!m_source.model) {
        m_job.cancel();
        return;
    }
    if (anchor != noIndex && !m_scene->boxes[anchor].rect.meets(visibleArea()))
        anchor = noIndex;
    m_job.start(
        [source = m_source, shapes = m_shapes, options = m_options, known = m_grouping, prefersFlat = m_prefersFlat,
            typography = m_lettering.typography(), before = m_scene, anchor, focus = m_centre, match = m_match,
            target = m_destination.value_or(Destination()).subject](const Task& task) -> Result<Layout> {
            const FlowPtr flow = before && before->flow->source == source ? before->flow : TRY(traceFlow(source, task));
            Layout layout{.grouping = known ? *known : Grouping::defaultFor(*flow)};
            if (!known)
                layout.grouping.isFlat = prefersFlat.value_or(layout.grouping.isFlat);
            layout.grouping.reveal(*flow, flow->unitOf(target));
            layout.scene = TRY(layOutScene(flow, layout.grouping, shapes.get(), options, typography, task));
            if (before)
                layout.shift = shiftBetween(*before, *layout.scene, anchor, focus, match.value_or(Match::ById));
            return layout;
        },
        [this](Result<Layout> layout) {
            m_failure = layout ? QString() : toQString(layout.error().message);
            adopt(std::move(layout).value_or(Layout()));
        });
    update();
}

void GraphCanvas::adopt(Layout layout)
{
    if (m_selectedGroup && layout.scene && layout.scene->flow != m_scene->flow)
        m_selectedGroup = layout.scene->flow->findGroup(m_scene->flow->groups[m_selectedGroup].path);
    releaseInBackground(std::exchange(m_scene, std::move(layout.scene)));
    m_marks = {};
    if (m_scene) {
        m_grouping = std::move(layout.grouping);
        m_match.reset();
        if (const std::optional<Viewpoint> viewpoint = std::exchange(m_nextViewpoint, {})) {
            m_hasMoved = true;
            setView(viewpoint->centre, viewpoint->zoom);
        } else if (layout.shift && m_hasMoved) {
            setView(m_centre + *layout.shift, m_zoom);
        } else {
            goToStart();
        }
        updateMarks();
        updateTints();
    } else {
        m_selectedGroup = {};
    }
    m_minimap->follow();
    update();
    emit sceneChanged();
    if (m_scene && m_destination && !isLayingOut())
        goTo(*std::exchange(m_destination, {}));
}

void GraphCanvas::select(Subject subject)
{
    m_selection = subject;
    if (std::exchange(m_selectedGroup, {}))
        emit groupSelected();
    updateMarks();
}

void GraphCanvas::selectGroup(GroupId group)
{
    m_selection = {};
    m_selectedGroup = group;
    updateMarks();
    emit groupSelected();
}

void GraphCanvas::setReach(Reach reach)
{
    m_reach = reach;
    updateMarks();
}

std::uint32_t GraphCanvas::selectedBox() const
{
    if (!m_scene)
        return noIndex;
    if (m_selectedGroup)
        return m_scene->groupBoxes[m_selectedGroup];
    // An output's value has two boxes, and the one that was picked is meant.
    const std::uint32_t picked = m_marks.selectedBox;
    if (picked != noIndex && m_selection && subjectOf(*m_scene, {picked}) == m_selection)
        return picked;
    return m_scene->boxOf(m_selection);
}

void GraphCanvas::updateMarks()
{
    if (!m_scene)
        return;
    const std::uint32_t box = selectedBox();
    const bool isWire = m_selection.value && box != noIndex && subjectOf(*m_scene, {box}) != m_selection;
    m_marks.selectedBox = isWire ? noIndex : box;
    m_marks.selectedValue = m_selection.value;
    if (const UnitId unit = m_scene->flow->unitOf(m_selection);
        unit && m_selection.node && m_scene->flow->units[unit].subject != m_selection)
        m_marks.selectedValue = m_scene->flow->source.node(m_selection.node).output(0);
    m_marks.highlight = highlightOf(*m_scene, m_selection, m_selectedGroup, m_reach);
    m_marks.isTracing = m_reach != Reach::Neighbours && !m_marks.highlight.boxes.empty();
    setAccessibleDescription(box == noIndex ? QString() : QString::fromStdString(m_scene->boxes[box].card.title));
    update();
}

void GraphCanvas::updateTints()
{
    m_marks.boxTints.clear();
    m_marks.rowTints.clear();
    update();
    if (!m_scene || !m_tints)
        return;
    const Flow& flow = *m_scene->flow;
    std::vector<std::size_t> counts(m_scene->boxes.size());
    m_marks.boxTints.resize(m_scene->boxes.size());
    for (const auto& [node, colour] : *m_tints) {
        const UnitId unit = flow.unitOf({.node = node});
        if (!unit)
            continue;
        const std::uint32_t box = m_scene->unitBoxes[unit];
        const GroupId group = m_scene->boxes[box].group;
        if (!group && flow.units[unit].subject.node != node) {
            m_marks.rowTints.emplace(node, colour);
            continue;
        }
        const std::size_t total = group ? flow.groups[group].nodeCount : 1;
        m_marks.boxTints[box] = {colour, static_cast<float>(++counts[box]) / static_cast<float>(total)};
    }
}

void GraphCanvas::centreOn(Subject subject)
{
    goTo({.subject = subject, .isCentred = true});
}

void GraphCanvas::reveal(Subject subject)
{
    goTo({.subject = subject});
}

void GraphCanvas::revealGroup(GroupId group)
{
    if (m_scene)
        goTo({.groupPath = m_scene->flow->groups[group].path});
}

void GraphCanvas::goTo(Destination destination)
{
    if (!m_scene || isLayingOut()) {
        m_destination = std::move(destination);
        return;
    }
    const Flow& flow = *m_scene->flow;
    const GroupId group = destination.groupPath ? flow.findGroup(*destination.groupPath) : GroupId();
    const UnitId unit = group && isFlat() ? unitsIn(flow, group).front() : flow.unitOf(destination.subject);
    if (unit ? m_grouping->reveal(flow, unit) : group && m_grouping->reveal(flow, flow.groups[group].parent)) {
        m_destination = std::move(destination);
        layOut();
    } else if (unit || group) {
        show(m_scene->boxes[unit ? m_scene->unitBoxes[unit] : m_scene->groupBoxes[group]].rect, destination.isCentred);
    }
}

void GraphCanvas::show(const Rect& rect, bool isCentred)
{
    // Of a large frame, the beginning is enough.
    const Point middle = m_scene->direction == Direction::TopDown ? Point{rect.centre().x, rect.top}
                                                                  : Point{rect.left, rect.centre().y};
    const Rect view = visibleArea();
    const bool isLarge = rect.width() > view.width() || rect.height() > view.height() / 2;
    const Rect target = isLarge ? Rect::between(middle, middle).grown(Card::titleHeight) : rect;
    const bool isReadable = m_zoom >= readableZoom || m_fitsAutomatically;
    if (isCentred || !isReadable || !view.meets(target)) {
        m_hasMoved = true;
        setView(target.centre(), isReadable || isCentred ? m_zoom : 1);
    } else if (view.united(target) != view) {
        const Rect wanted = target.grown(revealMargin / m_zoom);
        setCentre(m_centre
            + Point{shiftToShow(view.left, view.right, wanted.left, wanted.right),
                shiftToShow(view.top, view.bottom, wanted.top, wanted.bottom)});
    }
}

double GraphCanvas::fittingZoom() const
{
    const Rect& bounds = m_scene->bounds;
    return std::min({1.0, std::max(1.0, width() - 2 * fitMargin) / std::max(1.0, bounds.width()),
        std::max(1.0, height() - 2 * fitMargin) / std::max(1.0, bounds.height())});
}

void GraphCanvas::goToStart()
{
    const Rect& bounds = m_scene->bounds;
    if (m_fitsAutomatically || fittingZoom() > 0.85) {
        setView(bounds.centre(), fittingZoom());
        return;
    }
    const QSizeF room(width() - 2 * fitMargin, height() - 2 * fitMargin);
    const bool isTopDown = m_scene->direction == Direction::TopDown;
    const double covered = m_minimap->coveredBreadth();
    const double breadth = std::max(1.0, (isTopDown ? room.width() : room.height()) - covered);
    const auto [low, high] = breadthAtStart(*m_scene, isTopDown ? room.height() : room.width());
    const double zoom
        = high - low <= breadth || breadth / (high - low) < smallestStartingZoom ? 1 : breadth / (high - low);

    // If what is at the start is too broad, the main path matters most.
    const double axis = isTopDown ? m_scene->start.x : m_scene->start.y;
    const double reach = high - low <= breadth / zoom + 1 ? high - low : breadth / 4;
    const double across = std::clamp((low + high) / 2, axis - reach, axis + reach) + covered / (2 * zoom);
    const double along = ((isTopDown ? height() : width()) / 2.0 - fitMargin) / zoom;
    setView(isTopDown ? Point{across, along} : Point{along, across}, zoom);
}

void GraphCanvas::setView(Point centre, double zoom)
{
    if (!m_scene)
        return;
    m_zoom = zoom;
    // Some of the graph always stays in sight.
    const Rect limits = m_scene->bounds;
    const Point slack{
        std::max(0.0, width() / 2.0 - revealMargin) / zoom, std::max(0.0, height() / 2.0 - revealMargin) / zoom};
    m_centre = {std::clamp(centre.x, limits.left - slack.x, limits.right + slack.x),
        std::clamp(centre.y, limits.top - slack.y, limits.bottom + slack.y)};
    m_minimap->follow();
    update();
    emit viewChanged();
}

void GraphCanvas::setZoom(double zoom, std::optional<QPointF> around)
{
    if (!m_scene)
        return;
    zoom = std::clamp(zoom, std::min({0.1, m_zoom, fittingZoom()}), largestZoom);
    const Point fixed = around ? toScene(*around) : m_centre;
    const double ratio = m_zoom / zoom;
    m_hasMoved = true;
    setView({fixed.x + (m_centre.x - fixed.x) * ratio, fixed.y + (m_centre.y - fixed.y) * ratio}, zoom);
}

void GraphCanvas::fit()
{
    m_hasMoved = !m_fitsAutomatically;
    if (m_scene)
        setView(m_scene->bounds.centre(), fittingZoom());
}

void GraphCanvas::panBy(QPointF pixels)
{
    setCentre(m_centre + Point{-pixels.x() / m_zoom, -pixels.y() / m_zoom});
}

void GraphCanvas::setCentre(Point centre)
{
    m_hasMoved = true;
    setView(centre, m_zoom);
}

Point GraphCanvas::toScene(QPointF position) const
{
    return m_centre + Point{(position.x() - width() / 2.0) / m_zoom, (position.y() - height() / 2.0) / m_zoom};
}

QRectF GraphCanvas::toWidget(const Rect& rect) const
{
    const Rect view = visibleArea();
    return {(rect.left - view.left) * m_zoom, (rect.top - view.top) * m_zoom, rect.width() * m_zoom,
        rect.height() * m_zoom};
}

Rect GraphCanvas::visibleArea() const
{
    return Rect::between(toScene({0, 0}), toScene(QPointF(width(), height())));
}

Pick GraphCanvas::pickAt(QPointF position) const
{
    return m_scene ? onnxlens::pickAt(*m_scene, toScene(position), std::min(40.0, pickTolerance / m_zoom)) : Pick();
}

void GraphCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    if (m_scene && !m_scene->boxes.empty()) {
        paintScene(painter, *m_scene, m_marks, {visibleArea(), m_zoom, devicePixelRatioF()}, m_lettering);
        return;
    }
    painter.setPen(theme().mutedText);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_scene ? tr("This graph has no nodes.") : m_failure);
}

void GraphCanvas::resizeEvent(QResizeEvent* event)
{
    // A panel that opens below must not push the graph away from under the pointer.
    const QSize growth = event->oldSize().isValid() ? event->size() - event->oldSize() : QSize(0, 0);
    if (m_scene && !m_hasMoved)
        goToStart();
    else
        setView(m_centre + Point{growth.width() / (2 * m_zoom), growth.height() / (2 * m_zoom)}, m_zoom);
}

} // namespace onnxlens::gui
