#include "tensor/elements.h"

#include "tensor/small_floats.h"

#include <array>
#include <cstring>
#include <mutex>

namespace onnxlens {
namespace {

template <class Stored, class Out, class Convert = std::identity>
void decodeWhole(std::span<const std::byte> raw, std::size_t first, std::span<Out> out, Convert convert = {})
{
    const std::byte* in = raw.data() + first * sizeof(Stored);
    for (std::size_t index = 0; index < out.size(); ++index) {
        Stored element;
        std::memcpy(&element, in + index * sizeof(Stored), sizeof(Stored));
        out[index] = static_cast<Out>(convert(element)); // NOLINT(bugprone-signed-char-misuse): int8 is a number
    }
}

unsigned packedElement(std::span<const std::byte> raw, std::size_t index, int bits)
{
    const std::size_t bit = index * bits;
    return (std::to_integer<unsigned>(raw[bit / 8]) >> (bit % 8)) & ((1U << bits) - 1);
}

template <class Out>
void decodeIntegers(ElementType type, std::span<const std::byte> raw, std::size_t first, std::span<Out> out)
{
    switch (type) {
    case ElementType::Bool:
        return decodeWhole<std::uint8_t>(raw, first, out, [](std::uint8_t byte) { return byte != 0; });
    case ElementType::UInt8:
        return decodeWhole<std::uint8_t>(raw, first, out);
    case ElementType::Int8:
        return decodeWhole<std::int8_t>(raw, first, out);
    case ElementType::UInt16:
        return decodeWhole<std::uint16_t>(raw, first, out);
    case ElementType::Int16:
        return decodeWhole<std::int16_t>(raw, first, out);
    case ElementType::UInt32:
        return decodeWhole<std::uint32_t>(raw, first, out);
    case ElementType::Int32:
        return decodeWhole<std::int32_t>(raw, first, out);
    case ElementType::UInt64:
        return decodeWhole<std::uint64_t>(raw, first, out);
    case ElementType::Int64:
        return decodeWhole<std::int64_t>(raw, first, out);
    default:
        break;
    }
    const int bits = bitsOf(type);
    const int signBit = kindOf(type) == ElementKind::Signed ? 1 << (bits - 1) : 0;
    for (std::size_t index = 0; index < out.size(); ++index)
        out[index] = (static_cast<int>(packedElement(raw, first + index, bits)) ^ signBit) - signBit;
}

/// The value of every bit pattern.
const std::vector<float>& smallFloatTable(ElementType type)
{
    constexpr std::size_t typeCount = static_cast<std::size_t>(lastElementType) + 1;
    static std::array<std::once_flag, typeCount> made;
    static std::array<std::vector<float>, typeCount> tables;
    const auto slot = static_cast<std::size_t>(type);
    std::call_once(made[slot], [&] {
        for (unsigned bits = 0; bits < 1U << bitsOf(type); ++bits)
            tables[slot].push_back(decodeSmallFloat(type, static_cast<std::uint16_t>(bits)));
    });
    return tables[slot];
}

template <class Out> Result<> checkDecodable(const Tensor& tensor)
{
    if (const Error* fault = tensor.bytes.fault())
        return std::unexpected(*fault);
    const bool isWhole = isInteger(tensor.type) || tensor.type == ElementType::Bool;
    if (isWhole || (isFloat(tensor.type) && std::is_same_v<Out, double>))
        return {};
    return failure(std::is_same_v<Out, double>
            ? Message::tr("Elements of type %1 are not real numbers").arg(nameOf(tensor.type))
            : Message::tr("Elements of type %1 are not integers").arg(nameOf(tensor.type)));
}

template <class Out> Result<> readAs(const Tensor& tensor, std::uint64_t first, std::span<Out> out)
{
    TRY(checkDecodable<Out>(tensor));
    const std::uint64_t bits = bitsOf(tensor.type);
    const std::uint64_t skipped = first * bits % 8;
    const Bytes range = tensor.bytes.slice(first * bits / 8, (skipped + out.size() * bits + 7) / 8);
    std::string copy;
    if (!range.inMemory())
        copy = TRY(range.readAll());
    decodeElements(tensor.type, range.inMemory().value_or(std::as_bytes(std::span(copy))), skipped / bits, out);
    return {};
}

template <class Out> Result<std::vector<Out>> readAllAs(const Tensor& tensor)
{
    TRY(checkDecodable<Out>(tensor));
    std::vector<Out> values(tensor.count());
    TRY(readAs(tensor, 0, std::span(values)));
    return values;
}

/// Lays out the low bits of each pattern.
template <class Pattern> Tensor packTensor(ElementType type, Shape shape, std::size_t count, Pattern patternAt)
{
    const std::size_t bits = bitsOf(type);
    std::string content((count * bits + 7) / 8, '\0');
    for (std::size_t index = 0; index < count; ++index) {
        const std::uint64_t pattern = patternAt(index);
        char& target = content[index * bits / 8];
        if (bits >= 8)
            std::memcpy(&target, &pattern, bits / 8);
        else
            target = static_cast<char>(target | (pattern & ((1U << bits) - 1)) << (index * bits % 8));
    }
    return {type, std::move(shape), Bytes::fromMemory(std::move(content)), nullptr};
}

} // namespace

void decodeElements(ElementType type, std::span<const std::byte> raw, std::size_t first, std::span<double> out)
{
    if (type == ElementType::Float32)
        return decodeWhole<float>(raw, first, out);
    if (type == ElementType::Float64)
        return decodeWhole<double>(raw, first, out);
    if (!isFloat(type))
        return decodeIntegers(type, raw, first, out);

    const auto lookUp = [table = smallFloatTable(type).data()](unsigned bits) { return table[bits]; };
    if (bitsOf(type) == 16)
        return decodeWhole<std::uint16_t>(raw, first, out, lookUp);
    const int bits = bitsOf(type);
    for (std::size_t index = 0; index < out.size(); ++index)
        out[index] = lookUp(packedElement(raw, first + index, bits));
}

void decodeElements(ElementType type, std::span<const std::byte> raw, std::size_t first, std::span<std::int64_t> out)
{
    decodeIntegers(type, raw, first, out);
}

Result<> readElements(const Tensor& tensor, std::uint64_t first, std::span<double> out)
{
    return readAs(tensor, first, out);
}

Result<> readElements(const Tensor& tensor, std::uint64_t first, std::span<std::int64_t> out)
{
    return readAs(tensor, first, out);
}

Result<std::vector<double>> readDoubles(const Tensor& tensor)
{
    return readAllAs<double>(tensor);
}

Result<std::vector<std::int64_t>> readIntegers(const Tensor& tensor)
{
    return readAllAs<std::int64_t>(tensor);
}

Tensor tensorFromIntegers(ElementType type, Shape shape, std::span<const std::int64_t> values)
{
    return packTensor(type, std::move(shape), values.size(), [&](std::size_t index) {
        return type == ElementType::Bool ? std::int64_t{values[index] != 0} : values[index];
    });
}

Tensor tensorFromDoubles(ElementType type, Shape shape, std::span<const double> values, bool saturate)
{
    return packTensor(type, std::move(shape), values.size(), [&](std::size_t index) -> std::uint64_t {
        if (type == ElementType::Float64)
            return std::bit_cast<std::uint64_t>(values[index]);
        if (type == ElementType::Float32)
            return std::bit_cast<std::uint32_t>(static_cast<float>(values[index]));
        return encodeSmallFloat(type, values[index], saturate);
    });
}

} // namespace onnxlens
