#pragma once

#include "model/snapshot.h"

#include <string_view>
#include <vector>

namespace onnxlens {

/// The nodes, in any graph, with that name or label; failing those, the ones with an output of that name.
/// An error if there are none.
Result<std::vector<NodeId>> nodesNamed(const Snapshot& model, std::string_view name);

} // namespace onnxlens
