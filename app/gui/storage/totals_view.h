#pragma once

#include "audit/totals.h"

#include <QAbstractItemModel>
#include <QTreeView>

#include <memory>
#include <unordered_map>

namespace onnxlens::gui {

/// The parts of a Total as a tree: name, size and share.
class TotalsModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// The part of the whole that a row stands for, from 0 to 1.
    static constexpr int shareRole = Qt::UserRole;

    using QAbstractItemModel::QAbstractItemModel;

    /// May be null.
    void setTotal(std::shared_ptr<const Total> total);
    const Total* totalAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const Total> m_total;
    /// Of the totals that an index was made for.
    mutable std::unordered_map<const Total*, const Total*> m_parents;
};

/// Each total over a bar of its share.
class TotalsView : public QTreeView {
    Q_OBJECT

public:
    explicit TotalsView(QWidget* parent = nullptr);

    /// Opens the groups that make up much of the whole.
    void setTotal(std::shared_ptr<const Total> total);
    /// Null when none is selected.
    const Total* chosen() const;

signals:
    void chosenChanged();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    TotalsModel* m_totals;
};

} // namespace onnxlens::gui
