#pragma once

#include "kernels/protocol.h"

namespace onnxlens::worker {

/// Answers Errand::RaiseOpset and Errand::ExpandFunction.
Response rewrite(const Request& request);

} // namespace onnxlens::worker
