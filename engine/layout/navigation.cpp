#include "layout/navigation.h"

#include <cmath>
#include <unordered_map>

namespace onnxlens {

namespace {

double distanceBetween(const Rect& rect, Point point)
{
    return std::max({rect.left - point.x, point.x - rect.right, 0.0})
        + std::max({rect.top - point.y, point.y - rect.bottom, 0.0});
}

/// The item with the lowest cost, or noIndex. An infinite cost rules an item out.
std::uint32_t cheapest(std::ranges::range auto&& items, const auto& costOf)
{
    std::uint32_t best = noIndex;
    double bestCost = std::numeric_limits<double>::infinity();
    for (const std::uint32_t item : items) {
        if (const double cost = costOf(item); cost < bestCost) {
            best = item;
            bestCost = cost;
        }
    }
    return best;
}

constexpr double ruledOut = std::numeric_limits<double>::infinity();

auto allBoxes(const Scene& scene)
{
    return std::views::iota(0U, static_cast<std::uint32_t>(scene.boxes.size()));
}

std::uint32_t neighbourAlongWire(const Scene& scene, std::uint32_t box, bool isDownstream)
{
    const Point here = scene.boxes[box].rect.centre();
    const auto otherEnd = [&](std::uint32_t connection) {
        return isDownstream ? scene.connections[connection].to : scene.connections[connection].from;
    };
    const auto connections = isDownstream ? scene.outgoing[box] : scene.incoming[box];
    return cheapest(connections | std::views::transform(otherEnd), [&](std::uint32_t other) {
        const Point there = scene.boxes[other].rect.centre();
        double along = std::abs(there.y - here.y);
        double across = std::abs(there.x - here.x);
        if (scene.direction == Direction::LeftRight)
            std::swap(along, across);
        // A residual wire also leads to a box on the same line, but a later one.
        return other == box ? ruledOut
                            : along + (across > 0.5 ? 1e6 + across : 0) + (scene.boxes[other].isSide ? 1e7 : 0);
    });
}

std::uint32_t neighbourInRank(const Scene& scene, std::uint32_t box, bool isAscending)
{
    const Rect& here = scene.boxes[box].rect;
    const bool isTopDown = scene.direction == Direction::TopDown;
    const Rect band = isTopDown ? Rect{scene.bounds.left, here.top, scene.bounds.right, here.bottom}
                                : Rect{here.left, scene.bounds.top, here.right, scene.bounds.bottom};
    return cheapest(scene.boxIndex.itemsIn(band), [&](std::uint32_t other) {
        const Point there = scene.boxes[other].rect.centre();
        const double offset = isTopDown ? there.x - here.centre().x : there.y - here.centre().y;
        return (isAscending ? offset > 0 : offset < 0) ? std::abs(offset) : ruledOut;
    });
}

std::span<const ValueId> outputsOf(const Flow& flow, const Unit& unit)
{
    if (unit.kind == UnitKind::Node)
        return flow.source.node(unit.subject.node).outputs;
    return {&unit.subject.value, unit.kind == UnitKind::Output ? 0U : 1U};
}

class Highlighter {
public:
    explicit Highlighter(const Scene& scene) : m_scene(scene), m_flow(*scene.flow), m_isReached(m_flow.units.size())
    {
        m_highlight.boxes.resize(scene.boxes.size());
        m_highlight.ends.resize(scene.boxes.size());
        m_highlight.values.resize(m_flow.producers.size());
        m_highlight.wholeValues.resize(m_flow.producers.size());
    }

    void reach(UnitId unit)
    {
        if (!unit || m_isReached[unit])
            return;
        m_isReached[unit] = true;
        m_highlight.boxes[m_scene.unitBoxes[unit]] = true;
        m_pending.push_back(unit);
    }

    void goUp(ValueId value)
    {
        m_highlight.values[value.index] = true;
        reach(m_flow.producers[value]);
    }

    void goDown(ValueId value)
    {
        m_highlight.values[value.index] = true;
        m_highlight.wholeValues[value.index] = true;
        for (const std::uint32_t consumer : m_flow.consumers[value.index])
            reach(UnitId(consumer));
    }

    /// Takes one step from each unit that was reached last. False when there were none.
    bool spread(Reach how)
    {
        const std::vector<UnitId> units = std::exchange(m_pending, {});
        for (const UnitId id : units) {
            const Unit& unit = m_flow.units[id];
            if (how != Reach::Downstream) {
                m_highlight.ends[m_scene.unitBoxes[id]] = true;
                std::ranges::for_each(unit.inputs, [&](ValueId input) { goUp(input); });
            }
            for (const ValueId output : outputsOf(m_flow, unit)) {
                if (output && how != Reach::Upstream)
                    goDown(output);
            }
        }
        return !units.empty();
    }

    Highlight take() { return std::move(m_highlight); }

private:
    const Scene& m_scene;
    const Flow& m_flow;
    Highlight m_highlight;
    Table<UnitId, bool> m_isReached;
    std::vector<UnitId> m_pending;
};

/// Finds the boxes of one scene in another.
class BoxMatcher {
public:
    BoxMatcher(const Scene& before, const Scene& after, Match match) : m_before(before), m_after(after), m_match(match)
    {
        for (const UnitId unit : after.flow->units.ids() | std::views::take(match == Match::ByName ? noIndex : 0))
            m_units.emplace(nameOf(*after.flow, unit), unit);
        for (const GroupId group : after.flow->groups.ids())
            m_groups.emplace(after.flow->groups[group].path, group);
    }

    std::uint32_t operator()(std::uint32_t index) const
    {
        const Box& box = m_before.boxes[index];
        const Flow& flow = *m_before.flow;
        Member member{box.group, box.unit};
        if (const auto found = box.group ? m_groups.find(flow.groups[box.group].path) : m_groups.end();
            found != m_groups.end() && m_after.groupBoxes[found->second] != noIndex)
            return m_after.groupBoxes[found->second];
        while (member.group)
            member = flow.groups[member.group].members.front();

        const Unit& unit = flow.units[member.unit];
        if (m_match == Match::ByName) {
            const auto found = m_units.find(nameOf(flow, member.unit));
            return found == m_units.end() ? noIndex : m_after.unitBoxes[found->second];
        }
        return unit.kind == UnitKind::Output ? noIndex : m_after.boxOf(unit.subject);
    }

private:
    static std::string_view nameOf(const Flow& flow, UnitId unit)
    {
        const std::span<const ValueId> outputs = outputsOf(flow, flow.units[unit]);
        return outputs.empty() || !outputs.front() ? std::string_view()
                                                   : flow.source.model->values[outputs.front()].name;
    }

    const Scene& m_before;
    const Scene& m_after;
    Match m_match;
    std::unordered_map<std::string_view, UnitId> m_units;
    std::unordered_map<std::string_view, GroupId> m_groups;
};

} // namespace

Pick pickAt(const Scene& scene, Point point, double tolerance)
{
    const Rect spot = Rect::between(point, point);
    if (const auto boxes = scene.boxIndex.itemsIn(spot); !boxes.empty()) {
        const Box& box = scene.boxes[boxes.front()];
        const double row = (point.y - box.rect.top - Card::rowTop(0)) / Card::rowHeight;
        const bool isOnRow = row >= 0 && row < static_cast<double>(box.card.rows.size());
        return {boxes.front(), isOnRow ? &box.card.rows[static_cast<std::size_t>(row)] : nullptr};
    }
    if (const auto labels = scene.labelIndex.itemsIn(spot); !labels.empty())
        return {.value = scene.labels[labels.front()].value};

    const std::uint32_t wire = cheapest(scene.wireIndex.itemsIn(spot.grown(tolerance)), [&](std::uint32_t index) {
        double distance = ruledOut;
        const std::array<Point, 4> corners = scene.cornersOf(scene.wires[index]);
        for (const auto [from, to] : std::views::pairwise(corners))
            distance = std::min(distance, distanceBetween(Rect::between(from, to), point));
        return distance <= tolerance ? distance : ruledOut;
    });
    if (wire != noIndex)
        return {.value = scene.wires[wire].value};

    for (const std::uint32_t frame : scene.frameIndex.itemsIn(spot)) {
        if (point.y <= scene.boxes[frame].rect.top + Card::titleHeight)
            return {frame};
    }
    return {};
}

Subject subjectOf(const Scene& scene, const Pick& pick)
{
    if (pick.row && pick.row->value)
        return {.value = pick.row->value};
    if (pick.box != noIndex && scene.boxes[pick.box].unit)
        return scene.flow->units[scene.boxes[pick.box].unit].subject;
    return {.value = pick.value};
}

std::uint32_t nearestBox(const Scene& scene, Point point)
{
    return cheapest(allBoxes(scene), [&](std::uint32_t box) {
        return scene.boxes[box].isFrame ? ruledOut : distanceBetween(scene.boxes[box].rect, point);
    });
}

std::uint32_t neighbourOf(const Scene& scene, std::uint32_t box, Heading heading)
{
    const bool isAscending = heading == Heading::Right || heading == Heading::Down;
    if (scene.boxes[box].isFrame) {
        const Rect& frame = scene.boxes[box].rect;
        return nearestBox(scene, {frame.centre().x, frame.top + (isAscending ? 2 : -1) * Card::titleHeight});
    }
    const bool isVertical = heading == Heading::Up || heading == Heading::Down;
    return isVertical == (scene.direction == Direction::TopDown) ? neighbourAlongWire(scene, box, isAscending)
                                                                 : neighbourInRank(scene, box, isAscending);
}

Highlight highlightOf(const Scene& scene, Subject subject, GroupId group, Reach reach)
{
    const Flow& flow = *scene.flow;
    const UnitId unit = flow.unitOf(subject);
    const std::uint32_t groupBox = group ? scene.groupBoxes[group] : noIndex;
    const bool isGroupClosed = groupBox != noIndex && !scene.boxes[groupBox].isFrame;
    if (!unit && !isGroupClosed && (!group || reach == Reach::Neighbours))
        return {};

    Highlighter highlighter(scene);
    if (unit && subject.value) {
        if (reach != Reach::Upstream)
            highlighter.goDown(subject.value);
        if (reach != Reach::Downstream)
            highlighter.goUp(subject.value);
    } else {
        for (const UnitId start : unit ? std::vector{unit} : unitsIn(flow, group))
            highlighter.reach(start);
        highlighter.spread(reach);
    }
    while (reach != Reach::Neighbours && highlighter.spread(reach)) {}
    return highlighter.take();
}

std::optional<Point> shiftBetween(
    const Scene& before, const Scene& after, std::uint32_t anchor, Point focus, Match match)
{
    const BoxMatcher counterpartOf(before, after, match);
    if (anchor == noIndex || counterpartOf(anchor) == noIndex) {
        anchor = cheapest(allBoxes(before), [&](std::uint32_t index) {
            const Box& box = before.boxes[index];
            if (box.isFrame || counterpartOf(index) == noIndex)
                return ruledOut;
            return distanceBetween(box.rect, focus) + (box.isSide ? 300 : 0);
        });
    }
    if (anchor == noIndex)
        return std::nullopt;
    // The title stays under the pointer when a group opens or closes.
    const auto handleOf = [&](const Rect& rect) {
        return Point{after.direction == Direction::TopDown ? rect.centre().x : rect.left, rect.top};
    };
    const Point from = handleOf(before.boxes[anchor].rect);
    const Point to = handleOf(after.boxes[counterpartOf(anchor)].rect);
    return Point{to.x - from.x, to.y - from.y};
}

} // namespace onnxlens
