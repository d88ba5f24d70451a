#pragma once

#include "layout/outline.h"

#include <QAbstractItemModel>

#include <memory>

namespace onnxlens::gui {

class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// A group's weight bytes, as text.
    static constexpr int weightsRole = Qt::UserRole;

    using QAbstractItemModel::QAbstractItemModel;
    using QObject::parent;

    /// May be null.
    const std::shared_ptr<const Outline>& outline() const { return m_outline; }
    void setOutline(std::shared_ptr<const Outline> outline);
    const Outline::Item& itemAt(const QModelIndex& index) const { return m_outline->items[index.internalId()]; }
    QModelIndex indexOf(std::uint32_t item) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QIcon iconOf(const Outline::Item& item) const;

    std::shared_ptr<const Outline> m_outline;
};

} // namespace onnxlens::gui
