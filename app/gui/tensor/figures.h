#pragma once

#include "tensor/comparison.h"
#include "tensor/statistics.h"

#include <QLabel>

#include <optional>
#include <vector>

namespace onnxlens::gui {

/// The numbers that describe a tensor or a difference. One that belongs to an element links to it.
class Figures : public QLabel {
    Q_OBJECT

public:
    struct Figure {
        QString name;
        QString value;
        std::optional<std::uint64_t> index = {};
        bool isAlarming = false;
    };

    Figures();

    /// Reads the tensor's extremes, so as to show them exactly.
    static Result<std::vector<Figure>> of(const Statistics& statistics, const Tensor& tensor, bool exactly);
    static std::vector<Figure> of(const Comparison& comparison);

    void setFigures(std::vector<Figure> figures);
    /// Empty when there is no such figure.
    QString valueOf(const QString& name) const;
    /// One under another, or else in two lines.
    void setColumn(bool isColumn);

signals:
    void indexChosen(std::uint64_t index);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild();

    std::vector<Figure> m_figures;
    bool m_isColumn = false;
};

} // namespace onnxlens::gui
