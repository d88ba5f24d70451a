#include "fold/passes.h"

#include "kernels/randomness.h"

#include <xxhash.h>

#include <algorithm>
#include <bit>

namespace onnxlens {
namespace {

std::size_t fingerprintOf(const Node& node)
{
    std::size_t hash = std::hash<std::string>()(node.opType);
    for (const ValueId input : node.inputs)
        hash = mixHash(hash, input.index);
    // Summed, since attributes come in any order.
    for (const Attribute& attribute : node.attributes) {
        hash += XXH3_64bits(attribute.ints.data(), std::span(attribute.ints).size_bytes())
            + XXH3_64bits(attribute.floats.data(), std::span(attribute.floats).size_bytes());
    }
    return hash;
}

Result<bool> isSameAttribute(const Model& model, const Attribute& a, const Attribute& b)
{
    const auto bits = [](float number) { return std::bit_cast<std::uint32_t>(number); };
    if (a.type != b.type || a.ints != b.ints || a.strings != b.strings || a.reference != b.reference || a.rest != b.rest
        || !std::ranges::equal(a.floats, b.floats, {}, bits, bits) || a.tensors.size() != b.tensors.size()
        || !a.graphs.empty() || !a.sparseTensors.empty())
        return false;
    for (const auto& [left, right] : std::views::zip(a.tensors, b.tensors)) {
        if (!TRY(isIdentical(model.tensors[left].tensor, model.tensors[right].tensor)))
            return false;
    }
    return true;
}

Result<bool> computesTheSame(const Model& model, const Node& a, const Node& b)
{
    const auto isPresent = [](ValueId value) { return static_cast<bool>(value); };
    if (a.opType != b.opType || a.domain != b.domain || a.overload != b.overload || a.inputs != b.inputs
        || a.rest != b.rest || a.attributes.size() != b.attributes.size()
        || !std::ranges::equal(a.outputs, b.outputs, {}, isPresent, isPresent))
        return false;
    for (const Attribute& attribute : a.attributes) {
        const Attribute* other = b.attribute(attribute.name);
        if (other == nullptr || !TRY(isSameAttribute(model, attribute, *other)))
            return false;
    }
    return true;
}

Result<std::size_t> fingerprintOf(const Tensor& tensor, std::uint64_t prefix, const Task& task)
{
    std::size_t hash = XXH3_64bits_withSeed(
        tensor.shape.data(), std::span(tensor.shape).size_bytes(), static_cast<int>(tensor.type));
    if (tensor.strings) {
        for (const std::string& text : *tensor.strings)
            hash = mixHash(hash, std::hash<std::string>()(text));
    }
    const auto addChunk = [&](std::uint64_t, std::span<const std::byte> chunk) -> Result<> {
        hash = XXH3_64bits_withSeed(chunk.data(), chunk.size(), hash);
        return {};
    };
    TRY(tensor.bytes.slice(0, std::min(prefix, tensor.bytes.size())).forEachChunk(addChunk, task));
    return hash;
}

using Group = std::vector<ValueId>;

/// Splits each group by a hash of its tensors' first `prefix` bytes. Groups of one are dropped.
Result<std::vector<Group>> refine(const Folding& folding, const std::vector<Group>& groups, std::uint64_t prefix)
{
    std::vector<Group> refined;
    for (const Group& group : groups) {
        std::vector<std::pair<std::size_t, std::size_t>> hashedPositions;
        hashedPositions.reserve(group.size());
        for (const ValueId value : group) {
            const std::size_t hash = TRY(fingerprintOf(folding.editor.constant(value)->tensor, prefix, folding.task));
            hashedPositions.emplace_back(hash, hashedPositions.size());
        }
        std::ranges::sort(hashedPositions);
        const auto haveOneHash = [](const auto& a, const auto& b) { return a.first == b.first; };
        const auto valueAt = [&](std::size_t position) { return group[position]; };
        for (const auto alike : hashedPositions | std::views::chunk_by(haveOneHash)) {
            if (alike.size() > 1)
                refined.emplace_back(std::from_range, alike | std::views::values | std::views::transform(valueAt));
        }
    }
    return refined;
}

Group mergeableConstants(const Folding& folding, GraphId graph)
{
    const Editor& editor = folding.editor;
    Group values;
    for (const Initializer& initializer : folding.model().graphs[graph].initializers)
        values.push_back(initializer.value);
    for (const NodeId id : folding.model().graphs[graph].nodes) {
        if (editor.node(id).is("Constant") && !folding.isKept(id))
            values.push_back(editor.node(id).output(0));
    }
    std::erase_if(values, [&](ValueId value) {
        const Constant* constant = editor.constant(value);
        const auto isQuantizer = [&](NodeId user) { return folding.isProtectedQuantizer(editor.node(user)); };
        return constant == nullptr || constant->tensor.bytes.fault() != nullptr
            || kindOf(constant->tensor.type) == ElementKind::Unknown || editor.isExposed(value)
            || editor.useCount(value) == 0 || std::ranges::any_of(editor.users(value), isQuantizer);
    });
    return values;
}

} // namespace

Result<bool> mergeDuplicateNode(Folding& folding, NodeId id, Earlier<NodeId>& earlier)
{
    Editor& editor = folding.editor;
    const Node& node = editor.node(id);
    // An operator of another domain may keep state.
    const bool isPure = (node.isStandard() || node.domain == "ai.onnx.ml") && node.subgraphs().empty()
        && !isRandom(folding.model(), node);
    if (!isPure || node.is("Constant") || folding.isProtectedQuantizer(node))
        return false;
    auto& candidates = earlier[fingerprintOf(node)];
    absl::erase_if(candidates, [&](NodeId each) { return !editor.isLive(each); });
    for (const NodeId twin : std::views::reverse(candidates)) {
        if (twin == id || !TRY(computesTheSame(folding.model(), node, editor.node(twin))))
            continue;
        const auto pairs = std::views::zip(node.outputs, editor.node(twin).outputs)
            | std::ranges::to<std::vector<std::pair<ValueId, ValueId>>>();
        const auto canForward
            = [&](const auto& pair) { return !pair.first || editor.canForward(pair.first, pair.second); };
        if (!std::ranges::all_of(pairs, canForward) || folding.isVetoed(id, Pass::Duplicates))
            return false;
        Step step(folding, Pass::Duplicates, id);
        step.remove(id);
        for (const auto& [from, to] : pairs) {
            if (from)
                editor.forward(from, to);
        }
        step.show(twin);
        return step.finish(Message::tr("Merged %1 into %2, which computes the same")
                .arg(node.opType, folding.model().label(editor.node(twin))));
    }
    candidates.push_back(id);
    return false;
}

Result<> mergeDuplicateTensors(Folding& folding, GraphId graph)
{
    // Each round reads more, of fewer tensors.
    std::vector<Group> groups = {mergeableConstants(folding, graph)};
    for (const std::uint64_t prefix : {std::uint64_t{0}, std::uint64_t{32}, std::numeric_limits<std::uint64_t>::max()})
        groups = TRY(refine(folding, groups, prefix));
    std::ranges::sort(groups);

    Editor& editor = folding.editor;
    for (const Group& group : groups) {
        const ValueId kept = group.front();
        Step step(folding, Pass::Duplicates, graph);
        step.read(kept);
        std::int64_t count = 0;
        for (const ValueId twin : group | std::views::drop(1)) {
            if (!TRY(isIdentical(editor.constant(kept)->tensor, editor.constant(twin)->tensor, folding.task)))
                continue;
            step.read(twin);
            editor.forward(twin, kept);
            step.release(twin);
            ++count;
        }
        if (count > 0)
            step.finish(Message::tr("Merged %n identical tensor(s) into %1", nullptr, count)
                    .arg(folding.model().values[kept].name));
    }
    return {};
}

} // namespace onnxlens
