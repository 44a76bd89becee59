#pragma once

#include "window/ui/actions/actions.h"

namespace gridwright {

/// The actions for the zoom, the look, the focus, the panels, the theme and the language.
class ViewActions : public Actions {
    Q_OBJECT

public:
    explicit ViewActions(Workbench& bench);

    void refresh() override;

private:
    /// Makes the menu's actions an exclusive choice, which is stored under `key`. Each action's data is its value.
    void offerChoice(QMenu* menu, const QString& key, void (*apply)(const QString&));
    void applyLook(GridPage& page) const;
};

} // namespace gridwright
