#pragma once

#include "tensor/tensor.h"

#include <complex>
#include <cstdint>
#include <memory>
#include <span>

namespace onnxlens {

/// Fails for a tensor whose elements are known to be out of reach: unreadable bytes, or an unknown type.
Result<> checkReadable(const Tensor& tensor);

/// A window on the elements of a readable tensor of any type, which must outlive it. Indices are the tensor's own.
class ElementReader {
public:
    /// How many elements to load at a time.
    static constexpr std::size_t chunkElements = std::size_t{1} << 16;

    explicit ElementReader(const Tensor& tensor) : m_tensor(tensor) {}

    Result<> load(std::uint64_t first, std::size_t count);
    bool holds(std::uint64_t first, std::size_t count) const { return first >= m_first && first + count <= m_end; }
    /// Empty for strings.
    std::span<const std::byte> raw() const { return m_raw; }

    /// A complex number gives its magnitude, and a string its length.
    void decode(std::uint64_t first, std::span<double> out) const;
    /// One number with nothing rounded.
    std::complex<long double> exact(std::uint64_t index) const;
    /// The stored bits of a number, or of one part of a complex number.
    std::uint64_t bits(std::uint64_t index, int part = 0) const;

private:
    const Tensor& m_tensor;
    std::uint64_t m_first = 0;
    std::uint64_t m_end = 0;
    std::span<const std::byte> m_raw;
    std::unique_ptr<std::byte[]> m_buffer;
    std::size_t m_capacity = 0;
};

/// True for the integer types that a double cannot hold.
inline bool isWideInteger(ElementType type)
{
    return isInteger(type) && bitsOf(type) == 64;
}

/// Below this magnitude, doubles hold every integer.
constexpr double exactIntegerLimit = 0x1p53;

} // namespace onnxlens
