#include "layout/layered/skeleton.h"

namespace onnxlens::layered {

namespace {

/// Parallel branches start level with each other, unless one would then end this many ranks above its consumer.
constexpr std::uint32_t longestWait = 12;

/// Reverse post-order, in which only edges that close a cycle point backwards.
std::vector<std::uint32_t> depthFirstOrder(std::size_t count, const Adjacency& adjacency)
{
    std::vector<std::uint32_t> order;
    std::vector<bool> isSeen(count);
    std::vector<std::pair<std::uint32_t, std::size_t>> stack;
    const auto enter = [&](std::uint32_t vertex) {
        if (!isSeen[vertex])
            stack.emplace_back(vertex, 0);
        isSeen[vertex] = true;
    };
    for (const bool sourcesOnly : {true, false}) {
        for (std::uint32_t root = 0; root < count; ++root) {
            if (!sourcesOnly || adjacency.incoming[root].empty())
                enter(root);
            while (!stack.empty()) {
                const auto [vertex, next] = stack.back();
                if (next < adjacency.outgoing[vertex].size()) {
                    ++stack.back().second;
                    enter(adjacency.edges[adjacency.outgoing[vertex][next]].to);
                } else {
                    order.push_back(vertex);
                    stack.pop_back();
                }
            }
        }
    }
    std::ranges::reverse(order);
    return order;
}

} // namespace

Ranking rankVertices(const Network& network, const Adjacency& adjacency)
{
    const std::size_t count = network.vertices.size();
    Ranking ranking{depthFirstOrder(count, adjacency), std::vector<std::uint32_t>(count)};
    std::vector<std::uint32_t>& ranks = ranking.ranks;
    std::vector<std::uint32_t> position(count);
    for (std::uint32_t index = 0; index < count; ++index) {
        position[ranking.order[index]] = index;
        ranks[index] = network.vertices[index].pin == Pin::Entry ? 0 : 1;
    }

    const auto forEachSuccessor = [&](std::uint32_t vertex, const auto& visit) {
        for (const std::uint32_t edge : adjacency.outgoing[vertex]) {
            if (const std::uint32_t next = adjacency.edges[edge].to; position[next] > position[vertex])
                visit(next);
        }
    };
    const auto pushSuccessorsDown = [&] {
        for (const std::uint32_t vertex : ranking.order)
            forEachSuccessor(
                vertex, [&](std::uint32_t next) { ranks[next] = std::max(ranks[next], ranks[vertex] + 1); });
    };

    pushSuccessorsDown();
    for (const std::uint32_t vertex : std::views::reverse(ranking.order)) {
        // An output follows its producer instead of holding it up.
        std::uint32_t firstUse = noIndex;
        forEachSuccessor(vertex, [&](std::uint32_t next) {
            if (!adjacency.outgoing[next].empty() || adjacency.incoming[next].size() > 1)
                firstUse = std::min(firstUse, ranks[next]);
        });
        if (firstUse == noIndex || network.vertices[vertex].pin != Pin::None)
            continue;
        if (network.vertices[vertex].isSide || adjacency.incoming[vertex].empty()
            || firstUse - ranks[vertex] > longestWait)
            ranks[vertex] = firstUse - 1;
    }
    pushSuccessorsDown();

    std::uint32_t lastRank = 1;
    for (std::uint32_t vertex = 0; vertex < count; ++vertex) {
        if (network.vertices[vertex].pin != Pin::Exit)
            lastRank = std::max(lastRank, ranks[vertex] + 1);
    }
    for (std::uint32_t vertex = 0; vertex < count; ++vertex) {
        if (network.vertices[vertex].pin == Pin::Exit)
            ranks[vertex] = lastRank;
    }
    ranking.rankCount = lastRank + 1;
    return ranking;
}

} // namespace onnxlens::layered
