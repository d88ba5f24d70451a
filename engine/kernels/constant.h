#pragma once

#include "model/type.h"
#include "tensor/tensor.h"

#include <cstdint>
#include <expected>
#include <memory>
#include <optional>
#include <vector>

namespace onnxlens {

/// The value of one edge of a graph. Only a tensor can be stored in a model; the other kinds pass between nodes.
struct Constant {
    Constant() = default;
    Constant(Tensor value) : tensor(std::move(value)) {}
    /// A sequence, or an optional with one item or none.
    static Constant holding(TypeKind kind, std::vector<Constant> items);

    TypeKind kind = TypeKind::Tensor;
    Tensor tensor;
    /// The float32 value that a computed float16 `tensor` was rounded from, which the next node continues with.
    std::optional<Tensor> wide;
    /// Set exactly when the kind is not Tensor.
    std::shared_ptr<const std::vector<Constant>> items;

    bool isTensor() const { return kind == TypeKind::Tensor; }
    std::uint64_t byteCount() const;
};

/// Why a node gave no value.
enum class KernelFault : std::uint8_t {
    /// Not the node's doing, so the whole job should fail: unreadable or changed bytes, a full disk, a missing worker,
    /// or cancellation. All others cost only this node.
    Fatal,
    /// The operands are invalid, or the kernel crashed.
    Failed,
    /// Nothing computes this operator for these types, or ONNX Runtime is known to compute it wrongly.
    Unsupported,
    Random,
    /// The result exceeds the caller's cap, or computing it needs far more memory than that.
    TooLarge,
    TimedOut,
};

struct KernelError : Error {
    KernelError(Error error, KernelFault cause = KernelFault::Fatal) : Error(std::move(error)), fault(cause) {}

    KernelFault fault;
};

/// TRY converts between this and Result in both directions.
template <class T = void> using KernelResult = std::expected<T, KernelError>;

inline std::unexpected<KernelError> refusal(Message reason, KernelFault fault = KernelFault::Failed)
{
    return std::unexpected(KernelError(Error{std::move(reason)}, fault));
}

/// Refuses a result of more than `maxBytes`.
std::unexpected<KernelError> tooLarge(std::uint64_t maxBytes);

} // namespace onnxlens
