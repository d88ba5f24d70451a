#pragma once

#include "layout/flow.h"
#include "layout/geometry.h"
#include "layout/operators.h"

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace onnxlens {

enum class RowKind : std::uint8_t { Note, Weight, Attribute, Graph };

/// One line under a box's title.
struct Row {
    RowKind kind = RowKind::Note;
    std::string label;
    std::string text;
    /// A weight's value, and the Constant or Identity node that is drawn as part of the row.
    ValueId value;
    NodeId node;
    /// The subgraph or function body to which it leads.
    GraphId graph;
    /// Nothing for a short inline constant, whose place is of no interest.
    std::optional<Storage> storage;
    bool isUnreadable = false;

    double labelGap() const { return label.empty() ? 0 : text.starts_with('=') ? 3 : 7; }
    bool hasMark() const { return storage || isUnreadable || graph; }
};

/// What a box says.
struct Card {
    static constexpr double titleHeight = 24;
    static constexpr double rowHeight = 15;
    /// Above the first row and below the last.
    static constexpr double rowMargin = 3;
    static constexpr double textInset = 9;

    /// For a row's mark, and for the arrow before a group's name.
    static constexpr double markWidth = 14;

    std::string title;
    Category category = Category::Other;
    std::vector<Row> rows;

    /// From the top of the box.
    static double rowTop(std::size_t row) { return titleHeight + rowMargin + static_cast<double>(row) * rowHeight; }
};

/// Estimates the width of text, so that layout needs no font library.
struct TextRuler {
    /// By code point; the last stands for all beyond it.
    std::array<float, 257> advances;

    TextRuler() { advances.fill(6); }
    double widthOf(std::string_view text) const;
};

struct Typography {
    TextRuler title;
    TextRuler body;
    std::function<std::string(const Message&)> translate = [](const Message& message) { return message.text(); };
};

struct CardOptions {
    bool showsWeights = true;
    bool showsAttributes = false;
    bool showsNames = false;

    bool operator==(const CardOptions&) const = default;
};

/// Reads the small constants that it shows by value.
Card cardOf(const Flow& flow, UnitId unit, const CardOptions& options, const Typography& typography);
Card cardOf(const Flow& flow, GroupId group, const Typography& typography);
/// "12 nodes · 2.25 MiB".
Message summaryOf(const Group& group);

Size sizeOf(const Card& card, const Typography& typography);

} // namespace onnxlens
