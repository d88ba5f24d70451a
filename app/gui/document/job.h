#pragma once

#include "base/task.h"

#include <QObject>
#include <QTimer>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>

namespace onnxlens::gui {

/// One piece of slow work at a time, done off the window's thread. Keep one as a member for each thing that a view
/// computes: starting again, cancelling or destroying the Job stops the earlier work and drops its result.
///
///     m_job.start([tensor](const Task& task) { return statisticsOf(tensor, task); },
///                 [this](Result<Statistics> statistics) { show(statistics); });
class Job : public QObject {
    Q_OBJECT

public:
    struct Progress {
        Message stage;
        /// Negative until the work reports one.
        double fraction = -1;
    };

    Job();
    ~Job() override;

    /// `work(const Task&)` returns a Result and may outlive the Job, so it captures by value and never `this`.
    /// `done` gets that Result on the window's thread; an exception arrives as an error.
    template <class Work, class Done> void start(Work work, Done done)
    {
        auto outcome = std::make_shared<std::optional<std::invoke_result_t<Work&, const Task&>>>();
        launch([outcome, work = std::move(work)](const Task& task) mutable { outcome->emplace(work(task)); },
            [outcome, done = std::move(done)](const std::optional<Error>& thrown) mutable {
                if (thrown)
                    outcome->emplace(std::unexpected(*thrown));
                done(std::move(**outcome));
            });
    }

    /// Makes each start wait first, so that a burst of keystrokes or scrolling does the work once.
    void setDelay(std::chrono::milliseconds delay) { m_delay.setInterval(delay); }
    /// Returns at once; `done` is not called.
    void cancel();
    bool isRunning() const { return m_run != nullptr; }
    Progress progress() const;

signals:
    void runningChanged(bool running);
    /// Ten times a second while running.
    void progressed();

private:
    struct Run;

    void launch(std::function<void(const Task&)> work, std::function<void(const std::optional<Error>&)> done);
    void dispatch();
    void setRun(std::shared_ptr<Run> run);

    std::shared_ptr<Run> m_run;
    std::function<void(const std::optional<Error>&)> m_done;
    QTimer m_delay;
    QTimer m_pulse;
};

/// Runs the event loop until no Job is running and none follows from the last results. False when time ran out.
bool waitUntilSettled(std::chrono::milliseconds limit = std::chrono::minutes(2));

/// For work that nothing waits for. It may start before the application object exists.
void runInBackground(std::function<void()> work);

/// Lets go of something large on another thread, since freeing it could stall the window.
void releaseInBackground(std::shared_ptr<const void> garbage);

} // namespace onnxlens::gui
