#pragma once

#include "model/stored_tensor.h"

#include <cstdint>
#include <optional>

namespace onnxlens {

/// The fields of a TensorProto that can hold its elements, by field number.
enum class PayloadField : std::uint8_t { Floats = 4, Int32s = 5, Int64s = 7, Raw = 9, Doubles = 10, UInt64s = 11 };

/// The typed field that ONNX assigns to `type`; nothing for strings and unknown types.
std::optional<PayloadField> typedFieldOf(ElementType type);

/// The bytes that the type and shape call for; nothing where they are impossible or the type is unknown.
std::optional<std::uint64_t> expectedBytes(const Tensor& tensor);

/// Gives `stored` its bytes, or makes it unreadable where they do not fit its type and shape.
void setBytes(StoredTensor& stored, Bytes bytes);
void setUnreadable(StoredTensor& stored, const Message& cause);

} // namespace onnxlens
