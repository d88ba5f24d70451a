#include "gui/fold/pass_strip.h"

#include "gui/common/flat_style.h"
#include "gui/common/text.h"
#include "gui/fold/marks.h"

#include <QtWidgets>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

/// A title over a count of nodes and one of bytes.
class PassCard : public QAbstractButton {
public:
    explicit PassCard(const QString& title)
    {
        setText(title);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::NoFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void addSwitch(const QString& accessibleName)
    {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        box = new QCheckBox(this);
        box->setAccessibleName(accessibleName);
        box->setToolTip(accessibleName);
        box->setFixedSize(18, 18);
    }

    void setFigures(const QString& nodes, const QString& bytes, bool isIdle = false)
    {
        m_nodes = nodes;
        m_bytes = bytes;
        m_isIdle = isIdle;
        setAccessibleDescription(nodes + u' ' + bytes);
        update();
    }

    QSize sizeHint() const override { return {130, 2 * fontMetrics().height() + 19}; }

    QCheckBox* box = nullptr;

protected:
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        if (box != nullptr)
            box->move(width() - 25, 6);
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& colours = theme();
        QPainter painter(this);
        if (isChecked())
            drawRounded(&painter, rect(), colours.selection, colours.accent, 7);
        else if (box != nullptr)
            drawRounded(
                &painter, rect(), colours.surface, hasFocus() || underMouse() ? colours.accent : colours.border, 7);
        QRect line(10, 7, width() - 16, fontMetrics().height());
        const auto write = [&](const QString& words, const QColor& colour, int room) {
            painter.setPen(colour);
            painter.drawText(line, Qt::TextSingleLine, painter.fontMetrics().elidedText(words, Qt::ElideRight, room));
        };
        painter.setFont(headingFont());
        write(text(), m_isIdle ? colours.mutedText : colours.text, line.width() - (box != nullptr ? 20 : 0));
        line.translate(0, line.height() + 4);
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.9);
        painter.setFont(small);
        const QString both = m_nodes + u" · "_s + m_bytes;
        const bool showsBoth = !m_bytes.isEmpty() && painter.fontMetrics().horizontalAdvance(both) <= line.width();
        write(showsBoth ? both : m_nodes, colours.mutedText, line.width());
    }

private:
    QString m_nodes;
    QString m_bytes;
    bool m_isIdle = false;
};

PassStrip::PassStrip(FoldReview& review)
    : m_review(review), m_original(new PassCard(tr("Original"))), m_folded(new PassCard(tr("Folded")))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 8, 4, 8);
    layout->setSpacing(6);
    layout->addWidget(m_original);
    for (const Pass pass : allPasses) {
        PassCard* card = m_cards[pass] = new PassCard(passTitle(pass));
        card->setObjectName(nameOf(pass));
        card->addSwitch(tr("Run the pass %1").arg(passTitle(pass)));
        layout->addWidget(card);
        connect(card, &PassCard::clicked, this, [this, pass](bool isChosen) {
            choosePass(isChosen ? std::optional(pass) : std::nullopt);
            emit passChosen(chosenPass());
        });
        connect(card->box, &QCheckBox::clicked, this, [this, pass](bool isOn) {
            m_review.refold([&](FoldOptions& options) {
                isOn ? void(options.skippedPasses.erase(pass)) : void(options.skippedPasses.insert(pass));
            });
        });
    }
    layout->addWidget(m_folded);
    connect(&review, &FoldReview::foldChanged, this, &PassStrip::updateFigures);
    // A fold that is cancelled or fails leaves the old options in force.
    connect(&review.document(), &Document::jobsChanged, this, &PassStrip::updateSwitches, Qt::QueuedConnection);
    updateFigures();
}

std::optional<Pass> PassStrip::chosenPass() const
{
    for (const auto& [pass, card] : m_cards) {
        if (card->isChecked())
            return pass;
    }
    return std::nullopt;
}

void PassStrip::choosePass(std::optional<Pass> pass)
{
    for (const auto& [own, card] : m_cards)
        card->setChecked(own == pass);
}

void PassStrip::updateFigures()
{
    if (!m_review.fold())
        return choosePass(std::nullopt);
    const auto nodesText = [](std::size_t count) { return tr("%n node(s)", nullptr, static_cast<int>(count)); };
    const auto present = [&](PassCard* card, const Snapshot& model) {
        card->setFigures(nodesText(model.nodeCount()), bytesText(model.tensorBytes()));
        card->setToolTip(card->accessibleDescription());
    };
    present(m_original, *m_review.document().original());
    present(m_folded, *m_review.fold()->result.model);
    for (const auto& [pass, totals] : std::views::zip(allPasses, totalsByPass(m_review.journal()))) {
        PassCard* card = m_cards.at(pass);
        const QString steps = tr("%n step(s)", nullptr, static_cast<int>(totals.steps));
        const QString nodes = totals.removedNodes > 0 ? u'−' + nodesText(totals.removedNodes) : steps;
        const QString bytes = totals.netBytes != 0 ? signedBytesText(totals.netBytes) : QString();
        if (totals.steps > 0)
            card->setFigures(nodes, bytes);
        else
            card->setFigures(
                m_review.fold()->options.skippedPasses.contains(pass) ? tr("switched off") : tr("nothing to do"), {},
                true);
        card->setToolTip(plainToolTip(toQString(describe(pass)) + u'\n'
            + tr("%1, %2 removed, %3").arg(steps, nodesText(totals.removedNodes), signedBytesText(totals.netBytes))));
    }
    updateSwitches();
}

void PassStrip::updateSwitches()
{
    const FoldOptions options = m_review.document().foldOptions();
    for (const auto& [pass, card] : m_cards)
        card->box->setChecked(!options.skippedPasses.contains(pass));
}

} // namespace onnxlens::gui
