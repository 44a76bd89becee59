#pragma once

#include "io/formats/detect/block.h"
#include "io/formats/weighing/proposal.h"

namespace gridwright {

/// Which lines of a file are its grid, and how they split.
struct LayoutChoice {
    Block block;
    Evidence evidence;
    bool isGrid = false; ///< The lines have enough points to be a grid.
    int mazes = 1;       ///< The number of mazes in the file.
    int maze = 1;        ///< The number of the one in `block`, from 1.
    std::vector<Proposal> others;
};

/// Chooses the layout by its evidence, as far as the setup does not give it.
LayoutChoice chooseLayout(const TextFile& file, const Setup& setup);

} // namespace gridwright
