#include "gui/tensor/figures.h"

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "tensor/element_text.h"

#include <QEvent>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

namespace {

QString numberText(double number)
{
    return displayText(formatNumber(number));
}

} // namespace

Figures::Figures()
{
    setAccessibleName(tr("Statistics"));
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::TextBrowserInteraction);
    setAlignment(Qt::AlignTop | Qt::AlignLeft);
    connect(this, &QLabel::linkActivated, this, [this](const QString& link) { emit indexChosen(link.toULongLong()); });
}

Result<std::vector<Figures::Figure>> Figures::of(const Statistics& statistics, const Tensor& tensor, bool exactly)
{
    std::vector<Figure> figures;
    const auto extreme = [&](double value, std::uint64_t index) -> Result<QString> {
        const bool isStored = isInteger(tensor.type) || (exactly && isFloat(tensor.type));
        return isStored ? displayText(TRY(formatElement(tensor, index))) : numberText(value);
    };
    if (tensor.strings) {
        return std::vector<Figure>{{tr("shortest"), bytesText(std::llround(statistics.min)), statistics.minAt},
            {tr("longest"), bytesText(std::llround(statistics.max)), statistics.maxAt},
            {tr("empty"), countText(statistics.zeros)}};
    }
    if (statistics.finiteCount() > 0) {
        const bool isComplex = kindOf(tensor.type) == ElementKind::Complex;
        figures = {
            {isComplex ? tr("min |z|") : tr("min"), TRY(extreme(statistics.min, statistics.minAt)), statistics.minAt},
            {isComplex ? tr("max |z|") : tr("max"), TRY(extreme(statistics.max, statistics.maxAt)), statistics.maxAt},
            {tr("mean"), numberText(statistics.mean)}, {tr("deviation"), numberText(statistics.deviation)}};
    }
    QString zeros = countText(statistics.zeros);
    if (exactly && statistics.zeros > 0) {
        const double share = 100.0 * static_cast<double>(statistics.zeros) / static_cast<double>(statistics.count);
        // Rounded down, so that only all is 100%.
        if (share >= 0.1)
            zeros = tr("%1 (%2%)").arg(zeros, numberText(std::floor(share * 10) / 10));
    }
    figures.push_back({tr("zeros"), zeros});
    // Where room is short, what is wrong goes first and what is absent goes unsaid.
    const bool canBeSpecial = isFloat(tensor.type) || kindOf(tensor.type) == ElementKind::Complex;
    for (const auto& [name, count] :
        {std::pair(tr("NaN"), statistics.nans), {tr("infinities"), statistics.infinities}}) {
        if (count > 0 || (exactly && canBeSpecial))
            figures.insert(exactly ? figures.end() : figures.begin(), {name, countText(count), {}, count > 0});
    }
    return figures;
}

std::vector<Figures::Figure> Figures::of(const Comparison& comparison)
{
    std::vector<Figure> figures{{tr("differing"), countText(comparison.differing)}};
    if (comparison.nanMismatches > 0)
        figures.push_back({tr("NaN"), countText(comparison.nanMismatches), {}, true});
    if (comparison.infinityMismatches > 0)
        figures.push_back({tr("infinities"), countText(comparison.infinityMismatches), {}, true});
    if (comparison.maxAbsolute > 0) {
        figures.push_back({tr("largest error"), numberText(comparison.maxAbsolute), comparison.maxAbsoluteAt});
        figures.push_back({tr("largest relative"), numberText(comparison.maxRelative), comparison.maxRelativeAt});
    }
    return figures;
}

void Figures::setFigures(std::vector<Figure> figures)
{
    m_figures = std::move(figures);
    rebuild();
}

QString Figures::valueOf(const QString& name) const
{
    const auto found = std::ranges::find(m_figures, name, &Figure::name);
    return found != m_figures.end() ? found->value : QString();
}

void Figures::setColumn(bool isColumn)
{
    m_isColumn = isColumn;
    setContentsMargins(8, isColumn ? 4 : 0, 8, 3);
    setSizePolicy(
        isColumn ? QSizePolicy::Fixed : QSizePolicy::Ignored, isColumn ? QSizePolicy::Ignored : QSizePolicy::Fixed);
    // Fixed in advance, so that the views beside it do not move when the figures arrive.
    setMinimumWidth(isColumn ? fontMetrics().horizontalAdvance(u'0') * 23 : 0);
    setMinimumHeight(isColumn ? 0 : 2 * fontMetrics().height() + 6);
    setMaximumHeight(isColumn ? QWIDGETSIZE_MAX : minimumHeight());
    rebuild();
}

void Figures::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        rebuild();
    QLabel::changeEvent(event);
}

void Figures::resizeEvent(QResizeEvent* /*event*/)
{
    if (!m_isColumn)
        rebuild();
}

void Figures::rebuild()
{
    const auto coloured = [](const QString& text, const QColor& colour) {
        return u"<span style='color:%1'>%2</span>"_s.arg(colour.name(), text.toHtmlEscaped());
    };
    QString html;
    QStringList lines;
    // In two lines, what does not fit is left to the tooltip: a cut number would read as another.
    const int room = contentsRect().width();
    int used = 0;
    int line = 0;
    for (const Figure& figure : m_figures) {
        lines.append(u"%1 %2"_s.arg(figure.name, figure.value));
        const QString name = coloured(figure.name, theme().mutedText);
        QString value = coloured(figure.value, figure.isAlarming ? theme().error : theme().text);
        if (figure.index) {
            value = u"<a href='%1' style='text-decoration:none'>%2</a>"_s.arg(
                QString::number(*figure.index), coloured(figure.value, theme().accent));
        }
        if (m_isColumn) {
            html += u"<tr><td>%1&nbsp;&nbsp;&nbsp;</td><td>%2</td></tr>"_s.arg(name, value);
            continue;
        }
        const int width = fontMetrics().horizontalAdvance(lines.back());
        if (used + width > room && used > 0 && line == 0) {
            html += u"<br>"_s;
            used = 0;
            ++line;
        }
        if (used + width <= room) {
            html += u"%1 %2&nbsp;&nbsp;&nbsp;"_s.arg(name, value);
            used += width + fontMetrics().horizontalAdvance(u"   "_s);
        }
    }
    setText(m_isColumn ? u"<table cellspacing='0'>%1</table>"_s.arg(html) : html);
    setToolTip(m_isColumn || lines.isEmpty() ? QString() : plainToolTip(lines.join(u'\n')));
}

} // namespace onnxlens::gui
