#pragma once

#include "base/result.h"

#include <string>

namespace onnxlens {

/// The ModelProto that a text in ONNX's syntax describes. The error is the cause alone.
Result<std::string> serializeTextModel(std::string text);

} // namespace onnxlens
