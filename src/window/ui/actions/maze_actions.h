#pragma once

#include "window/ui/actions/actions.h"

namespace gridwright {

/// The actions that analyse, play or generate a maze.
class MazeActions : public Actions {
    Q_OBJECT

public:
    explicit MazeActions(Workbench& bench);

    void refresh() override;

private:
    void escape();
    void generateMaze();
};

} // namespace gridwright
