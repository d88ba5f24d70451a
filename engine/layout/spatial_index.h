#pragma once

#include "layout/geometry.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace onnxlens {

/// Finds the rectangles in an area, in time that goes with their number and not with the size of the whole.
class SpatialIndex {
public:
    using Visitor = std::function<void(std::uint32_t item, const Rect& bounds)>;

    struct Entry {
        Rect bounds;
        std::uint32_t item = 0;
    };

    SpatialIndex() = default;
    explicit SpatialIndex(std::vector<Entry> entries);

    /// In ascending order.
    std::vector<std::uint32_t> itemsIn(const Rect& area) const;

    /// A cluster smaller than `grain` both ways is visited once, as one of its items with the bounds of all. That
    /// limits the work to about the number of pixels, however far the view is zoomed out.
    void visit(const Rect& area, double grain, const Visitor& visitor) const;

private:
    Rect build(std::size_t branch, std::size_t first, std::size_t last);
    void visit(std::size_t branch, std::size_t first, std::size_t last, const Rect& area, double grain,
        const Visitor& visitor) const;

    /// A balanced binary tree: branch b covers a run of the entries, and 2b + 1 and 2b + 2 cover its halves.
    std::vector<Entry> m_entries;
    std::vector<Rect> m_branches;
};

} // namespace onnxlens
