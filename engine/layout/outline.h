#pragma once

#include "layout/flow.h"

#include <cstdint>
#include <string>
#include <vector>

namespace onnxlens {

/// A graph as a tree: its inputs, its groups and nodes, its outputs, and the model's functions.
struct Outline {
    enum class Kind : std::uint8_t { Inputs, Outputs, Functions, Range, Group, Unit, Graph };

    struct Item {
        Kind kind = Kind::Range;
        GroupId group;
        UnitId unit;
        GraphId graph;
        std::uint32_t parent = 0;
        /// Among its parent's children.
        std::uint32_t row = 0;
        std::vector<std::uint32_t> children;
    };

    /// Longer lists are cut into ranges, since a tree view lays out every row of an open item.
    static constexpr std::size_t mostChildren = 1000;

    explicit Outline(FlowPtr flow);

    Message titleOf(std::uint32_t item) const;

    FlowPtr flow;
    /// The first is the root.
    std::vector<Item> items;
    Table<UnitId, std::uint32_t> unitItems;
    Table<GroupId, std::uint32_t> groupItems;

private:
    std::uint32_t add(std::uint32_t parent, Item item);
    void addAll(std::uint32_t parent, const std::vector<Item>& children);
};

} // namespace onnxlens
