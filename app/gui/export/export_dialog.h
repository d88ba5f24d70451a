#pragma once

#include "gui/common/notices.h"
#include "gui/export/export_request.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace onnxlens::gui {

class PreviewPane;
class SegmentedControl;
class StorageForm;

/// Asks where and how to write the model, previews the result, and writes it. It is accepted once that is done.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// The document has a model.
    explicit ExportDialog(Document& document, QWidget* parent = nullptr);

    /// Why the folded model may be wrong, shown while that side is chosen. Empty text takes it back.
    void setFoldWarning(Tone tone, const QString& text);

    /// While writing, this stops the export and leaves the dialog open.
    void reject() override;

private:
    QWidget* createForm();
    QLayout* createCommandRow();
    QLayout* createButtonRow();
    void showFoldWarning();
    void followDocument();
    void suggestPath();
    void browse();
    std::filesystem::path destination() const;
    Result<ExportRequest> request() const;
    void refresh();
    void showPreview(const Result<ExportPreviewPtr>& preview);
    void confirmAndWrite();
    void write(const ExportPreviewPtr& preview);
    void finish(const ExportPreview& preview, const Result<Destination>& written);
    void showWriting(bool isWriting);

    Document& m_document;
    SegmentedControl* m_side;
    QCheckBox* m_withShapes;
    QLineEdit* m_path;
    StorageForm* m_storage = nullptr;
    QWidget* m_form = nullptr;
    Banner* m_warning;
    PreviewPane* m_previewPane;
    QPlainTextEdit* m_command;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QPushButton* m_export = nullptr;
    QPushButton* m_cancel = nullptr;
    Tone m_warningTone = Tone::Warning;
    QString m_warningText;
    QString m_suggestedPath;
    /// The last that succeeded; it is that of the form only while m_export is enabled and no job runs.
    ExportPreviewPtr m_preview;
    bool m_writesOncePreviewed = false;
    /// Not the Job's own, which would drop the result: the model may be in place by the time the request is seen.
    std::stop_source m_stopWriting;
    Job m_previewJob;
    Job m_writeJob;
};

} // namespace onnxlens::gui
