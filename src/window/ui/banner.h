#pragma once

#include "window/ui/announcements.h"

#include <QFrame>

#include <functional>

class QAbstractButton;
class QBoxLayout;
class QLabel;
class QPushButton;
class QTimer;
class QToolButton;

namespace gridwright {

/// A strip that shows an outcome or an error as plain text, with buttons for what the user can do next. It is hidden
/// while it has no message.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone { Success, Information, Warning, Error };

    explicit Banner(QWidget* parent = nullptr);

    /// Replaces the message and its buttons, and announces it to a screen reader. A Success disappears by itself.
    void say(Tone tone, const QString& text);
    /// A click hides the banner, then calls `action`.
    QPushButton* addButton(const QString& text, std::function<void()> action);
    /// Like addButton(), for a button that has a picture above its text.
    QToolButton* addChoice(const QString& text, std::function<void()> action);
    void dismiss();
    /// Like dismiss(), but leaves a warning or an error in sight.
    void dismissSuccess();
    /// The text is empty while the banner is hidden.
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void add(QAbstractButton* button, std::function<void()> action);
    void arrange();

    Tone m_tone = Tone::Information;
    QLabel* m_icon;
    QLabel* m_label;
    QToolButton* m_close;
    QBoxLayout* m_body;
    QBoxLayout* m_buttons;
    QTimer* m_expiry;
};

} // namespace gridwright
