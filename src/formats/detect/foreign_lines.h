#pragma once

#include "formats/detect/line_survey.h"

namespace gridwright {

/// No more lines than this are taken off either edge of a grid, or read as its header.
constexpr int mostEdgeLines = 6;

/// Whether `line`, which is the top or the bottom of a run of rows, is rather a header, a short title or a rule.
bool isForeignEdge(const LineSurvey& lines, int line, int top, int bottom);

} // namespace gridwright
