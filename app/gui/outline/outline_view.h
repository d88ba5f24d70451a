#pragma once

#include "gui/document/document.h"
#include "layout/outline.h"

#include <QTreeView>

namespace onnxlens::gui {

class GraphView;
class OutlineModel;

/// The graph that a GraphView shows, as a tree. Both have the same selection.
class OutlineView : public QTreeView {
    Q_OBJECT

public:
    OutlineView(Document& document, GraphView& graphView, QWidget* parent = nullptr);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void followScene();
    void adopt(std::shared_ptr<const Outline> outline);
    void followSelection();
    void activate(const QModelIndex& index);
    bool isCurrent() const;

    Document& m_document;
    GraphView& m_graphView;
    OutlineModel* m_model;
    Job m_job;
    bool m_isSyncing = false;
};

} // namespace onnxlens::gui
