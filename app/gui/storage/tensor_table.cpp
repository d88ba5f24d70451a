#include "gui/storage/tensor_table.h"

#include "base/text.h"
#include "gui/common/icons.h"
#include "gui/common/text.h"
#include "gui/document/job.h"
#include "gui/storage/byte_lane.h"

namespace onnxlens::gui {
namespace {

using namespace Qt::StringLiterals;

constexpr int columnTotal = std::to_underlying(TensorColumn::Consumers) + 1;

bool isNumeric(TensorColumn column)
{
    return column == TensorColumn::Bytes || column == TensorColumn::Offset || column == TensorColumn::Alignment;
}

QVariant alignmentOf(TensorColumn column)
{
    return QVariant::fromValue((isNumeric(column) ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

QVariant colourOf(const TensorRow& row, TensorColumn column)
{
    const Storage storage = row.stored->placement.storage;
    if (column == TensorColumn::Storage)
        return storage == Storage::External ? theme().externalData
            : storage == Storage::Inline    ? theme().inlineData
                                            : theme().computedData;
    if (column == TensorColumn::File && row.stored->tensor.bytes.fault() != nullptr)
        return theme().error;
    if (column == TensorColumn::Alignment && storage == Storage::External
        && row.bytes > ExportOptions::defaultAlignThreshold && row.alignment() < ExportOptions::defaultAlignment)
        return theme().warning;
    if (column >= TensorColumn::File && column != TensorColumn::Offset)
        return theme().mutedText;
    return {};
}

} // namespace

TensorListing::TensorListing(std::shared_ptr<const TensorRows> rows, const TensorQuery& query)
    : all(std::move(rows)),
      shown(selectRows(*all->model, all->rows, query)),
      lineOf(all->model->tensors.size(), -1),
      isShown(all->model->tensors.size())
{
    for (int line = 0; line < std::ssize(shown); ++line) {
        lineOf[at(line).site->tensor] = line;
        isShown[at(line).site->tensor] = true;
        bytes += at(line).bytes;
    }
    for (const TensorRow& row : all->rows)
        largestOffset = std::max(largestOffset, row.offset().value_or(0));
}

void TensorTableModel::setListing(TensorListingPtr listing)
{
    beginResetModel();
    releaseInBackground(std::exchange(m_listing, std::move(listing)));
    endResetModel();
}

void TensorTableModel::setHexOffsets(bool isHex)
{
    m_isHex = isHex;
    constexpr int column = std::to_underlying(TensorColumn::Offset);
    if (rowCount() > 0)
        emit dataChanged(index(0, column), index(rowCount() - 1, column));
}

int TensorTableModel::widthOfNumbers(int column, const QFontMetrics& metrics) const
{
    if (column == std::to_underlying(TensorColumn::Offset))
        return QFontMetrics(monospaceFont()).horizontalAdvance(offsetText(m_listing->largestOffset, m_isHex));
    return isNumeric(static_cast<TensorColumn>(column)) ? metrics.horizontalAdvance(u"8.88 MiB"_s) : 0;
}

int TensorTableModel::rowCount(const QModelIndex& parent) const
{
    return m_listing && !parent.isValid() ? static_cast<int>(m_listing->shown.size()) : 0;
}

int TensorTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : columnTotal;
}

QString TensorTableModel::cellText(const Snapshot& model, const TensorRow& row, TensorColumn column, bool isHex)
{
    switch (column) {
    case TensorColumn::Name:
        return displayText(row.site->name);
    case TensorColumn::Type:
        return displayText(nameOf(row.stored->tensor.type));
    case TensorColumn::Shape:
        return displayText(formatShape(row.stored->tensor.shape));
    case TensorColumn::Bytes:
        return bytesText(row.bytes);
    case TensorColumn::Storage:
        return toQString(titleOf(row.stored->placement.storage));
    case TensorColumn::File:
        return displayText(row.file);
    case TensorColumn::Offset:
        return row.offset() ? offsetText(*row.offset(), isHex) : QString();
    case TensorColumn::Alignment:
        if (!row.alignment())
            return {};
        return (row.alignment() == largestUsefulAlignment ? u"≥ "_s : QString()) + bytesText(*row.alignment());
    case TensorColumn::Role:
        return toQString(titleOf(row.site->role));
    case TensorColumn::Consumers:
        break;
    }
    if (row.consumers.empty())
        return {};
    const QString first = displayText(model.nodes[row.consumers.front()].opType);
    return row.consumers.size() == 1 ? first : u"%1 +%2"_s.arg(first, countText(row.consumers.size() - 1));
}

QString TensorTableModel::toolTip(const TensorRow& row, TensorColumn column) const
{
    constexpr std::size_t mostConsumers = 12;
    const Snapshot& model = *m_listing->all->model;
    QStringList lines{cellText(model, row, column, !m_isHex)};
    if (column == TensorColumn::Bytes) {
        lines = {tr("%1 bytes").arg(countText(row.bytes))};
    } else if (column == TensorColumn::Offset && !row.offset()) {
        lines = {tr("The bytes are not one plain range of a file.")};
    } else if (column == TensorColumn::Consumers) {
        lines.clear();
        for (const NodeId node : row.consumers | std::views::take(mostConsumers))
            lines.append(displayText(model.label(model.nodes[node])));
    } else if (const std::string scope = scopeName(model, row.site->graph); !scope.empty()) {
        lines.append(tr("In %1").arg(displayText(scope)));
    }
    if (const Error* fault = row.stored->tensor.bytes.fault())
        lines.append(toQString(fault->message));
    return lines.isEmpty() ? QString() : plainToolTip(lines.join(u'\n'));
}

QString TensorTableModel::textOf(const TensorListing& listing, const std::vector<int>& lines, bool isHex)
{
    QStringList text;
    for (const int line : lines) {
        QStringList cells;
        for (int column = 0; column < columnTotal; ++column) {
            const TensorRow& row = listing.at(line);
            const auto kind = static_cast<TensorColumn>(column);
            // Numbers are exact and bare, for a spreadsheet or a program.
            const auto number = kind == TensorColumn::Bytes ? row.bytes
                : kind == TensorColumn::Alignment           ? row.alignment()
                : kind == TensorColumn::Offset && !isHex    ? row.offset()
                                                            : std::nullopt;
            const QString cell = number ? QString::number(*number) : cellText(*listing.all->model, row, kind, isHex);
            cells.append(QString::fromStdString(withoutFormula(cell.toStdString())));
        }
        text.append(cells.join(u'\t'));
    }
    return text.join(u'\n');
}

QVariant TensorTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const TensorRow& row = m_listing->at(index.row());
    const auto column = static_cast<TensorColumn>(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return cellText(*m_listing->all->model, row, column, m_isHex);
    case Qt::ToolTipRole:
        return toolTip(row, column);
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    case Qt::ForegroundRole:
        return colourOf(row, column);
    case Qt::FontRole:
        return column == TensorColumn::Offset ? monospaceFont() : QVariant();
    case Qt::DecorationRole:
        return column == TensorColumn::Name && row.stored->tensor.bytes.fault() != nullptr
            ? icon("error", &Theme::error)
            : QVariant();
    default:
        return {};
    }
}

QVariant TensorTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole && isNumeric(static_cast<TensorColumn>(section)))
        return QVariant::fromValue(Qt::Alignment(Qt::AlignCenter));
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Type"), tr("Shape"), tr("Size"), tr("Storage"), tr("File"), tr("Offset"),
        tr("Aligned"), tr("Role"), tr("Used by")}
        .value(section);
}

} // namespace onnxlens::gui
