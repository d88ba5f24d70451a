#include "tensor/tensor.h"

#include <algorithm>
#include <cstring>

namespace onnxlens {

std::optional<std::uint64_t> elementCount(std::span<const std::int64_t> shape)
{
    std::int64_t count = 1;
    bool overflows = false;
    for (const std::int64_t size : shape) {
        if (size < 0)
            return std::nullopt;
        overflows |= __builtin_mul_overflow(count, size, &count);
    }
    if (overflows && !std::ranges::contains(shape, 0))
        return std::nullopt;
    return count;
}

std::uint64_t Tensor::byteCount() const
{
    if (!strings)
        return bytes.size();
    std::uint64_t total = 0;
    for (const std::string& text : *strings)
        total += text.size();
    return total;
}

Tensor makeStringTensor(Shape shape, std::vector<std::string> strings)
{
    return {ElementType::String, std::move(shape), {}, std::make_shared<std::vector<std::string>>(std::move(strings))};
}

Result<bool> isIdentical(const Tensor& a, const Tensor& b, const Task& task)
{
    if (a.type != b.type || a.shape != b.shape)
        return false;
    for (const Tensor* tensor : {&a, &b}) {
        if (const Error* fault = tensor->bytes.fault())
            return std::unexpected(*fault);
    }
    if (a.strings && b.strings)
        return *a.strings == *b.strings;
    if (a.bytes.size() != b.bytes.size())
        return false;
    if (a.bytes.isSameRange(b.bytes))
        return true;

    // Most tensors that differ do so at once, so start small.
    std::vector<std::byte> left;
    std::vector<std::byte> right;
    std::uint64_t step = 256;
    for (std::uint64_t offset = 0; offset < a.bytes.size(); offset += left.size(), step = Bytes::chunkSize) {
        TRY(task.proceed());
        left.resize(std::min(step, a.bytes.size() - offset));
        right.resize(left.size());
        TRY(a.bytes.read(offset, left));
        TRY(b.bytes.read(offset, right));
        if (std::memcmp(left.data(), right.data(), left.size()) != 0)
            return false;
    }
    return true;
}

} // namespace onnxlens
