#include "kernels/runtime_model.h"

#include "kernels/scratch.h"

#include <onnx/onnx_pb.h>

#include <algorithm>
#include <cstring>
#include <format>
#include <ranges>

namespace onnxlens {
namespace {

using Nodes = google::protobuf::RepeatedPtrField<onnx::NodeProto>;
using Opsets = google::protobuf::RepeatedPtrField<onnx::OperatorSetIdProto>;

constexpr std::int64_t newestRuntimeIr = 13;

/// Calls `visit` on each graph that is nested in `node`.
void forEachSubgraph(onnx::NodeProto& node, const std::function<void(onnx::GraphProto&)>& visit)
{
    const auto enter = [&](onnx::GraphProto& graph) {
        visit(graph);
        for (onnx::NodeProto& inner : *graph.mutable_node())
            forEachSubgraph(inner, visit);
    };
    for (onnx::AttributeProto& attribute : *node.mutable_attribute()) {
        if (attribute.has_g())
            enter(*attribute.mutable_g());
        std::ranges::for_each(*attribute.mutable_graphs(), enter);
    }
}

void giveSeed(onnx::NodeProto& node)
{
    const std::string& op = node.op_type();
    const bool isDropout = op == "Dropout" && node.input_size() > 2;
    const bool draws = isDropout || op.starts_with("Random") || op == "Bernoulli" || op == "Multinomial";
    if (!draws || !(node.domain().empty() || node.domain() == "ai.onnx")
        || std::ranges::any_of(node.attribute(), [](const auto& each) { return each.name() == "seed"; }))
        return;
    onnx::AttributeProto& seed = *node.add_attribute();
    seed.set_name("seed");
    seed.set_type(isDropout ? onnx::AttributeProto::INT : onnx::AttributeProto::FLOAT);
    isDropout ? seed.set_i(1) : seed.set_f(1);
}

void suitToRuntime(Nodes& nodes, Opsets& opsets)
{
    for (onnx::NodeProto& node : nodes) {
        giveSeed(node);
        forEachSubgraph(node, [](onnx::GraphProto& graph) { std::ranges::for_each(*graph.mutable_node(), giveSeed); });
    }
    for (onnx::OperatorSetIdProto& opset : opsets) {
        if (opset.domain().empty() || opset.domain() == "ai.onnx")
            opset.set_version(std::min(opset.version(), newestRuntimeOpset));
    }
}

void addKey(onnx::TensorProto& proto, const char* key, const std::string& value)
{
    onnx::StringStringEntryProto& entry = *proto.add_external_data();
    entry.set_key(key);
    entry.set_value(value);
}

} // namespace

RuntimeModel::RuntimeModel(const Model& source, const Task& task)
    : m_source(source), m_task(task), m_proto(std::make_unique<onnx::ModelProto>())
{
    m_proto->set_ir_version(newestRuntimeIr);
    m_proto->mutable_graph()->set_name("piece");
}

RuntimeModel::~RuntimeModel() = default;

void RuntimeModel::copyWhole()
{
    allowOutside(m_source.mainGraph);
    toProto(m_source, payloadWriter(), *m_proto);
    m_proto->set_ir_version(std::min(m_source.irVersion, newestRuntimeIr));
    m_proto->clear_training_info();
}

std::string RuntimeModel::uniqueName(ValueId value) const
{
    return std::format("{}#{}", m_source.values[value].name, value.index);
}

void RuntimeModel::addNode(const Node& node)
{
    for (const GraphId graph : node.subgraphs())
        allowOutside(graph);
    onnx::NodeProto& proto = *m_proto->mutable_graph()->add_node();
    toProto(m_source, node, payloadWriter(), proto);
    proto.clear_name();
    proto.clear_doc_string();
    proto.clear_metadata_props();
    if (node.isStandard())
        proto.clear_domain();
    for (auto [name, value] : std::views::zip(*proto.mutable_input(), node.inputs))
        name = value ? uniqueName(value) : "";
    for (auto [name, value] : std::views::zip(*proto.mutable_output(), node.outputs))
        name = value ? uniqueName(value) : "";

    std::unordered_map<std::string, std::string> captured;
    for (const ValueId value : capturedValues(m_source, node))
        captured[m_source.values[value].name] = uniqueName(value);
    const auto rename = [&](std::string& name) {
        if (const auto found = captured.find(name); found != captured.end())
            name = found->second;
    };
    forEachSubgraph(proto, [&](onnx::GraphProto& graph) {
        // Where an inner name hides a captured one, it is renamed alike and still does.
        for (onnx::NodeProto& inner : *graph.mutable_node()) {
            std::ranges::for_each(*inner.mutable_input(), rename);
            std::ranges::for_each(*inner.mutable_output(), rename);
        }
        for (auto* declarations : {graph.mutable_input(), graph.mutable_output()}) {
            for (onnx::ValueInfoProto& declaration : *declarations)
                rename(*declaration.mutable_name());
        }
        for (onnx::TensorProto& initializer : *graph.mutable_initializer())
            rename(*initializer.mutable_name());
    });
}

void RuntimeModel::addInitializer(const std::string& name, const Tensor& tensor)
{
    onnx::TensorProto& proto = *m_proto->mutable_graph()->add_initializer();
    proto.set_name(name);
    proto.set_data_type(std::to_underlying(tensor.type));
    proto.mutable_dims()->Assign(tensor.shape.begin(), tensor.shape.end());
    write(tensor, true, proto);
}

void RuntimeModel::addInput(const std::string& name, const Tensor& tensor)
{
    DeclaredType type{.kind = TypeKind::Tensor, .elementType = tensor.type, .shape = std::vector<DeclaredDim>()};
    for (const std::int64_t size : tensor.shape)
        type.shape->push_back({size, {}});
    onnx::ValueInfoProto& input = *m_proto->mutable_graph()->add_input();
    input.set_name(name);
    toProto(type, *input.mutable_type());
    feed(name, tensor);
}

void RuntimeModel::feed(const std::string& name, const Tensor& tensor)
{
    m_request.inputNames.push_back(name);
    m_request.inputs.emplace_back(tensor);
    m_operandBytes += tensor.byteCount();
}

void RuntimeModel::addOutput(const std::string& name)
{
    m_request.outputNames.push_back(name);
}

void RuntimeModel::importOpset(const std::string& domain, std::int64_t version)
{
    onnx::OperatorSetIdProto& opset = *m_proto->add_opset_import();
    opset.set_domain(domain == "ai.onnx" ? "" : domain);
    opset.set_version(version);
}

void RuntimeModel::importOpsetsOf(GraphId graph)
{
    for (const Opset& opset : m_source.opsetsOf(graph))
        importOpset(opset.domain, opset.version);
}

Result<Request> RuntimeModel::finish()
{
    if (m_error)
        return std::unexpected(*m_error);
    onnx::GraphProto& graph = *m_proto->mutable_graph();
    std::unordered_set<std::string> outputs;
    for (const onnx::ValueInfoProto& output : graph.output())
        outputs.insert(output.name());
    for (const std::string& name : m_request.outputNames) {
        if (outputs.insert(name).second)
            graph.add_output()->set_name(name);
    }
    suitToRuntime(*graph.mutable_node(), *m_proto->mutable_opset_import());
    for (onnx::FunctionProto& function : *m_proto->mutable_functions())
        suitToRuntime(*function.mutable_node(), *function.mutable_opset_import());
    Request request = m_request;
    if (!m_proto->SerializeToString(&request.model))
        return failure(Message::tr("The graph alone is larger than the 2 GiB that an ONNX file can be"));
    return request;
}

KernelResult<std::vector<Constant>> RuntimeModel::run(Worker& worker, bool usesAllCores)
{
    Request request = TRY(finish());
    std::uint64_t given = bytesGivenWith(m_source);
    std::uint64_t inputBytes = 0;
    for (const Constant& input : request.inputs) {
        const auto range = input.tensor.bytes.inFile();
        given += range && !isScratch(*range->file) ? range->size : 0;
        inputBytes += input.byteCount();
    }
    Allowance& allowance = worker.allowanceForRuns();
    allowance.growFor(given);
    if (allowance.timeLeft().count() == 0)
        return allowance.outOfTime();

    // A few bytes can call for large inputs, which must not earn them large limits.
    const std::uint64_t size = std::min({m_operandBytes + request.model.size(), 8 * given, std::uint64_t{1} << 48});
    request.usesAllCores = usesAllCores;
    request.maxMemory = (std::uint64_t{1} << 30) + inputBytes + 64 * size;
    request.maxOutputBytes = (256 << 20) + 16 * size;
    const auto ownTime = timeFor(4 * size, std::chrono::seconds(20));
    const auto time = std::min(ownTime, allowance.timeLeft() + Allowance::freeTime);
    const auto start = std::chrono::steady_clock::now();
    KernelResult<Response> response = worker.call(std::move(request), m_files, time, m_task);
    allowance.spend(std::chrono::steady_clock::now() - start);
    if (!response && response.error().fault == KernelFault::TimedOut && time < ownTime)
        return allowance.outOfTime();
    std::vector<Constant> outputs = TRY(std::move(response)).outputs;
    TRY(allowance.hold(outputs));
    return outputs;
}

PayloadWriter RuntimeModel::payloadWriter()
{
    return [this](TensorId id, onnx::TensorProto& proto) {
        write(m_source.tensors[id].tensor, m_allowedOutside.contains(id), proto);
    };
}

/// ONNX Runtime finds only initializers and the values of Constant nodes outside.
void RuntimeModel::allowOutside(GraphId root)
{
    for (const GraphId id : graphsUnder(m_source, root)) {
        const Graph& graph = m_source.graphs[id];
        m_allowedOutside.insert_range(graph.initializers | std::views::transform(&Initializer::tensor));
        for (const NodeId node : graph.nodes) {
            const Attribute* value = m_source.nodes[node].attribute("value");
            if (value != nullptr && m_source.nodes[node].is("Constant"))
                m_allowedOutside.insert_range(value->tensors);
        }
    }
}

void RuntimeModel::write(const Tensor& tensor, bool mayStayOutside, onnx::TensorProto& proto)
{
    const std::uint64_t size = tensor.bytes.size();
    // Shape inference reads operands only when they are inline, and a scratch file is not worth it for little.
    const bool hasRoom = m_inlineBytes < (32 << 20) && (tensor.type == ElementType::Int64 || !tensor.bytes.inFile());
    const bool isInline = !mayStayOutside || size <= (hasRoom ? 256 << 10 : 1024);
    proto.clear_external_data();
    proto.clear_data_location();
    m_operandBytes += tensor.byteCount();
    m_inlineBytes += isInline ? size : 0;
    if (m_error)
        return;
    if (const Result<> written = isInline ? toProto(tensor, proto) : pointAt(tensor.bytes, proto); !written)
        m_error = written.error();
    // ONNX Runtime crashes on the axis of an ExpandDims unless it is in the typed field.
    if (std::int32_t element = 0; tensor.type == ElementType::Int32 && proto.raw_data().size() == sizeof(element)) {
        std::memcpy(&element, proto.raw_data().data(), sizeof(element));
        proto.clear_raw_data();
        proto.add_int32_data(element);
    }
}

Result<> RuntimeModel::pointAt(const Bytes& bytes, onnx::TensorProto& proto)
{
    const FileRange range = TRY(placeInFile(bytes, m_task));
    std::string& location = m_locations[range.file.get()];
    if (location.empty()) {
        std::error_code ignored;
        location = std::filesystem::canonical(range.file->path(), ignored).relative_path();
        TRY(range.file->checkUnchanged());
        m_files.push_back(range.file);
    }
    proto.set_data_location(onnx::TensorProto::EXTERNAL);
    addKey(proto, "location", location);
    addKey(proto, "offset", std::to_string(range.offset));
    addKey(proto, "length", std::to_string(range.size));
    return {};
}

} // namespace onnxlens
