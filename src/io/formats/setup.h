#pragma once

#include "core/rules/puzzle.h"
#include "io/formats/picture/picture_setup.h"

#include <QStringList>

namespace gridwright {

/// What a setup says about one symbol.
struct SymbolSetup {
    std::string text;
    std::optional<Role> role; ///< Without a role the symbol is floor, but it may still become a key or an end.
    std::optional<double> cost;
    std::optional<std::uint32_t> colour;
    std::string key; ///< As in Symbol.

    bool isPlainFloor() const { return role == Role::Floor && !cost && !colour; }
    bool operator==(const SymbolSetup&) const = default;
};

/// A range of a file's lines, given as indexes from 0. Both ends are included.
struct LineRange {
    int first = 0;
    int last = -1;

    int count() const { return last - first + 1; }
    bool operator==(const LineRange&) const = default;
};

/// Says which part of a file is the grid. The reader works out whatever is not set.
struct FilePart {
    /// This stands for the layer that the first releases took from a Tiled map. Their drafts and settings need it.
    static constexpr int layerOfFirstRelease = -1;

    int maze = 0; ///< Counts from 1. It is 0 if no maze was chosen.
    std::optional<LineRange> lines;
    std::optional<bool> blankEdgesAreFloor;
    PictureSetup picture;
    QStringList layers; ///< The layers of a Tiled map that hold the walls.

    bool operator==(const FilePart&) const = default;
};

/// Says how a file is read, and which rules apply. The reader infers whatever is not set.
struct Setup {
    QString format;
    // The next three are lists of numbers or of symbols, with or without commas between them.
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

/// Returns the setup under which a file with the board's cells reads as this puzzle. Guessed ends are not included.
Setup setupOf(const Puzzle& puzzle, const QString& format);

/// Returns the setup without the settings that apply to only one file: its earlier route, and where its grid lies.
Setup forOtherGrids(Setup setup);

/// Returns only the settings that cannot be inferred from the cells: the rules, and the costs, colours and rule roles
/// of the symbols.
Setup rulesOnly(const Setup& setup);

} // namespace gridwright
