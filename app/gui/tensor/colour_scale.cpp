#include "gui/tensor/colour_scale.h"

#include "gui/common/theme.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace onnxlens::gui {
namespace {

/// Odd, so that zero has a colour of its own.
using Ramp = std::array<QRgb, 255>;

Ramp rampThrough(const std::vector<QRgb>& stops)
{
    Ramp ramp{};
    for (std::size_t i = 0; i < ramp.size(); ++i) {
        const double position = static_cast<double>(i * (stops.size() - 1)) / (ramp.size() - 1);
        const auto stop = std::min(static_cast<std::size_t>(position), stops.size() - 2);
        ramp[i] = blend(QColor(stops[stop]), QColor(stops[stop + 1]), position - static_cast<double>(stop)).rgb();
    }
    return ramp;
}

const Ramp& rampFor(bool isDiverging)
{
    static const Ramp sequential = rampThrough({0x2a1a5e, 0x34508f, 0x24868e, 0x45b77c, 0xb5dc4a, 0xfdec5a});
    static const Ramp light = rampThrough({0x123a80, 0x2f74c8, 0x92bde8, 0xf1f2f4, 0xf7bd84, 0xdf7420, 0x8c3503});
    static const Ramp dark = rampThrough({0xb4dcff, 0x529be8, 0x2c578f, 0x22252c, 0x8a5022, 0xe48a30, 0xffd9a0});
    if (!isDiverging)
        return sequential;
    return theme().isDark ? dark : light;
}

} // namespace

ColourScale ColourScale::ofValues(const Statistics& statistics)
{
    ColourScale scale{statistics.min, statistics.max, statistics.mean, 12 * statistics.deviation};
    if (statistics.min < 0 && statistics.max > 0) {
        scale.high = std::max(-statistics.min, statistics.max);
        scale.low = -scale.high;
        scale.isDiverging = true;
    }
    return scale;
}

ColourScale ColourScale::ofDifference(const Comparison& comparison)
{
    // Where rounding has touched elements all over, it must not drown the large errors.
    const bool isWidespread = comparison.differing > std::max<std::uint64_t>(comparison.count / 100, 100);
    return {.low = -comparison.maxAbsolute,
        .high = comparison.maxAbsolute,
        .isDiverging = true,
        .faintest = isWidespread ? 0.025 : 0.15};
}

double ColourScale::standout(const Reduction::Bin& bin) const
{
    return !std::isnan(bin.high) && std::abs(bin.low - centre) > std::abs(bin.high - centre) ? bin.low : bin.high;
}

bool ColourScale::isOutlier(double value) const
{
    return std::abs(value - centre) > outlierDistance;
}

QRgb ColourScale::colourOf(double value) const
{
    if (std::isnan(value))
        return qRgb(255, 0, 200);
    if (std::isinf(value))
        return theme().isDark ? qRgb(255, 255, 255) : qRgb(0, 0, 0);
    const double halfRange = high / 2 - low / 2;
    double fraction = halfRange > 0 ? std::clamp((value / 2 - low / 2) / halfRange, 0.0, 1.0) : 0.5;
    if (faintest > 0 && value != 0)
        fraction = 0.5 + std::copysign(faintest + std::abs(fraction - 0.5) * (1 - 2 * faintest), value);
    // Far outliers would leave all else blank, so the colours then change fastest around zero.
    const double stretch = outlierDistance > 0 ? std::min(12 * (high / outlierDistance), 1e6) : 0;
    if (isDiverging && stretch > 12)
        fraction = std::clamp(0.5 + std::asinh((2 * fraction - 1) * stretch) / std::asinh(stretch) / 2, 0.0, 1.0);
    const Ramp& ramp = rampFor(isDiverging);
    return ramp[std::lround(fraction * (ramp.size() - 1))];
}

double ColourScale::valueAt(double fraction) const
{
    return std::lerp(low, high, fraction);
}

} // namespace onnxlens::gui
