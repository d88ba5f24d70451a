#pragma once

#include "base/message.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace onnxlens {

/// How many bytes folds may still add to a model.
///
/// By default the budget starts closed, and folds that need it only apply. Once all else is folded it opens, and takes
/// or refuses each kind of fold as a whole. Were it spent in graph order, half of a model's layers would be folded,
/// and folding the result would fold some more.
class GrowthBudget {
public:
    /// By default, a fold that adds no more than this costs nothing.
    static constexpr std::int64_t freeBytes = 4096;

    /// `limit` replaces the default rules with one cap on the net growth of the whole model.
    GrowthBudget(std::uint64_t modelBytes, std::optional<std::uint64_t> limit);

    bool isDefault() const { return m_isDefault; }
    /// The most that the next fold may add.
    std::int64_t allowance() const;
    /// Why a fold of that operator that adds `netBytes` is not made now; nothing if it may be.
    std::optional<Message> apply(const std::string& opType, std::int64_t netBytes);
    /// Why a fold that turned out to add more than the allowance is not made.
    Message applyWithUnknownSize();
    void charge(std::int64_t netBytes);

    /// Forgets the applications, which the next round makes again.
    void startRound();
    /// Decides on the last round's applications. False if there were none, or it is open already.
    bool open();

private:
    /// An operator, and the bytes that folding it adds.
    using Kind = std::pair<std::string, std::int64_t>;

    bool m_isDefault;
    bool m_isOpen;
    std::int64_t m_total;
    std::int64_t m_spent = 0;
    std::map<Kind, std::int64_t> m_demands;
    /// With what the folds that each was refused for add together.
    std::map<Kind, std::int64_t> m_refused;
};

} // namespace onnxlens
