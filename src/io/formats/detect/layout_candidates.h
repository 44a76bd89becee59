#pragma once

#include "io/formats/detect/block.h"
#include "io/formats/detect/extent.h"
#include "io/formats/format.h"

#include <map>

namespace gridwright {

/// Lines that may be a grid.
struct LayoutCandidate {
    Extent extent;
    std::vector<RowModel> models; ///< The best way to split the lines, and the second best if there is one.
    std::optional<Block> exactBlock;
    Evidence evidence;

    LineRange lines() const { return extent.lines; }
    const RowModel& model() const { return models.front(); }
    Split split() const { return exactBlock ? exactBlock->split : model().split(); }
    double points() const { return evidence.total(); }
};

/// The key is the first line. No two candidates overlap.
using LayoutCandidates = std::map<int, LayoutCandidate>;

/// Finds every range of lines that may be a grid, as far as the setup allows, and weighs each. The candidates refer to
/// the survey.
LayoutCandidates proposeLayouts(const LineSurvey& survey, const Setup& setup);

Format::Rows rowsOfSplit(Split split);

/// Whether a format, if one is named, can have lines that split in that way.
bool allowsSplit(const QString& formatName, Split split);

} // namespace gridwright
