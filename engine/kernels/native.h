#pragma once

#include "base/task.h"
#include "kernels/constant.h"
#include "model/model.h"

#include <cstdint>
#include <span>
#include <vector>

namespace onnxlens {

/// One node with all that a kernel needs to know. Its attributes hold no references.
struct KernelCall {
    const Model& model;
    const Node& node;
    std::int64_t opset = 0;
    /// One for each of `node.inputs`; that of an omitted input is empty.
    std::span<const Constant> inputs;
    std::uint64_t maxBytes = 0;
    const Task& task;

    bool has(std::size_t slot) const { return static_cast<bool>(node.input(slot)); }
    /// A tensor of no type for an omitted input.
    const Tensor& tensor(std::size_t slot) const;
};

/// Computes what needs no worker: views, data movement, sequences, conversions, comparisons, and exact integer
/// arithmetic. All else is KernelFault::Unsupported.
KernelResult<std::vector<Constant>> evaluateNatively(const KernelCall& call);

} // namespace onnxlens
