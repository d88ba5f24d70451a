#include "tensor/parallel.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace onnxlens {
namespace {

/// An exception on a helper thread would end the program.
Result<> attempt(const std::function<Result<>(std::size_t part)>& work, std::size_t part, const Task& task)
{
    TRY(task.proceed());
    try {
        return work(part);
    } catch (const std::bad_alloc&) {
        return failure(Message::tr("Out of memory"));
    }
}

} // namespace

Result<> forEachPart(std::size_t parts, const std::function<Result<>(std::size_t part)>& work, const Message& stage,
    const Task& task, std::size_t mostThreads)
{
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::size_t failedPart = parts;
    Result<> outcome;

    // Work that is itself one of several parts already has its share of the cores.
    thread_local bool isSharing = false;
    static const std::size_t cores = std::thread::hardware_concurrency();
    const std::size_t threads = isSharing ? 1 : std::min({parts, cores, mostThreads});

    const auto drain = [&](bool reports) {
        const bool wasSharing = std::exchange(isSharing, isSharing || threads > 1);
        for (std::size_t part = next++; part < parts; part = next++) {
            if (reports)
                task.report(stage, static_cast<double>(part) / static_cast<double>(parts));
            Result<> result = attempt(work, part, task);
            if (result)
                continue;
            next = parts;
            const std::scoped_lock lock(mutex);
            if (part < failedPart) {
                failedPart = part;
                outcome = std::move(result);
            }
        }
        isSharing = wasSharing;
    };

    std::vector<std::jthread> helpers;
    for (std::size_t helper = 1; helper < threads; ++helper)
        helpers.emplace_back(drain, false);
    drain(true);
    helpers.clear();
    return outcome;
}

} // namespace onnxlens
