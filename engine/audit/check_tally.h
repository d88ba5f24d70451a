#pragma once

#include "audit/value_check.h"

#include <array>
#include <compare>
#include <deque>
#include <span>

namespace onnxlens {

/// How bad a step's worst value is. A step with nothing checked, yet or ever, comes before all others.
struct StepRating {
    std::optional<Mark> mark;
    double error = 0;

    auto operator<=>(const StepRating&) const = default;
};

/// The checks of one fold as they come in, by step and in total.
class CheckTally {
public:
    CheckTally() = default;
    explicit CheckTally(const Journal& journal);

    void add(ValueCheck check);

    /// Null until it came in.
    const ValueCheck* checkOf(std::size_t step, std::size_t output) const;
    /// By step.
    const std::vector<StepRating>& ratings() const { return m_ratings; }
    /// The step's worst output, or its first.
    std::size_t worstOutputOf(std::size_t step) const;
    /// Of `suspects`, the earliest whose value is wrong, since the later ones only pass that on; or else the first.
    std::optional<std::size_t> likeliestOf(std::span<const std::size_t> suspects) const;

    std::size_t count(Mark mark) const { return m_counts.at(std::to_underlying(mark)); }
    std::size_t checkedCount() const { return m_checks.size(); }
    std::size_t valueCount() const { return m_slots.size(); }

private:
    /// By step, and one more: where its outputs begin in `m_slots`.
    std::vector<std::size_t> m_firstSlots;
    std::vector<std::optional<std::uint32_t>> m_slots;
    std::deque<ValueCheck> m_checks;
    std::vector<StepRating> m_ratings;
    std::array<std::size_t, 4> m_counts{};
};

} // namespace onnxlens
