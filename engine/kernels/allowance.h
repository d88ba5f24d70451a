#pragma once

#include "kernels/constant.h"
#include "model/model.h"

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <span>

namespace onnxlens {

/// The size of a model's files or, for one that was never in a file, of its tensors.
std::uint64_t bytesGivenWith(const Model& model);

std::unexpected<KernelError> timedOut(std::chrono::milliseconds limit);

/// What all the computations of one job may cost together, since limits on each would let a small model multiply them
/// by its nodes. It grows with the bytes that the user gave, and never with what was computed from them.
class Allowance {
public:
    /// This much of each computation is free, so that their number does not count.
    static constexpr std::chrono::milliseconds freeTime{100};

    Allowance(std::chrono::milliseconds time, std::uint64_t bytes) : m_baseTime(time), m_baseBytes(bytes) {}

    /// The largest such figure counts.
    void growFor(std::uint64_t givenBytes);

    /// Zero once it is used up.
    std::chrono::milliseconds timeLeft() const;
    void spend(std::chrono::steady_clock::duration time);

    /// Calls `compute` with the time that it may take: `ownTime`, or what is left if that is less.
    auto spendOn(std::chrono::milliseconds ownTime, const auto& compute) -> decltype(compute(ownTime))
    {
        const auto time = std::min(ownTime, timeLeft() + freeTime);
        const auto start = std::chrono::steady_clock::now();
        auto result = compute(time);
        spend(std::chrono::steady_clock::now() - start);
        if (!result && result.error().fault == KernelFault::TimedOut)
            return time < ownTime ? outOfTime() : timedOut(time);
        return result;
    }

    std::unexpected<KernelError> outOfTime() const;

    /// Counts the scratch files and strings of `results` for as long as they live. Fails when they are too many.
    KernelResult<> hold(std::span<const Constant> results);

private:
    std::chrono::milliseconds totalTime() const;
    void count(const Constant& result);
    void count(const Tensor& tensor);

    std::chrono::milliseconds m_baseTime;
    std::uint64_t m_baseBytes;
    std::uint64_t m_givenBytes = 0;
    std::chrono::milliseconds m_spent{0};
    std::map<std::weak_ptr<const void>, std::uint64_t, std::owner_less<>> m_held;
    std::uint64_t m_heldBytes = 0;
};

} // namespace onnxlens
