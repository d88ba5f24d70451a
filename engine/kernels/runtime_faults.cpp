#include "kernels/runtime_faults.h"

#include "tensor/elements.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <unordered_set>

namespace onnxlens {
namespace {

/// With align_corners, ONNX maps positions by the unrounded size of the result, and ONNX Runtime by the rounded one.
Result<bool> resizesToFraction(const KernelCall& call)
{
    const Tensor& scales = call.tensor(2);
    const Shape& shape = call.tensor(0).shape;
    if (call.node.stringAttribute("coordinate_transformation_mode", "") != "align_corners"
        || scales.type != ElementType::Float32 || scales.count() > shape.size())
        return false;
    const auto* axes = call.node.intsAttribute("axes");
    for (const auto [index, scale] : std::views::enumerate(TRY(readDoubles(scales)))) {
        std::int64_t axis = axes != nullptr && index < std::ssize(*axes) ? (*axes)[index] : index;
        axis += axis < 0 ? std::ssize(shape) : 0;
        if (axis >= 0 && axis < std::ssize(shape) && std::fmod(scale * static_cast<double>(shape[axis]), 1) != 0)
            return true;
    }
    return false;
}

} // namespace

KernelResult<> avoidRuntimeFaults(const KernelCall& call)
{
    const Node& node = call.node;
    // Attention is then computed from its function body.
    if (node.is("Attention") || (node.is("MaxUnpool") && call.has(2))
        || (node.is("Resize") && TRY(resizesToFraction(call)))) {
        return refusal(
            Message::tr("ONNX Runtime and the ONNX specification disagree on this form of %1").arg(node.opType),
            KernelFault::Unsupported);
    }
    return {};
}

bool runtimeMayErr(const Node& node, ElementType type)
{
    static const std::unordered_set<std::string_view> losingBits
        = {"Clip", "Max", "Min", "Mod", "Pow", "ReduceMax", "ReduceMin", "ReduceProd", "ReduceSum", "Relu", "Sign"};
    return node.is("Attention") || (node.isStandard() && isInteger(type) && losingBits.contains(node.opType));
}

} // namespace onnxlens
