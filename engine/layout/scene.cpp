// Each open group is laid out alone, innermost first, and then stands in its parent as one large vertex. A wire that
// crosses the group's frame ends on a pin inside, and the pin's place becomes a fixed port outside. All of this happens
// top-down; a left-right scene is turned at the end.

#include "layout/scene.h"

#include "layout/labels.h"
#include "layout/layered/layered.h"

#include <cmath>

namespace onnxlens {

namespace {

constexpr std::size_t longestShape = 32;

constexpr double labelHeight = 14;
constexpr double frameMargin = 8;
/// Spaces entries unlike exits, so that two wires between frames cannot swap lines exactly.
constexpr double entryWidth = 2.6;
constexpr double narrowestGroup = 150;
constexpr double roomPerInput = 14;
constexpr double mostInputRoom = 420;

/// Learned weights count for much: an embedding is a short way in, yet it and not the mask starts the main path.
double pathWeight(std::size_t nodeCount, std::uint64_t weightBytes)
{
    return static_cast<double>(1 + nodeCount + (weightBytes >= 16384 ? 32 : 0));
}

std::uint64_t weightBytesOf(const Flow& flow, const Card& card)
{
    const Snapshot& model = *flow.source.model;
    std::uint64_t largest = 0;
    for (const Row& row : card.rows) {
        if (const TensorId tensor = row.storage ? model.storedTensor(flow.weightBehind(row.value)) : TensorId())
            largest = std::max(largest, model.tensors[tensor].tensor.byteCount());
    }
    return largest;
}

/// The inside of an open group, or the top level.
struct Container {
    /// Where a pin inside meets a net of the parent: at one of its sinks, or else at its source.
    struct Crossing {
        std::uint32_t pin = 0;
        std::uint32_t outerNet = 0;
        std::uint32_t outerSink = noIndex;
    };

    std::uint32_t frame = noIndex;
    layered::Network network;
    /// By vertex; pins have none.
    std::vector<std::uint32_t> boxes;
    /// By net.
    std::vector<Label> labels;
    std::vector<Crossing> crossings;
    layered::Drawing drawing;
    /// Of the drawing, from the frame's corner.
    Point inset;
};

struct Seat {
    GroupId container;
    std::uint32_t vertex = 0;
};

class SceneBuilder {
public:
    SceneBuilder(Scene& scene, const Inference* shapes, const SceneOptions& options, const Typography& typography)
        : m_scene(scene),
          m_flow(*scene.flow),
          m_shapes(options.showsShapes ? shapes : nullptr),
          m_options(options),
          m_typography(typography),
          m_containers(m_flow.groups.size()),
          m_homes(m_flow.groups.size(), rootGroup)
    {
    }

    Result<> build(const Grouping& grouping, const Task& task)
    {
        addGroupBoxes(grouping);
        TRY(addUnitBoxes(task));
        addNets();
        for (const GroupId group : m_flow.groups.ids() | std::views::reverse) {
            if (m_homes[group] != group)
                continue;
            m_containers[group].drawing = TRY(layered::layOut(m_containers[group].network, task));
            if (group != rootGroup)
                fitFrame(m_containers[group]);
        }

        const layered::Drawing& whole = m_containers[rootGroup].drawing;
        m_breadth = whole.size.width;
        m_scene.bounds = turned(Rect{0, 0, whole.size.width, whole.size.height});
        m_scene.start = turned(Point{whole.axis, 0});
        for (const GroupId group : m_flow.groups.ids()) {
            if (m_homes[group] == group)
                assemble(std::exchange(m_containers[group], {}));
        }
        for (Box& box : m_scene.boxes)
            box.rect = turned(box.rect);
        return {};
    }

private:
    bool isTopDown() const { return m_options.direction == Direction::TopDown; }
    Size turned(Size size) const { return isTopDown() ? size : Size{size.height, size.width}; }
    /// The right side becomes the top, so that labels stand above their wires.
    Point turned(Point point) const { return isTopDown() ? point : Point{point.y, m_breadth - point.x}; }
    Rect turned(const Rect& rect) const
    {
        return Rect::between(turned(Point{rect.left, rect.top}), turned(Point{rect.right, rect.bottom}));
    }

    layered::Vertex& vertexOf(std::uint32_t box)
    {
        return m_containers[m_seats[box].container].network.vertices[m_seats[box].vertex];
    }

    std::uint32_t addVertex(GroupId container, const layered::Vertex& vertex, std::uint32_t box = noIndex)
    {
        m_containers[container].network.vertices.push_back(vertex);
        m_containers[container].boxes.push_back(box);
        return m_containers[container].boxes.size() - 1;
    }

    std::uint32_t addBox(GroupId container, Box box, Size size, double weight)
    {
        const std::uint32_t index = m_scene.boxes.size();
        m_seats.push_back({container, addVertex(container, {turned(size), weight, box.isSide, box.isFrame}, index)});
        m_scene.boxes.push_back(std::move(box));
        return index;
    }

    void addGroupBoxes(const Grouping& grouping)
    {
        m_scene.groupBoxes = Table<GroupId, std::uint32_t>(m_flow.groups.size(), noIndex);
        for (const GroupId id :
            m_flow.groups.ids() | std::views::drop(1) | std::views::take(grouping.isFlat ? 0 : noIndex)) {
            const Group& group = m_flow.groups[id];
            m_homes[id] = m_homes[group.parent];
            m_scene.groupBoxes[id] = m_scene.groupBoxes[group.parent];
            if (m_homes[id] != group.parent)
                continue;
            Box box{.group = id,
                .isFrame = grouping.open.contains(group.path),
                .isSide = group.dataNodeCount == 0,
                .card = cardOf(m_flow, id, m_typography)};
            Size size = sizeOf(box.card, m_typography);
            size.width = std::max(narrowestGroup, size.width + Card::markWidth);
            if (box.isFrame) {
                m_homes[id] = id;
                m_containers[id].frame = m_scene.boxes.size();
            }
            const double weight = pathWeight(group.dataNodeCount, group.weightBytes);
            m_scene.groupBoxes[id] = addBox(group.parent, std::move(box), size, weight);
        }
    }

    Result<> addUnitBoxes(const Task& task)
    {
        m_scene.unitBoxes.resize(m_flow.units.size());
        for (const UnitId id : m_flow.units.ids()) {
            TRY(task.proceed());
            const Unit& unit = m_flow.units[id];
            const std::uint32_t around = m_scene.groupBoxes[unit.group];
            // Inputs and outputs stay in sight, just outside the closed group that they serve.
            if (unit.kind == UnitKind::Node && around != noIndex && !m_scene.boxes[around].isFrame) {
                m_scene.unitBoxes[id] = around;
                continue;
            }
            Box box{.unit = id, .isSide = unit.isSide, .card = cardOf(m_flow, id, m_options.cards, m_typography)};
            const Size size = sizeOf(box.card, m_typography);
            const double weight
                = pathWeight(box.card.category == Category::Layer ? 1 : 0, weightBytesOf(m_flow, box.card));
            m_scene.unitBoxes[id] = addBox(m_homes[unit.group], std::move(box), size, weight);
        }
        return {};
    }

    void addNets()
    {
        std::vector<ValueId> lastArrival(m_scene.boxes.size());
        std::vector<double> inputRoom(m_scene.boxes.size(), roomPerInput / 2);
        for (const ValueId value : m_flow.producers.ids()) {
            if (!m_flow.producers[value])
                continue;
            const std::uint32_t from = m_scene.unitBoxes[m_flow.producers[value]];
            for (const std::uint32_t consumer : m_flow.consumers[value.index]) {
                const std::uint32_t to = m_scene.unitBoxes[UnitId(consumer)];
                if ((to == from && m_scene.boxes[to].group) || std::exchange(lastArrival[to], value) == value)
                    continue;
                m_scene.connections.push_back({from, to, value});
                addSink(m_seats[to].container, value, m_seats[to].vertex, consumer);
                inputRoom[to] = std::min(mostInputRoom, inputRoom[to] + roomPerInput);
                if (inputRoom[to] > 3 * roomPerInput)
                    vertexOf(to).size.width = std::max(vertexOf(to).size.width, inputRoom[to]);
            }
        }
    }

    /// Returns the net and the sink's place in it. A consumer's operands keep their order where that costs nothing.
    std::pair<std::uint32_t, std::uint32_t> addSink(
        GroupId container, ValueId value, std::uint32_t vertex, std::uint32_t consumer = noIndex)
    {
        double operand = 0;
        if (consumer != noIndex) {
            const auto first = m_flow.units[UnitId(consumer)].inputs | std::views::take(8);
            operand = static_cast<double>(std::ranges::find(first, value) - first.begin());
        }
        const std::uint32_t net = netIn(container, value);
        std::vector<layered::Terminal>& sinks = m_containers[container].network.nets[net].sinks;
        sinks.push_back({vertex, operand});
        return {net, sinks.size() - 1};
    }

    /// The net that carries a value inside a container, leading it through frames as needed.
    std::uint32_t netIn(GroupId id, ValueId value)
    {
        Container& container = m_containers[id];
        if (!container.labels.empty() && container.labels.back().value == value)
            return container.labels.size() - 1;

        const std::uint32_t index = container.labels.size();
        const Seat origin = m_seats[m_scene.unitBoxes[m_flow.producers[value]]];
        layered::Net net{.source = {origin.vertex}, .isSide = m_flow.units[m_flow.producers[value]].isSide};
        Label label{.value = value};
        if (origin.container == id) {
            label = labelOf(value);
            if (!label.text.empty())
                net.label = turned(
                    Size{std::ceil(m_typography.body.widthOf(label.text)) + (isTopDown() ? 0 : 6), labelHeight});
        } else if (m_flow.commonGroup(origin.container, id) == id) {
            GroupId inner = origin.container;
            while (m_flow.groups[inner].parent != id)
                inner = m_flow.groups[inner].parent;
            const std::uint32_t pin = addVertex(inner, {.isSide = net.isSide, .pin = layered::Pin::Exit});
            addSink(inner, value, pin);
            m_containers[inner].crossings.push_back({pin, index});
            net.source.vertex = m_seats[m_containers[inner].frame].vertex;
        } else {
            net.source.vertex
                = addVertex(id, {.size = {entryWidth, 0}, .isSide = net.isSide, .pin = layered::Pin::Entry});
            const auto [outerNet, sink] = addSink(m_flow.groups[id].parent, value, m_seats[container.frame].vertex);
            container.crossings.push_back({net.source.vertex, outerNet, sink});
        }
        container.network.nets.push_back(std::move(net));
        container.labels.push_back(std::move(label));
        return index;
    }

    Label labelOf(ValueId value) const
    {
        if (!m_shapes)
            return {.value = value};
        const InferredType& type = m_shapes->type(value);
        return {.value = value, .text = elidedShape(type, longestShape), .isResolved = isResolved(type)};
    }

    /// Sizes a frame around its drawing, keeps wires clear of its title, and tells the parent where they cross it.
    void fitFrame(Container& container)
    {
        const layered::Drawing& drawing = container.drawing;
        const double title = m_typography.title.widthOf(m_scene.boxes[container.frame].card.title) + Card::markWidth
            + 2 * Card::textInset;
        Size size;
        if (isTopDown()) {
            double firstEntry = drawing.size.width;
            for (const Container::Crossing& crossing : container.crossings) {
                if (crossing.outerSink != noIndex)
                    firstEntry = std::min(firstEntry, drawing.boxes[crossing.pin].left);
            }
            container.inset = {std::max(frameMargin, title - firstEntry), Card::titleHeight - frameMargin};
            size = {container.inset.x + drawing.size.width + frameMargin, container.inset.y + drawing.size.height};
        } else {
            container.inset = {frameMargin, 0};
            size = {frameMargin + drawing.size.width + Card::titleHeight, std::max(title, drawing.size.height)};
        }
        vertexOf(container.frame).size = size;

        std::vector<layered::Net>& outerNets = m_containers[m_seats[container.frame].container].network.nets;
        for (const Container::Crossing& crossing : container.crossings) {
            layered::Net& net = outerNets[crossing.outerNet];
            layered::Terminal& port = crossing.outerSink == noIndex ? net.source : net.sinks[crossing.outerSink];
            port.offset = container.inset.x + drawing.boxes[crossing.pin].centre().x - size.width / 2;
        }
    }

    /// Moves a container's drawing into the scene. Its frame already has its place.
    void assemble(Container container)
    {
        const Rect frame = container.frame == noIndex ? Rect() : m_scene.boxes[container.frame].rect;
        const Point origin = Point{frame.left, frame.top} + container.inset;
        const layered::Drawing& drawing = container.drawing;
        for (std::size_t vertex = 0; vertex < container.boxes.size(); ++vertex) {
            if (container.boxes[vertex] != noIndex)
                m_scene.boxes[container.boxes[vertex]].rect = drawing.boxes[vertex].moved(origin);
        }

        for (const auto& [local, net, sink] : drawing.routes) {
            Stretch stretch{local.from + origin, local.to + origin, local.turn + origin.y, local.lead, local.tail};
            const layered::Vertex& source = container.network.vertices[container.network.nets[net].source.vertex];
            if (source.pin == layered::Pin::Entry && local.from.y == 0)
                stretch.from.y = frame.top;
            if (sink != noIndex && container.network.vertices[sink].pin == layered::Pin::Exit)
                stretch.to.y = frame.bottom;
            stretch.from = turned(stretch.from);
            stretch.to = turned(stretch.to);
            const std::uint32_t box = sink == noIndex ? noIndex : container.boxes[sink];
            m_scene.wires.push_back({stretch, container.labels[net].value,
                box == noIndex || m_scene.boxes[box].isFrame ? noIndex : box, container.network.nets[net].isSide});
        }

        for (std::size_t net = 0; net < drawing.labels.size(); ++net) {
            if (drawing.labels[net]) {
                container.labels[net].rect = turned(drawing.labels[net]->moved(origin));
                m_scene.labels.push_back(std::move(container.labels[net]));
            }
        }
    }

    Scene& m_scene;
    const Flow& m_flow;
    const Inference* m_shapes;
    const SceneOptions& m_options;
    const Typography& m_typography;
    Table<GroupId, Container> m_containers;
    /// The innermost open group around each group, or the group itself if it is open and in sight.
    Table<GroupId, GroupId> m_homes;
    /// By box.
    std::vector<Seat> m_seats;
    double m_breadth = 0;
};

/// Of the items for which `boundsOf` gives a rectangle.
template <class Item> SpatialIndex indexOf(const std::vector<Item>& items, const auto& boundsOf)
{
    std::vector<SpatialIndex::Entry> entries;
    for (std::uint32_t item = 0; item < items.size(); ++item) {
        if (const std::optional<Rect> bounds = boundsOf(items[item]))
            entries.push_back({*bounds, item});
    }
    return SpatialIndex(std::move(entries));
}

void index(Scene& scene)
{
    scene.boxIndex
        = indexOf(scene.boxes, [](const Box& box) { return box.isFrame ? std::nullopt : std::optional(box.rect); });
    scene.frameIndex
        = indexOf(scene.boxes, [](const Box& box) { return box.isFrame ? std::optional(box.rect) : std::nullopt; });
    scene.labelIndex = indexOf(scene.labels, [](const Label& label) { return label.rect; });
    scene.wireIndex = indexOf(scene.wires, [&](const Wire& wire) {
        const std::array<Point, 4> corners = scene.cornersOf(wire);
        return Rect::between(corners[0], corners[2]).united(Rect::between(corners[1], corners[3]));
    });

    Buckets::Pairs starts;
    Buckets::Pairs ends;
    for (std::uint32_t connection = 0; connection < scene.connections.size(); ++connection) {
        starts.emplace_back(scene.connections[connection].from, connection);
        ends.emplace_back(scene.connections[connection].to, connection);
    }
    scene.outgoing = Buckets(scene.boxes.size(), starts);
    scene.incoming = Buckets(scene.boxes.size(), ends);
}

} // namespace

std::uint32_t Scene::boxOf(Subject subject) const
{
    const UnitId unit = flow->unitOf(subject);
    return unit ? unitBoxes[unit] : noIndex;
}

std::array<Point, 4> Scene::cornersOf(const Wire& wire) const
{
    const auto& [from, to, turn, lead, tail] = wire.stretch;
    if (direction == Direction::TopDown)
        return {from, {from.x, turn}, {to.x, turn}, to};
    return {from, {turn, from.y}, {turn, to.y}, to};
}

Result<ScenePtr> layOutScene(FlowPtr flow, const Grouping& grouping, const Inference* shapes,
    const SceneOptions& options, const Typography& typography, const Task& task)
{
    auto scene = std::make_shared<Scene>(std::move(flow), options.direction);
    TRY(SceneBuilder(*scene, shapes, options, typography).build(grouping, task));
    TRY(task.proceed());
    index(*scene);
    return ScenePtr(std::move(scene));
}

} // namespace onnxlens
