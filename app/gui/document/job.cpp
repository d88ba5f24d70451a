#include "gui/document/job.h"

#include "base/platform.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QThreadPool>

#include <mutex>

namespace onnxlens::gui {
namespace {

using namespace std::chrono_literals;

int runningJobs = 0;

QThreadPool& pool()
{
    static QThreadPool threads;
    [[maybe_unused]] static const bool isSetUp = [] {
        // More threads than cores, so that a quick job never queues behind a fold or an export.
        threads.setMaxThreadCount(64);
        // Work posts its result to the application, which must still exist then.
        qAddPostRoutine([] { threads.waitForDone(); });
        return true;
    }();
    return threads;
}

/// Qt passes work between threads under locks that ThreadSanitizer cannot see. This one it can, so that it reports only
/// races of ours.
template <class Send, class Work> void handOver(const Send& send, Work work)
{
    static std::mutex mutex;
    const std::scoped_lock sending(mutex);
    send([work = std::move(work)]() mutable {
        {
            const std::scoped_lock receiving(mutex);
        }
        work();
    });
}

template <class Work> void runOnPool(Work work)
{
    handOver([](auto sent) { pool().start(std::move(sent)); },
        [work = std::move(work)]() mutable {
            // Jobs may outnumber the cores, and the window's thread should not wait its turn among them.
            thread_local std::once_flag lowered;
            std::call_once(lowered, platform::lowerThreadPriority);
            work();
        });
}

template <class Work> void runOnWindowThread(Work work)
{
    handOver(
        [](auto sent) { QMetaObject::invokeMethod(QCoreApplication::instance(), std::move(sent)); }, std::move(work));
}

std::optional<Error> runCatching(const std::function<void(const Task&)>& work, const Task& task)
{
    try {
        work(task);
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        return Error{Message::tr("There is not enough memory")};
    } catch (const std::exception& exception) {
        return Error{Message::plain(exception.what())};
    }
}

} // namespace

struct Job::Run {
    std::function<void(const Task&)> work;
    std::stop_source stop;
    std::mutex mutex;
    Progress progress;
};

Job::Job()
{
    m_delay.setSingleShot(true);
    m_pulse.setInterval(100ms);
    connect(&m_delay, &QTimer::timeout, this, &Job::dispatch);
    connect(&m_pulse, &QTimer::timeout, this, &Job::progressed);
}

Job::~Job()
{
    // The Job's owner is half destroyed by now.
    blockSignals(true);
    cancel();
}

void Job::cancel()
{
    m_done = nullptr;
    setRun(nullptr);
}

Job::Progress Job::progress() const
{
    if (!m_run)
        return {};
    const std::scoped_lock lock(m_run->mutex);
    return m_run->progress;
}

void Job::launch(std::function<void(const Task&)> work, std::function<void(const std::optional<Error>&)> done)
{
    auto run = std::make_shared<Run>();
    run->work = std::move(work);
    m_done = std::move(done);
    setRun(std::move(run));
    if (m_delay.interval() > 0)
        m_delay.start();
    else
        dispatch();
}

void Job::dispatch()
{
    if (!m_run || !m_run->work)
        return;
    runOnPool([this, run = m_run, work = std::exchange(m_run->work, nullptr)]() mutable {
        const Task task{run->stop.get_token(), [run](const Message& stage, double fraction) {
                            const std::scoped_lock lock(run->mutex);
                            run->progress = {stage, fraction};
                        }};
        std::optional<Error> thrown = runCatching(work, task);
        work = nullptr;
        runOnWindowThread([this, run, thrown = std::move(thrown)] {
            // A Job stops its run before it replaces it or dies, so `this` is safe beyond this test.
            if (run->stop.stop_requested())
                return;
            const auto done = std::exchange(m_done, nullptr);
            setRun(nullptr);
            done(thrown);
        });
    });
}

void Job::setRun(std::shared_ptr<Run> run)
{
    const bool wasRunning = isRunning();
    if (m_run)
        m_run->stop.request_stop();
    m_run = std::move(run);
    if (wasRunning == isRunning())
        return;
    runningJobs += isRunning() ? 1 : -1;
    if (isRunning())
        m_pulse.start();
    else
        m_pulse.stop();
    emit runningChanged(isRunning());
}

bool waitUntilSettled(std::chrono::milliseconds limit)
{
    // A result leads to a layout, that to a repaint, and that may start the next job.
    constexpr int quietRoundsNeeded = 4;
    const QDeadlineTimer deadline(limit);
    for (int quietRounds = 0; quietRounds < quietRoundsNeeded;) {
        if (deadline.hasExpired())
            return false;
        QEventLoop loop;
        QTimer::singleShot(2ms, &loop, &QEventLoop::quit);
        loop.exec();
        quietRounds = runningJobs == 0 ? quietRounds + 1 : 0;
    }
    return true;
}

void runInBackground(std::function<void()> work)
{
    runOnPool(std::move(work));
}

void releaseInBackground(std::shared_ptr<const void> garbage)
{
    if (!garbage)
        return;
    // Only after this event, in which others may let go of it too: the last one pays.
    auto handOver = [garbage = std::move(garbage)]() mutable {
        runInBackground([last = std::move(garbage)]() mutable { last.reset(); });
    };
    QMetaObject::invokeMethod(QCoreApplication::instance(), std::move(handOver), Qt::QueuedConnection);
}

} // namespace onnxlens::gui
