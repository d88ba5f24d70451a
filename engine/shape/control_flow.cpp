#include "shape/algebra.h"
#include "shape/driver.h"
#include "shape/limits.h"
#include "shape/merging.h"
#include "shape/small_values.h"

#include <algorithm>
#include <utility>

namespace onnxlens {
namespace {

GraphId graphAttribute(const Node& node, std::string_view name)
{
    const Attribute* attribute = node.attribute(name);
    return attribute && attribute->graphs.size() == 1 ? attribute->graphs[0] : GraphId();
}

/// The facts that a value passes on when it crosses into or out of a graph.
ValueFacts passedOn(ValueFacts facts)
{
    facts.source = ShapeSource::Inferred;
    return facts;
}

/// Where the condition follows from sizes, so does a size on which the branches differ.
ValueFacts eitherBranch(const Dim& condition, const ValueFacts& ifTrue, const ValueFacts& ifFalse)
{
    ValueFacts facts = passedOn(commonFacts(ifTrue, ifFalse));
    // The branches agree on the element type, so one that knows it speaks for both.
    if (facts.type.kind == TypeKind::Tensor
        && (ifTrue.type.elementType == ElementType::Undefined || ifFalse.type.elementType == ElementType::Undefined))
        facts.type.elementType = std::max(ifTrue.type.elementType, ifFalse.type.elementType);
    const auto choose = [&](std::optional<Dims>& common, const std::optional<Dims>& a, const std::optional<Dims>& b) {
        // A division may be by 0 in the branch that is not taken.
        const auto isSafe = [](const Dim& dim) { return dim.isResolved() && !algebra::dividesBySymbol(dim); };
        for (std::size_t next = 0; common && next < common->size(); ++next) {
            if (isSafe((*a)[next]) && isSafe((*b)[next]))
                (*common)[next] = select(condition, (*a)[next], (*b)[next]);
        }
    };
    if (condition.isResolved()) {
        choose(facts.type.shape, ifTrue.type.shape, ifFalse.type.shape);
        choose(facts.elements, ifTrue.elements, ifFalse.elements);
    }
    return facts;
}

/// Whether `wider`, which was made from `type`, has lost any of what it says.
bool hasLostAnything(const InferredType& type, const InferredType& wider)
{
    const auto known
        = [](const InferredType& each) { return each.shape ? std::ranges::count_if(*each.shape, &Dim::isKnown) : -1; };
    return type.kind != wider.kind || type.elementType != wider.elementType || known(type) != known(wider)
        || type.inner.size() != wider.inner.size()
        || (!type.inner.empty() && hasLostAnything(type.inner[0], wider.inner[0]));
}

/// Stacks what each iteration gives along a new axis.
InferredType stacked(Call& call, InferredType each, std::int64_t axis, const Dim& count)
{
    // With no iteration to take them from, runtimes make up the other sizes, and even the rank.
    if (call.setting.isStrict && !count.isPositive())
        each.shape.reset();
    if (const auto position = each.shape ? call.axis(axis, each.shape->size() + 1) : std::nullopt)
        each.shape->insert(each.shape->begin() + static_cast<std::ptrdiff_t>(*position), count);
    return tensorType(each.elementType, std::move(each.shape));
}

/// A Loop's counter or condition, which is a scalar unless the body declares it a vector of one.
InferredType controlType(const Graph& body, std::size_t slot, ElementType type)
{
    const bool isVector
        = slot < body.inputs.size() && body.inputs[slot].type.shape && body.inputs[slot].type.shape->size() == 1;
    return tensorType(type, Dims(isVector ? 1 : 0, 1));
}

std::int64_t listedAxis(const Node& node, std::string_view attribute, std::size_t position)
{
    const Call::Integers* axes = node.intsAttribute(attribute);
    return axes && position < axes->size() ? (*axes)[position] : 0;
}

} // namespace

bool Driver::inferControlFlow(NodeId id, Call& call, const Scope& scope)
{
    const Node& node = call.node;
    const bool isIf = node.is("If") && graphAttribute(node, "then_branch") && graphAttribute(node, "else_branch");
    const bool isLoop = (node.is("Loop") || node.is("Scan") || node.is("SequenceMap")) && graphAttribute(node, "body");
    if (!isIf && !isLoop)
        return false;
    if (scope.depth >= limits::nesting) {
        report(ConflictKind::Limit, id, {},
            Message::tr("The node \"%1\" is nested more than %2 deep.").arg(m_model.label(node), limits::nesting),
            scope);
        return true;
    }
    Scope inner = scope;
    ++inner.depth;
    inner.isCertain = false;
    if (isIf)
        inferIf(call, inner);
    else if (node.opType == "Loop")
        inferLoop(call, inner);
    else if (node.opType == "Scan")
        inferScan(call, inner);
    else
        inferSequenceMap(call, inner);
    return true;
}

/// For a node that runs its subgraphs in a way that we do not know.
void Driver::inferOpaqueSubgraphs(const Node& node, const Scope& scope)
{
    Scope inner = scope;
    inner.isCertain = false;
    if (++inner.depth > limits::nesting)
        return;
    for (const GraphId graph : node.subgraphs())
        inferBody(graph, {}, inner);
}

std::vector<ValueFacts> Driver::inferBody(GraphId id, std::span<const ValueFacts> inputs, const Scope& scope)
{
    const Graph& body = m_model.graphs[id];
    if (scope.isRepeat)
        m_revisits += 1 + (body.inputs.size() + body.outputs.size() + body.initializers.size()) / 2;
    for (std::size_t slot = 0; slot < body.inputs.size(); ++slot) {
        ValueFacts input = slot < inputs.size() ? passedOn(inputs[slot]) : ValueFacts();
        // A size that changes between iterations is often declared as it is in the first, so it is closed to that.
        nameUnknowns(input);
        store(body.inputs[slot].value, std::move(input), {}, scope);
    }
    enterInitializers(id, scope);
    inferNodes(id, scope);
    std::vector<ValueFacts> outputs;
    outputs.reserve(body.outputs.size());
    for (const Declaration& output : body.outputs)
        outputs.push_back(passedOn(facts(output.value)));
    return outputs;
}

/// Widens the types of the `count` inputs from `firstCarried` on, until the body's first outputs keep within them. The
/// body's facts then hold on every iteration, by induction.
std::vector<ValueFacts> Driver::inferIterations(
    GraphId body, std::vector<ValueFacts>& inputs, std::size_t firstCarried, std::size_t count, Scope scope)
{
    const std::span<ValueFacts> carried = std::span(inputs).subspan(firstCarried, count);
    const std::uint64_t serial = algebra::currentSerial();
    for (ValueFacts& each : carried) {
        const bool isEmptySequence = each.sequence && each.sequence->length == 0;
        each = {.type = each.type, .sequence = isEmptySequence ? each.sequence : nullptr, .lostAt = each.lostAt};
    }
    // Earlier rounds suppose more than is true, so only the last one's conflicts count.
    const std::size_t conflictCount = m_conflicts.size();
    for (;; scope.isRepeat = true) {
        if (!hasRevisitsLeft()) {
            for (ValueFacts& each : carried)
                each = {};
        }
        std::vector<ValueFacts> outputs = inferBody(body, inputs, scope);
        outputs.resize(std::max(outputs.size(), count));
        bool hasWidened = false;
        for (std::size_t next = 0; next < count; ++next) {
            // An empty sequence fits any type, so it takes that of what the body makes of it.
            const bool wasEmpty = std::exchange(carried[next].sequence, nullptr) != nullptr;
            InferredType wider = wasEmpty ? withoutSymbolsAfter(outputs[next].type, serial)
                                          : commonType(carried[next].type, outputs[next].type);
            hasWidened |= wasEmpty || hasLostAnything(carried[next].type, wider);
            carried[next].type = std::move(wider);
        }
        if (!hasWidened)
            return outputs;
        for (const ShapeConflict& conflict : std::span(m_conflicts).subspan(conflictCount))
            m_reported.erase({conflict.node, conflict.value});
        m_conflicts.resize(conflictCount);
    }
}

void Driver::inferIf(Call& call, const Scope& scope)
{
    const Dim condition = call.elementType(0) == ElementType::Bool ? call.scalar(0) : Dim();
    const auto inferBranch = [&](std::string_view name, bool isDead) {
        Scope branch = scope;
        branch.isDead |= isDead;
        std::vector<ValueFacts> outputs = inferBody(graphAttribute(call.node, name), {}, branch);
        if (outputs.size() != call.outputCount())
            call.fail(Message::tr("A branch has %1 outputs, not %2.").arg(outputs.size(), call.outputCount()));
        outputs.resize(call.outputCount());
        return outputs;
    };
    const std::vector<ValueFacts> ifTrue = inferBranch("then_branch", condition == 0);
    const std::vector<ValueFacts> ifFalse = inferBranch("else_branch", condition == 1);
    for (std::size_t slot = 0; slot < call.outputCount(); ++slot) {
        call.output(slot) = condition == 1 ? ifTrue[slot]
            : condition == 0               ? ifFalse[slot]
                                           : eitherBranch(condition, ifTrue[slot], ifFalse[slot]);
    }
}

void Driver::inferLoop(Call& call, const Scope& scope)
{
    const GraphId bodyId = graphAttribute(call.node, "body");
    const Graph& body = m_model.graphs[bodyId];
    const std::uint64_t serial = algebra::currentSerial();
    std::vector<ValueFacts> inputs(std::max<std::size_t>(call.inputCount(), 2));
    inputs[0] = {.type = controlType(body, 0, ElementType::Int64), .elements = Dims{Dim::newSize()}};
    inputs[1] = {.type = controlType(body, 1, ElementType::Bool)};
    for (std::size_t slot = 2; slot < inputs.size(); ++slot)
        inputs[slot] = call.input(slot);
    const std::size_t carriedCount = inputs.size() - 2;
    const std::vector<ValueFacts> outputs = inferIterations(bodyId, inputs, 1, carriedCount + 1, scope);

    const auto& goesOn = outputs[0].elements;
    const bool neverBreaks
        = goesOn && (goesOn == Dims{1} || (body.inputs.size() > 1 && goesOn == facts(body.inputs[1].value).elements));
    const bool starts = !call.has(1) || call.scalar(1) == 1;
    Dim trips = starts && neverBreaks ? maxOf(call.scalar(0), 0) : Dim();
    if (!trips.isKnown()) {
        trips = Dim::newSize();
        if (starts && (!call.has(0) || call.scalar(0).isPositive()))
            algebra::assumeAtLeast(trips, 1);
    }
    for (std::size_t slot = 0; slot < call.outputCount() && slot + 1 < outputs.size(); ++slot) {
        InferredType last = withoutSymbolsAfter(outputs[slot + 1].type, serial);
        if (slot >= carriedCount)
            call.output(slot).type = stacked(call, std::move(last), 0, trips);
        else
            call.output(slot).type = trips.isPositive() ? std::move(last) : inputs[slot + 2].type;
    }
}

void Driver::inferScan(Call& call, const Scope& scope)
{
    // Scan-8 has a leading input of lengths, and a batch axis before all others.
    const bool isBatched = call.setting.opset < 9;
    const std::size_t firstSlot = isBatched ? 1 : 0;
    const std::int64_t scannedCount = call.node.intAttribute("num_scan_inputs", 0);
    if (scannedCount < 1
        || std::cmp_greater(scannedCount, call.inputCount() - std::min(firstSlot, call.inputCount()))) {
        call.fail(Message::tr("The number of scanned inputs does not fit."));
        return inferOpaqueSubgraphs(call.node, scope);
    }
    const std::uint64_t serial = algebra::currentSerial();
    std::vector<ValueFacts> inputs(call.inputCount() - firstSlot);
    const std::size_t stateCount = inputs.size() - scannedCount;
    Dim batch;
    Dim length;
    const auto takeAxis = [&](std::optional<Dims>& shape, std::int64_t stated, Dim& size) {
        if (const auto axis = shape ? call.axis(stated, shape->size()) : std::nullopt) {
            size = call.unify(size, (*shape)[*axis]);
            shape->erase(shape->begin() + static_cast<std::ptrdiff_t>(*axis));
        }
    };
    for (std::size_t next = 0; next < inputs.size(); ++next) {
        inputs[next].type = call.input(firstSlot + next).type;
        if (isBatched)
            takeAxis(inputs[next].type.shape, 0, batch);
        if (next >= stateCount)
            takeAxis(inputs[next].type.shape, listedAxis(call.node, "scan_input_axes", next - stateCount), length);
    }
    const std::vector<ValueFacts> outputs
        = inferIterations(graphAttribute(call.node, "body"), inputs, 0, stateCount, scope);
    for (std::size_t slot = 0; slot < call.outputCount() && slot < outputs.size(); ++slot) {
        InferredType type = slot < stateCount ? inputs[slot].type : withoutSymbolsAfter(outputs[slot].type, serial);
        if (slot >= stateCount)
            type = stacked(call, std::move(type), listedAxis(call.node, "scan_output_axes", slot - stateCount), length);
        call.output(slot).type = isBatched ? stacked(call, std::move(type), 0, batch) : std::move(type);
    }
}

void Driver::inferSequenceMap(Call& call, const Scope& scope)
{
    const std::uint64_t serial = algebra::currentSerial();
    std::vector<ValueFacts> inputs(call.inputCount());
    for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
        const InferredType& type = call.input(slot).type;
        if (type.kind != TypeKind::Sequence)
            inputs[slot].type = type;
        else if (!type.inner.empty())
            inputs[slot].type = type.inner[0];
    }
    const std::vector<ValueFacts> outputs = inferBody(graphAttribute(call.node, "body"), inputs, scope);
    const auto& sequence = call.input(0).sequence;
    for (std::size_t slot = 0; slot < call.outputCount() && slot < outputs.size(); ++slot) {
        const InferredType member = withoutSymbolsAfter(outputs[slot].type, serial);
        call.output(slot).type
            = {TypeKind::Sequence, ElementType::Undefined, {}, {tensorType(member.elementType, member.shape)}};
        call.output(slot).sequence = std::make_shared<const SequenceFacts>(sequence ? sequence->length : Dim());
    }
}

} // namespace onnxlens
