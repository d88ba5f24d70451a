#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <ranges>
#include <span>
#include <vector>

namespace onnxlens {

/// An index into one kind of table. A default Id refers to nothing and is false.
template <class Tag> struct Id {
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t index = none;

    constexpr Id() = default;
    constexpr explicit Id(std::size_t position) : index(static_cast<std::uint32_t>(position)) {}
    constexpr explicit operator bool() const { return index != none; }
    constexpr auto operator<=>(const Id&) const = default;
};

/// A vector that only its own kind of Id can index.
template <class Key, class T> class Table {
public:
    Table() = default;
    explicit Table(std::size_t size, const T& initial = T()) : m_rows(size, initial) {}

    decltype(auto) operator[](Key key) { return m_rows[key.index]; }
    decltype(auto) operator[](Key key) const { return m_rows[key.index]; }
    bool contains(Key key) const { return key.index < m_rows.size(); }
    std::size_t size() const { return m_rows.size(); }
    void resize(std::size_t size) { m_rows.resize(size); }
    void reserve(std::size_t size) { m_rows.reserve(size); }

    /// The memory that is reserved for further rows.
    std::span<std::byte> room()
    {
        return std::as_writable_bytes(std::span(m_rows.data() + m_rows.size(), m_rows.capacity() - m_rows.size()));
    }

    /// Invalidates references to other rows.
    Key add(T row)
    {
        m_rows.push_back(std::move(row));
        return Key(m_rows.size() - 1);
    }

    auto ids() const
    {
        return std::views::iota(std::size_t{0}, m_rows.size())
            | std::views::transform([](std::size_t position) { return Key(position); });
    }

private:
    std::vector<T> m_rows;
};

} // namespace onnxlens

template <class Tag> struct std::hash<onnxlens::Id<Tag>> {
    std::size_t operator()(onnxlens::Id<Tag> id) const noexcept { return id.index; }
};
