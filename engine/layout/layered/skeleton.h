#pragma once

// What the phases of the layout pass to each other; layered.h explains the terms.

#include "layout/buckets.h"
#include "layout/layered/layered.h"

namespace onnxlens::layered {

struct Edge {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::uint32_t net = 0;
};

/// The network as single edges.
struct Adjacency {
    std::vector<Edge> edges;
    Buckets outgoing;
    Buckets incoming;
};

struct Ranking {
    /// Topological, but for the edges that close a cycle.
    std::vector<std::uint32_t> order;
    /// Entries have rank 0 and exits the last; no other vertex has either.
    std::vector<std::uint32_t> ranks;
    std::uint32_t rankCount = 0;
};

/// The vertices under their own indices, then the lanes.
struct Cell {
    std::uint32_t firstRank = 0;
    std::uint32_t lastRank = 0;
    std::uint32_t column = noIndex;
    double width = 0;
    /// Of its middle from its column's line.
    double shift = 0;
    /// What it occupies, labels and clearance included, from its middle.
    double left = 0;
    double right = 0;
};

/// A wire that runs against the flow turns up into a lane, and down out of it.
enum class Turn : std::uint8_t { None, Up, Down };

struct Link {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::uint32_t net = 0;
    /// The one below the rank of the same number.
    std::uint32_t gap = 0;
    double fromOffset = 0;
    double toOffset = 0;
    /// Part of a column.
    bool isStraight = false;
    Turn turn = Turn::None;
};

struct Column {
    /// From the top.
    std::vector<std::uint32_t> cells;
    std::uint32_t firstRank = 0;
    std::uint32_t lastRank = 0;
    bool isSide = true;
    /// Columns stand in the order of their keys, then of their indices.
    double key = 0;
    double x = 0;
};

struct Skeleton {
    std::uint32_t rankCount = 0;
    std::vector<Cell> cells;
    std::vector<Link> links;
    std::vector<Column> columns;
    /// The column of the main path.
    std::uint32_t spine = 0;
    /// By net: the left side of its label, from the middle of its source.
    std::vector<std::optional<double>> labelOffsets;

    bool isLeftOf(std::uint32_t a, std::uint32_t b) const
    {
        return std::pair(columns[a].key, a) < std::pair(columns[b].key, b);
    }
    double middleOf(std::uint32_t cell) const { return columns[cells[cell].column].x + cells[cell].shift; }
    /// For each column, the links that join it to another.
    Buckets linksByColumn() const;
};

Ranking rankVertices(const Network& network, const Adjacency& adjacency);
Skeleton formColumns(const Network& network, const Adjacency& adjacency, const Ranking& ranking);
Result<> orderColumns(const Network& network, Skeleton& skeleton, const Task& task);
void assignPorts(const Network& network, Skeleton& skeleton);
void placeColumns(Skeleton& skeleton);
Drawing route(const Network& network, const Skeleton& skeleton);

} // namespace onnxlens::layered
