#include "gui/fold/verify_page.h"

#include "gui/common/controls.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/tables.h"
#include "gui/common/text.h"
#include "gui/fold/marks.h"
#include "gui/fold/two_line_delegate.h"
#include "gui/tensor/tensor_viewer.h"
#include "tensor/npy.h"

#include <QtWidgets>

namespace onnxlens::gui {
namespace {

Tone toneOf(Verdict verdict)
{
    if (verdict == Verdict::Verified)
        return Tone::Good;
    return verdict == Verdict::Mismatch ? Tone::Error : Tone::Warning;
}

} // namespace

VerifyPage::VerifyPage(FoldReview& review)
    : m_review(review),
      m_verdict(new Banner),
      m_rows(new VerifyRows(this)),
      m_list(new QTreeView),
      m_viewer(new TensorViewer)
{
    setUpTable(m_list, tr("Outputs and inputs"));
    m_list->setModel(m_rows);
    m_list->setObjectName("verified");
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(false);
    m_list->setTextElideMode(Qt::ElideRight);
    m_list->setItemDelegate(new TwoLineDelegate(m_list));
    createActions();

    QToolBar* bar = viewToolBar(tr("Inputs"));
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({m_chooseFile, m_generate});

    auto* columns = new QSplitter;
    columns->addWidget(columnOf({bar, m_list}));
    columns->addWidget(m_viewer);
    columns->setSizes({3000, 7000});
    columns->setChildrenCollapsible(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_verdict);
    layout->addWidget(columns, 1);
    setFocusProxy(m_list);

    review.document().showProgress(m_job, tr("Verifying"));
    connect(m_viewer, &TensorViewer::compared, m_viewer, &TensorViewer::goToFault);
    connect(&m_job, &Job::runningChanged, this, &VerifyPage::showVerdict);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &VerifyPage::showCurrent);
    connect(m_list, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (m_rows->inputAt(index) != nullptr)
            askForInputFile();
    });
    connect(&review, &FoldReview::foldChanged, this, &VerifyPage::reset);
    connect(&review, &FoldReview::checksChanged, this, [this] {
        if (m_verification && !m_review.isChecking())
            showVerdict();
    });
    connect(&review.document(), &Document::modelChanged, this, [this](ModelChange change) {
        if (change == ModelChange::Replaced)
            m_inputFiles.clear();
    });
    reset();
}

void VerifyPage::run()
{
    if (!m_review.fold())
        return;
    reset();
    m_job.start(
        [original = m_review.document().original(), fold = m_review.fold(), files = m_inputFiles, seed = m_seed](
            const Task& task) -> Result<Verification> {
            VerifyOptions options{.pins = fold->options.pins, .seed = seed};
            for (const auto& [name, file] : files)
                options.inputs[name] = TRY(readNpy(file));
            return verify(*original, *fold->result.model, options, task);
        },
        [this](Result<Verification> result) {
            if (result)
                m_verification = std::make_shared<const Verification>(*std::move(result));
            else
                m_error = toQString(result.error().message);
            if (m_verification && m_verification->verdict == Verdict::Mismatch)
                m_review.noteMismatch(toQString(m_verification->summary));
            showVerdict();
            fillList();
        });
}

void VerifyPage::setInputFile(const std::string& input, const std::filesystem::path& file)
{
    if (file.empty())
        m_inputFiles.erase(input);
    else
        m_inputFiles[input] = file;
    run();
}

void VerifyPage::createActions()
{
    m_run = makeAction(this, "play", tr("Run"));
    m_goToStep = makeAction(this, "arrow-right", tr("Go to the Step"));
    m_chooseFile = makeAction(this, "open", tr("Use a .npy File…"));
    m_chooseFile->setToolTip(tr("Take the chosen input from a file of yours"));
    m_generate = makeAction(this, "reload", tr("Generate"));
    m_generate->setToolTip(
        tr("Generate values for the chosen input in place of its file, or other values if it has none"));
    m_list->addActions({m_chooseFile, m_generate});
    connect(m_run, &QAction::triggered, this, &VerifyPage::run);
    connect(m_goToStep, &QAction::triggered, this, [this] {
        if (const std::optional<std::size_t> step = culprit())
            emit stepRequested(*step);
    });
    connect(m_chooseFile, &QAction::triggered, this, &VerifyPage::askForInputFile);
    connect(m_generate, &QAction::triggered, this, [this] {
        ++m_seed;
        setInputFile(chosenInput(), {});
    });
}

void VerifyPage::reset()
{
    m_verification = nullptr;
    m_error.clear();
    m_job.cancel();
    // A reloaded model may have lost an input, and its file could then not be taken back.
    if (m_review.fold())
        std::erase_if(m_inputFiles,
            [names = inputNames()](const auto& entry) { return !std::ranges::contains(names, entry.first); });
    showVerdict();
    fillList();
}

void VerifyPage::showVerdict()
{
    if (m_job.isRunning())
        return m_verdict->showMessage(Tone::Info, tr("Running both models in ONNX Runtime…"));
    if (!m_error.isEmpty())
        return m_verdict->showMessage(Tone::Error, m_error, {m_run});
    if (!m_verification)
        return m_verdict->showMessage(Tone::Info,
            tr("Runs the original and the folded model on the same inputs, and compares every output."), {m_run});
    const QString summary = toQString(m_verification->summary);
    if (const std::optional<std::size_t> step = culprit()) {
        const FoldStep& blamed = m_review.journal().steps[*step];
        const QString suspect
            = tr("The step behind it: %1 (%2)")
                  .arg(toQString(blamed.summary), subjectText(*m_review.fold()->result.model, blamed));
        return m_verdict->showMessage(Tone::Error, summary + u'\n' + suspect, {m_goToStep});
    }
    m_verdict->showMessage(toneOf(m_verification->verdict), summary);
}

void VerifyPage::fillList()
{
    std::vector<std::string> inputs = inputNames();
    m_chooseFile->setEnabled(!inputs.empty());
    m_generate->setEnabled(!inputs.empty());
    m_rows->show(m_verification, std::move(inputs), m_inputFiles);
    m_list->setCurrentIndex(m_rows->index(1));
    showCurrent();
}

void VerifyPage::showCurrent()
{
    const QModelIndex current = m_list->currentIndex();
    if (!m_verification || m_rows->flags(current) == Qt::NoItemFlags)
        return m_viewer->showNothing(
            tr("No results yet"), tr("Each output will show here as original, folded and difference."));
    const SnapshotPtr& model = m_review.fold()->result.model;
    if (const std::string* name = m_rows->inputAt(current)) {
        const auto input = m_verification->inputs.find(*name);
        return input != m_verification->inputs.end()
            ? m_viewer->showTensor({displayText(*name), input->second, {}, model})
            : m_viewer->showNothing(tr("No value was given for this input"));
    }
    const ComparedValue& value = *m_rows->valueAt(current);
    if (value.first && value.second)
        m_viewer->showPair({tr("Original"), *value.first, {}, model}, {tr("Folded"), *value.second, {}, model});
    else
        m_viewer->showNothing(tr("Not compared"), toQString(value.description));
    if (value.comparison)
        m_viewer->setSummary(
            toQString(value.description), value.differs() ? Agreement::Different : value.comparison->agreement);
}

void VerifyPage::askForInputFile()
{
    const std::string input = chosenInput();
    askForFile(this, tr("Values for %1").arg(displayText(input)), m_review.document().path().parent_path(),
        {tr("NumPy arrays (*.npy)")}, [this, input](const std::filesystem::path& file) { setInputFile(input, file); });
}

std::vector<std::string> VerifyPage::inputNames() const
{
    std::vector<std::string> names;
    if (const FoldPtr& fold = m_review.fold()) {
        const Snapshot& model = *fold->result.model;
        for (const Declaration& input : model.main().inputs) {
            if (input.value && !model.initializer(input.value))
                names.push_back(model.values[input.value].name);
        }
    }
    return names;
}

std::string VerifyPage::chosenInput() const
{
    const std::string* chosen = m_rows->inputAt(m_list->currentIndex());
    return chosen != nullptr ? *chosen : inputNames().at(0);
}

std::optional<std::size_t> VerifyPage::culprit() const
{
    if (!m_verification || !m_verification->firstDivergence)
        return std::nullopt;
    return m_review.checks().likeliestOf(m_review.trace().suspectsFor(m_verification->firstDivergence->inSecond));
}

} // namespace onnxlens::gui
