#pragma once

// A layered layout of boxes and wires that knows nothing of models. The flow is always top-down.
//
// A *net* is one value with all of its uses. A net that skips ranks runs in one straight *lane*, from which each use
// branches, so it costs the same however many ranks it crosses. Vertices and lanes are *cells*, and a *link* joins two
// cells across the *gap* between two ranks. A *column* is a run of cells on one vertical line. Columns never cross
// each other and links stay inside gaps, so no wire can meet a box.
//
// 1. ranks:      longest path, then side work and distant branches sink down to their consumers.
// 2. columns:    the heaviest path becomes the first column, then the heaviest that is left, and so on.
// 3. order:      columns are put in one at a time, longest first, each where it crosses least.
// 4. ports:      where links meet a box, in the order of their other ends.
// 5. placement:  columns are packed against the first, then drawn towards what they are linked to.
// 6. routing:    links that overlap in a gap get tracks of their own, which sets the height of the gap.
//
// Choosing columns before ordering costs a few crossings that a rank-by-rank order could avoid. In return main paths
// are straight by construction, and equal blocks look the same.

#include "base/task.h"
#include "layout/geometry.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace onnxlens::layered {

/// An entry is alone with other entries in the first rank and has no inputs; exits likewise in the last.
enum class Pin : std::uint8_t { None, Entry, Exit };

struct Vertex {
    Size size;
    /// Its share in making a path the main one.
    double weight = 1;
    /// Constants and shape arithmetic.
    bool isSide = false;
    /// Wires meet it at the offsets that the nets give. Otherwise the layout picks them, and may widen the vertex.
    bool hasFixedPorts = false;
    Pin pin = Pin::None;
};

struct Terminal {
    std::uint32_t vertex = 0;
    /// From the middle of a vertex with fixed ports. On other vertices, smaller offsets go left where it costs nothing.
    double offset = 0;
};

struct Net {
    Terminal source;
    /// No vertex twice.
    std::vector<Terminal> sinks;
    /// Room to keep beside the start of the wire.
    Size label;
    bool isSide = false;
};

/// May have cycles.
struct Network {
    std::vector<Vertex> vertices;
    std::vector<Net> nets;
};

struct Route {
    Stretch stretch;
    std::uint32_t net = 0;
    /// The vertex on which it ends, if any.
    std::uint32_t sink = noIndex;
};

/// All of it lies between (0, 0) and `size`.
struct Drawing {
    Size size;
    std::vector<Rect> boxes;
    std::vector<Route> routes;
    /// By net. A vertex with many nets has no room for all their labels.
    std::vector<std::optional<Rect>> labels;
    /// The x of the main path.
    double axis = 0;
};

/// The part of every gap, just above the lower rank, in which wires run straight.
constexpr double arrowRoom = 7;

Result<Drawing> layOut(const Network& network, const Task& task = {});

} // namespace onnxlens::layered
