#include "gui/tensor/tensor_pane.h"

#include "base/text.h"
#include "gui/common/controls.h"
#include "gui/common/notices.h"
#include "gui/common/text.h"
#include "gui/tensor/heat_map.h"
#include "gui/tensor/histogram_view.h"
#include "gui/tensor/value_grid.h"
#include "tensor/element_reader.h"

#include <QGridLayout>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

namespace {

/// So few values fit into the cells of the heat map.
constexpr std::uint64_t fewElements = 6;
constexpr int headerGap = 8;

/// " = 0.5". The 17 digits of a difference would crowd out its index; the grid has them all.
QString equationFor(const QString& value, TensorPane::Role role)
{
    constexpr int digits = 4;
    const bool isLong = role == TensorPane::Role::Difference && value.contains(u'.') && value.size() > 2 * digits;
    return isLong ? u" ≈ "_s + displayText(formatNumber(value.toDouble(), digits)) : u" = "_s + value.left(60);
}

QString describe(const ShownTensor& shown, TensorPane::Role role)
{
    QStringList parts;
    if (role != TensorPane::Role::Difference) {
        const Shape& shape = shown.tensor.shape;
        const std::string size = shape.size() == 1 ? std::format("[{}]", shape[0]) : formatShape(shape);
        parts.append(displayText(nameOf(shown.tensor.type) + " " + size));
    }
    if (!shown.note.isEmpty())
        parts.append(shown.note);
    return parts.join(u" · "_s);
}

} // namespace

TensorPane::TensorPane()
    : m_layout(new QGridLayout(this)),
      m_title(new ElidedLabel),
      m_description(new ElidedLabel(Qt::ElideRight)),
      m_readout(new ElidedLabel(Qt::ElideLeft)),
      m_heatMap(new HeatMap),
      m_grid(new ValueGrid),
      m_histogram(new HistogramView),
      m_card(plainLabel()),
      m_notice(new EmptyState("tensor", {})),
      m_figures(new Figures)
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_title->setFont(headingFont());
    m_description->setForegroundRole(QPalette::PlaceholderText);
    m_readout->setFont(monospaceFont());
    m_readout->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_readout->setAccessibleName(tr("Value at the cursor"));
    QFont large = monospaceFont();
    large.setPointSizeF(QFontInfo(large).pointSizeF() * 1.7);
    m_card->setFont(large);
    m_card->setAlignment(Qt::AlignCenter);
    m_card->setWordWrap(true);
    m_card->setFocusPolicy(Qt::StrongFocus);
    m_card->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_card->setAccessibleName(tr("Value"));
    m_card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_notice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    // The value at the cursor has the first claim on the header, and the description the last.
    auto* header = new QHBoxLayout;
    header->setContentsMargins(headerGap, 4, headerGap, 2);
    header->setSpacing(headerGap);
    header->addWidget(m_title);
    header->addWidget(m_description, 1);
    header->addWidget(m_readout);
    m_description->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* body = new QHBoxLayout;
    body->setSpacing(0);
    for (QWidget* view : std::initializer_list<QWidget*>{m_heatMap, m_grid, m_histogram, m_card, m_notice})
        body->addWidget(view, 1);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->addLayout(header, 0, 0, 1, 2);
    m_layout->addLayout(body, 1, 0);
    m_layout->addWidget(m_figures, 1, 1);
    m_layout->setRowStretch(1, 1);
    m_layout->setColumnStretch(0, 1);

    connect(m_heatMap, &PlaneView::failed, this, &TensorPane::showError);
    connect(m_grid, &PlaneView::failed, this, &TensorPane::showError);
    connect(m_figures, &Figures::indexChosen, this, [this](std::uint64_t index) { m_viewpoint->setCursor(index); });
}

void TensorPane::clear()
{
    for (Job* job : {&m_statisticsJob, &m_histogramJob, &m_cursorJob})
        job->cancel();
    if (m_viewpoint)
        m_viewpoint->disconnect(this);
    m_viewpoint.reset();
    releaseInBackground(std::make_shared<ShownTensor>(std::exchange(m_shown, {})));
    m_statistics.reset();
    m_heatMap->setTensor({}, nullptr);
    m_heatMap->setScale({});
    m_grid->setTensor({}, nullptr);
    m_grid->setDifference({});
    m_histogram->setHistogram({});
    m_figures->setFigures({});
    m_readout->clear();
    m_card->clear();
}

void TensorPane::setTensor(const ShownTensor& shown, Role role, const std::shared_ptr<Viewpoint>& viewpoint,
    const std::optional<Tensor>& difference)
{
    clear();
    m_shown = shown;
    m_role = role;
    m_viewpoint = viewpoint;
    m_hasFailed = false;
    setAccessibleName(shown.title);
    m_title->setText(shown.title.left(400));
    shareHeader();
    m_description->setText(describe(shown, role).left(400));
    if (const auto readable = checkReadable(shown.tensor); !readable)
        return showError(readable.error());

    m_notice->setContent("tensor", tr("Empty tensor"), tr("One of its sizes is 0, so it has no elements."));
    arrange();
    m_grid->setDifference(difference);
    m_grid->setTensor(shown.tensor, viewpoint);
    m_heatMap->setTensor(shown.tensor, viewpoint);
    connect(viewpoint.get(), &Viewpoint::cursorMoved, this, &TensorPane::readCursor);
    readCursor();
    startWork();
}

void TensorPane::setComparison(const Comparison& comparison)
{
    m_heatMap->setScale(ColourScale::ofDifference(comparison));
    m_figures->setFigures(Figures::of(comparison));
}

void TensorPane::setMode(TensorMode mode)
{
    m_mode = mode;
    arrange();
    startWork();
}

void TensorPane::setNotation(Notation notation)
{
    m_notation = notation;
    m_heatMap->setNotation(notation);
    m_grid->setNotation(notation);
    readCursor();
}

void TensorPane::showError(const Error& error)
{
    m_hasFailed = true;
    for (Job* job : {&m_statisticsJob, &m_histogramJob, &m_cursorJob})
        job->cancel();
    m_readout->clear();
    m_notice->setContent("warning", tr("The values cannot be read"), toQString(error.message));
    arrange();
    emit failed();
}

QString TensorPane::readout() const
{
    return m_readout->text();
}

void TensorPane::arrange()
{
    const std::uint64_t count = hasElements() ? m_shown.tensor.count() : 0;
    const TensorMode mode = m_shown.tensor.strings && m_mode == TensorMode::HeatMap ? TensorMode::Values : m_mode;
    const bool isAlone = m_role == Role::Alone;
    // Alone, there is room for the exact values beside the picture.
    const bool showsGrid
        = mode == TensorMode::Values || (mode == TensorMode::HeatMap && isAlone && count > fewElements);
    const std::initializer_list<std::pair<QWidget*, bool>> views{{m_heatMap, count > 1 && mode == TensorMode::HeatMap},
        {m_grid, count > 1 && showsGrid}, {m_histogram, count > 1 && mode == TensorMode::Histogram},
        {m_card, count == 1}, {m_notice, count == 0}};
    const bool hadFocus = isAncestorOf(focusWidget()) && focusWidget()->hasFocus();
    for (const auto& [view, isShown] : views)
        view->setVisible(isShown);
    setFocusProxy(std::ranges::find(views, true, &std::pair<QWidget*, bool>::second)->first);
    if (hadFocus)
        setFocus();

    m_layout->removeWidget(m_figures);
    m_layout->addWidget(m_figures, isAlone ? 1 : 2, isAlone ? 1 : 0);
    m_figures->setColumn(isAlone);
    m_figures->setVisible(count > 1);
    m_layout->activate();
}

void TensorPane::showEvent(QShowEvent* /*event*/)
{
    startWork();
}

void TensorPane::startWork()
{
    if (!isVisible() || !hasElements() || m_shown.tensor.count() == 1)
        return;
    const bool wantsHistogram = m_mode == TensorMode::Histogram;
    if (!m_statistics && !m_statisticsJob.isRunning() && (m_role != Role::Difference || wantsHistogram)) {
        using Described = std::pair<Statistics, std::vector<Figures::Figure>>;
        m_statisticsJob.start(
            [tensor = m_shown.tensor, exactly = m_role == Role::Alone](const Task& task) -> Result<Described> {
                const Statistics statistics = TRY(computeStatistics(tensor, task));
                return Described{statistics, TRY(Figures::of(statistics, tensor, exactly))};
            },
            [this](Result<Described> described) {
                if (!described)
                    return showError(described.error());
                m_statistics = described->first;
                if (m_role != Role::Difference) {
                    m_heatMap->setScale(ColourScale::ofValues(*m_statistics));
                    m_figures->setFigures(std::move(described->second));
                    emit statisticsChanged();
                }
                startWork();
            });
    }
    if (m_statistics && wantsHistogram && !m_histogram->histogram() && !m_histogramJob.isRunning()) {
        m_histogramJob.start(
            std::bind_front(computeHistogram, m_shown.tensor, *m_statistics, 128), [this](Result<Histogram> histogram) {
                if (!histogram)
                    return showError(histogram.error());
                m_histogram->setHistogram(*std::move(histogram));
            });
    }
}

void TensorPane::readCursor()
{
    if (!hasElements())
        return;
    const std::uint64_t index = m_viewpoint->cursor();
    m_cursorJob.start([tensor = m_shown.tensor, index, notation = m_notation](
                          const Task&) { return formatElement(tensor, index, notation); },
        [this, index](const Result<std::string>& value) {
            if (!value)
                return showError(value.error());
            const Shape& shape = m_shown.tensor.shape;
            const QString text = QString::fromStdString(*value);
            if (m_shown.tensor.count() == 1)
                return m_card->setText(QString(std::ssize(shape), u'[') + text + QString(std::ssize(shape), u']'));
            const QString where = displayText(formatIndex(shape, index));
            const QString equation = equationFor(text, m_role);
            m_readout->setText(m_role == Role::Side ? text.left(60) : where + equation);
            m_valueWidth = m_readout->fontMetrics().horizontalAdvance(
                m_role == Role::Side ? u"… "_s + text.left(24) : u'…' + equation.left(27));
            shareHeader();
        });
}

void TensorPane::resizeEvent(QResizeEvent* /*event*/)
{
    shareHeader();
}

// The title gives way first, since a cut number would read as another.
void TensorPane::shareHeader()
{
    const int room = std::max(0, width() - 4 * headerGap);
    const int value = std::min({m_valueWidth, m_readout->sizeHint().width(), room});
    m_readout->setMinimumWidth(value);
    m_title->setMinimumWidth(
        std::min({m_title->sizeHint().width(), m_title->fontMetrics().averageCharWidth() * 12, room - value}));
}

} // namespace onnxlens::gui
