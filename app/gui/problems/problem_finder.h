#pragma once

#include "audit/problems.h"
#include "gui/document/document.h"

namespace onnxlens::gui {

using ProblemsPtr = std::shared_ptr<const std::vector<Problem>>;

/// Keeps the problems of a Document's model up to date, whether or not a view shows them.
class ProblemFinder : public QObject {
    Q_OBJECT

public:
    explicit ProblemFinder(Document& document, QObject* parent = nullptr);

    Document& document() const { return m_document; }
    /// Of the document's model; null until some are known.
    const ProblemsPtr& problems() const { return m_problems; }
    /// False while shape conflicts may still follow.
    bool isComplete() const { return m_isComplete; }
    bool canVerifyChecksums() const { return m_statesChecksums && !m_checksumJob.isRunning(); }
    void verifyChecksums();

signals:
    void changed();

private:
    void find();

    Document& m_document;
    ProblemsPtr m_problems;
    bool m_isComplete = false;
    bool m_statesChecksums = false;
    /// Kept, so that new shapes do not cost another reading of the data.
    ProblemsPtr m_wrongChecksums;
    Job m_job;
    Job m_checksumJob;
};

} // namespace onnxlens::gui
