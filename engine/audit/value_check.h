#pragma once

#include "base/task.h"
#include "fold/fold.h"
#include "tensor/comparison.h"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace onnxlens {

/// From best to worst.
enum class Mark : std::uint8_t { Identical, WithinTolerance, NotCheckable, Different };

/// How one output of one fold step compares with what ONNX Runtime makes of the original.
struct ValueCheck {
    /// Indexes Journal::steps, and that step's `outputs`.
    std::size_t step = 0;
    std::size_t output = 0;
    Mark mark = Mark::NotCheckable;
    /// What was compared with what, or why nothing could be.
    Message note;

    /// These three are set when something was compared. `actual` is the step's output itself, except for a value that
    /// the original lacks: new weights are judged by what their node computes, and a new Reshape target by the shape
    /// that it gives.
    std::optional<Tensor> reference;
    std::optional<Tensor> actual;
    std::optional<Comparison> comparison;
};

/// Called on the checking thread, with a batch of results at a time.
using CheckReceiver = std::function<void(std::vector<ValueCheck> checks)>;

/// Reports each output of each step exactly once, in no set order. Fails only on unreadable bytes and cancellation.
Result<> checkFold(
    const Snapshot& original, const FoldResult& fold, const CheckReceiver& receive, const Task& task = {});

} // namespace onnxlens
