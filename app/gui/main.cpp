#include "base/log.h"
#include "gui/common/theme.h"
#include "gui/shell/launch.h"
#include "kernels/scratch.h"

#include <QApplication>
#include <QFile>
#include <QLibraryInfo>

#include <iostream>

int main(int argc, char** argv)
{
    using namespace onnxlens;
    using namespace onnxlens::gui;

    const auto options = parseLaunchOptions(argc, argv);
    if (!options)
        return options.error();
    startLogging(options->verbose);
    // A package keeps its fonts beside its Qt, wherever it was unpacked.
    if (const QString fonts = QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/etc/fonts/fonts.conf";
        !qEnvironmentVariableIsSet("FONTCONFIG_FILE") && QFile::exists(fonts))
        qputenv("FONTCONFIG_FILE", QFile::encodeName(fonts));
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM") && qEnvironmentVariableIsEmpty("DISPLAY")
        && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        if (options->screenshot.empty()) {
            std::cerr << "onnxlens: there is no display. Use onnxlens-cli, or --screenshot FILE.png.\n";
            return 2;
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }

    // These run while Qt starts. They read the environment, so it is complete by now.
    startFindingFonts();
    std::optional<Document::Preload> preload;
    if (!options->model.empty() && options->otherModel.empty())
        preload = Document::preload(options->model);
    runInBackground(removeAbandonedScratch);

    // The arguments are ours; Qt would take some of them for its own.
    int qtArgumentCount = 1;
    const QApplication application(qtArgumentCount, argv);
    return launch(*options, std::move(preload));
}
