#pragma once

#include "base/result.h"
#include "gui/common/icons.h"

#include <QWidget>

#include <cstdint>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace onnxlens::gui {

class IconLabel;

/// What a view shows while it has nothing else: an icon, a title, a hint and perhaps buttons. All text is plain.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(
        const char* iconName, const QString& title, const QString& hint = {}, QWidget* parent = nullptr);

    void setContent(const char* iconName, const QString& title, const QString& hint = {});
    void addButton(QAction* action);
    QString title() const;

    /// It takes the room of the view that it stands in for. Measuring its wrapped text at each width that the layouts
    /// around it try would be half the time that a tab takes to show.
    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }
    bool hasHeightForWidth() const override { return false; }
    int heightForWidth(int /*width*/) const override { return -1; }

private:
    IconLabel* m_icon;
    QLabel* m_title;
    QLabel* m_hint;
    QBoxLayout* m_buttons;
};

enum class Tone : std::uint8_t { Info, Good, Warning, Error };

ThemeColour colourOf(Tone tone);
QIcon iconOf(Tone tone);

/// A coloured strip with a plain-text message that does not interrupt. Hidden until it has one.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// Each of `actions` becomes a button.
    void showMessage(Tone tone, const QString& text, const QList<QAction*>& actions = {});
    /// Whether it has a button that hides it; at first it has none.
    void setDismissible(bool dismissible);
    QString text() const;
    Tone tone() const { return m_tone; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Info;
    QLabel* m_text;
    QList<QAction*> m_actions;
    QBoxLayout* m_buttons;
    QToolButton* m_dismiss;
};

/// What failed, then why. `title` is empty where the error says both.
QString failureText(const QString& title, const Error& error);

} // namespace onnxlens::gui
