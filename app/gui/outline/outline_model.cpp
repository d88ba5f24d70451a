#include "gui/outline/outline_model.h"

#include "gui/common/icons.h"
#include "gui/common/text.h"
#include "gui/document/job.h"
#include "gui/graph/tool_tip.h"
#include "layout/details.h"

namespace onnxlens::gui {

void OutlineModel::setOutline(std::shared_ptr<const Outline> outline)
{
    beginResetModel();
    releaseInBackground(std::exchange(m_outline, std::move(outline)));
    endResetModel();
}

QModelIndex OutlineModel::indexOf(std::uint32_t item) const
{
    return item == 0 ? QModelIndex() : createIndex(static_cast<int>(m_outline->items[item].row), 0, item);
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, itemAt(parent).children[row]) : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexOf(itemAt(child).parent) : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    return m_outline ? static_cast<int>(itemAt(parent).children.size()) : 0;
}

QIcon OutlineModel::iconOf(const Outline::Item& item) const
{
    const Flow& flow = *m_outline->flow;
    switch (item.kind) {
    case Outline::Kind::Inputs:
        return icon("input");
    case Outline::Kind::Outputs:
        return icon("output");
    case Outline::Kind::Functions:
        return icon("function");
    case Outline::Kind::Range:
        return icon("list");
    case Outline::Kind::Group:
        return icon("group", &Theme::accent);
    case Outline::Kind::Graph:
        return icon(flow.source.model->graphs[item.graph].owner ? "subgraph" : "function", &Theme::accent);
    case Outline::Kind::Unit:
        break;
    }
    return icon(flow.units[item.unit].kind == UnitKind::Node ? "node" : "edge");
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Outline::Item& item = itemAt(index);
    const Flow& flow = *m_outline->flow;
    if (role == Qt::ToolTipRole && (item.group || item.unit))
        return toolTipOf(
            item.group ? glanceAt(flow, item.group) : glanceAt(flow, flow.units[item.unit].subject, nullptr));
    if (role == Qt::DisplayRole)
        return toQString(m_outline->titleOf(index.internalId()));
    if (role == weightsRole && item.group && flow.groups[item.group].weightBytes > 0)
        return bytesText(flow.groups[item.group].weightBytes);
    return role == Qt::DecorationRole ? iconOf(item) : QVariant();
}

} // namespace onnxlens::gui
