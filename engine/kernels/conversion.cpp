#include "kernels/conversion.h"

#include "kernels/scratch.h"
#include "tensor/elements.h"

#include <algorithm>
#include <cmath>

namespace onnxlens {
namespace {

constexpr std::uint64_t largestCopy = 16 << 10;

double roundToPower(double value, ConversionRules rules)
{
    if (!std::isfinite(value) || value == 0 || rules.rounding == PowerRounding::Nearest)
        return value;
    const double below = std::ldexp(1.0, std::ilogb(value));
    return rules.rounding == PowerRounding::Up && below != std::abs(value) ? 2 * below : below;
}

std::int64_t truncated(double value, ElementType type)
{
    if (type == ElementType::Bool)
        return value != 0 ? 1 : 0;
    if (value >= 0x1p63 && value < 0x1p64)
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(value));
    return value >= -0x1p63 && value < 0x1p63 ? static_cast<std::int64_t>(value) : 0;
}

Result<Bytes> convertRange(
    const Tensor& source, std::uint64_t first, std::size_t count, ElementType type, ConversionRules rules)
{
    std::vector<std::int64_t> integers;
    std::vector<double> reals;
    // Through a double, a 64-bit integer would be rounded twice.
    const bool isLongToFloat = isInteger(source.type) && bitsOf(source.type) == 64 && type == ElementType::Float32;
    if (isFloat(source.type) || (isFloat(type) && !isLongToFloat)) {
        reals.resize(count);
        TRY(readElements(source, first, std::span(reals)));
    } else {
        integers.resize(count);
        TRY(readElements(source, first, std::span(integers)));
    }
    if (!isFloat(type)) {
        for (const double value : reals)
            integers.push_back(truncated(value, type));
        return tensorFromIntegers(type, {}, integers).bytes;
    }
    for (const std::int64_t value : integers) {
        reals.push_back(source.type == ElementType::UInt64 ? static_cast<float>(static_cast<std::uint64_t>(value))
                                                           : static_cast<float>(value));
    }
    if (type == ElementType::Float8E8M0)
        std::ranges::transform(reals, reals.begin(), [&](double value) { return roundToPower(value, rules); });
    return tensorFromDoubles(type, {}, reals, rules.saturate && bitsOf(type) == 8).bytes;
}

class ConvertedSource : public ByteSource {
public:
    ConvertedSource(Tensor source, ElementType type, ConversionRules rules)
        : m_source(std::move(source)), m_type(type), m_rules(rules)
    {
    }

    Result<> read(std::uint64_t offset, std::span<std::byte> out) const override
    {
        constexpr std::uint64_t block = 8192;
        const std::uint64_t bits = bitsOf(m_type);
        while (!out.empty()) {
            const std::uint64_t first = offset * 8 / bits;
            const std::uint64_t skipped = offset - first * bits / 8;
            const std::uint64_t wanted = ((skipped + out.size()) * 8 + bits - 1) / bits;
            const std::uint64_t count = std::min({block, wanted, m_source.count() - first});
            const Bytes part = TRY(convertRange(m_source, first, count, m_type, m_rules));
            const std::size_t size = std::min<std::uint64_t>(out.size(), part.size() - skipped);
            TRY(part.read(skipped, out.first(size)));
            offset += size;
            out = out.subspan(size);
        }
        return {};
    }

private:
    Tensor m_source;
    ElementType m_type;
    ConversionRules m_rules;
};

} // namespace

bool isReal(ElementType type)
{
    return isFloat(type) || isInteger(type) || type == ElementType::Bool;
}

Result<Tensor> convert(const Tensor& tensor, ElementType type, ConversionRules rules, const Task& task)
{
    if (tensor.type == type)
        return tensor;
    const std::uint64_t size = byteSize(type, tensor.count()).value_or(0);
    Tensor source = tensor;
    // A recipe never rests on another, so that a long chain of nodes is not one deep call.
    if (size > largestCopy)
        source.bytes = TRY(materialize(source.bytes, task));
    Bytes bytes(std::make_shared<ConvertedSource>(std::move(source), type, rules), size);
    if (size <= largestCopy)
        bytes = TRY(materialize(bytes, task));
    return Tensor{type, tensor.shape, std::move(bytes), nullptr};
}

Tensor reinterpret(Tensor tensor, ElementType type)
{
    tensor.type = type;
    return tensor;
}

} // namespace onnxlens
