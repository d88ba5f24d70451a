#include "gui/problems/problems_view.h"

#include "gui/common/controls.h"
#include "gui/common/notices.h"
#include "gui/common/tables.h"
#include "gui/common/text.h"
#include "gui/problems/missing_data.h"
#include "gui/problems/problem_list.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QStackedWidget>
#include <QTableView>
#include <QToolBar>

namespace onnxlens::gui {
namespace {

bool isAboutStorage(const Problem& problem)
{
    return problem.tensor || !problem.file.empty();
}

bool isCuredByExport(const Problem& problem)
{
    return problem.kind == ProblemKind::DeadSpace || problem.kind == ProblemKind::Unmappable
        || problem.kind == ProblemKind::Loading || problem.kind == ProblemKind::Prepacked;
}

} // namespace

ProblemsView::ProblemsView(ProblemFinder& finder, QWidget* parent)
    : QWidget(parent),
      m_finder(finder),
      m_document(finder.document()),
      m_problems(new ProblemListModel(this)),
      m_list(new QTableView),
      m_severity(new SegmentedControl({tr("All"), tr("Errors"), tr("Advice")})),
      m_pages(new QStackedWidget),
      m_empty(new EmptyState("pending", {})),
      m_message(plainLabel())
{
    m_list->setModel(m_problems);
    m_list->setItemDelegate(new ProblemDelegate(*m_problems));
    setUpTable(m_list, tr("Problems"));
    m_list->setAlternatingRowColors(false);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->horizontalHeader()->hide();
    m_list->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->verticalHeader()->setDefaultSectionSize(ProblemDelegate::rowHeight(fontMetrics()));
    m_pages->addWidget(m_list);
    m_pages->addWidget(m_empty);
    setFocusProxy(m_list);
    createActions();

    QToolBar* bar = viewToolBar(tr("Problem tools"));
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_severity->setAccessibleName(tr("Severity"));
    bar->addWidget(m_severity);
    addStretch(bar);
    bar->addAction(m_verify);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(m_pages, 1);
    layout->addWidget(createDetailPane());

    connect(&finder, &ProblemFinder::changed, this, &ProblemsView::refresh);
    connect(m_severity, &SegmentedControl::activated, this, &ProblemsView::refresh);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        showCurrent();
        if (const Problem* problem = current())
            m_document.select(selectionOf(*problem), this);
    });
    connect(m_list, &QTableView::activated, this, [this] {
        if (const Problem* problem = current(); problem != nullptr && isAboutStorage(*problem))
            goTo(View::Storage);
        else if (m_showInGraph->isVisible())
            goTo(View::Graph);
    });
    refresh();
}

void ProblemsView::createActions()
{

    m_showInGraph = makeAction(this, "graph", tr("Show in Graph"), {}, [this] { goTo(View::Graph); });
    m_showInStorage = makeAction(this, "storage", tr("Show in Storage"), {}, [this] { goTo(View::Storage); });
    m_locate = makeAction(this, "folder", tr("Locate Data…"), {}, [this] { askForDataFolder(m_document, this); });
    m_export = makeAction(this, "export", tr("Export…"), {}, [this] { emit exportRequested(); });
    m_verify = makeAction(this, "hash", tr("Verify Checksums"), {}, [this] { m_finder.verifyChecksums(); });
    m_verify->setToolTip(tr("Read each data file for which the model states a checksum"));
    m_list->addActions({m_showInGraph, m_showInStorage, m_locate, m_export});
}

QWidget* ProblemsView::createDetailPane()
{
    m_message->setWordWrap(true);
    m_message->setMinimumWidth(1);
    m_detailPane = new QWidget;
    auto* layout = new QHBoxLayout(m_detailPane);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->addWidget(m_message, 1);
    for (QAction* action : {m_locate, m_export, m_showInStorage, m_showInGraph})
        layout->addWidget(pushButton(action));
    return m_detailPane;
}

void ProblemsView::refresh()
{
    const ProblemsPtr& problems = m_finder.problems();
    const int choice = m_severity->currentIndex();
    m_problems->setProblems(
        problems, choice == 0 ? std::nullopt : std::optional(choice == 1 ? Severity::Error : Severity::Advice));
    const std::size_t errors = problems ? countOf(*problems, Severity::Error) : 0;
    m_severity->action(1)->setText(problems ? tr("Errors (%1)").arg(countText(errors)) : tr("Errors"));
    m_severity->action(2)->setText(
        problems ? tr("Advice (%1)").arg(countText(problems->size() - errors)) : tr("Advice"));
    m_verify->setEnabled(m_finder.canVerifyChecksums());
    m_pages->setCurrentIndex(m_problems->rowCount() > 0 ? 0 : 1);
    showEmptyState();
    showCurrent();
}

void ProblemsView::showEmptyState()
{
    if (!m_finder.isComplete())
        m_empty->setContent("pending", m_document.model() ? tr("Checking the model…") : tr("No model is open"));
    else
        m_empty->setContent("good",
            QStringList{tr("No problems found"), tr("No errors"), tr("No advice")}.at(m_severity->currentIndex()),
            tr("The data files, tensors, graph, operators and shapes were checked."));
}

const Problem* ProblemsView::current() const
{
    const QModelIndex index = m_list->currentIndex();
    return m_list->selectionModel()->isSelected(index) ? &m_problems->problemAt(index) : nullptr;
}

Selection ProblemsView::selectionOf(const Problem& problem) const
{
    const Snapshot& model = *m_document.model();
    if (problem.tensor)
        return Selection::ofTensor(model, problem.tensor);
    if (problem.node)
        return Selection::ofNode(problem.node);
    return model.contains(problem.value) ? Selection::ofValue(model, problem.value) : Selection();
}

void ProblemsView::showCurrent()
{
    constexpr int longestShown = 900;
    const Problem* problem = current();
    m_detailPane->setVisible(problem != nullptr);
    m_showInGraph->setVisible(problem != nullptr && (problem->node || problem->value));
    m_showInStorage->setVisible(problem != nullptr && isAboutStorage(*problem));
    m_locate->setVisible(problem != nullptr && problem->kind == ProblemKind::DataFile);
    m_export->setVisible(problem != nullptr && isCuredByExport(*problem));
    if (problem != nullptr)
        m_message->setText(toQString(problem->message).left(longestShown));
}

void ProblemsView::goTo(View view)
{
    if (const Problem* problem = current()) {
        m_document.select(selectionOf(*problem), this);
        m_document.reveal(view);
    }
}

} // namespace onnxlens::gui
