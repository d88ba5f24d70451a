#include "layout/spatial_index.h"

#include <bit>
#include <numeric>
#include <ranges>
#include <span>

namespace onnxlens {

namespace {

constexpr std::size_t leafSize = 8;

} // namespace

SpatialIndex::SpatialIndex(std::vector<Entry> entries) : m_entries(std::move(entries))
{
    if (m_entries.empty())
        return;
    m_branches.resize(2 * std::bit_ceil((m_entries.size() + leafSize - 1) / leafSize));
    build(0, 0, m_entries.size());
}

Rect SpatialIndex::build(std::size_t branch, std::size_t first, std::size_t last)
{
    const std::span entries = std::span(m_entries).subspan(first, last - first);
    Rect bounds = entries.front().bounds;
    if (entries.size() <= leafSize) {
        for (const Entry& entry : entries)
            bounds = bounds.united(entry.bounds);
        return m_branches[branch] = bounds;
    }

    // A sample of the centres tells the longer side well enough.
    Rect spread = Rect::between(bounds.centre(), bounds.centre());
    for (const Entry& entry : entries | std::views::stride(entries.size() / 16 + 1))
        spread = spread.united(Rect::between(entry.bounds.centre(), entry.bounds.centre()));
    const std::size_t middle = std::midpoint(first, last);
    const auto split = [&](const auto& centreOf) {
        std::ranges::nth_element(entries, entries.begin() + std::ssize(entries) / 2, {}, centreOf);
    };
    if (spread.width() > spread.height())
        split([](const Entry& entry) { return entry.bounds.left + entry.bounds.right; });
    else
        split([](const Entry& entry) { return entry.bounds.top + entry.bounds.bottom; });
    bounds = build(2 * branch + 1, first, middle);
    return m_branches[branch] = bounds.united(build(2 * branch + 2, middle, last));
}

std::vector<std::uint32_t> SpatialIndex::itemsIn(const Rect& area) const
{
    std::vector<std::uint32_t> items;
    visit(area, 0, [&](std::uint32_t item, const Rect&) { items.push_back(item); });
    std::ranges::sort(items);
    return items;
}

void SpatialIndex::visit(const Rect& area, double grain, const Visitor& visitor) const
{
    if (!m_entries.empty())
        visit(0, 0, m_entries.size(), area, grain, visitor);
}

void SpatialIndex::visit(std::size_t branch, std::size_t first, std::size_t last, const Rect& area, double grain,
    const Visitor& visitor) const
{
    const Rect& bounds = m_branches[branch];
    if (!bounds.meets(area))
        return;
    if (bounds.width() < grain && bounds.height() < grain) {
        visitor(m_entries[first].item, bounds);
    } else if (last - first <= leafSize) {
        for (const Entry& entry : std::span(m_entries).subspan(first, last - first)) {
            if (entry.bounds.meets(area))
                visitor(entry.item, entry.bounds);
        }
    } else {
        visit(2 * branch + 1, first, std::midpoint(first, last), area, grain, visitor);
        visit(2 * branch + 2, std::midpoint(first, last), last, area, grain, visitor);
    }
}

} // namespace onnxlens
