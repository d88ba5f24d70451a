#pragma once

#include "base/file.h"

#include <optional>

namespace onnxlens {

/// For a file that did not parse: what it is instead of an ONNX model. Nothing if it starts as a model does.
std::optional<Message> describeForeignFile(const File& file);

} // namespace onnxlens
