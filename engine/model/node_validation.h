#pragma once

#include "model/validation.h"

#include <vector>

namespace onnxlens {

/// Holds each node of `graph` against its operator's schema, or against the function that it calls.
void findNodeDefects(const Snapshot& model, GraphId graph, std::vector<Defect>& defects);

/// A function may import other opsets than its model only where its operators are the same in both.
void findOpsetDefects(const Snapshot& model, const Function& function, std::vector<Defect>& defects);

/// The newest version of a domain whose operators we know; nothing for a domain that is not ONNX's own.
std::optional<std::int64_t> newestKnownOpset(std::string_view domain);

} // namespace onnxlens
