#include "gui/shell/status_bar.h"

#include "base/text.h"
#include "gui/common/controls.h"
#include "gui/common/text.h"

#include <QtWidgets>

namespace onnxlens::gui {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

constexpr int progressSteps = 1000;

StatusBar::StatusBar(Document& document, const QList<QAction*>& panelActions)
    : m_document(document),
      m_summary(new ElidedLabel(Qt::ElideRight)),
      m_announcement(new ElidedLabel),
      m_progress(new QWidget),
      m_stage(new ElidedLabel),
      m_bar(new QProgressBar),
      m_cancel(new QToolButton)
{
    setSizeGripEnabled(false);
    setContentsMargins(0, 0, 6, 0);
    m_summary->setObjectName("summary");
    m_summary->setForegroundRole(QPalette::PlaceholderText);
    m_summary->setContentsMargins(8, 0, 16, 0);
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(140);
    m_cancel->setObjectName("cancel");
    m_cancel->setText(tr("Cancel"));
    m_cancel->setFixedHeight(22);
    auto* layout = new QHBoxLayout(m_progress);
    layout->setContentsMargins(0, 0, 8, 0);
    layout->addWidget(m_stage);
    layout->addWidget(m_bar);
    layout->addWidget(m_cancel);
    addPermanentWidget(m_summary);
    addPermanentWidget(m_announcement, 1);
    addPermanentWidget(m_progress);
    m_progress->hide();
    for (QAction* action : panelActions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setFixedSize(24, 22);
        addPermanentWidget(button);
        button->hide();
        connect(&document, &Document::modelChanged, button,
            [this, button] { button->setVisible(m_document.model() != nullptr); });
    }

    // Work that ends before the first tick shows no progress, and so does not flicker.
    m_progressTimer.setInterval(120ms);
    connect(&m_progressTimer, &QTimer::timeout, this, &StatusBar::updateProgress);
    connect(&document, &Document::jobsChanged, this, [this] {
        if (shownJob() == nullptr)
            updateProgress();
        else if (!m_progressTimer.isActive())
            m_progressTimer.start();
    });
    connect(m_cancel, &QToolButton::clicked, this, [this] {
        if (const Document::WatchedJob* watched = shownJob(); watched != nullptr && watched->isCancellable)
            watched->job->cancel();
    });
    m_announcementTimer.setInterval(8s);
    m_announcementTimer.setSingleShot(true);
    connect(&m_announcementTimer, &QTimer::timeout, m_announcement, &QLabel::clear);
    connect(&document, &Document::announced, this, [this](const QString& text) {
        m_announcement->setText(text);
        m_announcementTimer.start();
    });
    connect(&document, &Document::shapesChanged, this, &StatusBar::updateSummary);
    connect(&document, &Document::pinsChanged, this, &StatusBar::updateSummary);
}

void StatusBar::updateSummary()
{
    const SnapshotPtr& original = m_document.original();
    if (!original)
        return m_summary->clear();
    QStringList parts;
    if (const SnapshotPtr& folded = m_document.modelOf(Side::Folded)) {
        parts.append(tr("%1 → %2 nodes").arg(countText(original->nodeCount()), countText(folded->nodeCount())));
        parts.append(u"%1 → %2"_s.arg(bytesText(original->tensorBytes()), bytesText(folded->tensorBytes())));
    } else {
        parts.append(tr("%n node(s)", nullptr, static_cast<int>(original->nodeCount())));
        parts.append(bytesText(original->tensorBytes()));
    }
    if (const ShapesPtr shapes = m_document.shapes())
        parts.append(tr("%1% of shapes known").arg(static_cast<int>(shapes->resolvedShare() * 100)));
    QStringList pins;
    for (const auto& [name, size] : m_document.pins().dims)
        pins.append(u"%1=%2"_s.arg(displayText(name), QString::number(size)));
    for (const auto& [name, shape] : m_document.pins().shapes)
        pins.append(u"%1=%2"_s.arg(displayText(name), displayText(formatShape(shape))));
    if (!pins.isEmpty())
        parts.append(tr("pinned: %1").arg(pins.join(", "_L1)));
    m_summary->setText(parts.join(u"   ·   "_s));
}

void StatusBar::updateProgress()
{
    const Document::WatchedJob* watched = shownJob();
    m_progress->setVisible(watched != nullptr);
    if (watched == nullptr)
        return m_progressTimer.stop();
    const Job::Progress progress = watched->job->progress();
    m_stage->setText(watched->title);
    m_bar->setToolTip(plainToolTip(toQString(progress.stage)));
    m_bar->setMaximum(progress.fraction < 0 ? 0 : progressSteps);
    m_bar->setValue(static_cast<int>(std::clamp(progress.fraction, 0.0, 1.0) * progressSteps));
    m_cancel->setVisible(watched->isCancellable);
}

const Document::WatchedJob* StatusBar::shownJob() const
{
    // What the user asked for, and may want to cancel, comes before what runs by itself.
    const Document::WatchedJob* shown = nullptr;
    for (const Document::WatchedJob& watched : m_document.watchedJobs()) {
        if (watched.job && watched.job->isRunning()
            && (shown == nullptr || watched.isCancellable > shown->isCancellable))
            shown = &watched;
    }
    return shown;
}

} // namespace onnxlens::gui
