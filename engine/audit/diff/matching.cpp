// Nodes are matched in rounds, from the surest evidence to the weakest:
//
// 1. Position, if both models have the same structure throughout. Names then count for nothing, so that even names
//    which changed places are no change.
// 2. A node's name, or that of its output. But exporters number names, and one more node shifts them all: where equal
//    weights show that this happened, the weights and their neighbours go first.
// 3. Neighbours: every match spreads to the producers of its inputs and to the consumers of its outputs.
// 4. Equal weights, then order among the nodes of one operator and weight shape, the rarest kind first. This restarts
//    the spreading where a fusion cut it off.
// 5. The same name or place, with another operator.

#include "audit/diff/matching.h"

#include "base/hash_tables.h"

#include <algorithm>
#include <deque>
#include <map>
#include <ranges>

namespace onnxlens {
namespace {

using Hash = std::uint64_t;
/// Candidates by a key that matching nodes would share. 0 keeps a node out.
using KeyOf = std::function<Hash(int side, NodeId node)>;
using NodeLists = Both<std::vector<NodeId>>;

/// Hashes of all that is before and all that is after each live node, blind to names, attributes and constants.
struct Structure {
    Table<NodeId, Hash> kind;
    Table<NodeId, Hash> before;
    Table<NodeId, Hash> after;
    Table<NodeId, std::uint32_t> depth;
    Hash whole = 0;

    explicit Structure(const DiffSide& side)
        : kind(side.model.nodes.size()), before(kind.size()), after(kind.size()), depth(kind.size())
    {
        const Snapshot& model = side.model;
        Table<ValueId, Hash> upstream(model.values.size());
        Table<ValueId, Hash> downstream(model.values.size());
        for (const GraphId id : model.liveGraphs()) {
            const Graph& graph = model.graphs[id];
            const auto inputs = id == model.mainGraph ? side.requiredInputs() : graph.inputs;
            for (const auto& [position, input] : std::views::enumerate(inputs)) {
                if (input.value)
                    upstream[input.value] = mixHash(static_cast<Hash>(graph.role), position + 1);
            }
            for (const auto& [position, output] : std::views::enumerate(graph.outputs)) {
                if (output.value)
                    downstream[output.value] += mixHash(static_cast<Hash>(graph.role), position + 1);
            }
        }
        for (const NodeId id : side.nodes) {
            const Node& node = model.nodes[id];
            before[id] = kind[id] = hashOf(operatorOf(node));
            if (const NodeId owner = model.graphs[node.graph].owner)
                before[id] = mixHash(before[id], before[owner]);
            for (const ValueId input : node.inputs) {
                before[id] = mixHash(before[id], input && !side.isConstant(input) ? upstream[input] : 0);
                if (const NodeId producer = side.producer(input); producer && side.isLive(producer))
                    depth[id] = std::max(depth[id], depth[producer] + 1);
            }
            for (const auto& [slot, output] : std::views::enumerate(node.outputs)) {
                if (output)
                    upstream[output] = mixHash(before[id], slot);
            }
        }
        for (const NodeId id : side.nodes | std::views::reverse) {
            const Node& node = model.nodes[id];
            after[id] = kind[id];
            for (const ValueId output : node.outputs)
                after[id] = mixHash(after[id], output ? downstream[output] : 0);
            for (const auto& [slot, input] : std::views::enumerate(node.inputs)) {
                if (input)
                    downstream[input] += mixHash(after[id], slot);
            }
            if (side.isLive(id))
                whole += mixHash(before[id], after[id]);
        }
    }
};

/// By name, and what is left by position.
std::vector<Both<const Declaration*>> pairDeclarations(const DiffSides& sides, bool isInputs)
{
    Both<std::vector<const Declaration*>> lists;
    for (const int side : {0, 1}) {
        const Snapshot& model = sides[side].model;
        for (const Declaration& each : isInputs ? model.main().inputs : model.main().outputs) {
            if (each.value && !(isInputs && sides[side].isConstant(each.value)))
                lists[side].push_back(&each);
        }
    }
    HashMap<std::string_view, std::size_t> positions;
    for (const auto& [position, each] : std::views::enumerate(lists[1]))
        positions.emplace(sides[1].model.values[each->value].name, position);
    std::vector<Both<const Declaration*>> pairs;
    for (const Declaration* each : lists[0]) {
        const auto found = positions.find(sides[0].model.values[each->value].name);
        pairs.push_back({each, found != positions.end() ? std::exchange(lists[1][found->second], nullptr) : nullptr});
    }
    std::erase(lists[1], nullptr);
    auto left = lists[1].begin();
    for (auto& pair : pairs) {
        if (pair[1] == nullptr && left != lists[1].end())
            pair[1] = *left++;
    }
    for (; left != lists[1].end(); ++left)
        pairs.push_back({nullptr, *left});
    return pairs;
}

class Matcher {
public:
    explicit Matcher(const DiffSides& sides) : m_sides(sides), m_structures{Structure(sides[0]), Structure(sides[1])}
    {
        for (const int side : {0, 1}) {
            m_result.counterparts[side].resize(sides[side].model.nodes.size());
            m_isSpreadFrom[side].resize(sides[side].model.values.size());
        }
    }

    Result<Matching> run(const Task& task)
    {
        pairInterfaces();
        if (m_structures[0].whole == m_structures[1].whole) {
            matchUnique(unmatched(), [&](int side, NodeId node) {
                const Structure& structure = m_structures[side];
                return m_sides[side].isLive(node) ? mixHash(structure.before[node], structure.after[node]) : 0;
            });
            spread();
        }
        TRY(task.proceed());
        matchByWeightsIfNamesMoved();
        matchUnique(unmatched(), [&](int side, NodeId id) { return withKind(side, id, nodeOf(side, id).name); });
        matchUnique(unmatched(), [&](int side, NodeId id) { return withKind(side, id, outputName(side, id)); });
        spread();
        TRY(task.proceed());
        matchUnique(unmatched(), std::bind_front(&Matcher::weightKeyOf, this));
        spread();
        matchInOrder();
        matchUnique(unmatched(), [&](int side, NodeId id) {
            const std::string& name = nodeOf(side, id).name;
            return name.empty() || !m_sides[side].isLive(id) ? 0 : hashOf(name);
        });
        matchUnique(unmatched(), std::bind_front(&Matcher::placeOf, this));
        spread();
        return std::move(m_result);
    }

private:
    const Node& nodeOf(int side, NodeId id) const { return m_sides[side].model.nodes[id]; }
    bool isMatched(int side, NodeId id) const { return static_cast<bool>(m_result.counterparts[side][id]); }

    std::string_view outputName(int side, NodeId id) const
    {
        const ValueId output = nodeOf(side, id).output(0);
        return output ? m_sides[side].model.values[output].name : std::string_view();
    }

    Hash withKind(int side, NodeId id, std::string_view name) const
    {
        return name.empty() ? 0 : mixHash(m_structures[side].kind[id], hashOf(name));
    }

    NodeLists unmatched() const
    {
        NodeLists lists{m_sides[0].nodes, m_sides[1].nodes};
        dropMatched(lists);
        return lists;
    }

    void dropMatched(NodeLists& lists) const
    {
        for (const int side : {0, 1})
            std::erase_if(lists[side], [&](NodeId id) { return isMatched(side, id); });
    }

    /// In order of first appearance, so that results repeat.
    static std::vector<NodeLists> group(const NodeLists& lists, const KeyOf& keyOf)
    {
        std::vector<NodeLists> groups;
        HashMap<Hash, std::size_t> positions;
        for (const int side : {0, 1}) {
            for (const NodeId id : lists[side]) {
                if (const Hash key = keyOf(side, id); key != 0) {
                    const auto [entry, isNew] = positions.try_emplace(key, groups.size());
                    (isNew ? groups.emplace_back() : groups[entry->second])[side].push_back(id);
                }
            }
        }
        std::erase_if(groups, [](const NodeLists& each) { return each[0].empty() || each[1].empty(); });
        return groups;
    }

    void matchUnique(const NodeLists& lists, const KeyOf& keyOf)
    {
        if (lists[0].empty() || lists[1].empty())
            return;
        for (const NodeLists& each : group(lists, keyOf)) {
            if (each[0].size() == 1 && each[1].size() == 1)
                match({each[0].front(), each[1].front()});
        }
    }

    void match(Both<NodeId> nodes)
    {
        if (isMatched(0, nodes[0]) || isMatched(1, nodes[1]))
            return;
        m_result.counterparts[0][nodes[0]] = nodes[1];
        m_result.counterparts[1][nodes[1]] = nodes[0];
        const Node& a = nodeOf(0, nodes[0]);
        const Node& b = nodeOf(1, nodes[1]);
        m_backward.append_range(alignedInputs(m_sides, nodes));
        for (const auto& [left, right] : std::views::zip(a.outputs, b.outputs))
            m_forward.push_back({left, right});
        for (const Attribute& attribute : a.attributes) {
            if (const Attribute* other = attribute.graphs.empty() ? nullptr : b.attribute(attribute.name)) {
                for (const auto& [left, right] : std::views::zip(attribute.graphs, other->graphs))
                    pairGraphs({left, right});
            }
        }
    }

    void pairGraphs(Both<GraphId> graphs)
    {
        if (!graphs[0] || !graphs[1])
            return;
        m_result.graphs.push_back(graphs);
        const Graph& a = m_sides[0].model.graphs[graphs[0]];
        const Graph& b = m_sides[1].model.graphs[graphs[1]];
        for (const auto& [left, right] : std::views::zip(a.inputs, b.inputs))
            m_forward.push_back({left.value, right.value});
        for (const auto& [left, right] : std::views::zip(a.outputs, b.outputs))
            m_backward.push_back({left.value, right.value});
    }

    void pairInterfaces()
    {
        m_result.inputs = pairDeclarations(m_sides, true);
        m_result.outputs = pairDeclarations(m_sides, false);
        for (const auto& [pairs, queue] : {std::pair(&m_result.inputs, &m_forward), {&m_result.outputs, &m_backward}}) {
            for (const auto& [a, b] : *pairs) {
                if (a != nullptr && b != nullptr)
                    queue->push_back({a->value, b->value});
            }
        }
        std::map<std::array<std::string_view, 3>, GraphId> bodies;
        for (const Function& each : m_sides[1].model.functions)
            bodies.insert({{each.domain, each.name, each.overload}, each.body});
        for (const Function& each : m_sides[0].model.functions)
            pairGraphs({each.body, bodies[{each.domain, each.name, each.overload}]});
        for (const auto& [a, b] : std::views::zip(m_sides[0].model.training, m_sides[1].model.training)) {
            pairGraphs({a.initialization, b.initialization});
            pairGraphs({a.algorithm, b.algorithm});
        }
    }

    /// A value has one producer but many consumers, so going backward is the surer, and a choice among equals waits.
    void spread()
    {
        const auto take = [](auto& queue) {
            auto first = std::move(queue.front());
            queue.pop_front();
            return first;
        };
        while (true) {
            if (!m_backward.empty())
                matchProducers(take(m_backward));
            else if (!m_forward.empty())
                matchConsumers(take(m_forward));
            else if (!m_ties.empty())
                breakTie(take(m_ties));
            else
                return;
        }
    }

    void matchProducers(Both<ValueId> values)
    {
        const Both<NodeId> nodes{m_sides[0].producer(values[0]), m_sides[1].producer(values[1])};
        if (nodes[0] && nodes[1] && m_structures[0].kind[nodes[0]] == m_structures[1].kind[nodes[1]])
            match(nodes);
    }

    void matchConsumers(Both<ValueId> values)
    {
        NodeLists users;
        for (const int side : {0, 1}) {
            if (!values[side] || m_isSpreadFrom[side][values[side]])
                return;
            m_isSpreadFrom[side][values[side]] = true;
            for (const Use& use : m_sides[side].model.uses(values[side])) {
                if (!isMatched(side, use.node) && (users[side].empty() || users[side].back() != use.node))
                    users[side].push_back(use.node);
            }
        }
        if (users[0].empty() || users[1].empty())
            return;
        for (NodeLists& each : group(users, [&](int side, NodeId id) { return m_structures[side].kind[id]; })) {
            if (each[0].size() == 1 && each[1].size() == 1)
                match({each[0].front(), each[1].front()});
            else
                m_ties.push_back(std::move(each));
        }
    }

    Hash weightsOf(int side, NodeId id) const
    {
        Hash hash = 1;
        for (const ValueId input : nodeOf(side, id).inputs)
            hash = mixHash(hash, hashOf(m_sides[side].fingerprint(input)));
        for (const Attribute& attribute : nodeOf(side, id).attributes) {
            hash += std::ranges::fold_left(attribute.ints, hashOf(attribute.name), mixHash);
            for (const float number : attribute.floats)
                hash += mixHash(hashOf(attribute.name), std::bit_cast<std::uint32_t>(number));
        }
        return hash;
    }

    /// 0 for a node with no real weight.
    Hash weightKeyOf(int side, NodeId id) const
    {
        const DiffSide& own = m_sides[side];
        const bool hasWeight = std::ranges::any_of(nodeOf(side, id).inputs, [&](ValueId input) {
            const TensorId stored = input ? own.model.storedTensor(own.original(input)) : TensorId();
            return stored && isFloat(own.model.tensors[stored].tensor.type)
                && own.model.tensors[stored].tensor.count() > 1;
        });
        return hasWeight ? mixHash(m_structures[side].kind[id], weightsOf(side, id)) : 0;
    }

    void matchByWeightsIfNamesMoved()
    {
        const NodeLists candidates = unmatched();
        std::vector<NodeLists> twins = group(candidates, std::bind_front(&Matcher::weightKeyOf, this));
        std::erase_if(twins, [](const NodeLists& each) { return each[0].size() != 1 || each[1].size() != 1; });
        const auto nameOf = [&](int side, NodeId id) {
            return withKind(side, id, nodeOf(side, id).name.empty() ? outputName(side, id) : nodeOf(side, id).name);
        };
        HashSet<Hash> names;
        for (const NodeId id : candidates[1])
            names.insert(nameOf(1, id));
        const auto hasMoved = [&](const NodeLists& each) {
            const Hash name = nameOf(0, each[0].front());
            return name != nameOf(1, each[1].front()) && names.contains(name);
        };
        if (std::ranges::none_of(twins, hasMoved))
            return;
        for (const NodeLists& each : twins)
            match({each[0].front(), each[1].front()});
        spread();
    }

    void breakTie(NodeLists tie)
    {
        const KeyOf weights = std::bind_front(&Matcher::weightsOf, this);
        const KeyOf future = [&](int side, NodeId id) { return m_structures[side].after[id]; };
        const KeyOf weightsAndFuture
            = [&](int side, NodeId id) { return mixHash(weights(side, id), future(side, id)); };
        const KeyOf named = [&](int side, NodeId id) { return withKind(side, id, outputName(side, id)); };
        const KeyOf any = [](int, NodeId) { return 1; };
        dropMatched(tie);
        for (const NodeLists& twins : group(tie, weightsAndFuture))
            matchUnique(twins, named);
        for (const KeyOf& keyOf : {weightsAndFuture, future, weights, any}) {
            dropMatched(tie);
            for (const NodeLists& each : group(tie, keyOf)) {
                for (const auto& [a, b] : std::views::zip(each[0], each[1]))
                    match({a, b});
            }
        }
    }

    /// The operator, and the shape of the first stored operand.
    Hash signatureOf(int side, NodeId id) const
    {
        if (!m_sides[side].isLive(id))
            return 0;
        const Hash kind = m_structures[side].kind[id];
        for (const ValueId input : nodeOf(side, id).inputs) {
            if (const auto tensor
                = input ? m_sides[side].model.storedValue(m_sides[side].original(input)) : std::nullopt)
                return std::ranges::fold_left(tensor->shape, kind + 1, mixHash);
        }
        return kind;
    }

    void matchInOrder()
    {
        const KeyOf signature = std::bind_front(&Matcher::signatureOf, this);
        const KeyOf kind
            = [&](int side, NodeId id) { return m_sides[side].isLive(id) ? m_structures[side].kind[id] : 0; };
        for (const KeyOf& keyOf : {signature, kind}) {
            std::vector<NodeLists> groups = group(unmatched(), keyOf);
            std::ranges::stable_sort(groups, {}, [](const NodeLists& each) { return each[0].size(); });
            for (NodeLists& each : groups) {
                dropMatched(each);
                if (each[0].size() != each[1].size())
                    continue;
                for (const int side : {0, 1})
                    std::ranges::stable_sort(each[side], {}, [&](NodeId id) { return m_structures[side].depth[id]; });
                for (const auto& [a, b] : std::views::zip(each[0], each[1])) {
                    match({a, b});
                    spread();
                }
            }
        }
    }

    /// What a live node reads and who reads it, in the first model's terms; 0 unless all of that is matched.
    Hash placeOf(int side, NodeId id) const
    {
        const DiffSide& own = m_sides[side];
        bool isEnclosed = own.isLive(id);
        const auto identify = [&](NodeId node) {
            isEnclosed = isEnclosed && isMatched(side, node);
            return (side == 0 ? node : m_result.counterparts[1][node]).index + Hash{2};
        };
        Hash hash = 1;
        for (const ValueId input : nodeOf(side, id).inputs) {
            const NodeId producer = own.isConstant(input) ? NodeId() : own.producer(input);
            hash = mixHash(hash, producer ? identify(producer) : Hash{own.isConstant(input)});
        }
        for (const ValueId output : nodeOf(side, id).outputs) {
            for (const Use& use : output ? own.model.uses(output) : std::span<const Use>())
                hash += mixHash(identify(use.node), use.slot);
        }
        return isEnclosed ? hash : 0;
    }

    const DiffSides& m_sides;
    Both<Structure> m_structures;
    Matching m_result;
    Both<Table<ValueId, bool>> m_isSpreadFrom;
    std::deque<Both<ValueId>> m_backward;
    std::deque<Both<ValueId>> m_forward;
    std::deque<NodeLists> m_ties;
};

} // namespace

Result<Matching> matchModels(const DiffSides& sides, const Task& task)
{
    return Matcher(sides).run(task);
}

bool isCommutative(const Node& node)
{
    static constexpr std::array<std::string_view, 9> operators{
        "Add", "Mul", "Sum", "Min", "Max", "And", "Or", "Xor", "Equal"};
    return node.inputs.size() == 2 && node.isStandard() && std::ranges::contains(operators, node.opType);
}

std::vector<Both<ValueId>> alignedInputs(const DiffSides& sides, Both<NodeId> nodes)
{
    const Node& a = sides[0].model.nodes[nodes[0]];
    const Node& b = sides[1].model.nodes[nodes[1]];
    std::vector<Both<ValueId>> inputs;
    for (std::size_t slot = 0; slot < std::max(a.inputs.size(), b.inputs.size()); ++slot)
        inputs.push_back({a.input(slot), b.input(slot)});
    const auto clashes
        = [&](const Both<ValueId>& pair) { return sides[0].isConstant(pair[0]) != sides[1].isConstant(pair[1]); };
    if (isCommutative(a) && isCommutative(b) && std::ranges::all_of(inputs, clashes))
        std::swap(inputs[0][1], inputs[1][1]);
    return inputs;
}

} // namespace onnxlens
