#pragma once

#include "io/formats/detect/line_survey.h"
#include "io/formats/setup.h"

// How much of a run of lines is looked at, and what its cells are counted as.

namespace gridwright {

inline constexpr std::size_t sampledCells = 48;
inline constexpr int mostHeadingLines = 5;

/// The keys of a field that is a word, and of one that looks like several cells.
inline constexpr std::string_view wordKey = "word";
inline constexpr std::string_view runKey = "run";

/// Lines that are not blank, evenly spread.
std::vector<int> sampledLines(const LineSurvey& survey, LineRange run);

/// Symbols that draw one wall together have one key.
std::string keyOfSymbol(std::string_view symbol);
std::string keyOfField(std::string_view field);
bool isNumberKey(std::string_view key);

} // namespace gridwright
