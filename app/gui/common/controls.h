#pragma once

#include <QAction>
#include <QIcon>
#include <QKeySequence>
#include <QLabel>

#include <functional>

class QActionGroup;
class QLineEdit;
class QPushButton;
class QToolBar;

namespace onnxlens::gui {

/// A label that never renders markup, and whose text can be selected and copied.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
QLabel* mutedLabel(const QString& text = {}, QWidget* parent = nullptr);

/// A button that follows an action's text, icon and state.
QPushButton* pushButton(QAction* action);

/// An action owned by `owner`, with the shortcut in its tooltip. `iconName` may be null.
QAction* makeAction(QObject* owner, const char* iconName, const QString& text, const QKeySequence& shortcut = {});

/// The same, calling `run` when it is triggered.
template <class Run>
QAction* makeAction(QObject* owner, const char* iconName, const QString& text, const QKeySequence& shortcut, Run run)
{
    QAction* action = makeAction(owner, iconName, text, shortcut);
    QObject::connect(action, &QAction::triggered, owner, std::move(run));
    return action;
}

/// One widget under another with no space between them. The last takes the spare room.
QWidget* columnOf(std::initializer_list<QWidget*> widgets);

/// The strip of small buttons at the top of a view.
QToolBar* viewToolBar(const QString& accessibleName);
/// Pushes what follows to the right.
void addStretch(QToolBar* bar);

/// A field with a magnifier and a clear button.
QLineEdit* filterField(const QString& placeholder);

/// Opens a menu whose entries, each a title and a text, copy their text.
void offerToCopy(QWidget* parent, QPoint globalPosition, std::initializer_list<std::pair<QString, QString>> entries);

/// One line of plain text that shortens itself to fit, and then shows all in its tooltip. Its context menu copies it.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(Qt::TextElideMode mode = Qt::ElideMiddle, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;
    /// As much of the text as fits.
    QString shownText() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    Qt::TextElideMode m_mode;
};

/// An icon that, unlike a label's pixmap, follows the theme and the screen's scale.
class IconLabel : public QWidget {
public:
    explicit IconLabel(int side, QWidget* parent = nullptr);

    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
};

/// Joined buttons of which one is on, such as Original | Folded.
class SegmentedControl : public QWidget {
    Q_OBJECT

public:
    explicit SegmentedControl(const QStringList& labels, QWidget* parent = nullptr);

    int currentIndex() const;
    /// Does not emit activated().
    void setCurrentIndex(int index);
    /// To disable or hide a segment, or to give it a shortcut and a place in a menu.
    QAction* action(int index) const;

signals:
    void activated(int index);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QActionGroup* m_group;
};

/// Builds its content when first shown or asked for, which keeps hidden views out of the start-up time.
class LazyWidget : public QWidget {
    Q_OBJECT

public:
    explicit LazyWidget(std::function<QWidget*()> build, QWidget* parent = nullptr);

    QWidget* content();

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::function<QWidget*()> m_build;
    QWidget* m_content = nullptr;
};

} // namespace onnxlens::gui
