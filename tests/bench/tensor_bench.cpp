// Times the tensor viewer on two .npy files of one shape, and prints JSON.
//
//     tensor-bench A.npy B.npy

#include "gui/common/theme.h"
#include "gui/tensor/tensor_pane.h"
#include "gui/tensor/tensor_viewer.h"
#include "gui/tensor/value_grid.h"
#include "tensor/npy.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>

#include <sys/resource.h>

#include <algorithm>
#include <iostream>

using namespace onnxlens;
using namespace onnxlens::gui;

namespace {

template <class Work> double secondsFor(const Work& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

template <class Work> double medianSecondsFor(const Work& work)
{
    std::array<double, 5> times{};
    std::ranges::generate(times, [&] { return secondsFor(work); });
    std::ranges::sort(times);
    return times[times.size() / 2];
}

Result<QJsonObject> measure(const char* firstPath, const char* secondPath)
{
    const Tensor a = TRY(readNpy(firstPath));
    const Tensor b = TRY(readNpy(secondPath));
    if (!canSubtract(a, b) || a.count() < 100)
        return failure(Message::plain("The arrays must be large and have one shape"));
    TensorViewer viewer;
    viewer.resize(1280, 360);
    viewer.show();
    waitUntilSettled();

    QJsonObject figures;
    figures["bytes"] = static_cast<qint64>(a.bytes.size());
    const double firstValues = secondsFor([&] {
        viewer.showTensor({"A", a});
        const TensorPane& pane = *viewer.panes().front();
        while (pane.isReadable() && pane.grid()->textAt({0, 0}).isEmpty())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        viewer.repaint();
    });
    const auto finishDrawing = [&] {
        waitUntilSettled();
        viewer.repaint();
    };
    figures["first_values_seconds"] = firstValues;
    figures["heat_map_seconds"] = firstValues + secondsFor(finishDrawing);
    figures["pair_drawn_seconds"] = secondsFor([&] {
        viewer.showPair({"A", a}, {"B", b});
        finishDrawing();
    });

    Result<Statistics> statistics;
    Result<Comparison> comparison;
    figures["statistics_seconds"] = medianSecondsFor([&] { statistics = computeStatistics(a); });
    figures["diff_seconds"]
        = medianSecondsFor([&] { comparison = compareTensors(a, b, toleranceFor(a.type, b.type)); });
    // So that the caller can tell a fast wrong answer.
    figures["min"] = TRY(statistics).min;
    figures["max"] = statistics->max;
    figures["mean"] = statistics->mean;
    figures["deviation"] = statistics->deviation;
    figures["differing"] = static_cast<qint64>(TRY(comparison).differing);
    figures["max_abs"] = comparison->maxAbsolute;

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    figures["peak_bytes"] = static_cast<qint64>(usage.ru_maxrss) * 1024;
    return figures;
}

} // namespace

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    applyTheme(ThemeChoice::Light);
    const auto figures
        = argc == 3 ? measure(argv[1], argv[2]) : failure(Message::plain("Usage: tensor-bench A.npy B.npy"));
    if (!figures) {
        std::cerr << figures.error().message.text() << '\n';
        return 2;
    }
    std::cout << QJsonDocument(*figures).toJson().toStdString();
    return 0;
}
