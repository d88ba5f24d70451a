#pragma once

#include "model/model.h"

#include <functional>

namespace onnx {
class ModelProto;
class TensorProto;
class TypeProto;
} // namespace onnx

namespace onnxlens {

/// Finds the bytes of `stored`, whose name, type and shape are set, and clears the fields of `proto` that it used.
using PayloadReader = std::function<void(onnx::TensorProto& proto, StoredTensor& stored)>;

/// A PayloadReader for bytes that are in the message itself, in either encoding.
void readEmbeddedPayload(onnx::TensorProto& proto, StoredTensor& stored);

StoredTensor takeTensor(onnx::TensorProto& proto, const PayloadReader& readPayload);

/// Takes `proto` apart, and resolves each name to its value.
Result<Model> fromProto(onnx::ModelProto& proto, const PayloadReader& readPayload = readEmbeddedPayload);
DeclaredType fromProto(const onnx::TypeProto& proto);
Tensor fromProto(const onnx::TensorProto& proto);

} // namespace onnxlens
