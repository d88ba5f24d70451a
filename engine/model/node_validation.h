#pragma once

#include "model/validation.h"

#include <vector>

namespace onnxlens {

/// Holds each node of `graph` against its operator's schema, or against the function that it calls.
void findNodeDefects(const Snapshot& model, GraphId graph, std::vector<Defect>& defects);

/// A function may import other opsets than its model only where its operators are the same in both.
void findOpsetDefects(const Snapshot& model, const Function& function, std::vector<Defect>& defects);

} // namespace onnxlens
