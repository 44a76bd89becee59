#pragma once

#include "window/ui/actions/actions.h"

namespace gridwright {

/// The actions for watching a search: step by step, replayed from a program's output, side by side, and exported.
class WatchActions : public Actions {
    Q_OBJECT

public:
    explicit WatchActions(Workbench& bench);

    void refresh() override;
    void retranslate() override;

protected:
    /// The arrow keys step while a search is watched.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void checkSearch(GridPage& page);
    void exportSearch(GridPage& page);

    QAction* m_race;
    QAction* m_check; ///< Its data is the text with which its dialog opens.
    QAction* m_export;
    bool m_isWatching = false;
};

} // namespace gridwright
