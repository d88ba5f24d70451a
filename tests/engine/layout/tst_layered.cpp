#include "layout/layered/layered.h"
#include "layout/spatial_index.h"
#include "tests/support/models.h"

#include <random>

using namespace onnxlens;
using namespace onnxlens::layered;
using namespace onnxlens::test;

namespace {

constexpr Size nodeSize{80, 24};

Network networkOf(std::size_t count, const std::vector<std::vector<std::uint32_t>>& nets)
{
    Network network{std::vector<Vertex>(count, {nodeSize})};
    for (const std::vector<std::uint32_t>& ends : nets) {
        Net& net = network.nets.emplace_back(Terminal{ends.front()});
        for (const std::uint32_t sink : ends | std::views::drop(1))
            net.sinks.push_back({sink});
    }
    return network;
}

/// Blocks of four vertices whose first also feeds the next block's, and one more vertex that feeds every block.
Network maskedBlocks(std::uint32_t blocks)
{
    const std::uint32_t last = 4 * blocks;
    std::vector<std::vector<std::uint32_t>> nets{{last + 1}};
    for (std::uint32_t vertex = 0; vertex < last; ++vertex) {
        nets.push_back({vertex, vertex + 1});
        if (vertex % 4 == 0)
            nets.back().push_back(vertex + 4);
        if (vertex % 4 == 2)
            nets.front().push_back(vertex);
    }
    return networkOf(last + 2, nets);
}

double middleOf(const Drawing& drawing, std::uint32_t vertex)
{
    return drawing.boxes[vertex].centre().x;
}

bool isStraight(const Route& route)
{
    return route.stretch.from.x == route.stretch.to.x;
}

} // namespace

class TestLayered : public QObject {
    Q_OBJECT

private slots:
    void mainPathIsStraightAndResidualsPassBeside()
    {
        const Drawing drawing = must(layOut(maskedBlocks(6)));
        for (std::uint32_t vertex = 0; vertex <= 24; ++vertex)
            QCOMPARE(middleOf(drawing, vertex), drawing.axis);
        std::set<double> residualLanes;
        for (const Route& route : drawing.routes) {
            if (route.net % 4 == 1 && route.sink == noIndex && isStraight(route))
                residualLanes.insert(route.stretch.from.x);
        }
        QCOMPARE(residualLanes.size(), 1U);
        // On the side that the mask leaves free, so that nothing crosses.
        QCOMPARE_LT((*residualLanes.begin() - drawing.axis) * (middleOf(drawing, 25) - drawing.axis), 0);
    }

    void sharedValueMakesOneTrunk()
    {
        const Drawing few = must(layOut(maskedBlocks(3)));
        const Drawing many = must(layOut(maskedBlocks(3000)));
        QCOMPARE(many.size.width, few.size.width);
        // One branch for each block, the trunk, and the way into it.
        QCOMPARE(std::ranges::count(many.routes, 0U, &Route::net), 3002);
    }

    void sideWorkSitsBesideItsConsumer()
    {
        Network network = networkOf(8, {{0, 1, 6}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {6, 7}, {7, 5}});
        network.vertices[6].isSide = network.vertices[7].isSide = true;
        network.nets[5].isSide = network.nets[6].isSide = true;
        const Drawing drawing = must(layOut(network));
        QCOMPARE(drawing.boxes[7].top, drawing.boxes[4].top);
        QCOMPARE(drawing.boxes[6].top, drawing.boxes[3].top);
    }

    void longerSideWorkDoesNotBecomeTheMainPath()
    {
        Network network = networkOf(5, {{0, 1, 4}, {1, 2}, {2, 3}, {3, 4}});
        for (const std::uint32_t side : {1, 2, 3})
            network.vertices[side].isSide = network.nets[side].isSide = true;
        const Drawing drawing = must(layOut(network));
        QCOMPARE(middleOf(drawing, 0), drawing.axis);
        QCOMPARE(middleOf(drawing, 4), drawing.axis);
        QCOMPARE_NE(middleOf(drawing, 2), drawing.axis);
    }

    void nestedSkipsDoNotCross()
    {
        std::vector<std::vector<std::uint32_t>> nets;
        nets.reserve(12);
        for (std::uint32_t vertex = 0; vertex < 12; ++vertex)
            nets.push_back(vertex < 6 ? std::vector{vertex, vertex + 1, 12 - vertex} : std::vector{vertex, vertex + 1});
        const Drawing drawing = must(layOut(networkOf(13, nets)));
        std::map<std::uint32_t, double> lanes;
        for (const Route& route : drawing.routes) {
            if (route.sink == noIndex && isStraight(route))
                lanes[route.net] = route.stretch.from.x - drawing.axis;
        }
        QCOMPARE(lanes.size(), 6U);
        for (const auto& [outer, outerOffset] : lanes) {
            for (const auto& [inner, innerOffset] : lanes)
                QVERIFY(
                    inner <= outer || outerOffset * innerOffset < 0 || std::abs(innerOffset) < std::abs(outerOffset));
        }
    }

    void veryWideGraphsStayLinearInSize()
    {
        constexpr std::uint32_t count = 20'000;
        std::vector<std::vector<std::uint32_t>> fan{{0}};
        std::vector<std::vector<std::uint32_t>> skips;
        for (std::uint32_t vertex = 1; vertex < count; ++vertex) {
            fan.front().push_back(vertex);
            fan.push_back({vertex, count});
            skips.push_back({vertex, vertex + 1});
            if (2 * vertex + 1 < count)
                skips.back().push_back(count - vertex);
        }
        for (const auto& nets : {fan, skips})
            QCOMPARE_LE(must(layOut(networkOf(count + 1, nets))).routes.size(), 3 * count);
    }

    void stopsWhenAsked()
    {
        const std::stop_source stop;
        stop.request_stop();
        QCOMPARE(errorOf(layOut(maskedBlocks(2), {stop.get_token()})), "Cancelled");
    }

    void indexFindsWhatAScanFinds()
    {
        std::mt19937 random(1);
        const auto randomRect = [&](unsigned size) {
            return Rect{0, 0, 1.0 * (random() % size), 1.0 * (random() % size)}.moved(
                {1.0 * (random() % 1000), 1.0 * (random() % 1000)});
        };
        for (const std::uint32_t count : {0, 1, 8, 9, 17, 65, 1000}) {
            std::vector<SpatialIndex::Entry> entries;
            entries.reserve(count);
            for (std::uint32_t item = 0; item < count; ++item)
                entries.push_back({randomRect(40), item});
            const SpatialIndex index(entries);
            for (int trial = 0; trial < 50; ++trial) {
                const Rect area = randomRect(400);
                auto met = entries | std::views::filter([&](const auto& entry) { return entry.bounds.meets(area); });
                QCOMPARE(index.itemsIn(area),
                    met | std::views::transform(&SpatialIndex::Entry::item) | std::ranges::to<std::vector>());
            }
            std::size_t visits = 0;
            index.visit({0, 0, 2000, 2000}, 2000, [&](std::uint32_t, const Rect&) { ++visits; });
            QCOMPARE(visits, std::min(count, 1U));
        }
    }
};

QTEST_GUILESS_MAIN(TestLayered)
#include "tst_layered.moc"
