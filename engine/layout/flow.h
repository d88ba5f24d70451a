#pragma once

#include "base/task.h"
#include "layout/buckets.h"
#include "layout/source.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace onnxlens {

using UnitId = Id<struct UnitTag>;
using GroupId = Id<struct GroupTag>;

enum class UnitKind : std::uint8_t {
    Node,
    Input,
    Output,
    /// A value from a graph around this one.
    Captured,
    /// A name that nothing defines.
    Missing,
};

/// One box of the flat graph. Weights are not units but rows in their consumers; so are Constant nodes, and Identity
/// nodes that only rename a weight.
struct Unit {
    UnitKind kind = UnitKind::Node;
    /// Computed from shapes and constants alone.
    bool isSide = false;
    Subject subject;
    /// For a unit that is no node: the innermost group that holds all that it is wired to.
    GroupId group;
    /// Those that arrive by wire, each once, and with those that the node's subgraphs capture.
    std::vector<ValueId> inputs;
};

/// One of the two is set.
struct Member {
    GroupId group;
    UnitId unit;
};

struct Group {
    std::string name;
    /// The names from the top level down; it finds the group again in another version of the graph.
    std::string path;
    GroupId parent;
    std::uint32_t depth = 0;
    /// How many parts of its nodes' group paths it stands for, with the groups around it.
    std::size_t scopeDepth = 0;
    /// Its nodes and groups, in the file's order.
    std::vector<Member> members;
    /// These three cover inner groups too. A weight that is used twice counts once.
    std::size_t nodeCount = 0;
    std::size_t dataNodeCount = 0;
    std::uint64_t weightBytes = 0;
};

/// The top level, which is always open. Every other group comes after its parent.
constexpr GroupId rootGroup{0};

/// What there is to draw of a graph, before anything has a size or a place.
struct Flow {
    GraphSource source;
    Table<UnitId, Unit> units;
    Table<GroupId, Group> groups;
    /// False for values that are rows, or not in this graph.
    Table<ValueId, UnitId> producers;
    /// By value: the indices of the units that use it, as a wire or as a row.
    Buckets consumers;
    /// A node that is drawn as a row has the first unit that shows the row.
    Table<NodeId, UnitId> nodeUnits;

    /// The unit that is or shows a node, or that produces a value or has it as a row. Accepts any Ids.
    UnitId unitOf(Subject subject) const;
    /// The node that is drawn as part of a value's row, if any.
    NodeId inlinedProducer(ValueId value) const;
    /// The value whose tensor a row shows: `value` itself, or the weight that an Identity renames.
    ValueId weightBehind(ValueId value) const;
    bool hasGroups() const { return groups.size() > 1; }
    GroupId findGroup(std::string_view path) const;
    /// The innermost group that holds both. A false Id yields to the other.
    GroupId commonGroup(GroupId a, GroupId b) const;
};

using FlowPtr = std::shared_ptr<const Flow>;

Result<FlowPtr> traceFlow(GraphSource source, const Task& task = {});

} // namespace onnxlens
