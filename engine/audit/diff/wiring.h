#pragma once

#include "audit/diff/matching.h"
#include "base/hash_tables.h"

namespace onnxlens {

/// Tells whether two values, one of each model, come from the same place. It looks through nodes that only one model
/// has, which are reported themselves, and takes equal nodes on equal inputs as one.
class Wiring {
public:
    Wiring(DiffSides& sides, const Matching& matching);

    bool corresponds(Both<ValueId> values) const;
    /// For a node with no match: a matched node of its own model that computes the same, if there is one.
    NodeId twinOf(int side, NodeId node) const;

private:
    /// Values of one model that are sure to be equal have one number.
    using Number = std::uint32_t;

    void number(DiffSide& side, int index);
    void link(Both<ValueId> values);
    void findOrigins(const DiffSide& side, const Matching& matching, int index);

    const DiffSides& m_sides;
    Both<Table<ValueId, Number>> m_numbers;
    /// The nearest value before each that both models have.
    Both<Table<ValueId, ValueId>> m_origins;
    Both<HashMap<Number, NodeId>> m_matchedProducers;
    HashSet<std::uint64_t> m_links;
};

} // namespace onnxlens
