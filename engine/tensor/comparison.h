#pragma once

#include "tensor/tensor.h"

#include <cstdint>
#include <optional>

namespace onnxlens {

/// Two elements agree when |a - b| <= absolute + relative * max(|a|, |b|). Where all elements of both tensors are
/// smaller than 1, `absolute` shrinks with the largest, so that it cannot excuse a tensor of small values altogether.
struct Tolerance {
    double absolute = 0;
    double relative = 0;
};

/// What rounding in that type explains. Zero for all but floats and complex numbers.
Tolerance toleranceFor(ElementType type);
/// That of the coarser type.
Tolerance toleranceFor(ElementType a, ElementType b);

/// From best to worst.
enum class Agreement : std::uint8_t {
    /// Same type, shape and bits.
    Identical,
    /// Includes equal values in other bits: another type, the sign of a zero, the payload of a NaN.
    WithinTolerance,
    Different,
};

/// Positions are flat indices. Where several elements tie, the first is given.
struct Comparison {
    Agreement agreement = Agreement::Identical;
    bool sameType = true;
    bool sameShape = true;
    /// False when the shapes differ or text meets numbers; nothing below is then set.
    bool isElementwise = true;

    std::uint64_t count = 0;
    /// Elements of another value. NaN equals NaN, and 0 equals -0.
    std::uint64_t differing = 0;
    /// Among the differing: NaN on one side only, and an infinity against any other number.
    std::uint64_t nanMismatches = 0;
    std::uint64_t infinityMismatches = 0;

    /// Over the elements that are finite on both sides.
    double maxAbsolute = 0;
    std::uint64_t maxAbsoluteAt = 0;
    /// |a - b| / max(|a|, |b|), so at most 2.
    double maxRelative = 0;
    std::uint64_t maxRelativeAt = 0;

    /// The first NaN or infinity mismatch, or else the largest absolute error. Nothing when no element differs.
    std::optional<std::uint64_t> worstAt;

    bool agrees() const { return agreement != Agreement::Different; }
    /// For ranking: `maxAbsolute`, or infinity for a mismatch that no number measures.
    double error() const;
};

/// Compares by value across element types, exactly for 64-bit integers, on all cores and in bounded memory.
/// Fails only for bytes that cannot be read and for unknown element types.
Result<Comparison> compareTensors(const Tensor& a, const Tensor& b, Tolerance tolerance = {}, const Task& task = {});

/// One line, such as "3 of 589,824 differ; largest error 0.25 at [12, 7]".
Message describe(const Comparison& comparison, const Tensor& a, const Tensor& b);

/// Same shape, and either both numbers or both text.
bool canSubtract(const Tensor& a, const Tensor& b);

/// b - a as float64, computed when read; needs canSubtract(). It is 0 exactly where the values are equal, NaN at a NaN
/// mismatch and infinite at an infinity mismatch. Complex numbers give their distance, and differing strings 1.
Tensor differenceOf(const Tensor& a, const Tensor& b);

enum class SearchDirection : std::uint8_t { Forward, Backward };

/// The nearest differing element beyond `from`, going round the end; with no `from`, the first or last of all.
Result<std::optional<std::uint64_t>> findDifference(const Tensor& a, const Tensor& b, std::optional<std::uint64_t> from,
    SearchDirection direction, const Task& task = {});

} // namespace onnxlens
