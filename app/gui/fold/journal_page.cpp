#include "gui/fold/journal_page.h"

#include "gui/common/controls.h"
#include "gui/common/tables.h"
#include "gui/document/matching.h"
#include "gui/fold/step_detail.h"
#include "gui/fold/two_line_delegate.h"

#include <QtWidgets>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;
using Query = JournalModel::Query;

JournalPage::JournalPage(FoldReview& review)
    : m_review(review),
      m_model(new JournalModel(review, this)),
      m_filter(filterField(tr("Filter by name, operator or type"))),
      m_table(new QTableView),
      m_detail(new StepDetail(review)),
      m_nothing(new EmptyState("fold", {})),
      m_right(new QStackedWidget)
{
    setUpTable(m_table, tr("Fold steps"));
    m_table->setObjectName("journal");
    m_table->setModel(m_model);
    m_table->setItemDelegate(new TwoLineDelegate(m_table));
    m_table->verticalHeader()->setDefaultSectionSize(TwoLineDelegate::rowHeight(m_table->fontMetrics()));
    m_table->addActions(m_detail->entryActions());
    m_detail->addAction(m_detail->entryActions().last());
    QHeaderView* header = m_table->horizontalHeader();
    header->setSectionResizeMode(JournalModel::Description, QHeaderView::Stretch);
    for (const auto& [column, sample] :
        {std::pair{JournalModel::Nodes, u"10 → 1"_s}, {JournalModel::Size, u"0.00 MiB"_s},
            {JournalModel::Change, u"+0.00 MiB"_s}, {JournalModel::CheckError, u"0.0e-00"_s}})
        header->resizeSection(column, m_table->fontMetrics().horizontalAdvance(sample) + 13);
    header->setSortIndicator(m_model->query().column, m_model->query().order);
    m_table->setSortingEnabled(true);

    QToolBar* bar = viewToolBar(tr("Filter"));
    bar->addWidget(m_filter);

    m_right->addWidget(m_nothing);
    m_right->addWidget(m_detail);
    addWidget(columnOf({bar, m_table}));
    addWidget(m_right);
    setSizes({3900, 6100});
    setChildrenCollapsible(false);
    setFocusProxy(m_table);

    connect(m_filter, &QLineEdit::textChanged, this,
        [this](const QString& text) { changeQuery([&](Query& query) { query.text = text; }); });
    connect(m_model, &JournalModel::arranged, this, &JournalPage::restorePlace);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &JournalPage::pick);
    connect(m_table, &QTableView::clicked, this, &JournalPage::pick);
    connect(m_table, &QTableView::doubleClicked, m_detail->entryActions().last(), &QAction::trigger);
    connect(header, &QHeaderView::sectionClicked, this, [this] { m_wanted.reset(); });
    connect(m_detail, &StepDetail::stepRequested, this, [this](std::size_t step) { goToStep(step); });
    connect(&review.document(), &Document::modelAboutToChange, this, [this](ModelChange change) {
        m_beforeReload = change == ModelChange::Reloaded ? m_review.document().original() : nullptr;
    });
    connect(&review.document(), &Document::modelChanged, this, [this](ModelChange change) {
        if (change == ModelChange::Reloaded)
            m_lastSubject
                = matchByName(m_lastSubject, *std::exchange(m_beforeReload, nullptr), *m_review.document().original());
        else if (change == ModelChange::Replaced)
            startAfresh();
    });
    connect(&review, &FoldReview::foldChanged, this, [this] {
        m_shown.reset();
        m_wanted.reset();
        if (const auto step = m_review.fold() ? m_review.trace().stepOf(m_lastSubject) : std::nullopt;
            step && m_model->query().section == JournalSection::Steps)
            m_wanted = {JournalSection::Steps, *step};
        m_nothing->setContent("fold", {});
        m_right->setCurrentWidget(m_nothing);
    });
}

void JournalPage::setSection(JournalSection section)
{
    changeQuery([section](Query& query) { query.section = section; });
}

void JournalPage::setPass(std::optional<Pass> pass)
{
    changeQuery([pass](Query& query) { query.pass = pass; });
}

void JournalPage::goToStep(std::size_t step, ValueId value)
{
    m_wanted = {JournalSection::Steps, step};
    m_wantedValue = value;
    m_lastSubject = m_review.journal().steps[step].subject;
    if (m_model->rowOf(*m_wanted) >= 0 && !m_model->isArranging())
        return restorePlace();
    m_filter->clear();
    changeQuery([](Query& query) {
        query.section = JournalSection::Steps;
        query.pass.reset();
    });
}

void JournalPage::startAfresh()
{
    m_lastSubject = {};
    m_filter->clear();
    changeQuery([](Query& query) { query = {.column = query.column, .order = query.order}; });
}

void JournalPage::changeQuery(const std::function<void(Query&)>& change)
{
    Query query = m_model->query();
    change(query);
    m_model->setQuery(query);
    emit queryChanged(query);
}

void JournalPage::restorePlace()
{
    const bool listsSteps = m_model->query().section == JournalSection::Steps;
    m_table->horizontalHeader()->setVisible(listsSteps);
    // A name is known by both of its ends, and a sentence by its beginning.
    m_table->setTextElideMode(listsSteps ? Qt::ElideMiddle : Qt::ElideRight);
    for (int column = JournalModel::Nodes; column < JournalModel::ColumnCount; ++column)
        m_table->setColumnHidden(column, !listsSteps);
    if (m_model->rowCount() == 0)
        return present(std::nullopt);
    const QScopedValueRollback restoring(m_isRestoring, true);
    const QModelIndex index = m_model->index(m_wanted ? std::max(0, m_model->rowOf(*m_wanted)) : 0, 0);
    if (index.row() != m_table->currentIndex().row()) {
        m_table->setCurrentIndex(index);
        m_table->scrollTo(index, QAbstractItemView::PositionAtCenter);
    }
    present(m_model->entryAt(index.row()));
}

void JournalPage::pick(const QModelIndex& index)
{
    if (m_isRestoring || !index.isValid())
        return;
    m_wanted = m_model->entryAt(index.row());
    present(m_wanted);
    const Selection subject = subjectOf(m_review.fold()->result, *m_wanted);
    m_lastSubject = m_review.document().original()->contains(subject.node) ? subject.node : NodeId();
    m_review.document().select(subject, this);
}

void JournalPage::present(const std::optional<JournalEntry>& entry)
{
    if (entry != m_shown || m_wantedValue)
        m_detail->showEntry(entry, std::exchange(m_wantedValue, {}));
    m_shown = entry;
    if (entry)
        m_right->setCurrentWidget(m_detail);
    else
        presentNothing();
}

void JournalPage::presentNothing()
{
    const Query& query = m_model->query();
    if (!query.text.isEmpty())
        m_nothing->setContent("search", tr("Nothing matches the filter"));
    else if (query.pass)
        m_nothing->setContent("filter", tr("Nothing from this pass"), tr("Click its card again to see all passes."));
    else if (query.section == JournalSection::Steps)
        m_nothing->setContent(
            "good", tr("There was nothing to fold"), tr("Pinning sizes or changing the options may let more fold."));
    else
        m_nothing->setContent("good", tr("Nothing was left alone"), tr("Every node that could be folded was."));
    m_right->setCurrentWidget(m_nothing);
}

} // namespace onnxlens::gui
