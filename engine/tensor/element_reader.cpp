#include "tensor/element_reader.h"

#include "tensor/elements.h"
#include "tensor/vector_loops.h"

#include <bit>
#include <cstring>
#include <limits>

namespace onnxlens {

static_assert(std::numeric_limits<long double>::digits >= 64, "64-bit integers are compared as long doubles");

Result<> checkReadable(const Tensor& tensor)
{
    if (const Error* fault = tensor.bytes.fault())
        return std::unexpected(*fault);
    if (kindOf(tensor.type) == ElementKind::Unknown)
        return failure(Message::tr("Elements of the type %1 cannot be read").arg(nameOf(tensor.type)));
    const auto count = elementCount(tensor.shape);
    const bool fits = count
        && (tensor.type == ElementType::String ? tensor.strings && tensor.strings->size() == *count
                                               : byteSize(tensor.type, *count) == tensor.bytes.size());
    if (!fits)
        return failure(Message::tr("The tensor's data contradicts its shape"), ErrorKind::Unreadable);
    return {};
}

Result<> ElementReader::load(std::uint64_t first, std::size_t count)
{
    m_first = m_end = 0;
    m_raw = {};
    const std::uint64_t end = first + count;
    if (const int bits = bitsOf(m_tensor.type); bits != 0) {
        if (bits < 8)
            first -= first % (8 / bits);
        const std::uint64_t offset = *byteSize(m_tensor.type, first);
        const std::size_t size = *byteSize(m_tensor.type, end) - offset;
        if (const auto memory = m_tensor.bytes.inMemory()) {
            m_raw = memory->subspan(offset, size);
        } else {
            if (size > m_capacity) {
                m_buffer = std::make_unique_for_overwrite<std::byte[]>(size);
                m_capacity = size;
            }
            TRY(m_tensor.bytes.read(offset, {m_buffer.get(), size}));
            m_raw = {m_buffer.get(), size};
        }
    }
    m_first = first;
    m_end = end;
    return {};
}

void ElementReader::decode(std::uint64_t first, std::span<double> out) const
{
    const std::size_t position = first - m_first;
    switch (m_tensor.type) {
    case ElementType::Float32:
        return loops::widenFloat32(m_raw.data() + position * 4, out);
    case ElementType::Float16:
        return loops::widenFloat16(m_raw.data() + position * 2, out);
    case ElementType::BFloat16:
        return loops::widenBFloat16(m_raw.data() + position * 2, out);
    case ElementType::Int8:
        return loops::widenInt8(m_raw.data() + position, out);
    case ElementType::UInt8:
        return loops::widenUInt8(m_raw.data() + position, out);
    case ElementType::String:
        for (double& length : out)
            length = static_cast<double>((*m_tensor.strings)[first++].size());
        return;
    case ElementType::Complex64:
    case ElementType::Complex128:
        for (double& magnitude : out)
            magnitude = static_cast<double>(std::abs(exact(first++)));
        return;
    default:
        return decodeElements(m_tensor.type, m_raw, position, out);
    }
}

std::complex<long double> ElementReader::exact(std::uint64_t index) const
{
    const auto single = [&](int part) { return std::bit_cast<float>(static_cast<std::uint32_t>(bits(index, part))); };
    switch (m_tensor.type) {
    case ElementType::Int64:
        return static_cast<long double>(static_cast<std::int64_t>(bits(index)));
    case ElementType::UInt64:
        return static_cast<long double>(bits(index));
    case ElementType::Complex64:
        return {single(0), single(1)};
    case ElementType::Complex128:
        return {std::bit_cast<double>(bits(index, 0)), std::bit_cast<double>(bits(index, 1))};
    default: {
        double value = 0;
        decodeElements(m_tensor.type, m_raw, index - m_first, std::span(&value, 1));
        return value;
    }
    }
}

std::uint64_t ElementReader::bits(std::uint64_t index, int part) const
{
    const std::size_t stride = bitsOf(m_tensor.type);
    const std::size_t width = kindOf(m_tensor.type) == ElementKind::Complex ? stride / 2 : stride;
    const std::size_t position = (index - m_first) * stride + part * width;
    std::uint64_t pattern = 0;
    std::memcpy(&pattern, m_raw.data() + position / 8, (width + 7) / 8);
    return width < 8 ? (pattern >> (position % 8)) & ((1U << width) - 1) : pattern;
}

} // namespace onnxlens
