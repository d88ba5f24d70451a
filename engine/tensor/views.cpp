#include "tensor/views.h"

#include "base/text.h"
#include "tensor/element_reader.h"
#include "tensor/elements.h"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace onnxlens {
namespace {

class RecipeSource : public ByteSource {
public:
    RecipeSource(std::size_t elementSize, ElementRecipe recipe)
        : m_elementSize(elementSize), m_recipe(std::move(recipe))
    {
    }

    Result<> read(std::uint64_t offset, std::span<std::byte> out) const override
    {
        while (!out.empty()) {
            const std::size_t skipped = offset % m_elementSize;
            const std::size_t count = std::min(out.size() / m_elementSize, ElementReader::chunkElements);
            std::size_t size = count * m_elementSize;
            if (skipped == 0 && count > 0) {
                TRY(m_recipe(offset / m_elementSize, count, out.data()));
            } else {
                std::vector<std::byte> element(m_elementSize);
                TRY(m_recipe(offset / m_elementSize, 1, element.data()));
                size = std::min(m_elementSize - skipped, out.size());
                std::memcpy(out.data(), element.data() + skipped, size);
            }
            offset += size;
            out = out.subspan(size);
        }
        return {};
    }

private:
    std::size_t m_elementSize;
    ElementRecipe m_recipe;
};

Result<std::vector<double>> readRange(const Tensor& tensor, std::uint64_t first, std::size_t count)
{
    ElementReader reader(tensor);
    TRY(reader.load(first, count));
    std::vector<double> values(count);
    reader.decode(first, values);
    return values;
}

Result<> encode(ElementType type, const std::vector<double>& values, std::byte* out)
{
    if (type == ElementType::Float32) {
        const std::vector<float> singles(values.begin(), values.end());
        std::memcpy(out, singles.data(), singles.size() * sizeof(float));
        return {};
    }
    const Shape shape{std::ssize(values)};
    const Tensor encoded = isFloat(type)
        ? tensorFromDoubles(type, shape, values)
        : tensorFromIntegers(type, shape, std::vector<std::int64_t>(values.begin(), values.end()));
    return encoded.bytes.read(0, {out, encoded.bytes.size()});
}

struct SparseEntry {
    std::uint64_t position = 0;
    std::uint64_t value = 0;

    auto operator<=>(const SparseEntry&) const = default;
};

Result<std::vector<SparseEntry>> readSparseEntries(const Tensor& indices, std::uint64_t count, const Shape& shape)
{
    const Shape flat{static_cast<std::int64_t>(*elementCount(shape))};
    const Shape& bounds = indices.shape.size() == 2 ? shape : flat;
    const auto listed = static_cast<std::int64_t>(count);
    if (indices.shape != Shape{listed} && indices.shape != Shape{listed, std::ssize(shape)}) {
        return failure(Message::tr("The sparse tensor has %1 values, but its indices have the shape %2")
                .arg(count, formatShape(indices.shape)));
    }
    const auto numbers = TRY(readIntegers(indices));
    std::vector<SparseEntry> entries(count);
    auto number = numbers.begin();
    for (std::uint64_t value = 0; value < count; ++value) {
        entries[value].value = value;
        for (const std::int64_t bound : bounds) {
            if (*number < 0 || *number >= bound)
                return failure(Message::tr("The sparse tensor's index %1 is outside its shape").arg(*number));
            entries[value].position = entries[value].position * bound + *number++;
        }
    }
    std::ranges::sort(entries);
    if (std::ranges::adjacent_find(entries, {}, &SparseEntry::position) != entries.end())
        return failure(Message::tr("The sparse tensor gives two values for one position"));
    return entries;
}

/// Finds the scale of each element. A run of `inner` elements shares its position along the axis.
struct ScaleLayout {
    std::uint64_t length = 1;
    std::uint64_t inner = 1;
    /// 0 when there is one scale per position along the axis.
    std::uint64_t blockSize = 0;

    std::uint64_t scaleOf(std::uint64_t index) const
    {
        const std::uint64_t run = index / inner;
        if (blockSize == 0)
            return run % length;
        const std::uint64_t blocks = (length - 1) / blockSize + 1;
        return (run / length * blocks + run % length / blockSize) * inner + index % inner;
    }

    /// How many elements from `index` on are known to share its scale.
    std::uint64_t runFrom(std::uint64_t index) const
    {
        if (blockSize == 0)
            return inner - index % inner;
        const std::uint64_t position = index % length;
        return inner == 1 ? std::min(blockSize - position % blockSize, length - position) : 1;
    }
};

Result<ScaleLayout> findScaleLayout(const Tensor& quantized, const Quantization& quantization)
{
    const Shape& shape = quantized.shape;
    if (quantization.scale.count() == 1 || quantized.count() == 0)
        return ScaleLayout{.inner = std::max<std::uint64_t>(quantized.count(), 1)};
    const std::int64_t axis = quantization.axis < 0 ? quantization.axis + std::ssize(shape) : quantization.axis;
    if (axis >= 0 && axis < std::ssize(shape) && quantization.blockSize >= 0) {
        Shape expected{shape[axis]};
        if (quantization.blockSize > 0) {
            expected = shape;
            expected[axis] = (shape[axis] - 1) / quantization.blockSize + 1;
        }
        if (quantization.scale.shape == expected) {
            return ScaleLayout{static_cast<std::uint64_t>(shape[axis]),
                *elementCount(std::span(shape).subspan(axis + 1)), static_cast<std::uint64_t>(quantization.blockSize)};
        }
    }
    return failure(Message::tr("A scale of the shape %1 does not suit a tensor of the shape %2")
            .arg(formatShape(quantization.scale.shape), formatShape(shape)));
}

/// Reads single elements of a scale or zero point, which mostly come in order.
class ParameterReader {
public:
    explicit ParameterReader(const Tensor& tensor) : m_tensor(tensor), m_count(tensor.count()) {}

    Result<double> at(std::uint64_t index)
    {
        constexpr std::uint64_t page = 16384;
        if (index < m_first || index - m_first >= m_values.size()) {
            m_first = index - index % page;
            m_values = TRY(readRange(m_tensor, m_first, std::min(page, m_count - m_first)));
        }
        return m_values[index - m_first];
    }

private:
    const Tensor& m_tensor;
    std::uint64_t m_count;
    std::uint64_t m_first = 0;
    std::vector<double> m_values;
};

} // namespace

Tensor computedTensor(ElementType type, Shape shape, ElementRecipe recipe)
{
    const auto size = elementCount(shape).and_then([&](std::uint64_t count) { return byteSize(type, count); });
    Bytes bytes = size ? Bytes(std::make_shared<RecipeSource>(bitsOf(type) / 8, std::move(recipe)), *size)
                       : Bytes::unreadable({Message::tr("The tensor is too large"), ErrorKind::Unreadable}, 0);
    return {type, std::move(shape), std::move(bytes), nullptr};
}

Tensor widenedView(const Tensor& tensor, ElementType type)
{
    if (type == tensor.type)
        return tensor;
    return computedTensor(type, tensor.shape, [=](std::uint64_t first, std::size_t count, std::byte* out) -> Result<> {
        return encode(type, TRY(readRange(tensor, first, count)), out);
    });
}

Result<Tensor> denseView(const Tensor& values, const Tensor& indices, const Shape& shape)
{
    TRY(checkReadable(values));
    TRY(checkReadable(indices));
    // A few bytes can claim any shape, and whoever reads the view pays for all of it.
    const std::uint64_t freeElements = values.strings ? 1U << 20U : (1U << 28U) / std::max(bitsOf(values.type) / 8, 4);
    const auto count = elementCount(shape);
    if (!count || (*count > freeElements && *count / (values.strings ? 16 : 10'000) > values.count()))
        return failure(Message::tr("The sparse tensor of the shape %1 is too large to expand").arg(formatShape(shape)));
    auto entries = TRY(readSparseEntries(indices, values.count(), shape));

    if (values.strings) {
        std::vector<std::string> strings(*count);
        for (const SparseEntry& entry : entries)
            strings[entry.position] = (*values.strings)[entry.value];
        return makeStringTensor(shape, std::move(strings));
    }

    // Packed types are widened, and so is the one type whose zero bits do not mean zero.
    const bool widens = bitsOf(values.type) < 8 || values.type == ElementType::Float8E8M0;
    const ElementType wide = isFloat(values.type) ? ElementType::Float32 : ElementType::Int8;
    const Tensor source = widens ? widenedView(values, wide) : values;
    const std::size_t size = bitsOf(source.type) / 8;
    return computedTensor(source.type, shape,
        [source, size, entries = std::move(entries)](std::uint64_t first, std::size_t n, std::byte* out) -> Result<> {
            std::memset(out, 0, n * size);
            auto entry = std::ranges::lower_bound(entries, first, {}, &SparseEntry::position);
            const auto end = std::ranges::lower_bound(entries, first + n, {}, &SparseEntry::position);
            std::vector<std::byte> run;
            while (entry != end) {
                std::ptrdiff_t length = 1;
                while (entry + length != end && entry[length].value == entry->value + length)
                    ++length;
                run.resize(length * size);
                TRY(source.bytes.read(entry->value * size, run));
                for (std::ptrdiff_t i = 0; i < length; ++i, ++entry)
                    std::memcpy(out + (entry->position - first) * size, run.data() + i * size, size);
            }
            return {};
        });
}

Result<Tensor> dequantizedView(const Tensor& quantized, const Quantization& quantization)
{
    const Tensor& scale = quantization.scale;
    const Tensor zeroPoint = quantization.zeroPoint.value_or(makeTensor(ElementType::Int8, {}, std::vector<char>{0}));
    for (const Tensor* operand : {&quantized, &scale, &zeroPoint}) {
        TRY(checkReadable(*operand));
        if (!isInteger(operand->type) && !isFloat(operand->type))
            return failure(Message::tr("Elements of the type %1 cannot be dequantized").arg(nameOf(operand->type)));
    }
    const bool sharesZero = zeroPoint.count() == 1;
    if (!sharesZero && zeroPoint.count() != scale.count())
        return failure(Message::tr("The zero point and the scale have different sizes"));
    const ScaleLayout layout = TRY(findScaleLayout(quantized, quantization));
    const ElementType type = isFloat(scale.type) && bitsOf(scale.type) >= 16 ? scale.type : ElementType::Float32;

    return computedTensor(type, quantized.shape, [=](std::uint64_t first, std::size_t n, std::byte* out) -> Result<> {
        auto values = TRY(readRange(quantized, first, n));
        ParameterReader scales(scale);
        ParameterReader zeros(zeroPoint);
        for (std::size_t i = 0; i < n;) {
            const std::uint64_t parameter = layout.scaleOf(first + i);
            const double factor = TRY(scales.at(parameter));
            const double zero = TRY(zeros.at(sharesZero ? 0 : parameter));
            for (const std::size_t end = i + std::min(layout.runFrom(first + i), n - i); i < end; ++i)
                values[i] = static_cast<float>(values[i] - zero) * factor;
        }
        return encode(type, values, out);
    });
}

} // namespace onnxlens
