#pragma once

#include "tensor/bytes.h"
#include "tensor/element_type.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace onnxlens {

/// Empty for a scalar.
using Shape = std::vector<std::int64_t>;

/// Nothing for a negative size or an overflow.
std::optional<std::uint64_t> elementCount(std::span<const std::int64_t> shape);

/// A description and a shared handle on its elements. Unless `bytes.fault()` is set, the two agree in size.
struct Tensor {
    ElementType type = ElementType::Undefined;
    Shape shape;
    /// In the layout of ONNX's raw_data, however the file encodes them. Empty for strings.
    Bytes bytes;
    /// Set exactly when the type is String.
    std::shared_ptr<const std::vector<std::string>> strings;

    /// 0 for an impossible shape.
    std::uint64_t count() const { return elementCount(shape).value_or(0); }
    /// Counts the characters of strings.
    std::uint64_t byteCount() const;
};

/// A tensor in memory from elements that already have the layout of `type`.
template <class T> Tensor makeTensor(ElementType type, Shape shape, const std::vector<T>& elements)
{
    std::string content(reinterpret_cast<const char*>(elements.data()), elements.size() * sizeof(T));
    return {type, std::move(shape), Bytes::fromMemory(std::move(content)), nullptr};
}

Tensor makeStringTensor(Shape shape, std::vector<std::string> strings);

/// Same type, shape and bits. Stops reading at the first difference.
Result<bool> isIdentical(const Tensor& a, const Tensor& b, const Task& task = {});

} // namespace onnxlens
