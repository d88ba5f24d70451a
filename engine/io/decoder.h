#pragma once

#include "io/scanner.h"
#include "model/model.h"

#include <functional>

namespace onnxlens {

/// Gives an external tensor, which has its keys, its bytes.
using ExternalLocator = std::function<void(StoredTensor& stored)>;

/// Makes the tables of a model, and resolves each name to its value. The error is the cause alone.
Result<Model> decodeModel(const ScannedModel& scanned, const ExternalLocator& locate, const Task& task);
/// For a ModelProto that is in no file, and so has no external data to read.
Result<Model> decodeModel(std::string serialized);

} // namespace onnxlens
