#pragma once

// Short texts for the things in a graph. All are printable and on one line.

#include "model/snapshot.h"
#include "shape/inference.h"

#include <string>
#include <string_view>

namespace onnxlens {

/// At most `limit` characters, with "…" in place of the middle.
std::string elided(std::string_view text, std::size_t limit);

/// About `limit` characters at most. Long names give way first, so that the numbers and the rank stay readable.
std::string elidedShape(const InferredType& type, std::size_t limit);

/// "3", "[1, 1]", "\"nearest\"", with at most `limit` elements of a list. Reads small tensors.
std::string attributeText(const Model& model, const Attribute& attribute, std::size_t limit);

/// The elements of a tensor that has at most `limit`; nothing for a larger or unreadable one.
std::optional<std::string> smallValues(const Tensor& tensor, std::size_t limit);

Message nodeCountText(std::size_t count);

/// The attribute that holds a subgraph, the name of a function, or the main graph's name.
std::string graphTitle(const Model& model, GraphId graph);

} // namespace onnxlens
