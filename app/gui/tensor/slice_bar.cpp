#include "gui/tensor/slice_bar.h"

#include "gui/common/controls.h"
#include "gui/common/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSlider>
#include <QSpinBox>

#include <algorithm>
#include <limits>

namespace onnxlens::gui {
namespace {

/// Further axes are reached by going to an index.
constexpr std::size_t maxSteppers = 4;
constexpr std::size_t maxRank = 64;

} // namespace

SliceBar::SliceBar()
    : m_extent(new SegmentedControl({tr("Whole"), tr("Slice")})), m_rows(new QComboBox), m_columns(new QComboBox)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 2);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(m_extent);
    layout->addWidget(mutedLabel(tr("Rows")));
    layout->addWidget(m_rows);
    layout->addWidget(mutedLabel(tr("Columns")));
    layout->addWidget(m_columns);
    for (std::size_t i = 0; i < maxSteppers; ++i)
        addStepper();
    layout->addStretch();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_rows->setAccessibleName(tr("Axis of the rows"));
    m_columns->setAccessibleName(tr("Axis of the columns"));
    for (QComboBox* picker : {m_rows, m_columns}) {
        picker->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        picker->setPlaceholderText(tr("Pick axis"));
    }

    connect(m_extent, &SegmentedControl::activated, this,
        [this](int index) { m_viewpoint->setAxes(index == 1 ? std::optional(m_picked) : std::nullopt); });
    connect(m_rows, &QComboBox::activated, this, [this](int axis) { pickAxis(m_picked.rows, m_picked.columns, axis); });
    connect(
        m_columns, &QComboBox::activated, this, [this](int axis) { pickAxis(m_picked.columns, m_picked.rows, axis); });
    hide();
}

void SliceBar::addStepper()
{
    const Stepper stepper{new QWidget, mutedLabel(), new QSlider(Qt::Horizontal), new QSpinBox};
    auto* row = new QHBoxLayout(stepper.box);
    row->setContentsMargins(8, 0, 0, 0);
    row->addWidget(stepper.label);
    row->addWidget(stepper.slider);
    row->addWidget(stepper.number);
    stepper.box->setMaximumWidth(280);
    static_cast<QBoxLayout*>(layout())->addWidget(stepper.box, 1);
    const auto move = std::bind_front(&SliceBar::step, this, m_steppers.size());
    connect(stepper.slider, &QSlider::valueChanged, this, [move](int position) { move(position); });
    connect(stepper.number, &QSpinBox::valueChanged, this, [move](int position) { move(position); });
    m_steppers.push_back(stepper);
}

void SliceBar::setViewpoint(Viewpoint* viewpoint)
{
    if (viewpoint != nullptr && viewpoint == m_viewpoint)
        return;
    if (m_viewpoint)
        m_viewpoint->disconnect(this);
    const bool isUseful = viewpoint != nullptr && viewpoint->shape().size() > 2 && viewpoint->shape().size() <= maxRank
        && std::ranges::count_if(viewpoint->shape(), [](std::int64_t size) { return size > 1; }) > 2
        && viewpoint->plane().end > 0;
    m_viewpoint = isUseful ? viewpoint : nullptr;
    setVisible(isUseful);
    if (!isUseful)
        return;

    const Shape& shape = viewpoint->shape();
    m_rows->clear();
    m_columns->clear();
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        const QString name = tr("axis %1 (%2)").arg(axis).arg(countText(shape[axis]));
        m_rows->addItem(name);
        m_columns->addItem(name);
        if (shape[axis] > 1)
            m_picked = {m_picked.columns, axis};
    }
    m_picked = viewpoint->axes().value_or(m_picked);
    connect(viewpoint, &Viewpoint::cursorMoved, this, &SliceBar::follow);
    follow();
}

void SliceBar::pickAxis(std::size_t& picked, std::size_t& other, std::size_t axis)
{
    if (other == axis)
        other = picked;
    picked = axis;
    m_viewpoint->setAxes(m_picked);
}

void SliceBar::step(std::size_t stepper, int position)
{
    // A slider that is held down goes on stepping after its tensor or its axis has gone.
    if (!m_viewpoint || m_steppers[stepper].box->isHidden())
        return;
    const Shape& shape = m_viewpoint->shape();
    const std::size_t axis = m_steppers[stepper].axis;
    const std::uint64_t stride = *elementCount(std::span(shape).subspan(axis + 1));
    const std::uint64_t cursor = m_viewpoint->cursor();
    m_viewpoint->setAxes(m_picked);
    m_viewpoint->setCursor(cursor - coordinatesOf(shape, cursor)[axis] * stride + position * stride);
}

void SliceBar::follow()
{
    m_extent->setCurrentIndex(m_viewpoint->axes() ? 1 : 0);
    m_rows->setCurrentIndex(m_viewpoint->axes() ? static_cast<int>(m_picked.rows) : -1);
    m_columns->setCurrentIndex(m_viewpoint->axes() ? static_cast<int>(m_picked.columns) : -1);

    const Shape& shape = m_viewpoint->shape();
    const Shape at = coordinatesOf(shape, m_viewpoint->cursor());
    const auto asInt = [](std::int64_t number) {
        return static_cast<int>(std::min<std::int64_t>(number, std::numeric_limits<int>::max()));
    };
    std::size_t axis = 0;
    for (Stepper& stepper : m_steppers) {
        while (axis < shape.size() && (shape[axis] == 1 || axis == m_picked.rows || axis == m_picked.columns))
            ++axis;
        stepper.box->setVisible(axis < shape.size());
        if (axis == shape.size())
            continue;
        stepper.axis = axis;
        stepper.label->setText(tr("Axis %1").arg(axis));
        const auto set = [&](auto* control) {
            const QSignalBlocker blocker(control);
            control->setAccessibleName(tr("Position along axis %1").arg(axis));
            control->setRange(0, asInt(shape[axis] - 1));
            if (control->value() != asInt(at[axis]))
                control->setValue(asInt(at[axis]));
        };
        set(stepper.slider);
        set(stepper.number);
        ++axis;
    }
}

} // namespace onnxlens::gui
