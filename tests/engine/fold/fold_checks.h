#pragma once

#include "fold/fold.h"
#include "kernels/model_run.h"
#include "tests/support/models.h"

#include <map>

namespace onnxlens::test {

using Sizes = std::map<std::string, std::int64_t>;

/// Seeded floats, and ones for other types, for each input that has no default.
NamedInputs inputsFor(const Snapshot& model, const Sizes& sizes);

/// The model's outputs in ONNX Runtime.
KernelResult<std::vector<Constant>> runOutputs(const Model& model, const NamedInputs& inputs);
ModelRunner& sharedRunner();

/// Empty if both models give the same outputs; otherwise what differs. `original` must run.
QString outputDifference(const Snapshot& original, const Snapshot& folded, const Sizes& sizes);

/// The whole model file, with every tensor inline.
std::string bytesOf(const Model& model);

} // namespace onnxlens::test
