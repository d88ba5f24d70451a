#pragma once

#include "tests/engine/fold/fold_checks.h"

#include <string>
#include <vector>

namespace onnxlens::test {

struct RandomGraph {
    /// In ONNX's text syntax, for reporting a failure.
    std::string text;
    SnapshotPtr model;
};

/// A graph over inputs with the dimensions N, M and K that runs at each of `sizes`. Nodes are proposed blindly and kept
/// if ONNX Runtime runs them, so the generator shares no knowledge of shapes with what it tests.
RandomGraph makeRandomGraph(unsigned seed, const std::vector<Sizes>& sizes);

} // namespace onnxlens::test
