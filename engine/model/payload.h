#pragma once

#include "model/stored_tensor.h"

#include <cstdint>
#include <optional>

namespace onnxlens {

/// The bytes that the type and shape call for; nothing where they are impossible or the type is unknown.
std::optional<std::uint64_t> expectedBytes(const Tensor& tensor);

/// Gives `stored` its bytes, or makes it unreadable where they do not fit its type and shape.
void setBytes(StoredTensor& stored, Bytes bytes);
void setUnreadable(StoredTensor& stored, const Message& cause);

} // namespace onnxlens
