// Opens a model in the real window, then pans, zooms and searches in it, and prints the times as JSON.
// It takes the window's own arguments, and draws on whatever platform Qt picks.

#include "base/log.h"
#include "gui/common/theme.h"
#include "gui/find/find_field.h"
#include "gui/find/hit_list.h"
#include "gui/graph/graph_view.h"
#include "gui/shell/main_window.h"
#include "tests/bench/clocks.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QTemporaryDir>
#include <QWheelEvent>
#include <QWindow>

#include <sys/resource.h>

#include <iostream>
#include <random>

using namespace onnxlens;
using namespace onnxlens::gui;
using namespace onnxlens::test;

namespace {

constexpr int placesPerZoom = 8;
constexpr int framesPerPlace = 15;

double millisecondsOf(const auto& work, clockid_t clock)
{
    const double start = secondsOn(clock);
    work();
    return 1000 * (secondsOn(clock) - start);
}

void runUntil(const auto& isDone)
{
    while (!isDone())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

QJsonObject summaryOf(std::vector<double> times)
{
    std::ranges::sort(times);
    return {{"median", times[times.size() / 2]}, {"p95", times[times.size() * 95 / 100]}, {"max", times.back()}};
}

class PaintCounter : public QObject {
public:
    int count = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

/// A frame lasts from a wheel event until the window has painted.
QJsonObject measureFrames(GraphCanvas& canvas, double zoom, Qt::KeyboardModifiers modifiers, clockid_t clock)
{
    PaintCounter paints;
    canvas.installEventFilter(&paints);
    std::mt19937 random(1);
    std::vector<double> times;
    const QPointF pointer = canvas.rect().center();
    for (int place = 0; place < placesPerZoom; ++place) {
        canvas.setZoom(zoom);
        canvas.setCentre(canvas.scene()->boxes[random() % canvas.scene()->boxes.size()].rect.centre());
        QApplication::processEvents();
        for (int frame = 0; frame < framesPerPlace; ++frame) {
            // Zoom steps differ, so that no frame finds its glyphs cached.
            const int angle = modifiers ? (frame % 2 == 0 ? 1 : -1) * (20 + static_cast<int>(random() % 20)) : -40;
            QWheelEvent event(
                pointer, canvas.mapToGlobal(pointer), {}, {0, angle}, {}, modifiers, Qt::NoScrollPhase, false);
            times.push_back(millisecondsOf(
                [&] {
                    QApplication::sendEvent(&canvas, &event);
                    QApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
                },
                clock));
        }
    }
    if (paints.count < std::ssize(times))
        throw std::runtime_error("Some frames were not painted");
    return summaryOf(std::move(times));
}

QJsonArray measureZoomLevels(GraphCanvas& canvas, clockid_t clock)
{
    canvas.fit();
    const double whole = canvas.zoom();
    std::vector levels{2.0, 1.0, 0.65, 0.45, 0.3, 0.25, 0.15};
    for (double zoom = 0.1; zoom > whole; zoom /= 4)
        levels.push_back(zoom);
    levels.push_back(whole);

    QJsonArray results;
    for (const double zoom : levels) {
        results.append(QJsonObject{{"zoom", zoom}, {"pan_ms", measureFrames(canvas, zoom, {}, clock)},
            {"zoom_ms", measureFrames(canvas, zoom, Qt::ControlModifier, clock)}});
    }
    return results;
}

/// A search lasts from the keystroke until the hits are painted. The index is built when the field gets the focus.
QJsonObject measureSearch(FindField& field, clockid_t clock)
{
    const auto settle = [] { waitUntilSettled(); };
    const double indexing = millisecondsOf([&] { field.searchFor(" "), settle(); }, clock);
    const HitList& hits = *field.findChild<HitList*>();
    bool isListed = false;
    const QObject context;
    QObject::connect(&hits, &HitList::modelReset, &context, [&] { isListed = true; });

    QJsonArray queries;
    for (const char* query : {"e", "relu", "\"MatMul\"", "layers.7 add", "axis=0", "float32 x16", "no such thing"}) {
        isListed = false;
        const double time = millisecondsOf(
            [&] {
                field.setText(query);
                runUntil([&] { return isListed; });
                QApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
            },
            clock);
        queries.append(QJsonObject{{"query", query}, {"ms", time}, {"hits", static_cast<qint64>(hits.hitCount())}});
    }
    return {{"index_ms", indexing}, {"queries", queries}};
}

} // namespace

int main(int argc, char** argv)
{
    auto options = parseLaunchOptions(argc, argv);
    if (!options)
        return options.error();
    startLogging(options->verbose);
    startFindingFonts();
    const Document::Preload preload = Document::preload(options->model);
    int qtArgumentCount = 1;
    const QApplication application(qtArgumentCount, argv);
    const QTemporaryDir blankSettings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, blankSettings.path());
    applyTheme(ThemeChoice::Light);

    MainWindow window(*options);
    Document& document = window.document();
    std::optional<Error> error;
    QObject::connect(&document, &Document::failed, &window, [&](const QString&, const Error& cause) { error = cause; });
    document.open(preload);
    window.resize(options->size.first > 0 ? QSize(options->size.first, options->size.second) : QSize(1280, 720));
    window.show();
    GraphCanvas& canvas = window.findChild<GraphView*>()->canvas();
    runUntil(
        [&] { return error || (document.shapes() && !canvas.isLayingOut() && window.windowHandle()->isExposed()); });
    if (error || !canvas.scene() || canvas.scene()->boxes.empty()) {
        std::cerr << (error ? error->message.text() : "There is no graph to draw") << '\n';
        return 2;
    }
    QApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    QJsonObject report{{"drawn_at", secondsOn(CLOCK_MONOTONIC)},
        {"open_cpu_seconds", secondsOn(CLOCK_PROCESS_CPUTIME_ID)},
        {"nodes", static_cast<qint64>(document.model()->nodeCount())},
        {"boxes", static_cast<qint64>(canvas.scene()->boxes.size())},
        {"shape_labels", static_cast<qint64>(canvas.scene()->labels.size())},
        {"platform", QApplication::platformName()}};

    const clockid_t clock = isMachineBusy() ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC;
    waitUntilSettled();
    if (!qEnvironmentVariableIsSet("ONNXLENS_BENCH_OPEN_ONLY")) {
        report["frames"] = measureZoomLevels(canvas, clock);
        canvas.setZoom(1);
        report["search"] = measureSearch(*window.findChild<FindField*>(), clock);
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    report["peak_bytes"] = qint64{usage.ru_maxrss} * 1024;
    std::cout << QJsonDocument(report).toJson(QJsonDocument::Compact).toStdString() << '\n';
    return 0;
}
