#include "io/proto_writer.h"

#include "io/tags.h"
#include "io/type_codec.h"
#include "model/schema.h"
#include "tensor/elements.h"

namespace onnxlens {

using wire::Tag;

Result<std::string> EncodedModel::flatten() const
{
    std::string whole;
    std::size_t copied = 0;
    for (const Payload& payload : payloads) {
        whole.append(skeleton, copied, payload.position - copied);
        whole += TRY(payload.bytes.readAll());
        copied = payload.position;
    }
    whole.append(skeleton, copied);
    return whole;
}

bool isEmbedded(const Tensor& tensor)
{
    return tensor.type == ElementType::String || (bitsOf(tensor.type) == 0 && tensor.bytes.size() == 0);
}

EncodedModel ProtoWriter::finish()
{
    EncodedModel encoded{takeBytes(), std::move(m_payloads)};
    for (const auto& [payload, gap] : std::views::zip(encoded.payloads, gaps())) {
        payload.position = gap.position;
        payload.fileOffset = gap.position + encoded.size;
        encoded.size += gap.size;
    }
    encoded.size += encoded.skeleton.size();
    return encoded;
}

void ProtoWriter::model()
{
    namespace own = tags::model;
    fields(m_model.rest, [&] {
        if (m_model.irVersion != 0)
            integer(own::irVersion, m_model.irVersion);
        textUnlessEmpty(own::producerName, m_model.producerName);
        textUnlessEmpty(own::producerVersion, m_model.producerVersion);
        textUnlessEmpty(own::domain, m_model.domain);
        if (m_model.modelVersion)
            integer(own::modelVersion, *m_model.modelVersion);
        textUnlessEmpty(own::doc, m_model.doc);
        graph(own::graph, m_model.mainGraph);
        for (const Opset& each : m_model.opsets)
            opset(own::opset, each);
        entries(own::metadata, m_model.metadata);
        for (const TrainingInfo& training : m_model.training) {
            message(own::training, training.rest, [&] {
                if (training.initialization)
                    graph(tags::training::initialization, training.initialization);
                if (training.algorithm)
                    graph(tags::training::algorithm, training.algorithm);
            });
        }
        for (const Function& each : m_model.functions)
            function(own::function, each);
    });
}

void ProtoWriter::opset(Tag tag, const Opset& opset)
{
    const bool isStandard = canonicalDomain(opset.domain).empty();
    message(tag, opset.rest, [&] {
        text(tags::opset::domain, opset.domain);
        integer(tags::opset::version, isStandard ? std::min(opset.version, m_style.newestOpset) : opset.version);
    });
}

void ProtoWriter::function(Tag tag, const Function& function)
{
    namespace own = tags::function;
    const Graph& body = m_model.graphs[function.body];
    message(tag, function.rest, [&] {
        text(own::name, function.name);
        for (const Declaration& input : body.inputs)
            name(own::input, input.value);
        for (const Declaration& output : body.outputs)
            name(own::output, output.value);
        for (const std::string& each : function.attributeNames)
            text(own::attributeName, each);
        for (const NodeId each : body.nodes)
            node(own::node, m_model.nodes[each]);
        textUnlessEmpty(own::doc, body.doc);
        for (const Opset& each : function.opsets)
            opset(own::opset, each);
        text(own::domain, function.domain);
        for (const Attribute& each : function.attributeDefaults)
            attribute(own::attributeDefault, each);
        declarations(own::valueInfo, body.valueInfos);
        textUnlessEmpty(own::overload, function.overload);
        entries(own::metadata, body.metadata);
    });
}

void ProtoWriter::graph(Tag tag, GraphId id)
{
    namespace own = tags::graph;
    const Graph& graph = m_model.graphs[id];
    message(tag, graph.rest, [&] {
        std::vector<NodeId> nodes = graph.nodes;
        if (m_style.comesFirst)
            std::ranges::stable_partition(nodes, [&](NodeId each) { return m_style.comesFirst(m_model.nodes[each]); });
        for (const NodeId each : nodes)
            node(own::node, m_model.nodes[each]);
        textUnlessEmpty(own::name, graph.name);
        for (const Initializer& each : graph.initializers)
            storedTensor(own::initializer, each.tensor, each.value);
        textUnlessEmpty(own::doc, graph.doc);
        declarations(own::input, graph.inputs);
        declarations(own::output, graph.outputs);
        declarations(own::valueInfo, graph.valueInfos);
        for (const SparseInitializer& each : graph.sparseInitializers)
            sparseTensor(own::sparseInitializer, each.tensor, each.value);
        entries(own::metadata, graph.metadata);
    });
}

void ProtoWriter::node(Tag tag, const Node& node)
{
    namespace own = tags::node;
    message(tag, node.rest, [&] {
        for (const ValueId input : node.inputs)
            name(own::input, input);
        for (const ValueId output : node.outputs)
            name(own::output, output);
        textUnlessEmpty(own::name, node.name);
        textUnlessEmpty(own::opType, node.opType);
        attributesOf(node);
        textUnlessEmpty(own::doc, node.doc);
        textUnlessEmpty(own::domain, node.domain);
        textUnlessEmpty(own::overload, node.overload);
        entries(own::metadata, node.metadata);
    });
}

void ProtoWriter::operation(
    Tag tag, const Node& node, std::span<const std::string> inputs, std::span<const std::string> outputs)
{
    namespace own = tags::node;
    message(tag, {}, [&] {
        for (const std::string& input : inputs)
            text(own::input, input);
        for (const std::string& output : outputs)
            text(own::output, output);
        text(own::opType, node.opType);
        attributesOf(node);
        if (!node.isStandard())
            text(own::domain, node.domain);
        textUnlessEmpty(own::overload, node.overload);
    });
}

void ProtoWriter::declaration(Tag tag, std::string_view name, const DeclaredType& type)
{
    message(tag, {}, [&] {
        text(tags::valueInfo::name, name);
        if (type.kind != TypeKind::Unknown)
            encodeType(*this, tags::valueInfo::type, type);
    });
}

void ProtoWriter::declarations(Tag tag, std::span<const Declaration> all)
{
    for (const Declaration& each : all) {
        message(tag, each.rest, [&] {
            name(tags::valueInfo::name, each.value);
            if (each.typeRest)
                encodeType(*this, tags::valueInfo::type, each.type, *each.typeRest);
            else if (each.type.kind != TypeKind::Unknown)
                encodeType(*this, tags::valueInfo::type, each.type);
        });
    }
}

void ProtoWriter::name(Tag tag, ValueId value)
{
    if (!value)
        text(tag, {});
    else if (m_style.nameOf)
        text(tag, m_style.nameOf(value));
    else
        text(tag, m_model.values[value].name);
}

void ProtoWriter::entries(Tag tag, std::span<const KeyValue> all)
{
    for (const KeyValue& entry : all) {
        message(tag, {}, [&] {
            text(tags::entry::key, entry.key);
            text(tags::entry::value, entry.value);
        });
    }
}

void ProtoWriter::attributesOf(const Node& node)
{
    for (const Attribute& each : node.attributes)
        attribute(tags::node::attribute, each);
    if (const auto added = m_style.addedAttribute ? m_style.addedAttribute(node) : std::nullopt)
        attribute(tags::node::attribute, *added);
}

void ProtoWriter::attribute(Tag tag, const Attribute& attribute)
{
    namespace own = tags::attribute;
    const auto tagFor = [&](AttributeType single, Tag list) {
        return attribute.type == single ? own::values[std::to_underlying(single)] : list;
    };
    message(tag, attribute.rest, [&] {
        text(own::name, attribute.name);
        for (const float number : attribute.floats)
            real(tagFor(AttributeType::Float, own::floats), number);
        for (const std::int64_t number : attribute.ints)
            integer(tagFor(AttributeType::Int, own::ints), number);
        for (const std::string& each : attribute.strings)
            text(tagFor(AttributeType::String, own::strings), each);
        for (const TensorId each : attribute.tensors)
            storedTensor(tagFor(AttributeType::Tensor, own::tensors), each);
        for (const GraphId each : attribute.graphs)
            graph(tagFor(AttributeType::Graph, own::graphs), each);
        if (const AttributeType type = attribute.misdeclaredAs.value_or(attribute.type);
            type != AttributeType::Undefined)
            integer(own::type, std::to_underlying(type));
        textUnlessEmpty(own::reference, attribute.reference);
        for (const SparseTensor& each : attribute.sparseTensors)
            sparseTensor(tagFor(AttributeType::SparseTensor, own::sparseTensors), each);
    });
}

void ProtoWriter::tensorFields(const Tensor& tensor, const TensorForm& form, TensorId id, const auto& writeName)
{
    namespace own = tags::tensor;
    for (const std::int64_t size : tensor.shape)
        integer(own::dims, size);
    integer(own::dataType, std::to_underlying(tensor.type));
    const bool isExternal = !form.externalKeys.empty();
    std::int64_t element = 0;
    const bool isTyped = !isExternal && form.inlineAs == TensorForm::Inline::Typed && tensor.type == ElementType::Int32
        && tensor.count() == 1 && readElements(tensor, 0, {&element, 1});
    if (isTyped)
        packedInteger(own::int32s, element);
    for (const std::string& each : tensor.strings ? std::span(*tensor.strings) : std::span<const std::string>())
        text(own::strings, each);
    writeName();
    if (isExternal) {
        entries(own::externalData, form.externalKeys);
        integer(own::location, own::external);
    } else if (!isTyped && form.inlineAs != TensorForm::Inline::Omitted
        && (!isEmbedded(tensor) || tensor.bytes.fault() != nullptr)) {
        // Whoever fills the gap of an unreadable tensor meets its error.
        gap(own::raw, tensor.bytes.size());
        m_payloads.push_back({id, tensor.bytes});
    }
}

void ProtoWriter::tensor(Tag tag, std::string_view name, const Tensor& tensor, const TensorForm& form)
{
    message(tag, {}, [&] { tensorFields(tensor, form, {}, [&] { text(tags::tensor::name, name); }); });
}

void ProtoWriter::storedTensor(Tag tag, TensorId id, ValueId value)
{
    const StoredTensor& stored = m_model.tensors[id];
    const TensorForm form = m_style.formOf && !isEmbedded(stored.tensor) ? m_style.formOf(id) : TensorForm();
    message(tag, stored.rest, [&] {
        tensorFields(stored.tensor, form, id,
            [&] { value ? name(tags::tensor::name, value) : textUnlessEmpty(tags::tensor::name, stored.name); });
    });
}

void ProtoWriter::sparseTensor(Tag tag, const SparseTensor& sparse, ValueId value)
{
    message(tag, sparse.rest, [&] {
        if (sparse.values)
            storedTensor(tags::sparse::values, sparse.values, value);
        if (sparse.indices)
            storedTensor(tags::sparse::indices, sparse.indices);
        for (const std::int64_t size : sparse.shape)
            integer(tags::sparse::dims, size);
    });
}

} // namespace onnxlens
