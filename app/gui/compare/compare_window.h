#pragma once

#include "gui/compare/change_list.h"
#include "gui/document/job.h"
#include "layout/source.h"

#include <QMainWindow>

#include <filesystem>

class QLabel;
class QLineEdit;
class QProgressBar;
class QTableView;
class QToolBar;
class QTabWidget;

namespace onnxlens::gui {

class Banner;
class GraphPair;
class TensorViewer;

/// Two models side by side: an account of what differs, the lists behind it, both graphs, and the chosen tensors.
class CompareWindow : public QMainWindow {
    Q_OBJECT

public:
    /// A file to read, or a model that is already open.
    struct Source {
        std::filesystem::path path;
        SnapshotPtr model = {};
        /// Follows the file's name, such as "folded".
        QString remark = {};
    };

    enum class List : std::uint8_t { Tensors, Nodes, Properties };

    CompareWindow();
    ~CompareWindow() override;

    /// Returns at once.
    void compare(const Both<Source>& sources);
    /// Once the comparison is there, selects the node or tensor of that name.
    void selectWhenReady(const std::string& name) { m_nameToSelect = name; }
    void setFlat(bool flat);

    /// Null until it is known.
    const std::shared_ptr<const ModelDiff>& diff() const { return m_diff; }
    QString account() const;
    QTableView* table(List list) const { return m_tables[static_cast<std::size_t>(list)]; }
    GraphPair* graphs() const { return m_graphs; }
    TensorViewer* viewer() const { return m_viewer; }

signals:
    void failed(const QString& title, const onnxlens::Error& error);

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Outcome;

    void createActions();
    QWidget* createSidebar();
    void addList(const QStringList& headings, const QString& accessibleName);
    ChangeList* listOf(List list) const;
    void updateTabs();
    void updateProgress();

    void showModels(const Both<SnapshotPtr>& models);
    void showOutcome(const Outcome& outcome);
    void showVerdict();
    void fail(const QString& title, const Error& error);
    void replace(int side);

    bool choose(List list, const std::function<bool(const ChangeRow&)>& isWanted);
    void step(int distance);
    void showRow(const ChangeRow& row);
    void showPicked(int side, Subject subject);
    void showPair(const TensorDiff& pair);
    void showNode(int side, NodeId node, const NodeDiff* change);

    Both<Source> m_sources;
    std::shared_ptr<const ModelDiff> m_diff;
    std::string m_nameToSelect;
    /// The graphs stay where they are while a click in them is passed on to the lists.
    bool m_isFollowingGraph = false;

    Banner* m_verdict;
    QString m_summary;
    QLabel* m_account;
    QLineEdit* m_filter;
    QTabWidget* m_tabs;
    std::vector<QTableView*> m_tables;
    GraphPair* m_graphs;
    Banner* m_problem;
    Banner* m_note;
    TensorViewer* m_viewer;
    QProgressBar* m_progress;
    QToolBar* m_toolBar = nullptr;
    int m_labelledToolBarWidth = 0;
    QAction* m_flat = nullptr;
    Job m_job;
};

} // namespace onnxlens::gui
