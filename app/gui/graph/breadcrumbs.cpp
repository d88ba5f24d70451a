#include "gui/graph/breadcrumbs.h"

#include "gui/common/controls.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace onnxlens::gui {

namespace {

using namespace Qt::StringLiterals;

constexpr int widestTitle = 170;
/// Of a longer way, the first stop and the last few are shown.
constexpr qsizetype mostStops = 3;

} // namespace

Breadcrumbs::Breadcrumbs(QWidget* parent)
    : QWidget(parent), m_stops(new QHBoxLayout), m_suffix(new ElidedLabel(Qt::ElideLeft))
{
    setAccessibleName(tr("Way to this graph"));
    setMinimumWidth(80);
    m_suffix->setForegroundRole(QPalette::PlaceholderText);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 0, 2, 0);
    layout->setSpacing(0);
    layout->addLayout(m_stops);
    layout->addWidget(m_suffix, 1);
}

void Breadcrumbs::setTitles(const QStringList& titles)
{
    m_titles = titles;
    while (const std::unique_ptr<QLayoutItem> item{m_stops->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const qsizetype firstShown = std::max<qsizetype>(1, titles.size() - mostStops + 1);
    for (qsizetype index = 0; index < titles.size(); index = std::max(index + 1, firstShown)) {
        if (index > 0)
            m_stops->addWidget(mutedLabel(index == firstShown && index > 1 ? u"› … ›"_s : u"›"_s));
        const QString text = fontMetrics().elidedText(titles[index], Qt::ElideMiddle, widestTitle);
        if (index + 1 == titles.size()) {
            QLabel* label = plainLabel(text);
            label->setFont(headingFont());
            label->setContentsMargins(6, 0, 6, 0);
            m_stops->addWidget(label);
            break;
        }
        auto* button = new QToolButton;
        button->setAutoRaise(true);
        button->setText(withoutMnemonics(text));
        button->setToolTip(plainToolTip(titles[index]));
        connect(button, &QToolButton::clicked, this, [this, index] { emit activated(static_cast<int>(index)); });
        m_stops->addWidget(button);
    }
}

void Breadcrumbs::setSuffix(const QString& text)
{
    m_suffix->setText(text);
}

} // namespace onnxlens::gui
