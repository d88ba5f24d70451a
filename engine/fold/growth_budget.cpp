#include "fold/growth_budget.h"

#include "base/text.h"

#include <algorithm>
#include <cstdlib>

namespace onnxlens {
namespace {

constexpr std::uint64_t smallestBudget = std::uint64_t{1} << 20;
/// Leaves room to add sizes without overflow.
constexpr std::uint64_t largestBudget = std::uint64_t{1} << 60;

} // namespace

GrowthBudget::GrowthBudget(std::uint64_t modelBytes, std::optional<std::uint64_t> limit)
    : m_isDefault(!limit),
      m_total(
          static_cast<std::int64_t>(std::min(limit.value_or(std::max(modelBytes / 20, smallestBudget)), largestBudget)))
{
}

std::int64_t GrowthBudget::allowance() const
{
    return std::max(m_total - m_spent, m_isDefault ? freeBytes : 0);
}

void GrowthBudget::charge(std::int64_t netBytes)
{
    // By default, what unrelated steps free is not there to be spent: a tied weight should still be stored once.
    if (!m_isDefault)
        m_spent += netBytes;
    else if (std::abs(netBytes) > freeBytes)
        m_spent = std::max<std::int64_t>(m_spent + netBytes, 0);
}

Message GrowthBudget::refusal(std::optional<std::int64_t> netBytes) const
{
    if (!netBytes) {
        return Message::tr("It would add more than the %1 that the growth limit leaves").arg(formatBytes(allowance()));
    }
    return Message::tr("It would add %1, and the growth limit leaves %2")
        .arg(formatBytes(*netBytes), formatBytes(allowance()));
}

} // namespace onnxlens
