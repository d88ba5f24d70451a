#include "model/node_order.h"
#include "shape/algebra.h"
#include "shape/driver.h"
#include "shape/limits.h"
#include "shape/rules.h"
#include "shape/schema_inference.h"
#include "shape/small_values.h"

#include <absl/container/inlined_vector.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace onnxlens {
namespace {

void forgetLongExpressions(ValueFacts& facts)
{
    const auto isLong = [](const Dim& dim) { return algebra::Access::summary(dim).size > 3; };
    for (std::optional<Dims>* dims : {&facts.type.shape, &facts.elements}) {
        if (*dims)
            std::ranges::replace_if(**dims, isLong, Dim());
    }
    facts.fractions.reset();
}

/// The node to blame for what an output of `call` leaves unresolved. Symbols after `serial` are the call's own.
NodeId originOfLoss(NodeId id, const Call& call, const ValueFacts& output, std::uint64_t serial)
{
    const bool isShapeLost = !isResolved(output.type);
    if (!isShapeLost && (!output.elements || std::ranges::all_of(*output.elements, &Dim::isResolved)))
        return {};
    if (isShapeLost && output.lostAt)
        return output.lostAt;
    const auto isNew = [&](const Dim& dim) { return !dim.isKnown() || algebra::hasSymbolsAfter(dim, serial); };
    const bool hasNewUnknown = output.type.shape && std::ranges::any_of(*output.type.shape, isNew);
    NodeId inherited;
    for (std::size_t slot = 0; slot < call.inputCount(); ++slot) {
        const ValueFacts& input = call.input(slot);
        if (call.has(slot) && !isResolved(input.type) && !(hasNewUnknown && input.type.shape))
            return input.lostAt;
        if (!inherited && !hasNewUnknown)
            inherited = input.lostAt;
    }
    return inherited || !isShapeLost ? inherited : id;
}

} // namespace

Driver::Driver(const Model& model, Trust trust, Task task)
    : m_model(model), m_isStrict(trust == Trust::Strict), m_task(std::move(task))
{
    if (!m_isStrict)
        m_declarations.emplace(model);
}

/// The model may have been edited since the last call.
void Driver::prepare()
{
    if (m_facts.size() < m_model.values.size())
        m_facts.resize(m_model.values.size());
}

Driver::Scope Driver::scopeOf(GraphId graph) const
{
    Scope scope{.opsets = m_model.opsetsOf(graph), .isCertain = graph == m_model.mainGraph};
    for (; graph && m_model.graphs[graph].parent; graph = m_model.graphs[graph].parent)
        ++scope.depth;
    return scope;
}

void Driver::enterGraph(GraphId id)
{
    prepare();
    const Graph& graph = m_model.graphs[id];
    if (id == m_model.mainGraph) {
        m_conflicts.clear();
        m_reported.clear();
        m_recordedBodies.clear();
        m_revisits = m_effort = 0;
    }
    if (graph.role != GraphRole::Subgraph)
        declareInputs(graph);
    enterInitializers(id, scopeOf(id));
}

void Driver::declareInputs(const Graph& graph)
{
    const bool isMain = graph.role == GraphRole::Main;
    const auto symbolOf = [this](const std::string& name) {
        return m_declarations ? m_declarations->symbol(name) : Dim::newSize(name);
    };
    for (const Declaration& input : graph.inputs) {
        if (!input.value)
            continue;
        if (const auto known = m_mainInputs.find(input.value); known != m_mainInputs.end()) {
            m_facts[input.value] = known->second;
            continue;
        }
        store(input.value,
            {.type = isMain ? fromDeclared(input.type, symbolOf) : InferredType(), .source = ShapeSource::Declared}, {},
            {});
        if (isMain)
            m_mainInputs[input.value] = m_facts[input.value];
    }
}

void Driver::enterInitializers(GraphId id, const Scope& scope)
{
    const Graph& graph = m_model.graphs[id];
    // An input's initializer is only its default, except in the main graph before IR 4.
    std::unordered_set<ValueId> inputs;
    if (graph.role != GraphRole::Main || m_model.irVersion >= 4) {
        for (const Declaration& input : graph.inputs)
            inputs.insert(input.value);
    }
    for (const Initializer& each : graph.initializers) {
        if (!inputs.contains(each.value))
            storeConstant(each.value, m_model.tensors[each.tensor].tensor, {}, scope);
    }
    for (const auto& [value, sparse] : graph.sparseInitializers) {
        if (inputs.contains(value) || !sparse.values)
            continue;
        Dims shape(sparse.shape.begin(), sparse.shape.end());
        std::ranges::replace_if(shape, std::not_fn(&Dim::isNonNegative), Dim());
        const ElementType type = m_model.tensors[sparse.values].tensor.type;
        store(value, {.type = tensorType(type, std::move(shape)), .source = ShapeSource::Declared}, {}, scope);
    }
}

void Driver::setConstant(ValueId value, Tensor tensor)
{
    prepare();
    storeConstant(value, std::move(tensor), {}, {});
}

void Driver::storeConstant(ValueId value, Tensor tensor, NodeId producer, const Scope& scope)
{
    auto facts = constantFacts(std::move(tensor));
    if (!facts)
        m_error = facts.error();
    store(value, std::move(facts).value_or(ValueFacts()), producer, scope);
}

Result<> Driver::outcome() const
{
    if (m_error)
        return std::unexpected(*m_error);
    return m_task.proceed();
}

Result<> Driver::infer(NodeId node)
{
    prepare();
    inferNode(node, scopeOf(m_model.nodes[node].graph));
    return outcome();
}

Result<> Driver::inferGraph(GraphId graph)
{
    // What a later node shows about a size may shorten what was said of it before; one more round collects that.
    m_hasHedged = m_hasLearnedSinceHedging = false;
    for (int round = 0; round < 2 && (round == 0 || m_hasLearnedSinceHedging); ++round) {
        enterGraph(graph);
        inferNodes(graph, scopeOf(graph));
    }
    return outcome();
}

void Driver::inferNodes(GraphId graph, const Scope& scope)
{
    const NodeOrder order = topologicalOrder(m_model, graph);
    // A node on a cycle would otherwise read what an earlier round left.
    for (const NodeId id : order.cyclic) {
        for (const ValueId value : m_model.nodes[id].outputs)
            store(value, {.lostAt = id}, id, scope);
    }
    constexpr std::size_t reportInterval = 4096;
    std::size_t done = 0;
    for (const NodeId id : order.sorted) {
        if (m_error || m_task.stop.stop_requested())
            return;
        if (graph == m_model.mainGraph && done++ % reportInterval == 0)
            m_task.report(Message::tr("Inferring shapes"), static_cast<double>(done) / order.sorted.size());
        inferNode(id, scope);
    }
}

void Driver::inferNode(NodeId id, const Scope& scope)
{
    const Node& stated = m_model.nodes[id];

    const bool hasReferences = stated.hasAttributeReferences();
    const std::optional<Node> resolved
        = hasReferences || !scope.omitted.empty() ? asCalled(stated, scope) : std::nullopt;
    const Node& node = resolved ? *resolved : stated;
    if (scope.isRepeat)
        m_revisits += costOf(node);
    if (auto tensor = constantNodeValue(m_model, node))
        return storeConstant(node.output(0), std::move(*tensor), id, scope);

    absl::InlinedVector<const ValueFacts*, 8> inputs(node.inputs.size());
    std::ranges::transform(node.inputs, inputs.begin(), [this](ValueId value) { return &facts(value); });
    // A model that imports nothing is older than imports.
    const auto opset = scope.opsets.empty() && m_model.irVersion < 3 ? 1 : findOpset(scope.opsets, node.domain);
    Call call(m_model, node, {opset.value_or(0), m_isStrict, scope.isCertain}, inputs);
    const std::uint64_t serial = algebra::currentSerial();
    if (resolved || !hasReferences)
        dispatch(id, call, scope);
    else
        inferOpaqueSubgraphs(node, scope);
    storeOutputs(id, call, serial, scope);
}

void Driver::dispatch(NodeId id, Call& call, const Scope& scope)
{
    const Rule* rule = call.setting.opset > 0 ? findRule(call.node) : nullptr;
    // A standard operator goes before a function of its name; any other yields to the model's own definition.
    const Function* function = rule && call.node.isStandard() ? nullptr : m_model.calledFunction(call.node);
    if (inferControlFlow(id, call, scope))
        return;
    inferOpaqueSubgraphs(call.node, scope);
    if (function)
        inferCall(id, *function, call, scope);
    else
        inferOperator(rule, call, scope);
}

void Driver::inferOperator(const Rule* rule, Call& call, const Scope& scope)
{
    const std::uint64_t effortBefore = algebra::effort;
    if (rule)
        applyRule(*rule, call);
    else if (const Result<> inferred = inferFromSchema(call); !inferred)
        m_error = inferred.error();
    const std::uint64_t effort = algebra::effort - effortBefore;
    m_effort += effort;
    if (scope.isRepeat)
        m_revisits += effort / 100 + (rule ? 0 : 10);
    if (m_effort > limits::effort + limits::effortPerNode * m_model.nodes.size()) {
        for (std::size_t slot = 0; slot < call.outputCount(); ++slot)
            forgetLongExpressions(call.output(slot));
    }
}

/// Visiting a node again counts for more when there is much to copy or read.
std::size_t Driver::costOf(const Node& node) const
{
    std::size_t items = node.outputs.size() * 4;
    for (const Attribute& each : node.attributes)
        items += 1 + each.ints.size() + each.floats.size() + each.strings.size()
            + (each.strings.empty() ? 0 : each.strings[0].size()) + each.rest.size();
    for (const ValueId value : node.inputs) {
        const ValueFacts& input = facts(value);
        const InferredType& type = input.type.inner.empty() ? input.type : input.type.inner[0];
        const std::size_t members = input.sequence && input.sequence->members ? input.sequence->members->size() : 0;
        items += (1 + members) * (1 + (type.shape ? type.shape->size() : 0))
            + (input.elements ? input.elements->size() : 0);
        if (input.constant && isInteger(type.elementType) && input.constant->count() <= limits::operandElements)
            items += input.constant->count();
    }
    // One node makes as many members as it is told to.
    return 1 + items / 32 + (node.opType == "SplitToSequence" ? limits::sequenceMembers : 0);
}

void Driver::storeOutputs(NodeId id, Call& call, std::uint64_t serial, const Scope& scope)
{
    for (std::size_t slot = 0; slot < call.outputCount(); ++slot) {
        const auto& shape = call.output(slot).type.shape;
        for (const Dim& dim : shape&& call.node.outputs[slot] ? std::span(*shape) : std::span<const Dim>()) {
            if (dim.constant().value_or(0) < 0)
                call.fail(Message::tr("A size comes out as %1.").arg(*dim.constant()));
            else if (!dim.constant())
                call.require(dim, 0);
        }
    }
    m_hasLearnedSinceHedging |= m_hasHedged && call.hasLearned();
    m_hasHedged |= call.hasHedged();
    if (!call.fault().empty()) {
        report(ConflictKind::Operator, id, {},
            Message::tr("The node \"%1\" cannot run. %2").arg(m_model.label(call.node), call.fault()), scope);
    }
    // All are settled before any is stored, since a damaged node may write a value that it reads.
    for (std::size_t slot = 0; slot < call.outputCount(); ++slot) {
        ValueFacts& output = call.output(slot);
        if (!call.fault().empty())
            output = {.type = {output.type.kind, output.type.elementType, {}, {}}, .lostAt = id};
        else
            output.lostAt = originOfLoss(id, call, output, serial);
    }
    for (std::size_t slot = 0; slot < call.outputCount(); ++slot)
        store(call.node.outputs[slot], std::move(call.output(slot)), id, scope);
}

void Driver::store(ValueId value, ValueFacts facts, NodeId producer, const Scope& scope)
{
    if (!value)
        return;
    const std::string& name = m_model.values[value].name;
    if (facts.type.shape && facts.type.shape->size() > limits::rank) {
        report(ConflictKind::Limit, producer, value,
            Message::tr("The value \"%1\" has rank %2, and shapes are inferred up to rank %3.")
                .arg(name, facts.type.shape->size(), limits::rank),
            scope);
        facts = {.type = tensorType(facts.type.elementType), .lostAt = producer};
    }
    if (const DeclaredType* declared = m_declarations ? m_declarations->complete(value, facts) : nullptr) {
        report(ConflictKind::Declaration, producer, value,
            Message::tr("The value \"%1\" is declared as %2, but it is %3.")
                .arg(name, formatType(*declared), formatType(facts.type)),
            scope);
    }
    if (facts.source == ShapeSource::Declared && isResolved(facts.type))
        facts.lostAt = {};
    nameUnknowns(facts);
    table()[value] = std::move(facts);
}

void Driver::report(ConflictKind kind, NodeId node, ValueId value, Message description, const Scope& scope)
{
    if (!scope.isDead && m_reported.emplace(node, value).second)
        m_conflicts.emplace_back(kind, node, value, std::move(description));
}

bool Driver::hasRevisitsLeft() const
{
    return m_revisits < limits::revisits + limits::revisitsPerNode * m_model.nodes.size();
}

const ValueFacts& Driver::facts(ValueId value) const
{
    static const ValueFacts nothing;
    const auto& current = m_callDepth > 0 ? m_callFacts : m_facts;
    return current.contains(value) ? current[value] : nothing;
}

Table<ValueId, ValueFacts> Driver::takeFacts()
{
    return std::exchange(m_facts, {});
}

Sweep::Sweep(const Model& model, Trust trust, Task task)
    : m_driver(std::make_unique<Driver>(model, trust, std::move(task)))
{
}

Sweep::~Sweep() = default;

void Sweep::enterGraph(GraphId graph)
{
    m_driver->enterGraph(graph);
}

Result<> Sweep::infer(NodeId node)
{
    return m_driver->infer(node);
}

Result<> Sweep::inferGraph(GraphId graph)
{
    return m_driver->inferGraph(graph);
}

void Sweep::setConstant(ValueId value, Tensor tensor)
{
    m_driver->setConstant(value, std::move(tensor));
}

const ValueFacts& Sweep::facts(ValueId value) const
{
    return m_driver->facts(value);
}

const std::vector<ShapeConflict>& Sweep::conflicts() const
{
    return m_driver->conflicts();
}

bool Sweep::wasCalled(GraphId body) const
{
    return m_driver->wasCalled(body);
}

Table<ValueId, ValueFacts> Sweep::takeFacts()
{
    return m_driver->takeFacts();
}

} // namespace onnxlens
