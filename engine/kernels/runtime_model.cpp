#include "kernels/runtime_model.h"

#include "io/encoder.h"
#include "io/scanner.h"
#include "io/tags.h"
#include "kernels/scratch.h"

#include <algorithm>
#include <format>
#include <ranges>

namespace onnxlens {
namespace {

constexpr std::int64_t newestRuntimeIr = 13;

std::optional<Attribute> seedFor(const Node& node)
{
    const std::string& op = node.opType;
    const bool isDropout = op == "Dropout" && node.inputs.size() > 2;
    const bool draws = isDropout || op.starts_with("Random") || op == "Bernoulli" || op == "Multinomial";
    if (!draws || !node.isStandard() || node.attribute("seed") != nullptr)
        return std::nullopt;
    return isDropout ? Attribute{.name = "seed", .type = AttributeType::Int, .ints = {1}}
                     : Attribute{.name = "seed", .type = AttributeType::Float, .floats = {1}};
}

} // namespace

/// Protobuf merges all the graph fields of a model into one graph.
void RuntimeModel::addToGraph(const auto& write)
{
    m_writer.message(tags::model::graph, {}, write);
}

RuntimeModel::RuntimeModel(const Model& source, const Task& task, std::int64_t newestOpset)
    : m_source(source),
      m_task(task),
      m_writer(source,
          {.formOf = [this](TensorId id) { return formOf(m_source.tensors[id].tensor, m_allowedOutside.contains(id)); },
              .nameOf =
                  [this](ValueId value) {
                      return m_captured.contains(value) ? uniqueName(value) : m_source.values[value].name;
                  },
              .addedAttribute = seedFor,
              .comesFirst = std::bind_front(&RuntimeModel::comesFirst, this),
              .newestOpset = newestOpset})
{
    m_writer.integer(tags::model::irVersion, newestRuntimeIr);
    addToGraph([&] { m_writer.text(tags::graph::name, "piece"); });
}

bool RuntimeModel::comesFirst(const Node& node) const
{
    return std::ranges::any_of(node.outputs, [this](ValueId value) { return m_earlyValues.contains(value); });
}

void RuntimeModel::copyWhole(std::unordered_set<ValueId> earlyValues)
{
    m_earlyValues = std::move(earlyValues);
    allowOutside(m_source.mainGraph);
    m_writer.integer(tags::model::irVersion, std::min(m_source.irVersion, newestRuntimeIr));
    m_writer.graph(tags::model::graph, m_source.mainGraph);
    for (const Opset& opset : m_source.opsets)
        m_writer.opset(tags::model::opset, opset);
    for (const Function& function : m_source.functions)
        addFunction(function);
    for (const Declaration& output : m_source.main().outputs)
        m_declaredOutputs.insert(m_source.values[output.value].name);
}

std::string RuntimeModel::uniqueName(ValueId value) const
{
    return std::format("{}#{}", m_source.values[value].name, value.index);
}

void RuntimeModel::addNode(const Node& node)
{
    const auto namesOf = [this](const std::vector<ValueId>& values) {
        return std::vector(std::from_range,
            values | std::views::transform([this](ValueId value) { return value ? uniqueName(value) : ""; }));
    };
    addNode(node, namesOf(node.inputs), namesOf(node.outputs));
}

void RuntimeModel::addNode(const Node& node, std::span<const std::string> inputs, std::span<const std::string> outputs)
{
    for (const GraphId graph : node.subgraphs())
        allowOutside(graph);
    m_captured.insert_range(capturedValues(m_source, node));
    addToGraph([&] { m_writer.operation(tags::graph::node, node, inputs, outputs); });
    m_captured.clear();
}

void RuntimeModel::addFunction(const Function& function)
{
    m_writer.function(tags::model::function, function);
}

void RuntimeModel::addInitializer(const std::string& name, const Tensor& tensor)
{
    addToGraph([&] { m_writer.tensor(tags::graph::initializer, name, tensor, formOf(tensor, !isEmbedded(tensor))); });
}

void RuntimeModel::addInput(const std::string& name, const Tensor& tensor)
{
    DeclaredType type{.kind = TypeKind::Tensor, .elementType = tensor.type, .shape = std::vector<DeclaredDim>()};
    for (const std::int64_t size : tensor.shape)
        type.shape->push_back({size, {}});
    addToGraph([&] { m_writer.declaration(tags::graph::input, name, type); });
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
    if (m_declaredOutputs.insert(name).second)
        addToGraph([&] { m_writer.declaration(tags::graph::output, name, {}); });
}

void RuntimeModel::importOpset(const std::string& domain, std::int64_t version)
{
    m_writer.opset(tags::model::opset, {std::string(canonicalDomain(domain)), version});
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
    const EncodedModel encoded = m_writer.finish();
    if (encoded.size > maxModelFileSize)
        return graphTooLarge();
    m_request.model = TRY(encoded.flatten());
    return std::move(m_request);
}

KernelResult<std::vector<Constant>> RuntimeModel::run(Worker& worker, RunStyle style)
{
    Request request = TRY(finish());
    std::uint64_t given = bytesGivenWith(m_source);
    std::uint64_t inputBytes = 0;
    for (const Constant& input : request.inputs) {
        const auto range = input.tensor.bytes.inFile();
        given += range && !range->file->isScratch() ? range->size : 0;
        inputBytes += input.byteCount();
    }
    Allowance& allowance = worker.allowanceForRuns();
    allowance.growFor(given);
    if (allowance.timeLeft().count() == 0)
        return allowance.outOfTime();

    // A few bytes can call for large inputs, which must not earn them large limits.
    const std::uint64_t size = std::min({m_operandBytes + request.model.size(), 8 * given, std::uint64_t{1} << 48});
    request.style = style;
    request.maxMemory = (std::uint64_t{1} << 30) + inputBytes + 64 * size;
    request.maxOutputBytes = (256 << 20) + 16 * size;
    KernelResult<Response> response = allowance.spendOn(timeFor(4 * size, std::chrono::seconds(20)),
        [&](std::chrono::milliseconds time) { return worker.call(std::move(request), m_files, time, m_task); });
    std::vector<Constant> outputs = TRY(std::move(response)).outputs;
    TRY(allowance.hold(outputs));
    return outputs;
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

TensorForm RuntimeModel::formOf(const Tensor& tensor, bool mayStayOutside)
{
    const std::uint64_t size = tensor.bytes.size();
    // Shape inference reads operands only when they are inline, and a scratch file is not worth it for little.
    const bool hasRoom = m_inlineBytes < (32 << 20) && (tensor.type == ElementType::Int64 || !tensor.bytes.inFile());
    m_operandBytes += tensor.byteCount();
    if (m_error || !mayStayOutside || size <= (hasRoom ? 256 << 10 : 1024)) {
        m_inlineBytes += size;
        // ONNX Runtime crashes on the axis of an ExpandDims unless it is in the typed field.
        return {.inlineAs = TensorForm::Inline::Typed};
    }
    Result<std::vector<KeyValue>> keys = keysFor(tensor.bytes);
    if (!keys)
        m_error = keys.error();
    return {std::move(keys).value_or(std::vector<KeyValue>())};
}

Result<std::vector<KeyValue>> RuntimeModel::keysFor(const Bytes& bytes)
{
    const FileRange range = TRY(placeInFile(bytes, m_task));
    std::string& location = m_locations[range.file.get()];
    if (location.empty()) {
        std::error_code ignored;
        location = std::filesystem::canonical(range.file->path(), ignored).relative_path();
        TRY(range.file->checkUnchanged());
        m_files.push_back(range.file);
    }
    return std::vector<KeyValue>{
        {"location", location}, {"offset", std::to_string(range.offset)}, {"length", std::to_string(range.size)}};
}

} // namespace onnxlens
