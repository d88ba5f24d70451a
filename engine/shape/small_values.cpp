#include "shape/small_values.h"

#include "shape/algebra.h"
#include "shape/limits.h"
#include "tensor/elements.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <ranges>

namespace onnxlens {
namespace {

Result<> readSmallElements(const Tensor& tensor, ValueFacts& facts)
{
    if (hasIntegerElements(tensor.type)) {
        const std::vector<std::int64_t> values = TRY(readIntegers(tensor));
        facts.elements.emplace().reserve(values.size());
        for (const std::int64_t value : values)
            facts.elements->push_back(value < 0 && tensor.type == ElementType::UInt64 ? Dim() : Dim(value));
    } else if (tensor.shape.size() <= 1) {
        const std::vector<double> values = TRY(readDoubles(tensor));
        facts.fractions.emplace(values.size());
        std::ranges::transform(values, facts.fractions->begin(), fractionOf);
    }
    return {};
}

bool hasCoefficientsWithin(const Dim& value, std::int64_t largest)
{
    const auto isWithin = [&](const algebra::Term& term) { return std::abs(term.coefficient) <= largest; };
    return std::ranges::all_of(algebra::Access::terms(value), isWithin);
}

} // namespace

std::optional<std::size_t> trackedCount(const InferredType& type)
{
    const bool isIntegral = hasIntegerElements(type.elementType);
    if (type.kind != TypeKind::Tensor || !type.shape || !(isIntegral || hasFractionElements(type.elementType)))
        return std::nullopt;
    const std::size_t most = isIntegral ? limits::trackedElements : limits::fewElements;
    std::size_t count = 1;
    for (const Dim& dim : *type.shape) {
        const auto size = static_cast<std::size_t>(dim.constant().value_or(-1));
        if (size > most || count * size > most)
            return std::nullopt;
        count *= size;
    }
    return count;
}

Result<ValueFacts> constantFacts(Tensor tensor)
{
    ValueFacts facts{.type = tensorType(tensor.type, Dims()), .source = ShapeSource::Declared};
    facts.type.shape->reserve(tensor.shape.size());
    for (const std::int64_t size : tensor.shape)
        facts.type.shape->push_back(size < 0 ? Dim() : Dim(size));
    if (trackedCount(facts.type)) {
        if (auto read = readSmallElements(tensor, facts); !read && read.error().kind == ErrorKind::Changed)
            return std::unexpected(std::move(read).error());
    }
    facts.constant = std::make_shared<const Tensor>(std::move(tensor));
    return facts;
}

void nameUnknowns(ValueFacts& facts)
{
    if (!facts.type.shape)
        return;
    for (Dim& dim : *facts.type.shape) {
        if (!dim.isKnown())
            dim = Dim::newSize();
    }
    const ElementType type = facts.type.elementType;
    const auto count = hasIntegerElements(type) ? trackedCount(facts.type) : std::nullopt;
    if (!facts.elements && count && *count <= limits::fewElements)
        facts.elements.emplace(*count);
    if (!facts.elements)
        return;
    // A uint64 may lie beyond what a Dim holds.
    if (facts.elements->size() != count
        || (type == ElementType::UInt64 && !std::ranges::all_of(*facts.elements, &Dim::isKnown)))
        return facts.elements.reset();
    for (Dim& element : *facts.elements) {
        if (!element.isKnown())
            element = type == ElementType::Bool ? algebra::newFlag() : Dim::newInteger();
    }
}

Fraction fractionOf(double value)
{
    constexpr int mostBits = 62;
    constexpr int digits = std::numeric_limits<double>::digits;
    if (value == 0)
        return {0, 1};
    if (!std::isfinite(value))
        return {};
    int exponent = 0;
    const auto mantissa = static_cast<std::uint64_t>(std::ldexp(std::frexp(std::abs(value), &exponent), digits));
    const int shift = std::max(digits - exponent - std::countr_zero(mantissa), 0);
    if (exponent > mostBits || shift > mostBits)
        return {};
    const std::int64_t denominator = std::int64_t{1} << shift;
    return {static_cast<std::int64_t>(value * static_cast<double>(denominator)), denominator};
}

std::optional<double> valueOf(const Fraction& fraction)
{
    const auto numerator = fraction.numerator.constant();
    const auto denominator = fraction.denominator.constant();
    if (!numerator || !denominator)
        return std::nullopt;
    return static_cast<double>(*numerator) / static_cast<double>(*denominator);
}

bool isExactInFloat(const Fraction& fraction)
{
    constexpr std::int64_t largest = 1024;
    const std::int64_t denominator = fraction.denominator.constant().value_or(0);
    const std::int64_t offset = algebra::Access::offset(fraction.numerator);
    return fraction.numerator.isKnown() && denominator <= largest
        && std::has_single_bit(static_cast<std::uint64_t>(denominator))
        && hasCoefficientsWithin(fraction.numerator, largest) && offset >= -largest * 16 && offset <= largest * 16;
}

Dim fitted(const Dim& value, ElementType type, bool isStrict)
{
    using algebra::Wide;
    if (!hasIntegerElements(type))
        return {};
    const bool isSigned = kindOf(type) == ElementKind::Signed;
    const int bits = type == ElementType::Bool ? 1 : bitsOf(type);
    const Wide end = Wide{1} << (isSigned ? bits - 1 : bits);
    const auto holds = [&](Wide low, Wide high) { return low >= (isSigned ? -end : 0) && high < end; };
    if (const auto number = value.constant())
        return holds(*number, *number) ? value : Dim();
    if (const auto range = algebra::rangeOf(value); range.low > -range.infinity && holds(range.low, range.high))
        return value;
    if (bits < 32 || (!isSigned && !value.isNonNegative()))
        return {};
    const Wide offset = algebra::Access::offset(value);
    const std::int64_t largestFactor = bits == 64 ? std::int64_t{1} << 24 : isStrict ? 1 : 1 << 16;
    const bool isModest = hasCoefficientsWithin(value, largestFactor) && offset > -end / 4 && offset < end / 4;
    return isModest && (!isStrict || algebra::Access::summary(value).isOfSizes) ? value : Dim();
}

std::size_t broadcastOffset(std::span<const std::int64_t> index, std::span<const Dim> shape)
{
    std::int64_t offset = 0;
    for (const auto& [position, dim] : std::views::zip(index.last(shape.size()), shape)) {
        const std::int64_t size = dim.constant().value_or(1);
        offset = offset * size + (size == 1 ? 0 : position);
    }
    return static_cast<std::size_t>(offset);
}

void stepIndex(std::span<std::int64_t> index, std::span<const std::int64_t> shape)
{
    for (std::size_t axis = index.size(); axis-- > 0;) {
        if (++index[axis] < shape[axis])
            return;
        index[axis] = 0;
    }
}

} // namespace onnxlens
