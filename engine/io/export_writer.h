#pragma once

#include "base/output_file.h"
#include "base/task.h"
#include "io/destination.h"
#include "io/export_plan.h"

namespace onnxlens {

/// Carries out a plan, in memory that does not grow with the tensors. Whenever it fails, is cancelled or is killed,
/// the destination holds the whole old model or the whole new one. Gives what was replaced and left behind.
Result<Destination> writeExport(const ExportPlan& plan, Replace replace = Replace::No, const Task& task = {});

} // namespace onnxlens
