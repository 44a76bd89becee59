#pragma once

#include "window/ui/actions/actions.h"

namespace gridwright {

/// A button for each job, and what can be done with a result.
class JobActions : public Actions {
    Q_OBJECT

public:
    explicit JobActions(Workbench& bench);

    void refresh() override;
    void retranslate() override;

private:
    void addButton(const Job& job);
    void markSuitedJob();
    void copyResult(GridPage& page, RouteForm form);

    QList<QAction*> m_buttons;      ///< As in jobTable().
    bool m_isResultInSight = false; ///< Else the status line tells the verdict.
};

} // namespace gridwright
