#pragma once

#include "gui/document/document.h"
#include "layout/search.h"

#include <QAbstractTableModel>

namespace onnxlens::gui {

/// The hits of one search. Their text is made only for the rows that are shown.
class HitList : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Type, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setHits(SnapshotPtr model, ShapesPtr shapes, std::vector<Hit> hits);
    /// All of them; there are rows only for the first.
    std::size_t hitCount() const { return m_hits.size(); }
    Subject subjectAt(int row) const { return m_hits[row].subject; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    QString nameOf(const Hit& hit) const;
    QString typeOf(const Hit& hit) const;

    SnapshotPtr m_model;
    ShapesPtr m_shapes;
    std::vector<Hit> m_hits;
    std::size_t m_rowCount = 0;
};

} // namespace onnxlens::gui
