#pragma once

#include "io/formats/detect/row_model.h"

namespace gridwright {

/// The block of those lines, with its header and what the free lines around it, within `bounds`, say of it.
/// `explained` becomes the lines that it accounts for, its own among them.
Block blockAt(const LineSurvey& survey, const RowModel& model, LineRange lines, LineRange bounds, LineRange& explained);

/// The block of a WIDTHxHEIGHT header at that line, if it counts the lines below it and their cells exactly.
std::optional<Block> blockWithExactHeader(const LineSurvey& survey, int line);

/// The text of the lines near a block, for Hints::readPhrases().
QString textAround(const LineSurvey& survey, LineRange lines);

} // namespace gridwright
