// The rules that every drawing keeps, on random graphs: with cycles, groups that interleave, and both directions.

#include "layout/scene.h"
#include "tests/support/models.h"

#include <format>
#include <random>

using namespace onnxlens;
using namespace onnxlens::test;

namespace {

constexpr unsigned graphCount = 600;
constexpr double tolerance = 0.02;

Model randomModel(std::mt19937& random, bool hasCycles)
{
    Model model = parseModel("(float[batch_size, sequence_length, 8] x) => (float[2] y) { y = Relu(x) }");
    Graph& graph = model.graphs[model.mainGraph];
    const auto below = [&](std::size_t limit) { return random() % limit; };
    const std::size_t count = 1 + below(70);
    const std::size_t reach = 1 + below(count);

    std::vector values{graph.inputs.front().value};
    graph.nodes.clear();
    std::string scope;
    for (std::size_t index = 0; index < count; ++index) {
        if (below(4) == 0)
            scope = std::format("/a{}/b{}/c{}", below(3), below(2), below(2)).substr(0, 3 * below(4));
        static const std::vector<std::string> types{"Relu", "Add", "Shape", "BatchNormalization", "Concat", "Identity"};
        Node node{
            .name = below(9) == 0 ? "" : scope + "/n", .opType = types[below(types.size())], .graph = model.mainGraph};
        for (std::size_t slot = below(12) == 0 ? below(7) : 1 + below(2); slot > 0; --slot)
            node.inputs.push_back(values[values.size() - 1 - below(std::min(reach, values.size()))]);
        for (std::size_t slot = below(8) == 0 ? below(7) : 1; slot > 0; --slot) {
            node.outputs.push_back(model.values.add({std::format("v{}", values.size()), model.mainGraph}));
            values.push_back(node.outputs.back());
        }
        graph.nodes.push_back(model.nodes.add(std::move(node)));
    }
    for (std::size_t cycle = hasCycles ? 1 + below(4) : 0; cycle > 0; --cycle)
        model.nodes[graph.nodes[below(count)]].inputs.push_back(values[below(values.size())]);
    graph.outputs = {{values.back()}, {values[below(values.size())]}};
    return model;
}

/// Gives every value a label, of one of two lengths.
Inference someShapes(const Model& model)
{
    Inference shapes;
    for (const ValueId value : model.values.ids())
        shapes.values.add({.type = tensorType(ElementType::Float32, Dims(value.index % 2 == 0 ? 1 : 4, 224))});
    return shapes;
}

bool overlap(const Rect& a, const Rect& b)
{
    return a.grown(-tolerance).meets(b);
}

bool isNear(Point a, Point b)
{
    return Rect::between(a, a).grown(tolerance).contains(b);
}

std::vector<Rect> legsOf(const Scene& scene, const Wire& wire)
{
    const std::array<Point, 4> corners = scene.cornersOf(wire);
    return corners | std::views::pairwise_transform(&Rect::between) | std::ranges::to<std::vector>();
}

bool isInside(const Scene& scene, const Box& box, GroupId frame)
{
    const Flow& flow = *scene.flow;
    const GroupId home = box.unit ? flow.units[box.unit].group : flow.groups[box.group].parent;
    return flow.commonGroup(home, frame) == frame;
}

QString brokenBoxRule(const Scene& scene)
{
    for (const Box& box : scene.boxes) {
        if (scene.bounds.grown(tolerance).united(box.rect) != scene.bounds.grown(tolerance))
            return "a box lies outside the scene";
        for (const Box& other : scene.boxes) {
            if (other.isFrame && isInside(scene, box, other.group)) {
                if (other.rect.united(box.rect) != other.rect)
                    return "a box lies outside its frame";
            } else if (&other != &box && !(box.isFrame && isInside(scene, other, box.group))
                && overlap(box.rect, other.rect)) {
                return "two boxes overlap";
            }
        }
        for (const Label& label : scene.labels) {
            if (!box.isFrame && overlap(box.rect, label.rect))
                return "a label overlaps a box";
        }
    }
    return {};
}

QString brokenWireRule(const Scene& scene)
{
    for (const Wire& wire : scene.wires) {
        for (const Rect& leg : legsOf(scene, wire)) {
            if (std::ranges::any_of(
                    scene.boxes, [&](const Box& box) { return !box.isFrame && overlap(box.rect, leg); }))
                return "a wire crosses a box";
            if (std::ranges::any_of(scene.labels, [&](const Label& label) { return overlap(label.rect, leg); }))
                return "a wire crosses a label";
            for (const std::uint32_t index : scene.wireIndex.itemsIn(leg)) {
                for (const Rect& other : legsOf(scene, scene.wires[index])) {
                    const double across = std::min(leg.right, other.right) - std::max(leg.left, other.left);
                    const double down = std::min(leg.bottom, other.bottom) - std::max(leg.top, other.top);
                    if (scene.wires[index].value != wire.value && std::min(across, down) >= 0
                        && std::max(across, down) > 1)
                        return QString("wires of two values share a line at (%1, %2)").arg(leg.left).arg(leg.top);
                }
            }
        }
    }
    return {};
}

/// Follows the wire back from its arrow until it reaches the producer.
bool isWired(const Scene& scene, const Connection& connection)
{
    const auto ofValue = scene.wires
        | std::views::filter([&](const Wire& wire) { return wire.value == connection.value; })
        | std::ranges::to<std::vector>();
    auto wire = std::ranges::find(ofValue, connection.to, &Wire::target);
    if (wire == ofValue.end() || !scene.boxes[connection.to].rect.grown(tolerance).contains(wire->stretch.to))
        return false;
    for (std::size_t steps = 0; wire != ofValue.end() && steps <= ofValue.size(); ++steps) {
        const Point start = wire->stretch.from;
        if (scene.boxes[connection.from].rect.grown(tolerance).contains(start))
            return true;
        wire = std::ranges::find_if(ofValue, [&](const Wire& earlier) {
            const std::array<Point, 4> corners = scene.cornersOf(earlier);
            return !isNear(corners[0], start) && Rect::between(corners[2], corners[3]).grown(tolerance).contains(start);
        });
    }
    return false;
}

QString brokenConnectionRule(const Scene& scene, bool mustFlowOneWay)
{
    const Flow& flow = *scene.flow;
    for (const UnitId unit : flow.units.ids()) {
        const std::uint32_t to = scene.unitBoxes[unit];
        for (const ValueId input : flow.units[unit].inputs) {
            const std::uint32_t from = scene.unitBoxes[flow.producers[input]];
            if ((from != to || scene.boxes[to].unit) && !isWired(scene, {from, to, input}))
                return "an edge has no unbroken wire";
            const Rect& a = scene.boxes[from].rect;
            const Rect& b = scene.boxes[to].rect;
            if (mustFlowOneWay && (scene.direction == Direction::TopDown ? a.bottom >= b.top : a.right >= b.left))
                return "an edge runs against the flow";
        }
    }
    return {};
}

} // namespace

class TestSceneRules : public QObject {
    Q_OBJECT

private slots:
    void holdOnRandomGraphs_data()
    {
        QTest::addColumn<bool>("isFlat");
        QTest::addColumn<bool>("hasCycles");
        QTest::newRow("flat") << true << false;
        QTest::newRow("flat with cycles") << true << true;
        QTest::newRow("grouped") << false << false;
        QTest::newRow("grouped with cycles") << false << true;
    }

    void holdOnRandomGraphs()
    {
        QFETCH(bool, isFlat);
        QFETCH(bool, hasCycles);
        for (unsigned seed = 0; seed < graphCount; ++seed) {
            std::mt19937 random(seed);
            const SnapshotPtr model = makeSnapshot(randomModel(random, hasCycles));
            const Inference shapes = someShapes(*model);
            const FlowPtr flow = must(traceFlow({model, model->mainGraph}));
            Grouping grouping{isFlat};
            for (const GroupId group : flow->groups.ids())
                grouping.setOpen(*flow, group, random() % 3 != 0, false);
            const SceneOptions options{
                seed % 3 == 0 ? Direction::LeftRight : Direction::TopDown, {.showsNames = seed % 2 == 0}};
            const ScenePtr scene = must(layOutScene(flow, grouping, &shapes, options));

            const QString broken
                = brokenBoxRule(*scene) + brokenWireRule(*scene) + brokenConnectionRule(*scene, isFlat && !hasCycles);
            QVERIFY2(broken.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(broken)));
            const ScenePtr again = must(layOutScene(must(traceFlow(flow->source)), grouping, &shapes, options));
            QVERIFY(std::ranges::equal(scene->boxes, again->boxes, {}, &Box::rect, &Box::rect));
        }
    }
};

QTEST_GUILESS_MAIN(TestSceneRules)
#include "tst_scene_rules.moc"
