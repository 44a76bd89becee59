#pragma once

#include "window/ui/actions/actions.h"

namespace gridwright {

/// The buttons that run the jobs, and the actions that use a result.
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

    QList<QAction*> m_buttons; ///< These are in the order of jobTable().
};

} // namespace gridwright
