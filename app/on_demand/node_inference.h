#pragma once

#include <string>
#include <string_view>

namespace onnxlens::on_demand {

/// As OnDemand::inferTypes, but throws what libonnx finds wrong with the node.
std::string inferNodeTypes(std::string_view graph, int opset);

} // namespace onnxlens::on_demand
