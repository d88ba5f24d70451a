#pragma once

#include "layout/flow.h"

#include <set>
#include <string>

namespace onnxlens {

/// Fills in the groups of a flow whose units are connected. A group of one node is dissolved, a group that holds only
/// another is merged with it, and a node with no scope in its name joins the group of its neighbours.
void formGroups(Flow& flow);

/// Which groups are drawn, and how.
struct Grouping {
    bool isFlat = true;
    /// By path. An open group inside a closed one stays hidden.
    std::set<std::string, std::less<>> open;

    /// Flat for a small graph. In any case the groups that hold most of the graph are open.
    static Grouping defaultFor(const Flow& flow);

    /// Opens the groups around a unit. False when there was nothing to open.
    bool reveal(const Flow& flow, UnitId unit);
    bool reveal(const Flow& flow, GroupId group);
    void setOpen(const Flow& flow, GroupId group, bool isOpen, bool withInnerGroups);

    bool operator==(const Grouping&) const = default;
};

/// The values that enter and leave a group by wire.
struct Boundary {
    std::vector<ValueId> inputs;
    std::vector<ValueId> outputs;
};

/// The nodes of a group and of all groups in it.
std::vector<UnitId> unitsIn(const Flow& flow, GroupId group);
Boundary boundaryOf(const Flow& flow, GroupId group);

} // namespace onnxlens
