#include "gui/tensor/tensor_viewer.h"

#include "gui/common/controls.h"
#include "gui/common/notices.h"
#include "gui/common/text.h"
#include "gui/tensor/heat_map.h"
#include "gui/tensor/histogram_view.h"
#include "gui/tensor/slice_bar.h"
#include "gui/tensor/tensor_pane.h"
#include "gui/tensor/value_grid.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QLineEdit>
#include <QStackedLayout>
#include <QToolBar>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

TensorViewer::TensorViewer(QWidget* parent)
    : QWidget(parent),
      m_sliceBar(new SliceBar),
      m_banner(new Banner),
      m_nothing(new EmptyState("tensor", tr("No tensor"))),
      m_pages(new QStackedLayout(this))
{
    setAccessibleName(tr("Tensor viewer"));
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    createActions();
    createToolBar();
    m_banner->setDismissible(true);

    // The row's own colour shows between the panes as lines.
    auto* paneRow = new QWidget;
    paneRow->setAutoFillBackground(true);
    paneRow->setBackgroundRole(QPalette::Window);
    m_paneRow = new QHBoxLayout(paneRow);
    m_paneRow->setContentsMargins({});
    m_paneRow->setSpacing(3);

    m_pages->addWidget(m_nothing);
    m_pages->addWidget(columnOf({m_toolBar, m_sliceBar, m_banner, paneRow}));

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, const QWidget* focused) {
        for (TensorPane* pane : panes()) {
            if (pane != m_active && pane->isAncestorOf(focused))
                activate(pane);
        }
    });
}

TensorViewer::~TensorViewer()
{
    // Destroying the children moves the focus.
    qApp->disconnect(this);
}

void TensorViewer::createActions()
{
    const auto add = [this](const char* name, const char* iconName, const QString& text, const QKeySequence& shortcut,
                         const std::function<void()>& run) {
        QAction* action = makeAction(this, iconName, text, shortcut, run);
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        addAction(action);
        return action;
    };
    m_actions = {
        .copy = add("copyValues", "copy", tr("Copy"), QKeySequence::Copy, [this] { copy(); }),
        .copyIndex = add("copyIndex", nullptr, tr("Copy Index"), {},
            [this] {
                const Viewpoint& at = *m_active->viewpoint();
                QApplication::clipboard()->setText(displayText(formatIndex(at.shape(), at.cursor())));
            }),
        .goTo = add("goToIndex", "target", tr("Go to Index"), Qt::Key_G,
            [this] {
                m_indexField->setFocus();
                m_indexField->selectAll();
            }),
        .hex = add("hex", "hash", tr("Show Bits in Hexadecimal"), Qt::Key_X,
            [this] {
                for (TensorPane* pane : m_panes | std::views::take(2))
                    pane->setNotation(m_actions.hex->isChecked() ? Notation::Hex : Notation::Decimal);
            }),
        .logarithmic = add("logarithmic", nullptr, tr("Logarithmic"), Qt::Key_L,
            [this] {
                for (const TensorPane* pane : m_panes)
                    pane->histogramView()->setLogarithmic(m_actions.logarithmic->isChecked());
            }),
        .zoomIn = add("zoomIn", "zoom-in", tr("Zoom In"), {}, [this] { m_active->heatMap()->zoomBy(2); }),
        .zoomOut = add("zoomOut", "zoom-out", tr("Zoom Out"), {}, [this] { m_active->heatMap()->zoomBy(0.5); }),
        .fit = add("fit", "fit", tr("Show All"), {}, [this] { m_active->heatMap()->fit(); }),
        .previous = add("previousDifference", "chevron-left", tr("Previous Difference"), Qt::Key_P,
            [this] { jump(SearchDirection::Backward); }),
        .next = add("nextDifference", "chevron-right", tr("Next Difference"), Qt::Key_N,
            [this] { jump(SearchDirection::Forward); }),
        .worst
        = add("worstDifference", "target", tr("Worst Difference"), Qt::Key_W, [this] { goTo(*m_comparison->worstAt); }),
        .save = add("saveNpy", "save", tr("Save as .npy…"), {}, [this] { askWhereToSave(); }),
    };
    m_actions.hex->setCheckable(true);
    m_actions.logarithmic->setCheckable(true);
}

void TensorViewer::createToolBar()
{
    m_toolBar = viewToolBar(tr("Tensor tools"));
    m_modes = new SegmentedControl({tr("Heat map"), tr("Values"), tr("Histogram")});
    m_firstOwnControl = m_toolBar->addWidget(m_modes);
    connect(
        m_modes, &SegmentedControl::activated, this, [this](int index) { setMode(static_cast<TensorMode>(index)); });

    auto* summaryBox = new QWidget;
    summaryBox->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(summaryBox);
    row->setContentsMargins(8, 0, 4, 0);
    m_verdict = new IconLabel(16);
    m_summary = new ElidedLabel(Qt::ElideRight);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(m_verdict);
    row->addWidget(m_summary, 1);
    m_toolBar->addWidget(summaryBox);

    m_toolBar->addActions({m_actions.previous, m_actions.next, m_actions.worst});
    m_indexField = new QLineEdit;
    m_indexField->setPlaceholderText(tr("Index"));
    m_indexField->setAccessibleName(tr("Go to index"));
    m_indexField->setToolTip(tr("One index for each axis, such as 12, 7, or one flat index (G)"));
    m_indexField->setFixedWidth(std::max(fontMetrics().horizontalAdvance(m_indexField->placeholderText()) + 20, 72));
    connect(m_indexField, &QLineEdit::returnPressed, this, &TensorViewer::goToTypedIndex);
    m_indexFieldAction = m_toolBar->addWidget(m_indexField);
    m_toolBar->addActions(
        {m_actions.logarithmic, m_actions.zoomOut, m_actions.zoomIn, m_actions.fit, m_actions.hex, m_actions.save});
}

void TensorViewer::addControl(QWidget* control)
{
    m_toolBar->insertWidget(m_firstOwnControl, control);
}

void TensorViewer::createPanes(std::size_t count)
{
    while (m_panes.size() < count) {
        auto* pane = new TensorPane;
        pane->hide();
        pane->setMode(m_mode);
        pane->histogramView()->setLogarithmic(m_actions.logarithmic->isChecked());
        // The bits of a difference would say nothing.
        if (m_panes.size() < 2 && m_actions.hex->isChecked())
            pane->setNotation(Notation::Hex);
        for (QWidget* view :
            std::initializer_list<QWidget*>{pane->heatMap(), pane->grid(), pane->histogramView(), pane->card()})
            view->addActions(actions());
        connect(pane, &TensorPane::statisticsChanged, this, &TensorViewer::shareScale);
        connect(pane, &TensorPane::failed, this, &TensorViewer::updateControls);
        m_paneRow->addWidget(pane, 1);
        m_panes.push_back(pane);
    }
}

void TensorViewer::reset(std::size_t paneCount)
{
    m_compareJob.cancel();
    m_jumpJob.cancel();
    m_comparison.reset();
    m_agreement.reset();
    m_hasOwnersSummary = false;
    m_summary->clear();
    m_banner->hide();
    m_sliceBar->setViewpoint(nullptr);
    m_active = nullptr;
    m_paneCount = 0;
    createPanes(paneCount);
    for (std::size_t i = 0; i < m_panes.size(); ++i) {
        m_panes[i]->clear();
        m_panes[i]->setVisible(i < paneCount);
    }
    m_pages->setCurrentIndex(paneCount > 0 ? 1 : 0);
    m_paneCount = paneCount;
}

void TensorViewer::showNothing(const QString& title, const QString& hint)
{
    reset(0);
    m_nothing->setContent("tensor", title, hint);
    activate(nullptr);
}

void TensorViewer::showTensor(const ShownTensor& tensor)
{
    reset(1);
    m_panes[0]->setTensor(tensor, TensorPane::Role::Alone, std::make_shared<Viewpoint>(tensor.tensor));
    activate(m_panes[0]);
}

void TensorViewer::showSideBySide(const ShownTensor& before, const ShownTensor& after)
{
    reset(2);
    m_panes[0]->setTensor(before, TensorPane::Role::Side, std::make_shared<Viewpoint>(before.tensor));
    m_panes[1]->setTensor(after, TensorPane::Role::Side, std::make_shared<Viewpoint>(after.tensor));
    activate(m_panes[1]);
}

void TensorViewer::showPair(const ShownTensor& before, const ShownTensor& after, std::optional<Tolerance> tolerance)
{
    const Tensor& a = before.tensor;
    const Tensor& b = after.tensor;
    if (!canSubtract(a, b)) {
        showSideBySide(before, after);
        m_summary->setText(a.shape != b.shape ? tr("The shapes differ, so there is nothing to subtract")
                                              : tr("Text and numbers cannot be subtracted"));
        return;
    }
    const Tensor difference = differenceOf(a, b);
    const auto viewpoint = std::make_shared<Viewpoint>(a);
    reset(3);
    m_panes[0]->setTensor(before, TensorPane::Role::Side, viewpoint, difference);
    m_panes[1]->setTensor(after, TensorPane::Role::Side, viewpoint, difference);
    m_panes[2]->setTensor(
        {tr("Difference"), difference, {}, after.model}, TensorPane::Role::Difference, viewpoint, difference);
    activate(m_panes[1]);
    m_summary->setText(tr("Comparing…"));
    m_compareJob.start(std::bind_front(compareTensors, a, b, tolerance.value_or(toleranceFor(a.type, b.type))),
        std::bind_front(&TensorViewer::showComparison, this));
}

void TensorViewer::showComparison(const Result<Comparison>& comparison)
{
    if (!comparison) {
        if (!m_hasOwnersSummary)
            m_summary->clear();
        return m_panes[2]->showError(comparison.error());
    }
    m_comparison = *comparison;
    m_panes[2]->setComparison(*comparison);
    if (!m_hasOwnersSummary) {
        m_agreement = comparison->agreement;
        const QString details
            = toQString(describe(*comparison, m_panes[0]->shown().tensor, m_panes[1]->shown().tensor));
        const bool isClose = comparison->agreement == Agreement::WithinTolerance && comparison->differing > 0;
        m_summary->setText(isClose ? tr("Within tolerance: %1").arg(details) : details);
    }
    updateControls();
    emit compared();
}

void TensorViewer::setSummary(const QString& text, std::optional<Agreement> agreement)
{
    m_hasOwnersSummary = true;
    m_agreement = agreement;
    m_summary->setText(text);
    updateControls();
}

QString TensorViewer::summary() const
{
    return m_summary->text();
}

void TensorViewer::shareScale()
{
    if (m_paneCount < 2 || !m_panes[0]->statistics() || !m_panes[1]->statistics())
        return;
    const Statistics& a = *m_panes[0]->statistics();
    const Statistics& b = *m_panes[1]->statistics();
    const double min = std::min(a.min, b.min);
    const double max = std::max(a.max, b.max);
    // One scale makes the colours comparable, unless it would leave a side blank.
    if (max - min > 4 * std::min(a.max - a.min, b.max - b.min) && a.min < a.max && b.min < b.max)
        return;
    for (const TensorPane* pane : m_panes | std::views::take(2)) {
        Statistics joint = *pane->statistics();
        joint.min = min;
        joint.max = max;
        pane->heatMap()->setScale(ColourScale::ofValues(joint));
    }
}

std::vector<TensorPane*> TensorViewer::panes() const
{
    return {m_panes.begin(), m_panes.begin() + static_cast<std::ptrdiff_t>(m_paneCount)};
}

void TensorViewer::activate(TensorPane* pane)
{
    m_active = pane;
    setFocusProxy(pane);
    m_sliceBar->setViewpoint(pane != nullptr && pane->hasElements() ? pane->viewpoint() : nullptr);
    updateControls();
}

void TensorViewer::setMode(TensorMode mode)
{
    m_mode = mode;
    m_modes->setCurrentIndex(static_cast<int>(mode));
    for (TensorPane* pane : m_panes)
        pane->setMode(mode);
    updateControls();
}

void TensorViewer::updateControls()
{
    const bool hasElements = m_active != nullptr && m_active->hasElements();
    const bool hasMany = hasElements && m_active->shown().tensor.count() > 1;
    const bool isHistogram = m_mode == TensorMode::Histogram;
    m_modes->setEnabled(
        std::ranges::any_of(panes(), [](const TensorPane* pane) { return pane->shown().tensor.count() > 1; }));
    m_actions.copy->setEnabled(hasElements);
    m_actions.hex->setEnabled(hasElements);
    m_actions.save->setEnabled(m_active != nullptr && m_active->isReadable());
    m_actions.logarithmic->setVisible(hasMany && isHistogram);
    for (QAction* action : {m_actions.copyIndex, m_actions.goTo, m_indexFieldAction})
        action->setVisible(hasMany && !isHistogram);
    for (QAction* action : {m_actions.zoomIn, m_actions.zoomOut, m_actions.fit})
        action->setVisible(hasMany && !m_active->heatMap()->isHidden());
    // The verdict on a pair needs the room; the wheel and the keys still zoom.
    for (QAction* action : {m_actions.zoomIn, m_actions.zoomOut})
        action->setVisible(action->isVisible() && m_paneCount < 3);
    for (QAction* action : {m_actions.previous, m_actions.next, m_actions.worst}) {
        action->setVisible(m_paneCount == 3 && hasMany);
        action->setEnabled(m_comparison && m_comparison->worstAt);
    }

    m_verdict->setVisible(m_agreement.has_value());
    if (m_agreement) {
        const QIcon mark = m_agreement == Agreement::WithinTolerance
            ? icon("approximate", &Theme::good)
            : iconOf(m_agreement == Agreement::Identical ? Tone::Good : Tone::Error);
        m_verdict->setIcon(mark);
    }
}

void TensorViewer::goTo(std::uint64_t index)
{
    if (m_active == nullptr || !m_active->hasElements())
        return;
    if (m_mode == TensorMode::Histogram)
        setMode(TensorMode::HeatMap);
    m_active->viewpoint()->setCursor(index);
}

void TensorViewer::goToFault()
{
    if (m_comparison && !m_comparison->agrees() && m_comparison->worstAt && m_mode != TensorMode::Histogram)
        goTo(*m_comparison->worstAt);
}

void TensorViewer::goToTypedIndex()
{
    const auto index = parseIndex(m_active->shown().tensor.shape, m_indexField->text().toStdString());
    if (!index)
        return m_banner->showMessage(Tone::Warning, toQString(index.error().message));
    m_banner->hide();
    goTo(*index);
    m_active->setFocus();
}

void TensorViewer::jump(SearchDirection direction)
{
    m_jumpJob.start(std::bind_front(findDifference, m_panes[0]->shown().tensor, m_panes[1]->shown().tensor,
                        m_active->viewpoint()->cursor(), direction),
        [this](const Result<std::optional<std::uint64_t>>& found) {
            if (!found)
                m_panes[2]->showError(found.error());
            else if (*found)
                goTo(**found);
        });
}

} // namespace onnxlens::gui
