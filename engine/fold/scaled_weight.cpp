#include "fold/scaled_weight.h"

#include "tensor/elements.h"
#include "tensor/vector_loops.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <ranges>

namespace onnxlens {
namespace {

constexpr std::uint64_t blockElements = 16384;

/// Calls `visit(channel, elements)` for each run, or part of one, in a block that starts at the element `first`.
template <class T, class Visit>
void forEachRun(const ChannelLayout& layout, std::uint64_t first, std::span<T> block, Visit visit)
{
    std::uint64_t run = first / layout.runLength;
    for (std::uint64_t left = layout.runLength - first % layout.runLength; !block.empty();
        left = layout.runLength, ++run) {
        const std::span<T> part = block.first(std::min<std::uint64_t>(left, block.size()));
        visit(layout.channelOf(run), part);
        block = block.subspan(part.size());
    }
}

Result<> readBlock(const Tensor& weight, std::uint64_t first, std::span<float> block)
{
    return weight.bytes.read(first * sizeof(float), std::as_writable_bytes(block));
}

Result<> readBlock(const Tensor& weight, std::uint64_t first, std::span<double> block)
{
    return readElements(weight, first, block);
}

using loops::peakBits;
using loops::scale;

void scale(std::span<double> values, double factor)
{
    for (double& value : values)
        value *= factor;
}

std::uint64_t peakBits(std::span<const double> values, std::uint64_t peak)
{
    for (const double value : values)
        peak = std::max(peak, std::bit_cast<std::uint64_t>(std::abs(value)));
    return peak;
}

/// `T` is float for float32 weights, which then need no decoding, and double for all others.
template <class T> class ScaledSource : public ByteSource {
public:
    ScaledSource(Tensor weight, ChannelLayout layout, std::vector<double> scales)
        : m_weight(std::move(weight)), m_layout(layout), m_scales(std::move(scales))
    {
    }

    Result<> read(std::uint64_t offset, std::span<std::byte> out) const override
    {
        const std::uint64_t width = bitsOf(m_weight.type) / 8;
        std::vector<T> block;
        while (!out.empty()) {
            const std::uint64_t skipped = offset % width;
            block.resize(std::min((skipped + out.size() + width - 1) / width, blockElements));
            TRY(readBlock(m_weight, offset / width, block));
            forEachRun(m_layout, offset / width, std::span(block),
                [&](std::uint64_t channel, std::span<T> elements) { scale(elements, m_scales[channel]); });
            const std::span<std::byte> part
                = out.first(std::min<std::uint64_t>(out.size(), block.size() * width - skipped));
            if constexpr (std::is_same_v<T, float>)
                std::memcpy(part.data(), std::as_bytes(std::span(block)).data() + skipped, part.size());
            else
                TRY(tensorFromDoubles(m_weight.type, {std::ssize(block)}, block).bytes.read(skipped, part));
            out = out.subspan(part.size());
            offset += part.size();
        }
        return {};
    }

private:
    Tensor m_weight;
    ChannelLayout m_layout;
    std::vector<double> m_scales;
};

/// The largest magnitude in each channel; NaN counts as larger than all.
template <class T, class Bits>
Result<std::vector<double>> channelPeaks(
    const Tensor& weight, const ChannelLayout& layout, std::size_t channels, const Task& task)
{
    // Magnitudes order as their bits do.
    std::vector<Bits> peaks(channels);
    std::vector<T> block;
    for (std::uint64_t first = 0; first < weight.count(); first += blockElements) {
        TRY(task.proceed());
        block.resize(std::min(blockElements, weight.count() - first));
        TRY(readBlock(weight, first, block));
        forEachRun(layout, first, std::span(block),
            [&](std::uint64_t channel, std::span<T> elements) { peaks[channel] = peakBits(elements, peaks[channel]); });
    }
    return peaks | std::views::transform([](Bits bits) -> double { return std::bit_cast<T>(bits); })
        | std::ranges::to<std::vector>();
}

} // namespace

Result<bool> scalesSafely(
    const Tensor& weight, const ChannelLayout& layout, const std::vector<double>& scales, const Task& task)
{
    std::vector<double> peaks = TRY(weight.type == ElementType::Float32
            ? channelPeaks<float, std::uint32_t>(weight, layout, scales.size(), task)
            : channelPeaks<double, std::uint64_t>(weight, layout, scales.size(), task));
    // In the wider types, a channel that sinks below the normal range no longer matters to any sum.
    const double smallestNormal = weight.type == ElementType::Float16 ? 0x1p-14 : 0;
    for (auto&& [peak, scale] : std::views::zip(peaks, scales)) {
        const double scaled = peak * std::abs(scale);
        if (peak >= smallestNormal && scaled > 0 && scaled < smallestNormal)
            return false;
        peak = scaled;
    }
    const std::vector<double> rounded = TRY(readDoubles(tensorFromDoubles(weight.type, {std::ssize(peaks)}, peaks)));
    return std::ranges::all_of(rounded, [](double peak) { return std::isfinite(peak); });
}

Tensor scaledWeight(const Tensor& weight, const ChannelLayout& layout, std::vector<double> scales)
{
    Tensor scaled = weight;
    if (weight.type == ElementType::Float32)
        scaled.bytes = {std::make_shared<ScaledSource<float>>(weight, layout, std::move(scales)), weight.bytes.size()};
    else
        scaled.bytes = {std::make_shared<ScaledSource<double>>(weight, layout, std::move(scales)), weight.bytes.size()};
    return scaled;
}

} // namespace onnxlens
