#pragma once

#include "gui/document/document.h"
#include "layout/search.h"

#include <QLineEdit>

class QLabel;
class QTreeView;

namespace onnxlens::gui {

class HitList;

/// Finds nodes, weights and values as the user types, and lists them under itself. Choosing one selects it.
class FindField : public QLineEdit {
    Q_OBJECT

public:
    explicit FindField(Document& document, QWidget* parent = nullptr);
    ~FindField() override;

    /// Find, Find Next and Find Previous.
    QList<QAction*> commands() const { return m_commands; }
    void searchFor(const QString& query);

signals:
    /// After it was selected, even if it already was.
    void chosen(onnxlens::Subject subject);
    /// The user is done with the field, and the keyboard should go back to the graph.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void createPanel();
    void showPanel();
    void forgetIndex();
    void buildIndex();
    void search();
    void step(int rows);
    void choose(int row);
    void accept(int row);
    void finish();

    Document& m_document;
    QList<QAction*> m_commands;
    std::shared_ptr<const SearchIndex> m_index;
    Job m_indexJob;
    Job m_searchJob;
    /// Enter came before the hits.
    bool m_takesFirstHit = false;

    HitList* m_hits;
    /// A child of the window rather than a pop-up, so that the field keeps the keyboard.
    QPointer<QWidget> m_panel;
    QTreeView* m_list = nullptr;
    QLabel* m_count = nullptr;
    HitFilter m_filter{true, true, true};
};

} // namespace onnxlens::gui
