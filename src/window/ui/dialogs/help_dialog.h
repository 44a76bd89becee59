#pragma once

#include <QDialog>

namespace gridwright {

/// The first steps, and every key of the window that it belongs to.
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
