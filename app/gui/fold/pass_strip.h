#pragma once

#include "gui/fold/fold_review.h"

#include <QWidget>

namespace onnxlens::gui {

class PassCard;

/// The way from the original to the folded model, a card for each pass. A card's box switches the pass, and the card
/// itself narrows the list to that pass.
class PassStrip : public QWidget {
    Q_OBJECT

public:
    explicit PassStrip(FoldReview& review);

    std::optional<Pass> chosenPass() const;
    /// Does not emit passChosen().
    void choosePass(std::optional<Pass> pass);

signals:
    void passChosen(std::optional<onnxlens::Pass> pass);

private:
    void updateFigures();
    void updateSwitches();

    FoldReview& m_review;
    PassCard* m_original;
    PassCard* m_folded;
    std::map<Pass, PassCard*> m_cards;
};

} // namespace onnxlens::gui
