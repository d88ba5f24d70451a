#include "model/schema.h"

#include <onnx/defs/schema.h>

#include <algorithm>
#include <limits>

namespace onnxlens {

const onnx::OpSchema* findSchema(const Node& node, std::optional<std::int64_t> opset)
{
    // The first look-up registers all schemas, which is not worth doing for another maker's domain.
    if (!opset || (!node.isStandard() && !node.domain.starts_with("ai.onnx.")))
        return nullptr;
    const auto version = static_cast<int>(std::clamp<std::int64_t>(*opset, 0, std::numeric_limits<int>::max()));
    return onnx::OpSchemaRegistry::Schema(node.opType, version, node.isStandard() ? "" : node.domain);
}

} // namespace onnxlens
