#pragma once

// What the native kernels share.

#include "kernels/native.h"
#include "kernels/strided_view.h"

#include <optional>
#include <string_view>
#include <unordered_map>

namespace onnxlens {

using Outputs = KernelResult<std::vector<Constant>>;

/// The inputs whose elements a kernel only moves, and that must have one type. The kernel sees them as whole bytes,
/// whatever their type, and is run a second time for their unrounded twins.
enum class Moves : std::uint8_t { Nothing, First, AfterFirst, All };

struct NativeKernel {
    std::function<Outputs(const KernelCall&)> run;
    /// How many inputs must be given.
    std::size_t requiredInputs = 1;
    Moves moves = Moves::Nothing;
    bool takesContainers = false;
};

using NativeKernels = std::unordered_map<std::string_view, NativeKernel>;

void addViewKernels(NativeKernels& kernels);
void addMovementKernels(NativeKernels& kernels);
void addArithmeticKernels(NativeKernels& kernels);
void addCastKernels(NativeKernels& kernels);
void addContainerKernels(NativeKernels& kernels);

/// Runs a standard operator on `inputs`, for a kernel that is made of others.
Outputs applyNatively(const KernelCall& within, std::string opType, std::span<const Constant> inputs,
    std::vector<Attribute> attributes = {}, std::size_t outputCount = 1);
Attribute intAttribute(std::string name, std::int64_t value);

inline Outputs single(Constant value)
{
    return std::vector{std::move(value)};
}

/// Leaves the node to ONNX Runtime.
std::unexpected<KernelError> notNative();
/// For an operand that the operator's specification does not allow.
std::unexpected<KernelError> invalidOperand(const KernelCall& call, std::size_t slot);

/// The bytes of a result, if its shape is possible and it is within the cap.
KernelResult<std::uint64_t> resultSize(const KernelCall& call, ElementType type, const Shape& shape);
/// The elements of an int32 or int64 input that holds sizes, axes or positions.
KernelResult<std::vector<std::int64_t>> integerOperand(const KernelCall& call, std::size_t slot);
/// A list that older opsets give as an attribute and newer ones as an input. Nothing when neither is there.
KernelResult<std::optional<std::vector<std::int64_t>>> listOperand(
    const KernelCall& call, std::string_view attribute, std::size_t slot);

/// A negative axis counts from the end.
KernelResult<std::size_t> resolveAxis(std::int64_t axis, std::size_t rank);
/// Refuses an axis that is named twice.
KernelResult<std::vector<std::size_t>> resolveAxes(std::span<const std::int64_t> axes, std::size_t rank);
KernelResult<Shape> broadcastShapes(const Shape& a, const Shape& b);
/// For any real type, and all types of whole bytes. Elements narrower than a byte are widened.
Result<Tensor> broadcastTo(const Tensor& tensor, const Shape& shape, const Task& task);

/// A float16 result that keeps the float32 value it is rounded from.
Result<Constant> roundToHalf(Tensor wide, const Task& task);
/// The twin of a float16 value, or its own elements as float32.
Result<Tensor> wideValue(const Constant& value, const Task& task);

} // namespace onnxlens
