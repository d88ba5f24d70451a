#include "gui/storage/storage_view.h"

#include "base/output_file.h"
#include "gui/common/controls.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/notices.h"
#include "gui/common/settings.h"
#include "gui/common/tables.h"
#include "gui/common/text.h"
#include "gui/storage/byte_map_view.h"
#include "gui/storage/totals_view.h"
#include "io/destination.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QTableView>
#include <QToolBar>

namespace onnxlens::gui {
namespace {

constexpr const char* hexSetting = "storage/hexOffsets";

QLabel* paneTitle(const QString& text)
{
    auto* label = new QLabel(text);
    label->setFont(headingFont());
    label->setContentsMargins(6, 0, 8, 0);
    return label;
}

} // namespace

StorageView::StorageView(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_map(new ByteMapView),
      m_totals(new TotalsView),
      m_grouping(new SegmentedControl({tr("Name"), tr("Operator"), tr("Type"), tr("File")})),
      m_tensors(new TensorTableModel(this)),
      m_table(new QTableView),
      m_tablePages(new QStackedWidget),
      m_noRows(new EmptyState("tensor", {})),
      m_filter(filterField(tr("Filter tensors"))),
      m_count(new ElidedLabel(Qt::ElideRight)),
      m_offsetBase(new SegmentedControl({tr("Decimal"), tr("Hex")}))
{
    auto* overview = new QSplitter;
    overview->addWidget(createMapPane());
    overview->addWidget(createTotalsPane());
    overview->setChildrenCollapsible(false);
    overview->setSizes({6200, 3800});
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(overview);
    splitter->addWidget(createTablePane());
    splitter->setChildrenCollapsible(false);
    // Both give way when the tensor panel opens.
    splitter->setStretchFactor(0, 1);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({3600, 6400});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    setFocusProxy(m_table);

    m_queryJob.setDelay(std::chrono::milliseconds(20));
    connect(&document, &Document::modelChanged, this, &StorageView::forgetModel);
    connect(&document, &Document::selectionChanged, this, &StorageView::followSelection);
}

QWidget* StorageView::createMapPane()
{
    QToolBar* bar = viewToolBar(tr("Byte map tools"));
    bar->addWidget(paneTitle(tr("Byte map")));
    addStretch(bar);
    bar->addWidget(m_offsetBase);
    bar->addActions(m_map->zoomActions());

    m_offsetBase->setAccessibleName(tr("Offsets"));
    const auto setBase = [this](int index) {
        m_offsetBase->setCurrentIndex(index);
        m_map->setHexOffsets(index == 1);
        m_tensors->setHexOffsets(index == 1);
    };
    setBase(setting(hexSetting, true).toBool() ? 1 : 0);
    connect(m_offsetBase, &SegmentedControl::activated, this, [this, setBase](int index) {
        setSetting(hexSetting, index == 1);
        setBase(index);
        fitColumns();
    });
    connect(m_map, &ByteMapView::tensorPicked, this, [this](TensorId tensor) { select(tensor, m_map); });
    return columnOf({bar, m_map});
}

QWidget* StorageView::createTotalsPane()
{
    QToolBar* bar = viewToolBar(tr("Totals tools"));
    bar->addWidget(paneTitle(tr("Size by")));
    addStretch(bar);
    bar->addWidget(m_grouping);
    m_grouping->setAccessibleName(tr("Size by"));
    connect(m_grouping, &SegmentedControl::activated, this, &StorageView::showTotals);
    connect(m_totals, &TotalsView::chosenChanged, this, &StorageView::query);
    return columnOf({bar, m_totals});
}

QWidget* StorageView::createTablePane()
{
    m_table->setModel(m_tensors);
    setUpTable(m_table, tr("Tensors"));
    // Names differ at their ends.
    m_table->setTextElideMode(Qt::ElideLeft);
    QHeaderView* header = m_table->horizontalHeader();
    // Sharing the table's selection, the header would go through every selected row each time it is painted.
    header->setSelectionModel(new QItemSelectionModel(m_tensors, header));
    header->setSectionsMovable(true);
    header->setResizeContentsPrecision(60);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(std::to_underlying(TensorColumn::Bytes), Qt::DescendingOrder);
    disconnect(header, &QHeaderView::sectionPressed, m_table, nullptr);
    disconnect(header, &QHeaderView::sectionEntered, m_table, nullptr);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &StorageView::query);
    connect(m_filter, &QLineEdit::textChanged, this, &StorageView::query);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const QModelIndex current = m_table->currentIndex(); current.isValid() && !m_isFollowing)
            select(m_tensors->listing()->at(current.row()).site->tensor, m_table);
    });
    connect(m_table, &QTableView::activated, this, [this] { m_document.reveal(View::Tensor); });
    createTableActions();

    QToolBar* bar = viewToolBar(tr("Tensor table tools"));
    m_filter->setMaximumWidth(280);
    m_count->setContentsMargins(8, 0, 8, 0);
    m_count->setForegroundRole(QPalette::PlaceholderText);
    m_count->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addWidget(m_filter);
    bar->addWidget(m_count);
    bar->addActions({m_showAll, m_saveCsv});
    m_tablePages->addWidget(m_table);
    m_tablePages->addWidget(m_noRows);
    return columnOf({bar, m_tablePages});
}

void StorageView::createTableActions()
{

    // The common Copy asks for each cell on the window's thread, which is too slow for so many rows.
    QAction* copy = m_table->actions().constFirst();
    disconnect(copy, &QAction::triggered, m_table, nullptr);
    connect(copy, &QAction::triggered, this, &StorageView::copyRows);

    m_showAll = makeAction(this, "close", tr("Show All"), {}, [this] {
        m_filter->clear();
        m_totals->clearSelection();
    });
    m_showAll->setVisible(false);
    m_saveCsv = makeAction(this, "save", tr("Save as CSV…"), {}, [this] { askForCsvPath(); });
    m_table->addActions({makeAction(this, "copy", tr("Copy &Name"), {},
                             [this] {
                                 if (const QModelIndex current = m_table->currentIndex(); current.isValid())
                                     QApplication::clipboard()->setText(current.siblingAtColumn(0).data().toString());
                             }),
        makeAction(this, "tensor", tr("Show &Values"), {}, [this] { m_document.reveal(View::Tensor); }),
        makeAction(this, "graph", tr("Show in &Graph"), {}, [this] { m_document.reveal(View::Graph); }),
        m_map->zoomActions().at(2), m_saveCsv});

    // A header cannot take the focus, so the keyboard sorts from the menu.
    m_table->addAction(makeAction(this, "swap", tr("&Sort by This Column"), {}, [this] {
        QHeaderView* header = m_table->horizontalHeader();
        const int column = std::max(0, m_table->currentIndex().column());
        const bool reverses
            = header->sortIndicatorSection() == column && header->sortIndicatorOrder() == Qt::AscendingOrder;
        header->setSortIndicator(column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
    }));
}

void StorageView::showEvent(QShowEvent* /*event*/)
{
    if (!m_survey && !m_surveyJob.isRunning())
        survey();
}

void StorageView::forgetModel(ModelChange change)
{
    m_surveyJob.cancel();
    showSurvey(nullptr);
    if (change == ModelChange::Replaced) {
        m_filter->clear();
        m_needsColumnFit = true;
    }
    if (isVisible())
        survey();
}

void StorageView::survey()
{
    if (!m_document.model())
        return;
    m_surveyJob.start(
        [model = m_document.model()](const Task& task) -> Result<std::shared_ptr<const Survey>> {
            Survey survey{{model, listTensors(*model)}, TRY(mapBytes(*model, task)), {}};
            for (const SumBy grouping : {SumBy::Name, SumBy::Operator, SumBy::Type, SumBy::File})
                survey.totals.push_back(sumUp(*model, survey.tensors.rows, grouping));
            return std::make_shared<const Survey>(std::move(survey));
        },
        [this](const Result<std::shared_ptr<const Survey>>& survey) {
            if (survey)
                showSurvey(*survey);
            else
                emit m_document.failed(tr("Cannot list the tensors"), survey.error());
        });
}

void StorageView::showSurvey(std::shared_ptr<const Survey> survey)
{
    releaseInBackground(std::exchange(m_survey, std::move(survey)));
    if (m_survey)
        m_map->setMap(m_survey->tensors.model, {m_survey, &m_survey->map});
    else
        m_map->setMap(nullptr, nullptr);
    showTotals();
}

void StorageView::showTotals()
{
    m_totals->setTotal(
        m_survey ? std::shared_ptr<const Total>(m_survey, &m_survey->totals[m_grouping->currentIndex()]) : nullptr);
    query();
}

void StorageView::query()
{
    if (!m_survey) {
        m_queryJob.cancel();
        return showListing(nullptr);
    }
    const QHeaderView* header = m_table->horizontalHeader();
    TensorQuery query{m_filter->text().toStdString(), {}, {}, header->sortIndicatorOrder() == Qt::DescendingOrder};
    if (const Total* chosen = m_totals->chosen())
        query.within = chosen->rows;
    if (header->sortIndicatorSection() >= 0)
        query.sortBy = static_cast<TensorColumn>(header->sortIndicatorSection());
    m_queryJob.start(
        [rows = std::shared_ptr<const TensorRows>(m_survey, &m_survey->tensors), query = std::move(query)](
            const Task&) -> Result<TensorListingPtr> { return std::make_shared<const TensorListing>(rows, query); },
        [this](const Result<TensorListingPtr>& listing) { showListing(listing.value_or(nullptr)); });
}

void StorageView::showListing(const TensorListingPtr& listing)
{
    m_tensors->setListing(listing);
    const std::size_t shown = listing ? listing->shown.size() : 0;
    const int total = listing ? static_cast<int>(listing->all->rows.size()) : 0;
    const bool isFiltered = std::cmp_less(shown, total);
    m_map->setHighlighted(
        isFiltered ? std::shared_ptr<const Table<TensorId, bool>>(listing, &listing->isShown) : nullptr);
    m_showAll->setVisible(isFiltered);
    m_saveCsv->setEnabled(shown > 0);
    m_tablePages->setCurrentIndex(listing && shown == 0 ? 1 : 0);
    if (!listing)
        return m_count->clear();

    m_count->setText(isFiltered
            ? tr("%1 of %n tensor(s) · %2", nullptr, total).arg(countText(shown), bytesText(listing->bytes))
            : tr("%n tensor(s) · %1", nullptr, total).arg(bytesText(listing->bytes)));
    if (isFiltered)
        m_noRows->setContent("search", tr("No tensor matches"),
            tr("The filter looks at names, types, shapes, files and the nodes that use a tensor."));
    else
        m_noRows->setContent(
            "tensor", tr("This model stores no tensors"), tr("Weights and constants would be listed here."));
    if (m_needsColumnFit)
        fitColumns();
    m_table->scrollToTop();
    followSelection(nullptr);
}

void StorageView::fitColumns()
{
    constexpr int widestColumn = 150;
    if (m_tensors->rowCount() == 0)
        return;
    for (int column = 1; column < m_tensors->columnCount(); ++column) {
        const QString title = m_tensors->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        const int visible
            = std::min(static_cast<QAbstractItemView*>(m_table)->sizeHintForColumn(column) + 6, widestColumn);
        m_table->setColumnWidth(column,
            std::max({visible, m_tensors->widthOfNumbers(column, fontMetrics()) + 14,
                fontMetrics().horizontalAdvance(title) + 26}));
    }
    m_needsColumnFit = false;
    fitNameColumn();
}

void StorageView::fitNameColumn()
{
    constexpr int narrowest = 180;
    const int others = m_table->horizontalHeader()->length() - m_table->columnWidth(0);
    m_table->setColumnWidth(
        0, std::max(narrowest, width() - m_table->verticalScrollBar()->sizeHint().width() - others));
}

void StorageView::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width())
        fitNameColumn();
}

void StorageView::select(TensorId tensor, const QObject* source)
{
    m_document.select(Selection::ofTensor(*m_document.model(), tensor), source);
}

void StorageView::followSelection(const QObject* source)
{
    const TensorId tensor = m_document.selection().tensor;
    m_map->setSelected(tensor);
    const TensorListingPtr& listing = m_tensors->listing();
    if (source == m_table || !listing)
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    const int line = listing->lineOf.contains(tensor) ? listing->lineOf[tensor] : -1;
    if (line < 0)
        return m_table->clearSelection();
    const QModelIndex index = m_tensors->index(line, std::max(0, m_table->currentIndex().column()));
    m_table->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_table->scrollTo(index);
}

void StorageView::copyRows()
{
    std::vector<int> lines;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection())
        for (int line = range.top(); line <= range.bottom(); ++line)
            lines.push_back(line);
    if (lines.empty())
        return;
    m_copyJob.start(
        [listing = m_tensors->listing(), lines = std::move(lines), isHex = m_offsetBase->currentIndex() == 1](
            const Task&) mutable -> Result<QString> {
            std::ranges::sort(lines);
            return TensorTableModel::textOf(*listing, lines, isHex);
        },
        [](const Result<QString>& text) { QApplication::clipboard()->setText(text.value_or(QString())); });
}

void StorageView::askForCsvPath()
{
    askForSavePath(this, tr("Save the Table"), m_document.path().replace_extension() += "-tensors.csv",
        {tr("CSV files (*.csv)")}, [this](const std::filesystem::path& path) { saveCsv(path); });
}

void StorageView::saveCsv(const std::filesystem::path& path)
{
    if (!m_tensors->listing())
        return;
    m_saveJob.start(
        [listing = m_tensors->listing(), path](const Task&) -> Result<> {
            const Snapshot& model = *listing->all->model;
            TRY(checkNotPartOf(model.source, path));
            std::vector<TensorRow> rows;
            rows.reserve(listing->shown.size());
            for (const std::uint32_t row : listing->shown)
                rows.push_back(listing->all->rows[row]);
            return writeFileAtomically(path, Replace::Yes, toCsv(model, rows));
        },
        [this, path](const Result<>& saved) {
            if (saved)
                emit m_document.announced(tr("Saved %1").arg(displayText(path.string())));
            else
                emit m_document.failed(tr("Cannot save the table"), saved.error());
        });
}

} // namespace onnxlens::gui
