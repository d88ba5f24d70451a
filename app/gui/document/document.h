#pragma once

#include "fold/fold.h"
#include "gui/document/job.h"
#include "gui/document/selection.h"
#include "io/reader.h"
#include "shape/inference.h"

#include <QObject>
#include <QPointer>

#include <cstdint>
#include <future>
#include <vector>

namespace onnxlens::gui {

using ShapesPtr = std::shared_ptr<const Inference>;

enum class Side : std::uint8_t { Original, Folded };
enum class View : std::uint8_t { Graph, Storage, Fold, Problems, Outline, Details, Tensor };

enum class ModelChange : std::uint8_t {
    /// Another model, or none: start afresh.
    Replaced,
    /// The same path read again. Ids are new, so keep the view by names.
    Reloaded,
    /// The other side, or another fold. The original's Ids still mean the same, so keep the place.
    Switched,
};

/// How long other work on a new model waits, which is about what it takes to draw most graphs.
constexpr std::chrono::milliseconds headStartOfGraph{12};

struct Fold {
    FoldOptions options;
    FoldResult result;
};

using FoldPtr = std::shared_ptr<const Fold>;

/// One open model and all that its views share. Lives on the window's thread; what it hands out is immutable, so jobs
/// may keep it.
class Document : public QObject {
    Q_OBJECT

public:
    /// A model that was already being read, and its shapes inferred, before there was a Document.
    struct Preload {
        std::filesystem::path path;
        std::shared_future<Result<SnapshotPtr>> model;
        std::shared_future<Result<ShapesPtr>> shapes;
        std::stop_source stop;
    };

    struct WatchedJob {
        QPointer<Job> job;
        QString title;
        bool isCancellable = true;
    };

    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// Needs no application object.
    static Preload preload(const std::filesystem::path& path);

    /// These return at once. After failed(), the model that was open still is.
    void open(const std::filesystem::path& path, const ReadOptions& options = {});
    /// What is ready by now is shown before this returns.
    void open(const Preload& preload);
    /// Keeps the selection and pins, and folds again if there was a fold.
    void reload();
    /// The same, looking for external data in another folder.
    void reload(const ReadOptions& options);
    /// Shows a model that is in memory; null closes.
    void setModel(SnapshotPtr model);

    /// The side that is shown; null while no model is open.
    const SnapshotPtr& model() const { return modelOf(m_side); }
    /// Null for Folded until there is a fold.
    const SnapshotPtr& modelOf(Side side) const;
    const SnapshotPtr& original() const { return m_original; }
    /// Empty unless the model came from a file.
    std::filesystem::path path() const;
    bool isOpening() const { return m_openJob.isRunning(); }

    /// Of model(); null until they are inferred, which shapesChanged() tells.
    ShapesPtr shapes() const { return shapesOf(m_side); }
    ShapesPtr shapesOf(Side side) const;

    const Pins& pins() const { return m_pins; }
    /// Infers shapes again, and folds again if there is a fold. Pins that do not suit the model fail and go.
    void setPins(const Pins& pins);

    /// Those of the fold that is running, or else of fold(), or else the defaults, with pins().
    FoldOptions foldOptions() const;
    /// Folds the original with pins() in the background, then shows the result. A failure or cancel changes nothing.
    void startFold(FoldOptions options);
    /// Shows a fold of original() that is already made, as the next step of the undo history.
    void setFold(const FoldPtr& fold);
    bool isFolding() const { return m_foldJob.isRunning(); }
    /// Null until the model was folded.
    FoldPtr fold() const;
    bool canUndoFold() const { return m_historyPosition > 0; }
    bool canRedoFold() const { return m_historyPosition + 1 < m_history.size(); }
    void undoFold() { stepThroughHistory(m_historyPosition - 1); }
    void redoFold() { stepThroughHistory(m_historyPosition + 1); }
    /// To be called after `model` was written.
    void markExported(const SnapshotPtr& model);
    bool hasUnexportedFold() const;

    Side side() const { return m_side; }
    void setSide(Side side);

    /// Its Ids are always part of model().
    const Selection& selection() const { return m_selection; }
    /// `source` is passed on, so that a view can tell its own selections from those it should scroll to.
    void select(const Selection& selection, const QObject* source = nullptr);
    /// The selection came along from another side or model, and nothing was selected since.
    bool isSelectionCarried() const { return m_isSelectionCarried; }
    /// Asks the window to bring a view to the front, as for "Show in Graph".
    void reveal(View view) { emit revealRequested(view); }

    /// Gives `job` a title, a progress bar and perhaps a Cancel button in the status bar whenever it runs.
    void showProgress(Job& job, const QString& title, bool isCancellable = true);
    const std::vector<WatchedJob>& watchedJobs() const { return m_watchedJobs; }

signals:
    /// model() is another, perhaps null. shapes() and selection() already belong to it, and their signals follow.
    void modelChanged(onnxlens::gui::ModelChange change);
    /// Just before modelChanged(), while model() is still the old one: the moment to note the place.
    void modelAboutToChange(onnxlens::gui::ModelChange change);
    void shapesChanged();
    void selectionChanged(const QObject* source);
    /// fold() is another, perhaps null.
    void foldChanged();
    void pinsChanged();
    /// A watched job, such as opening or folding, started or ended.
    void jobsChanged();
    void revealRequested(onnxlens::gui::View view);
    /// Anyone may emit these: the window shows the first in a banner, and the second briefly in the status bar.
    void failed(const QString& title, const onnxlens::Error& error);
    void announced(const QString& text);

private:
    /// One step of the undo history. The first has no fold.
    struct State {
        FoldPtr fold;
        ShapesPtr foldedShapes;
        bool isExported = false;
    };

    void read(const std::filesystem::path& path, const ReadOptions& options, ModelChange change);
    void adopt(SnapshotPtr model, ModelChange change, const std::optional<Preload>& preload = {});
    void runFold(const FoldOptions& options, std::function<void(const FoldPtr&)> present);
    void inferOriginalShapes(const std::optional<Preload>& preload = {});
    void inferFoldedShapes();
    void stepThroughHistory(std::size_t position);
    void show(Side side, const std::function<void()>& changeHistory = {});

    SnapshotPtr m_original;
    ShapesPtr m_originalShapes;
    ReadOptions m_readOptions;
    Pins m_pins;
    FoldOptions m_runningOptions;
    std::vector<State> m_history;
    std::size_t m_historyPosition = 0;
    Side m_side = Side::Original;
    Selection m_selection;
    bool m_isSelectionCarried = true;
    /// So that switching sides twice leads back to the same thing.
    std::optional<Selection> m_selectionOnOtherSide;
    std::vector<WatchedJob> m_watchedJobs;
    Job m_openJob;
    Job m_originalShapesJob;
    Job m_foldJob;
    Job m_foldedShapesJob;
};

} // namespace onnxlens::gui
