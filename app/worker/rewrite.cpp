#include "worker/rewrite.h"

#include <onnx/defs/schema.h>
#include <onnx/onnx_pb.h>
#include <onnx/version_converter/convert.h>

#include <algorithm>

namespace onnxlens::worker {
namespace {

/// The newest of `versions` that `opset` has reached. A body may also be written in a later opset than its operator.
int bodyVersion(const std::vector<int>& versions, int opset)
{
    int chosen = std::ranges::min(versions);
    for (const int version : versions)
        chosen = version <= opset ? std::max(chosen, version) : chosen;
    return chosen;
}

bool buildBody(const onnx::OpSchema& schema, const onnx::GraphProto& graph, int opset, onnx::FunctionProto& body)
{
    if (schema.HasContextDependentFunction()) {
        std::vector<onnx::TypeProto> types;
        for (auto input = graph.input().begin(); const std::string& name : graph.node(0).input())
            types.push_back(name.empty() ? onnx::TypeProto() : (input++)->type());
        const onnx::FunctionBodyBuildContextImpl context(graph.node(0), types);
        return schema.BuildContextDependentFunction(
            context, body, bodyVersion(schema.context_dependent_function_opset_versions(), opset));
    }
    const auto* fixed
        = schema.HasFunction() ? schema.GetFunction(bodyVersion(schema.function_opset_versions(), opset)) : nullptr;
    if (fixed != nullptr)
        body = *fixed;
    return fixed != nullptr;
}

/// Turns the model's node into a call of its operator's body, as a function of the model.
bool expandFunction(onnx::ModelProto& model)
{
    onnx::NodeProto& node = *model.mutable_graph()->mutable_node(0);
    const auto opset = static_cast<int>(model.opset_import(0).version());
    const onnx::OpSchema* schema = onnx::OpSchemaRegistry::Schema(node.op_type(), opset, node.domain());
    onnx::FunctionProto& body = *model.add_functions();
    if (schema == nullptr || !buildBody(*schema, model.graph(), opset, body))
        return false;
    for (const auto& [name, attribute] : schema->attributes()) {
        if (attribute.default_value.type() != onnx::AttributeProto::UNDEFINED)
            *body.add_attribute_proto() = attribute.default_value;
    }
    for (const onnx::OperatorSetIdProto& outer : model.opset_import()) {
        if (!std::ranges::contains(body.opset_import(), outer.domain(), &onnx::OperatorSetIdProto::domain))
            *body.add_opset_import() = outer;
    }
    body.set_name(node.op_type());
    body.set_domain("expanded");
    node.set_domain(body.domain());
    return true;
}

} // namespace

Response rewrite(const Request& request)
{
    onnx::ModelProto model;
    if (!model.ParseFromString(request.model) || model.graph().node_size() != 1 || model.opset_import().empty())
        return {KernelFault::Failed};
    // The first opset that ONNX Runtime has kernels for throughout; each further step only adds ways to fail.
    constexpr int raisedOpset = 7;
    if (request.errand == Errand::RaiseOpset)
        model = onnx::version_conversion::ConvertVersion(model, raisedOpset);
    else if (!expandFunction(model))
        return {KernelFault::Unsupported};
    return {.text = model.SerializeAsString()};
}

} // namespace onnxlens::worker
