#pragma once

#include "audit/model_diff.h"
#include "gui/common/icons.h"

#include <QAbstractTableModel>
#include <QStringList>

#include <memory>
#include <vector>

namespace onnxlens::gui {

struct ChangeRow {
    QStringList cells;
    /// For each cell that sorts as a number, that number; else NaN.
    std::vector<double> numbers;
    QString toolTip;
    const char* iconName = nullptr;
    ThemeColour colour = &Theme::mutedText;
    /// False for what is the same in both models.
    bool isChange = true;

    /// What the row stands for: at most one of these, which point into the diff.
    const TensorDiff* pair = nullptr;
    const NodeDiff* node = nullptr;
    const ComparedTensor* lone = nullptr;
    int loneSide = 0;
};

using ChangeRows = std::shared_ptr<const std::vector<ChangeRow>>;

/// Rows that were worded in advance, sorted and filtered.
class ChangeList : public QAbstractTableModel {
    Q_OBJECT

public:
    /// A heading that starts with '>' is that of a right-aligned column.
    ChangeList(QStringList headings, QObject* parent);
    ~ChangeList() override;

    /// These take long for large models, and may run on any thread.
    static ChangeRows tensorRows(const ModelDiff& diff);
    static ChangeRows nodeRows(const ModelDiff& diff, const Both<SnapshotPtr>& models);
    static ChangeRows propertyRows(const ModelDiff& diff);
    static ThemeColour colourOf(NodeChange change);
    static QString titleOf(NodeChange change);

    void setRows(ChangeRows rows);
    void setFilter(const QString& text);
    const ChangeRow& row(int position) const { return *m_shown[position]; }
    /// -1 when no row that is shown satisfies `isWanted`.
    int find(const std::function<bool(const ChangeRow&)>& isWanted) const;
    std::size_t changeCount() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Column -1 gives the diff's own order, the worst first.
    void sort(int column, Qt::SortOrder order) override;

private:
    void rearrange();

    QStringList m_headings;
    ChangeRows m_rows = std::make_shared<std::vector<ChangeRow>>();
    std::vector<const ChangeRow*> m_shown;
    QString m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace onnxlens::gui
