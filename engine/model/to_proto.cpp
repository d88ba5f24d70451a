#include "model/to_proto.h"

#include <onnx/onnx_pb.h>

#define SET_UNLESS_EMPTY(proto, field, text) ((text).empty() ? void() : (proto).set_##field(text))

namespace onnxlens {
namespace {

template <class T> using Repeated = google::protobuf::RepeatedPtrField<T>;

void restore(const std::string& rest, google::protobuf::MessageLite& proto)
{
    // These bytes came out of the same kind of message.
    if (!rest.empty())
        std::ignore = proto.MergeFromString(rest);
}

void writeMetadata(const std::vector<KeyValue>& metadata, Repeated<onnx::StringStringEntryProto>& protos)
{
    for (const KeyValue& entry : metadata) {
        onnx::StringStringEntryProto& proto = *protos.Add();
        proto.set_key(entry.key);
        proto.set_value(entry.value);
    }
}

void writeOpsets(const std::vector<Opset>& opsets, Repeated<onnx::OperatorSetIdProto>& protos)
{
    for (const Opset& opset : opsets) {
        onnx::OperatorSetIdProto& proto = *protos.Add();
        restore(opset.rest, proto);
        proto.set_domain(opset.domain);
        proto.set_version(opset.version);
    }
}

void writeDescription(const Tensor& tensor, onnx::TensorProto& proto)
{
    proto.set_data_type(static_cast<std::int32_t>(tensor.type));
    proto.mutable_dims()->Assign(tensor.shape.begin(), tensor.shape.end());
    if (tensor.strings)
        proto.mutable_string_data()->Assign(tensor.strings->begin(), tensor.strings->end());
}

template <class TensorType> void writeTensorType(const DeclaredType& type, TensorType& proto)
{
    if (type.elementType != ElementType::Undefined)
        proto.set_elem_type(static_cast<std::int32_t>(type.elementType));
    if (!type.shape)
        return proto.clear_shape();
    auto& dims = *proto.mutable_shape()->mutable_dim();
    if (dims.size() != std::ssize(*type.shape))
        dims.Clear();
    for (int axis = 0; const DeclaredDim& dim : *type.shape) {
        auto& written = axis < dims.size() ? dims[axis] : *dims.Add();
        ++axis;
        written.clear_value();
        if (dim.size)
            written.set_dim_value(*dim.size);
        else
            SET_UNLESS_EMPTY(written, dim_param, dim.name);
    }
}

class Exporter {
public:
    Exporter(const Model& model, const PayloadWriter& writePayload) : m_model(model), m_writePayload(writePayload) {}

    void write(onnx::ModelProto& proto) const
    {
        restore(m_model.rest, proto);
        if (m_model.irVersion != 0)
            proto.set_ir_version(m_model.irVersion);
        if (m_model.modelVersion)
            proto.set_model_version(*m_model.modelVersion);
        SET_UNLESS_EMPTY(proto, producer_name, m_model.producerName);
        SET_UNLESS_EMPTY(proto, producer_version, m_model.producerVersion);
        SET_UNLESS_EMPTY(proto, domain, m_model.domain);
        SET_UNLESS_EMPTY(proto, doc_string, m_model.doc);
        writeOpsets(m_model.opsets, *proto.mutable_opset_import());
        writeMetadata(m_model.metadata, *proto.mutable_metadata_props());
        write(m_model.main(), *proto.mutable_graph());
        for (const Function& function : m_model.functions)
            write(function, *proto.add_functions());
        for (const TrainingInfo& training : m_model.training) {
            onnx::TrainingInfoProto& written = *proto.add_training_info();
            restore(training.rest, written);
            if (training.initialization)
                write(m_model.graphs[training.initialization], *written.mutable_initialization());
            if (training.algorithm)
                write(m_model.graphs[training.algorithm], *written.mutable_algorithm());
        }
    }

    void write(const Node& node, onnx::NodeProto& proto) const
    {
        restore(node.rest, proto);
        SET_UNLESS_EMPTY(proto, name, node.name);
        SET_UNLESS_EMPTY(proto, op_type, node.opType);
        SET_UNLESS_EMPTY(proto, domain, node.domain);
        SET_UNLESS_EMPTY(proto, overload, node.overload);
        SET_UNLESS_EMPTY(proto, doc_string, node.doc);
        for (const ValueId input : node.inputs)
            proto.add_input(nameOf(input));
        for (const ValueId output : node.outputs)
            proto.add_output(nameOf(output));
        for (const Attribute& attribute : node.attributes)
            write(attribute, *proto.add_attribute());
        writeMetadata(node.metadata, *proto.mutable_metadata_props());
    }

    void write(const Attribute& attribute, onnx::AttributeProto& proto) const
    {
        restore(attribute.rest, proto);
        proto.set_name(attribute.name);
        SET_UNLESS_EMPTY(proto, ref_attr_name, attribute.reference);
        if (const AttributeType type = attribute.misdeclaredAs.value_or(attribute.type);
            type != AttributeType::Undefined)
            proto.set_type(static_cast<onnx::AttributeProto::AttributeType>(type));
        const AttributeType type = attribute.type;
        for (const float number : attribute.floats)
            type == AttributeType::Float ? proto.set_f(number) : proto.add_floats(number);
        for (const std::int64_t number : attribute.ints)
            type == AttributeType::Int ? proto.set_i(number) : proto.add_ints(number);
        for (const std::string& text : attribute.strings)
            type == AttributeType::String ? proto.set_s(text) : proto.add_strings(text);
        for (const TensorId tensor : attribute.tensors)
            write(tensor, type == AttributeType::Tensor ? *proto.mutable_t() : *proto.add_tensors());
        for (const GraphId graph : attribute.graphs)
            write(m_model.graphs[graph], type == AttributeType::Graph ? *proto.mutable_g() : *proto.add_graphs());
        for (const SparseTensor& sparse : attribute.sparseTensors)
            write(sparse,
                type == AttributeType::SparseTensor ? *proto.mutable_sparse_tensor() : *proto.add_sparse_tensors());
    }

private:
    std::string_view nameOf(ValueId value) const { return value ? m_model.values[value].name : std::string_view(); }

    void write(TensorId id, onnx::TensorProto& proto) const
    {
        const StoredTensor& stored = m_model.tensors[id];
        restore(stored.rest, proto);
        SET_UNLESS_EMPTY(proto, name, stored.name);
        writeDescription(stored.tensor, proto);
        m_writePayload(id, proto);
    }

    void write(const SparseTensor& sparse, onnx::SparseTensorProto& proto) const
    {
        restore(sparse.rest, proto);
        proto.mutable_dims()->Assign(sparse.shape.begin(), sparse.shape.end());
        if (sparse.values)
            write(sparse.values, *proto.mutable_values());
        if (sparse.indices)
            write(sparse.indices, *proto.mutable_indices());
    }

    void write(const std::vector<Declaration>& declarations, Repeated<onnx::ValueInfoProto>& protos) const
    {
        for (const Declaration& declaration : declarations) {
            onnx::ValueInfoProto& proto = *protos.Add();
            restore(declaration.rest, proto);
            proto.set_name(nameOf(declaration.value));
            if (declaration.type.kind == TypeKind::Unknown && declaration.typeSource.empty())
                continue;
            restore(declaration.typeSource, *proto.mutable_type());
            toProto(declaration.type, *proto.mutable_type());
        }
    }

    /// What graphs and functions have in common.
    template <class Proto> void writeBody(const Graph& graph, Proto& proto) const
    {
        SET_UNLESS_EMPTY(proto, doc_string, graph.doc);
        for (const NodeId node : graph.nodes)
            write(m_model.nodes[node], *proto.add_node());
        write(graph.valueInfos, *proto.mutable_value_info());
        writeMetadata(graph.metadata, *proto.mutable_metadata_props());
    }

    void write(const Graph& graph, onnx::GraphProto& proto) const
    {
        restore(graph.rest, proto);
        SET_UNLESS_EMPTY(proto, name, graph.name);
        writeBody(graph, proto);
        write(graph.inputs, *proto.mutable_input());
        write(graph.outputs, *proto.mutable_output());
        for (const Initializer& initializer : graph.initializers) {
            onnx::TensorProto& written = *proto.add_initializer();
            write(initializer.tensor, written);
            written.set_name(nameOf(initializer.value));
        }
        for (const SparseInitializer& initializer : graph.sparseInitializers) {
            onnx::SparseTensorProto& written = *proto.add_sparse_initializer();
            write(initializer.tensor, written);
            if (initializer.tensor.values)
                written.mutable_values()->set_name(nameOf(initializer.value));
        }
    }

    void write(const Function& function, onnx::FunctionProto& proto) const
    {
        const Graph& body = m_model.graphs[function.body];
        restore(function.rest, proto);
        proto.set_name(function.name);
        proto.set_domain(function.domain);
        SET_UNLESS_EMPTY(proto, overload, function.overload);
        writeBody(body, proto);
        for (const Declaration& input : body.inputs)
            proto.add_input(nameOf(input.value));
        for (const Declaration& output : body.outputs)
            proto.add_output(nameOf(output.value));
        proto.mutable_attribute()->Assign(function.attributeNames.begin(), function.attributeNames.end());
        for (const Attribute& attribute : function.attributeDefaults)
            write(attribute, *proto.add_attribute_proto());
        writeOpsets(function.opsets, *proto.mutable_opset_import());
    }

    const Model& m_model;
    const PayloadWriter& m_writePayload;
};

} // namespace

void toProto(const Model& model, const PayloadWriter& writePayload, onnx::ModelProto& proto)
{
    Exporter(model, writePayload).write(proto);
}

void toProto(const Model& model, const Node& node, const PayloadWriter& writePayload, onnx::NodeProto& proto)
{
    Exporter(model, writePayload).write(node, proto);
}

void toProto(
    const Model& model, const Attribute& attribute, const PayloadWriter& writePayload, onnx::AttributeProto& proto)
{
    Exporter(model, writePayload).write(attribute, proto);
}

void toProto(const DeclaredType& type, onnx::TypeProto& proto)
{
    const auto writeInner = [&](auto&& target) {
        if (!type.inner.empty() && type.inner.front().kind != TypeKind::Unknown)
            toProto(type.inner.front(), *target());
    };
    switch (type.kind) {
    case TypeKind::Unknown:
        return proto.clear_value();
    case TypeKind::Tensor:
        return writeTensorType(type, *proto.mutable_tensor_type());
    case TypeKind::SparseTensor:
        return writeTensorType(type, *proto.mutable_sparse_tensor_type());
    case TypeKind::Sequence:
        return writeInner([outer = proto.mutable_sequence_type()] { return outer->mutable_elem_type(); });
    case TypeKind::Optional:
        return writeInner([outer = proto.mutable_optional_type()] { return outer->mutable_elem_type(); });
    case TypeKind::Map:
        proto.mutable_map_type()->set_key_type(static_cast<std::int32_t>(type.elementType));
        return writeInner([&] { return proto.mutable_map_type()->mutable_value_type(); });
    case TypeKind::Opaque:
        proto.mutable_opaque_type();
        return;
    }
}

Result<> toProto(const Tensor& tensor, onnx::TensorProto& proto)
{
    writeDescription(tensor, proto);
    std::string bytes = TRY(tensor.bytes.readAll());
    if (!tensor.strings)
        proto.set_raw_data(std::move(bytes));
    return {};
}

} // namespace onnxlens
