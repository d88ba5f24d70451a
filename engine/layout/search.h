#pragma once

#include "layout/source.h"
#include "shape/inference.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace onnxlens {

/// In the order in which hits are listed.
enum class HitKind : std::uint8_t { Node, Weight, Value };

struct Hit {
    HitKind kind = HitKind::Node;
    Subject subject;
};

/// By HitKind.
using HitFilter = std::array<bool, 3>;

/// The searchable text of a whole model, subgraphs and functions included. A node has its name, operator, domain and
/// attributes (as "axis=1"); a weight or value has its name, element type and shape.
class SearchIndex {
public:
    /// `shapes` may be null.
    static Result<SearchIndex> build(const Snapshot& model, const Inference* shapes, const Task& task = {});

    /// Every word of the query must occur, in any case; a word in double quotes must be a whole name, type or shape.
    /// Sizes may be joined by "x", "×" or commas. Hits in which a word is such a whole come first.
    std::vector<Hit> find(std::string_view query, HitFilter filter = {true, true, true}) const;

private:
    void addField(std::string_view text);
    void addNode(const Snapshot& model, NodeId id);
    void addValue(const Snapshot& model, const Inference* shapes, ValueId value);
    void finishEntry(Hit hit);

    std::vector<Hit> m_entries;
    /// Where each entry's text ends. Every field has a line break before and after it.
    std::vector<std::size_t> m_ends;
    std::string m_text;
};

} // namespace onnxlens
