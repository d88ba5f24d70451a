#include "audit/model_diff.h"

#include "audit/diff/attribute_diff.h"
#include "audit/diff/properties.h"
#include "audit/diff/tensor_pairs.h"
#include "audit/diff/wiring.h"
#include "audit/model_values.h"
#include "tensor/element_text.h"

#include <algorithm>
#include <ranges>

namespace onnxlens {
namespace {

/// Folding a model to learn what its shapes imply is worth it only if the other stores such a value.
void findShapeConstants(DiffSides& sides, const Matching& matching)
{
    Both<bool> isNeeded{};
    const auto look = [&](Both<ValueId> values) {
        for (const int side : {0, 1})
            isNeeded[side] |= sides[side].producer(values[side]) && !sides[side].isConstant(values[side])
                && sides[1 - side].isConstant(values[1 - side]);
    };
    for (const NodeId id : sides[0].nodes) {
        if (const NodeId other = matching.counterparts[0][id])
            std::ranges::for_each(alignedInputs(sides, {id, other}), look);
    }
    for (const auto& [a, b] : matching.outputs) {
        if (a != nullptr && b != nullptr)
            look({a->value, b->value});
    }
    for (const int side : {0, 1}) {
        if (isNeeded[side])
            sides[side].findShapeConstants();
    }
}

class Differ {
public:
    Differ(DiffSides& sides, const Matching& matching)
        : m_sides(sides),
          m_matching(matching),
          m_wiring(sides, matching),
          m_pairs(sides, matching),
          m_details(sides[0].model.nodes.size())
    {
    }

    Result<ModelDiff> run(const Task& task)
    {
        m_diff.properties = diffProperties(m_sides, m_matching);
        for (const NodeId id : m_sides[0].nodes) {
            TRY(task.proceed());
            if (const NodeId other = m_matching.counterparts[0][id])
                diffNodes({id, other});
        }
        diffOutputs();
        m_pairs.addRemaining();
        TRY(m_pairs.compare(m_diff, task));
        noteChangedOperands();
        listNodes();
        dropMinorLoneTensors();
        m_diff.counterparts = m_matching.counterparts;
        return std::move(m_diff);
    }

private:
    const Node& nodeOf(int side, NodeId id) const { return m_sides[side].model.nodes[id]; }
    bool areKnown(Both<ValueId> values) const { return m_sides[0].isKnown(values[0]) && m_sides[1].isKnown(values[1]); }

    /// A constant by its value where that is short, and anything else by its name.
    Message describeValue(int side, ValueId value) const
    {
        if (!value)
            return Message::tr("none");
        const Snapshot& model = m_sides[side].model;
        if (const auto stored = model.storedValue(value); stored && stored->count() <= 8 && !stored->strings) {
            if (const auto text = formatValues(*stored))
                return Message::plain(*text);
        }
        return Message::plain(model.values[value].name);
    }

    /// A neighbour that only one model has, and whose constants may have been worked into this node's.
    Message absorbedNeighbour(Both<NodeId> nodes) const
    {
        for (const int side : {0, 1}) {
            const DiffSide& own = m_sides[side];
            std::vector<NodeId> neighbours;
            for (const ValueId output : nodeOf(side, nodes[side]).outputs) {
                for (const Use& use : output ? own.model.uses(output) : std::span<const Use>())
                    neighbours.push_back(use.node);
            }
            for (const ValueId input : nodeOf(side, nodes[side]).inputs)
                neighbours.push_back(own.isKnown(input) ? NodeId() : own.producer(input));
            for (const NodeId id : neighbours) {
                if (!id || m_matching.counterparts[side][id] || m_wiring.twinOf(side, id))
                    continue;
                const Node& node = nodeOf(side, id);
                if (!node.is("Transpose")
                    && std::ranges::none_of(node.inputs, [&](ValueId each) { return own.isConstant(each); }))
                    continue;
                return (side == 0 ? Message::tr("The %1 %2 beside it is gone, and may have been worked into it")
                                  : Message::tr("The %1 %2 beside it is new, and may have been taken out of it"))
                    .arg(node.opType, own.model.label(node));
            }
        }
        return {};
    }

    void diffNodes(Both<NodeId> nodes)
    {
        const Node& a = nodeOf(0, nodes[0]);
        const Node& b = nodeOf(1, nodes[1]);
        std::vector<Message>& details = m_details[nodes[0]];
        if (operatorOf(a) != operatorOf(b))
            details.push_back(Message::tr("operator: %1 → %2").arg(operatorOf(a), operatorOf(b)));
        else
            details = diffAttributes(m_sides, nodes);
        m_pairs.addAttributes(nodes);

        auto inputs = alignedInputs(m_sides, nodes);
        if (isCommutative(a) && isCommutative(b) && m_wiring.corresponds({inputs[0][0], inputs[1][1]})
            && m_wiring.corresponds({inputs[1][0], inputs[0][1]})) {
            std::swap(inputs[0][1], inputs[1][1]);
        }
        Message change;
        if (!details.empty())
            change = Message::tr("The node that reads it changed too (%1)").arg(details.front());
        if (m_pairs.addFoldedBatchNorm(nodes)) {
            details.push_back(Message::tr("BatchNormalization folded into the weights"));
            inputs.resize(1);
        } else if (change.empty() && std::ranges::any_of(inputs, std::bind_front(&Differ::areKnown, this))) {
            change = absorbedNeighbour(nodes);
        }
        for (const auto& [slot, values] : std::views::enumerate(inputs)) {
            if (areKnown(values))
                m_pairs.add(values, nodes, change);
            else if (!m_wiring.corresponds(values))
                details.push_back(Message::tr("input %1: %2 → %3")
                        .arg(slot, describeValue(0, values[0]), describeValue(1, values[1])));
        }
        const auto countOutputs
            = [](const Node& node) { return std::ssize(node.outputs) - std::ranges::count(node.outputs, ValueId()); };
        if (countOutputs(a) != countOutputs(b))
            details.push_back(Message::tr("outputs: %1 → %2").arg(countOutputs(a), countOutputs(b)));
    }

    void diffOutputs()
    {
        const auto sourceOf = [&](int side, ValueId value) {
            const Snapshot& model = m_sides[side].model;
            const NodeId producer = m_sides[side].producer(value);
            return producer ? model.label(model.nodes[producer]) : (value ? model.values[value].name : "");
        };
        const auto diffOutput = [&](Both<ValueId> values, NodeId owner, const std::string& name) {
            if (areKnown(values))
                return m_pairs.add(values);
            if (m_wiring.corresponds(values))
                return;
            const Both<std::string> sources{sourceOf(0, values[0]), sourceOf(1, values[1])};
            if (owner)
                m_details[owner].push_back(Message::tr("source of %1: %2 → %3").arg(name, sources[0], sources[1]));
            else
                m_diff.properties.push_back({Message::tr("Source of %1").arg(name), sources});
        };
        const Snapshot& model = m_sides[0].model;
        for (const auto& [a, b] : m_matching.outputs) {
            if (a != nullptr && b != nullptr)
                diffOutput({a->value, b->value}, {}, model.values[a->value].name);
        }
        for (const auto& graphs : m_matching.graphs) {
            const Graph& a = model.graphs[graphs[0]];
            const Graph& b = m_sides[1].model.graphs[graphs[1]];
            const auto at = [](const Graph& graph, std::size_t slot) {
                return slot < graph.outputs.size() ? graph.outputs[slot].value : ValueId();
            };
            for (std::size_t slot = 0; slot < std::max(a.outputs.size(), b.outputs.size()); ++slot)
                diffOutput({at(a, slot), at(b, slot)}, a.owner, std::format("{}[{}]", a.name, slot));
        }
    }

    /// The rounding of a fold is no change to the node that reads it.
    void noteChangedOperands()
    {
        for (const TensorDiff& pair : m_diff.tensors) {
            const NodeId user = pair.sides[0].user;
            if (user && pair.comparison && pair.isChange() && !(pair.isComputed() && pair.comparison->agrees())) {
                const Tensor& a = pair.sides[0].tensor;
                const Tensor& b = pair.sides[1].tensor;
                m_details[user].push_back(pair.valuesDiffer()
                        ? Message::tr("%1: %2").arg(pair.sides[0].name, describe(*pair.comparison, a, b))
                        : Message::tr("%1: %2 → %3").arg(pair.sides[0].name, nameOf(a.type), nameOf(b.type)));
            }
        }
    }

    /// Why each node of the first model that has no match is gone.
    Table<NodeId, NodeChange> explainRemovals() const
    {
        const DiffSide& side = m_sides[0];
        Table<NodeId, NodeChange> changes(side.model.nodes.size(), NodeChange::Changed);
        for (const NodeId id : side.nodes | std::views::reverse) {
            if (m_matching.counterparts[0][id])
                continue;
            const auto isFolded = [&](const Use& use) {
                // Shape arithmetic gives way to a constant target with 0 and -1 in it.
                const NodeId other = m_matching.counterparts[0][use.node];
                if (other && use.slot == 1 && nodeOf(1, other).is("Reshape"))
                    return m_sides[1].isConstant(nodeOf(1, other).input(1));
                return changes[use.node] == NodeChange::Folded;
            };
            const auto isNeeded = [&](const Use& use) { return changes[use.node] != NodeChange::Removed; };
            bool isUsed = false;
            bool feedsOnlyFolds = true;
            for (const ValueId output : nodeOf(0, id).outputs) {
                if (!output)
                    continue;
                isUsed |= side.model.isOutput(output) || std::ranges::any_of(side.model.uses(output), isNeeded);
                feedsOnlyFolds
                    &= !side.model.isOutput(output) && std::ranges::all_of(side.model.uses(output), isFolded);
            }
            if (isUsed && (!side.isLive(id) || feedsOnlyFolds))
                changes[id] = NodeChange::Folded;
            else
                changes[id] = m_wiring.twinOf(0, id) ? NodeChange::Merged : NodeChange::Removed;
        }
        return changes;
    }

    /// An axis or a size is told of with the node that reads it, and so is the weight of a duplicate.
    void dropMinorLoneTensors()
    {
        for (const int side : {0, 1}) {
            std::erase_if(m_diff.loneTensors[side], [&](const ComparedTensor& lone) {
                const auto uses = m_sides[side].model.uses(lone.value);
                const auto isReported = [&](const Use& use) {
                    const bool isMatched = static_cast<bool>(m_matching.counterparts[side][use.node]);
                    const bool isSize = isInteger(lone.tensor.type) && lone.tensor.count() <= 8;
                    return isSize || (!isMatched && m_wiring.twinOf(side, use.node));
                };
                return !m_diff.nodes.empty() && !uses.empty() && std::ranges::all_of(uses, isReported);
            });
        }
    }

    void listNodes()
    {
        const auto removals = explainRemovals();
        const Snapshot& model = m_sides[0].model;
        for (const NodeId id : m_sides[0].nodes) {
            const NodeId other = m_matching.counterparts[0][id];
            if (removals[id] == NodeChange::Merged)
                m_details[id].push_back(
                    Message::tr("same as %1").arg(model.label(model.nodes[m_wiring.twinOf(0, id)])));
            if (!other || !m_details[id].empty()) {
                m_diff.nodes.push_back({removals[id], {id, other}, std::move(m_details[id])});
                continue;
            }
            ++m_diff.unchangedNodes;
            m_diff.renamedNodes += nodeOf(0, id).name != nodeOf(1, other).name ? 1 : 0;
        }
        for (const NodeId id : m_sides[1].nodes) {
            if (!m_matching.counterparts[1][id])
                m_diff.nodes.push_back({NodeChange::Added, {NodeId(), id}});
        }
        std::ranges::stable_sort(m_diff.nodes, {}, &NodeDiff::change);
    }

    DiffSides& m_sides;
    const Matching& m_matching;
    Wiring m_wiring;
    TensorPairs m_pairs;
    /// By the first model's nodes.
    Table<NodeId, std::vector<Message>> m_details;
    ModelDiff m_diff;
};

} // namespace

bool ModelDiff::hasDifferences() const
{
    return !nodes.empty() || !loneTensors[0].empty() || !loneTensors[1].empty()
        || std::ranges::any_of(tensors, &TensorDiff::isChange)
        || std::ranges::any_of(properties, &PropertyDiff::matters);
}

ModelDiff::ValueTally ModelDiff::tallyValues() const
{
    ValueTally tally;
    for (const TensorDiff& pair : tensors) {
        if (pair.comparison && pair.comparison->agrees())
            ++tally.agreeing;
        else
            ++(pair.comparison && !pair.hasNewMeaning && !pair.isQuantized ? tally.different : tally.undecided);
    }
    return tally;
}

Result<ModelDiff> diffModels(const Snapshot& a, const Snapshot& b, const Task& task)
{
    task.report(Message::tr("Matching nodes"), 0);
    const std::uint64_t maxBytes = std::max(computedBytesLimit(a), computedBytesLimit(b));
    DiffSides sides{DiffSide(a, maxBytes, task), DiffSide(b, maxBytes, task)};
    const Matching matching = TRY(matchModels(sides, task));
    task.report(Message::tr("Computing folded values"), 0);
    findShapeConstants(sides, matching);
    return Differ(sides, matching).run(task);
}

} // namespace onnxlens
