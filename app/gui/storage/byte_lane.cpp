#include "gui/storage/byte_lane.h"

#include <algorithm>
#include <cmath>

namespace onnxlens::gui {
namespace {

constexpr double widestByte = 34;
constexpr double legibleByte = 20;
/// A damaged offset may be anything; beyond this, doubles would no longer tell bytes apart.
constexpr std::uint64_t longestShown = std::uint64_t{1} << 44;
constexpr int gap = 5;

} // namespace

ByteLane::ByteLane(const ByteMap& map, std::size_t firstFile, std::size_t fileCount)
    : m_files(std::span(map.files).subspan(firstFile, fileCount)), m_firstFile(firstFile), m_starts{0}
{
    for (const FileMap& file : m_files) {
        const double start = m_starts.back();
        for (const ByteRange& range : file.ranges) {
            const bool isAlert = range.kind == RangeKind::Overlap || range.kind == RangeKind::PastEnd
                || range.kind == RangeKind::Unreferenced;
            if (isAlert && range.offset < longestShown)
                m_alerts.push_back({start + range.offset, start + std::min(range.end(), longestShown), range.kind});
        }
        m_starts.push_back(start + std::min(file.extent(), longestShown));
    }
    m_span = length();
}

int ByteLane::heightFor(int lineHeight, int stripHeight)
{
    return 2 * (lineHeight + gap) + stripHeight;
}

void ByteLane::setGeometry(const QRectF& bounds, int lineHeight)
{
    m_bounds = bounds;
    m_strip = bounds.adjusted(0, lineHeight + gap, 0, -lineHeight - gap);
    m_strip.setWidth(std::max(1.0, m_strip.width()));
    setWindow(m_start, m_span);
}

ByteLane::Spot ByteLane::spotAt(double x) const
{
    const double position = positionOf(x);
    if (position < 0 || position >= m_starts.back())
        return {};
    const auto index = static_cast<std::size_t>(std::ranges::upper_bound(m_starts, position) - m_starts.begin() - 1);
    const auto offset = static_cast<std::uint64_t>(position - m_starts[index]);
    return {m_firstFile + index, m_files[index].rangeAt(offset), offset};
}

ByteLane::Spot ByteLane::neighbour(const Spot& from, int direction) const
{
    const bool isHere = from && holds(from.file);
    const int step = isHere ? direction : 1;
    auto index = isHere ? static_cast<std::ptrdiff_t>(from.file - m_firstFile) : 0;
    std::ptrdiff_t next = isHere ? from.range - m_files[index].ranges.data() + step : 0;
    while (next < 0 || next >= std::ssize(m_files[index].ranges)) {
        index += step;
        if (index < 0 || index >= std::ssize(m_files))
            return from;
        next = step > 0 ? 0 : std::ssize(m_files[index].ranges) - 1;
    }
    const ByteRange& range = m_files[index].ranges[next];
    return {m_firstFile + index, &range, range.offset};
}

QRectF ByteLane::rectBetween(double start, double end, double least) const
{
    const auto pixelOf = [&](double position) {
        return std::round(std::clamp(xOf(position), m_strip.left() - 16, m_strip.right() + 16));
    };
    const double width = pixelOf(end) - pixelOf(start);
    const double growth = std::max(0.0, least - width);
    return {pixelOf(start) - std::floor(growth / 2), m_strip.top(), width + growth, m_strip.height()};
}

QRectF ByteLane::rectOf(const MappedTensor& bytes) const
{
    const double start = startOf(bytes.file) + bytes.offset;
    return rectBetween(start, start + bytes.size, 3);
}

void ByteLane::setWindow(double start, double span)
{
    m_span = std::clamp(span, std::min(length(), m_strip.width() / widestByte), length());
    m_start = std::clamp(start, 0.0, length() - m_span);
}

void ByteLane::zoom(double factor, double x)
{
    const double anchor = positionOf(x);
    setWindow(m_start, m_span / factor);
    setWindow(anchor - (x - m_strip.left()) / scale(), m_span);
}

void ByteLane::pan(double pixels)
{
    setWindow(m_start - pixels / scale(), m_span);
}

void ByteLane::zoomTo(const MappedTensor& bytes)
{
    setWindow(m_start, 1.25 * bytes.size);
    setWindow(startOf(bytes.file) + bytes.offset + bytes.size / 2.0 - m_span / 2, m_span);
}

void ByteLane::reveal(const MappedTensor& bytes)
{
    const double start = startOf(bytes.file) + bytes.offset;
    if (start + bytes.size <= m_start || start >= m_start + m_span)
        setWindow(start - std::max(m_span / 8, (m_span - bytes.size) / 2), m_span);
}

void ByteLane::forVisibleFiles(const std::function<void(std::size_t, const QRectF&)>& visit) const
{
    for (double x = m_strip.left(); x < m_strip.right();) {
        const Spot spot = spotAt(x + 0.5);
        if (!spot)
            return;
        const std::size_t index = spot.file - m_firstFile;
        const QRectF rect = rectBetween(m_starts[index], m_starts[index + 1], 1);
        visit(index, rect);
        x = std::max(x + 1, rect.right());
    }
}

std::vector<MappedTensor> ByteLane::legibleParts() const
{
    std::vector<MappedTensor> parts;
    if (scale() < legibleByte)
        return parts;
    forVisibleFiles([&](std::size_t index, const QRectF&) {
        const auto first = static_cast<std::uint64_t>(std::max(0.0, m_start - m_starts[index]));
        const auto end
            = std::min(m_files[index].size, static_cast<std::uint64_t>(std::ceil(m_start + m_span - m_starts[index])));
        if (m_files[index].file && first < end)
            parts.push_back({m_firstFile + index, first, end - first});
    });
    return parts;
}

} // namespace onnxlens::gui
