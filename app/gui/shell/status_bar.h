#pragma once

#include "gui/document/document.h"

#include <QStatusBar>

class QProgressBar;
class QToolButton;

namespace onnxlens::gui {

class ElidedLabel;

/// The model in figures, the progress of the newest job, and the panel switches.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Document& document, const QList<QAction*>& panelActions);

private:
    void updateSummary();
    void updateProgress();
    const Document::WatchedJob* shownJob() const;

    Document& m_document;
    ElidedLabel* m_summary;
    ElidedLabel* m_announcement;
    QWidget* m_progress;
    ElidedLabel* m_stage;
    QProgressBar* m_bar;
    QToolButton* m_cancel;
    QTimer m_progressTimer;
    QTimer m_announcementTimer;
};

} // namespace onnxlens::gui
