#include "gui/compare/compare_window.h"

#include "gui/common/controls.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/notices.h"
#include "gui/common/settings.h"
#include "gui/common/tables.h"
#include "gui/common/text.h"
#include "gui/compare/graph_pair.h"
#include "gui/tensor/tensor_viewer.h"
#include "io/reader.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QProgressBar>
#include <QTabWidget>
#include <QTableView>
#include <QToolBar>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

namespace {

constexpr auto geometryKey = "compare/geometry";

/// Exports are often all called model.onnx, so the folder comes too.
QString nameOf(const CompareWindow::Source& source)
{
    std::error_code ignored;
    const auto path = std::filesystem::absolute(source.path, ignored).lexically_normal();
    const QString name = displayText((path.parent_path().filename() / path.filename()).string());
    return source.remark.isEmpty() ? name : u"%1 (%2)"_s.arg(name, source.remark);
}

/// The colours of the graphs, and what they mean.
class Legend : public QWidget {
public:
    QSize sizeHint() const override
    {
        int width = 0;
        for (const NodeChange change : changes)
            width += widthOf(change);
        return {width, fontMetrics().height()};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        int left = 0;
        for (const NodeChange change : changes) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme().*ChangeList::colourOf(change));
            painter.drawRoundedRect(left, height() / 2 - 5, 10, 10, 3, 3);
            painter.setPen(theme().mutedText);
            painter.drawText(left + 15, 0, widthOf(change), height(), Qt::AlignVCenter, ChangeList::titleOf(change));
            left += widthOf(change);
        }
    }

private:
    static constexpr std::array changes{
        NodeChange::Changed, NodeChange::Added, NodeChange::Removed, NodeChange::Folded, NodeChange::Merged};

    int widthOf(NodeChange change) const { return fontMetrics().horizontalAdvance(ChangeList::titleOf(change)) + 29; }
};

} // namespace

struct CompareWindow::Outcome {
    std::shared_ptr<const ModelDiff> diff;
    QStringList account;
    std::array<ChangeRows, 3> rows;
};

CompareWindow::CompareWindow()
    : m_verdict(new Banner),
      m_account(plainLabel()),
      m_filter(filterField(tr("Filter by name, operator or change"))),
      m_tabs(new QTabWidget),
      m_graphs(new GraphPair),
      m_problem(new Banner),
      m_note(new Banner),
      m_viewer(new TensorViewer),
      m_progress(new QProgressBar)
{
    m_problem->setObjectName("problem");
    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(m_graphs);
    rows->addWidget(columnOf({m_note, m_viewer}));
    rows->setChildrenCollapsible(false);
    rows->setSizes({5600, 4400});
    auto* columns = new QSplitter;
    columns->addWidget(createSidebar());
    columns->addWidget(rows);
    columns->setStretchFactor(1, 1);
    columns->setSizes({400, 880});
    setCentralWidget(columnOf({m_problem, columns}));
    createActions();
    if (!restoreGeometry(setting(geometryKey).toByteArray()))
        resize(1280, 720);
    table(List::Tensors)->setFocus();

    connect(m_viewer, &TensorViewer::compared, m_viewer, &TensorViewer::goToFault);
    connect(m_graphs, &GraphPair::picked, this, &CompareWindow::showPicked);
    connect(m_graphs, &GraphPair::replaceRequested, this, &CompareWindow::replace);
    connect(&m_job, &Job::runningChanged, this, &CompareWindow::updateProgress);
    connect(&m_job, &Job::progressed, this, &CompareWindow::updateProgress);
}

CompareWindow::~CompareWindow()
{
    m_job.disconnect(this);
    releaseInBackground(std::move(m_diff));
}

void CompareWindow::closeEvent(QCloseEvent* /*event*/)
{
    setSetting(geometryKey, saveGeometry());
}

void CompareWindow::resizeEvent(QResizeEvent* /*event*/)
{
    // The buttons have tool tips, and the legend would be cut.
    const bool labelsFit = width() >= m_labelledToolBarWidth;
    m_toolBar->setToolButtonStyle(labelsFit ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
}

void CompareWindow::createActions()
{
    QToolBar* bar = m_toolBar = addToolBar(tr("Comparison tools"));
    bar->setAccessibleName(bar->windowTitle());
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->toggleViewAction()->setVisible(false);
    const auto add = [this](QWidget* place, const char* name, const char* iconName, const QString& text,
                         const QKeySequence& shortcut, const auto& run) {
        QAction* action = makeAction(this, iconName, text, shortcut, run);
        action->setObjectName(name);
        place->addAction(action);
        return action;
    };
    add(bar, "previousChange", "chevron-up", tr("Previous"), Qt::SHIFT | Qt::Key_F8, [this] { step(-1); });
    add(bar, "nextChange", "chevron-down", tr("Next"), Qt::Key_F8, [this] { step(1); });
    bar->addSeparator();
    add(bar, "swap", "swap", tr("Swap"), Qt::CTRL | Qt::Key_T, [this] { compare({m_sources[1], m_sources[0]}); });
    add(bar, "reload", "reload", tr("Reload"), Qt::Key_F5, [this] {
        Both<Source> sources = m_sources;
        for (Source& source : sources) {
            if (source.remark.isEmpty() && !source.path.empty())
                source.model.reset();
        }
        compare(sources);
    });
    add(bar, "copyAccount", "copy", tr("Copy Summary"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
        [this] { QApplication::clipboard()->setText(account()); });
    bar->addSeparator();
    QAction* link = add(
        bar, "link", "link", tr("Link Views"), Qt::CTRL | Qt::Key_L, [this](bool on) { m_graphs->setLinked(on); });
    link->setCheckable(true);
    link->setChecked(true);
    m_flat = add(bar, "flat", "graph", tr("Flat"), Qt::CTRL | Qt::Key_G, [this](bool on) { m_graphs->setFlat(on); });
    m_flat->setCheckable(true);
    connect(m_graphs->canvas(0), &GraphCanvas::sceneChanged, m_flat, [this] {
        // Left alone, the larger model would be grouped and the smaller flat.
        if (const GraphCanvas& first = *m_graphs->canvas(0); first.scene()) {
            m_flat->setChecked(first.isFlat());
            m_graphs->canvas(1)->setFlat(first.isFlat());
        }
    });
    addStretch(bar);
    auto* legend = new Legend;
    legend->setObjectName("legend");
    bar->addWidget(legend);
    m_labelledToolBarWidth = bar->sizeHint().width();
    add(this, "filter", nullptr, tr("Filter"), QKeySequence::Find, [this] { m_filter->setFocus(); });
    add(this, "close", nullptr, tr("Close"), Qt::CTRL | Qt::Key_W, [this] { close(); });
}

QWidget* CompareWindow::createSidebar()
{
    m_account->setAccessibleName(tr("Summary"));
    m_account->setWordWrap(true);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->hide();
    QLabel* heading = plainLabel(tr("From A to B"));
    heading->setFont(headingFont(1.1));
    auto* top = new QWidget;
    auto* layout = new QVBoxLayout(top);
    layout->setContentsMargins(12, 10, 12, 6);
    layout->setSpacing(8);
    for (QWidget* widget : std::initializer_list<QWidget*>{heading, m_account, m_progress, m_filter})
        layout->addWidget(widget);

    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(tr("Differences"));
    addList({tr("Tensor"), u'>' + tr("Error"), u'>' + tr("Differing")}, tr("Tensors"));
    addList({tr("Node"), tr("Operator"), tr("Change")}, tr("Nodes"));
    addList({tr("Property"), u"A"_s, u"B"_s}, tr("Properties"));
    table(List::Properties)->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    updateTabs();
    const auto applyFilter = [this] { listOf(static_cast<List>(m_tabs->currentIndex()))->setFilter(m_filter->text()); };
    connect(m_filter, &QLineEdit::textChanged, this, applyFilter);
    connect(m_tabs, &QTabWidget::currentChanged, this, applyFilter);
    m_verdict->setObjectName("verdict");
    return columnOf({m_verdict, top, m_tabs});
}

void CompareWindow::addList(const QStringList& headings, const QString& accessibleName)
{
    auto* view = new QTableView;
    auto* list = new ChangeList(headings, view);
    view->setModel(list);
    setUpTable(view, accessibleName);
    QHeaderView* header = view->horizontalHeader();
    header->setDefaultSectionSize(fontMetrics().horizontalAdvance(u'0') * 12);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    view->setSortingEnabled(true);
    connect(view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
        [this, list](const QModelIndex& current) {
            if (current.isValid() && !m_isFollowingGraph)
                showRow(list->row(current.row()));
        });
    connect(view, &QTableView::activated, this,
        [this, list](const QModelIndex& index) { showRow(list->row(index.row())); });
    m_tabs->addTab(view, accessibleName);
    m_tables.push_back(view);
}

ChangeList* CompareWindow::listOf(List list) const
{
    return static_cast<ChangeList*>(table(list)->model());
}

void CompareWindow::updateTabs()
{
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        const std::size_t count = listOf(static_cast<List>(tab))->changeCount();
        const QString title = m_tables[tab]->accessibleName();
        m_tabs->setTabText(tab, m_diff ? u"%1 (%2)"_s.arg(title, countText(count)) : title);
    }
}

void CompareWindow::updateProgress()
{
    const Job::Progress progress = m_job.progress();
    m_progress->setVisible(m_job.isRunning());
    m_progress->setRange(0, progress.fraction > 0 ? 100 : 0);
    m_progress->setValue(qRound(progress.fraction * 100));
    if (m_job.isRunning() && !progress.stage.empty())
        m_account->setText(tr("%1…").arg(toQString(progress.stage)));
}

QString CompareWindow::account() const
{
    return m_diff ? m_summary : m_account->text();
}

void CompareWindow::setFlat(bool flat)
{
    m_graphs->setFlat(flat);
}

void CompareWindow::replace(int side)
{
    askForModel(this, tr("Choose a Model to Compare"), [this, side](const std::filesystem::path& path) {
        Both<Source> sources = m_sources;
        sources[side] = {path};
        compare(sources);
    });
}

void CompareWindow::fail(const QString& title, const Error& error)
{
    m_problem->showMessage(Tone::Error, failureText(title, error));
    emit failed(title, error);
}

void CompareWindow::compare(const Both<Source>& sources)
{
    m_problem->hide();
    // With nothing to fall back on, a source that fails can still be replaced or read again.
    if (!m_sources[0].model) {
        m_sources = sources;
        m_account->setText(tr("Opening…"));
        m_viewer->showNothing(tr("Nothing to compare yet"));
        for (const int side : {0, 1})
            m_graphs->setModel(side, {}, nameOf(sources[side]));
    }
    m_job.start(
        [sources](const Task& task) -> Result<Both<SnapshotPtr>> {
            Both<SnapshotPtr> models;
            for (const int side : {0, 1})
                models[side]
                    = sources[side].model ? sources[side].model : TRY(readModel(sources[side].path, {}, task.silent()));
            return models;
        },
        [this, sources](const Result<Both<SnapshotPtr>>& models) {
            if (!models) {
                if (!m_diff)
                    m_account->clear();
                return fail({}, models.error());
            }
            m_sources = sources;
            showModels(*models);
        });
}

void CompareWindow::showModels(const Both<SnapshotPtr>& models)
{
    for (const List list : {List::Tensors, List::Nodes, List::Properties})
        listOf(list)->setRows({});
    m_graphs->setDiff({});
    releaseInBackground(std::exchange(m_diff, {}));
    updateTabs();
    m_verdict->hide();
    m_note->hide();
    m_viewer->showNothing(tr("Comparing…"));
    for (const int side : {0, 1}) {
        m_sources[side].model = models[side];
        m_graphs->setModel(side, models[side], nameOf(m_sources[side]));
    }
    // A title would take this for the mark of a modified document.
    setWindowTitle(tr("%1 and %2 – OnnxLens").arg(nameOf(m_sources[0]), nameOf(m_sources[1])).remove(u"[*]"_s));

    m_job.start(
        [models](const Task& task) -> Result<Outcome> {
            const auto diff = std::make_shared<const ModelDiff>(TRY(diffModels(*models[0], *models[1], task)));
            Outcome outcome{diff, {},
                {ChangeList::tensorRows(*diff), ChangeList::nodeRows(*diff, models), ChangeList::propertyRows(*diff)}};
            for (const Message& line : summarize(*diff, *models[0], *models[1]))
                outcome.account.append(u"• "_s + toQString(line).left(300));
            return outcome;
        },
        [this](const Result<Outcome>& outcome) {
            if (outcome)
                return showOutcome(*outcome);
            m_account->clear();
            fail(tr("The models cannot be compared"), outcome.error());
        });
}

void CompareWindow::showVerdict()
{
    const auto [agreeing, different, undecided] = m_diff->tallyValues();
    if (different > 0)
        m_verdict->showMessage(
            Tone::Error, tr("Other values in %n tensor(s), beyond rounding.", nullptr, int(different)));
    else if (undecided > 0)
        m_verdict->showMessage(
            Tone::Warning, tr("%n tensor(s) cannot be judged by comparing values.", nullptr, int(undecided)));
    else if (!m_diff->hasDifferences())
        m_verdict->showMessage(Tone::Good, tr("The models are the same."));
    else if (!m_diff->tensors.empty())
        m_verdict->showMessage(
            Tone::Info, tr("The values agree in the %n tensor(s) compared.", nullptr, int(agreeing)));
}

void CompareWindow::showOutcome(const Outcome& outcome)
{
    m_diff = outcome.diff;
    showVerdict();
    m_summary = outcome.account.join(u'\n');
    // A line must not break between a count and what it counts.
    m_account->setText(QString(m_summary).replace(QRegularExpression(u"(?<=\\d) "_s), u"\u00a0"_s));
    m_graphs->setDiff(m_diff);
    for (std::size_t list = 0; list < outcome.rows.size(); ++list)
        listOf(static_cast<List>(list))->setRows(outcome.rows[list]);
    updateTabs();
    m_viewer->showNothing(
        tr("Choose a tensor or a node"), tr("Its values in both models appear here, with their difference."));

    const QString name = displayText(std::exchange(m_nameToSelect, {}));
    const auto isNamed = [&](const ChangeRow& row) { return row.cells.front() == name; };
    if (!name.isEmpty() && (choose(List::Nodes, isNamed) || choose(List::Tensors, isNamed)))
        return;
    // The worst comes up by itself.
    for (const List list : {List::Tensors, List::Nodes}) {
        if (choose(list, [](const ChangeRow& row) { return row.isChange && row.lone == nullptr; }))
            break;
    }
}

} // namespace onnxlens::gui
