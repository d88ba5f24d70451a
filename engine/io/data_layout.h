#pragma once

#include "io/export_plan.h"

#include <span>

namespace onnxlens {

/// Fills the plan's data files and places with the `external` tensors.
void layOutData(ExportPlan& plan, std::span<const TensorSite* const> external, const ExportOptions& options);

/// Whether the model's data is in several files that are not just one for each tensor.
bool isSharded(const Snapshot& model);

} // namespace onnxlens
