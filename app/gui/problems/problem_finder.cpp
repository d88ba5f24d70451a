#include "gui/problems/problem_finder.h"

#include "audit/storage_problems.h"

namespace onnxlens::gui {

ProblemFinder::ProblemFinder(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    // Shapes usually come within this, and the first picture of the graph matters more.
    m_job.setDelay(std::chrono::milliseconds(100));
    document.showProgress(m_checksumJob, tr("Verifying checksums"));
    connect(&m_checksumJob, &Job::runningChanged, this, &ProblemFinder::changed);
    connect(&document, &Document::shapesChanged, this, &ProblemFinder::find);
    connect(&document, &Document::modelChanged, this, [this] {
        releaseInBackground(std::exchange(m_problems, nullptr));
        m_wrongChecksums = nullptr;
        m_isComplete = false;
        m_statesChecksums = false;
        m_checksumJob.cancel();
        emit changed();
        find();
    });
    m_job.setDelay(headStartOfGraph);
    find();
}

void ProblemFinder::find()
{
    if (!m_document.model())
        return m_job.cancel();
    using Found = std::pair<ProblemsPtr, bool>;
    const ShapesPtr shapes = m_document.shapes();
    m_job.start(
        [model = m_document.model(), shapes, checksums = m_wrongChecksums](const Task& task) -> Result<Found> {
            const Inference none;
            std::vector<Problem> problems = TRY(findProblems(*model, shapes ? *shapes : none, {}, task));
            if (checksums)
                problems.insert(problems.begin(), checksums->begin(), checksums->end());
            return Found(std::make_shared<const std::vector<Problem>>(std::move(problems)), statesChecksums(*model));
        },
        [this, isComplete = shapes != nullptr](const Result<Found>& found) {
            if (!found)
                return emit m_document.failed(tr("Cannot check the model"), found.error());
            releaseInBackground(std::exchange(m_problems, found->first));
            m_statesChecksums = found->second;
            m_isComplete = isComplete;
            emit changed();
        });
}

void ProblemFinder::verifyChecksums()
{
    if (!canVerifyChecksums())
        return;
    m_checksumJob.start(
        [model = m_document.model()](const Task& task) -> Result<ProblemsPtr> {
            std::vector<Problem> problems;
            TRY(findChecksumProblems(*model, problems, task));
            return std::make_shared<const std::vector<Problem>>(std::move(problems));
        },
        [this](const Result<ProblemsPtr>& wrong) {
            if (!wrong)
                return emit m_document.failed(tr("Cannot verify the checksums"), wrong.error());
            m_wrongChecksums = *wrong;
            if (m_wrongChecksums->empty())
                emit m_document.announced(tr("Every data file that could be read has its stated checksum"));
            find();
        });
}

} // namespace onnxlens::gui
