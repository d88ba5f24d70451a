#pragma once

#include <cstdint>
#include <numeric>
#include <ranges>
#include <span>
#include <vector>

namespace onnxlens {

/// Lists of indices for the keys 0 to n-1, in one allocation.
class Buckets {
public:
    /// Each is a key and an item.
    using Pairs = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

    Buckets() = default;
    /// Items keep their order.
    Buckets(std::size_t keyCount, const Pairs& pairs) : m_starts(keyCount + 1), m_items(pairs.size())
    {
        for (const auto& [key, item] : pairs)
            ++m_starts[key];
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        for (const auto& [key, item] : std::views::reverse(pairs))
            m_items[--m_starts[key]] = item;
    }

    /// Empty for a key out of range.
    std::span<const std::uint32_t> operator[](std::size_t key) const
    {
        if (key + 1 >= m_starts.size())
            return {};
        return std::span(m_items).subspan(m_starts[key], m_starts[key + 1] - m_starts[key]);
    }

private:
    std::vector<std::uint32_t> m_starts;
    std::vector<std::uint32_t> m_items;
};

} // namespace onnxlens
