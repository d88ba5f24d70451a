#pragma once

#include "model/snapshot.h"

#include <QString>

#include <cstdint>

namespace onnxlens::gui {

struct ShownTensor {
    /// Plain text over the pane, such as a name or "Before".
    QString title;
    Tensor tensor;
    /// Follows the type and shape, such as "sparse, 12 stored".
    QString note = {};
    /// The model that it comes from, if any, whose files saving must not replace.
    SnapshotPtr model = {};
};

enum class TensorMode : std::uint8_t { HeatMap, Values, Histogram };

} // namespace onnxlens::gui
