#pragma once

// A model is four flat tables whose rows refer to each other by Id, with every name resolved to its scope.
//
// Tables only grow. A model made from another keeps all of its Ids, so a node or value is the same in both, and a row
// is part of the model only while a graph lists it: walk Snapshot::liveGraphs() and their lists, not the tables.
//
// Each `rest` holds the serialized protobuf fields that have no member here, unknown ones included.

#include "base/id.h"
#include "model/stored_tensor.h"
#include "model/type.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace onnxlens {

using GraphId = Id<struct GraphTag>;
using NodeId = Id<struct NodeTag>;
using ValueId = Id<struct ValueTag>;

/// As people read it: ONNX's own domain by its name, which a model may leave out.
constexpr std::string_view spelledDomain(std::string_view domain)
{
    return domain.empty() ? "ai.onnx" : domain;
}

/// As the schemas have it: ONNX's own domain is empty.
constexpr std::string_view canonicalDomain(std::string_view domain)
{
    return domain == spelledDomain({}) ? "" : domain;
}

/// Numbered as in ONNX.
enum class AttributeType : std::uint8_t {
    Undefined = 0,
    Float = 1,
    Int = 2,
    String = 3,
    Tensor = 4,
    Graph = 5,
    Floats = 6,
    Ints = 7,
    Strings = 8,
    Tensors = 9,
    Graphs = 10,
    SparseTensor = 11,
    SparseTensors = 12,
    TypeProto = 13,
    TypeProtos = 14,
};

/// Only the list that suits `type` is filled; a single value is a list of one. TypeProtos stay in `rest`.
struct Attribute {
    std::string name;
    AttributeType type = AttributeType::Undefined;
    /// Set when the file states a type other than that of the content.
    std::optional<AttributeType> misdeclaredAs;
    std::vector<std::int64_t> ints;
    std::vector<float> floats;
    std::vector<std::string> strings;
    std::vector<TensorId> tensors;
    std::vector<SparseTensor> sparseTensors;
    std::vector<GraphId> graphs;
    /// In a function body: the caller's attribute that supplies the value. The lists are then empty.
    std::string reference;
    std::string rest;
};

struct Node {
    std::string name;
    std::string opType;
    std::string domain;
    std::string overload;
    /// An omitted optional input or output is a false Id.
    std::vector<ValueId> inputs;
    std::vector<ValueId> outputs;
    std::vector<Attribute> attributes;
    std::vector<KeyValue> metadata;
    std::string doc;
    GraphId graph;
    /// The body of the model's own function of this name, if it had one when it was read.
    GraphId callee;
    std::string rest;

    /// In ONNX's default domain, under either spelling.
    bool isStandard() const { return canonicalDomain(domain).empty(); }
    bool is(std::string_view standardOpType) const { return opType == standardOpType && isStandard(); }
    /// False beyond the last one.
    ValueId input(std::size_t slot) const { return slot < inputs.size() ? inputs[slot] : ValueId(); }
    ValueId output(std::size_t slot) const { return slot < outputs.size() ? outputs[slot] : ValueId(); }

    const Attribute* attribute(std::string_view attributeName) const;
    /// The fallback stands in for an attribute that is absent, of another type or a reference.
    std::int64_t intAttribute(std::string_view attributeName, std::int64_t fallback) const;
    float floatAttribute(std::string_view attributeName, float fallback) const;
    std::string_view stringAttribute(std::string_view attributeName, std::string_view fallback) const;
    /// Null when absent, of another type or a reference.
    const std::vector<std::int64_t>* intsAttribute(std::string_view attributeName) const;
    bool hasAttributeReferences() const;
    std::vector<GraphId> subgraphs() const;
};

struct Value {
    std::string name;
    /// The graph that defines it. A dangling name belongs to the first graph that mentions it.
    GraphId graph;
};

/// One entry of a graph's inputs, outputs or value_info.
struct Declaration {
    ValueId value;
    DeclaredType type;
    /// Null where `type` holds all that the file said.
    std::shared_ptr<const TypeRest> typeRest;
    std::string rest;
};

struct Initializer {
    ValueId value;
    TensorId tensor;
};

struct SparseInitializer {
    ValueId value;
    SparseTensor tensor;
};

enum class GraphRole : std::uint8_t { Main, Subgraph, FunctionBody, Training };

struct Graph {
    std::string name;
    GraphRole role = GraphRole::Main;
    /// The graph whose values this one may use.
    GraphId parent;
    /// The node whose attribute this is. False for a subgraph that is the default of a function's attribute.
    NodeId owner;
    /// In the file's order, which a damaged model need not keep topological.
    std::vector<NodeId> nodes;
    std::vector<Declaration> inputs;
    std::vector<Declaration> outputs;
    std::vector<Declaration> valueInfos;
    std::vector<Initializer> initializers;
    std::vector<SparseInitializer> sparseInitializers;
    std::vector<KeyValue> metadata;
    std::string doc;
    std::string rest;
};

struct Opset {
    std::string domain;
    std::int64_t version = 0;
    std::string rest;
};

struct Function {
    std::string name;
    std::string domain;
    std::string overload;
    /// Its inputs and outputs are declarations with no type.
    GraphId body;
    std::vector<std::string> attributeNames;
    std::vector<Attribute> attributeDefaults;
    std::vector<Opset> opsets;
    std::string rest;
};

struct TrainingInfo {
    GraphId initialization;
    GraphId algorithm;
    std::string rest;
};

struct DataFile {
    /// As the tensors write it.
    std::string location;
    /// An error when the file is missing or the external-path rule refuses it.
    Result<FilePtr> file;
};

/// The files that a model, or the model it was made from, was read from.
struct ModelSource {
    /// Null for a model that was never in a file.
    FilePtr file;
    /// Where the locations start: the model's folder, unless the user pointed to another.
    std::filesystem::path dataFolder;
    /// In order of first use.
    std::vector<DataFile> dataFiles;
};

struct Model {
    std::int64_t irVersion = 0;
    std::vector<Opset> opsets;
    std::string producerName;
    std::string producerVersion;
    std::string domain;
    std::optional<std::int64_t> modelVersion;
    std::string doc;
    std::vector<KeyValue> metadata;
    GraphId mainGraph;
    /// In the order of their bodies' Ids.
    std::vector<Function> functions;
    std::vector<TrainingInfo> training;
    std::string rest;
    ModelSource source;

    Table<GraphId, Graph> graphs;
    Table<NodeId, Node> nodes;
    Table<ValueId, Value> values;
    Table<TensorId, StoredTensor> tensors;

    const Graph& main() const { return graphs[mainGraph]; }
    /// The function whose body is `graph` or holds it.
    const Function* enclosingFunction(GraphId graph) const;
    /// The model's own function that `node` calls.
    const Function* calledFunction(const Node& node) const;
    /// The imports in force in `graph`: its function's, or the model's.
    std::span<const Opset> opsetsOf(GraphId graph) const;
    /// The imported version of the node's domain.
    std::optional<std::int64_t> opsetOf(const Node& node) const;
    /// The node's name or, lacking one, its operator and first output: for messages and lists.
    std::string label(const Node& node) const;
};

/// Treats "" and "ai.onnx" as one domain.
std::optional<std::int64_t> findOpset(std::span<const Opset> opsets, std::string_view domain);

/// `root` and all graphs nested in it, each before those it holds.
std::vector<GraphId> graphsUnder(const Model& model, GraphId root);
/// Every graph that is part of the model, the main one first and each before those it holds.
std::vector<GraphId> reachableGraphs(const Model& model);
/// The functions that running these nodes may call, at any depth, each once.
std::vector<const Function*> functionsCalledBy(const Model& model, std::span<const NodeId> nodes);
/// What `attribute`, of a node in the body of `function`, comes to in a call by `caller`, under whichever name. Null
/// when neither the caller nor the function supplies it.
const Attribute* boundAttribute(const Attribute& attribute, const Node& caller, const Function& function);
/// The values from outside `node` that its subgraphs use, at any depth, each once.
std::vector<ValueId> capturedValues(const Model& model, const Node& node);

/// The value of a Constant node in any of its dense forms; nothing for other nodes, sparse values and references.
std::optional<Tensor> constantNodeValue(const Model& model, const Node& node);

} // namespace onnxlens
