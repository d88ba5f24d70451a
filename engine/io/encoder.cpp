#include "io/encoder.h"

#include "io/scanner.h"

#include <unordered_set>

namespace onnxlens {
namespace {

/// ONNX Runtime crashes while loading a com.microsoft.ExpandDims whose axis is not in int32_data.
std::unordered_set<TensorId> axesOfExpandDims(const Model& model)
{
    if (!findOpset(model.opsets, "com.microsoft"))
        return {};
    std::unordered_set<ValueId> axes;
    std::vector<Initializer> stored;
    for (const GraphId graph : reachableGraphs(model)) {
        stored.append_range(model.graphs[graph].initializers);
        for (const NodeId id : model.graphs[graph].nodes) {
            const Node& node = model.nodes[id];
            if (node.opType == "ExpandDims" && node.domain == "com.microsoft")
                axes.insert(node.input(1));
            else if (const Attribute* value = node.attribute("value");
                node.is("Constant") && value != nullptr && !value->tensors.empty())
                stored.push_back({node.output(0), value->tensors.front()});
        }
    }
    std::unordered_set<TensorId> tensors;
    for (const auto& [value, id] : stored) {
        if (axes.contains(value))
            tensors.insert(id);
    }
    return tensors;
}

} // namespace

Result<EncodedModel> encodeModel(const Model& model, const ExternalKeys& externalKeys)
{
    const std::unordered_set<TensorId> typedAxes = axesOfExpandDims(model);
    const auto formOf = [&](TensorId id) {
        return TensorForm{externalKeys ? externalKeys(id) : std::vector<KeyValue>(),
            typedAxes.contains(id) ? TensorForm::Inline::Typed : TensorForm::Inline::Raw};
    };
    ProtoWriter writer(model, {.formOf = formOf});
    writer.model();
    EncodedModel encoded = writer.finish();
    if (encoded.skeleton.size() > maxModelFileSize)
        return graphTooLarge();
    return encoded;
}

std::unexpected<Error> graphTooLarge()
{
    return failure(Message::tr("The graph alone is larger than the 2 GiB that an ONNX file can be"));
}

} // namespace onnxlens
