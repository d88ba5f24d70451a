#pragma once

#include "gui/fold/fold_review.h"
#include "gui/fold/verify_rows.h"

#include <QWidget>

class QTreeView;

namespace onnxlens::gui {

class TensorViewer;

/// Runs the original and the folded model on the same inputs, and leads from a mismatch to the step behind it.
class VerifyPage : public QWidget {
    Q_OBJECT

public:
    explicit VerifyPage(FoldReview& review);

    void run();
    /// Uses a .npy file for an input from now on, and runs. An empty path goes back to generated values.
    void setInputFile(const std::string& input, const std::filesystem::path& file);
    /// Of the present fold; null until there is one.
    const Verification* verification() const { return m_verification.get(); }

signals:
    void stepRequested(std::size_t step);

private:
    void createActions();
    void reset();
    void showVerdict();
    void fillList();
    void showCurrent();
    void askForInputFile();
    std::vector<std::string> inputNames() const;
    /// That of the chosen row, or else the first.
    std::string chosenInput() const;
    std::optional<std::size_t> culprit() const;

    FoldReview& m_review;
    std::shared_ptr<const Verification> m_verification;
    QString m_error;
    InputFiles m_inputFiles;
    std::uint64_t m_seed = 0;

    QAction* m_run = nullptr;
    QAction* m_goToStep = nullptr;
    QAction* m_chooseFile = nullptr;
    QAction* m_generate = nullptr;
    Banner* m_verdict;
    VerifyRows* m_rows;
    QTreeView* m_list;
    TensorViewer* m_viewer;
    Job m_job;
};

} // namespace onnxlens::gui
