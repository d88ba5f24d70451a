#pragma once

#include "audit/byte_map.h"
#include "audit/problems.h"

#include <vector>

namespace onnxlens {

// The parts of findProblems().

/// Files that are missing, refused or short, and bytes that overlap, lie dead or cannot be mapped.
void findFileProblems(const Snapshot& model, const ByteMap& map, std::vector<Problem>& problems);
/// Tensors whose data contradicts their description. Reads only the indices of sparse tensors.
Result<> findTensorProblems(
    const Snapshot& model, const ByteMap& map, std::vector<Problem>& problems, const Task& task);
/// What we can read, but ONNX Runtime or the onnx package cannot.
void findLoadingProblems(const Snapshot& model, std::vector<Problem>& problems);
Result<> findChecksumProblems(const Snapshot& model, std::vector<Problem>& problems, const Task& task);

/// Whether a tensor is described rightly, and lacks bytes only because its file is missing, refused or short.
bool isCutOff(const Snapshot& model, const ByteMap& map, TensorId tensor);
/// `problem`, leading to a tensor, its value and its data file.
Problem aboutTensor(const Snapshot& model, TensorId tensor, Problem problem);

} // namespace onnxlens
