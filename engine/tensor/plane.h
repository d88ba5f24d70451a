#pragma once

#include "tensor/element_text.h"
#include "tensor/tensor.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace onnxlens {

struct Cell {
    std::int64_t row = 0;
    std::int64_t column = 0;

    bool operator==(const Cell&) const = default;
};

/// A rectangle of cells.
struct Region {
    std::int64_t row = 0;
    std::int64_t column = 0;
    std::int64_t rows = 0;
    std::int64_t columns = 0;

    bool contains(Cell cell) const;
    bool contains(const Region& other) const;
    bool operator==(const Region&) const = default;
};

/// Some or all of a tensor's elements, arranged in rows and columns.
struct Plane {
    std::int64_t rows = 0;
    std::int64_t columns = 0;
    std::uint64_t offset = 0;
    std::uint64_t rowStride = 0;
    std::uint64_t columnStride = 1;
    /// The tensor's element count; the last row of a wrapped vector ends there.
    std::uint64_t end = 0;
    /// The sizes of the axes that rows and columns run through. Both are empty for a wrapped vector.
    Shape rowAxes;
    Shape columnAxes;

    /// Every element: the leading axes as rows and the rest as columns, or a vector wrapped at a power of ten.
    static Plane whole(std::span<const std::int64_t> shape);
    /// Two different axes, through the element `index`.
    static Plane slice(
        std::span<const std::int64_t> shape, std::size_t rowAxis, std::size_t columnAxis, std::uint64_t index);

    Region all() const { return {0, 0, rows, columns}; }
    /// The part of `region` that is in the plane.
    Region clip(const Region& region) const;
    std::optional<std::uint64_t> indexOf(Cell cell) const;
    std::optional<Cell> cellOf(std::uint64_t index) const;
    /// "12", or "3,0,2" where several axes share a direction.
    std::string rowLabel(std::int64_t row) const;
    std::string columnLabel(std::int64_t column) const;

    bool operator==(const Plane&) const = default;
};

/// The texts of a region of the plane, row by row. Cells past the end are empty.
Result<std::vector<std::string>> formatRegion(
    const Tensor& tensor, const Plane& plane, const Region& region, Notation notation, const Task& task = {});

/// A region at a lower resolution. Each bin keeps its extremes rather than a sample or a mean, so that a lone outlier,
/// NaN or difference survives any reduction.
struct Reduction {
    struct Bin {
        double low;
        /// NaN when any element is.
        double high;

        bool isEmpty() const { return low > high; }
    };

    Region region;
    /// The elements in one bin.
    std::int64_t binRows = 1;
    std::int64_t binColumns = 1;
    /// In bins.
    std::int64_t rows = 0;
    std::int64_t columns = 0;
    std::vector<Bin> bins;

    const Bin& at(std::int64_t row, std::int64_t column) const { return bins[row * columns + column]; }
};

/// `region` lies in the plane. Memory grows with the number of bins, not of elements.
Result<Reduction> reduceRegion(const Tensor& tensor, const Plane& plane, const Region& region, std::int64_t binRows,
    std::int64_t binColumns, const Task& task = {});

} // namespace onnxlens
