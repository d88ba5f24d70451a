#pragma once

#include "layout/card.h"
#include "layout/groups.h"
#include "layout/spatial_index.h"
#include "shape/inference.h"

#include <array>
#include <memory>
#include <vector>

namespace onnxlens {

/// A unit, a closed group, or the frame around an open one.
struct Box {
    Rect rect;
    UnitId unit;
    GroupId group;
    bool isFrame = false;
    bool isSide = false;
    Card card;
};

struct Wire {
    Stretch stretch;
    ValueId value;
    /// The box at which it ends in an arrow, if it does.
    std::uint32_t target = noIndex;
    bool isSide = false;
};

/// A value's shape, beside the start of its wire.
struct Label {
    Rect rect;
    ValueId value;
    std::string text;
    bool isResolved = true;
};

/// Between two boxes that are not frames.
struct Connection {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    ValueId value;
};

struct SceneOptions {
    Direction direction = Direction::TopDown;
    CardOptions cards;
    bool showsShapes = true;

    bool operator==(const SceneOptions&) const = default;
};

/// A graph as it is drawn. Immutable.
struct Scene {
    FlowPtr flow;
    Direction direction = Direction::TopDown;
    Rect bounds;
    /// Where the main path begins.
    Point start;

    /// Frames come before what they hold.
    std::vector<Box> boxes;
    std::vector<Wire> wires;
    std::vector<Label> labels;
    SpatialIndex boxIndex;
    SpatialIndex frameIndex;
    SpatialIndex wireIndex;
    SpatialIndex labelIndex;

    std::vector<Connection> connections;
    /// By box: indices of connections.
    Buckets incoming;
    Buckets outgoing;
    /// What lies in a closed group has that group's box. In a flat scene, groups have none.
    Table<UnitId, std::uint32_t> unitBoxes;
    Table<GroupId, std::uint32_t> groupBoxes;

    /// noIndex for what is not in this graph.
    std::uint32_t boxOf(Subject subject) const;
    /// The corners of a wire, before they are rounded.
    std::array<Point, 4> cornersOf(const Wire& wire) const;
};

using ScenePtr = std::shared_ptr<const Scene>;

/// `shapes` may be null. The same arguments always give the same scene.
Result<ScenePtr> layOutScene(FlowPtr flow, const Grouping& grouping, const Inference* shapes,
    const SceneOptions& options = {}, const Typography& typography = {}, const Task& task = {});

} // namespace onnxlens
