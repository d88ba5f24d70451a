#pragma once

#include "audit/tensor_query.h"

#include <QAbstractTableModel>
#include <QFontMetrics>

#include <memory>

namespace onnxlens::gui {

/// The rows of one model, which it keeps alive.
struct TensorRows {
    SnapshotPtr model;
    std::vector<TensorRow> rows;
};

/// The answer to one TensorQuery.
struct TensorListing {
    std::shared_ptr<const TensorRows> all;
    std::vector<std::uint32_t> shown;
    /// -1 for a tensor that is not shown.
    Table<TensorId, int> lineOf;
    Table<TensorId, bool> isShown;
    std::uint64_t bytes = 0;
    std::uint64_t largestOffset = 0;

    TensorListing(std::shared_ptr<const TensorRows> rows, const TensorQuery& query);
    const TensorRow& at(int line) const { return all->rows[shown[line]]; }
};

using TensorListingPtr = std::shared_ptr<const TensorListing>;

/// Its columns are those of TensorColumn.
class TensorTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// May be null.
    void setListing(TensorListingPtr listing);
    const TensorListingPtr& listing() const { return m_listing; }
    void setHexOffsets(bool isHex);
    /// What the longest number in any row needs, since a shortened number misleads; 0 for a column of text.
    int widthOfNumbers(int column, const QFontMetrics& metrics) const;

    /// Those lines with tabs between their cells, for the clipboard. Safe from any thread.
    static QString textOf(const TensorListing& listing, const std::vector<int>& lines, bool isHex);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString cellText(const Snapshot& model, const TensorRow& row, TensorColumn column, bool isHex);
    QString toolTip(const TensorRow& row, TensorColumn column) const;

    TensorListingPtr m_listing;
    bool m_isHex = true;
};

} // namespace onnxlens::gui
