#include "gui/find/hit_list.h"

#include "gui/common/icons.h"
#include "gui/common/text.h"
#include "layout/labels.h"

namespace onnxlens::gui {

namespace {

constexpr std::size_t rowsAtOnce = 500;
constexpr std::size_t longestName = 300;
constexpr std::size_t longestShape = 24;

} // namespace

void HitList::setHits(SnapshotPtr model, ShapesPtr shapes, std::vector<Hit> hits)
{
    beginResetModel();
    releaseInBackground(std::exchange(m_model, std::move(model)));
    releaseInBackground(std::exchange(m_shapes, std::move(shapes)));
    m_hits = std::move(hits);
    m_rowCount = std::min(m_hits.size(), rowsAtOnce);
    endResetModel();
}

int HitList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rowCount);
}

bool HitList::canFetchMore(const QModelIndex& parent) const
{
    return !parent.isValid() && m_rowCount < m_hits.size();
}

void HitList::fetchMore(const QModelIndex& parent)
{
    if (!canFetchMore(parent))
        return;
    const std::size_t count = std::min(m_hits.size(), m_rowCount + rowsAtOnce);
    beginInsertRows({}, rowCount(), static_cast<int>(count) - 1);
    m_rowCount = count;
    endInsertRows();
}

QString HitList::nameOf(const Hit& hit) const
{
    const Subject subject = hit.subject;
    return displayText(
        elided(subject.node ? m_model->label(m_model->nodes[subject.node]) : m_model->values[subject.value].name,
            longestName));
}

QString HitList::typeOf(const Hit& hit) const
{
    if (hit.subject.node)
        return displayText(elided(m_model->nodes[hit.subject.node].opType, longestName));
    if (!m_shapes)
        return {};
    const InferredType& type = m_shapes->type(hit.subject.value);
    return displayText(formatElementType(type) + ' ' + elidedShape(type, longestShape));
}

QVariant HitList::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Hit& hit = m_hits[index.row()];
    const bool isName = index.column() == Name;
    if (role == Qt::DisplayRole)
        return isName ? nameOf(hit) : typeOf(hit);
    if (role == Qt::ToolTipRole)
        return plainToolTip(nameOf(hit));
    if (role == Qt::DecorationRole && isName)
        return icon(hit.kind == HitKind::Node ? "node" : hit.kind == HitKind::Weight ? "tensor" : "edge");
    if (role == Qt::TextAlignmentRole && !isName)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    return role == Qt::ForegroundRole && !isName ? theme().mutedText : QVariant();
}

} // namespace onnxlens::gui
