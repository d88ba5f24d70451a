#pragma once

#include "audit/verify.h"

#include <QAbstractListModel>

#include <filesystem>
#include <map>

namespace onnxlens::gui {

using InputFiles = std::map<std::string, std::filesystem::path>;

/// A verification as a list: where the models diverge, their outputs with the worst first, and their inputs.
class VerifyRows : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Without a verification, only the inputs are listed.
    void show(std::shared_ptr<const Verification> verification, std::vector<std::string> inputs, InputFiles files);

    /// These two give null for a row of another kind.
    const ComparedValue* valueAt(const QModelIndex& index) const;
    const std::string* inputAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    /// Has one of the three.
    struct Row {
        QString heading;
        const ComparedValue* value = nullptr;
        const std::string* input = nullptr;
    };

    static QString titleOf(const Row& row);
    QString noteOf(const Row& row) const;
    QIcon pictureOf(const Row& row) const;

    std::shared_ptr<const Verification> m_verification;
    std::vector<std::string> m_inputs;
    InputFiles m_files;
    std::vector<Row> m_rows;
};

} // namespace onnxlens::gui
