#pragma once

#include "io/formats/setup.h"
#include "io/formats/weighing/evidence.h"

namespace gridwright {

/// One way to read a file.
struct Proposal {
    enum class Topic { Format, Lines, Maze, BlankEdges, Picture, Walls, Ends };

    Topic topic = Topic::Walls; ///< In what it differs from the reading that was taken.
    Setup choice;               ///< What selects it. It holds no symbols and no rules.
    Evidence evidence;
    double behind = 0; ///< In points.
    bool isClose = false;

    /// The setup with this choice in the place of what it said on the same matters.
    Setup appliedTo(Setup setup) const;
};

} // namespace gridwright
