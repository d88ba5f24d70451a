// A diff in words.

#include "audit/diff/diff_side.h"
#include "base/text.h"
#include "tensor/element_text.h"

#include <algorithm>
#include <format>
#include <map>
#include <ranges>

namespace onnxlens {
namespace {

/// "72 Transpose, 3 Cast", the most frequent first.
Message listOperators(const std::map<std::string, std::size_t>& counts)
{
    constexpr std::size_t maxListed = 6;
    std::vector<std::pair<std::string, std::size_t>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& entry) { return entry.second; });
    std::string text;
    for (const auto& [name, count] : sorted | std::views::take(maxListed))
        text += std::format("{}{} {}", text.empty() ? "" : ", ", formatCount(count), name);
    if (sorted.size() <= maxListed)
        return Message::plain(text);
    const auto others = std::ranges::fold_left(
        sorted | std::views::drop(maxListed) | std::views::values, std::int64_t{0}, std::plus());
    return Message::tr("%1 and %n other(s)", nullptr, others).arg(text);
}

Message sentenceFor(NodeChange change, std::int64_t count)
{
    switch (change) {
    case NodeChange::Changed:
        return Message::tr("%n node(s) changed: %1.", nullptr, count);
    case NodeChange::Added:
        return Message::tr("%n node(s) added: %1.", nullptr, count);
    case NodeChange::Removed:
        return Message::tr("%n node(s) removed: %1.", nullptr, count);
    case NodeChange::Folded:
        return Message::tr("%n node(s) folded into constants: %1.", nullptr, count);
    case NodeChange::Merged:
        return Message::tr("%n duplicate node(s) merged: %1.", nullptr, count);
    }
    return {};
}

void describeNodes(const ModelDiff& diff, const Snapshot& a, const Snapshot& b, std::vector<Message>& lines)
{
    for (const NodeChange change :
        {NodeChange::Folded, NodeChange::Merged, NodeChange::Removed, NodeChange::Added, NodeChange::Changed}) {
        std::map<std::string, std::size_t> counts;
        std::int64_t total = 0;
        for (const NodeDiff& each : diff.nodes) {
            if (each.change == change) {
                ++counts[each.nodes[0] ? a.nodes[each.nodes[0]].opType : b.nodes[each.nodes[1]].opType];
                ++total;
            }
        }
        if (total > 0)
            lines.push_back(sentenceFor(change, total).arg(listOperators(counts)));
    }
    const auto unchanged = static_cast<std::int64_t>(diff.unchangedNodes);
    lines.push_back(diff.renamedNodes == 0
            ? Message::tr("%n node(s) unchanged.", nullptr, unchanged)
            : Message::tr("%n node(s) unchanged, %1 of them renamed.", nullptr, unchanged)
                  .arg(formatCount(diff.renamedNodes)));
}

/// "70 identical, 2 within tolerance", the worst first.
Message countVerdicts(const std::vector<const TensorDiff*>& pairs)
{
    std::vector<std::pair<Message, std::size_t>> counts;
    for (const TensorDiff* pair : pairs) {
        const Message verdict = pair->verdict();
        const auto found
            = std::ranges::find(counts, verdict.text(), [](const auto& each) { return each.first.text(); });
        ++(found != counts.end() ? *found : counts.emplace_back(verdict, 0)).second;
    }
    Message list;
    for (const auto& [verdict, count] : counts) {
        const Message item = Message::tr("%1 %2", "a count and a verdict").arg(formatCount(count), verdict);
        list = list.empty() ? item : Message::tr("%1, %2").arg(list, item);
    }
    return list;
}

void describeTensors(const ModelDiff& diff, std::vector<Message>& lines)
{
    std::vector<const TensorDiff*> computed;
    std::vector<const TensorDiff*> stored;
    std::map<Both<ElementType>, std::int64_t> conversions;
    for (const TensorDiff& pair : diff.tensors) {
        (pair.isComputed() ? computed : stored).push_back(&pair);
        if (pair.comparison && !pair.comparison->sameType)
            ++conversions[{pair.sides[0].tensor.type, pair.sides[1].tensor.type}];
    }
    if (!computed.empty())
        lines.push_back(Message::tr("%n folded value(s) recomputed: %1.", nullptr, std::ssize(computed))
                .arg(countVerdicts(computed)));
    if (!stored.empty())
        lines.push_back(
            Message::tr("%n stored tensor(s) compared: %1.", nullptr, std::ssize(stored)).arg(countVerdicts(stored)));
    for (const auto& [types, count] : conversions)
        lines.push_back(
            Message::tr("%n tensor(s) went from %1 to %2.", nullptr, count).arg(nameOf(types[0]), nameOf(types[1])));
    const auto isRepurposed = [](const TensorDiff& pair) { return pair.hasNewMeaning && !pair.isQuantized; };
    if (const auto count = std::ranges::count_if(diff.tensors, isRepurposed); count > 0) {
        lines.push_back(Message::tr("The graph changed around %n differing tensor(s), which may therefore be right; "
                                    "verifying the models tells.",
            nullptr, count));
    }
    if (!diff.loneTensors[0].empty())
        lines.push_back(Message::tr("%n tensor(s) only in the first model.", nullptr, std::ssize(diff.loneTensors[0])));
    if (!diff.loneTensors[1].empty())
        lines.push_back(
            Message::tr("%n tensor(s) only in the second model.", nullptr, std::ssize(diff.loneTensors[1])));
}

} // namespace

std::string_view nameOf(NodeChange change)
{
    static constexpr std::array<std::string_view, 5> names{"changed", "added", "removed", "folded", "merged"};
    return names[static_cast<std::size_t>(change)];
}

Message TensorDiff::verdict() const
{
    if (!comparison)
        return Message::tr("not compared");
    if (isQuantized)
        return Message::tr("quantized");
    if (!comparison->agrees())
        return hasNewMeaning ? Message::tr("repurposed") : Message::tr("different");
    if (comparison->agreement == Agreement::Identical)
        return Message::tr("identical");
    return valuesDiffer() ? Message::tr("within tolerance") : Message::tr("equal");
}

std::vector<Message> summarize(const ModelDiff& diff, const Snapshot& a, const Snapshot& b)
{
    std::vector<Message> lines;
    if (!diff.hasDifferences())
        lines.push_back(Message::tr("The models have the same nodes and the same values."));
    if (const auto count = std::ranges::count_if(diff.properties, &PropertyDiff::matters); count > 0)
        lines.push_back(Message::tr("%n change(s) to inputs, outputs or versions.", nullptr, count));
    describeNodes(diff, a, b, lines);
    describeTensors(diff, lines);
    return lines;
}

} // namespace onnxlens
