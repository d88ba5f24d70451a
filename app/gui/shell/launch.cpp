#include "gui/shell/launch.h"

#include "base/log.h"
#include "gui/common/notices.h"
#include "gui/common/settings.h"
#include "gui/common/text.h"
#include "gui/compare/compare_window.h"
#include "gui/shell/main_window.h"
#include "gui/shell/preferences.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <iostream>

namespace onnxlens::gui {
namespace {

using namespace Qt::StringLiterals;

constexpr int errorExit = 2;

void logQtMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    logLine(type == QtDebugMsg || type == QtInfoMsg ? LogLevel::Debug : LogLevel::Warning,
        "Qt: " + displayText(message.toStdString()).toStdString());
    if (type == QtFatalMsg)
        std::cerr << message.toStdString() << '\n';
}

void selectByName(Document& document, const std::string& name)
{
    // What a fold removed can only be shown in the original.
    for (const Side side : {document.side(), Side::Original}) {
        if (const Selection selection = Selection::named(*document.modelOf(side), name); !selection.empty()) {
            document.setSide(side);
            return document.select(selection);
        }
    }
    const Error error{Message::tr("The model has no node, value or tensor named %1").arg(name)};
    emit document.failed(MainWindow::tr("Nothing was selected"), error);
}

/// What the options ask for once the model is open.
void present(MainWindow& window, const LaunchOptions& options)
{
    Document& document = window.document();
    const std::map<std::string, View> views
        = {{"storage", View::Storage}, {"fold", View::Fold}, {"problems", View::Problems}};
    if (views.contains(options.view))
        document.reveal(views.at(options.view));
    const auto select = [&document, name = options.select] {
        if (!name.empty() && document.model())
            selectByName(document, name);
    };
    if (!options.fold)
        return select();
    document.startFold(document.foldOptions());
    QObject::connect(&document, &Document::foldChanged, &window, select,
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

MainWindow* createMainWindow(const LaunchOptions& options, const std::optional<Document::Preload>& preload)
{
    auto* window = new MainWindow(options);
    Document& document = window->document();
    // The last signal of an opening.
    QObject::connect(
        &document, &Document::selectionChanged, window, [window, options] { present(*window, options); },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    if (preload)
        document.open(*preload);
    else if (options.example)
        window->openExample();
    return window;
}

QWidget* createCompareWindow(const LaunchOptions& options)
{
    auto* window = new CompareWindow;
    if (options.flat)
        window->setFlat(true);
    window->selectWhenReady(options.select);
    window->compare({{{options.model}, {options.otherModel}}});
    return window;
}

int saveScreenshot(QWidget& window, const std::filesystem::path& file)
{
    int exitCode = 0;
    const auto report = [&exitCode](const QString& title, const Error& error) {
        std::cerr << "onnxlens: " << failureText(title, error).toStdString() << '\n';
        exitCode = errorExit;
    };
    if (auto* main = qobject_cast<MainWindow*>(&window))
        QObject::connect(&main->document(), &Document::failed, &window, report);
    if (auto* comparison = qobject_cast<CompareWindow*>(&window))
        QObject::connect(comparison, &CompareWindow::failed, &window, report);
    waitUntilSettled(std::chrono::hours(24));
    if (window.grab().save(fromPath(file), "PNG"))
        return exitCode;
    std::cerr << "onnxlens: cannot write " << displayText(file.string()).toStdString() << '\n';
    return errorExit;
}

} // namespace

int launch(const LaunchOptions& options, std::optional<Document::Preload> preload)
{
    qInstallMessageHandler(logQtMessage);
    QApplication::setOrganizationName(u"onnxlens"_s);
    QApplication::setApplicationName(u"onnxlens"_s);
    QApplication::setWindowIcon(QIcon(u":/onnxlens.svg"_s));
    // A screenshot neither depends on what is remembered nor changes it.
    const bool isScreenshot = !options.screenshot.empty();
    std::optional<QTemporaryDir> blankSettings;
    if (isScreenshot)
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, blankSettings.emplace().path());
    setUpTheme(QString::fromStdString(options.theme));
    setUpLanguage(QString::fromStdString(options.language));

    QWidget* window = options.otherModel.empty() ? createMainWindow(options, std::exchange(preload, std::nullopt))
                                                 : createCompareWindow(options);
    window->setAttribute(Qt::WA_DeleteOnClose);
    if (options.size.first > 0)
        window->resize(options.size.first, options.size.second);
    else if (isScreenshot)
        window->resize(1440, 900);
    window->show();
    const int exitCode = isScreenshot ? saveScreenshot(*window, options.screenshot) : QApplication::exec();

    // Their jobs stop with them.
    for (const QPointer<QWidget>& remaining :
        QApplication::topLevelWidgets() | std::ranges::to<std::vector<QPointer<QWidget>>>()) {
        if (remaining && remaining->testAttribute(Qt::WA_DeleteOnClose))
            delete remaining;
    }
    waitUntilSettingsAreSaved();
    return exitCode;
}

} // namespace onnxlens::gui
