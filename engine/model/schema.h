#pragma once

#include "model/model.h"

namespace onnx {
class OpSchema;
}

namespace onnxlens {

/// The newest schema of the node's operator up to `opset`; null where libonnx has none.
const onnx::OpSchema* findSchema(const Node& node, std::optional<std::int64_t> opset);

} // namespace onnxlens
