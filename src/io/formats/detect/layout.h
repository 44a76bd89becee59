#pragma once

#include "io/formats/detect/block.h"
#include "io/formats/weighing/proposal.h"

namespace gridwright {

/// Which lines of a file are its grid, and how they split.
struct LayoutChoice {
    Block block;
    Evidence evidence;
    bool isGrid = false; ///< It has the points that a grid needs.
    int mazes = 1;       ///< In the file.
    std::vector<Proposal> others;
};

/// Weighs what the setup leaves open.
LayoutChoice chooseLayout(const TextFile& file, const Setup& setup);

} // namespace gridwright
