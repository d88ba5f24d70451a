#pragma once

#include "io/proto_writer.h"

namespace onnxlens {

/// The external_data entries to write for a tensor; none makes it inline. Not asked about strings.
using ExternalKeys = std::function<std::vector<KeyValue>(TensorId tensor)>;

/// Reads no weight. With no `externalKeys`, all are inline.
Result<EncodedModel> encodeModel(const Model& model, const ExternalKeys& externalKeys = {});

std::unexpected<Error> graphTooLarge();

} // namespace onnxlens
