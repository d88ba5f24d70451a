#pragma once

#include "base/message.h"

#include <cstdint>
#include <optional>

namespace onnxlens {

/// How many bytes folds may still add to a model.
class GrowthBudget {
public:
    /// By default, a fold that adds no more than this costs nothing.
    static constexpr std::int64_t freeBytes = 4096;

    /// `limit` replaces the default rules with one cap on the net growth of the whole model.
    GrowthBudget(std::uint64_t modelBytes, std::optional<std::uint64_t> limit);

    bool isDefault() const { return m_isDefault; }
    /// The most that the next fold may add.
    std::int64_t allowance() const;
    void charge(std::int64_t netBytes);
    /// Why a fold that adds `netBytes`, or an unknown amount beyond the allowance, is not made.
    Message refusal(std::optional<std::int64_t> netBytes) const;

private:
    bool m_isDefault;
    std::int64_t m_total;
    std::int64_t m_spent = 0;
};

} // namespace onnxlens
