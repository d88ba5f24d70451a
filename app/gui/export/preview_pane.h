#pragma once

#include "gui/export/export_request.h"

#include <QFrame>

class QLabel;
class QTreeWidget;

namespace onnxlens::gui {

class Banner;
class ByteMapView;

/// What an export will write: its byte map, its files, what it replaces, and why it cannot be done.
class PreviewPane : public QFrame {
    Q_OBJECT

public:
    explicit PreviewPane(QWidget* parent = nullptr);

    void showPreview(const ExportPreviewPtr& preview);
    /// In place of a preview.
    void showRefusal(const Error& error);
    /// Over the preview.
    void showFailure(const Error& error);

    /// A sentence that names the files that would be replaced; empty for none.
    static QString describeReplaced(const Destination& destination);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void listFiles(const ExportPreview& preview);
    void listNotes(const ExportPreview& preview);

    Banner* m_banner;
    ByteMapView* m_map;
    QTreeWidget* m_files;
    QLabel* m_notes;
};

} // namespace onnxlens::gui
