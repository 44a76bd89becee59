#pragma once

#include "core/rules/puzzle.h"
#include "io/formats/picture/picture_setup.h"

#include <QString>

namespace gridwright {

/// What a setup says of one symbol.
struct SymbolSetup {
    std::string text;
    std::optional<Role> role; ///< Without one it is floor, which other rules may make a key or an end.
    std::optional<double> cost;
    std::optional<std::uint32_t> colour;
    std::string key; ///< As in Symbol.

    bool isPlainFloor() const { return role == Role::Floor && !cost && !colour; }
    bool operator==(const SymbolSetup&) const = default;
};

/// Lines of a file by their indexes, both included.
struct LineRange {
    int first = 0;
    int last = -1;

    int count() const { return last - first + 1; }
    bool operator==(const LineRange&) const = default;
};

/// Which part of a file is the grid. What it leaves open is weighed.
struct FilePart {
    int maze = 0; ///< From 1.
    std::optional<LineRange> lines;
    std::optional<bool> blankEdgesAreFloor;
    PictureSetup picture;

    bool operator==(const FilePart&) const = default;
};

/// How a file is read, together with its rules. What it leaves open is inferred from the grid.
struct Setup {
    QString format;
    // The next three are numbers, or runs of symbols, that commas may part.
    std::optional<QString> walls;
    QString items;
    QString portals;
    std::optional<bool> numbersAreCosts;
    QString start; ///< A symbol, or ROW,COL.
    QString end;
    std::vector<SymbolSetup> symbols;
    Rules rules;
    FilePart part;

    /// The symbol's entry, which is added if there is none.
    SymbolSetup& symbol(const std::string& text);
    bool operator==(const Setup&) const = default;
};

/// A cell as Setup::start and Setup::end give it: "ROW,COL".
QString optionOfCell(Position at);

/// The setup that makes a file of the board's cells read as this puzzle, guessed ends aside.
Setup setupOf(const Puzzle& puzzle, const QString& format);

/// Without what is true of one file's cells only: its earlier route, and where the grid lies.
Setup forOtherGrids(Setup setup);

/// Only what no reading of the cells could tell: the rules, and the symbols' costs, colours and roles in those rules.
Setup rulesOnly(const Setup& setup);

} // namespace gridwright
