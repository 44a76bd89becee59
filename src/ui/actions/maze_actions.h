#pragma once

#include "ui/actions/actions.h"

namespace gridwright {

class VerifyPanel;

/// The three jobs, what can be done with their results, and the ways to understand or make a maze.
class MazeActions : public Actions {
    Q_OBJECT

public:
    MazeActions(Workbench& bench, VerifyPanel& verifyPanel);

    void refresh() override;

private:
    /// Puts the verdict into the status line while the Result panel is out of sight.
    void tellUnseenVerdict(GridPage& page);
    void escape();
    void generateMaze();
};

} // namespace gridwright
