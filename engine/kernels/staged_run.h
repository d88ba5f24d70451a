#pragma once

#include "base/task.h"
#include "kernels/model_run.h"
#include "model/snapshot.h"

#include <cstddef>
#include <span>
#include <unordered_map>
#include <vector>

namespace onnxlens {

class RuntimeModel;

/// Has ONNX Runtime compute many values of a model, some nodes at a time. Memory thereby stays bounded, and a node
/// that fails costs only what depends on it. The nodes of subgraphs are run as if they stood in the main graph.
class StagedRun {
public:
    enum class Staging : std::uint8_t { Bounded, AsOneGraph };

    /// Values are cheapest to take in the order of `wanted`. The model and the worker must outlive the run.
    StagedRun(const Snapshot& model, Worker& worker, const NamedInputs& inputs, std::span<const ValueId> wanted,
        Staging staging = Staging::Bounded);

    /// Once for each time that `wanted` lists the value.
    KernelResult<Constant> take(ValueId value, const Task& task);

private:
    KernelResult<Constant> valueOf(ValueId value) const;
    std::vector<NodeId> planStage();
    Result<> advance(const Task& task);
    KernelResult<> runStage(std::span<const NodeId> nodes, const Task& task);
    KernelResult<> supply(RuntimeModel& stage, ValueId value) const;
    void skipNode(const KernelError& cause);
    void release(ValueId value);

    const Snapshot& m_model;
    Worker& m_worker;
    Staging m_staging;
    std::vector<NodeId> m_nodes;
    std::size_t m_next = 0;
    std::size_t m_stageLength;
    /// Computed values and inputs, for as long as a node or the caller still needs them.
    std::unordered_map<ValueId, KernelResult<Constant>> m_values;
    std::unordered_map<ValueId, std::size_t> m_needs;
};

} // namespace onnxlens
