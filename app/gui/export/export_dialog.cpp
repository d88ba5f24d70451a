#include "gui/export/export_dialog.h"

#include "gui/common/controls.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/icons.h"
#include "gui/common/text.h"
#include "gui/export/preview_pane.h"
#include "gui/export/shell_command.h"
#include "gui/export/storage_form.h"
#include "io/export_writer.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

ExportDialog::ExportDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_side(new SegmentedControl({tr("Original"), tr("Folded")})),
      m_withShapes(new QCheckBox(tr("Write inferred &shapes"))),
      m_path(new QLineEdit),
      m_warning(new Banner),
      m_previewPane(new PreviewPane),
      m_command(new QPlainTextEdit),
      m_summary(mutedLabel()),
      m_progress(new QProgressBar)
{
    setWindowTitle(tr("Export the Model"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setSpacing(12);
    m_warning->setObjectName("foldWarning");
    layout->addWidget(m_warning);
    layout->addWidget(m_form = createForm());
    layout->addWidget(m_previewPane, 1);
    layout->addLayout(createCommandRow());
    layout->addLayout(createButtonRow());

    resize(900, 580);

    m_previewJob.setDelay(std::chrono::milliseconds(60));
    connect(&m_writeJob, &Job::runningChanged, this, &ExportDialog::showWriting);
    connect(&m_writeJob, &Job::progressed, this, [this] {
        const Job::Progress progress = m_writeJob.progress();
        m_progress->setValue(static_cast<int>(std::max(0.0, progress.fraction) * m_progress->maximum()));
        if (!progress.stage.empty())
            m_summary->setText(toQString(progress.stage));
    });
    connect(&document, &Document::modelChanged, this, &ExportDialog::followDocument);
    connect(&document, &Document::pinsChanged, this, &ExportDialog::refresh);
    followDocument();
    m_path->setFocus();
}

QWidget* ExportDialog::createForm()
{
    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins({});
    form->setHorizontalSpacing(14);
    form->setVerticalSpacing(10);

    m_side->setAccessibleName(tr("Model"));
    m_withShapes->setToolTip(
        tr("Store the type and shape of every value in the file, where other tools can read them"));
    auto* modelRow = new QHBoxLayout;
    modelRow->setSpacing(18);
    modelRow->addWidget(m_side);
    modelRow->addWidget(m_withShapes, 1);
    form->addRow(tr("Model"), modelRow);

    m_path->setAccessibleName(tr("Save as"));
    auto* browseButton = new QPushButton(icon("folder"), tr("&Browse…"));
    browseButton->setAutoDefault(false);
    auto* pathRow = new QHBoxLayout;
    pathRow->setSpacing(8);
    pathRow->addWidget(m_path, 1);
    pathRow->addWidget(browseButton);
    form->addRow(tr("Save as"), pathRow);
    m_storage = new StorageForm(form, this);

    connect(m_side, &SegmentedControl::activated, this, &ExportDialog::suggestPath);
    connect(m_withShapes, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(m_path, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    connect(m_storage, &StorageForm::changed, this, &ExportDialog::refresh);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    return widget;
}

QLayout* ExportDialog::createCommandRow()
{
    m_command->setAccessibleName(tr("Equivalent command"));
    m_command->setPlaceholderText(m_command->accessibleName());
    m_command->setReadOnly(true);
    m_command->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_command->setTabChangesFocus(true);
    m_command->setFont(monospaceFont());
    m_command->setFixedHeight(2 * m_command->fontMetrics().lineSpacing() + 14);
    auto* copy = new QPushButton(icon("copy"), tr("Copy Co&mmand"));
    copy->setAutoDefault(false);
    connect(
        copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(m_command->toPlainText()); });
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_command, 1);
    row->addWidget(copy);
    return row;
}

QLayout* ExportDialog::createButtonRow()
{
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setRange(0, 1000);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(260);
    m_progress->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("export");
    m_cancel = buttons->button(QDialogButtonBox::Cancel);
    m_cancel->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::confirmAndWrite);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    auto* row = new QHBoxLayout;
    row->addWidget(m_progress);
    row->addWidget(m_summary, 1);
    row->addWidget(buttons);
    return row;
}

void ExportDialog::setFoldWarning(Tone tone, const QString& text)
{
    m_warningTone = tone;
    m_warningText = text;
    showFoldWarning();
}

void ExportDialog::showFoldWarning()
{
    const bool applies = m_side->currentIndex() == 1 && !m_warningText.isEmpty();
    if (applies)
        m_warning->showMessage(m_warningTone, m_warningText);
    else
        m_warning->hide();
    // Enter alone must not ship a model that is known to be wrong.
    const bool isWrong = applies && m_warningTone == Tone::Error;
    m_export->setText(isWrong ? tr("&Export Anyway") : tr("&Export"));
    m_export->setAutoDefault(!isWrong);
    m_export->setDefault(!isWrong);
    m_cancel->setDefault(isWrong);
}

void ExportDialog::followDocument()
{
    if (m_writeJob.isRunning())
        return;
    if (!m_document.model())
        return reject();
    m_side->action(1)->setEnabled(m_document.fold() != nullptr);
    m_side->setCurrentIndex(m_document.side() == Side::Folded ? 1 : 0);
    suggestPath();
}

void ExportDialog::suggestPath()
{
    const std::filesystem::path source
        = m_document.path().empty() ? toPath(QDir::homePath()) / "model" : m_document.path();
    const QString suggestion = fromPath(source.parent_path() / source.stem())
        + (m_side->currentIndex() == 1 ? u"-folded.onnx"_s : u"-exported.onnx"_s);
    if (m_path->text() == std::exchange(m_suggestedPath, suggestion))
        m_path->setText(suggestion);
    showFoldWarning();
    refresh();
}

void ExportDialog::browse()
{
    askForSavePath(
        this, tr("Export As"), destination(), {tr("ONNX models (*.onnx)")},
        [this](const std::filesystem::path& path) { m_path->setText(fromPath(path)); }, Overwriting::CallerAsks);
}

std::filesystem::path ExportDialog::destination() const
{
    const QString text = m_path->text();
    return m_document.path().parent_path() / toPath(text.startsWith(u"~/") ? QDir::homePath() + text.mid(1) : text);
}

Result<ExportRequest> ExportDialog::request() const
{
    return ExportRequest{m_document.original(), m_side->currentIndex() == 1 ? m_document.fold() : nullptr,
        m_document.pins(), m_withShapes->isChecked(), destination(), TRY(m_storage->options())};
}

void ExportDialog::refresh()
{
    if (m_writeJob.isRunning() || !m_document.model())
        return;
    m_writesOncePreviewed = false;
    m_export->setEnabled(true);
    m_storage->setTarget(m_document.original()->source, destination());
    m_previewJob.start(
        [wanted = request(), earlier = m_preview](
            const Task& task) -> Result<ExportPreviewPtr> { return previewExport(TRY(wanted), earlier, task); },
        [this](const Result<ExportPreviewPtr>& preview) { showPreview(preview); });
}

void ExportDialog::showPreview(const Result<ExportPreviewPtr>& preview)
{
    m_export->setEnabled(preview && (*preview)->destination);
    if (!preview) {
        m_previewPane->showRefusal(preview.error());
        m_command->clear();
        return m_summary->clear();
    }
    releaseInBackground(std::exchange(m_preview, *preview));
    m_previewPane->showPreview(m_preview);
    const Destination place = m_preview->destination.value_or(Destination());
    m_command->setPlainText(QString::fromStdString(commandFor(m_preview->request, !place.replaced.empty())));
    const QString size = tr("%1 in %n file(s)", nullptr, static_cast<int>(m_preview->map.files.size()))
                             .arg(bytesText(m_preview->plan.totalBytes()));
    m_summary->setText(place.freeBytes ? tr("%1 · %2 free").arg(size, bytesText(*place.freeBytes)) : size);
    if (std::exchange(m_writesOncePreviewed, false) && m_preview->destination)
        confirmAndWrite();
}

void ExportDialog::confirmAndWrite()
{
    if (m_previewJob.isRunning()) {
        m_writesOncePreviewed = true;
        return;
    }
    const Destination& place = *m_preview->destination;
    if (place.replaced.empty())
        return write(m_preview);
    auto* question = new QMessageBox(
        QMessageBox::Warning, tr("Replace Files?"), PreviewPane::describeReplaced(place), QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setInformativeText(place.replacesSource ? tr("This cannot be undone. The new model will then be opened.")
                                                      : tr("This cannot be undone."));
    question->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* replace = question->addButton(tr("&Replace"), QMessageBox::AcceptRole);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(replace, &QPushButton::clicked, this, [this, preview = m_preview] { write(preview); });
    question->open();
}

void ExportDialog::write(const ExportPreviewPtr& preview)
{
    m_previewJob.cancel();
    m_stopWriting = {};
    m_writeJob.start(
        [preview, stop = m_stopWriting](const Task& task) {
            const std::stop_callback passOn(task.stop, [stop]() mutable { stop.request_stop(); });
            const Replace replace = preview->destination->replaced.empty() ? Replace::No : Replace::Yes;
            return writeExport(preview->plan, replace, {stop.get_token(), task.onProgress});
        },
        [this, preview](const Result<Destination>& written) { finish(*preview, written); });
}

void ExportDialog::finish(const ExportPreview& preview, const Result<Destination>& written)
{
    if (!written) {
        m_summary->setText(
            written.error().kind == ErrorKind::Cancelled ? tr("Cancelled. Nothing was changed.") : QString());
        // A file that appeared since the preview is asked about like any other.
        if (written.error().kind == ErrorKind::Exists)
            refresh();
        else if (written.error().kind != ErrorKind::Cancelled)
            m_previewPane->showFailure(written.error());
        return;
    }
    m_storage->remember();
    m_document.markExported(preview.request.model());
    emit m_document.announced(tr("Exported %1 (%2)")
            .arg(displayText(preview.plan.destination.string()), bytesText(preview.plan.totalBytes())));
    disconnect(&m_document, nullptr, this, nullptr);
    if (written->replacesSource)
        m_document.open(preview.plan.destination);
    accept();
}

void ExportDialog::showWriting(bool isWriting)
{
    m_form->setEnabled(!isWriting);
    m_export->setEnabled(!isWriting);
    m_progress->setValue(0);
    m_progress->setVisible(isWriting);
}

void ExportDialog::reject()
{
    if (m_writeJob.isRunning()) {
        m_stopWriting.request_stop();
        return;
    }
    m_previewJob.cancel();
    QDialog::reject();
}

} // namespace onnxlens::gui
