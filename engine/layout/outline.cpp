#include "layout/outline.h"

#include "layout/labels.h"
#include "model/name_groups.h"

namespace onnxlens {

Outline::Outline(FlowPtr graphFlow)
    : flow(std::move(graphFlow)), items(1), unitItems(flow->units.size()), groupItems(flow->groups.size())
{
    const Snapshot& model = *flow->source.model;
    std::vector<Item> inputs;
    std::vector<Item> outputs;
    std::vector<Item> functions;
    for (const UnitId unit : flow->units.ids()) {
        if (const UnitKind kind = flow->units[unit].kind; kind != UnitKind::Node)
            (kind == UnitKind::Output ? outputs : inputs).push_back({.kind = Kind::Unit, .unit = unit});
    }
    functions.reserve(model.functions.size());
    for (const Function& function : model.functions)
        functions.push_back({.kind = Kind::Graph, .graph = function.body});
    const auto addFolder = [&](Kind kind, const std::vector<Item>& children) {
        if (!children.empty())
            addAll(add(0, {kind}), children);
    };

    addFolder(Kind::Inputs, inputs);
    for (const GroupId group : flow->groups.ids()) {
        std::vector<Item> members;
        for (const Member member : flow->groups[group].members)
            members.push_back({member.group ? Kind::Group : Kind::Unit, member.group, member.unit});
        addAll(groupItems[group], members);
    }
    addFolder(Kind::Outputs, outputs);
    addFolder(Kind::Functions, functions);

    for (const UnitId unit : flow->units.ids()) {
        const NodeId node = flow->units[unit].subject.node;
        for (const GraphId graph : node ? flow->source.node(node).subgraphs() : std::vector<GraphId>())
            add(unitItems[unit], {.kind = Kind::Graph, .graph = graph});
    }
}

std::uint32_t Outline::add(std::uint32_t parent, Item item)
{
    const std::uint32_t index = items.size();
    item.parent = parent;
    item.row = items[parent].children.size();
    items[parent].children.push_back(index);
    if (item.unit)
        unitItems[item.unit] = index;
    if (item.group)
        groupItems[item.group] = index;
    items.push_back(std::move(item));
    return index;
}

void Outline::addAll(std::uint32_t parent, const std::vector<Item>& children)
{
    for (const auto range : children | std::views::chunk(mostChildren)) {
        const std::uint32_t holder = children.size() > mostChildren ? add(parent, {Kind::Range}) : parent;
        for (const Item& child : range)
            add(holder, child);
    }
}

Message Outline::titleOf(std::uint32_t index) const
{
    constexpr std::size_t longest = 200;
    const Item& item = items[index];
    switch (item.kind) {
    case Kind::Inputs:
        return Message::tr("Inputs");
    case Kind::Outputs:
        return Message::tr("Outputs");
    case Kind::Functions:
        return Message::tr("Functions");
    case Kind::Range:
        return Message::tr("%1 … %2").arg(titleOf(item.children.front()), titleOf(item.children.back()));
    case Kind::Group:
        return Message::plain(elided(flow->groups[item.group].name, longest));
    case Kind::Graph:
        return Message::plain(elided(graphTitle(*flow->source.model, item.graph), longest));
    case Kind::Unit:
        break;
    }
    const Subject subject = flow->units[item.unit].subject;
    if (subject.value)
        return Message::plain(elided(flow->source.model->values[subject.value].name, longest));

    // What the groups around the node do not already say.
    const Node& node = flow->source.node(subject.node);
    std::string title;
    if (node.name.contains('/')) {
        for (const std::string_view scope :
            groupPathOf(node) | std::views::drop(flow->groups[flow->units[item.unit].group].scopeDepth))
            title.append(scope) += '/';
    }
    title += node.name.substr(node.name.rfind('/') + 1);
    return Message::plain(elided(title.empty() ? node.opType : title, longest));
}

} // namespace onnxlens
