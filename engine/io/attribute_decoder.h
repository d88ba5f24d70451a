#pragma once

#include "io/wire.h"
#include "model/model.h"

namespace onnxlens {

/// Reads an AttributeProto but for its tensors and graphs, which belong in the model's tables. Returns their messages:
/// one for each member of a list, or else the parts of a single one.
Result<wire::Parts> decodeAttribute(std::string_view message, Attribute& attribute);

} // namespace onnxlens
