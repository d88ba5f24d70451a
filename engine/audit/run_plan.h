#pragma once

// How a verification has ONNX Runtime run its models. On a large graph, loading takes far longer than computing.

#include "base/task.h"
#include "kernels/protocol.h"
#include "model/snapshot.h"

#include <cstddef>

namespace onnxlens {

struct RunPlan {
    bool isStaged = false;
    /// For a model that runs whole.
    RunStyle style;
    /// To run in the model's place, if not null: its large computed tensors are in files, and so are made only once.
    SnapshotPtr placed;
};

/// Whether to give each model a worker, so that both load at once and stay loaded. Large weights are not mapped twice.
bool runSideBySide(const Snapshot& first, const Snapshot& second);

Result<RunPlan> planRun(const Snapshot& model, std::size_t mostNodesAtOnce, bool hasOwnWorker, const Task& task);

} // namespace onnxlens
