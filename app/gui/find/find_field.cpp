#include "gui/find/find_field.h"

#include "gui/common/controls.h"
#include "gui/common/icons.h"
#include "gui/common/tables.h"
#include "gui/find/hit_list.h"
#include "gui/graph/graph_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>
#include <QTreeView>

namespace onnxlens::gui {

namespace {

constexpr int panelWidth = 560;
constexpr int typeWidth = 190;
constexpr int mostRowsShown = 10;
constexpr int panelMargin = 5;

class Panel : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme().strongBorder);
        painter.setBrush(theme().surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    }
};

} // namespace

FindField::FindField(Document& document, QWidget* parent)
    : QLineEdit(parent), m_document(document), m_hits(new HitList(this))
{
    m_commands = {makeAction(this, "search", tr("&Find…"), QKeySequence::Find),
        makeAction(this, nullptr, tr("Find &Next"), Qt::Key_F3),
        makeAction(this, nullptr, tr("Find &Previous"), Qt::SHIFT | Qt::Key_F3)};
    connect(m_commands[0], &QAction::triggered, this, [this] { searchFor(text()); });
    connect(m_commands[1], &QAction::triggered, this, [this] { step(1); });
    connect(m_commands[2], &QAction::triggered, this, [this] { step(-1); });

    setAccessibleName(tr("Find"));
    setPlaceholderText(tr("Find (%1)").arg(m_commands[0]->shortcut().toString(QKeySequence::NativeText)));
    setToolTip(tr("Names, operators, attributes such as axis=1, element types, and shapes such as 3x3.\n"
                  "Every word must match. Double quotes ask for the whole name."));
    setClearButtonEnabled(true);
    addAction(icon("search"), LeadingPosition);
    connect(this, &QLineEdit::textChanged, this, &FindField::search);
    connect(&document, &Document::modelChanged, this, &FindField::forgetIndex);
    connect(&document, &Document::shapesChanged, this, &FindField::forgetIndex);
    forgetIndex();
}

FindField::~FindField()
{
    delete m_panel;
}

void FindField::createPanel()
{
    m_panel = new Panel(window());
    m_panel->setAttribute(Qt::WA_NoMousePropagation);
    m_panel->setFocusPolicy(Qt::ClickFocus);
    m_panel->setFocusProxy(this);
    m_panel->hide();
    window()->installEventFilter(this);

    m_list = new QTreeView;
    m_list->setModel(m_hits);
    setUpTable(m_list, tr("Hits"));
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->setRootIsDecorated(false);
    m_list->setAlternatingRowColors(false);
    m_list->setHeaderHidden(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(HitList::Name, QHeaderView::Stretch);
    m_list->header()->resizeSection(HitList::Type, typeWidth);
    connect(m_list, &QTreeView::clicked, this, [this](const QModelIndex& index) { accept(index.row()); });

    m_count = new QLabel;
    m_count->setForegroundRole(QPalette::PlaceholderText);
    m_count->setIndent(6);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_count, 1);
    for (const auto& [kind, title] : std::views::enumerate(QStringList{tr("Nodes"), tr("Weights"), tr("Values")})) {
        auto* button = new QToolButton;
        button->setText(title);
        button->setAutoRaise(true);
        button->setCheckable(true);
        button->setChecked(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setShortcut(QKeyCombination(Qt::ALT, static_cast<Qt::Key>(Qt::Key_1 + kind)));
        button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
        connect(button, &QToolButton::toggled, this, [this, kind](bool isOn) {
            m_filter[kind] = isOn;
            search();
        });
        footer->addWidget(button);
    }
    auto* layout = new QVBoxLayout(m_panel);
    layout->setContentsMargins(panelMargin, panelMargin, panelMargin, panelMargin);
    layout->setSpacing(3);
    layout->addWidget(m_list);
    layout->addLayout(footer);
}

void FindField::showPanel()
{
    if (!m_panel)
        createPanel();
    const int rows = std::min(m_hits->rowCount(), mostRowsShown);
    const auto count = static_cast<int>(m_hits->hitCount());
    m_count->setText(!m_index ? tr("Searching…")
            : count == 0      ? tr("Nothing matches")
                              : tr("%n hit(s)", nullptr, count));
    m_list->setVisible(rows > 0);
    m_list->setFixedHeight(rows * std::max(0, m_list->sizeHintForRow(0)));

    const int wide = std::min(panelWidth, window()->width() - 2 * panelMargin);
    const QPoint below = mapTo(window(), QPoint((width() - wide) / 2, height() + 3));
    m_panel->setFixedWidth(wide);
    m_panel->layout()->activate();
    m_panel->setGeometry(std::max(panelMargin, std::min(below.x(), window()->width() - wide - panelMargin)), below.y(),
        wide, m_panel->sizeHint().height());
    m_panel->setVisible(hasFocus() && !text().trimmed().isEmpty());
    m_panel->raise();
}

void FindField::forgetIndex()
{
    m_indexJob.cancel();
    m_searchJob.cancel();
    releaseInBackground(std::exchange(m_index, nullptr));
    m_hits->setHits(nullptr, nullptr, {});
    for (QAction* command : std::as_const(m_commands))
        command->setEnabled(m_document.model() != nullptr);
    if (!text().isEmpty())
        search();
}

void FindField::buildIndex()
{
    if (m_index || m_indexJob.isRunning() || !m_document.model())
        return;
    using Built = Result<std::shared_ptr<const SearchIndex>>;
    m_indexJob.start(
        [model = m_document.model(), shapes = m_document.shapes()](const Task& task) -> Built {
            return std::make_shared<SearchIndex>(TRY(SearchIndex::build(*model, shapes.get(), task)));
        },
        [this](const Built& index) {
            m_index = index.value_or(std::make_shared<SearchIndex>());
            search();
        });
}

void FindField::search()
{
    buildIndex();
    if (!m_index) {
        showPanel();
        return;
    }
    m_searchJob.start([index = m_index, query = text().toStdString(), filter = m_filter](
                          const Task&) -> Result<std::vector<Hit>> { return index->find(query, filter); },
        [this](Result<std::vector<Hit>> hits) {
            m_hits->setHits(m_document.model(), m_document.shapes(), std::move(hits).value_or(std::vector<Hit>()));
            showPanel();
            if (std::exchange(m_takesFirstHit, false) && m_hits->rowCount() > 0)
                accept(0);
        });
}

void FindField::searchFor(const QString& query)
{
    setText(query);
    setFocus(Qt::ShortcutFocusReason);
    selectAll();
    showPanel();
}

void FindField::step(int rows)
{
    if (m_hits->rowCount() == 0)
        return;
    const int wanted = std::max(m_list->currentIndex().row(), rows > 0 ? -1 : 0) + rows;
    if (wanted >= m_hits->rowCount())
        m_hits->fetchMore({});
    const int count = m_hits->rowCount();
    choose(std::abs(rows) == 1 ? (wanted + count) % count : std::clamp(wanted, 0, count - 1));
}

void FindField::choose(int row)
{
    m_list->setCurrentIndex(m_hits->index(row, HitList::Name));
    m_document.select(selectionOf(*m_document.model(), m_hits->subjectAt(row)), this);
    emit chosen(m_hits->subjectAt(row));
}

void FindField::accept(int row)
{
    choose(row);
    m_document.reveal(View::Graph);
    finish();
}

void FindField::finish()
{
    if (m_panel)
        m_panel->hide();
    emit finished();
}

void FindField::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    m_takesFirstHit = false;
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        const int distance = key == Qt::Key_Up || key == Qt::Key_Down ? 1 : mostRowsShown;
        step(key == Qt::Key_Up || key == Qt::Key_PageUp ? -distance : distance);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_takesFirstHit = m_indexJob.isRunning() || m_searchJob.isRunning();
        if (!m_takesFirstHit && m_hits->rowCount() > 0)
            accept(std::max(0, m_list->currentIndex().row()));
    } else if (key == Qt::Key_Escape) {
        finish();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void FindField::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    buildIndex();
    showPanel();
}

void FindField::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (m_panel && event->reason() != Qt::PopupFocusReason)
        m_panel->hide();
}

bool FindField::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize && m_panel && m_panel->isVisible())
        showPanel();
    return QLineEdit::eventFilter(watched, event);
}

} // namespace onnxlens::gui
