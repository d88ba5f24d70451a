#pragma once

#include "gui/fold/fold_review.h"
#include "layout/source.h"

#include <QWidget>

class QStackedWidget;

namespace onnxlens::gui {

class ElidedLabel;
class GraphCanvas;

/// `content` under a small title.
QWidget* captioned(ElidedLabel* caption, QWidget* content);

/// One side of a step: its nodes as a graph or, where it has none, words on what there is instead.
class PiecePane : public QWidget {
    Q_OBJECT

public:
    PiecePane();

    void showPiece(
        const QString& caption, const GraphSource& source, const ShapesPtr& shapes, ThemeColour tint = nullptr);
    void showWords(const QString& caption, const char* iconName, const QString& title, const QString& hint);

signals:
    void valueClicked(onnxlens::ValueId value);

protected:
    void changeEvent(QEvent* event) override;

private:
    void applyTint();

    ElidedLabel* m_caption;
    QStackedWidget* m_pages;
    GraphCanvas* m_canvas;
    EmptyState* m_words;
    ThemeColour m_tint = nullptr;
};

} // namespace onnxlens::gui
