#pragma once

#include "window/ui/actions/actions.h"

namespace gridwright {

class VerifyPanel;

/// The ways to understand or make a maze.
class MazeActions : public Actions {
    Q_OBJECT

public:
    MazeActions(Workbench& bench, VerifyPanel& verifyPanel);

    void refresh() override;
    void retranslate() override;

private:
    void escape();
    void generateMaze();

    std::vector<std::unique_ptr<Actions>> m_groups;
};

} // namespace gridwright
