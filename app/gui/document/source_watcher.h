#pragma once

#include "gui/document/document.h"

namespace onnxlens::gui {

/// Notices when the open model's files are no longer those that were read. It asks once a second, because change
/// notifications miss network drives, links and a folder that is replaced whole.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    SourceWatcher(Document& document, QObject* parent);

signals:
    void changed(const std::filesystem::path& file, bool exists);
    /// The files are as they were read again, or another model is open.
    void restored();

private:
    struct Change {
        std::filesystem::path file;
        bool exists = false;

        bool operator==(const Change&) const = default;
    };

    void look();
    void report(const Change& change);

    Document& m_document;
    Change m_reported;
    QTimer m_timer;
    Job m_job;
};

} // namespace onnxlens::gui
