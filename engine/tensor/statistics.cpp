#include "tensor/statistics.h"

#include "tensor/element_reader.h"
#include "tensor/parallel.h"
#include "tensor/vector_loops.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace onnxlens {
namespace {

/// Calls `visit(reader, first, values)` for each block of the elements from `first` to `end`.
template <class Visitor>
Result<> forEachBlock(const Tensor& tensor, std::uint64_t first, std::uint64_t end, const Task& task, Visitor visit)
{
    ElementReader reader(tensor);
    alignas(64) std::array<double, loops::blockSize> block;
    for (; first < end; first += block.size()) {
        const auto values = std::span(block).first(std::min<std::uint64_t>(block.size(), end - first));
        if (!reader.holds(first, values.size())) {
            TRY(task.proceed());
            TRY(reader.load(first, std::min<std::uint64_t>(ElementReader::chunkElements, end - first)));
        }
        reader.decode(first, values);
        visit(reader, first, std::span<const double>(values));
    }
    return {};
}

struct Tally : loops::Moments {
    std::uint64_t minAt = 0;
    std::uint64_t maxAt = 0;

    /// `next` follows all that was added before. Its extremes are looked for only when they win.
    void add(const Moments& next, const auto& findMin, const auto& findMax)
    {
        zeros += next.zeros;
        nans += next.nans;
        infinities += next.infinities;
        if (next.finite == 0)
            return;
        if (finite == 0 || next.min < min) {
            min = next.min;
            minAt = findMin();
        }
        if (finite == 0 || next.max > max) {
            max = next.max;
            maxAt = findMax();
        }
        const long double step = next.mean - mean;
        const long double share = static_cast<long double>(next.finite) / (finite + next.finite);
        squaredDeviations += next.squaredDeviations + step * step * share * finite;
        mean += step * share;
        finite += next.finite;
    }

    template <class Real> void addBlock(const Moments& next, std::uint64_t first, std::span<const Real> values)
    {
        const auto find = [&](long double wanted) {
            return first + (std::ranges::find(values, static_cast<Real>(wanted)) - values.begin());
        };
        add(next, [&] { return find(next.min); }, [&] { return find(next.max); });
    }
};

/// True where doubles would round the elements, or their squares would overflow or vanish.
bool needsLongDoubles(ElementType type, const loops::Moments& moments)
{
    const long double magnitude = std::max(-moments.min, moments.max);
    if (isWideInteger(type))
        return magnitude >= exactIntegerLimit;
    return magnitude > 1e140L || (magnitude > 0 && magnitude < 1e-140L);
}

Result<Tally> tallyRange(const Tensor& tensor, std::uint64_t begin, std::uint64_t end, const Task& task)
{
    Tally tally;
    const auto visit = [&](const ElementReader& reader, std::uint64_t first, std::span<const double> values) {
        const loops::Moments moments = loops::momentsOf(values);
        if (!needsLongDoubles(tensor.type, moments))
            return tally.addBlock(moments, first, values);
        std::vector<long double> wide(values.begin(), values.end());
        if (isWideInteger(tensor.type)) {
            for (std::size_t i = 0; i < wide.size(); ++i)
                wide[i] = reader.exact(first + i).real();
        }
        tally.addBlock<long double>(loops::momentsOf(wide), first, wide);
    };
    TRY(forEachBlock(tensor, begin, end, task, visit));
    return tally;
}

Histogram emptyHistogram(ElementType type, const Statistics& statistics, std::size_t maxBins)
{
    Histogram histogram{.low = statistics.min, .high = statistics.max};
    const bool isFractional = isFloat(type) || kindOf(type) == ElementKind::Complex;
    histogram.isIntegral = !isFractional && std::max(-statistics.min, statistics.max) < exactIntegerLimit / 2;
    std::size_t bins = statistics.min < statistics.max ? maxBins : 1;
    if (histogram.isIntegral) {
        const double values = statistics.max - statistics.min + 1;
        const double width = std::ceil(values / static_cast<double>(maxBins));
        bins = static_cast<std::size_t>(std::ceil(values / width));
        histogram.high = histogram.low + width * static_cast<double>(bins);
    }
    histogram.counts.resize(statistics.finiteCount() > 0 ? bins : 0);
    return histogram;
}

} // namespace

Result<Statistics> computeStatistics(const Tensor& tensor, const Task& task)
{
    TRY(checkReadable(tensor));
    const auto work = [&](std::uint64_t first, std::uint64_t end) { return tallyRange(tensor, first, end, task); };
    const auto parts = TRY(mapRanges<Tally>(tensor.count(), work, Message::tr("Computing statistics"), task));
    Tally total;
    for (const Tally& part : parts)
        total.add(part, [&] { return part.minAt; }, [&] { return part.maxAt; });
    return Statistics{
        .count = tensor.count(),
        .zeros = total.zeros,
        .nans = total.nans,
        .infinities = total.infinities,
        .min = static_cast<double>(total.min),
        .max = static_cast<double>(total.max),
        .mean = static_cast<double>(total.mean),
        .deviation = total.finite > 0 ? static_cast<double>(std::sqrt(total.squaredDeviations / total.finite)) : 0,
        .minAt = total.minAt,
        .maxAt = total.maxAt,
    };
}

double Histogram::edge(std::size_t index) const
{
    const long double width = (static_cast<long double>(high) - low) / std::max<std::size_t>(counts.size(), 1);
    return static_cast<double>(low + width * index);
}

Result<Histogram> computeHistogram(
    const Tensor& tensor, const Statistics& statistics, std::size_t maxBins, const Task& task)
{
    TRY(checkReadable(tensor));
    Histogram histogram = emptyHistogram(tensor.type, statistics, std::max<std::size_t>(maxBins, 1));
    const std::size_t bins = histogram.counts.size();
    if (bins <= 1) {
        std::ranges::fill(histogram.counts, statistics.finiteCount());
        return histogram;
    }

    const double halfWidth = std::max((histogram.high / 2 - histogram.low / 2) / static_cast<double>(bins),
        std::numeric_limits<double>::denorm_min());
    // Neighbours count in different lanes, so that a run of one value does not wait on one counter.
    constexpr std::size_t lanes = 4;
    const auto work = [&](std::uint64_t begin, std::uint64_t end) -> Result<std::vector<std::uint64_t>> {
        std::vector<std::uint64_t> counts((bins + 1) * lanes);
        std::array<std::int32_t, loops::blockSize> found;
        TRY(forEachBlock(tensor, begin, end, task, [&](const auto&, std::uint64_t, std::span<const double> values) {
            loops::findBins(values, histogram.low / 2, halfWidth, static_cast<std::int32_t>(bins), found.data());
            for (std::size_t i = 0; i < values.size(); ++i)
                ++counts[found[i] * lanes + i % lanes];
        }));
        return counts;
    };
    const auto parts
        = TRY(mapRanges<std::vector<std::uint64_t>>(tensor.count(), work, Message::tr("Counting values"), task));
    for (const auto& counts : parts) {
        for (std::size_t i = 0; i < bins * lanes; ++i)
            histogram.counts[i / lanes] += counts[i];
    }
    return histogram;
}

} // namespace onnxlens
