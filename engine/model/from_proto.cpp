#include "model/from_proto.h"

#include "model/to_proto.h"
#include "model/values_by_name.h"

#include <absl/container/flat_hash_map.h>
#include <onnx/onnx_pb.h>

#include <array>

// Moves a string field out of a message and clears it, so that what remains in the message is its `rest`.
#define TAKE(proto, field)                                                                                             \
    takeString((proto).has_##field() ? (proto).mutable_##field() : nullptr, [&] { (proto).clear_##field(); })

namespace onnxlens {
namespace {

template <class T> using Repeated = google::protobuf::RepeatedPtrField<T>;

template <class Clear> std::string takeString(std::string* field, const Clear& clear)
{
    std::string text = field != nullptr ? std::move(*field) : std::string();
    clear();
    return text;
}

/// Converts every entry of a repeated field, and clears it.
template <class Field, class Convert> auto takeEach(Field* field, const Convert& convert)
{
    std::vector<std::decay_t<decltype(convert(*field->begin()))>> all;
    all.reserve(field->size());
    for (auto& entry : *field)
        all.push_back(convert(entry));
    field->Clear();
    return all;
}

constexpr auto moved = [](auto& entry) { return std::move(entry); };

KeyValue toKeyValue(onnx::StringStringEntryProto& proto)
{
    return {TAKE(proto, key), TAKE(proto, value)};
}

Opset toOpset(onnx::OperatorSetIdProto& proto)
{
    Opset opset{TAKE(proto, domain), proto.version(), {}};
    proto.clear_version();
    opset.rest = proto.SerializeAsString();
    return opset;
}

template <class TensorType> void readTensorType(const TensorType& proto, DeclaredType& type)
{
    type.elementType = static_cast<ElementType>(proto.elem_type());
    if (!proto.has_shape())
        return;
    type.shape.emplace();
    for (const auto& dim : proto.shape().dim())
        type.shape->push_back({dim.has_dim_value() ? std::optional(dim.dim_value()) : std::nullopt, dim.dim_param()});
}

/// The declared type if the attribute holds that or nothing, else the type of what it does hold.
AttributeType contentType(const onnx::AttributeProto& proto)
{
    const std::array holds
        = {false, proto.has_f(), proto.has_i(), proto.has_s(), proto.has_t(), proto.has_g(), proto.floats_size() > 0,
            proto.ints_size() > 0, proto.strings_size() > 0, proto.tensors_size() > 0, proto.graphs_size() > 0,
            proto.has_sparse_tensor(), proto.sparse_tensors_size() > 0, proto.has_tp(), proto.type_protos_size() > 0};
    const auto* first = std::ranges::find(holds, true);
    return static_cast<AttributeType>(
        holds[proto.type()] || first == holds.end() ? std::ptrdiff_t{proto.type()} : first - holds.begin());
}

/// Nesting, and so the recursion here, is bounded by the parser's limit.
class Importer {
public:
    explicit Importer(const PayloadReader& readPayload) : m_readPayload(readPayload) {}

    Result<Model> run(onnx::ModelProto& proto)
    {
        m_model.irVersion = proto.ir_version();
        proto.clear_ir_version();
        if (proto.has_model_version())
            m_model.modelVersion = proto.model_version();
        proto.clear_model_version();
        m_model.producerName = TAKE(proto, producer_name);
        m_model.producerVersion = TAKE(proto, producer_version);
        m_model.domain = TAKE(proto, domain);
        m_model.doc = TAKE(proto, doc_string);
        m_model.opsets = takeEach(proto.mutable_opset_import(), toOpset);
        m_model.metadata = takeEach(proto.mutable_metadata_props(), toKeyValue);

        m_model.nodes.reserve(proto.graph().node_size());
        m_model.tensors.reserve(proto.graph().initializer_size());
        Scope main = openScope(nullptr);
        m_model.mainGraph = fillGraph(*proto.mutable_graph(), main, GraphRole::Main, {});
        proto.clear_graph();
        m_model.functions = takeEach(proto.mutable_functions(), [&](auto& each) { return toFunction(each); });
        m_model.training = takeEach(proto.mutable_training_info(), [&](auto& each) { return toTraining(each, main); });
        m_model.rest = proto.SerializeAsString();
        linkCalls();
        if (m_error)
            return failure(*m_error);
        return std::move(m_model);
    }

private:
    struct Scope {
        const Scope* outer = nullptr;
        GraphId graph;
        ValuesByName names;
    };

    Scope openScope(const Scope* outer) { return {outer, m_model.graphs.add({}), ValuesByName(m_model)}; }

    void linkCalls()
    {
        absl::flat_hash_map<std::array<std::string_view, 3>, GraphId> bodies;
        for (const Function& function : m_model.functions)
            bodies.try_emplace({function.name, function.domain, function.overload}, function.body);
        if (bodies.empty())
            return;
        for (const NodeId id : m_model.nodes.ids()) {
            Node& node = m_model.nodes[id];
            if (const auto found = bodies.find({node.opType, node.domain, node.overload}); found != bodies.end())
                node.callee = found->second;
        }
    }

    /// The value of this scope with that name, made if there is none yet.
    ValueId define(Scope& scope, const std::string& name)
    {
        ValueId value = scope.names.find(name);
        if (!value)
            scope.names.add(value = m_model.values.add({name, scope.graph}));
        return value;
    }

    ValueId resolve(Scope& scope, const std::string& name)
    {
        for (const Scope* at = &scope; at != nullptr; at = at->outer) {
            if (const ValueId found = at->names.find(name))
                return found;
        }
        return define(scope, name);
    }

    TensorId addTensor(onnx::TensorProto& proto) { return m_model.tensors.add(takeTensor(proto, m_readPayload)); }

    SparseTensor toSparse(onnx::SparseTensorProto& proto)
    {
        SparseTensor sparse;
        if (proto.has_values())
            sparse.values = addTensor(*proto.mutable_values());
        if (proto.has_indices())
            sparse.indices = addTensor(*proto.mutable_indices());
        sparse.shape = takeEach(proto.mutable_dims(), moved);
        proto.clear_values();
        proto.clear_indices();
        sparse.rest = proto.SerializeAsString();
        return sparse;
    }

    static Declaration toDeclaration(onnx::ValueInfoProto& proto, ValueId value)
    {
        Declaration declaration{value, fromProto(proto.type()), {}, {}};
        onnx::TypeProto understood;
        toProto(declaration.type, understood);
        if (understood.ByteSizeLong() != proto.type().ByteSizeLong())
            declaration.typeSource = proto.type().SerializeAsString();
        proto.clear_name();
        proto.clear_type();
        declaration.rest = proto.SerializeAsString();
        return declaration;
    }

    std::vector<Declaration> takeDeclarations(Repeated<onnx::ValueInfoProto>* protos, Scope& scope)
    {
        return takeEach(protos, [&](auto& each) { return toDeclaration(each, resolve(scope, each.name())); });
    }

    GraphId addGraph(onnx::GraphProto& proto, const Scope* outer, GraphRole role, NodeId owner)
    {
        Scope scope = openScope(outer);
        return fillGraph(proto, scope, role, owner);
    }

    void takeAttributeValue(onnx::AttributeProto& proto, Attribute& attribute, const Scope& scope, NodeId owner)
    {
        const auto subgraph
            = [&](onnx::GraphProto& each) { return addGraph(each, &scope, GraphRole::Subgraph, owner); };
        switch (attribute.type) {
        case AttributeType::Float:
            attribute.floats = {proto.f()};
            return proto.clear_f();
        case AttributeType::Int:
            attribute.ints = {proto.i()};
            return proto.clear_i();
        case AttributeType::String:
            attribute.strings.push_back(TAKE(proto, s));
            return;
        case AttributeType::Tensor:
            if (proto.has_t())
                attribute.tensors = {addTensor(*proto.mutable_t())};
            return proto.clear_t();
        case AttributeType::Graph:
            if (proto.has_g())
                attribute.graphs = {subgraph(*proto.mutable_g())};
            return proto.clear_g();
        case AttributeType::SparseTensor:
            if (proto.has_sparse_tensor())
                attribute.sparseTensors = {toSparse(*proto.mutable_sparse_tensor())};
            return proto.clear_sparse_tensor();
        case AttributeType::Floats:
            attribute.floats = takeEach(proto.mutable_floats(), moved);
            return;
        case AttributeType::Ints:
            attribute.ints = takeEach(proto.mutable_ints(), moved);
            return;
        case AttributeType::Strings:
            attribute.strings = takeEach(proto.mutable_strings(), moved);
            return;
        case AttributeType::Tensors:
            attribute.tensors = takeEach(proto.mutable_tensors(), [&](auto& each) { return addTensor(each); });
            return;
        case AttributeType::Graphs:
            attribute.graphs = takeEach(proto.mutable_graphs(), subgraph);
            return;
        case AttributeType::SparseTensors:
            attribute.sparseTensors
                = takeEach(proto.mutable_sparse_tensors(), [&](auto& each) { return toSparse(each); });
            return;
        default:
            return;
        }
    }

    Attribute toAttribute(onnx::AttributeProto& proto, const Scope& scope, NodeId owner)
    {
        Attribute attribute;
        attribute.name = TAKE(proto, name);
        attribute.reference = TAKE(proto, ref_attr_name);
        attribute.type = contentType(proto);
        if (const auto declared = static_cast<AttributeType>(proto.type()); declared != attribute.type)
            attribute.misdeclaredAs = declared;
        proto.clear_type();
        if (attribute.reference.empty())
            takeAttributeValue(proto, attribute, scope, owner);
        // Their payloads are not in the message, so `rest` could not keep them.
        if (proto.has_t() || proto.has_g() || proto.has_sparse_tensor()
            || proto.tensors_size() + proto.graphs_size() + proto.sparse_tensors_size() > 0)
            m_error = Message::tr("the attribute %1 holds values of several types at once").arg(attribute.name);
        attribute.rest = proto.SerializeAsString();
        return attribute;
    }

    std::vector<NodeId> takeNodes(Repeated<onnx::NodeProto>* protos, Scope& scope)
    {
        // Outputs first, so that unsorted nodes resolve too. Each gets a value of its own even under a used name.
        std::vector<ValueId> outputs;
        scope.names.makeRoomFor(protos->size());
        bool hasRepeatedNames = false;
        for (onnx::NodeProto& proto : *protos) {
            for (std::string& name : *proto.mutable_output()) {
                outputs.push_back(name.empty() ? ValueId() : m_model.values.add({std::move(name), scope.graph}));
                hasRepeatedNames |= outputs.back() && !scope.names.add(outputs.back());
            }
        }

        auto nextOutput = outputs.begin();
        return takeEach(protos, [&](onnx::NodeProto& proto) {
            const NodeId id = m_model.nodes.add({});
            Node node{.name = TAKE(proto, name),
                .opType = TAKE(proto, op_type),
                .domain = TAKE(proto, domain),
                .overload = TAKE(proto, overload),
                .doc = TAKE(proto, doc_string),
                .graph = scope.graph};
            node.inputs = takeEach(proto.mutable_input(),
                [&](const std::string& name) { return name.empty() ? ValueId() : resolve(scope, name); });
            node.attributes
                = takeEach(proto.mutable_attribute(), [&](auto& each) { return toAttribute(each, scope, id); });
            node.outputs = takeEach(proto.mutable_output(), [&](const std::string&) {
                if (hasRepeatedNames && *nextOutput)
                    scope.names.replace(*nextOutput);
                return *nextOutput++;
            });
            node.metadata = takeEach(proto.mutable_metadata_props(), toKeyValue);
            node.rest = proto.SerializeAsString();
            m_model.nodes[id] = std::move(node);
            return id;
        });
    }

    GraphId fillGraph(onnx::GraphProto& proto, Scope& scope, GraphRole role, NodeId owner)
    {
        Graph graph{.name = TAKE(proto, name), .role = role, .owner = owner, .doc = TAKE(proto, doc_string)};
        graph.parent = scope.outer != nullptr ? scope.outer->graph : GraphId();
        graph.inputs = takeEach(
            proto.mutable_input(), [&](auto& each) { return toDeclaration(each, define(scope, each.name())); });
        graph.initializers = takeEach(proto.mutable_initializer(),
            [&](auto& each) { return Initializer{define(scope, each.name()), addTensor(each)}; });
        graph.sparseInitializers = takeEach(proto.mutable_sparse_initializer(),
            [&](auto& each) { return SparseInitializer{define(scope, each.values().name()), toSparse(each)}; });
        graph.nodes = takeNodes(proto.mutable_node(), scope);
        graph.outputs = takeDeclarations(proto.mutable_output(), scope);
        graph.valueInfos = takeDeclarations(proto.mutable_value_info(), scope);
        graph.metadata = takeEach(proto.mutable_metadata_props(), toKeyValue);
        graph.rest = proto.SerializeAsString();
        m_model.graphs[scope.graph] = std::move(graph);
        return scope.graph;
    }

    Function toFunction(onnx::FunctionProto& proto)
    {
        Scope scope = openScope(nullptr);
        Function function{.name = TAKE(proto, name),
            .domain = TAKE(proto, domain),
            .overload = TAKE(proto, overload),
            .body = scope.graph};
        Graph body{.name = function.name, .role = GraphRole::FunctionBody, .doc = TAKE(proto, doc_string)};
        body.inputs
            = takeEach(proto.mutable_input(), [&](auto& name) { return Declaration{.value = define(scope, name)}; });
        body.nodes = takeNodes(proto.mutable_node(), scope);
        body.outputs
            = takeEach(proto.mutable_output(), [&](auto& name) { return Declaration{.value = resolve(scope, name)}; });
        body.valueInfos = takeDeclarations(proto.mutable_value_info(), scope);
        body.metadata = takeEach(proto.mutable_metadata_props(), toKeyValue);
        m_model.graphs[scope.graph] = std::move(body);
        function.attributeNames = takeEach(proto.mutable_attribute(), moved);
        function.attributeDefaults
            = takeEach(proto.mutable_attribute_proto(), [&](auto& each) { return toAttribute(each, scope, {}); });
        function.opsets = takeEach(proto.mutable_opset_import(), toOpset);
        function.rest = proto.SerializeAsString();
        return function;
    }

    TrainingInfo toTraining(onnx::TrainingInfoProto& proto, const Scope& main)
    {
        TrainingInfo training;
        if (proto.has_initialization())
            training.initialization = addGraph(*proto.mutable_initialization(), nullptr, GraphRole::Training, {});
        if (proto.has_algorithm())
            training.algorithm = addGraph(*proto.mutable_algorithm(), &main, GraphRole::Training, {});
        proto.clear_initialization();
        proto.clear_algorithm();
        training.rest = proto.SerializeAsString();
        return training;
    }

    const PayloadReader& m_readPayload;
    Model m_model;
    std::optional<Message> m_error;
};

} // namespace

Result<Model> fromProto(onnx::ModelProto& proto, const PayloadReader& readPayload)
{
    return Importer(readPayload).run(proto);
}

DeclaredType fromProto(const onnx::TypeProto& proto)
{
    DeclaredType type;
    switch (proto.value_case()) {
    case onnx::TypeProto::kTensorType:
        type.kind = TypeKind::Tensor;
        readTensorType(proto.tensor_type(), type);
        break;
    case onnx::TypeProto::kSparseTensorType:
        type.kind = TypeKind::SparseTensor;
        readTensorType(proto.sparse_tensor_type(), type);
        break;
    case onnx::TypeProto::kSequenceType:
        type.kind = TypeKind::Sequence;
        type.inner = {fromProto(proto.sequence_type().elem_type())};
        break;
    case onnx::TypeProto::kOptionalType:
        type.kind = TypeKind::Optional;
        type.inner = {fromProto(proto.optional_type().elem_type())};
        break;
    case onnx::TypeProto::kMapType:
        type.kind = TypeKind::Map;
        type.elementType = static_cast<ElementType>(proto.map_type().key_type());
        type.inner = {fromProto(proto.map_type().value_type())};
        break;
    case onnx::TypeProto::kOpaqueType:
        type.kind = TypeKind::Opaque;
        break;
    case onnx::TypeProto::VALUE_NOT_SET:
        break;
    }
    return type;
}

} // namespace onnxlens
