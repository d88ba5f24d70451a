#include "kernels/strided_copy.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>
#include <tuple>

namespace onnxlens {
namespace {

constexpr std::int64_t tileBytes = 300 << 10;
constexpr std::int64_t cacheLine = 64;
/// Reading over a gap of this size costs less than another system call.
constexpr std::int64_t cheapGap = 1024;

template <class Vector, std::size_t... Lane>
std::array<Vector, 2> interleave(Vector a, Vector b, std::index_sequence<Lane...>)
{
    constexpr std::size_t lanes = sizeof...(Lane);
    return {__builtin_shufflevector(a, b, (Lane / 2 + Lane % 2 * lanes)...),
        __builtin_shufflevector(a, b, (Lane / 2 + Lane % 2 * lanes + lanes / 2)...)};
}

/// Transposes a square with 16 bytes a row, in registers.
template <class T>
void transposeSquare(const std::byte* in, std::int64_t inPitch, std::byte* out, std::int64_t outPitch)
{
    using Vector [[gnu::vector_size(16)]] = T;
    constexpr int lanes = 16 / sizeof(T);
    Vector rows[lanes];
#pragma GCC unroll 16
    for (int row = 0; row < lanes; ++row)
        std::memcpy(&rows[row], in + row * inPitch, sizeof(Vector));
#pragma GCC unroll 4
    for (int round = 1; round < lanes; round *= 2) {
        Vector mixed[lanes];
#pragma GCC unroll 8
        for (int row = 0; row < lanes / 2; ++row) {
            const auto pair = interleave(rows[row], rows[row + lanes / 2], std::make_index_sequence<lanes>());
            mixed[2 * row] = pair[0];
            mixed[2 * row + 1] = pair[1];
        }
#pragma GCC unroll 16
        for (int row = 0; row < lanes; ++row)
            rows[row] = mixed[row];
    }
#pragma GCC unroll 16
    for (int row = 0; row < lanes; ++row)
        std::memcpy(out + row * outPitch, &rows[row], sizeof(Vector));
}

template <class T> void copyLine(const std::byte* in, const CopyAxis& axis, std::int64_t first, std::byte* out)
{
    const CopyAxis local = axis;
    for (std::int64_t index = first; index < local.size; ++index)
        std::memcpy(out + index * local.to, in + index * local.from, sizeof(T));
}

/// `rows` is adjacent in the source, and `columns` in the target.
template <class T> void transposePlane(const std::byte* in, CopyAxis rows, CopyAxis columns, std::byte* out)
{
    std::int64_t row = 0;
    if constexpr (sizeof(T) <= 8) {
        constexpr std::int64_t lanes = 16 / sizeof(T);
        for (; row + lanes <= rows.size; row += lanes) {
            const std::byte* source = in + row * rows.from;
            std::byte* target = out + row * rows.to;
            std::int64_t column = 0;
            for (; column + lanes <= columns.size; column += lanes)
                transposeSquare<T>(source + column * columns.from, columns.from, target + column * columns.to, rows.to);
            for (std::int64_t lane = 0; lane < lanes && column < columns.size; ++lane)
                copyLine<T>(source + lane * rows.from, columns, column, target + lane * rows.to);
        }
    }
    for (; row < rows.size; ++row)
        copyLine<T>(in + row * rows.from, columns, 0, out + row * rows.to);
}

template <class T> void copyBox(const std::byte* in, std::span<const CopyAxis> box, std::byte* out)
{
    constexpr std::int64_t width = sizeof(T);
    const CopyAxis& first = box.front();
    if (box.size() == 1 && first.from == width) {
        std::memcpy(out, in, first.size * width);
    } else if (box.size() == 1) {
        copyLine<T>(in, first, 0, out);
    } else if (box.size() == 2 && first.from == width && box[1].from != width) {
        transposePlane<T>(in, first, box[1], out);
    } else {
        for (std::int64_t index = 0; index < first.size; ++index)
            copyBox<T>(in + index * first.from, box.subspan(1), out + index * first.to);
    }
}

void copyInMemory(const std::byte* in, std::vector<CopyAxis> box, std::int64_t width, std::byte* out)
{
    const auto last = box.end() - 1;
    if (const auto adjacent = std::ranges::find(box.begin(), last, width, &CopyAxis::from); adjacent != last)
        std::iter_swap(adjacent, last - 1);
    switch (width) {
    case 1:
        return copyBox<std::uint8_t>(in, box, out);
    case 2:
        return copyBox<std::uint16_t>(in, box, out);
    case 4:
        return copyBox<std::uint32_t>(in, box, out);
    case 8:
        return copyBox<std::uint64_t>(in, box, out);
    default:
        return copyBox<std::array<std::uint64_t, 2>>(in, box, out);
    }
}

/// How the source bytes of a box are fetched: as equal runs, laid one after another in a buffer.
struct Runs {
    std::int64_t length = 0;
    /// How far a run reaches below its first element.
    std::int64_t lead = 0;
    /// From the file to the buffer, finest first.
    std::vector<CopyAxis> repeats;
    /// From the buffer to the target.
    std::vector<CopyAxis> box;
    std::int64_t bufferSize = 0;
};

Runs planRuns(const std::vector<CopyAxis>& box, std::int64_t width)
{
    std::vector<std::size_t> order(box.size());
    std::ranges::iota(order, 0);
    std::ranges::sort(order, {}, [&](std::size_t axis) { return std::abs(box[axis].from); });
    Runs runs{.length = width, .box = box, .bufferSize = width};
    for (const std::size_t index : order) {
        const CopyAxis& axis = box[index];
        if (axis.size == 1)
            continue;
        if (runs.repeats.empty() && std::abs(axis.from) <= runs.length + cheapGap) {
            runs.length += std::abs(axis.from) * (axis.size - 1);
            runs.lead += std::max<std::int64_t>(-axis.from, 0) * (axis.size - 1);
            runs.bufferSize = runs.length;
            continue;
        }
        // Rows a power of two apart would all fall into the same few cache sets.
        if (runs.repeats.empty() && runs.length % (2 * cacheLine) == 0)
            runs.bufferSize += cacheLine;
        runs.repeats.push_back({axis.size, axis.from, runs.bufferSize});
        runs.box[index].from = runs.bufferSize;
        runs.bufferSize *= axis.size;
    }
    return runs;
}

class TileCopier {
public:
    TileCopier(const Bytes& source, std::int64_t width)
        : m_memory(source.inMemory()), m_range(source.inFile()), m_width(width)
    {
    }

    Result<> run(std::int64_t start, std::vector<CopyAxis>& box, std::byte* out)
    {
        if (m_memory)
            return copy(start, box, out);
        m_descriptor = TRY(m_range->file->descriptor());
        TRY(copy(start, box, out));
        // An empty read tells whether the file changed meanwhile.
        return m_range->file->read(0, {});
    }

private:
    Result<> copy(std::int64_t start, std::vector<CopyAxis>& box, std::byte* out)
    {
        const Runs runs = planRuns(box, m_width);
        if (runs.bufferSize > tileBytes)
            return copyHalves(start, box, out);
        if (m_memory) {
            copyInMemory(m_memory->data() + start, box, m_width, out);
            return {};
        }
        thread_local std::vector<std::byte> buffer;
        buffer.resize(std::max<std::size_t>(buffer.size(), runs.bufferSize));
        TRY(fetch(m_range->offset + start - runs.lead, runs.repeats, runs.length, buffer.data()));
        copyInMemory(buffer.data() + runs.lead, runs.box, m_width, out);
        return {};
    }

    /// Cuts the coarsest axis of the source, but keeps whole cache lines of the target together.
    Result<> copyHalves(std::int64_t start, std::vector<CopyAxis>& box, std::byte* out)
    {
        CopyAxis& axis = *std::ranges::max_element(box, {}, [&](const CopyAxis& each) {
            const bool isShortLine = &each == &box.back() && each.size * m_width <= 4 * cacheLine;
            return std::tuple(each.size > 1 && each.from != 0, !isShortLine, std::abs(each.from));
        });
        const std::int64_t whole = axis.size;
        const std::int64_t half = whole >= 32 ? whole / 32 * 16 : whole / 2;
        axis.size = half;
        TRY(copy(start, box, out));
        axis.size = whole - half;
        TRY(copy(start + half * axis.from, box, out + half * axis.to));
        axis.size = whole;
        return {};
    }

    Result<> fetch(std::int64_t offset, std::span<const CopyAxis> repeats, std::int64_t length, std::byte* out) const
    {
        if (repeats.empty()) {
            // File::read is slower by its checks, and knows what a short read means.
            if (::pread(m_descriptor->number(), out, length, offset) == length)
                return {};
            return m_range->file->read(offset, {out, static_cast<std::size_t>(length)});
        }
        const CopyAxis& axis = repeats.back();
        for (std::int64_t index = 0; index < axis.size; ++index)
            TRY(fetch(offset + index * axis.from, repeats.first(repeats.size() - 1), length, out + index * axis.to));
        return {};
    }

    std::optional<std::span<const std::byte>> m_memory;
    std::optional<FileRange> m_range;
    std::shared_ptr<const Descriptor> m_descriptor;
    std::int64_t m_width;
};

} // namespace

Result<> copyStrided(
    const Bytes& source, std::int64_t start, std::vector<CopyAxis> box, std::int64_t width, std::byte* out)
{
    return TileCopier(source, width).run(start, box, out);
}

} // namespace onnxlens
