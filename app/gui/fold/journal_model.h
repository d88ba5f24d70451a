#pragma once

#include "gui/fold/fold_review.h"

#include <QAbstractTableModel>

namespace onnxlens::gui {

enum class JournalSection : std::uint8_t { Steps, Skipped, Corrections };

/// One row of the journal.
struct JournalEntry {
    JournalSection section = JournalSection::Steps;
    std::size_t index = 0;

    bool operator==(const JournalEntry&) const = default;
};

/// One section of a fold's journal, filtered and sorted in a job. It resets whenever the order changes.
class JournalModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Description, Nodes, Size, Change, CheckError, ColumnCount };

    struct Query {
        JournalSection section = JournalSection::Steps;
        std::optional<Pass> pass;
        /// All of its words must occur.
        QString text;
        int column = CheckError;
        Qt::SortOrder order = Qt::DescendingOrder;
    };

    JournalModel(FoldReview& review, QObject* parent);

    const Query& query() const { return m_query; }
    void setQuery(const Query& query);
    bool isArranging() const { return m_job.isRunning(); }
    JournalEntry entryAt(int row) const { return {m_section, m_rows.at(row)}; }
    /// -1 if it is not listed.
    int rowOf(const JournalEntry& entry) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    /// The rows now answer query().
    void arranged();

private:
    void arrange();
    void noteChecks();
    QVariant figure(std::size_t step, int column, int role) const;
    QIcon iconOf(const JournalEntry& entry) const;

    FoldReview& m_review;
    Query m_query;
    JournalSection m_section = JournalSection::Steps;
    std::vector<std::size_t> m_rows;
    std::size_t m_wrongWhenArranged = 0;
    Job m_job;
};

} // namespace onnxlens::gui
