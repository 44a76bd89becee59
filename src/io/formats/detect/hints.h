#pragma once

#include "core/grid/geometry.h"

#include <QString>

#include <optional>
#include <string>

namespace gridwright {

/// The position of a cell or a room, as a file states it.
struct StatedCell {
    enum class Counting {
        Unknown,
        RowFirst, ///< The row comes first, but it may count from 0 or from 1.
        Exact,    ///< The numbers are the row and the column of a cell, from 0.
    };

    Position numbers;
    Counting counting = Counting::Unknown;
};

/// What a file says about its grid, outside of the cells. It is evidence, and may be wrong.
struct Hints {
    std::optional<StatedCell> start;
    std::optional<StatedCell> end;
    std::string wallSymbol;
    std::string startSymbol;
    std::string endSymbol;
    bool numbersAreTiles = false;
    int unreadNumbers = 0; ///< The line, from 1, of numbers near the grid whose meaning is unknown.
    int secondQuery = 0;   ///< The line, from 1, of a second pair of ends. `start` and `end` are the first pair.

    /// Fills in the hints that are not set yet from phrases such as `start: (1, 2)`, `"goal": {"x": 1, "y": 2}` and `X
    /// = wall`.
    void readPhrases(const QString& text);
};

/// Whether a name or a label has a word for the start, or a word for the end.
bool speaksOfStart(const QString& words);
bool speaksOfEnd(const QString& words);

} // namespace gridwright
