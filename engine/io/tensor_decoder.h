#pragma once

#include "io/scanner.h"
#include "io/wire.h"
#include "model/stored_tensor.h"

namespace onnxlens {

/// Reads a TensorProto that lies in the skeleton of `scanned`. An external one is left to ExternalData.
StoredTensor decodeTensor(const wire::Parts& message, const ScannedModel& scanned);

/// Reads a StringStringEntryProto.
KeyValue decodeEntry(std::string_view message);

} // namespace onnxlens
