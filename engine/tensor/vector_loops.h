#pragma once

// The loops that touch every element. Each is compiled for several generations of processors, and the best is chosen
// when the program starts.

#include <cstddef>
#include <cstdint>
#include <span>

namespace onnxlens::loops {

/// So many doubles stay in the first-level cache, several arrays at once.
constexpr std::size_t blockSize = 1024;

void widenFloat32(const std::byte* raw, std::span<double> out);
void widenFloat16(const std::byte* raw, std::span<double> out);
void widenBFloat16(const std::byte* raw, std::span<double> out);
void widenInt8(const std::byte* raw, std::span<double> out);
void widenUInt8(const std::byte* raw, std::span<double> out);

/// Each product is rounded once.
void scale(std::span<float> values, double factor);
/// The bits of the largest magnitude, or `peak` if that is larger. NaN counts as larger than all.
std::uint32_t peakBits(std::span<const float> values, std::uint32_t peak);

struct Moments {
    std::uint64_t zeros = 0;
    std::uint64_t nans = 0;
    std::uint64_t infinities = 0;
    /// The rest covers the finite values.
    std::uint64_t finite = 0;
    long double min = 0;
    long double max = 0;
    long double mean = 0;
    long double squaredDeviations = 0;
};

Moments momentsOf(std::span<const double> values);
Moments momentsOf(std::span<const long double> values);

/// b - a, as differenceOf() defines it.
void subtract(const double* a, const double* b, std::span<double> out);
double subtract(long double a, long double b);

struct Errors {
    std::uint64_t differing = 0;
    std::uint64_t nans = 0;
    std::uint64_t infinities = 0;
    double maxAbsolute = 0;
    double maxRelative = 0;
    /// The most by which an error exceeds the relative tolerance.
    double maxExcess = 0;
    double maxMagnitude = 0;
};

/// Also writes each element's relative error.
Errors errorsOf(
    const double* a, const double* b, std::span<const double> difference, double tolerance, double* relative);

/// Widens each [low, high] to hold its value. A NaN stays in `high`.
void widenBounds(std::span<const double> values, double* low, double* high);

/// Each value's bin, from 0 to `bins` - 1, or `bins` when it is not finite. Works on halves so that no range overflows.
void findBins(std::span<const double> values, double halfLow, double halfWidth, std::int32_t bins, std::int32_t* out);

} // namespace onnxlens::loops
