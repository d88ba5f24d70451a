#include "tensor/comparison.h"

#include "base/text.h"
#include "tensor/element_reader.h"
#include "tensor/element_text.h"
#include "tensor/parallel.h"
#include "tensor/statistics.h"
#include "tensor/vector_loops.h"
#include "tensor/views.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <format>
#include <limits>
#include <ranges>

namespace onnxlens {
namespace {

using Block = std::array<double, loops::blockSize>;

/// Reads two tensors side by side, and is the one place that says what it means for elements to differ.
class PairReader {
public:
    PairReader(const Tensor& a, const Tensor& b) : m_a(a), m_b(b), m_left(a), m_right(b) {}

    /// Loads a chunk and, unless its bits are the same, calls `visit(first, differences)` for each of its blocks.
    /// Returns whether it did.
    template <class Visitor> Result<bool> visitChunk(std::uint64_t first, std::size_t count, Visitor visit)
    {
        TRY(m_left.load(first, count));
        TRY(m_right.load(first, count));
        if (hasSameBits(first, count))
            return false;
        for (std::size_t done = 0; done < count; done += loops::blockSize)
            visit(first + done, subtract(first + done, std::min(loops::blockSize, count - done)));
        return true;
    }

    /// The two sides of the block being visited.
    const double* left() const { return m_leftValues.data(); }
    const double* right() const { return m_rightValues.data(); }

private:
    bool hasSameBits(std::uint64_t first, std::size_t count) const
    {
        if (m_a.type != m_b.type)
            return false;
        if (m_a.strings)
            return std::ranges::equal(
                std::span(*m_a.strings).subspan(first, count), std::span(*m_b.strings).subspan(first, count));
        return std::memcmp(m_left.raw().data(), m_right.raw().data(), m_left.raw().size()) == 0;
    }

    std::span<const double> subtract(std::uint64_t first, std::size_t count)
    {
        const auto left = std::span(m_leftValues).first(count);
        const auto right = std::span(m_rightValues).first(count);
        const auto out = std::span(m_differences).first(count);
        m_left.decode(first, left);
        m_right.decode(first, right);
        if (isDecodedExactly(m_a.type, left) && isDecodedExactly(m_b.type, right)) {
            loops::subtract(left.data(), right.data(), out);
        } else {
            for (double& difference : out)
                difference = subtractExactly(first++);
        }
        return out;
    }

    static bool isDecodedExactly(ElementType type, std::span<const double> values)
    {
        if (isWideInteger(type))
            return std::ranges::all_of(values, [](double value) { return std::abs(value) < exactIntegerLimit; });
        return type != ElementType::String && kindOf(type) != ElementKind::Complex;
    }

    double subtractExactly(std::uint64_t index) const
    {
        if (m_a.strings)
            return (*m_a.strings)[index] == (*m_b.strings)[index] ? 0 : 1;
        const auto a = m_left.exact(index);
        const auto b = m_right.exact(index);
        const double real = loops::subtract(a.real(), b.real());
        if (kindOf(m_a.type) != ElementKind::Complex && kindOf(m_b.type) != ElementKind::Complex)
            return real;
        const double imaginary = loops::subtract(a.imag(), b.imag());
        return std::isnan(real) || std::isnan(imaginary) ? real + imaginary : std::hypot(real, imaginary);
    }

    const Tensor& m_a;
    const Tensor& m_b;
    ElementReader m_left;
    ElementReader m_right;
    alignas(64) Block m_leftValues;
    alignas(64) Block m_rightValues;
    alignas(64) Block m_differences;
};

struct Tally : loops::Errors {
    bool hasOtherBits = false;
    std::uint64_t maxAbsoluteAt = 0;
    std::uint64_t maxRelativeAt = 0;
    std::uint64_t firstMismatch = 0;

    /// `next` follows all that was added before. Its positions are looked for only when they win.
    void add(const Errors& next, const auto& findAbsolute, const auto& findRelative, const auto& findMismatch)
    {
        if (next.maxAbsolute > maxAbsolute) {
            maxAbsolute = next.maxAbsolute;
            maxAbsoluteAt = findAbsolute();
        }
        if (next.maxRelative > maxRelative) {
            maxRelative = next.maxRelative;
            maxRelativeAt = findRelative();
        }
        if (nans + infinities == 0 && next.nans + next.infinities > 0)
            firstMismatch = findMismatch();
        differing += next.differing;
        nans += next.nans;
        infinities += next.infinities;
        maxExcess = std::max(maxExcess, next.maxExcess);
        maxMagnitude = std::max(maxMagnitude, next.maxMagnitude);
    }
};

Result<Tally> tallyRange(
    const Tensor& a, const Tensor& b, std::uint64_t begin, std::uint64_t end, double tolerance, const Task& task)
{
    Tally tally;
    PairReader reader(a, b);
    alignas(64) Block ratios;
    const auto visit = [&](std::uint64_t first, std::span<const double> differences) {
        const auto errors = loops::errorsOf(reader.left(), reader.right(), differences, tolerance, ratios.data());
        const auto find = [first](std::span<const double> values, auto wanted) {
            return [=] { return first + (std::ranges::find_if(values, wanted) - values.begin()); };
        };
        tally.add(errors, find(differences, [&](double value) { return std::abs(value) == errors.maxAbsolute; }),
            find(ratios, [&](double value) { return value == errors.maxRelative; }),
            find(differences, [](double value) { return !std::isfinite(value); }));
    };
    for (std::uint64_t first = begin; first < end; first += ElementReader::chunkElements) {
        TRY(task.proceed());
        const std::size_t count = std::min<std::uint64_t>(ElementReader::chunkElements, end - first);
        tally.hasOtherBits |= TRY(reader.visitChunk(first, count, visit));
    }
    return tally;
}

Result<bool> isWithin(Tolerance tolerance, const Tally& tally, const Tensor& a, const Task& task)
{
    if (tally.nans + tally.infinities > 0 || tally.maxExcess > tolerance.absolute)
        return false;
    if (tally.maxExcess <= tolerance.absolute * tally.maxMagnitude)
        return true;
    // The largest element may be in a chunk that was the same on both sides, and so never decoded.
    const Statistics statistics = TRY(computeStatistics(a, task.silent()));
    return tally.maxExcess <= tolerance.absolute * std::max(-statistics.min, statistics.max);
}

Result<std::optional<std::uint64_t>> findBetween(
    PairReader& reader, std::uint64_t begin, std::uint64_t end, SearchDirection direction, const Task& task)
{
    const bool isForward = direction == SearchDirection::Forward;
    std::optional<std::uint64_t> found;
    while (begin < end && !found) {
        TRY(task.proceed());
        const std::size_t count = std::min<std::uint64_t>(ElementReader::chunkElements, end - begin);
        const std::uint64_t start = isForward ? std::exchange(begin, begin + count) : end -= count;
        TRY(reader.visitChunk(start, count, [&](std::uint64_t first, std::span<const double> differences) {
            for (std::size_t i = 0; i < differences.size() && !(isForward && found); ++i) {
                if (differences[i] != 0)
                    found = first + i;
            }
        }));
    }
    return found;
}

Message describeErrors(const Comparison& comparison, const Shape& shape)
{
    const std::string where = formatIndex(shape, *comparison.worstAt);
    const std::uint64_t mismatches = comparison.nanMismatches + comparison.infinityMismatches;
    if (mismatches > 0)
        return Message::tr("NaN or infinity in %1, first at %2").arg(formatCount(mismatches), where);
    if (shape.empty())
        return Message::tr("error %1").arg(formatNumber(comparison.maxAbsolute));
    return Message::tr("largest error %1 at %2").arg(formatNumber(comparison.maxAbsolute), where);
}

} // namespace

Tolerance toleranceFor(ElementType type)
{
    switch (type) {
    case ElementType::Float64:
    case ElementType::Complex128:
        return {1e-12, 1e-10};
    case ElementType::Float32:
    case ElementType::Complex64:
        return {1e-5, 1e-4};
    case ElementType::Float16:
        return {1e-3, 4e-3};
    case ElementType::BFloat16:
        return {8e-3, 2e-2};
    // In the narrowest types, one rounding: half a step between neighbours.
    case ElementType::Float8E4M3FN:
    case ElementType::Float8E4M3FNUZ:
        return {0x1p-10, 0x1p-4};
    case ElementType::Float8E5M2:
    case ElementType::Float8E5M2FNUZ:
        return {0x1p-17, 0x1p-3};
    case ElementType::Float4E2M1:
        return {0.25, 0.2};
    default:
        return {};
    }
}

Tolerance toleranceFor(ElementType a, ElementType b)
{
    return std::ranges::max(toleranceFor(a), toleranceFor(b), {}, &Tolerance::relative);
}

double Comparison::error() const
{
    const bool isMeasured = isElementwise && nanMismatches + infinityMismatches == 0;
    return isMeasured ? maxAbsolute : std::numeric_limits<double>::infinity();
}

bool canSubtract(const Tensor& a, const Tensor& b)
{
    return a.shape == b.shape && (a.type == ElementType::String) == (b.type == ElementType::String);
}

Result<Comparison> compareTensors(const Tensor& a, const Tensor& b, Tolerance tolerance, const Task& task)
{
    TRY(checkReadable(a));
    TRY(checkReadable(b));
    Comparison result{.sameType = a.type == b.type, .sameShape = a.shape == b.shape};
    if (!canSubtract(a, b)) {
        result.isElementwise = false;
        result.agreement = Agreement::Different;
        return result;
    }
    result.count = a.count();
    if (a.strings)
        tolerance = {};
    else if (result.sameType && a.bytes.isSameRange(b.bytes))
        return result;

    const auto work = [&](std::uint64_t first, std::uint64_t end) {
        return tallyRange(a, b, first, end, tolerance.relative, task);
    };
    const auto parts = TRY(mapRanges<Tally>(result.count, work, Message::tr("Comparing values"), task));
    Tally total;
    for (const Tally& part : parts) {
        total.hasOtherBits |= part.hasOtherBits;
        total.add(
            part, [&] { return part.maxAbsoluteAt; }, [&] { return part.maxRelativeAt; },
            [&] { return part.firstMismatch; });
    }
    result.differing = total.differing;
    result.nanMismatches = total.nans;
    result.infinityMismatches = total.infinities;
    result.maxAbsolute = total.maxAbsolute;
    result.maxAbsoluteAt = total.maxAbsoluteAt;
    result.maxRelative = total.maxRelative;
    result.maxRelativeAt = total.maxRelativeAt;
    if (total.differing > 0)
        result.worstAt = total.nans + total.infinities > 0 ? total.firstMismatch : total.maxAbsoluteAt;
    if (total.hasOtherBits || !result.sameType)
        result.agreement = TRY(isWithin(tolerance, total, a, task)) ? Agreement::WithinTolerance : Agreement::Different;
    return result;
}

Message describe(const Comparison& comparison, const Tensor& a, const Tensor& b)
{
    if (!comparison.sameShape)
        return Message::tr("The shapes differ: %1 and %2").arg(std::format("{}", a.shape), std::format("{}", b.shape));
    if (!comparison.isElementwise)
        return Message::tr("The types differ: %1 and %2").arg(nameOf(a.type), nameOf(b.type));
    Message counts
        = Message::tr("%1 of %2 differ").arg(formatCount(comparison.differing), formatCount(comparison.count));
    if (comparison.differing == 0 && comparison.sameType && comparison.agreement != Agreement::Identical)
        return Message::tr("%1, but for the sign of a zero or the bits of a NaN").arg(counts);
    if (comparison.differing == 0 || a.strings)
        return counts;
    return Message::tr("%1; %2").arg(counts, describeErrors(comparison, a.shape));
}

Tensor differenceOf(const Tensor& a, const Tensor& b)
{
    if (const auto readable = checkReadable(a).and_then([&] { return checkReadable(b); }); !readable)
        return {ElementType::Float64, a.shape, Bytes::unreadable(readable.error(), 0), nullptr};
    const auto recipe = [a, b](std::uint64_t begin, std::size_t count, std::byte* out) -> Result<> {
        const auto store = [&](std::uint64_t first, std::span<const double> differences) {
            std::memcpy(out + (first - begin) * sizeof(double), differences.data(), differences.size_bytes());
        };
        if (!TRY(PairReader(a, b).visitChunk(begin, count, store)))
            std::memset(out, 0, count * sizeof(double));
        return {};
    };
    return computedTensor(ElementType::Float64, a.shape, recipe);
}

Result<std::optional<std::uint64_t>> findDifference(
    const Tensor& a, const Tensor& b, std::optional<std::uint64_t> from, SearchDirection direction, const Task& task)
{
    TRY(checkReadable(a));
    TRY(checkReadable(b));
    if (!canSubtract(a, b))
        return std::nullopt;
    const bool isForward = direction == SearchDirection::Forward;
    const std::uint64_t count = a.count();
    const std::uint64_t split = from && *from < count ? *from + (isForward ? 1 : 0) : 0;
    PairReader reader(a, b);
    const auto search = [&](bool upperPart) {
        return findBetween(reader, upperPart ? split : 0, upperPart ? count : split, direction, task);
    };
    if (const auto found = TRY(search(isForward)))
        return found;
    return search(!isForward);
}

} // namespace onnxlens
