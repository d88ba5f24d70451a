#include "audit/diff/tensor_pairs.h"

#include "audit/model_values.h"
#include "base/hash_tables.h"
#include "tensor/element_reader.h"
#include "tensor/elements.h"
#include "tensor/parallel.h"
#include "tensor/views.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>

namespace onnxlens {
namespace {

/// The weight and bias of a Conv that does the work of `conv` and `norm` together. The folding pass is not used, so
/// that its results can be audited too.
Result<Both<Tensor>> foldBatchNorm(DiffSide& side, const Node& conv, const Node& norm)
{
    const Tensor weight = TRY(side.valueOf(conv.input(1)));
    TRY(checkReadable(weight));
    const auto perChannel = [&](ValueId value) -> Result<std::vector<double>> {
        const Tensor tensor = TRY(side.valueOf(value));
        if (!isFloat(weight.type) || weight.shape.empty() || tensor.shape != Shape{weight.shape[0]})
            return failure({});
        return readDoubles(tensor);
    };
    std::vector<double> factors = TRY(perChannel(norm.input(1)));
    std::vector<double> biases = TRY(perChannel(norm.input(2)));
    const auto means = TRY(perChannel(norm.input(3)));
    const auto variances = TRY(perChannel(norm.input(4)));
    const auto oldBiases = conv.input(2) ? TRY(perChannel(conv.input(2))) : std::vector<double>(factors.size());
    for (std::size_t channel = 0; channel < factors.size(); ++channel) {
        factors[channel] /= std::sqrt(variances[channel] + norm.floatAttribute("epsilon", 1e-5F));
        biases[channel] += (oldBiases[channel] - means[channel]) * factors[channel];
    }
    const auto scale = [weight, factors](std::uint64_t first, std::size_t count, std::byte* out) -> Result<> {
        std::vector<double> values(count);
        TRY(readElements(weight, first, values));
        const std::uint64_t channelSize = weight.count() / factors.size();
        for (std::size_t i = 0; i < count; ++i)
            values[i] *= factors[(first + i) / channelSize];
        const Bytes bytes = tensorFromDoubles(weight.type, {std::ssize(values)}, values).bytes;
        return bytes.read(0, {out, bytes.size()});
    };
    return Both<Tensor>{
        computedTensor(weight.type, weight.shape, scale), tensorFromDoubles(weight.type, {weight.shape[0]}, biases)};
}

std::set<std::string> readersOf(const Snapshot& model, ValueId value)
{
    std::set<std::string> operators;
    for (const Use& use : model.uses(value))
        operators.insert(operatorOf(model.nodes[use.node]));
    return operators;
}

/// Lower is worse.
int severityOf(const TensorDiff& pair)
{
    if (!pair.comparison)
        return 1;
    if (!pair.comparison->agrees())
        return pair.hasNewMeaning ? 2 : 0;
    return pair.isChange() ? 3 : 4;
}

} // namespace

TensorPairs::TensorPairs(DiffSides& sides, const Matching& matching) : m_sides(sides), m_matching(matching)
{
    for (const int side : {0, 1})
        m_isCovered[side].resize(sides[side].model.values.size());
}

void TensorPairs::cover(int side, ValueId value)
{
    const Snapshot& model = m_sides[side].model;
    for (std::vector<ValueId> pending{value}; !pending.empty();) {
        const ValueId next = pending.back();
        pending.pop_back();
        if (!next || m_isCovered[side][next])
            continue;
        m_isCovered[side][next] = true;
        if (const NodeId producer = model.producer(next); producer && !m_matching.counterparts[side][producer]) {
            pending.append_range(model.nodes[producer].inputs);
            pending.append_range(capturedValues(model, model.nodes[producer]));
        }
    }
}

TensorDiff& TensorPairs::append(Both<ValueId> values, Both<NodeId> users)
{
    TensorDiff& pair = m_pairs.emplace_back();
    for (const int side : {0, 1}) {
        pair.sides[side] = {.value = values[side], .user = users[side]};
        if (!values[side])
            continue;
        cover(side, values[side]);
        const Snapshot& model = m_sides[side].model;
        pair.sides[side].name = model.values[values[side]].name;
        pair.sides[side].isComputed = !isStored(model, m_sides[side].original(values[side]));
        if (auto tensor = m_sides[side].valueOf(values[side]))
            pair.sides[side].tensor = *std::move(tensor);
        else
            pair.comparison = std::unexpected(tensor.error());
    }
    return pair;
}

void TensorPairs::add(Both<ValueId> values, Both<NodeId> users, const Message& change)
{
    cover(0, values[0]);
    cover(1, values[1]);
    // Where both compute it the same way, the operands are compared instead.
    const Both<NodeId> producers{m_sides[0].producer(values[0]), m_sides[1].producer(values[1])};
    const auto slotOf = [&](int side) {
        const auto& outputs = m_sides[side].model.nodes[producers[side]].outputs;
        return std::ranges::find(outputs, values[side]) - outputs.begin();
    };
    if (producers[0] && producers[1] && m_matching.counterparts[0][producers[0]] == producers[1]
        && slotOf(0) == slotOf(1))
        return;
    if (!m_seen.insert({m_sides[0].original(values[0]), m_sides[1].original(values[1])}).second)
        return;
    TensorDiff& pair = append(values, users);
    pair.hasNewMeaning = !change.empty();
    pair.note = change;
    for (const int side : {0, 1}) {
        Tensor& own = pair.sides[side].tensor;
        const Tensor& other = pair.sides[1 - side].tensor;
        if (pair.sides[side].isComputed || !isInteger(own.type) || !isFloat(other.type) || own.shape != other.shape)
            continue;
        if (const auto real = dequantizedValue(m_sides[side].model, values[side]); real && real->shape == own.shape) {
            pair.note = Message::tr("Compared after dequantizing from %1").arg(nameOf(own.type));
            pair.hasNewMeaning = pair.isQuantized = true;
            own = *real;
        }
    }
}

void TensorPairs::addAttributes(Both<NodeId> nodes)
{
    const Snapshot& a = m_sides[0].model;
    const Snapshot& b = m_sides[1].model;
    for (const Attribute& attribute : a.nodes[nodes[0]].attributes) {
        const bool hasTensors = !attribute.tensors.empty() || !attribute.sparseTensors.empty();
        const Attribute* other = hasTensors ? b.nodes[nodes[1]].attribute(attribute.name) : nullptr;
        if (other == nullptr)
            continue;
        const auto addPair = [&](const Both<Result<Tensor>>& tensors) {
            TensorDiff& pair = append({}, nodes);
            for (const int side : {0, 1}) {
                const Snapshot& model = m_sides[side].model;
                pair.sides[side].name = model.label(model.nodes[nodes[side]]) + "." + attribute.name;
                pair.sides[side].tensor = tensors[side].value_or(Tensor());
                if (!tensors[side])
                    pair.comparison = std::unexpected(tensors[side].error());
            }
        };
        for (const auto& [x, y] : std::views::zip(attribute.tensors, other->tensors))
            addPair({a.tensors[x].tensor, b.tensors[y].tensor});
        for (const auto& [x, y] : std::views::zip(attribute.sparseTensors, other->sparseTensors))
            addPair({denseView(a, x), denseView(b, y)});
    }
}

bool TensorPairs::addFoldedBatchNorm(Both<NodeId> convs)
{
    for (const int side : {0, 1}) {
        DiffSide& own = m_sides[side];
        const DiffSide& other = m_sides[1 - side];
        const Node& conv = own.model.nodes[convs[side]];
        const Node& fused = other.model.nodes[convs[1 - side]];
        if (!conv.is("Conv") || !conv.output(0) || own.model.uses(conv.output(0)).size() != 1)
            continue;
        const NodeId normId = own.model.uses(conv.output(0)).front().node;
        const Node& norm = own.model.nodes[normId];
        const auto areConstant = [](const DiffSide& in, const Node& node) {
            return std::ranges::all_of(
                node.inputs | std::views::drop(1), [&](ValueId each) { return in.isConstant(each); });
        };
        if (!norm.is("BatchNormalization") || m_matching.counterparts[side][normId] || norm.inputs.size() != 5
            || !norm.output(0) || conv.inputs.size() < 2 || fused.inputs.size() != 3 || !areConstant(own, conv)
            || !areConstant(own, norm) || !areConstant(other, fused)) {
            continue;
        }
        // A scale or bias after it may have been folded in as well.
        const auto isAlsoFolded = [&](const Use& use) {
            const Node& next = own.model.nodes[use.node];
            return !m_matching.counterparts[side][use.node]
                && std::ranges::any_of(next.inputs, [&](ValueId each) { return own.isConstant(each); });
        };
        const auto expected = foldBatchNorm(own, conv, norm);
        if (!expected || std::ranges::any_of(own.model.uses(norm.output(0)), isAlsoFolded))
            continue;

        for (const std::size_t slot : {1, 2}) {
            Both<ValueId> values;
            values[side] = conv.input(slot) ? conv.input(slot) : norm.input(2);
            values[1 - side] = fused.input(slot);
            TensorDiff& pair = append(values, convs);
            pair.sides[side].tensor = (*expected)[slot - 1];
            pair.sides[side].isComputed = true;
            pair.note = Message::tr("Compared with the BatchNormalization %1 folded in").arg(own.model.label(norm));
        }
        for (const ValueId input : norm.inputs | std::views::drop(1))
            cover(side, input);
        return true;
    }
    return false;
}

std::vector<ValueId> TensorPairs::uncoveredStored(int side) const
{
    const Snapshot& model = m_sides[side].model;
    return model.values.ids() | std::views::filter([&](ValueId value) {
        return model.contains(value) && !m_isCovered[side][value] && isStored(model, value);
    }) | std::ranges::to<std::vector>();
}

void TensorPairs::addByName()
{
    const Snapshot& a = m_sides[0].model;
    const Snapshot& b = m_sides[1].model;
    // ONNX Runtime's quantizer marks the name of each weight that it converts.
    const auto stem = [](std::string_view name) {
        constexpr std::string_view mark = "_quantized";
        return name.ends_with(mark) ? name.substr(0, name.size() - mark.size()) : name;
    };
    HashMap<std::string_view, Both<std::vector<ValueId>>> byName;
    for (const int side : {0, 1}) {
        const Snapshot& model = m_sides[side].model;
        for (const ValueId value : model.values.ids()) {
            if (model.contains(value) && !m_isCovered[side][value] && m_sides[side].isKnown(value))
                byName[stem(model.values[value].name)][side].push_back(value);
        }
    }
    for (const ValueId value : a.values.ids()) {
        const auto named = byName.extract(stem(a.values[value].name));
        if (!named)
            continue;
        for (const auto& [x, y] : std::views::zip(named->second[0], named->second[1])) {
            if (!isStored(a, x) && !isStored(b, y))
                continue;
            const Both<std::set<std::string>> readers{readersOf(a, x), readersOf(b, y)};
            const bool isReadAlike = readers[0] == readers[1] || readers[0].empty() || readers[1].empty();
            add({x, y}, {},
                isReadAlike ? Message()
                            : Message::tr("Only the name is the same: it was read by %1, and is now read by %2")
                                  .arg(*readers[0].begin(), *readers[1].begin()));
        }
    }
}

void TensorPairs::addByContent()
{
    const Both<std::vector<ValueId>> stored{uncoveredStored(0), uncoveredStored(1)};
    if (stored[0].empty() || stored[1].empty())
        return;
    for (const int side : {0, 1}) {
        const DiffSide& other = m_sides[1 - side];
        HashMap<std::string, ValueId> byFingerprint;
        for (const ValueId value : stored[1 - side])
            byFingerprint.emplace(other.fingerprint(value), value);
        byFingerprint.erase("");
        for (const ValueId value : uncoveredStored(side)) {
            const auto found = byFingerprint.find(m_sides[side].fingerprint(value));
            if (found != byFingerprint.end()
                && isIdentical(*m_sides[side].model.storedValue(value), *other.model.storedValue(found->second))
                    .value_or(false)) {
                add(side == 0 ? Both<ValueId>{value, found->second} : Both<ValueId>{found->second, value});
            }
        }
    }
}

void TensorPairs::addRemaining()
{
    addByName();
    addByContent();
}

Result<> TensorPairs::compare(ModelDiff& diff, const Task& task)
{
    const auto compareOne = [&](TensorDiff& pair, const Task& subtask) {
        const Tensor& a = pair.sides[0].tensor;
        const Tensor& b = pair.sides[1].tensor;
        if (pair.comparison)
            pair.comparison = compareTensors(a, b, toleranceFor(a.type, b.type), subtask);
        if (pair.hasNewMeaning && !pair.isQuantized && !(pair.comparison && !pair.comparison->agrees())) {
            pair.hasNewMeaning = false;
            pair.note = {};
        }
        return task.proceed();
    };
    // A large tensor keeps all cores busy by itself; the others take one core each.
    const auto large = std::ranges::stable_partition(
        m_pairs, [](const TensorDiff& pair) { return pair.sides[0].tensor.count() < std::uint64_t{1} << 24; });
    TRY(forEachPart(
        m_pairs.size() - large.size(), [&](std::size_t part) { return compareOne(m_pairs[part], task.silent()); },
        Message::tr("Comparing tensors"), task));
    for (TensorDiff& pair : large)
        TRY(compareOne(pair, task));

    std::ranges::stable_sort(m_pairs, {}, [](const TensorDiff& pair) {
        return std::pair(severityOf(pair), pair.comparison ? -pair.comparison->error() : 0);
    });
    diff.tensors = std::move(m_pairs);
    for (const int side : {0, 1}) {
        for (const ValueId value : uncoveredStored(side)) {
            diff.loneTensors[side].push_back({.name = m_sides[side].model.values[value].name,
                .value = value,
                .tensor = m_sides[side].valueOf(value).value_or(Tensor())});
        }
    }
    return {};
}

} // namespace onnxlens
