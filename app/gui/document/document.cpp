#include "gui/document/document.h"

#include "base/log.h"
#include "gui/common/notices.h"
#include "gui/common/text.h"
#include "gui/document/matching.h"

#include <format>

namespace onnxlens::gui {
namespace {

/// Each fold in the history holds a copy of the graph and its computed tensors.
constexpr std::size_t undoDepth = 20;

Result<ShapesPtr> infer(const Snapshot& model, const Pins& pins, const Task& task)
{
    return std::make_shared<const Inference>(TRY(inferShapes(model, {.pins = pins}, task)));
}

Result<FoldPtr> makeFold(const SnapshotPtr& original, const FoldOptions& options, const Task& task)
{
    return std::make_shared<const Fold>(options, TRY(fold(*original, options, task)));
}

template <class T> T awaitPreloaded(const std::shared_future<T>& future, std::stop_source stop, const Task& task)
{
    const std::stop_callback forward(task.stop, [&stop] { stop.request_stop(); });
    return future.get();
}

/// Null while the work goes on, and after a failure, which is left for a job to report.
template <class Pointer> Pointer readyNow(const std::shared_future<Result<Pointer>>& future)
try {
    const bool isReady = future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return isReady ? future.get().value_or(nullptr) : nullptr;
} catch (const std::exception&) {
    return nullptr;
}

std::set<NodeId> matchAllByName(const std::set<NodeId>& nodes, const Snapshot& from, const Snapshot& to)
{
    std::set<NodeId> matches;
    for (const NodeId node : nodes) {
        if (const NodeId found = matchByName(node, from, to))
            matches.insert(found);
    }
    return matches;
}

} // namespace

Document::Document(QObject* parent) : QObject(parent), m_history(1)
{
    showProgress(m_openJob, tr("Opening"));
    showProgress(m_originalShapesJob, tr("Inferring shapes"), false);
    showProgress(m_foldedShapesJob, tr("Inferring shapes"), false);
    showProgress(m_foldJob, tr("Folding"));
    connect(this, &Document::failed, this, [](const QString& title, const Error& error) {
        logLine(LogLevel::Warning, failureText(title, error).toStdString());
    });
}

Document::~Document()
{
    releaseInBackground(std::make_shared<std::tuple<SnapshotPtr, ShapesPtr, std::vector<State>>>(
        std::move(m_original), std::move(m_originalShapes), std::move(m_history)));
}

Document::Preload Document::preload(const std::filesystem::path& path)
{
    using std::packaged_task;
    Preload preload{.path = path};
    const Task task{preload.stop.get_token()};
    auto reading
        = std::make_shared<packaged_task<Result<SnapshotPtr>()>>([path, task] { return readModel(path, {}, task); });
    preload.model = reading->get_future();
    auto inferring = std::make_shared<packaged_task<Result<ShapesPtr>()>>(
        [model = preload.model, task]() -> Result<ShapesPtr> { return infer(*TRY(model.get()), {}, task); });
    preload.shapes = inferring->get_future();
    runInBackground([reading, inferring] {
        (*reading)();
        (*inferring)();
    });
    return preload;
}

void Document::open(const std::filesystem::path& path, const ReadOptions& options)
{
    read(path, options, ModelChange::Replaced);
}

void Document::open(const Preload& preload)
{
    const auto finish = [this, preload](const Result<SnapshotPtr>& model) {
        if (!model)
            return emit failed({}, model.error());
        m_readOptions = {};
        adopt(*model, ModelChange::Replaced, preload);
    };
    // The layout then starts before the window is shown.
    if (const SnapshotPtr model = readyNow(preload.model)) {
        m_openJob.cancel();
        return finish(model);
    }
    m_openJob.start([preload](const Task& task) { return awaitPreloaded(preload.model, preload.stop, task); }, finish);
}

void Document::reload()
{
    reload(m_readOptions);
}

void Document::reload(const ReadOptions& options)
{
    if (!path().empty())
        read(path(), options, ModelChange::Reloaded);
}

void Document::setModel(SnapshotPtr model)
{
    m_openJob.cancel();
    m_readOptions = {};
    adopt(std::move(model), ModelChange::Replaced);
}

const SnapshotPtr& Document::modelOf(Side side) const
{
    static const SnapshotPtr none;
    if (side == Side::Original)
        return m_original;
    const FoldPtr& current = m_history[m_historyPosition].fold;
    return current ? current->result.model : none;
}

std::filesystem::path Document::path() const
{
    return m_original && m_original->source.file ? m_original->source.file->path() : std::filesystem::path();
}

ShapesPtr Document::shapesOf(Side side) const
{
    return side == Side::Original ? m_originalShapes : m_history[m_historyPosition].foldedShapes;
}

void Document::setPins(const Pins& pins)
{
    if (!m_original || pins == m_pins)
        return;
    m_pins = pins;
    inferOriginalShapes();
    emit pinsChanged();
    if (fold() || isFolding())
        startFold(foldOptions());
}

FoldOptions Document::foldOptions() const
{
    FoldOptions options = fold() ? fold()->options : FoldOptions();
    if (isFolding())
        options = m_runningOptions;
    options.pins = m_pins;
    return options;
}

void Document::startFold(FoldOptions options)
{
    if (!m_original)
        return;
    options.pins = m_pins;
    runFold(options, std::bind_front(&Document::setFold, this));
}

void Document::runFold(const FoldOptions& options, std::function<void(const FoldPtr&)> present)
{
    m_runningOptions = options;
    m_foldJob.start(std::bind_front(makeFold, m_original, options),
        [this, present = std::move(present)](const Result<FoldPtr>& result) {
            if (!result)
                return emit failed(tr("The model could not be folded"), result.error());
            present(*result);
        });
}

void Document::setFold(const FoldPtr& fold)
{
    show(Side::Folded, [&] {
        releaseInBackground(std::make_shared<std::vector<State>>(m_history));
        m_history.resize(m_historyPosition + 1);
        if (m_history.size() > undoDepth)
            m_history.erase(m_history.begin() + 1);
        m_history.push_back({.fold = fold});
        m_historyPosition = m_history.size() - 1;
    });
}

FoldPtr Document::fold() const
{
    return m_history[m_historyPosition].fold;
}

void Document::markExported(const SnapshotPtr& model)
{
    for (State& state : m_history)
        state.isExported |= state.fold && state.fold->result.model == model;
}

bool Document::hasUnexportedFold() const
{
    const State& state = m_history[m_historyPosition];
    return state.fold && !state.isExported
        && (!state.fold->result.journal.steps.empty() || !state.fold->options.pins.empty());
}

void Document::setSide(Side side)
{
    if (side != m_side && modelOf(side))
        show(side);
}

void Document::select(const Selection& selection, const QObject* source)
{
    const Selection next = model() ? selection.carriedOver(*m_original, *model()) : Selection();
    m_selectionOnOtherSide.reset();
    m_isSelectionCarried = false;
    if (next == m_selection)
        return;
    m_selection = next;
    emit selectionChanged(source);
}

void Document::showProgress(Job& job, const QString& title, bool isCancellable)
{
    std::erase_if(m_watchedJobs, [&](const WatchedJob& watched) { return !watched.job || watched.job == &job; });
    m_watchedJobs.push_back({&job, title, isCancellable});
    connect(&job, &Job::runningChanged, this, &Document::jobsChanged, Qt::UniqueConnection);
}

void Document::read(const std::filesystem::path& path, const ReadOptions& options, ModelChange change)
{
    m_openJob.start([path, options](const Task& task) { return readModel(path, options, task); },
        [this, options, change](const Result<SnapshotPtr>& model) {
            if (!model)
                return emit failed({}, model.error());
            m_readOptions = options;
            adopt(*model, change);
        });
}

void Document::adopt(SnapshotPtr next, ModelChange change, const std::optional<Preload>& preload)
{
    emit modelAboutToChange(change);
    std::optional<FoldOptions> refold;
    const bool showedOriginal = fold() && m_side == Side::Original;
    if (change == ModelChange::Reloaded) {
        m_selection = Selection::named(*next, m_selection.name(*model()));
        if (fold() || isFolding()) {
            refold = foldOptions();
            refold->keptNodes = matchAllByName(refold->keptNodes, *m_original, *next);
            refold->forcedNodes = matchAllByName(refold->forcedNodes, *m_original, *next);
        }
    } else {
        m_selection = {};
        m_pins = {};
    }
    m_selectionOnOtherSide.reset();
    m_isSelectionCarried = true;
    for (Job* job : {&m_originalShapesJob, &m_foldJob, &m_foldedShapesJob})
        job->cancel();
    auto old = std::make_shared<std::tuple<SnapshotPtr, ShapesPtr, std::vector<State>>>(
        std::exchange(m_original, std::move(next)), std::exchange(m_originalShapes, nullptr),
        std::exchange(m_history, std::vector<State>(1)));
    m_historyPosition = 0;
    m_side = Side::Original;
    if (m_original) {
        logLine(LogLevel::Info,
            std::format(
                "Opened {} with {} nodes", displayText(path().string()).toStdString(), m_original->nodeCount()));
        m_originalShapes = preload ? readyNow(preload->shapes) : nullptr;
        if (!m_originalShapes)
            inferOriginalShapes(preload);
    }
    emit modelChanged(change);
    emit foldChanged();
    emit pinsChanged();
    emit shapesChanged();
    emit selectionChanged(nullptr);
    if (refold) {
        runFold(*refold, [this, showedOriginal](const FoldPtr& result) {
            const Selection inOriginal = m_selection;
            setFold(result);
            m_selectionOnOtherSide = inOriginal;
            setSide(showedOriginal ? Side::Original : Side::Folded);
        });
    }
    releaseInBackground(std::move(old));
}

void Document::inferOriginalShapes(const std::optional<Preload>& preload)
{
    m_originalShapesJob.start(
        [model = m_original, pins = m_pins, preload](const Task& task) {
            return preload ? awaitPreloaded(preload->shapes, preload->stop, task) : infer(*model, pins, task);
        },
        [this](const Result<ShapesPtr>& shapes) {
            if (!shapes) {
                emit failed(tr("Shapes could not be inferred"), shapes.error());
                return setPins({});
            }
            m_originalShapes = *shapes;
            if (m_side == Side::Original)
                emit shapesChanged();
        });
}

void Document::inferFoldedShapes()
{
    m_foldedShapesJob.cancel();
    if (!fold() || shapesOf(Side::Folded))
        return;
    m_foldedShapesJob.start([model = modelOf(Side::Folded)](const Task& task) { return infer(*model, {}, task); },
        [this](const Result<ShapesPtr>& shapes) {
            if (!shapes)
                return emit failed(tr("Shapes could not be inferred"), shapes.error());
            m_history[m_historyPosition].foldedShapes = *shapes;
            if (m_side == Side::Folded)
                emit shapesChanged();
        });
}

void Document::stepThroughHistory(std::size_t position)
{
    if (position >= m_history.size())
        return;
    m_foldJob.cancel();
    const FoldPtr target = m_history[position].fold;
    if (target && target->options.pins != m_pins) {
        m_pins = target->options.pins;
        inferOriginalShapes();
        emit pinsChanged();
    }
    show(target ? Side::Folded : Side::Original, [&] { m_historyPosition = position; });
}

void Document::show(Side side, const std::function<void()>& changeHistory)
{
    emit modelAboutToChange(ModelChange::Switched);
    const SnapshotPtr before = model();
    m_side = side;
    m_isSelectionCarried = true;
    if (changeHistory) {
        changeHistory();
        inferFoldedShapes();
        // Two folds may give one new Id different meanings.
        if (!m_original->contains(m_selection.node) && !m_original->contains(m_selection.value))
            m_selection = m_selection.carriedOver(*before, *m_original);
        m_selection = m_selection.carriedOver(*before, *model());
        m_selectionOnOtherSide.reset();
    } else {
        const Selection next = m_selectionOnOtherSide.value_or(m_selection.carriedOver(*before, *model()));
        m_selectionOnOtherSide = std::exchange(m_selection, next);
    }
    emit modelChanged(ModelChange::Switched);
    if (changeHistory)
        emit foldChanged();
    emit shapesChanged();
    emit selectionChanged(nullptr);
}

} // namespace onnxlens::gui
