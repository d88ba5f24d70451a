#include "gui/outline/outline_view.h"

#include "gui/common/tables.h"
#include "gui/common/theme.h"
#include "gui/graph/graph_view.h"
#include "gui/outline/outline_model.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace onnxlens::gui {

namespace {

/// Puts a group's weight at the right of its row, where the name leaves room for it.
class OutlineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int margin = 6;
        QStyledItemDelegate::paint(painter, option, index);
        const QString weights = index.data(OutlineModel::weightsRole).toString();
        const int room = option.rect.width() - sizeHint(option, index).width() - margin;
        if (weights.isEmpty() || option.fontMetrics.horizontalAdvance(weights) > room)
            return;
        painter->setPen(theme().mutedText);
        painter->drawText(option.rect.adjusted(0, 0, -margin, 0), Qt::AlignRight | Qt::AlignVCenter, weights);
    }
};

} // namespace

OutlineView::OutlineView(Document& document, GraphView& graphView, QWidget* parent)
    : QTreeView(parent), m_document(document), m_graphView(graphView), m_model(new OutlineModel(this))
{
    setModel(m_model);
    setUpTable(this, tr("Outline"));
    setSelectionMode(SingleSelection);
    setRootIsDecorated(true);
    setAlternatingRowColors(false);
    setHeaderHidden(true);
    setIndentation(12);
    setTextElideMode(Qt::ElideMiddle);
    setItemDelegate(new OutlineDelegate(this));

    connect(&graphView.canvas(), &GraphCanvas::sceneChanged, this, &OutlineView::followScene);
    connect(&graphView.canvas(), &GraphCanvas::groupSelected, this, &OutlineView::followSelection);
    connect(&document, &Document::selectionChanged, this, &OutlineView::followSelection);
    connect(this, &QTreeView::activated, this, &OutlineView::activate);
    followScene();
}

bool OutlineView::isCurrent() const
{
    const GraphCanvas& canvas = m_graphView.canvas();
    return m_model->outline() && canvas.scene() && m_model->outline()->flow == canvas.scene()->flow
        && canvas.scene()->flow->source == canvas.source();
}

void OutlineView::followScene()
{
    const ScenePtr& scene = m_graphView.canvas().scene();
    m_job.cancel();
    if (!scene) {
        adopt(nullptr);
    } else if (!m_model->outline() || m_model->outline()->flow != scene->flow) {
        using Built = Result<std::shared_ptr<const Outline>>;
        m_job.start([flow = scene->flow](const Task&) -> Built { return std::make_shared<Outline>(flow); },
            [this](const Built& outline) { adopt(outline.value_or(nullptr)); });
    }
}

void OutlineView::adopt(std::shared_ptr<const Outline> next)
{
    const QScopedValueRollback syncing(m_isSyncing, true);
    const std::shared_ptr<const Outline> before = m_model->outline();
    std::set<std::string, std::less<>> open;
    if (before && next) {
        for (const GroupId group : before->flow->groups.ids()) {
            if (isExpanded(m_model->indexOf(before->groupItems[group])))
                open.insert(before->flow->groups[group].path);
        }
    } else if (next) {
        open = Grouping::defaultFor(*next->flow).open;
    }

    m_model->setOutline(std::move(next));
    const Outline* outline = m_model->outline().get();
    if (!outline)
        return;
    for (const GroupId group : outline->flow->groups.ids()) {
        if (open.contains(outline->flow->groups[group].path))
            expand(m_model->indexOf(outline->groupItems[group]));
    }
    m_isSyncing = false;
    followSelection();
}

void OutlineView::followSelection()
{
    if (m_isSyncing || !isCurrent())
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    const Outline& outline = *m_model->outline();
    const GroupId group = m_graphView.canvas().selectedGroup();
    const UnitId unit = outline.flow->unitOf(subjectOf(*m_document.model(), m_document.selection()));
    const QModelIndex index = m_model->indexOf(unit ? outline.unitItems[unit] : group ? outline.groupItems[group] : 0);
    setCurrentIndex(index);
    scrollTo(index);
}

void OutlineView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTreeView::currentChanged(current, previous);
    if (m_isSyncing || !current.isValid() || !isCurrent())
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    const Outline::Item& item = m_model->itemAt(current);
    if (item.unit) {
        m_document.select(selectionOf(*m_document.model(), m_model->outline()->flow->units[item.unit].subject), this);
    } else if (item.group) {
        m_document.select({}, this);
        m_graphView.canvas().selectGroup(item.group);
        m_graphView.canvas().revealGroup(item.group);
    }
}

void OutlineView::activate(const QModelIndex& index)
{
    if (!isCurrent())
        return;
    GraphCanvas& canvas = m_graphView.canvas();
    const Outline::Item item = m_model->itemAt(index);
    if (item.graph)
        m_graphView.enter(item.graph);
    else if (item.group && !canvas.isFlat())
        canvas.setGroupOpen(
            item.group, !canvas.viewpoint().grouping.open.contains(canvas.scene()->flow->groups[item.group].path));
    else if (item.unit)
        canvas.setFocus();
}

} // namespace onnxlens::gui
