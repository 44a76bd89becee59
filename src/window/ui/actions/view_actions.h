#pragma once

#include "window/ui/actions/actions.h"

namespace gridwright {

/// Zoom and look, moving the focus, the panels, the theme, the language, and Help.
class ViewActions : public Actions {
    Q_OBJECT

public:
    explicit ViewActions(Workbench& bench);

    void refresh() override;

private:
    /// Makes the menu's actions, whose data are the values, a choice that is applied now and kept in the settings.
    void offerChoice(QMenu* menu, const QString& key, void (*apply)(const QString&));
    void applyLook(GridPage& page) const;
    void showAbout();
};

} // namespace gridwright
