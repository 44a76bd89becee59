#pragma once

#include "core/grid/geometry.h"

#include <QString>

#include <optional>
#include <string>

namespace gridwright {

/// Two numbers by which a file gives a cell, or a room.
struct StatedCell {
    enum class Counting {
        Unknown,
        RowFirst, ///< From 0 or from 1.
        Exact,    ///< As we count cells.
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
    int unreadNumbers = 0; ///< The line, from 1, of numbers beside the grid that have no known meaning.

    /// Takes what is still unknown from phrases such as `start: (1, 2)`, `"goal": {"x": 1, "y": 2}` and `X = wall`.
    void readPhrases(const QString& text);
};

/// Whether a name or a label speaks of the start, or of the end.
bool speaksOfStart(const QString& words);
bool speaksOfEnd(const QString& words);

} // namespace gridwright
