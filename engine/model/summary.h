#pragma once

#include "model/snapshot.h"

#include <cstdint>
#include <string>
#include <vector>

namespace onnxlens {

struct OperatorCount {
    /// With its domain before it, unless that is ONNX's own.
    std::string name;
    std::size_t count = 0;
};

struct ModelSummary {
    /// The elements of all initializers and Constant values.
    std::uint64_t parameterCount = 0;
    std::uint64_t inlineBytes = 0;
    std::uint64_t externalBytes = 0;
    /// The most frequent first.
    std::vector<OperatorCount> operators;
};

ModelSummary summarize(const Snapshot& model);

/// The most frequent first.
std::vector<OperatorCount> countOperators(const std::vector<const Node*>& nodes);

} // namespace onnxlens
