#include "gui/fold/piece_pane.h"

#include "gui/common/controls.h"
#include "gui/graph/graph_canvas.h"

#include <QtWidgets>

namespace onnxlens::gui {

QWidget* captioned(ElidedLabel* caption, QWidget* content)
{
    caption->setForegroundRole(QPalette::PlaceholderText);
    caption->setBackgroundRole(QPalette::AlternateBase);
    caption->setAutoFillBackground(true);
    caption->setContentsMargins(10, 4, 6, 5);
    return columnOf({caption, content});
}

PiecePane::PiecePane()
    : m_caption(new ElidedLabel),
      m_pages(new QStackedWidget),
      m_canvas(new GraphCanvas),
      m_words(new EmptyState("tensor", {}))
{
    m_canvas->setFitsAutomatically(true);
    m_canvas->setMinimapShown(false);
    m_pages->addWidget(m_canvas);
    m_pages->addWidget(m_words);
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(100, 90);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(captioned(m_caption, m_pages));
    connect(m_canvas, &GraphCanvas::selected, this, [this](Subject subject) {
        if (subject.value)
            emit valueClicked(subject.value);
    });
}

void PiecePane::showPiece(const QString& caption, const GraphSource& source, const ShapesPtr& shapes, ThemeColour tint)
{
    m_caption->setText(caption);
    m_canvas->setAccessibleName(caption);
    // Rows of weights would shrink several nodes until nothing can be read, and the origins list them anyway.
    m_canvas->setOptions({.cards = {.showsWeights = source.piece->nodes.size() == 1}});
    m_canvas->setSource(source, shapes);
    m_pages->setCurrentWidget(m_canvas);
    m_tint = tint;
    applyTint();
}

void PiecePane::showWords(const QString& caption, const char* iconName, const QString& title, const QString& hint)
{
    m_caption->setText(caption);
    m_canvas->setSource({});
    m_words->setContent(iconName, title, hint);
    m_pages->setCurrentWidget(m_words);
}

void PiecePane::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        applyTint();
}

void PiecePane::applyTint()
{
    GraphCanvas::Tints tints;
    if (const auto& piece = m_canvas->source().piece; piece && m_tint != nullptr) {
        for (std::size_t position = 0; position < piece->nodes.size(); ++position)
            tints[NodeId(position)] = theme().*m_tint;
    }
    m_canvas->setTints(tints.empty() ? std::nullopt : std::optional(std::move(tints)));
}

} // namespace onnxlens::gui
