#pragma once

#include "base/task.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

namespace onnxlens {

/// Calls `work` for 0 to `parts` - 1 on all cores. Stops at a failure, and gives that of the lowest part.
Result<> forEachPart(std::size_t parts, const std::function<Result<>(std::size_t part)>& work, const Message& stage,
    const Task& task, std::size_t mostThreads = SIZE_MAX);

/// The results of `work(first, end)` over consecutive ranges of `count` elements, in order. The ranges depend on
/// `count` alone, so that sums come out the same on every machine.
template <class Partial, class Work>
Result<std::vector<Partial>> mapRanges(std::uint64_t count, const Work& work, const Message& stage, const Task& task)
{
    constexpr std::uint64_t grain = std::uint64_t{1} << 19;
    constexpr std::uint64_t maxParts = 1024;
    const std::uint64_t size = grain * (count / (grain * maxParts) + 1);
    std::vector<Partial> partials(count / size + (count % size != 0 ? 1 : 0));
    const auto run = [&](std::size_t part) -> Result<> {
        const std::uint64_t first = part * size;
        partials[part] = TRY(work(first, first + std::min(size, count - first)));
        return {};
    };
    TRY(forEachPart(partials.size(), run, stage, task));
    return partials;
}

} // namespace onnxlens
