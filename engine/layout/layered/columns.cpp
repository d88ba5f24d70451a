#include "layout/layered/skeleton.h"

#include <numeric>

namespace onnxlens::layered {

namespace {

class ColumnFormer {
public:
    ColumnFormer(const Network& network, const Adjacency& adjacency, const Ranking& ranking)
        : m_network(network), m_adjacency(adjacency), m_ranks(ranking.ranks), m_pathSinks(network.nets.size(), noIndex)
    {
        m_skeleton.rankCount = ranking.rankCount;
        for (std::uint32_t vertex = 0; vertex < network.vertices.size(); ++vertex)
            addCell(m_ranks[vertex], m_ranks[vertex], network.vertices[vertex].size.width);
        weighPaths(ranking.order);
    }

    Skeleton run() &&
    {
        const std::uint32_t heaviest = choosePaths();
        for (std::uint32_t net = 0; net < m_network.nets.size(); ++net)
            linkPath(net);
        for (std::uint32_t net = 0; net < m_network.nets.size(); ++net) {
            linkBranches(net);
            linkReturns(net);
        }
        collectColumns();
        m_skeleton.spine = m_skeleton.cells[heaviest].column;
        return std::move(m_skeleton);
    }

private:
    bool isForward(const Edge& edge) const { return m_ranks[edge.from] < m_ranks[edge.to]; }

    /// Data stays with data, and side work with side work.
    bool isUniform(const Edge& edge) const
    {
        const bool isSide = m_network.nets[edge.net].isSide;
        return m_network.vertices[edge.from].isSide == isSide && m_network.vertices[edge.to].isSide == isSide;
    }

    void weighPaths(const std::vector<std::uint32_t>& order)
    {
        m_above.resize(order.size());
        m_below.resize(order.size());
        const auto weigh = [&](std::uint32_t vertex, const Buckets& edges, auto Edge::* end, auto& weights) {
            for (const std::uint32_t index : edges[vertex]) {
                if (const Edge& edge = m_adjacency.edges[index]; isForward(edge) && isUniform(edge))
                    weights[vertex] = std::max(weights[vertex], weights[edge.*end]);
            }
            weights[vertex] += m_network.vertices[vertex].weight;
        };
        for (const std::uint32_t vertex : order)
            weigh(vertex, m_adjacency.incoming, &Edge::from, m_above);
        for (const std::uint32_t vertex : std::views::reverse(order))
            weigh(vertex, m_adjacency.outgoing, &Edge::to, m_below);
    }

    /// Returns a vertex of the first path.
    std::uint32_t choosePaths()
    {
        std::vector<std::uint32_t> seeds(m_network.vertices.size());
        std::ranges::iota(seeds, 0U);
        std::ranges::stable_sort(seeds, {}, [&](std::uint32_t vertex) {
            const Vertex& seed = m_network.vertices[vertex];
            return std::pair(seed.isSide, seed.weight - m_above[vertex] - m_below[vertex]);
        });
        m_isTaken.resize(seeds.size());
        for (const std::uint32_t seed : seeds) {
            if (m_isTaken[seed])
                continue;
            m_isTaken[seed] = true;
            extendPath(seed, m_adjacency.incoming, &Edge::from, m_above);
            extendPath(seed, m_adjacency.outgoing, &Edge::to, m_below);
        }
        return seeds.front();
    }

    void extendPath(
        std::uint32_t vertex, const Buckets& edges, std::uint32_t Edge::* end, const std::vector<double>& weights)
    {
        for (;;) {
            const Edge* best = nullptr;
            for (const std::uint32_t index : edges[vertex]) {
                const Edge& edge = m_adjacency.edges[index];
                if (isForward(edge) && isUniform(edge) && !m_isTaken[edge.*end]
                    && (!best || weights[edge.*end] > weights[best->*end]))
                    best = &edge;
            }
            if (!best)
                return;
            m_pathSinks[best->net] = best->to;
            vertex = best->*end;
            m_isTaken[vertex] = true;
        }
    }

    std::uint32_t addCell(std::uint32_t firstRank, std::uint32_t lastRank, double width = 0)
    {
        m_skeleton.cells.push_back({.firstRank = firstRank, .lastRank = lastRank, .width = width});
        m_next.push_back(noIndex);
        m_hasPrevious.push_back(false);
        return m_skeleton.cells.size() - 1;
    }

    /// With `straighten`, the link joins two columns into one if it leads from the end of one to the start of the
    /// other.
    void addLink(std::uint32_t net, Terminal from, Terminal to, bool straighten)
    {
        const std::uint32_t gap = m_skeleton.cells[to.vertex].firstRank - 1;
        const bool isStraight = straighten && m_skeleton.cells[from.vertex].lastRank == gap
            && m_next[from.vertex] == noIndex && !m_hasPrevious[to.vertex];
        if (isStraight) {
            m_next[from.vertex] = m_skeleton.links.size();
            m_hasPrevious[to.vertex] = true;
        }
        m_skeleton.links.push_back({from.vertex, to.vertex, net, gap, from.offset, to.offset, isStraight});
    }

    void linkPath(std::uint32_t index)
    {
        const Net& net = m_network.nets[index];
        m_pathLanes.push_back(noIndex);
        if (m_pathSinks[index] == noIndex)
            return;
        const Terminal sink = *std::ranges::find(net.sinks, m_pathSinks[index], &Terminal::vertex);
        Terminal from = net.source;
        if (m_ranks[sink.vertex] > m_ranks[from.vertex] + 1) {
            from = {addCell(m_ranks[from.vertex] + 1, m_ranks[sink.vertex] - 1)};
            m_pathLanes.back() = from.vertex;
            addLink(index, net.source, from, true);
        }
        addLink(index, from, sink, true);
    }

    /// Uses off the path branch from it as far as it goes, and from one trunk beyond that.
    void linkBranches(std::uint32_t index)
    {
        const Net& net = m_network.nets[index];
        const std::uint32_t sourceRank = m_ranks[net.source.vertex];
        const bool hasLane = m_pathLanes[index] != noIndex;
        const Terminal pathEnd = hasLane ? Terminal{m_pathLanes[index]} : net.source;
        const std::uint32_t pathReach = m_skeleton.cells[pathEnd.vertex].lastRank + 1;
        std::uint32_t reach = 0;
        for (const Terminal& sink : net.sinks)
            reach = std::max(reach, m_ranks[sink.vertex]);

        Terminal trunk;
        if (reach > pathReach) {
            trunk = {addCell(pathReach, reach - 1)};
            addLink(index, pathEnd, trunk, true);
        }
        for (const Terminal& sink : net.sinks) {
            const std::uint32_t rank = m_ranks[sink.vertex];
            if (rank <= sourceRank || sink.vertex == m_pathSinks[index])
                continue;
            const Terminal from = rank > pathReach ? trunk : rank > sourceRank + 1 ? pathEnd : net.source;
            addLink(index, from, sink, true);
        }
    }

    void linkReturns(std::uint32_t index)
    {
        const Net& net = m_network.nets[index];
        const std::uint32_t sourceRank = m_ranks[net.source.vertex];
        std::uint32_t lane = noIndex;
        for (const Terminal& sink : net.sinks) {
            const std::uint32_t rank = m_ranks[sink.vertex];
            if (rank > sourceRank)
                continue;
            if (lane == noIndex) {
                lane = addCell(rank, sourceRank);
                m_skeleton.links.push_back(
                    {net.source.vertex, lane, index, sourceRank, net.source.offset, 0, false, Turn::Up});
            }
            m_skeleton.cells[lane].firstRank = std::min(m_skeleton.cells[lane].firstRank, rank);
            m_skeleton.links.push_back({lane, sink.vertex, index, rank - 1, 0, sink.offset, false, Turn::Down});
        }
    }

    void collectColumns()
    {
        for (std::uint32_t head = 0; head < m_skeleton.cells.size(); ++head) {
            if (m_hasPrevious[head])
                continue;
            Column column{.firstRank = m_skeleton.cells[head].firstRank};
            for (std::uint32_t cell = head; cell != noIndex;) {
                column.cells.push_back(cell);
                column.lastRank = m_skeleton.cells[cell].lastRank;
                m_skeleton.cells[cell].column = m_skeleton.columns.size();
                cell = m_next[cell] == noIndex ? noIndex : m_skeleton.links[m_next[cell]].to;
            }
            m_skeleton.columns.push_back(std::move(column));
        }
        for (const Link& link : m_skeleton.links) {
            if (!m_network.nets[link.net].isSide && (link.isStraight || link.to >= m_network.vertices.size()))
                m_skeleton.columns[m_skeleton.cells[link.to].column].isSide = false;
        }
    }

    const Network& m_network;
    const Adjacency& m_adjacency;
    const std::vector<std::uint32_t>& m_ranks;
    Skeleton m_skeleton;
    /// By vertex: the weight of the heaviest path that ends, or starts, with it.
    std::vector<double> m_above;
    std::vector<double> m_below;
    std::vector<bool> m_isTaken;
    /// By net: the sink with which a path continues, and the lane that leads there.
    std::vector<std::uint32_t> m_pathSinks;
    std::vector<std::uint32_t> m_pathLanes;
    /// By cell: the straight link below it, and whether there is one above.
    std::vector<std::uint32_t> m_next;
    std::vector<bool> m_hasPrevious;
};

} // namespace

Skeleton formColumns(const Network& network, const Adjacency& adjacency, const Ranking& ranking)
{
    return ColumnFormer(network, adjacency, ranking).run();
}

} // namespace onnxlens::layered
