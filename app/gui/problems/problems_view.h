#pragma once

#include "gui/problems/problem_finder.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QTableView;

namespace onnxlens::gui {

class EmptyState;
class ProblemListModel;
class SegmentedControl;

/// The errors and advice for the open model. Picking one selects its node or tensor, and activating it goes there.
class ProblemsView : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsView(ProblemFinder& finder, QWidget* parent = nullptr);

signals:
    void exportRequested();

private:
    void createActions();
    QWidget* createDetailPane();
    void refresh();
    void showEmptyState();
    const Problem* current() const;
    Selection selectionOf(const Problem& problem) const;
    void showCurrent();
    void goTo(View view);

    ProblemFinder& m_finder;
    Document& m_document;
    ProblemListModel* m_problems;
    QTableView* m_list;
    SegmentedControl* m_severity;
    QStackedWidget* m_pages;
    EmptyState* m_empty;
    QWidget* m_detailPane = nullptr;
    QLabel* m_message;
    QAction* m_showInGraph = nullptr;
    QAction* m_showInStorage = nullptr;
    QAction* m_locate = nullptr;
    QAction* m_export = nullptr;
    QAction* m_verify = nullptr;
};

} // namespace onnxlens::gui
