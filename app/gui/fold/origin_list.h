#pragma once

#include "gui/fold/fold_review.h"

#include <QTreeWidget>

namespace onnxlens::gui {

/// The constants behind a step, back to the stored weights and the files that hold them.
class OriginList : public QTreeWidget {
    Q_OBJECT

public:
    explicit OriginList(FoldReview& review);

    void setOrigins(std::vector<Origin> origins);
    /// Null when none is chosen.
    const Origin* current() const;
    /// Does not emit picked(). False when the value is not listed.
    bool choose(ValueId value);

signals:
    void picked();
    void stepRequested(std::size_t step);

private:
    void follow();
    QString whereabouts(const Origin& origin) const;

    FoldReview& m_review;
    std::vector<Origin> m_origins;
    QAction* m_follow;
    bool m_isQuiet = false;
};

} // namespace onnxlens::gui
