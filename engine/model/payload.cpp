#include "model/payload.h"

#include "base/text.h"

namespace onnxlens {

std::optional<std::uint64_t> expectedBytes(const Tensor& tensor)
{
    const auto count = elementCount(tensor.shape);
    return count && bitsOf(tensor.type) > 0 ? byteSize(tensor.type, *count) : std::nullopt;
}

void setBytes(StoredTensor& stored, Bytes bytes)
{
    Tensor& tensor = stored.tensor;
    const auto count = elementCount(tensor.shape);
    if (!count || !byteSize(tensor.type, *count))
        return setUnreadable(stored, Message::tr("its shape %1 is impossible").arg(formatShape(tensor.shape)));
    if (tensor.type == ElementType::Undefined)
        return setUnreadable(stored, Message::tr("it has no element type"));
    if (const auto expected = expectedBytes(tensor); expected && *expected != bytes.size()) {
        return setUnreadable(stored,
            Message::tr("its data has a length of %1, but %2 of shape %3 needs a length of %4")
                .arg(bytes.size(), nameOf(tensor.type), formatShape(tensor.shape), *expected));
    }
    tensor.bytes = std::move(bytes);
}

void setUnreadable(StoredTensor& stored, const Message& cause)
{
    Message message = stored.name.empty() ? Message::tr("An unnamed tensor cannot be read: %1").arg(cause)
                                          : Message::tr("The tensor %1 cannot be read: %2").arg(stored.name, cause);
    stored.tensor.bytes
        = Bytes::unreadable({std::move(message), ErrorKind::Unreadable}, expectedBytes(stored.tensor).value_or(0));
}

} // namespace onnxlens
