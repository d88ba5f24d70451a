#include "gui/common/controls.h"

#include "gui/common/flat_style.h"
#include "gui/common/icons.h"
#include "gui/common/text.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHelpEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolBar>
#include <QToolButton>
#include <QToolTip>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

QLabel* plainLabel(const QString& text, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setText(text);
    return label;
}

QLabel* mutedLabel(const QString& text, QWidget* parent)
{
    QLabel* label = plainLabel(text, parent);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QPushButton* pushButton(QAction* action)
{
    auto* button = new QPushButton;
    const auto follow = [button, action] {
        button->setText(action->iconText());
        button->setIcon(action->icon());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    follow();
    button->setAutoDefault(false);
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(
        action, &QAction::visibleChanged, button, [button, action] { button->setVisible(action->isVisible()); });
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QAction* makeAction(QObject* owner, const char* iconName, const QString& text, const QKeySequence& shortcut)
{
    auto* action = new QAction(text, owner);
    // Chinese and Japanese append the access key, as "(&F)", which only a menu can use.
    static const QRegularExpression accessKey(uR"(\(&\w\)…?)"_s);
    if (text.contains(accessKey)) {
        action->setIconText(QString(text).remove(accessKey));
        action->setToolTip(action->iconText());
    }
    if (iconName != nullptr)
        action->setIcon(icon(iconName));
    if (!shortcut.isEmpty()) {
        action->setShortcut(shortcut);
        action->setToolTip(u"%1 (%2)"_s.arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    }
    return action;
}

QWidget* columnOf(std::initializer_list<QWidget*> widgets)
{
    auto* column = new QWidget;
    column->setAutoFillBackground(true);
    column->setBackgroundRole(QPalette::Base);
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, widget == *std::rbegin(widgets) ? 1 : 0);
    return column;
}

QToolBar* viewToolBar(const QString& accessibleName)
{
    auto* bar = new QToolBar;
    bar->setAccessibleName(accessibleName);
    bar->setBackgroundRole(QPalette::Base);
    return bar;
}

void addStretch(QToolBar* bar)
{
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(stretch);
}

QLineEdit* filterField(const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(icon("search"), QLineEdit::LeadingPosition);
    return field;
}

ElidedLabel::ElidedLabel(Qt::TextElideMode mode, QWidget* parent) : QLabel(parent), m_mode(mode)
{
    setTextFormat(Qt::PlainText);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, QLabel::minimumSizeHint().height()};
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() || sizeHint().width() <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

QString ElidedLabel::shownText() const
{
    QString shown = fontMetrics().elidedText(text(), m_mode, contentsRect().width() + 1);
    // The start of a number would read as another number.
    static const QRegularExpression cutNumber(u"(?<= )[-0-9][-+.,0-9e\\x{a0}]*…$"_s);
    return shown == text() ? shown : shown.replace(cutNumber, u"…"_s);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()), shownText());
}

void ElidedLabel::contextMenuEvent(QContextMenuEvent* event)
{
    if (text().isEmpty())
        return event->ignore();
    offerToCopy(this, event->globalPos(), {{tr("&Copy"), text()}});
}

void offerToCopy(QWidget* parent, QPoint globalPosition, std::initializer_list<std::pair<QString, QString>> entries)
{
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [title, text] : entries)
        menu->addAction(icon("copy"), title, [text] { QApplication::clipboard()->setText(text); })
            ->setEnabled(!text.isEmpty());
    menu->popup(globalPosition);
}

IconLabel::IconLabel(int side, QWidget* parent) : QWidget(parent)
{
    setFixedSize(side, side);
}

void IconLabel::setIcon(const QIcon& icon)
{
    m_icon = icon;
    update();
}

void IconLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_icon.paint(&painter, {width() - height(), 0, height(), height()});
}

SegmentedControl::SegmentedControl(const QStringList& labels, QWidget* parent)
    : QWidget(parent), m_group(new QActionGroup(this))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(0);
    for (int index = 0; index < labels.size(); ++index) {
        QAction* choice = m_group->addAction(labels[index]);
        choice->setCheckable(true);
        choice->setChecked(index == 0);
        auto* button = new QToolButton;
        button->setDefaultAction(choice);
        button->setProperty(FlatStyle::segmentProperty, true);
        layout->addWidget(button);
        connect(
            choice, &QAction::visibleChanged, button, [button, choice] { button->setVisible(choice->isVisible()); });
        connect(choice, &QAction::triggered, this, [this, index] { emit activated(index); });
    }
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

int SegmentedControl::currentIndex() const
{
    return static_cast<int>(m_group->actions().indexOf(m_group->checkedAction()));
}

void SegmentedControl::setCurrentIndex(int index)
{
    action(index)->setChecked(true);
}

QAction* SegmentedControl::action(int index) const
{
    return m_group->actions().at(index);
}

void SegmentedControl::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawRounded(&painter, rect(), blend(theme().window, theme().text, 0.06), Qt::transparent, 7);
}

LazyWidget::LazyWidget(std::function<QWidget*()> build, QWidget* parent) : QWidget(parent), m_build(std::move(build))
{
    (new QVBoxLayout(this))->setContentsMargins({});
}

QWidget* LazyWidget::content()
{
    if (m_content == nullptr) {
        m_content = m_build();
        layout()->addWidget(m_content);
        setFocusProxy(m_content);
        m_content->show();
    }
    return m_content;
}

void LazyWidget::showEvent(QShowEvent* /*event*/)
{
    content();
}

} // namespace onnxlens::gui
