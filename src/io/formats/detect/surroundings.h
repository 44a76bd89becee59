#pragma once

#include "io/formats/detect/row_model.h"

namespace gridwright {

/// Returns the block for those lines, with the header and the hints from the lines around it within `bounds`.
/// `explained` is set to the range of all lines that were understood, including the rows.
Block blockAt(const LineSurvey& survey, const RowModel& model, LineRange lines, LineRange bounds, LineRange& explained);

/// If the line is a WIDTHxHEIGHT header that counts the lines below it and their cells exactly, returns their block.
std::optional<Block> blockWithExactHeader(const LineSurvey& survey, int line);

/// The text of the lines near a block, for Hints::readPhrases().
QString textAround(const LineSurvey& survey, LineRange lines);

} // namespace gridwright
