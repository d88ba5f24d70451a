#pragma once

#include "audit/byte_map.h"
#include "audit/totals.h"
#include "gui/document/document.h"
#include "gui/storage/tensor_table.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QStackedWidget;
class QTableView;

namespace onnxlens::gui {

class ByteMapView;
class ElidedLabel;
class EmptyState;
class SegmentedControl;
class TotalsView;

/// Where a model's bytes are: the byte map and the totals, over the table of all tensors.
class StorageView : public QWidget {
    Q_OBJECT

public:
    explicit StorageView(Document& document, QWidget* parent = nullptr);

    /// The rows that the table shows, in its order.
    void saveCsv(const std::filesystem::path& path);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Survey {
        TensorRows tensors;
        ByteMap map;
        /// By SumBy.
        std::vector<Total> totals;
    };

    QWidget* createMapPane();
    QWidget* createTotalsPane();
    QWidget* createTablePane();
    void createTableActions();
    void forgetModel(ModelChange change);
    void survey();
    void showSurvey(std::shared_ptr<const Survey> survey);
    void showTotals();
    void query();
    void showListing(const TensorListingPtr& listing);
    void fitColumns();
    void fitNameColumn();
    void followSelection(const QObject* source);
    void select(TensorId tensor, const QObject* source);
    void copyRows();
    void askForCsvPath();

    Document& m_document;
    std::shared_ptr<const Survey> m_survey;
    ByteMapView* m_map;
    TotalsView* m_totals;
    SegmentedControl* m_grouping;
    TensorTableModel* m_tensors;
    QTableView* m_table;
    QStackedWidget* m_tablePages;
    EmptyState* m_noRows;
    QLineEdit* m_filter;
    ElidedLabel* m_count;
    SegmentedControl* m_offsetBase;
    QAction* m_showAll = nullptr;
    QAction* m_saveCsv = nullptr;
    bool m_isFollowing = false;
    bool m_needsColumnFit = true;
    Job m_surveyJob;
    Job m_queryJob;
    Job m_copyJob;
    Job m_saveJob;
};

} // namespace onnxlens::gui
