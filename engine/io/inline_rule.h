#pragma once

#include "model/snapshot.h"

#include <cstdint>

namespace onnxlens {

/// Why a tensor belongs in the model file, whatever its size.
enum class InlineReason : std::uint8_t {
    None,
    /// An operator's shape inference reads it.
    ShapeOperand,
    /// It may become such an operand while a runtime simplifies the graph, or the operator is one we do not know.
    PossibleShapeOperand,
    /// Held by an attribute other than a Constant's value.
    Attribute,
    Sparse,
    Strings,
    Empty,
};

/// For each tensor, why ONNX Runtime must not be sent to a data file for it. Reads no tensor.
Table<TensorId, InlineReason> findInlineReasons(const Snapshot& model);

/// A few words, such as "read by shape inference".
Message describe(InlineReason reason);

} // namespace onnxlens
