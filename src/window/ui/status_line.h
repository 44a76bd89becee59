#pragma once

#include <QElapsedTimer>
#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace gridwright {

class GridTabs;

/// Shows the cell under the pointer, the grid's size and zoom, short messages, and the progress of long work with a
/// Cancel button.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(QWidget* parent = nullptr);

    void follow(GridTabs& tabs);
    /// Shows the text for a few seconds, and has a screen reader say it.
    void remark(const QString& text);
    /// Sets the text that is shown while there is no remark.
    void setIdleText(const QString& text);

private:
    void endRemark();
    void refresh();
    void refreshProgress();

    GridTabs* m_tabs = nullptr;
    QLabel* m_cell;
    QLabel* m_remark;
    QLabel* m_size;
    QLabel* m_zoom;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    QString m_idleText;
    QTimer m_progressTicker;
    QTimer m_remarkExpiry;
};

} // namespace gridwright
