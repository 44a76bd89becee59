#pragma once

#include "io/formats/detect/line_survey.h"
#include "io/formats/setup.h"

// Chooses the lines and cells that RowModel looks at, and the keys under which it counts them.

namespace gridwright {

inline constexpr std::size_t sampledCells = 48;
inline constexpr int mostHeadingLines = 5;

/// `wordKey` is for a field that is a word, and `runKey` for a field that looks like several cells.
inline constexpr std::string_view wordKey = "word";
inline constexpr std::string_view runKey = "run";

/// Returns lines from all over the run. None of them is blank.
std::vector<int> sampledLines(const LineSurvey& survey, LineRange run);

/// Symbols that draw a wall together, such as the box-drawing characters, share one key.
std::string keyOfSymbol(std::string_view symbol);
std::string keyOfField(std::string_view field);
bool isNumberKey(std::string_view key);

} // namespace gridwright
