#include "tensor/parallel.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace onnxlens {

Result<> forEachPart(
    std::size_t parts, const std::function<Result<>(std::size_t part)>& work, const Message& stage, const Task& task)
{
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::size_t failedPart = parts;
    Result<> outcome;

    const auto drain = [&](bool reports) {
        for (std::size_t part = next++; part < parts; part = next++) {
            if (reports)
                task.report(stage, static_cast<double>(part) / static_cast<double>(parts));
            Result<> result = task.proceed().and_then([&] { return work(part); });
            if (result)
                continue;
            next = parts;
            const std::scoped_lock lock(mutex);
            if (part < failedPart) {
                failedPart = part;
                outcome = std::move(result);
            }
        }
    };

    static const std::size_t cores = std::thread::hardware_concurrency();
    std::vector<std::jthread> helpers;
    for (std::size_t helper = 1; helper < std::min(parts, cores); ++helper)
        helpers.emplace_back(drain, false);
    drain(true);
    helpers.clear();
    return outcome;
}

} // namespace onnxlens
