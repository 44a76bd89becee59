#pragma once

#include "core/rules/puzzle.h"

#include <QString>

#include <cmath>
#include <variant>

// What a program's output says, apart from its grids.

namespace gridwright {

/// As a terminal would show it: without colours, and with \n alone between lines. Nothing for a binary file.
std::optional<QString> shownText(const QByteArray& bytes);

/// Cells or moves that follow each other.
struct PrintedList {
    enum class Subject { Unnamed, Route, Visited, Other };

    std::variant<std::vector<Position>, std::vector<Direction>> items; ///< Cells as they are written.
    Subject subject = Subject::Unnamed;                                ///< Going by the words before it.

    std::size_t size() const
    {
        return std::visit([](const auto& list) { return list.size(); }, items);
    }
};

/// Each in the order of the text.
std::vector<PrintedList> printedCells(const QString& text);
std::vector<PrintedList> printedMoves(const QString& text, const Rules& rules);

/// With a word in place of each cell that has brackets or names its coordinates.
QString withCellsAs(QString text, const QString& word);

/// The cells that a search says it has expanded: the list that is named so, or else the longest.
std::vector<Position> visitedCells(const QString& text, bool isXY);

/// A number that is given as a route's length.
struct Claim {
    /// Offhand is a number after a title, as in "Part 1: 7", which counts only where no route stands beside it.
    enum class Kind { Offhand, Bare, Length, Cells, Cost };

    Kind kind;
    double value = 0;
    double rounding = 0; ///< Half of its last decimal.

    bool isNamed() const { return kind > Kind::Bare; }
    bool gives(double length) const
    {
        return std::abs(length - value) <= rounding + 1e-6 * (rounding > 0 ? length : 0) + 1e-9;
    }
};

struct Statements {
    std::vector<Claim> claims;
    bool saysNoPath = false;   ///< In words.
    bool givesNothing = false; ///< As None, -1 or an empty list.
    bool saysFound = false;
};
Statements statementsOf(const QString& text);

/// Where the report of a crash begins, or -1.
qsizetype crashIn(const QString& text);

} // namespace gridwright
