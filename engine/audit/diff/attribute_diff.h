#pragma once

#include "audit/diff/diff_side.h"

#include <vector>

namespace onnxlens {

/// One line for each attribute that differs. One that is absent equals its default. Subgraphs and the values of
/// tensors are compared elsewhere; here only their number counts.
std::vector<Message> diffAttributes(const DiffSides& sides, Both<NodeId> nodes);

/// All of an attribute's content that diffAttributes() looks at. Equal texts mean equal content.
std::string contentOf(const Attribute& attribute);

} // namespace onnxlens
