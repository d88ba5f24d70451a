#pragma once

#include "model/snapshot.h"

#include <string_view>

namespace onnxlens::gui {

/// What the user picked: a node, or a value, a stored tensor or both. Nothing set means the model itself.
struct Selection {
    NodeId node;
    ValueId value;
    TensorId tensor;

    static Selection ofNode(NodeId node) { return {.node = node}; }
    /// With the value's stored tensor, if it has one.
    static Selection ofValue(const Snapshot& model, ValueId value);
    /// With the value that the tensor defines, if any.
    static Selection ofTensor(const Snapshot& model, TensorId tensor);
    /// A node, else a value, else a tensor of that name.
    static Selection named(const Snapshot& model, std::string_view name);

    bool empty() const { return !node && !value && !tensor; }
    bool operator==(const Selection&) const = default;

    /// The name by which named() finds it, or the nearest thing that has one.
    std::string name(const Snapshot& model) const;
    /// The same thing in `to`, which shares Ids with `from`. What a fold removed gives way to the nearest value or
    /// node after it.
    Selection carriedOver(const Snapshot& from, const Snapshot& to) const;
};

} // namespace onnxlens::gui
