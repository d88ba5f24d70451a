#include "layout/layered/skeleton.h"

#include <cmath>
#include <map>

namespace onnxlens::layered {

namespace {

constexpr double straightGap = 16;
/// A gap with no labels above it would look cramped.
constexpr double leastBoxDistance = 26;
constexpr double cornerRoom = 11;
constexpr double trackSpacing = 8;
/// Tracks move closer together rather than make a gap taller than this.
constexpr double mostTrackRoom = 160;
constexpr double labelDrop = 1;
/// Lines that are closer than this look like one.
constexpr double nearestLines = 2;
constexpr int longestWaitingChain = 32;

/// The links of one net that leave one cell in one gap. They share a track.
struct Run {
    std::span<const std::uint32_t> links;
    double start = 0;
    double left = 0;
    double right = 0;
    /// How many runs, one after another, wait for it to leave its line.
    int urgency = 0;
};

/// The number of tracks in use along a gap.
class Skyline {
public:
    /// Takes the first track that is below all others between `left` and `right`.
    std::uint32_t claim(double left, double right)
    {
        const auto first = std::prev(m_steps.upper_bound(left));
        const auto last = m_steps.upper_bound(right);
        std::uint32_t track = 0;
        for (auto step = first; step != last; ++step)
            track = std::max(track, step->second);
        const std::uint32_t beyond = std::prev(last)->second;
        m_steps.erase(std::next(first), last);
        m_steps[left] = track + 1;
        m_steps[right] = beyond;
        return track;
    }

private:
    std::map<double, std::uint32_t> m_steps{{-std::numeric_limits<double>::infinity(), 0}};
};

class Router {
public:
    Router(const Network& network, const Skeleton& skeleton)
        : m_network(network), m_skeleton(skeleton), m_ranks(skeleton.rankCount), m_tracks(skeleton.links.size())
    {
    }

    Drawing run() &&
    {
        assignTracks();
        stackRanks();
        m_drawing.size.height = m_ranks.back().bottom;
        measureWidth();
        placeBoxes();
        traceLanes();
        for (std::uint32_t link = 0; link < m_skeleton.links.size(); ++link)
            traceLink(link);
        return std::move(m_drawing);
    }

private:
    struct Rank {
        double top = 0;
        double bottom = 0;
        /// Of the gap below it.
        std::uint32_t trackCount = 0;
        double trackSpacing = 0;
    };

    double startOf(const Link& link) const { return m_skeleton.middleOf(link.from) + link.fromOffset; }
    double endOf(const Link& link) const { return m_skeleton.middleOf(link.to) + link.toOffset; }
    bool isVertex(std::uint32_t cell) const { return cell < m_network.vertices.size(); }
    bool isBent(const Link& link) const { return std::abs(endOf(link) - startOf(link)) > 0.01; }

    void assignTracks()
    {
        const std::vector<Link>& links = m_skeleton.links;
        std::vector<std::uint32_t> bent;
        for (std::uint32_t link = 0; link < links.size(); ++link) {
            if (isBent(links[link]))
                bent.push_back(link);
        }
        const auto runOf = [&](std::uint32_t at) { return std::tuple(links[at].gap, links[at].net, links[at].from); };
        std::ranges::stable_sort(bent, {}, runOf);
        std::vector<Run> runs;
        for (const auto ofGap :
            bent | std::views::chunk_by([&](auto a, auto b) { return links[a].gap == links[b].gap; })) {
            runs.clear();
            for (const auto shared :
                ofGap | std::views::chunk_by([&](auto a, auto b) { return runOf(a) == runOf(b); })) {
                const double start = startOf(links[shared.front()]);
                Run& run = runs.emplace_back(shared, start, start, start);
                for (const std::uint32_t link : shared) {
                    run.left = std::min(run.left, endOf(links[link]));
                    run.right = std::max(run.right, endOf(links[link]));
                }
            }
            assignTracks(runs, m_ranks[links[ofGap.front()].gap]);
        }
    }

    /// Of two runs that go the same way, the one that starts further along turns first, and they need not cross.
    void assignTracks(std::vector<Run>& runs, Rank& rank)
    {
        std::ranges::stable_sort(runs, {}, [](const Run& run) {
            const bool goesRight = run.right - run.start > run.start - run.left;
            return std::pair(goesRight, goesRight ? -run.start : run.start);
        });
        clearSharedLines(runs);
        Skyline skyline;
        for (const Run& run : runs) {
            const std::uint32_t track = skyline.claim(run.left - nearestLines, run.right + nearestLines);
            rank.trackCount = std::max(rank.trackCount, track + 1);
            for (const std::uint32_t link : run.links)
                m_tracks[link] = track;
        }
        rank.trackSpacing = std::min(trackSpacing, mostTrackRoom / rank.trackCount);
    }

    /// A run that starts on the line where another ends must leave it before the other arrives.
    void clearSharedLines(std::vector<Run>& runs) const
    {
        std::vector<std::pair<double, std::size_t>> ends;
        for (std::size_t index = 0; index < runs.size(); ++index) {
            for (const std::uint32_t link : runs[index].links)
                ends.emplace_back(endOf(m_skeleton.links[link]), index);
        }
        std::ranges::sort(ends);
        bool hasChanged = true;
        for (int round = 0; round < longestWaitingChain && std::exchange(hasChanged, false); ++round) {
            for (Run& run : runs) {
                auto end = std::ranges::lower_bound(ends, std::pair(run.start - nearestLines, std::size_t{0}));
                for (; end != ends.end() && end->first <= run.start + nearestLines; ++end) {
                    if (const Run& waiting = runs[end->second]; &waiting != &run && run.urgency <= waiting.urgency) {
                        run.urgency = waiting.urgency + 1;
                        hasChanged = true;
                    }
                }
            }
        }
        std::ranges::stable_sort(runs, std::greater(), &Run::urgency);
    }

    void stackRanks()
    {
        std::vector<double> boxHeights(m_ranks.size());
        for (std::uint32_t vertex = 0; vertex < m_network.vertices.size(); ++vertex) {
            double& height = boxHeights[m_skeleton.cells[vertex].firstRank];
            height = std::max(height, m_network.vertices[vertex].size.height);
        }
        std::vector<double> heights = boxHeights;
        for (std::uint32_t index = 0; index < m_network.nets.size(); ++index) {
            const Net& net = m_network.nets[index];
            double& height = heights[m_skeleton.cells[net.source.vertex].firstRank];
            if (m_skeleton.labelOffsets[index])
                height = std::max(
                    height, m_network.vertices[net.source.vertex].size.height + labelDrop + net.label.height);
        }

        double y = 0;
        for (std::size_t index = 0; index < m_ranks.size(); ++index) {
            Rank& rank = m_ranks[index];
            rank.top = y;
            rank.bottom = y + heights[index];
            const double gap = rank.trackCount == 0
                ? straightGap
                : 2 * cornerRoom + (rank.trackCount - 1) * rank.trackSpacing + arrowRoom;
            y = std::ceil(std::max(rank.bottom + gap, index == 0 ? 0 : y + boxHeights[index] + leastBoxDistance));
        }
    }

    void measureWidth()
    {
        double left = std::numeric_limits<double>::infinity();
        double right = -left;
        for (std::uint32_t cell = 0; cell < m_skeleton.cells.size(); ++cell) {
            left = std::min(left, m_skeleton.middleOf(cell) + m_skeleton.cells[cell].left);
            right = std::max(right, m_skeleton.middleOf(cell) + m_skeleton.cells[cell].right);
        }
        m_drawing.axis = -left;
        m_drawing.size.width = right - left;
    }

    void placeBoxes()
    {
        m_drawing.boxes.reserve(m_network.vertices.size());
        for (std::uint32_t vertex = 0; vertex < m_network.vertices.size(); ++vertex) {
            const Cell& cell = m_skeleton.cells[vertex];
            const double middle = m_drawing.axis + m_skeleton.middleOf(vertex);
            const double top = m_ranks[cell.firstRank].top;
            m_drawing.boxes.push_back(
                {middle - cell.width / 2, top, middle + cell.width / 2, top + m_network.vertices[vertex].size.height});
        }
        m_drawing.labels.resize(m_network.nets.size());
        for (std::uint32_t index = 0; index < m_network.nets.size(); ++index) {
            if (const std::optional<double> offset = m_skeleton.labelOffsets[index]) {
                const Net& net = m_network.nets[index];
                const Rect& box = m_drawing.boxes[net.source.vertex];
                m_drawing.labels[index] = Rect{0, 0, net.label.width, net.label.height}.moved(
                    {box.centre().x + *offset, box.bottom + labelDrop});
            }
        }
    }

    void traceLanes()
    {
        m_drawing.routes.reserve(m_skeleton.links.size() + m_skeleton.cells.size() - m_network.vertices.size());
        for (const Link& link : m_skeleton.links) {
            if (isVertex(link.to))
                continue;
            const Cell& lane = m_skeleton.cells[link.to];
            Point from{m_drawing.axis + endOf(link), m_ranks[lane.firstRank].top};
            Point to{from.x, m_ranks[lane.lastRank].bottom};
            if (link.turn == Turn::Up)
                std::swap(from, to);
            m_drawing.routes.push_back({{from, to, from.y}, link.net});
        }
    }

    void traceLink(std::uint32_t index)
    {
        const Link& link = m_skeleton.links[index];
        const Rank& above = m_ranks[link.gap];
        const double gapBottom = m_ranks[link.gap + 1].top;
        Stretch stretch{{m_drawing.axis + startOf(link), above.bottom}, {m_drawing.axis + endOf(link), gapBottom}};
        if (isVertex(link.from))
            stretch.from.y = m_drawing.boxes[link.from].bottom;
        if (link.turn == Turn::Up)
            stretch.to.y = above.bottom;
        else if (link.turn == Turn::Down)
            stretch.from.y = gapBottom;

        if (isBent(link)) {
            stretch.turn = above.bottom + cornerRoom + m_tracks[index] * above.trackSpacing;
            const auto roomAbove = static_cast<float>(stretch.turn - above.bottom);
            const auto roomBelow = static_cast<float>(gapBottom - arrowRoom - stretch.turn);
            stretch.lead = link.turn == Turn::Down ? roomBelow : roomAbove;
            stretch.tail = link.turn == Turn::Up ? roomAbove : roomBelow;
        } else {
            stretch.to.x = stretch.from.x;
            stretch.turn = stretch.from.y;
        }
        m_drawing.routes.push_back({stretch, link.net, isVertex(link.to) ? link.to : noIndex});
    }

    const Network& m_network;
    const Skeleton& m_skeleton;
    std::vector<Rank> m_ranks;
    std::vector<std::uint32_t> m_tracks;
    Drawing m_drawing;
};

} // namespace

Drawing route(const Network& network, const Skeleton& skeleton)
{
    return Router(network, skeleton).run();
}

} // namespace onnxlens::layered
