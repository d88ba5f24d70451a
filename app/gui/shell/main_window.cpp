#include "gui/shell/main_window.h"

#include "base/user_folders.h"
#include "gui/common/controls.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/notices.h"
#include "gui/common/settings.h"
#include "gui/common/text.h"
#include "gui/document/source_watcher.h"
#include "gui/shell/preferences.h"
#include "gui/shell/status_bar.h"
#include "gui/shell/views.h"
#include "gui/shell/welcome_page.h"
#include "io/example_model.h"

#include <QtWidgets>

namespace onnxlens::gui {
namespace {

using namespace Qt::StringLiterals;

enum Page : std::uint8_t { BlankPage, WelcomePageIndex, WorkspacePage };

QStringList localFiles(const QMimeData& data)
{
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            files.append(url.toLocalFile());
    }
    return files;
}

} // namespace

MainWindow::MainWindow(const LaunchOptions& options)
    : m_document(std::make_unique<Document>()),
      m_workspace(new Workspace),
      m_pages(new QStackedWidget),
      m_sideSwitch(new SegmentedControl({tr("Original"), tr("Folded")}))
{
    createActions();
    createMenus();
    createToolBar();
    setStatusBar(new StatusBar(*m_document, m_workspace->panelActions()));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);

    m_pages->insertWidget(BlankPage, new QWidget);
    m_pages->insertWidget(WelcomePageIndex, new LazyWidget([this] {
        auto* page = new WelcomePage(m_actions.open, m_actions.openExample, m_actions.compare);
        connect(page, &WelcomePage::modelChosen, this, &MainWindow::openModel);
        return page;
    }));
    m_pages->insertWidget(WorkspacePage, m_workspace);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_pages, 1);
    createBanners();

    connect(m_document.get(), &Document::revealRequested, m_workspace, &Workspace::reveal);
    connect(m_document.get(), &Document::jobsChanged, this, &MainWindow::updateState, Qt::QueuedConnection);
    connect(m_document.get(), &Document::modelChanged, this, [this](ModelChange change) {
        updateState();
        if (change == ModelChange::Replaced && !m_document->path().empty()) {
            addRecentFile(m_document->path());
            m_workspace->reveal(m_workspace->currentTab() == View::Fold ? View::Graph : m_workspace->currentTab());
        }
    });
    m_document->showProgress(m_exampleJob, tr("Making the example"));
    addViews(*this, options);

    if (!restoreGeometry(setting("window/geometry").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    m_workspace->restoreLayout();
    updateState();
}

MainWindow::~MainWindow()
{
    // Children are deleted in order, and the views must go before their document.
    m_document->blockSignals(true);
    m_document.release()->setParent(this);
}

void MainWindow::openModel(const std::filesystem::path& path)
{
    afterAskingAboutFold([this, path] { m_document->open(path); });
}

MainWindow* MainWindow::openWindow(const std::filesystem::path& path)
{
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    if (const QWidget* previous = QApplication::activeWindow())
        window->move(previous->pos() + QPoint(32, 32));
    if (!path.empty())
        window->document().open(path);
    window->show();
    return window;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_document->hasUnexportedFold() && !m_isCloseConfirmed) {
        event->ignore();
        return afterAskingAboutFold([this] {
            m_isCloseConfirmed = true;
            close();
        });
    }
    setSetting("window/geometry", saveGeometry());
    m_workspace->saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    // A move would let the file manager delete the model.
    if (!localFiles(*event->mimeData()).isEmpty() && event->possibleActions().testFlag(Qt::CopyAction)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList files = localFiles(*event->mimeData());
    if (files.isEmpty())
        return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // A model is often dragged together with its data files.
    const QStringList models
        = files.filter(QRegularExpression(uR"(\.onnx(txt)?$)"_s, QRegularExpression::CaseInsensitiveOption));
    openModel(toPath(models.value(0, files.first())));
    for (const QString& other : models.mid(1))
        openWindow(toPath(other));
}

void MainWindow::addBanner(QWidget* banner)
{
    auto* layout = static_cast<QBoxLayout*>(centralWidget()->layout());
    layout->insertWidget(layout->indexOf(m_pages), banner);
}

void MainWindow::createBanners()
{
    auto* failure = new Banner;
    failure->setObjectName("failure");
    failure->setDismissible(true);
    connect(m_document.get(), &Document::failed, failure, [failure](const QString& title, const Error& error) {
        if (error.kind != ErrorKind::Cancelled)
            failure->showMessage(Tone::Error, failureText(title, error));
    });
    connect(m_document.get(), &Document::modelChanged, failure, &QWidget::hide);
    addBanner(failure);

    auto* changed = new Banner;
    changed->setObjectName("sourceChanged");
    auto* watcher = new SourceWatcher(*m_document, this);
    connect(watcher, &SourceWatcher::changed, changed, [this, changed](const std::filesystem::path& file, bool exists) {
        const QString text = exists
            ? tr("%1 has changed on disk. Its values cannot be shown or exported until you reload.")
            : tr("%1 was moved or deleted. Its values cannot be shown or exported.");
        changed->showMessage(Tone::Warning, text.arg(displayText(file.filename().string())), {m_actions.reload});
    });
    connect(watcher, &SourceWatcher::restored, changed, &QWidget::hide);
    addBanner(changed);
}

void MainWindow::updateState()
{
    const bool hasModel = m_document->model() != nullptr;
    const bool hasFold = m_document->fold() != nullptr;
    const bool isOpening = m_document->isOpening() || m_exampleJob.isRunning();
    for (QAction* action : std::as_const(m_needModel))
        action->setEnabled(hasModel);
    m_actions.reload->setEnabled(!m_document->path().empty());
    m_actions.fold->setEnabled(hasModel && !m_document->isFolding());
    m_actions.verify->setEnabled(hasFold);
    m_actions.undo->setEnabled(m_document->canUndoFold());
    m_actions.redo->setEnabled(m_document->canRedoFold());
    m_switchSide->setEnabled(hasFold);
    m_sideSwitch->action(1)->setEnabled(hasFold);
    m_sideSwitch->setCurrentIndex(m_document->side() == Side::Folded ? 1 : 0);
    m_toolBar->setVisible(hasModel);
    // Until the window is up, whoever made it may still be about to open a model.
    if (hasModel)
        m_pages->setCurrentIndex(WorkspacePage);
    else
        m_pages->setCurrentIndex(isOpening || !isVisible() ? BlankPage : WelcomePageIndex);

    // Exports tend to be called model.onnx, so the folder tells them apart.
    const std::filesystem::path path = m_document->path();
    const QString name = displayText((path.parent_path().filename() / path.filename()).string());
    setWindowTitle(path.empty() ? u"OnnxLens"_s : u"%1 – OnnxLens"_s.arg(name));
}

void MainWindow::showEvent(QShowEvent* /*event*/)
{
    updateState();
}

void MainWindow::chooseModel(bool inNewWindow)
{
    askForModel(this, tr("Open a Model"), [this, inNewWindow](const std::filesystem::path& path) {
        if (inNewWindow && m_document->model())
            openWindow(path);
        else
            openModel(path);
    });
}

void MainWindow::openExample()
{
    m_exampleJob.start([](const Task& task) { return writeExampleModel(cacheFolder() / "example", task); },
        [this](const Result<std::filesystem::path>& path) {
            if (path)
                openModel(*path);
            else
                emit m_document->failed(tr("The example could not be made"), path.error());
        });
}

void MainWindow::afterAskingAboutFold(const std::function<void()>& proceed)
{
    if (!m_document->hasUnexportedFold())
        return proceed();
    auto* box = new QMessageBox(QMessageBox::Question, tr("Fold Not Exported"),
        tr("The folded model has not been exported."), QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setInformativeText(tr("The original file is unchanged. If you go on, the fold is lost."));
    box->button(QMessageBox::Discard)->setText(tr("&Discard Fold"));
    QPushButton* exportButton = box->addButton(tr("&Export…"), QMessageBox::AcceptRole);
    box->setDefaultButton(exportButton);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QDialog::finished, this, [this, box, exportButton, proceed] {
        if (box->clickedButton() == exportButton) {
            m_document->setSide(Side::Folded);
            m_actions.exportModel->trigger();
        } else if (box->clickedButton() == box->button(QMessageBox::Discard)) {
            proceed();
        }
    });
    box->open();
}

} // namespace onnxlens::gui
