#include "tensor/plane.h"

#include "tensor/element_reader.h"
#include "tensor/parallel.h"
#include "tensor/vector_loops.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace onnxlens {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

std::int64_t divideUp(std::int64_t size, std::int64_t step)
{
    return size <= 0 ? 0 : (size - 1) / step + 1;
}

std::int64_t product(std::span<const std::int64_t> sizes)
{
    return static_cast<std::int64_t>(elementCount(sizes).value_or(0));
}

std::string labelAlong(const Shape& axes, std::int64_t position)
{
    std::string label = formatIndex(axes, position);
    std::erase_if(label, [](char c) { return c == ' ' || c == '[' || c == ']'; });
    return label;
}

/// Reads evenly spaced elements, many to a read where the gaps between them are small.
class StridedReader {
public:
    /// `readAhead` says that what follows a request will be asked for too, up to the element `end`.
    StridedReader(const Tensor& tensor, std::uint64_t end, bool readAhead)
        : m_reader(tensor), m_end(end), m_readAhead(readAhead)
    {
    }

    static constexpr std::uint64_t smallGap = 1024;

    Result<> read(std::uint64_t first, std::uint64_t stride, std::span<double> out)
    {
        const std::uint64_t last = first + (out.size() - 1) * stride;
        const std::size_t step = stride == 1 ? out.size() : 1;
        for (std::size_t i = 0; i < out.size(); i += step) {
            const std::uint64_t index = first + i * stride;
            if (!m_reader.holds(index, step)) {
                const std::uint64_t wanted = (m_readAhead ? m_end : last + 1) - index;
                TRY(m_reader.load(
                    index, stride > smallGap ? 1 : std::min<std::uint64_t>(wanted, ElementReader::chunkElements)));
            }
            m_reader.decode(index, out.subspan(i, step));
        }
        return {};
    }

private:
    ElementReader m_reader;
    std::uint64_t m_end;
    bool m_readAhead;
};

/// Fills the rows of bins from `begin` to `end`. The plane's columns are the closer in memory.
Result<> reduceBands(
    const Tensor& tensor, const Plane& plane, std::int64_t begin, std::int64_t end, Reduction& out, const Task& task)
{
    const Region& region = out.region;
    const auto indexAt = [&](std::int64_t row, std::int64_t column) {
        return plane.offset + (region.row + row) * plane.rowStride + (region.column + column) * plane.columnStride;
    };
    // Bounds are kept per column down a band of rows, which vectorises, and merged across at its end.
    constexpr std::int64_t stripColumns = ElementReader::chunkElements;
    const std::int64_t lastRow = std::min(end * out.binRows, region.rows) - 1;
    const bool isDense = region.columns <= stripColumns
        && plane.rowStride <= region.columns * plane.columnStride + StridedReader::smallGap;
    const bool readAhead = isDense || region.columns > stripColumns;
    StridedReader reader(tensor, std::min(indexAt(lastRow, region.columns - 1) + 1, plane.end), readAhead);
    std::vector<double> low;
    std::vector<double> high;
    alignas(64) std::array<double, loops::blockSize> block;

    for (std::int64_t band = begin; band < end; ++band) {
        for (std::int64_t strip = 0; strip < region.columns; strip += stripColumns) {
            const std::int64_t width = std::min(stripColumns, region.columns - strip);
            low.assign(width, infinity);
            high.assign(width, -infinity);
            for (std::int64_t row = band * out.binRows; row < (band + 1) * out.binRows && row <= lastRow; ++row) {
                if (task.stop.stop_requested())
                    return task.proceed();
                for (std::int64_t done = 0; done < width; done += std::ssize(block)) {
                    const std::uint64_t first = indexAt(row, strip + done);
                    if (first >= plane.end)
                        break;
                    const auto values = std::span(block).first(
                        std::min<std::uint64_t>(std::min(std::ssize(block), width - done), plane.end - first));
                    TRY(reader.read(first, plane.columnStride, values));
                    loops::widenBounds(values, &low[done], &high[done]);
                }
            }
            for (std::int64_t column = 0; column < width;) {
                const std::int64_t position = (strip + column) / out.binColumns;
                Reduction::Bin& bin = out.bins[band * out.columns + position];
                for (; column < std::min(width, (position + 1) * out.binColumns - strip); ++column) {
                    bin.low = std::min(bin.low, low[column]);
                    if (high[column] > bin.high || std::isnan(high[column]))
                        bin.high = high[column];
                }
            }
        }
    }
    return {};
}

Result<Reduction> reduceInMemoryOrder(const Tensor& tensor, const Plane& plane, Reduction out, const Task& task)
{
    out.bins.assign(out.rows * out.columns, {infinity, -infinity});
    if (out.bins.empty())
        return out;
    constexpr std::int64_t grain = std::int64_t{1} << 19;
    const std::int64_t bands = divideUp(grain, std::min(out.binRows, out.region.rows) * out.region.columns);
    const auto work = [&](std::size_t part) {
        const std::int64_t begin = static_cast<std::int64_t>(part) * bands;
        return reduceBands(tensor, plane, begin, std::min(begin + bands, out.rows), out, task);
    };
    TRY(forEachPart(divideUp(out.rows, bands), work, Message::tr("Drawing values"), task));
    return out;
}

} // namespace

bool Region::contains(Cell cell) const
{
    return cell.row >= row && cell.row < row + rows && cell.column >= column && cell.column < column + columns;
}

bool Region::contains(const Region& other) const
{
    return other.row >= row && other.row + other.rows <= row + rows && other.column >= column
        && other.column + other.columns <= column + columns;
}

Plane Plane::whole(std::span<const std::int64_t> shape)
{
    const std::int64_t count = product(shape);
    Plane plane{.end = static_cast<std::uint64_t>(count)};
    if (count == 0)
        return plane;

    const bool isLong = count > 16;
    if (shape.size() < 2 || (isLong && std::ranges::contains(shape, count))) {
        plane.columns = isLong ? 10 : count;
        while (isLong && plane.columns * 4 < count / plane.columns)
            plane.columns *= 10;
        // A short vector is best read ten to a line; a long one is best seen wider than high.
        if (isLong && count <= 1024)
            plane.columns = 10;
    } else {
        std::size_t split = 1;
        double leastSkew = infinity;
        double rows = 1;
        for (std::size_t axis = 1; axis < shape.size(); ++axis) {
            rows *= static_cast<double>(shape[axis - 1]);
            const double skew = std::abs(std::log(2 * rows * rows / static_cast<double>(count)));
            if (skew <= leastSkew) {
                leastSkew = skew;
                split = axis;
            }
        }
        plane.rowAxes.assign_range(shape.first(split));
        plane.columnAxes.assign_range(shape.subspan(split));
        plane.columns = product(plane.columnAxes);
    }
    plane.rows = divideUp(count, plane.columns);
    plane.rowStride = plane.columns;
    return plane;
}

Plane Plane::slice(
    std::span<const std::int64_t> shape, std::size_t rowAxis, std::size_t columnAxis, std::uint64_t index)
{
    if (product(shape) == 0)
        return {};
    Plane plane{
        .rows = shape[rowAxis],
        .columns = shape[columnAxis],
        .rowStride = static_cast<std::uint64_t>(product(shape.subspan(rowAxis + 1))),
        .columnStride = static_cast<std::uint64_t>(product(shape.subspan(columnAxis + 1))),
        .end = static_cast<std::uint64_t>(product(shape)),
        .rowAxes = {shape[rowAxis]},
        .columnAxes = {shape[columnAxis]},
    };
    const Shape at = coordinatesOf(shape, index);
    plane.offset = index - at[rowAxis] * plane.rowStride - at[columnAxis] * plane.columnStride;
    return plane;
}

Region Plane::clip(const Region& region) const
{
    const std::int64_t row = std::clamp<std::int64_t>(region.row, 0, rows);
    const std::int64_t column = std::clamp<std::int64_t>(region.column, 0, columns);
    return {row, column, std::clamp(region.row + region.rows, row, rows) - row,
        std::clamp(region.column + region.columns, column, columns) - column};
}

std::optional<std::uint64_t> Plane::indexOf(Cell cell) const
{
    if (!all().contains(cell))
        return std::nullopt;
    const std::uint64_t index = offset + cell.row * rowStride + cell.column * columnStride;
    return index < end ? std::optional(index) : std::nullopt;
}

std::optional<Cell> Plane::cellOf(std::uint64_t index) const
{
    if (index >= end)
        return std::nullopt;
    const Cell cell{
        static_cast<std::int64_t>(index / rowStride % rows), static_cast<std::int64_t>(index / columnStride % columns)};
    return indexOf(cell) == index ? std::optional(cell) : std::nullopt;
}

std::string Plane::rowLabel(std::int64_t row) const
{
    return rowAxes.empty() ? std::to_string(row * columns) : labelAlong(rowAxes, row);
}

std::string Plane::columnLabel(std::int64_t column) const
{
    return columnAxes.empty() ? (rows > 1 ? "+" : "") + std::to_string(column) : labelAlong(columnAxes, column);
}

Result<std::vector<std::string>> formatRegion(
    const Tensor& tensor, const Plane& plane, const Region& region, Notation notation, const Task& task)
{
    std::vector<std::string> texts(region.rows * region.columns);
    for (std::int64_t row = 0; row < region.rows; ++row) {
        TRY(task.proceed());
        const std::int64_t step = plane.columnStride == 1 ? region.columns : 1;
        for (std::int64_t column = 0; column < region.columns; column += step) {
            if (const auto first = plane.indexOf({region.row + row, region.column + column})) {
                const std::size_t count = std::min<std::uint64_t>(step, plane.end - *first);
                auto run = TRY(formatElements(tensor, *first, count, notation));
                std::ranges::move(run, texts.begin() + row * region.columns + column);
            }
        }
    }
    return texts;
}

Result<Reduction> reduceRegion(const Tensor& tensor, const Plane& plane, const Region& region, std::int64_t binRows,
    std::int64_t binColumns, const Task& task)
{
    TRY(checkReadable(tensor));
    Reduction out{region, binRows, binColumns, divideUp(region.rows, binRows), divideUp(region.columns, binColumns)};
    if (plane.columnStride <= plane.rowStride)
        return reduceInMemoryOrder(tensor, plane, std::move(out), task);

    Plane turned = plane;
    std::swap(turned.rows, turned.columns);
    std::swap(turned.rowStride, turned.columnStride);
    const Region turnedRegion{region.column, region.row, region.columns, region.rows};
    const Reduction across
        = TRY(reduceInMemoryOrder(tensor, turned, {turnedRegion, binColumns, binRows, out.columns, out.rows}, task));
    out.bins.reserve(across.bins.size());
    for (std::int64_t y = 0; y < out.rows; ++y) {
        for (std::int64_t x = 0; x < out.columns; ++x)
            out.bins.push_back(across.at(x, y));
    }
    return out;
}

} // namespace onnxlens
