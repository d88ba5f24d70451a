#include "fold/growth_budget.h"

#include "base/text.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace onnxlens {
namespace {

constexpr std::uint64_t smallestBudget = std::uint64_t{1} << 20;
/// Leaves room to add sizes without overflow.
constexpr std::uint64_t largestBudget = std::uint64_t{1} << 60;

} // namespace

GrowthBudget::GrowthBudget(std::uint64_t modelBytes, std::optional<std::uint64_t> limit)
    : m_isDefault(!limit),
      m_isOpen(limit.has_value()),
      m_total(
          static_cast<std::int64_t>(std::min(limit.value_or(std::max(modelBytes / 20, smallestBudget)), largestBudget)))
{
}

std::int64_t GrowthBudget::allowance() const
{
    return std::max(m_isOpen ? m_total - m_spent : 0, m_isDefault ? freeBytes : 0);
}

std::optional<Message> GrowthBudget::apply(const std::string& opType, std::int64_t netBytes)
{
    if (const auto refused = m_refused.find({opType, netBytes}); refused != m_refused.end()) {
        return Message::tr("It would add %1, and with the folds like it %2, where the growth limit is %3")
            .arg(formatBytes(netBytes), formatBytes(refused->second), formatBytes(m_total));
    }
    if (netBytes <= allowance())
        return std::nullopt;
    const std::int64_t left = std::max<std::int64_t>(m_total - m_spent, 0);
    if (!m_isOpen && netBytes <= left)
        m_demands[{opType, netBytes}] += netBytes;
    return Message::tr("It would add %1, and the growth limit leaves %2").arg(formatBytes(netBytes), formatBytes(left));
}

Message GrowthBudget::applyWithUnknownSize()
{
    m_demands.try_emplace({}, 0);
    return Message::tr("It would add more than the %1 that the growth limit leaves").arg(formatBytes(allowance()));
}

void GrowthBudget::charge(std::int64_t netBytes)
{
    // By default, what unrelated steps free is not there to be spent: a tied weight should still be stored once.
    if (!m_isDefault)
        m_spent += netBytes;
    else if (std::abs(netBytes) > freeBytes)
        m_spent = std::max<std::int64_t>(m_spent + netBytes, 0);
}

void GrowthBudget::startRound()
{
    m_demands.clear();
}

bool GrowthBudget::open()
{
    if (std::exchange(m_isOpen, true))
        return false;
    std::int64_t others = 0;
    for (const auto& [kind, demand] : m_demands) {
        if (demand > m_total - m_spent)
            m_refused.emplace(kind, demand);
        else
            others += demand;
    }
    for (const auto& [kind, demand] : m_demands) {
        if (others > m_total - m_spent && demand > 0)
            m_refused.emplace(kind, others);
    }
    return !m_demands.empty();
}

} // namespace onnxlens
