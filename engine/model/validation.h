#pragma once

#include "model/snapshot.h"

#include <cstdint>
#include <vector>

namespace onnxlens {

enum class DefectKind : std::uint8_t {
    /// Versions, opset imports and metadata.
    Header,
    DanglingName,
    DuplicateName,
    Cycle,
    Order,
    /// A graph's name, inputs, outputs or initializers.
    Declaration,
    /// A node that its operator's schema does not allow.
    Schema,
    Function,
};

enum class Gravity : std::uint8_t {
    /// Legal, or beyond what we can judge.
    Remark,
    /// ONNX's checker refuses it, but the graph still has one clear meaning.
    Nonconforming,
    /// The graph has no meaning, so nothing may be computed from it.
    Broken,
};

struct Defect {
    DefectKind kind = DefectKind::Header;
    Gravity gravity = Gravity::Broken;
    Message message;
    /// Either or both may be false.
    NodeId node;
    ValueId value;
};

/// All that is wrong with a model's structure. Reads no tensor, and takes linear time.
std::vector<Defect> findDefects(const Snapshot& model);

/// Fails with the first defect that is Gravity::Broken.
Result<> validate(const Snapshot& model);

} // namespace onnxlens
