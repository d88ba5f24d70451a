#include "tensor/element_text.h"

#include "base/text.h"
#include "base/typed_text.h"
#include "tensor/element_reader.h"
#include "tensor/small_floats.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <format>

namespace onnxlens {
namespace {

/// Longer strings are cut, so that one element cannot cost megabytes wherever it is shown.
constexpr std::size_t maxStringBytes = 4096;

std::string formatNonFinite(double value)
{
    if (std::isnan(value))
        return "NaN";
    return value > 0 ? "inf" : "-inf";
}

template <class Real> std::string shortest(Real value)
{
    if (!std::isfinite(value))
        return formatNonFinite(value);
    // Round numbers such as 100000 and 0.0001 are shorter with an exponent, but harder to read.
    const bool isPlain = value == 0 || (std::abs(value) >= Real(1e-4) && std::abs(value) < Real(1e7));
    char text[64];
    const auto written = isPlain ? std::to_chars(text, std::end(text), value, std::chars_format::fixed)
                                 : std::to_chars(text, std::end(text), value);
    return {text, written.ptr};
}

std::string formatSmallFloat(ElementType type, std::uint16_t bits)
{
    const double value = decodeSmallFloat(type, bits);
    std::string exact = shortest(value);
    if (!std::isfinite(value))
        return exact;
    for (int digits = 0; digits < 8; ++digits) {
        const std::string rounded = std::format("{:.{}e}", value, digits);
        double parsed = 0;
        std::from_chars(rounded.data(), rounded.data() + rounded.size(), parsed);
        if (encodeSmallFloat(type, parsed) != bits)
            continue;
        // 448 is no longer than 450, and is the truth.
        std::string text = shortest(parsed);
        return text.size() < exact.size() ? text : exact;
    }
    return exact;
}

template <class Real> std::string formatComplex(std::complex<long double> value)
{
    const std::string imaginary = shortest(static_cast<Real>(value.imag()));
    return shortest(static_cast<Real>(value.real())) + (imaginary.starts_with('-') ? "" : "+") + imaginary + "i";
}

std::string formatString(std::string_view text, Notation notation)
{
    const std::string_view shown = text.substr(0, maxStringBytes);
    const char* const cut = shown.size() < text.size() ? "…" : "";
    if (notation == Notation::Decimal)
        return '"' + printable(shown) + '"' + cut;
    std::string hex;
    for (const char byte : shown)
        hex += std::format("{}{:02X}", hex.empty() ? "" : " ", static_cast<unsigned char>(byte));
    return hex + cut;
}

std::string formatBits(ElementType type, const ElementReader& reader, std::uint64_t index)
{
    const int bits = bitsOf(type);
    if (kindOf(type) == ElementKind::Complex)
        return std::format("0x{0:0{2}X} 0x{1:0{2}X}", reader.bits(index, 0), reader.bits(index, 1), bits / 8);
    return std::format("0x{:0{}X}", reader.bits(index), (bits + 3) / 4);
}

std::string formatDecimal(ElementType type, const ElementReader& reader, std::uint64_t index)
{
    const auto value = reader.exact(index);
    switch (kindOf(type)) {
    case ElementKind::Bool:
        return value.real() != 0 ? "true" : "false";
    case ElementKind::Signed:
        return std::to_string(static_cast<std::int64_t>(value.real()));
    case ElementKind::Unsigned:
        return std::to_string(reader.bits(index));
    case ElementKind::Complex:
        return type == ElementType::Complex64 ? formatComplex<float>(value) : formatComplex<double>(value);
    default:
        break;
    }
    if (type == ElementType::Float64)
        return shortest(static_cast<double>(value.real()));
    if (type == ElementType::Float32)
        return shortest(static_cast<float>(value.real()));
    return formatSmallFloat(type, static_cast<std::uint16_t>(reader.bits(index)));
}

} // namespace

Result<std::vector<std::string>> formatElements(
    const Tensor& tensor, std::uint64_t first, std::size_t count, Notation notation)
{
    TRY(checkReadable(tensor));
    if (first > tensor.count() || count > tensor.count() - first)
        return failure(Message::tr("The tensor has no element %1").arg(std::max(first, tensor.count())));
    ElementReader reader(tensor);
    TRY(reader.load(first, count));
    std::vector<std::string> texts;
    texts.reserve(count);
    for (std::uint64_t index = first; index < first + count; ++index) {
        if (tensor.strings)
            texts.push_back(formatString((*tensor.strings)[index], notation));
        else if (notation == Notation::Hex)
            texts.push_back(formatBits(tensor.type, reader, index));
        else
            texts.push_back(formatDecimal(tensor.type, reader, index));
    }
    return texts;
}

Result<std::string> formatElement(const Tensor& tensor, std::uint64_t index, Notation notation)
{
    return TRY(formatElements(tensor, index, 1, notation)).front();
}

Result<std::string> formatValues(const Tensor& tensor, std::size_t limit)
{
    const auto texts = TRY(formatElements(tensor, 0, std::min<std::uint64_t>(tensor.count(), limit)));
    if (tensor.count() == 0)
        return "[]";
    const std::size_t rank = tensor.shape.size();
    std::string text(rank, '[');
    for (std::size_t index = 0; index < texts.size(); ++index) {
        text += texts[index];
        if (index + 1 == tensor.count())
            return text + std::string(rank, ']');
        std::size_t closed = 0;
        for (std::uint64_t done = index + 1; done % tensor.shape[rank - 1 - closed] == 0; ++closed)
            done /= tensor.shape[rank - 1 - closed];
        text += std::string(closed, ']') + ", ";
        if (index + 1 == texts.size())
            return text + "…" + std::string(rank - closed, ']');
        text += std::string(closed, '[');
    }
    return text + "…" + std::string(rank, ']');
}

std::string formatNumber(double number, int digits)
{
    if (!std::isfinite(number))
        return formatNonFinite(number);
    if (std::abs(number) < 1e9 && std::abs(number) >= std::pow(10.0, digits - 1))
        return std::format("{:.0f}", number);
    return std::format("{:.{}g}", number, digits);
}

Shape coordinatesOf(std::span<const std::int64_t> shape, std::uint64_t index)
{
    Shape coordinates(shape.size());
    for (std::size_t axis = shape.size(); axis-- > 0;) {
        if (shape[axis] <= 0)
            break;
        coordinates[axis] = static_cast<std::int64_t>(index % shape[axis]);
        index /= shape[axis];
    }
    return coordinates;
}

std::string formatIndex(std::span<const std::int64_t> shape, std::uint64_t index)
{
    std::string text;
    for (const std::int64_t coordinate : coordinatesOf(shape, index))
        text += (text.empty() ? "" : ", ") + std::to_string(coordinate);
    return '[' + text + ']';
}

Result<std::uint64_t> parseIndex(std::span<const std::int64_t> shape, std::string_view text)
{
    constexpr std::string_view separators = " \t,;[]()";
    const std::string ascii = inAscii(text);
    text = ascii;
    Shape numbers;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;
        start = text.find_first_not_of(separators)) {
        text.remove_prefix(start);
        const std::string_view word = text.substr(0, text.find_first_of(separators));
        const char* const end = std::to_address(word.end());
        const auto parsed = std::from_chars(std::to_address(word.begin()), end, numbers.emplace_back());
        if (parsed.ec != std::errc() || parsed.ptr != end)
            return failure(Message::tr("“%1” is not an index").arg(word));
        text.remove_prefix(word.size());
    }

    const Shape flat{static_cast<std::int64_t>(elementCount(shape).value_or(0))};
    const std::span<const std::int64_t> bounds = numbers.size() == 1 ? flat : shape;
    if (numbers.size() != bounds.size())
        return failure(Message::tr("Give one flat index, or one for each axis of %1").arg(formatShape(shape)));
    std::uint64_t index = 0;
    for (std::size_t axis = 0; axis < bounds.size(); ++axis) {
        if (bounds[axis] <= 0 || numbers[axis] >= bounds[axis] || numbers[axis] < -bounds[axis])
            return failure(Message::tr("The index %1 is outside a size of %2").arg(numbers[axis], bounds[axis]));
        index = index * bounds[axis] + (numbers[axis] < 0 ? numbers[axis] + bounds[axis] : numbers[axis]);
    }
    return index;
}

} // namespace onnxlens
