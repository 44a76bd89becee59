#pragma once

#include <QObject>

namespace gridwright {

/// Makes Ctrl with a key of the digit row mean that digit on every keyboard layout. On AZERTY those keys give other
/// characters without Shift, and the 6 gives the minus that zooms out.
class DigitRow : public QObject {
public:
    explicit DigitRow(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_window;
};

} // namespace gridwright
