#include "audit/check_tally.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace onnxlens {
namespace {

StepRating ratingOf(const ValueCheck* check)
{
    if (check == nullptr)
        return {};
    return {check->mark, check->comparison ? check->comparison->error() : 0};
}

} // namespace

CheckTally::CheckTally(const Journal& journal) : m_firstSlots{0}, m_ratings(journal.steps.size())
{
    for (const FoldStep& step : journal.steps)
        m_firstSlots.push_back(m_firstSlots.back() + step.outputs.size());
    m_slots.resize(m_firstSlots.back());
}

void CheckTally::add(ValueCheck check)
{
    // A second copy of the same bits would only hold on to memory or a scratch file.
    if (check.comparison && check.comparison->agreement == Agreement::Identical)
        check.reference = check.actual;
    ++m_counts.at(std::to_underlying(check.mark));
    m_ratings[check.step] = std::max(m_ratings[check.step], ratingOf(&check));
    m_slots[m_firstSlots[check.step] + check.output] = m_checks.size();
    m_checks.push_back(std::move(check));
}

const ValueCheck* CheckTally::checkOf(std::size_t step, std::size_t output) const
{
    const std::size_t slot = m_firstSlots[step] + output;
    return slot < m_firstSlots[step + 1] && m_slots[slot] ? &m_checks[*m_slots[slot]] : nullptr;
}

std::size_t CheckTally::worstOutputOf(std::size_t step) const
{
    std::size_t worst = 0;
    for (std::size_t output = 1; output < m_firstSlots[step + 1] - m_firstSlots[step]; ++output) {
        if (ratingOf(checkOf(step, output)) > ratingOf(checkOf(step, worst)))
            worst = output;
    }
    return worst;
}

std::optional<std::size_t> CheckTally::likeliestOf(std::span<const std::size_t> suspects) const
{
    auto wrong
        = suspects | std::views::filter([this](std::size_t step) { return m_ratings[step].mark == Mark::Different; });
    if (!wrong.empty())
        return std::ranges::min(wrong);
    return suspects.empty() ? std::nullopt : std::optional(suspects.front());
}

} // namespace onnxlens
