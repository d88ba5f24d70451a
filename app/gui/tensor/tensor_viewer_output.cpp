// How the viewer's values leave it: through the clipboard, or as a file.

#include "gui/common/file_dialogs.h"
#include "gui/common/notices.h"
#include "gui/common/text.h"
#include "gui/tensor/histogram_view.h"
#include "gui/tensor/tensor_pane.h"
#include "gui/tensor/tensor_viewer.h"
#include "io/destination.h"
#include "tensor/npy.h"

#include <QApplication>
#include <QClipboard>
#include <QRegularExpression>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

namespace {

constexpr std::int64_t maxCopiedCells = 1'000'000;

Result<QString> tableText(
    const Tensor& tensor, const Plane& plane, const Region& region, Notation notation, const Task& task)
{
    std::string text;
    for (std::int64_t row = region.row; row < region.row + region.rows; ++row) {
        const auto cells = TRY(formatRegion(tensor, plane, {row, region.column, 1, region.columns}, notation, task));
        for (const std::string& cell : cells) {
            if (!cell.empty())
                text += (text.empty() ? "" : (&cell == cells.data() ? "\n" : "\t")) + cell;
        }
    }
    return QString::fromStdString(text);
}

/// A name from a model must not choose a folder.
QString fileNameFor(const QString& title)
{
    static const QRegularExpression unsafe(u"[^\\w-]+"_s);
    const QString name = title.split(unsafe, Qt::SkipEmptyParts).join(u'_').right(100);
    return (name.isEmpty() ? u"tensor"_s : name) + u".npy"_s;
}

} // namespace

void TensorViewer::copy()
{
    if (!m_active->histogramView()->isHidden())
        return QApplication::clipboard()->setText(m_active->histogramView()->asText());
    const Region region = m_active->viewpoint()->selection();
    if (region.rows * region.columns > maxCopiedCells) {
        const QString text = tr("At most %1 values can be copied. Save the tensor instead.");
        return m_banner->showMessage(Tone::Warning, text.arg(countText(maxCopiedCells)), {m_actions.save});
    }
    m_copyJob.start(std::bind_front(tableText, m_active->shown().tensor, m_active->viewpoint()->plane(), region,
                        m_active->notation()),
        [this](const Result<QString>& text) {
            if (!text)
                return m_banner->showMessage(Tone::Error, toQString(text.error().message));
            QApplication::clipboard()->setText(*text);
        });
}

void TensorViewer::askWhereToSave()
{
    askForSavePath(this, tr("Save Tensor"), toPath(fileNameFor(m_active->shown().title)), {tr("NumPy arrays (*.npy)")},
        [this, shown = m_active->shown()](const std::filesystem::path& path) { save(shown, path); });
}

void TensorViewer::save(const ShownTensor& shown, const std::filesystem::path& path)
{
    // Its own job, so that saving another tensor does not cancel this one.
    auto* job = new Job;
    job->setParent(this);
    m_banner->showMessage(Tone::Info, tr("Saving %1…").arg(fromPath(path)));
    job->start(
        [shown, path](const Task& task) -> Result<> {
            if (shown.model)
                TRY(checkNotPartOf(shown.model->source, path));
            return writeNpy(shown.tensor, path, true, task);
        },
        [this, job, path, type = shown.tensor.type](const Result<>& saved) {
            job->deleteLater();
            if (!saved)
                return m_banner->showMessage(Tone::Error, toQString(saved.error().message));
            const QString text = npyTypeFor(type) == type
                ? tr("Saved %1.").arg(fromPath(path))
                : tr("Saved %1 as %2, since NumPy has no %3.")
                      .arg(fromPath(path), displayText(nameOf(npyTypeFor(type))), displayText(nameOf(type)));
            m_banner->showMessage(Tone::Good, text);
        });
}

} // namespace onnxlens::gui
