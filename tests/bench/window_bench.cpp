// Does every job in the real window, and prints as JSON how long each took and the longest that the window's thread
// was deaf meanwhile.
//
//     window-bench MODEL

#include "base/log.h"
#include "gui/common/text.h"
#include "gui/compare/compare_window.h"
#include "gui/export/export_dialog.h"
#include "gui/find/find_field.h"
#include "gui/graph/graph_view.h"
#include "tests/bench/clocks.h"
#include "tests/gui/support/windows.h"

#include <QtWidgets>

#include <sys/resource.h>

#include <iostream>

using namespace onnxlens;
using namespace onnxlens::gui;
using namespace onnxlens::test;
using namespace std::chrono_literals;

namespace {

/// Of this process and of the workers that have ended.
std::map<QString, double> costsSoFar()
{
    constexpr double blockBytes = 512;
    const auto seconds
        = [](timeval time) { return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6; };
    std::map<QString, double> costs{{"seconds", secondsOn(CLOCK_MONOTONIC)}};
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(who, &usage);
        costs["user_seconds"] += seconds(usage.ru_utime);
        costs["system_seconds"] += seconds(usage.ru_stime);
        costs["bytes_from_disk"] += blockBytes * static_cast<double>(usage.ru_inblock);
    }
    return costs;
}

/// A timer that is due every millisecond is as late as a click would be.
class Stopwatch {
public:
    Stopwatch()
    {
        m_heartbeat.setTimerType(Qt::PreciseTimer);
        m_heartbeat.callOnTimeout([this] { beat(); });
        m_heartbeat.start(1ms);
    }

    /// Times `begin` and all that follows from it, or only until `isDone`.
    void time(const char* job, const std::function<void()>& begin, const std::function<bool()>& isDone = {})
    {
        const auto before = costsSoFar();
        beat();
        m_longestGap = 0;
        begin();
        while (isDone && !isDone())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        if (!isDone)
            waitUntilSettled(1h);
        beat();
        QJsonObject figures{{"job", job}, {"stall_seconds", m_longestGap}};
        for (const auto& [name, cost] : costsSoFar())
            figures[name] = cost - before.at(name);
        jobs.append(figures);
    }

    QJsonArray jobs;

private:
    void beat()
    {
        const double now = secondsOn(m_clock);
        m_longestGap = std::max(m_longestGap, now - std::exchange(m_lastBeat, now));
    }

    clockid_t m_clock = isMachineBusy() ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC;
    QTimer m_heartbeat;
    double m_lastBeat = 0;
    double m_longestGap = 0;
};

void selectLargestTensor(Document& document)
{
    const Snapshot& model = *document.model();
    const auto bytesAt = [&](const TensorSite& site) { return model.tensors[site.tensor].tensor.byteCount(); };
    const auto largest = std::ranges::max_element(model.tensorSites(), {}, bytesAt);
    if (largest != model.tensorSites().end())
        document.select(Selection::ofTensor(model, largest->tensor));
    document.reveal(View::Tensor);
}

void look(Stopwatch& watch, Window& window, const std::filesystem::path& model)
{
    Document& document = window.document();
    watch.time("Open", [&] { document.open(model); });
    watch.time("Flat graph", [&] { shown<GraphView>(window).canvas().setFlat(true); });
    watch.time("Search", [&] { shown<FindField>(window).searchFor("a"); });
    shown<FindField>(window).clear();
    watch.time("Problems", [&] { document.reveal(View::Problems); });
    watch.time("Storage", [&] { document.reveal(View::Storage); });
    watch.time("Tensor", [&] { selectLargestTensor(document); });
    document.reveal(View::Graph);
    waitUntilSettled();
}

void fold(Stopwatch& watch, Window& window)
{
    Document& document = window.document();
    watch.time("Fold", [&] { window.commands().fold->trigger(); }, [&] { return !document.isFolding(); });
    watch.time("Check", [] {});
    watch.time("Review", [&] { document.reveal(View::Fold); });
    watch.time("Verify", [&] { window.commands().verify->trigger(); });
    watch.time("Switch sides", [&] {
        for (const View view : {View::Storage, View::Graph}) {
            document.reveal(view);
            for (const Side side : {Side::Original, Side::Folded}) {
                waitUntilSettled();
                document.setSide(side);
            }
        }
    });
}

void exportAndCompare(Stopwatch& watch, Window& window)
{
    const QTemporaryDir folder(QDir::current().filePath("export"));
    const std::filesystem::path exported = toPath(folder.filePath("out.onnx"));
    watch.time("Export", [&] {
        window.commands().exportModel->trigger();
        const auto& dialog = shown<ExportDialog>(window);
        shown<QLineEdit>(dialog, "Save as").setText(fromPath(exported));
        waitUntilSettled();
        QTest::keyClick(&shown<QLineEdit>(dialog, "Save as"), Qt::Key_Return);
    });
    if (!exists(exported))
        throw std::runtime_error("Nothing was exported");

    std::optional<CompareWindow> comparison;
    watch.time("Compare", [&] {
        comparison.emplace().compare({{{window.document().path()}, {exported}}});
        comparison->show();
    });
    if (!comparison->diff())
        throw std::runtime_error("Nothing was compared");
    watch.time("Close comparison", [&] { comparison.reset(); });
}

} // namespace

int main(int argc, char** argv)
try {
    if (argc != 2)
        throw std::runtime_error("Usage: window-bench MODEL");
    const std::filesystem::path model = argv[1];
    const QApplication application(argc, argv);
    startLogging(false);
    auto owner = std::make_unique<Window>();
    Window& window = *owner;
    QObject::connect(&window.document(), &Document::failed, &window,
        [](const QString&, const Error& error) { qFatal() << toQString(error.message); });
    waitUntilSettled();

    Stopwatch watch;
    look(watch, window, model);
    fold(watch, window);
    exportAndCompare(watch, window);
    watch.time("Close", [&] { owner.reset(); });
    std::cout << QJsonDocument(watch.jobs).toJson(QJsonDocument::Compact).toStdString() << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
