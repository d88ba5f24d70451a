#include "layout/groups.h"

#include "model/name_groups.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace onnxlens {

namespace {

constexpr std::size_t mostNodesOpenedFlat = 1000;

/// Makes a group for every scope that a name mentions. Nodes with no scope keep a false group.
void groupByName(Flow& flow)
{
    flow.groups.add({});
    std::map<std::pair<GroupId, std::string_view>, GroupId> known;
    for (const UnitId id : flow.units.ids()) {
        Unit& unit = flow.units[id];
        if (unit.kind != UnitKind::Node)
            continue;
        const Node& node = flow.source.node(unit.subject.node);
        const GroupPath path = flow.source.piece ? GroupPath() : groupPathOf(node);
        if (!path.empty() || node.name.starts_with('/'))
            unit.group = rootGroup;
        for (const std::string_view name : path) {
            GroupId& group = known[{unit.group, name}];
            if (!group)
                group = flow.groups.add({.name = std::string(name),
                    .parent = unit.group,
                    .scopeDepth = flow.groups[unit.group].scopeDepth + 1});
            unit.group = group;
        }
    }
}

/// A nameless node between two nodes of one group would otherwise make a loop out of the group and back in.
void adoptStrays(Flow& flow)
{
    Table<UnitId, GroupId> above(flow.units.size());
    Table<UnitId, GroupId> below(flow.units.size());
    for (const UnitId id : flow.units.ids()) {
        const Unit& unit = flow.units[id];
        above[id] = unit.group;
        for (const ValueId input : unit.group ? std::span<const ValueId>() : unit.inputs)
            above[id] = flow.commonGroup(above[id], above[flow.producers[input]]);
    }
    for (const UnitId id : flow.units.ids() | std::views::reverse) {
        Unit& unit = flow.units[id];
        if (unit.kind != UnitKind::Node)
            continue;
        if (unit.group)
            below[id] = unit.group;
        else
            unit.group = below[id] ? flow.commonGroup(above[id], below[id]) : rootGroup;
        for (const ValueId input : unit.inputs)
            below[flow.producers[input]] = flow.commonGroup(below[flow.producers[input]], below[id]);
    }
}

void dropNeedlessGroups(Flow& flow)
{
    const Table<GroupId, Group> scopes = std::exchange(flow.groups, {});
    Table<GroupId, std::size_t> sizes(scopes.size());
    Table<GroupId, std::size_t> largestChild(scopes.size());
    for (const UnitId unit : flow.units.ids()) {
        if (const GroupId scope = flow.units[unit].group)
            ++sizes[scope];
    }
    for (const GroupId scope : scopes.ids() | std::views::drop(1) | std::views::reverse) {
        const GroupId parent = scopes[scope].parent;
        sizes[parent] += sizes[scope];
        largestChild[parent] = std::max(largestChild[parent], sizes[scope]);
    }

    Table<GroupId, GroupId> kept(scopes.size(), flow.groups.add({}));
    Table<GroupId, std::string> prefixes(scopes.size());
    for (const GroupId scope : scopes.ids() | std::views::drop(1)) {
        const GroupId parent = kept[scopes[scope].parent];
        kept[scope] = parent;
        if (sizes[scope] < 2)
            continue;
        // A frame around all but a stray node or two would say nothing.
        if (100 * sizes[scope] >= 99 * sizes[rootGroup]) {
            flow.groups[rootGroup].scopeDepth = scopes[scope].scopeDepth;
            continue;
        }
        std::string name = prefixes[scopes[scope].parent] + scopes[scope].name;
        if (largestChild[scope] == sizes[scope]) {
            prefixes[scope] = name + '/';
            continue;
        }
        std::string path = parent == rootGroup ? name : flow.groups[parent].path + '/' + name;
        kept[scope] = flow.groups.add(
            {std::move(name), std::move(path), parent, flow.groups[parent].depth + 1, scopes[scope].scopeDepth});
    }
    for (const UnitId unit : flow.units.ids()) {
        if (GroupId& group = flow.units[unit].group)
            group = kept[group];
    }
}

void placeTerminals(Flow& flow)
{
    for (const UnitId id : flow.units.ids()) {
        Unit& unit = flow.units[id];
        if (unit.kind == UnitKind::Node)
            continue;
        if (unit.kind != UnitKind::Output) {
            for (const std::uint32_t consumer : flow.consumers[unit.subject.value.index])
                unit.group = flow.commonGroup(unit.group, flow.units[UnitId(consumer)].group);
        } else if (!unit.inputs.empty()) {
            unit.group = flow.units[flow.producers[unit.inputs.front()]].group;
        }
        if (!unit.group)
            unit.group = rootGroup;
    }
}

void listMembers(Flow& flow)
{
    for (const UnitId id : flow.units.ids()) {
        const Unit& unit = flow.units[id];
        if (unit.kind != UnitKind::Node)
            continue;
        flow.groups[unit.group].members.push_back({.unit = id});
        for (GroupId at = unit.group; at; at = flow.groups[at].parent) {
            Group& group = flow.groups[at];
            if (group.nodeCount++ == 0 && group.parent)
                flow.groups[group.parent].members.push_back({.group = at});
            group.dataNodeCount += unit.isSide ? 0 : 1;
        }
    }
}

/// Weights, and the nodes that are drawn as rows.
void countRows(Flow& flow)
{
    const Snapshot& model = *flow.source.model;
    Table<GroupId, ValueId> lastCounted(flow.groups.size());
    for (const ValueId value : flow.producers.ids()) {
        const auto users = flow.consumers[value.index];
        if (users.empty() || !model.contains(value))
            continue;
        const TensorId tensor = model.storedTensor(value);
        const std::uint64_t bytes = tensor ? model.tensors[tensor].tensor.byteCount() : 0;
        const bool hasNode = static_cast<bool>(flow.inlinedProducer(value));
        for (const std::uint32_t user : tensor || hasNode ? users : users.first(0)) {
            GroupId group = flow.units[UnitId(user)].group;
            for (; group && std::exchange(lastCounted[group], value) != value; group = flow.groups[group].parent) {
                flow.groups[group].weightBytes += bytes;
                flow.groups[group].nodeCount += hasNode && user == users.front() ? 1 : 0;
            }
        }
    }
}

} // namespace

void formGroups(Flow& flow)
{
    groupByName(flow);
    adoptStrays(flow);
    dropNeedlessGroups(flow);
    placeTerminals(flow);
    listMembers(flow);
    countRows(flow);
}

Grouping Grouping::defaultFor(const Flow& flow)
{
    const std::size_t total = flow.groups[rootGroup].nodeCount;
    Grouping grouping{.isFlat = total <= mostNodesOpenedFlat};
    for (const GroupId id : flow.groups.ids() | std::views::drop(1)) {
        const Group& group = flow.groups[id];
        const auto innerGroups = std::ranges::count_if(group.members, [](Member member) { return !member.unit; });
        if (5 * group.nodeCount > 3 * total && innerGroups > 0)
            grouping.open.insert(group.path);
    }
    return grouping;
}

bool Grouping::reveal(const Flow& flow, GroupId group)
{
    bool hasChanged = false;
    for (; group && group != rootGroup && !isFlat; group = flow.groups[group].parent)
        hasChanged |= open.insert(flow.groups[group].path).second;
    return hasChanged;
}

bool Grouping::reveal(const Flow& flow, UnitId unit)
{
    return unit && flow.units[unit].kind == UnitKind::Node && reveal(flow, flow.units[unit].group);
}

void Grouping::setOpen(const Flow& flow, GroupId group, bool isOpen, bool withInnerGroups)
{
    std::vector pending{group};
    while (!pending.empty()) {
        const Group& next = flow.groups[pending.back()];
        pending.pop_back();
        if (isOpen)
            open.insert(next.path);
        else
            open.erase(next.path);
        for (const Member member : next.members) {
            if (member.group && withInnerGroups)
                pending.push_back(member.group);
        }
    }
}

std::vector<UnitId> unitsIn(const Flow& flow, GroupId group)
{
    std::vector<UnitId> units;
    std::vector pending{group};
    while (!pending.empty()) {
        const Group& next = flow.groups[pending.back()];
        pending.pop_back();
        for (const Member member : next.members) {
            if (member.unit)
                units.push_back(member.unit);
            else
                pending.push_back(member.group);
        }
    }
    std::ranges::sort(units);
    return units;
}

Boundary boundaryOf(const Flow& flow, GroupId group)
{
    const std::vector<UnitId> units = unitsIn(flow, group);
    Table<UnitId, bool> isInside(flow.units.size());
    for (const UnitId unit : units)
        isInside[unit] = true;

    Boundary boundary;
    std::unordered_set<ValueId> seen;
    for (const UnitId unit : units) {
        for (const ValueId input : flow.units[unit].inputs) {
            if (!isInside[flow.producers[input]] && seen.insert(input).second)
                boundary.inputs.push_back(input);
        }
        for (const ValueId output : flow.source.node(flow.units[unit].subject.node).outputs) {
            if (std::ranges::any_of(flow.consumers[output.index], [&](auto user) { return !isInside[UnitId(user)]; }))
                boundary.outputs.push_back(output);
        }
    }
    return boundary;
}

} // namespace onnxlens
