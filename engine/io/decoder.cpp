#include "io/decoder.h"

#include "base/platform.h"
#include "io/attribute_decoder.h"
#include "io/structure.h"
#include "io/tags.h"
#include "io/tensor_decoder.h"
#include "io/type_codec.h"
#include "model/payload.h"
#include "model/values_by_name.h"

#include <thread>

namespace onnxlens {
namespace {

using wire::Field;
using wire::forEachField;
using wire::Parts;

template <class Convert> auto decodeEach(const auto& messages, const Convert& convert)
{
    std::vector<std::decay_t<decltype(convert(messages.front()))>> all;
    all.reserve(messages.size());
    for (const std::string_view message : messages)
        all.push_back(convert(message));
    return all;
}

Opset decodeOpset(std::string_view message)
{
    Opset opset;
    forEachField(message, [&](const Field& field) {
        if (field.tag == tags::opset::domain)
            opset.domain = field.content;
        else if (field.tag == tags::opset::version)
            opset.version = field.integer();
        else
            opset.rest += field.whole;
    });
    return opset;
}

/// The first touch of a page costs more than filling it does, so for large tables another core goes ahead.
std::jthread supplyPagesAhead(std::array<std::span<std::byte>, 2> tables)
{
    static constexpr std::size_t step = 256 << 10;
    if (tables[0].size() + tables[1].size() < 2 * step)
        return {};
    return std::jthread([tables](const std::stop_token& stop) {
        for (const auto part : tables | std::views::transform(std::views::chunk(step)) | std::views::join) {
            if (!stop.stop_requested())
                platform::supplyPages(part);
        }
    });
}

/// The bytes have passed the census, which also bounds the recursion here.
class Decoder {
public:
    Decoder(const ScannedModel& scanned, const ExternalLocator& locate) : m_scanned(scanned), m_locate(locate) {}

    Result<Model> run(const structure::Census& census)
    {
        namespace fields = tags::model;
        Parts graph;
        Parts functions;
        Parts training;
        forEachField(m_scanned.skeleton, [&](const Field& field) {
            switch (field.tag) {
                // clang-format off
            case fields::irVersion: m_model.irVersion = field.integer(); break;
            case fields::producerName: m_model.producerName = field.content; break;
            case fields::producerVersion: m_model.producerVersion = field.content; break;
            case fields::domain: m_model.domain = field.content; break;
            case fields::modelVersion: m_model.modelVersion = field.integer(); break;
            case fields::doc: m_model.doc = field.content; break;
            case fields::graph: graph.push_back(field.content); break;
            case fields::opset: m_model.opsets.push_back(decodeOpset(field.content)); break;
            case fields::metadata: m_model.metadata.push_back(decodeEntry(field.content)); break;
            case fields::training: training.push_back(field.content); break;
            case fields::function: functions.push_back(field.content); break;
            default: m_model.rest += field.whole;
                // clang-format on
            }
        });
        if (graph.empty())
            return failure(Message::tr("it holds no graph, so it is truncated or not a model"));

        m_model.graphs.reserve(census.graphs);
        m_model.nodes.reserve(census.nodes);
        m_model.tensors.reserve(census.tensors);
        m_model.values.reserve(census.graphs + census.nodes + census.nodes / 8 + census.tensors);
        const std::jthread supplier = supplyPagesAhead({m_model.tensors.room(), m_model.nodes.room()});
        Scope main = openScope(nullptr);
        m_model.mainGraph = fillGraph(graph, main, GraphRole::Main, {});
        m_model.functions = decodeEach(functions, [&](std::string_view each) { return decodeFunction(each); });
        m_model.training = decodeEach(training, [&](std::string_view each) { return decodeTraining(each, main); });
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
        HashMap<std::tuple<std::string_view, std::string_view, std::string_view>, GraphId> bodies;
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
    ValueId define(Scope& scope, std::string_view name)
    {
        ValueId value = scope.names.find(name);
        if (!value)
            scope.names.add(value = m_model.values.add({std::string(name), scope.graph}));
        return value;
    }

    ValueId resolve(Scope& scope, std::string_view name)
    {
        for (const Scope* at = &scope; at != nullptr; at = at->outer) {
            if (const ValueId found = at->names.find(name))
                return found;
        }
        return define(scope, name);
    }

    TensorId addTensor(const Parts& message)
    {
        StoredTensor stored = decodeTensor(message, m_scanned);
        if (stored.placement.storage == Storage::External)
            m_locate(stored);
        return m_model.tensors.add(std::move(stored));
    }

    SparseTensor decodeSparse(const Parts& message)
    {
        namespace fields = tags::sparse;
        SparseTensor sparse;
        forEachField(message, [&](const Field& field) {
            if (field.tag == fields::dims || field.tag == wire::packed(fields::dims))
                wire::appendIntegers(field, sparse.shape);
            else if (field.tag != fields::values && field.tag != fields::indices)
                sparse.rest += field.whole;
        });
        if (const Parts values = wire::partsOf(message, fields::values); !values.empty())
            sparse.values = addTensor(values);
        if (const Parts indices = wire::partsOf(message, fields::indices); !indices.empty())
            sparse.indices = addTensor(indices);
        return sparse;
    }

    /// `find` is define or resolve.
    std::vector<Declaration> decodeDeclarations(
        const Parts& messages, Scope& scope, ValueId (Decoder::*find)(Scope&, std::string_view))
    {
        return decodeEach(messages, [&](std::string_view message) {
            Declaration declaration;
            std::string_view name;
            Parts type;
            forEachField(message, [&](const Field& field) {
                if (field.tag == tags::valueInfo::name)
                    name = field.content;
                else if (field.tag == tags::valueInfo::type)
                    type.push_back(field.content);
                else
                    declaration.rest += field.whole;
            });
            declaration.value = (this->*find)(scope, name);
            TypeRest rest;
            declaration.type = decodeType(type, rest);
            if (rest != TypeRest())
                declaration.typeRest = std::make_shared<TypeRest>(std::move(rest));
            return declaration;
        });
    }

    GraphId addGraph(const Parts& message, const Scope* outer, GraphRole role, NodeId owner)
    {
        Scope scope = openScope(outer);
        return fillGraph(message, scope, role, owner);
    }

    Attribute decodeWholeAttribute(std::string_view message, const Scope& scope, NodeId owner)
    {
        using enum AttributeType;
        Attribute attribute;
        const Result<Parts> messages = decodeAttribute(message, attribute);
        const auto add = [&](const Parts& each) {
            if (attribute.type == Tensor || attribute.type == Tensors)
                attribute.tensors.push_back(addTensor(each));
            else if (attribute.type == Graph || attribute.type == Graphs)
                attribute.graphs.push_back(addGraph(each, &scope, GraphRole::Subgraph, owner));
            else
                attribute.sparseTensors.push_back(decodeSparse(each));
        };
        if (!messages) {
            m_error = messages.error().message;
        } else if (attribute.type == Tensors || attribute.type == Graphs || attribute.type == SparseTensors) {
            for (const std::string_view member : *messages)
                add({member});
        } else if (!messages->empty()) {
            add(*messages);
        }
        return attribute;
    }

    std::vector<NodeId> decodeNodes(const Parts& messages, Scope& scope)
    {
        namespace fields = tags::node;
        // Outputs first, so that unsorted nodes resolve too. Each gets a value of its own even under a used name.
        absl::InlinedVector<ValueId, 8> outputs;
        bool hasRepeatedNames = false;
        forEachField(messages, [&](const Field& field) {
            if (field.tag != fields::output)
                return;
            outputs.push_back(
                field.size == 0 ? ValueId() : m_model.values.add({std::string(field.content), scope.graph}));
            hasRepeatedNames |= outputs.back() && !scope.names.add(outputs.back());
        });

        const ValueId* nextOutput = outputs.data();
        // Most inputs come from the node before, and in a large graph each look-up misses the processor's cache.
        ValueId latest;
        const auto inputNamed = [&](std::string_view name) {
            if (name.empty())
                return ValueId();
            return latest && m_model.values[latest].name == name ? latest : resolve(scope, name);
        };
        return decodeEach(messages, [&](std::string_view message) {
            // The census made room for all nodes, so those of a subgraph do not move this one.
            const NodeId id = m_model.nodes.add({.graph = scope.graph});
            Node& node = m_model.nodes[id];
            absl::InlinedVector<ValueId, 8> inputs;
            absl::InlinedVector<std::string_view, 8> attributes;
            const ValueId* firstOutput = nextOutput;
            forEachField(message, [&](const Field& field) {
                switch (field.tag) {
                    // clang-format off
                case fields::input: inputs.push_back(inputNamed(field.content)); break;
                case fields::output: ++nextOutput; break;
                case fields::name: node.name = field.content; break;
                case fields::opType: node.opType = field.content; break;
                case fields::attribute: attributes.push_back(field.content); break;
                case fields::doc: node.doc = field.content; break;
                case fields::domain: node.domain = field.content; break;
                case fields::overload: node.overload = field.content; break;
                case fields::metadata: node.metadata.push_back(decodeEntry(field.content)); break;
                default: node.rest += field.whole;
                    // clang-format on
                }
            });
            node.inputs.assign(inputs.begin(), inputs.end());
            node.outputs.assign(firstOutput, nextOutput);
            node.attributes
                = decodeEach(attributes, [&](std::string_view each) { return decodeWholeAttribute(each, scope, id); });
            for (const ValueId output : node.outputs) {
                if (hasRepeatedNames && output)
                    scope.names.replace(output);
                latest = output;
            }
            return id;
        });
    }

    GraphId fillGraph(const Parts& message, Scope& scope, GraphRole role, NodeId owner)
    {
        namespace fields = tags::graph;
        Graph graph{.role = role, .parent = scope.outer != nullptr ? scope.outer->graph : GraphId(), .owner = owner};
        struct {
            Parts nodes, initializers, sparseInitializers, inputs, outputs, valueInfos;
        } lists;
        forEachField(message, [&](const Field& field) {
            switch (field.tag) {
                // clang-format off
            case fields::node: lists.nodes.push_back(field.content); break;
            case fields::name: graph.name = field.content; break;
            case fields::initializer: lists.initializers.push_back(field.content); break;
            case fields::doc: graph.doc = field.content; break;
            case fields::input: lists.inputs.push_back(field.content); break;
            case fields::output: lists.outputs.push_back(field.content); break;
            case fields::valueInfo: lists.valueInfos.push_back(field.content); break;
            case fields::sparseInitializer: lists.sparseInitializers.push_back(field.content); break;
            case fields::metadata: graph.metadata.push_back(decodeEntry(field.content)); break;
            default: graph.rest += field.whole;
                // clang-format on
            }
        });
        scope.names.makeRoomFor(lists.inputs.size() + lists.initializers.size() + lists.nodes.size());
        const auto valueOf = [&](TensorId tensor) {
            return define(scope, tensor ? m_model.tensors[tensor].name : std::string_view());
        };
        graph.inputs = decodeDeclarations(lists.inputs, scope, &Decoder::define);
        graph.initializers = decodeEach(lists.initializers, [&](std::string_view each) {
            const TensorId tensor = addTensor({each});
            return Initializer{valueOf(tensor), tensor};
        });
        graph.sparseInitializers = decodeEach(lists.sparseInitializers, [&](std::string_view each) {
            SparseTensor sparse = decodeSparse({each});
            return SparseInitializer{valueOf(sparse.values), std::move(sparse)};
        });
        graph.nodes = decodeNodes(lists.nodes, scope);
        graph.outputs = decodeDeclarations(lists.outputs, scope, &Decoder::resolve);
        graph.valueInfos = decodeDeclarations(lists.valueInfos, scope, &Decoder::resolve);
        m_model.graphs[scope.graph] = std::move(graph);
        return scope.graph;
    }

    Function decodeFunction(std::string_view message)
    {
        namespace fields = tags::function;
        Scope scope = openScope(nullptr);
        Function function{.body = scope.graph};
        Graph body{.role = GraphRole::FunctionBody};
        struct {
            Parts nodes, outputs, valueInfos, defaults;
        } lists;
        forEachField(message, [&](const Field& field) {
            switch (field.tag) {
                // clang-format off
            case fields::name: function.name = body.name = field.content; break;
            case fields::input: body.inputs.push_back({.value = define(scope, field.content)}); break;
            case fields::output: lists.outputs.push_back(field.content); break;
            case fields::attributeName: function.attributeNames.emplace_back(field.content); break;
            case fields::node: lists.nodes.push_back(field.content); break;
            case fields::doc: body.doc = field.content; break;
            case fields::opset: function.opsets.push_back(decodeOpset(field.content)); break;
            case fields::domain: function.domain = field.content; break;
            case fields::attributeDefault: lists.defaults.push_back(field.content); break;
            case fields::valueInfo: lists.valueInfos.push_back(field.content); break;
            case fields::overload: function.overload = field.content; break;
            case fields::metadata: body.metadata.push_back(decodeEntry(field.content)); break;
            default: function.rest += field.whole;
                // clang-format on
            }
        });
        body.nodes = decodeNodes(lists.nodes, scope);
        body.outputs = decodeEach(
            lists.outputs, [&](std::string_view name) { return Declaration{.value = resolve(scope, name)}; });
        body.valueInfos = decodeDeclarations(lists.valueInfos, scope, &Decoder::resolve);
        m_model.graphs[scope.graph] = std::move(body);
        function.attributeDefaults
            = decodeEach(lists.defaults, [&](std::string_view each) { return decodeWholeAttribute(each, scope, {}); });
        return function;
    }

    TrainingInfo decodeTraining(std::string_view message, const Scope& main)
    {
        namespace fields = tags::training;
        TrainingInfo training;
        forEachField(message, [&](const Field& field) {
            if (field.tag != fields::initialization && field.tag != fields::algorithm)
                training.rest += field.whole;
        });
        if (const Parts graph = wire::partsOf({message}, fields::initialization); !graph.empty())
            training.initialization = addGraph(graph, nullptr, GraphRole::Training, {});
        if (const Parts graph = wire::partsOf({message}, fields::algorithm); !graph.empty())
            training.algorithm = addGraph(graph, &main, GraphRole::Training, {});
        return training;
    }

    const ScannedModel& m_scanned;
    const ExternalLocator& m_locate;
    Model m_model;
    std::optional<Message> m_error;
};

} // namespace

Result<Model> decodeModel(const ScannedModel& scanned, const ExternalLocator& locate, const Task& task)
{
    const structure::Census census = TRY(structure::takeCensus(scanned.skeleton, task));
    if (census.damage)
        return damagedNear(scanned.offsetOf(*census.damage));
    return Decoder(scanned, locate).run(census);
}

Result<Model> decodeModel(std::string serialized)
{
    const auto refuse = [](StoredTensor& stored) {
        setUnreadable(stored, Message::tr("its data is external, and no folder is known"));
    };
    return decodeModel({.skeleton = std::move(serialized)}, refuse, {});
}

} // namespace onnxlens
