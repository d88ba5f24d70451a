#pragma once

#include "fold/fold.h"
#include "kernels/constant.h"

#include <unordered_map>

namespace onnxlens {

class Worker;

/// Runs the few nodes of one fold step in ONNX Runtime. The arguments must outlive it.
class StepReplay {
public:
    StepReplay(const Snapshot& original, const FoldResult& fold, Worker& worker, const Task& task);

    /// A constant as the original stores it, or else as the journal has it.
    std::optional<Tensor> constant(ValueId value) const;

    /// The output of the node that a step of `constants` computed, from the step's own inputs.
    KernelResult<Tensor> recompute(const FoldStep& step, ValueId output) const;

    struct Outcomes {
        Tensor before;
        Tensor after;
    };
    /// What the layer of an `affine` step makes of noise, with and without the node that was folded into it.
    KernelResult<Outcomes> runLayer(const FoldStep& step) const;

private:
    KernelResult<Tensor> run(std::span<const Node> nodes, ValueId output, const std::optional<StepTensor>& input) const;

    const Snapshot& m_original;
    const Snapshot& m_folded;
    Worker& m_worker;
    const Task& m_task;
    std::unordered_map<ValueId, const Tensor*> m_journaled;
};

} // namespace onnxlens
