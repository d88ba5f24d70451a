#pragma once

#include "layout/scene.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace onnxlens {

/// What is at a point: a box, perhaps one of its rows, or a value.
struct Pick {
    std::uint32_t box = noIndex;
    const Row* row = nullptr;
    /// Of a wire or its label.
    ValueId value;

    bool operator==(const Pick&) const = default;
};

/// Wires count within `tolerance`, and a frame by its title bar.
Pick pickAt(const Scene& scene, Point point, double tolerance);
/// Empty for a group.
Subject subjectOf(const Scene& scene, const Pick& pick);

/// noIndex in an empty scene. Never a frame.
std::uint32_t nearestBox(const Scene& scene, Point point);

enum class Heading : std::uint8_t { Left, Right, Up, Down };

/// With the flow or against it, the box at the other end of the straightest wire; across it, the next box in the rank.
/// noIndex when there is none.
std::uint32_t neighbourOf(const Scene& scene, std::uint32_t box, Heading heading);

enum class Reach : std::uint8_t { Neighbours, Upstream, Downstream };

/// The boxes and wires that belong with a selection.
struct Highlight {
    /// By box and by value; both are empty when nothing is selected.
    std::vector<bool> boxes;
    std::vector<bool> values;
    /// By value: all of its branches count, wherever they end. Others count only into `ends`.
    std::vector<bool> wholeValues;
    std::vector<bool> ends;

    bool hasBox(std::uint32_t box) const { return box < boxes.size() && boxes[box]; }
    bool hasValue(ValueId value) const { return value.index < values.size() && values[value.index]; }
    bool hasWire(const Wire& wire) const
    {
        return hasValue(wire.value) && (wire.target == noIndex || wholeValues[wire.value.index] || ends[wire.target]);
    }
};

/// Around a subject or, if that is empty, a group. Tracing follows nodes, so it is exact even through closed groups.
Highlight highlightOf(const Scene& scene, Subject subject, GroupId group, Reach reach);

/// How to recognise the things of one scene in another.
enum class Match : std::uint8_t { ById, ByName };

/// How far the view must move for the same part of the graph to stay in its place. It goes by box `anchor` of `before`
/// if that is in both, else by the box nearest to `focus` that is. Nothing when they share no box.
std::optional<Point> shiftBetween(
    const Scene& before, const Scene& after, std::uint32_t anchor, Point focus, Match match);

} // namespace onnxlens
