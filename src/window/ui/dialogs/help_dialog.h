#pragma once

#include <QDialog>

namespace gridwright {

/// Shows the first steps, and lists every key of its parent window.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    enum class Topic { FirstSteps, Keys };

    HelpDialog(Topic topic, QWidget& window);

private:
    static QString firstSteps();
    static QString keysOf(const QWidget& window);
};

} // namespace gridwright
