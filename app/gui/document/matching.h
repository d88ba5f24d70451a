#pragma once

#include "model/snapshot.h"

namespace onnxlens::gui {

/// The node of `to` that goes by the name of `node` in `from`, if any. For a model that was read again.
NodeId matchByName(NodeId node, const Snapshot& from, const Snapshot& to);

} // namespace onnxlens::gui
