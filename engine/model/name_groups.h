#pragma once

#include "model/model.h"

#include <string_view>
#include <vector>

namespace onnxlens {

/// Group names, outermost first; empty for the top level. The views point into the text they were made from.
using GroupPath = std::vector<std::string_view>;

/// The module that a node came from: by the exporter's scope metadata if there is any, else by the node's name.
GroupPath groupPathOf(const Node& node);

/// All but the last part of a name. "/encoder/layer.0/Add" and "encoder.layer.0.weight" give "encoder", "layer.0".
GroupPath groupPathOf(std::string_view name);

} // namespace onnxlens
