#pragma once

#include "base/task.h"
#include "model/pins.h"
#include "model/snapshot.h"
#include "shape/facts.h"

#include <cstddef>
#include <vector>

namespace onnxlens {

struct InferenceOptions {
    Pins pins;
};

/// The types of all values of one model. Safe to read from any thread.
struct Inference {
    /// A value in a function's body has what holds for all of its calls.
    Table<ValueId, ValueFacts> values;
    std::vector<ShapeConflict> conflicts;
    /// The outputs of all nodes other than Constant, and how many of them have a resolved type.
    std::size_t valueCount = 0;
    std::size_t resolvedCount = 0;

    /// Accepts any Id: nothing is known of a false one, or of one from a later model.
    const ValueFacts& facts(ValueId value) const;
    const InferredType& type(ValueId value) const { return facts(value).type; }
    /// From 0 to 1.
    double resolvedShare() const { return valueCount == 0 ? 1 : static_cast<double>(resolvedCount) / valueCount; }
};

/// Fails only on pins that do not fit, on a file that changed, and when cancelled: what is wrong with the model is in
/// `conflicts`.
Result<Inference> inferShapes(const Snapshot& model, const InferenceOptions& options = {}, const Task& task = {});

/// One sentence on why sizes were lost at `node`, which is some value's `lostAt`.
Message explainLoss(const Snapshot& model, const Inference& inference, NodeId node);

/// The model with the inferred types written into its outputs and value_info, in place of those that they contradict.
/// With pins, pass the model that applyPins() gives.
Model annotate(Model model, const Inference& inference);

} // namespace onnxlens
