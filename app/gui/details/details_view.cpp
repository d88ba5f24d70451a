#include "gui/details/details_view.h"

#include "gui/common/controls.h"
#include "gui/common/icons.h"
#include "gui/details/details_writer.h"
#include "gui/graph/graph_view.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>

namespace onnxlens::gui {

namespace {

constexpr std::size_t rowsAtFirst = 40;
constexpr std::size_t rowsAdded = 100;

} // namespace

DetailsView::DetailsView(Document& document, GraphView& graphView, QWidget* parent)
    : QTextBrowser(parent), m_document(document), m_graphView(graphView)
{
    setAccessibleName(tr("Details"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // One that came and went would have the text laid out three times.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setPlaceholderText(tr("Select a node, an edge or a weight to read about it."));
    QTextBrowser::document()->setDocumentMargin(12);

    connect(this, &QTextBrowser::anchorClicked, this, &DetailsView::follow);
    connect(&document, &Document::selectionChanged, this, &DetailsView::startOver);
    connect(&document, &Document::shapesChanged, this, &DetailsView::refresh);
    connect(&graphView, &GraphView::graphChanged, this, &DetailsView::startOver);
    connect(&graphView.canvas(), &GraphCanvas::groupSelected, this, &DetailsView::startOver);
    startOver();
}

void DetailsView::startOver()
{
    m_mostPerSection = rowsAtFirst;
    m_keepsScroll = false;
    refresh();
}

void DetailsView::refresh()
{
    m_job.cancel();
    m_isStale = !isVisible();
    const SnapshotPtr& model = m_document.model();
    if (!model) {
        m_details = {};
        clear();
    }
    if (!model || m_isStale)
        return;

    const GraphCanvas& canvas = m_graphView.canvas();
    const FlowPtr flow = canvas.scene() && canvas.scene()->flow->source.model == model ? canvas.scene()->flow : nullptr;
    m_job.setDelay(canvas.scene() ? std::chrono::milliseconds(0) : headStartOfGraph);
    m_job.start(
        [model, flow, shapes = m_document.shapes(), selection = m_document.selection(), group = canvas.selectedGroup(),
            graph = canvas.source().model == model ? m_graphView.graph() : model->mainGraph,
            limit = m_mostPerSection](const Task&) -> Result<Details> {
            const DetailsRequest request{*model, shapes.get(), limit};
            if (selection.node)
                return detailsOf(request, selection.node);
            if (selection.value)
                return detailsOf(request, selection.value);
            if (selection.tensor)
                return detailsOf(request, selection.tensor);
            return flow && group ? detailsOf(request, *flow, group) : detailsOf(request, graph);
        },
        [this](Result<Details> details) {
            m_details = details ? std::move(*details) : Details{.subtitle = details.error().message};
            m_described = m_document.model();
            render();
        });
}

void DetailsView::render()
{
    const int position = std::exchange(m_keepsScroll, true) ? verticalScrollBar()->value() : 0;
    m_links = writeDetails(*QTextBrowser::document(), m_details);
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(position);
}

void DetailsView::follow(const QUrl& url)
{
    bool isOurs = false;
    const std::size_t index = url.toString().toUInt(&isOurs);
    const SnapshotPtr model = m_document.model();
    if (!isOurs || index >= m_links.size() || !model || m_described.lock() != model)
        return;
    const DetailLink link = m_links[index];
    if (link.subject || link.tensor) {
        m_document.select(
            link.tensor ? Selection::ofTensor(*model, link.tensor) : selectionOf(*model, link.subject), this);
    } else if (link.graph) {
        m_graphView.enter(link.graph);
        m_document.reveal(View::Graph);
    } else if (link.isFoldStep) {
        m_document.reveal(View::Fold);
    } else if (!link.query.empty()) {
        emit searchRequested(QString::fromStdString(link.query));
    } else {
        m_mostPerSection += rowsAdded;
        refresh();
    }
}

QString DetailsView::textToCopy(QPoint position) const
{
    return textCursor().hasSelection() ? textCursor().selection().toPlainText()
                                       : cursorForPosition(position).block().text();
}

void DetailsView::contextMenuEvent(QContextMenuEvent* event)
{
    // The usual menu would copy a link's address, which means nothing outside this view.
    offerToCopy(this, event->globalPos(), {{tr("&Copy"), textToCopy(event->pos())}, {tr("Copy &All"), toPlainText()}});
}

void DetailsView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_details.title.empty())
        render();
}

void DetailsView::showEvent(QShowEvent* event)
{
    QTextBrowser::showEvent(event);
    if (m_isStale)
        refresh();
}

} // namespace onnxlens::gui
