#pragma once

#include "audit/verify.h"

#include <cstddef>
#include <span>

namespace onnxlens {

/// What the values on the way to some outputs say.
struct Trace {
    /// The earliest value from which a difference, or only values that say nothing, lead to one of the outputs.
    std::optional<ComparedValue> firstDivergence;
    /// How many values agree and prove something.
    std::size_t agreeing = 0;
    /// The outputs as they were computed here.
    std::vector<ComparedValue> outputs;
};

/// Compares the values that both models compute under one name before `outputs`, which have their names and Ids set.
Result<Trace> traceOutputs(const Snapshot& first, const Snapshot& second, const NamedInputs& inputs,
    std::span<const ComparedValue> outputs, Worker& worker, const Task& task);

} // namespace onnxlens
