#pragma once

#include "io/formats/setup.h"
#include "io/formats/weighing/evidence.h"

namespace gridwright {

/// One way to read a file.
struct Proposal {
    enum class Topic { Format, Lines, Maze, Layer, BlankEdges, Picture, Walls, Ends };

    Topic topic = Topic::Walls; ///< How it differs from the reading that was taken.
    Setup choice;               ///< The settings that select this reading. They hold no symbols and no rules.
    Evidence evidence;
    double behind = 0; ///< How many points it has fewer than the reading that was taken.
    bool isClose = false;

    /// Returns the setup with the settings of `choice` in place of its own.
    Setup appliedTo(Setup setup) const;
};

} // namespace gridwright
