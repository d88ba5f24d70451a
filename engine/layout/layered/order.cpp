#include "layout/layered/skeleton.h"

#include <cmath>
#include <numeric>
#include <queue>

namespace onnxlens::layered {

namespace {

constexpr int refinements = 2;
/// Trying every place is quadratic in the width of a graph. Past this much work, columns just go beside a neighbour.
constexpr std::int64_t baseWork = 4'000'000;
constexpr std::int64_t workPerLink = 250;

// Against the cost of one crossing of two side wires.
constexpr double distanceCost = 0.02;
constexpr double imbalanceCost = 0.002;
constexpr double operandOrderCost = 0.0005;

/// Something that crosses a gap: a link between two columns, or a column passing through.
struct Strand {
    std::uint32_t top = 0;
    std::uint32_t bottom = 0;
    std::uint32_t net = noIndex;
    float weight = 1;
};

class Orderer {
public:
    Orderer(const Network& network, Skeleton& skeleton)
        : m_network(network),
          m_skeleton(skeleton),
          m_columns(skeleton.columns),
          m_links(skeleton.linksByColumn()),
          m_gaps(skeleton.rankCount),
          m_isPlaced(m_columns.size()),
          m_places(m_columns.size(), noIndex),
          m_straightOut(skeleton.cells.size()),
          m_straightIn(skeleton.cells.size()),
          m_work(baseWork + workPerLink * std::ssize(skeleton.links))
    {
        for (const Link& link : skeleton.links) {
            if (link.isStraight) {
                m_straightOut[link.from] = link.fromOffset;
                m_straightIn[link.to] = link.toOffset;
            } else {
                m_gaps[link.gap].push_back(strandOf(link));
            }
        }
    }

    Result<> run(const Task& task)
    {
        const auto sequence = insertionSequence();
        for (const auto& [column, neighbour] : sequence) {
            TRY(task.proceed());
            insert(column, neighbour);
        }
        for (int round = 0; round < refinements; ++round) {
            for (const auto& [column, neighbour] : sequence) {
                TRY(task.proceed());
                if (neighbour != noIndex && m_work > 0)
                    sift(column);
            }
        }
        return {};
    }

private:
    Strand strandOf(const Link& link) const
    {
        return {m_skeleton.cells[link.from].column, m_skeleton.cells[link.to].column, link.net,
            m_network.nets[link.net].isSide ? 1.0F : 2.0F};
    }

    float weightOf(std::uint32_t column) const
    {
        return column == m_skeleton.spine ? 5.0F : m_columns[column].isSide ? 1.0F : 2.0F;
    }

    /// Each column with an earlier one to which it is linked, if any: data before side work, long before short.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> insertionSequence() const
    {
        std::vector<std::pair<std::uint32_t, std::uint32_t>> sequence;
        std::vector<bool> isQueued(m_columns.size());
        std::priority_queue<std::tuple<bool, std::uint32_t, std::int64_t, std::uint32_t>> queue;
        const auto offer = [&](std::uint32_t index, std::uint32_t neighbour) {
            const Column& column = m_columns[index];
            if (!isQueued[index])
                queue.emplace(!column.isSide, column.lastRank - column.firstRank, -std::int64_t{index}, neighbour);
            isQueued[index] = true;
        };
        offer(m_skeleton.spine, noIndex);
        for (std::uint32_t root = 0; root <= m_columns.size(); ++root) {
            while (!queue.empty()) {
                const auto column = static_cast<std::uint32_t>(-std::get<2>(queue.top()));
                sequence.emplace_back(column, std::get<3>(queue.top()));
                queue.pop();
                for (const std::uint32_t link : m_links[column]) {
                    const Strand strand = strandOf(m_skeleton.links[link]);
                    offer(strand.top == column ? strand.bottom : strand.top, column);
                }
            }
            if (root < m_columns.size())
                offer(root, noIndex);
        }
        return sequence;
    }

    void insert(std::uint32_t index, std::uint32_t neighbour)
    {
        Column& column = m_columns[index];
        if (neighbour == noIndex)
            column.key = index == m_skeleton.spine ? 0 : m_lastKey + 1;
        else if (m_work > 0)
            sift(index);
        else
            column.key
                = m_columns[neighbour].key + (index % 2 == 0 ? 1e-9 : -1e-9) * (column.lastRank - column.firstRank + 1);
        m_lastKey = std::max(m_lastKey, column.key);
        m_isPlaced[index] = true;

        m_work -= column.lastRank - column.firstRank;
        for (std::uint32_t gap = column.firstRank; gap < column.lastRank && m_work > 0; ++gap)
            m_gaps[gap].push_back({index, index, noIndex, weightOf(index)});
    }

    /// Lists in m_peers, from left to right, the placed columns that share a gap with this one.
    void gatherPeers(std::uint32_t index)
    {
        for (const std::uint32_t peer : m_peers)
            m_places[peer] = noIndex;
        m_peers.clear();
        const Column& column = m_columns[index];
        for (std::uint32_t gap = std::max(column.firstRank, 1U) - 1; gap <= column.lastRank; ++gap) {
            m_work -= std::ssize(m_gaps[gap]);
            for (const Strand& strand : m_gaps[gap]) {
                for (const std::uint32_t peer : {strand.top, strand.bottom}) {
                    if (peer != index && m_isPlaced[peer] && m_places[peer] == noIndex) {
                        m_places[peer] = 0;
                        m_peers.push_back(peer);
                    }
                }
            }
        }
        m_work -= 4 * std::ssize(m_peers);
        std::ranges::sort(m_peers, [&](std::uint32_t a, std::uint32_t b) { return m_skeleton.isLeftOf(a, b); });
        for (std::uint32_t place = 0; place < m_peers.size(); ++place)
            m_places[m_peers[place]] = place;
    }

    // Slot s lies just left of peer s. m_costs holds the differences from one slot to the next.
    void chargeRightOf(std::uint32_t place, double cost) { m_costs[place + 1] += cost; }
    void chargeLeftOf(std::uint32_t place, double cost)
    {
        m_costs[0] += cost;
        m_costs[place + 1] -= cost;
    }

    bool isAmongPeers(const Strand& strand) const
    {
        return m_places[strand.top] != noIndex && m_places[strand.bottom] != noIndex;
    }

    void chargePassing(std::uint32_t index)
    {
        for (std::uint32_t gap = m_columns[index].firstRank; gap < m_columns[index].lastRank; ++gap) {
            for (const Strand& strand : m_gaps[gap]) {
                if (strand.top == strand.bottom || !isAmongPeers(strand))
                    continue;
                const auto [left, right] = std::minmax(m_places[strand.top], m_places[strand.bottom]);
                chargeRightOf(left, strand.weight * weightOf(index));
                chargeRightOf(right, -strand.weight * weightOf(index));
            }
        }
    }

    /// Positive when the ports of a link ask for its top column to be right of its bottom column.
    double leanOf(const Link& link) const
    {
        const auto isFixed = [&](std::uint32_t cell) {
            return cell < m_network.vertices.size() && m_network.vertices[cell].hasFixedPorts;
        };
        const auto sign = [](double number) { return number > 0 ? 1.0 : number < 0 ? -1.0 : 0.0; };
        return sign(link.toOffset - m_straightIn[link.to]) * (isFixed(link.to) ? 2 : operandOrderCost)
            - sign(link.fromOffset - m_straightOut[link.from]) * (isFixed(link.from) ? 2 : 0);
    }

    void chargeLink(std::uint32_t index, const Link& link)
    {
        const Strand own = strandOf(link);
        const bool isTop = own.top == index;
        const std::uint32_t anchor = m_places[isTop ? own.bottom : own.top];
        if (anchor == noIndex)
            return;
        m_work -= std::ssize(m_gaps[link.gap]);
        for (const Strand& strand : m_gaps[link.gap]) {
            if (strand.net == own.net || !isAmongPeers(strand))
                continue;
            const std::uint32_t nearEnd = m_places[isTop ? strand.top : strand.bottom];
            const std::uint32_t farEnd = m_places[isTop ? strand.bottom : strand.top];
            if (anchor < farEnd)
                chargeRightOf(nearEnd, own.weight * strand.weight);
            else if (anchor > farEnd)
                chargeLeftOf(nearEnd, own.weight * strand.weight);
        }
        chargeLeftOf(anchor, isTop ? leanOf(link) : -leanOf(link));
        m_pulls[anchor] += own.weight * distanceCost;
    }

    /// Moves a column to its cheapest slot.
    void sift(std::uint32_t index)
    {
        gatherPeers(index);
        const std::size_t count = m_peers.size();
        m_costs.assign(count + 1, 0);
        m_pulls.assign(count, 0);
        chargePassing(index);
        for (const std::uint32_t link : m_links[index]) {
            if (m_work > -baseWork)
                chargeLink(index, m_skeleton.links[link]);
        }

        Column& column = m_columns[index];
        const double current = column.key;
        double cost = 0;
        double bestCost = std::numeric_limits<double>::infinity();
        double pullFromLeft = 0;
        double pullFromRight = std::accumulate(m_pulls.begin(), m_pulls.end(), 0.0);
        for (std::size_t slot = 0; slot <= count && count > 0; ++slot) {
            cost += m_costs[slot];
            if (slot > 0) {
                pullFromRight -= m_pulls[slot - 1];
                cost += pullFromLeft - pullFromRight;
                pullFromLeft += m_pulls[slot - 1];
            }
            const double low = slot > 0 ? m_columns[m_peers[slot - 1]].key : m_columns[m_peers.front()].key - 2;
            const double high = slot < count ? m_columns[m_peers[slot]].key : low + 2;
            const bool isCurrent = m_isPlaced[index] && low < current && current < high;
            const double imbalance = std::abs(2.0 * slot - count) / count;
            const double total = cost + imbalance * imbalanceCost - (isCurrent ? 2 * imbalanceCost : 0);
            if (low < high && total < bestCost - 1e-7) {
                bestCost = total;
                column.key = isCurrent ? current : std::midpoint(low, high);
            }
        }
    }

    const Network& m_network;
    Skeleton& m_skeleton;
    std::vector<Column>& m_columns;
    Buckets m_links;
    std::vector<std::vector<Strand>> m_gaps;
    std::vector<bool> m_isPlaced;
    std::vector<std::uint32_t> m_peers;
    /// By column: its place in m_peers.
    std::vector<std::uint32_t> m_places;
    /// By cell: the offsets at which its column leaves and enters it.
    std::vector<double> m_straightOut;
    std::vector<double> m_straightIn;
    std::vector<double> m_costs;
    /// By peer: the cost of each further peer that comes between it and the column.
    std::vector<double> m_pulls;
    std::int64_t m_work;
    double m_lastKey = 0;
};

} // namespace

Result<> orderColumns(const Network& network, Skeleton& skeleton, const Task& task)
{
    return Orderer(network, skeleton).run(task);
}

} // namespace onnxlens::layered
