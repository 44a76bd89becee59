#pragma once

#include "window/ui/actions/actions.h"

namespace gridwright {

/// The commands that are meant for robots' maps.
class MapActions : public Actions {
    Q_OBJECT

public:
    explicit MapActions(Workbench& bench);

    void refresh() override;

private:
    void askToRemoveSpecks(GridPage& page);

    int m_speckCells = 4; ///< The size that the user gave last.
};

} // namespace gridwright
