#pragma once

#include "base/result.h"

#include <functional>
#include <stop_token>

namespace onnxlens {

/// How a long call learns that it should stop and says how far it is. A default Task does neither.
struct Task {
    std::stop_token stop;
    /// May be called often and from any thread; `fraction` is that of the stage, from 0 to 1.
    std::function<void(const Message& stage, double fraction)> onProgress;

    /// Fails with ErrorKind::Cancelled once a stop was requested.
    Result<> proceed() const
    {
        if (stop.stop_requested())
            return failure(Message::tr("Cancelled"), ErrorKind::Cancelled);
        return {};
    }

    void report(const Message& stage, double fraction) const
    {
        if (onProgress)
            onProgress(stage, fraction);
    }

    /// For a part of the work whose own progress would make the bar jump.
    Task silent() const { return {stop, {}}; }
};

} // namespace onnxlens
