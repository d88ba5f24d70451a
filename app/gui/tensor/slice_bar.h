#pragma once

#include "gui/tensor/viewpoint.h"

#include <QPointer>
#include <QWidget>

#include <vector>

class QComboBox;
class QLabel;
class QSlider;
class QSpinBox;

namespace onnxlens::gui {

class SegmentedControl;

/// For more than two dimensions: the whole tensor or one slice, with a picker for each of the slice's axes and a
/// slider for each of the others.
class SliceBar : public QWidget {
    Q_OBJECT

public:
    SliceBar();

    /// Hides itself for null, and where there is nothing to slice.
    void setViewpoint(Viewpoint* viewpoint);

private:
    struct Stepper {
        QWidget* box;
        QLabel* label;
        QSlider* slider;
        QSpinBox* number;
        std::size_t axis = 0;
    };

    void pickAxis(std::size_t& picked, std::size_t& other, std::size_t axis);
    void addStepper();
    void step(std::size_t stepper, int position);
    void follow();

    QPointer<Viewpoint> m_viewpoint;
    SegmentedControl* m_extent;
    QComboBox* m_rows;
    QComboBox* m_columns;
    Viewpoint::Axes m_picked;
    std::vector<Stepper> m_steppers;
};

} // namespace onnxlens::gui
