#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace onnxlens {

/// For plain indices that refer to nothing.
constexpr std::uint32_t noIndex = std::numeric_limits<std::uint32_t>::max();

struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    bool operator==(const Point&) const = default;
};

struct Size {
    double width = 0;
    double height = 0;
};

struct Rect {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    static Rect between(Point a, Point b)
    {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
    }

    double width() const { return right - left; }
    double height() const { return bottom - top; }
    Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    Rect moved(Point by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    Rect grown(double margin) const { return {left - margin, top - margin, right + margin, bottom + margin}; }
    Rect united(const Rect& other) const
    {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
    }

    /// Touching counts.
    bool meets(const Rect& other) const
    {
        return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
    }
    bool contains(Point point) const { return meets(between(point, point)); }
    bool operator==(const Rect&) const = default;
};

enum class Direction : std::uint8_t { TopDown, LeftRight };

/// A stretch of wire. It leaves `from` along the direction of flow, crosses over at `turn`, and goes on to `to`.
/// A turn beyond both ends makes a U.
struct Stretch {
    Point from;
    Point to;
    /// A y when the flow is top-down, an x when it is left-right.
    double turn = 0;
    /// How far before and after the turn the corners may be rounded without meeting a box.
    float lead = 0;
    float tail = 0;
};

} // namespace onnxlens
