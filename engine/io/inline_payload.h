#pragma once

#include "io/scanner.h"

#include <span>

namespace onnx {
class TensorProto;
}

namespace onnxlens {

/// Takes the scanner's markers out of `proto`, and gives `stored` the payload that they and its type select.
void readInlinePayload(onnx::TensorProto& proto, std::span<const ScannedModel::Payload> payloads, StoredTensor& stored);

} // namespace onnxlens
