#include "gui/common/notices.h"

#include "gui/common/controls.h"
#include "gui/common/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace onnxlens::gui {

EmptyState::EmptyState(const char* iconName, const QString& title, const QString& hint, QWidget* parent)
    : QWidget(parent),
      m_icon(new IconLabel(32)),
      m_title(plainLabel()),
      m_hint(mutedLabel()),
      m_buttons(new QHBoxLayout)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_title->setFont(headingFont(1.1));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 8, 24, 8);
    layout->addStretch(4);
    layout->addWidget(m_icon, 0, Qt::AlignHCenter);
    for (QLabel* label : {m_title, m_hint}) {
        label->setAlignment(Qt::AlignHCenter);
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        layout->addWidget(label);
    }
    m_buttons->setContentsMargins(0, 6, 0, 0);
    m_buttons->addStretch();
    m_buttons->addStretch();
    layout->addLayout(m_buttons);
    layout->addStretch(5);
    setContent(iconName, title, hint);
}

void EmptyState::setContent(const char* iconName, const QString& title, const QString& hint)
{
    m_icon->setIcon(icon(iconName, &Theme::disabledText));
    m_title->setText(title);
    m_hint->setText(hint);
    setAccessibleName(title);
    setAccessibleDescription(hint);
}

void EmptyState::addButton(QAction* action)
{
    m_buttons->insertWidget(m_buttons->count() - 1, pushButton(action));
}

QString EmptyState::title() const
{
    return m_title->text();
}

QSize EmptyState::minimumSizeHint() const
{
    constexpr int linesOfText = 4;
    const int iconAndText = m_icon->sizeHint().height() + linesOfText * fontMetrics().lineSpacing();
    return (m_buttons->minimumSize() + QSize(0, iconAndText)).grownBy(layout()->contentsMargins());
}

ThemeColour colourOf(Tone tone)
{
    constexpr std::array colours = {&Theme::accent, &Theme::good, &Theme::warning, &Theme::error};
    return colours.at(std::to_underlying(tone));
}

QIcon iconOf(Tone tone)
{
    constexpr std::array names = {"info", "good", "warning", "error"};
    return icon(names.at(std::to_underlying(tone)), colourOf(tone));
}

Banner::Banner(QWidget* parent)
    : QWidget(parent), m_text(plainLabel()), m_buttons(new QHBoxLayout), m_dismiss(new QToolButton)
{
    m_text->setWordWrap(true);
    m_text->setMinimumSize(1, 24);
    m_dismiss->setIcon(icon("close"));
    m_dismiss->setAutoRaise(true);
    m_dismiss->setAccessibleName(tr("Dismiss"));
    connect(m_dismiss, &QToolButton::clicked, this, &QWidget::hide);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(36, 4, 8, 5);
    layout->addWidget(m_text, 1);
    layout->addLayout(m_buttons);
    layout->addWidget(m_dismiss);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_dismiss->hide();
    hide();
}

void Banner::showMessage(Tone tone, const QString& text, const QList<QAction*>& actions)
{
    m_tone = tone;
    m_text->setText(text);
    setAccessibleName(text);
    show();
    update();
    // A button that was made again between press and release would lose the click.
    if (std::exchange(m_actions, actions) == actions)
        return;
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (QAction* action : actions)
        m_buttons->addWidget(pushButton(action));
}

void Banner::setDismissible(bool dismissible)
{
    m_dismiss->setVisible(dismissible);
}

QString Banner::text() const
{
    return m_text->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor colour = theme().*colourOf(m_tone);
    painter.fillRect(rect(), theme().tint(colour, 0.1));
    painter.fillRect(0, height() - 1, width(), 1, theme().tint(colour, 0.3));
    iconOf(m_tone).paint(&painter, {12, (height() - 17) / 2, 16, 16});
}

QString failureText(const QString& title, const Error& error)
{
    const QString cause = toQString(error.message);
    return title.isEmpty() ? cause : Banner::tr("%1. %2", "what failed, then why").arg(title, cause);
}

} // namespace onnxlens::gui
