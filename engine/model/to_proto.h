#pragma once

#include "model/model.h"

#include <functional>

namespace onnx {
class AttributeProto;
class ModelProto;
class NodeProto;
class TensorProto;
class TypeProto;
} // namespace onnx

namespace onnxlens {

/// Gives a TensorProto, which already has its name, type, shape and strings, its bytes or their location.
using PayloadWriter = std::function<void(TensorId tensor, onnx::TensorProto& proto)>;

void toProto(const Model& model, const PayloadWriter& writePayload, onnx::ModelProto& proto);
void toProto(const Model& model, const Node& node, const PayloadWriter& writePayload, onnx::NodeProto& proto);
void toProto(
    const Model& model, const Attribute& attribute, const PayloadWriter& writePayload, onnx::AttributeProto& proto);
/// Overwrites what `type` describes and keeps the rest of `proto`.
void toProto(const DeclaredType& type, onnx::TypeProto& proto);
/// With all of its bytes in raw_data, so for small tensors.
Result<> toProto(const Tensor& tensor, onnx::TensorProto& proto);

} // namespace onnxlens
