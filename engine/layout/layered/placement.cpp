#include "layout/layered/skeleton.h"

#include <numeric>
#include <set>

namespace onnxlens::layered {

namespace {

constexpr double wireClearance = 7;
constexpr int relaxations = 3;

/// The line of column `right` is at least `distance` right of the line of column `left`.
struct Separation {
    std::uint32_t left = 0;
    std::uint32_t right = 0;
    double distance = 0;
};

/// What a column occupies at one level, from its line.
struct Extent {
    std::uint32_t column = 0;
    double left = 0;
    double right = 0;
};

/// Level 2r is rank r, where columns are as wide as their cells. Level 2r + 1 is the gap below, where they are as wide
/// as their ports, so that a wire that ends there and one that starts there never share a line.
class LevelSweep {
public:
    LevelSweep(const Skeleton& skeleton, const std::vector<std::uint32_t>& order)
        : m_skeleton(skeleton), m_order(order), m_places(order.size()), m_current(order.size())
    {
        for (std::uint32_t place = 0; place < order.size(); ++place)
            m_places[order[place]] = place;
    }

    std::vector<Separation> run() &&
    {
        const std::size_t levelCount = 2 * std::size_t{m_skeleton.rankCount} + 1;
        const Buckets changes(levelCount, listChanges());
        Buckets::Pairs endings;
        for (std::uint32_t column = 0; column < m_order.size(); ++column)
            endings.emplace_back(2 * m_skeleton.columns[column].lastRank + 2, m_places[column]);
        const Buckets ended(levelCount, endings);

        for (std::size_t level = 0; level < levelCount; ++level) {
            for (const std::uint32_t change : changes[level]) {
                const Extent& extent = m_extents[change];
                m_current[m_places[extent.column]] = extent;
                m_active.insert(m_places[extent.column]);
            }
            for (const std::uint32_t place : ended[level])
                m_active.erase(place);
            for (const std::uint32_t place : ended[level])
                separateBefore(m_active.lower_bound(place));
            for (const std::uint32_t change : changes[level]) {
                const auto found = m_active.find(m_places[m_extents[change].column]);
                separateBefore(found);
                separateBefore(std::next(found));
            }
        }
        return std::move(m_separations);
    }

private:
    /// Pairs of a level and the index of the extent that a column has from there on.
    Buckets::Pairs listChanges()
    {
        constexpr double far = std::numeric_limits<double>::infinity();
        std::vector<Extent> inputs(m_skeleton.cells.size(), {0, far, -far});
        std::vector<Extent> outputs = inputs;
        const auto widen = [&](Extent& extent, std::uint32_t cell, double offset) {
            extent.left = std::min(extent.left, m_skeleton.cells[cell].shift + offset - wireClearance);
            extent.right = std::max(extent.right, m_skeleton.cells[cell].shift + offset + wireClearance);
        };
        for (const Link& link : m_skeleton.links) {
            widen(outputs[link.from], link.from, link.fromOffset);
            widen(inputs[link.to], link.to, link.toOffset);
        }

        Buckets::Pairs changes;
        const auto change = [&](std::uint32_t level, std::uint32_t column, double left, double right) {
            if (left > right)
                return;
            changes.emplace_back(level, m_extents.size());
            m_extents.push_back({column, left, right});
        };
        for (std::uint32_t index = 0; index < m_order.size(); ++index) {
            const Column& column = m_skeleton.columns[index];
            Extent above{0, far, -far};
            for (const std::uint32_t at : column.cells) {
                const Cell& cell = m_skeleton.cells[at];
                if (cell.firstRank > 0) {
                    change(2 * cell.firstRank - 1, index, std::min(above.left, inputs[at].left),
                        std::max(above.right, inputs[at].right));
                }
                change(2 * cell.firstRank, index, cell.shift + cell.left, cell.shift + cell.right);
                above = outputs[at];
            }
            change(2 * column.lastRank + 1, index, above.left, above.right);
        }
        return changes;
    }

    void separateBefore(std::set<std::uint32_t>::const_iterator right)
    {
        if (right == m_active.begin() || right == m_active.end())
            return;
        const Extent& before = m_current[*std::prev(right)];
        const Extent& after = m_current[*right];
        m_separations.push_back({before.column, after.column, before.right - after.left});
    }

    const Skeleton& m_skeleton;
    const std::vector<std::uint32_t>& m_order;
    std::vector<std::uint32_t> m_places;
    std::vector<Extent> m_extents;
    /// These two go by place in the order.
    std::vector<Extent> m_current;
    std::set<std::uint32_t> m_active;
    std::vector<Separation> m_separations;
};

Buckets bucketsBy(const std::vector<Separation>& separations, std::uint32_t Separation::* side, std::size_t count)
{
    Buckets::Pairs pairs;
    pairs.reserve(separations.size());
    for (std::uint32_t index = 0; index < separations.size(); ++index)
        pairs.emplace_back(separations[index].*side, index);
    return {count, pairs};
}

/// The x nearest to the present one at which the column's links are shortest in sum.
double preferredX(
    const Skeleton& skeleton, std::uint32_t column, std::span<const std::uint32_t> links, std::vector<double>& wishes)
{
    const double x = skeleton.columns[column].x;
    wishes.clear();
    for (const std::uint32_t index : links) {
        const Link& link = skeleton.links[index];
        const double run = skeleton.middleOf(link.to) + link.toOffset - skeleton.middleOf(link.from) - link.fromOffset;
        wishes.push_back(skeleton.cells[link.from].column == column ? x + run : x - run);
    }
    if (wishes.empty())
        return x;
    std::ranges::sort(wishes);
    return std::clamp(x, wishes[(wishes.size() - 1) / 2], wishes[wishes.size() / 2]);
}

} // namespace

void placeColumns(Skeleton& skeleton)
{
    std::vector<Column>& columns = skeleton.columns;
    std::vector<std::uint32_t> order(columns.size());
    std::ranges::iota(order, 0U);
    std::ranges::sort(order, [&](std::uint32_t a, std::uint32_t b) { return skeleton.isLeftOf(a, b); });

    const std::vector<Separation> separations = LevelSweep(skeleton, order).run();
    const Buckets toRight = bucketsBy(separations, &Separation::left, columns.size());
    const Buckets toLeft = bucketsBy(separations, &Separation::right, columns.size());
    const auto clearOfLeft = [&](std::uint32_t column, double x) {
        for (const std::uint32_t index : toLeft[column])
            x = std::max(x, columns[separations[index].left].x + separations[index].distance);
        return x;
    };
    const auto clearOfRight = [&](std::uint32_t column, double x) {
        for (const std::uint32_t index : toRight[column])
            x = std::min(x, columns[separations[index].right].x - separations[index].distance);
        return x;
    };

    const auto spine = std::ranges::find(order, skeleton.spine);
    for (const std::uint32_t column : std::ranges::subrange(order.begin(), spine) | std::views::reverse)
        columns[column].x = clearOfRight(column, 0);
    for (const std::uint32_t column : std::ranges::subrange(spine + 1, order.end()))
        columns[column].x = clearOfLeft(column, 0);

    const Buckets links = skeleton.linksByColumn();
    std::vector<double> wishes;
    for (int pass = 0; pass < 2 * relaxations; ++pass) {
        for (const std::uint32_t column : order) {
            if (column == skeleton.spine)
                continue;
            const double wish = preferredX(skeleton, column, links[column], wishes);
            columns[column].x = wish < columns[column].x ? clearOfLeft(column, wish) : clearOfRight(column, wish);
        }
        std::ranges::reverse(order);
    }
}

} // namespace onnxlens::layered
