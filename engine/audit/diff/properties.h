#pragma once

#include "audit/diff/matching.h"

namespace onnxlens {

/// The differences in inputs, outputs, versions, functions' defaults and metadata.
std::vector<PropertyDiff> diffProperties(const DiffSides& sides, const Matching& matching);

} // namespace onnxlens
