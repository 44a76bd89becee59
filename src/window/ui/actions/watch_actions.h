#pragma once

#include "window/ui/actions/actions.h"

namespace gridwright {

/// The ways to watch a search: step by step, someone's own, beside another, and as a file.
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
    QAction* m_check; ///< Its data is the text that its dialog begins with.
    QAction* m_export;
    bool m_isWatching = false;
};

} // namespace gridwright
