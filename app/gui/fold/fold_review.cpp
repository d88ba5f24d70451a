#include "gui/fold/fold_review.h"

#include "gui/common/text.h"
#include "gui/fold/options_dialog.h"

#include <mutex>

namespace onnxlens::gui {

struct FoldReview::Inbox {
    std::mutex mutex;
    std::vector<ValueCheck> checks;
};

FoldReview::FoldReview(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    document.showProgress(m_checkJob, tr("Checking folded values"));
    connect(&document, &Document::foldChanged, this, &FoldReview::adoptFold);
    connect(&m_checkJob, &Job::progressed, this, &FoldReview::collectChecks);
    connect(&m_checkJob, &Job::runningChanged, this, &FoldReview::collectChecks);
    adoptFold();
}

void FoldReview::startCheck()
{
    m_checkError.clear();
    m_checks = CheckTally(journal());
    m_inbox = std::make_shared<Inbox>();
    m_checkJob.start(
        [original = m_original, fold = m_fold, inbox = m_inbox](const Task& task) {
            const auto receive = [&inbox](std::vector<ValueCheck> checks) {
                const std::scoped_lock lock(inbox->mutex);
                inbox->checks.append_range(checks | std::views::as_rvalue);
            };
            return checkFold(*original, fold->result, receive, task);
        },
        [this](const Result<>& result) {
            if (result)
                return;
            m_checkError = toQString(result.error().message);
            emit checksChanged();
        });
}

FoldReview::Summary FoldReview::summary() const
{
    const auto count = [this](Mark mark) { return static_cast<int>(m_checks.count(mark)); };
    QStringList marks;
    if (const int n = count(Mark::Different))
        marks.append(tr("%n different", nullptr, n));
    if (const int n = count(Mark::NotCheckable))
        marks.append(tr("%n not checkable", nullptr, n));
    if (const int n = count(Mark::WithinTolerance))
        marks.append(tr("%n within tolerance", nullptr, n));
    if (const int n = count(Mark::Identical))
        marks.append(tr("%n identical", nullptr, n));
    const QString counts = marks.join(tr(", ", "between counts"));
    const auto total = static_cast<int>(m_checks.valueCount());
    const auto unlessWrong = [&](Tone tone) { return count(Mark::Different) > 0 ? Tone::Error : tone; };
    const QString checked = countText(m_checks.checkedCount());

    if (total == 0)
        return {Tone::Info, tr("The fold computed no values, so there are none to check.")};
    if (isChecking())
        return {unlessWrong(Tone::Info),
            tr("Checking against ONNX Runtime: %1 of %n value(s) done.", nullptr, total).arg(checked)};
    if (!m_checkError.isEmpty())
        return {Tone::Error, tr("The check failed: %1").arg(m_checkError)};
    if (isCheckIncomplete())
        return {unlessWrong(Tone::Warning),
            tr("The check was stopped after %1 of %n value(s).", nullptr, total).arg(checked)};
    return {unlessWrong(count(Mark::NotCheckable) > 0 ? Tone::Warning : Tone::Good),
        tr("%n value(s) checked against ONNX Runtime: %1.", nullptr, total).arg(counts)};
}

FoldReview::Summary FoldReview::objection() const
{
    if (!m_fold)
        return {};
    if (const auto wrong = static_cast<int>(m_checks.count(Mark::Different)); wrong > 0)
        return {Tone::Error,
            tr("The check found %n folded value(s) that ONNX Runtime computes differently. See Fold Review.", nullptr,
                wrong)};
    if (!m_mismatch.isEmpty())
        return {Tone::Error, tr("Verification failed. %1").arg(m_mismatch)};
    return isChecking() || isCheckIncomplete() ? Summary{Tone::Warning, summary().text} : Summary();
}

void FoldReview::noteMismatch(const QString& text)
{
    m_mismatch = text;
    emit checksChanged();
}

FoldOptions FoldReview::options() const
{
    return m_fold || m_document.isFolding() ? m_document.foldOptions() : rememberedFoldOptions();
}

void FoldReview::refold(const std::function<void(FoldOptions&)>& change)
{
    FoldOptions changed = options();
    if (change)
        change(changed);
    m_document.startFold(changed);
}

std::optional<std::size_t> FoldReview::stepOfSelection() const
{
    if (!m_fold || m_fold != m_document.fold())
        return std::nullopt;
    const Selection& selection = m_document.selection();
    return selection.node ? m_trace->stepOf(selection.node) : m_trace->stepOf(selection.value);
}

void FoldReview::adoptFold()
{
    if (m_fold == m_document.fold())
        return;
    m_inbox = nullptr;
    m_checkJob.cancel();
    m_mismatch.clear();
    m_trace.reset();
    releaseInBackground(std::make_shared<std::tuple<CheckTally, FoldPtr, SnapshotPtr>>(
        std::exchange(m_checks, {}), std::exchange(m_fold, m_document.fold()), std::exchange(m_original, nullptr)));
    if (m_fold) {
        m_original = m_document.original();
        m_trace.emplace(*m_original, m_fold->result);
        m_checks = CheckTally(journal());
    }
    emit foldChanged();
    if (m_fold)
        startCheck();
}

void FoldReview::collectChecks()
{
    if (!m_inbox)
        return;
    std::vector<ValueCheck> arrived;
    {
        const std::scoped_lock lock(m_inbox->mutex);
        arrived.swap(m_inbox->checks);
    }
    for (ValueCheck& check : arrived)
        m_checks.add(std::move(check));
    emit checksChanged();
}

} // namespace onnxlens::gui
