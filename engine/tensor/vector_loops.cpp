#include "tensor/vector_loops.h"

#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

// ThreadSanitizer is not yet running when the loader chooses among clones.
#if defined(__x86_64__) && defined(__ELF__) && !defined(__SANITIZE_THREAD__)
#define VECTORIZED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define VECTORIZED
#endif

namespace onnxlens::loops {
namespace {

constexpr double largest = std::numeric_limits<double>::max();

template <class Stored, class Convert>
[[gnu::always_inline]] inline void widen(const std::byte* raw, std::span<double> out, Convert convert)
{
#pragma omp simd
    for (std::size_t i = 0; i < out.size(); ++i) {
        Stored stored;
        std::memcpy(&stored, raw + i * sizeof stored, sizeof stored);
        out[i] = convert(stored);
    }
}

template <class Real> [[gnu::always_inline]] inline Moments moments(std::span<const Real> values)
{
    std::uint64_t zeros = 0;
    std::uint64_t nans = 0;
    std::uint64_t finite = 0;
    Real min = largest;
    Real max = -largest;
    Real sum = 0;
#pragma omp simd reduction(+ : zeros, nans, finite, sum) reduction(min : min) reduction(max : max)
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Real value = values[i];
        const bool isFinite = std::abs(value) <= largest;
        zeros += value == 0 ? 1 : 0;
        nans += std::isnan(value) ? 1 : 0;
        finite += isFinite ? 1 : 0;
        const Real forMin = isFinite ? value : largest;
        const Real forMax = isFinite ? value : -largest;
        min = forMin < min ? forMin : min;
        max = forMax > max ? forMax : max;
        sum += isFinite ? value : 0;
    }
    Moments result{.zeros = zeros, .nans = nans, .infinities = values.size() - finite - nans, .finite = finite};
    if (finite == 0)
        return result;

    const Real mean = min == max ? min : sum / static_cast<Real>(finite);
    Real squares = 0;
#pragma omp simd reduction(+ : squares)
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Real deviation = std::abs(values[i]) <= largest ? values[i] - mean : 0;
        squares += deviation * deviation;
    }
    result.min = min;
    result.max = max;
    result.mean = mean;
    result.squaredDeviations = squares;
    return result;
}

template <class Real> [[gnu::always_inline]] inline double minus(Real a, Real b)
{
    const Real plain = b - a;
    // Two finite numbers differ by a finite amount, even where the subtraction overflows.
    const Real below = plain > largest ? largest : plain;
    const Real bounded = below < -largest ? -largest : below;
    const Real unequal = (std::abs(a) <= largest) & (std::abs(b) <= largest) ? bounded : plain;
    return static_cast<double>((a == b) | (std::isnan(a) & std::isnan(b)) ? 0 : unequal);
}

[[gnu::always_inline]] inline double finiteMagnitude(double value)
{
    return std::abs(value) <= largest ? std::abs(value) : 0;
}

[[gnu::always_inline]] inline double larger(double a, double b)
{
    return a > b ? a : b;
}

} // namespace

VECTORIZED void widenFloat32(const std::byte* raw, std::span<double> out)
{
    widen<std::uint32_t>(raw, out, [](std::uint32_t bits) { return std::bit_cast<float>(bits); });
}

VECTORIZED void widenFloat16(const std::byte* raw, std::span<double> out)
{
    widen<std::uint16_t>(raw, out, [](std::uint32_t bits) {
        const std::uint32_t magnitude = bits & 0x7fffU;
        const std::uint32_t rebiased = (magnitude << 13U) + (magnitude >= 0x7c00U ? 0x70000000U : 0x38000000U);
        const float subnormal = static_cast<float>(static_cast<std::int32_t>(magnitude)) * 0x1p-24F;
        const std::uint32_t widened = magnitude < 0x400U ? std::bit_cast<std::uint32_t>(subnormal) : rebiased;
        return std::bit_cast<float>(widened | (bits & 0x8000U) << 16U);
    });
}

VECTORIZED void widenBFloat16(const std::byte* raw, std::span<double> out)
{
    widen<std::uint16_t>(raw, out, [](std::uint32_t bits) { return std::bit_cast<float>(bits << 16U); });
}

VECTORIZED void widenInt8(const std::byte* raw, std::span<double> out)
{
    widen<std::int8_t>(raw, out, [](std::int8_t value) { return value; });
}

VECTORIZED void widenUInt8(const std::byte* raw, std::span<double> out)
{
    widen<std::uint8_t>(raw, out, [](std::uint8_t value) { return value; });
}

VECTORIZED void scale(std::span<float> values, double factor)
{
    const float* end = values.data() + values.size();
#pragma omp simd
    for (float* value = values.data(); value < end; ++value)
        *value = static_cast<float>(*value * factor);
}

VECTORIZED std::uint32_t peakBits(std::span<const float> values, std::uint32_t peak)
{
    const float* end = values.data() + values.size();
#pragma omp simd reduction(max : peak)
    for (const float* value = values.data(); value < end; ++value) {
        const std::uint32_t magnitude = std::bit_cast<std::uint32_t>(*value) & 0x7fffffffU;
        peak = magnitude > peak ? magnitude : peak;
    }
    return peak;
}

namespace {

VECTORIZED Moments momentsOfDoubles(std::span<const double> values)
{
    return moments(values);
}

VECTORIZED void subtractDoubles(const double* a, const double* b, std::span<double> out)
{
#pragma omp simd
    for (std::size_t i = 0; i < out.size(); ++i)
        out[i] = minus(a[i], b[i]);
}

} // namespace

Moments momentsOf(std::span<const double> values)
{
    return momentsOfDoubles(values);
}

Moments momentsOf(std::span<const long double> values)
{
    return moments(values);
}

void subtract(const double* a, const double* b, std::span<double> out)
{
    subtractDoubles(a, b, out);
}

double subtract(long double a, long double b)
{
    return minus(a, b);
}

VECTORIZED Errors errorsOf(
    const double* a, const double* b, std::span<const double> difference, double tolerance, double* relative)
{
    std::uint64_t differing = 0;
    std::uint64_t nans = 0;
    std::uint64_t infinities = 0;
    double maxAbsolute = 0;
    double maxRelative = 0;
    double maxExcess = 0;
    double maxMagnitude = 0;
#pragma omp simd reduction(+ : differing, nans, infinities)                                                            \
    reduction(max : maxAbsolute, maxRelative, maxExcess, maxMagnitude)
    for (std::size_t i = 0; i < difference.size(); ++i) {
        const double signedError = difference[i];
        differing += signedError != 0 ? 1 : 0;
        nans += std::isnan(signedError) ? 1 : 0;
        infinities += std::abs(signedError) > largest ? 1 : 0;
        const double error = finiteMagnitude(signedError);
        const double magnitude = larger(finiteMagnitude(a[i]), finiteMagnitude(b[i]));
        const double ratio = error / larger(magnitude, larger(error / 2, std::numeric_limits<double>::min()));
        relative[i] = ratio;
        maxAbsolute = larger(error, maxAbsolute);
        maxRelative = larger(ratio, maxRelative);
        maxExcess = larger(error - tolerance * magnitude, maxExcess);
        maxMagnitude = larger(magnitude, maxMagnitude);
    }
    return {differing, nans, infinities, maxAbsolute, maxRelative, maxExcess, maxMagnitude};
}

VECTORIZED void widenBounds(std::span<const double> values, double* low, double* high)
{
#pragma omp simd
    for (std::size_t i = 0; i < values.size(); ++i) {
        const double value = values[i];
        low[i] = value < low[i] ? value : low[i];
        high[i] = (value > high[i]) | std::isnan(value) ? value : high[i];
    }
}

VECTORIZED void findBins(
    std::span<const double> values, double halfLow, double halfWidth, std::int32_t bins, std::int32_t* out)
{
    const double last = bins - 1;
#pragma omp simd
    for (std::size_t i = 0; i < values.size(); ++i) {
        const double position = larger((values[i] / 2 - halfLow) / halfWidth, 0);
        const double bin = position < last ? position : last;
        out[i] = static_cast<std::int32_t>(std::abs(values[i]) <= largest ? bin : last + 1);
    }
}

} // namespace onnxlens::loops
