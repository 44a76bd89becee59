#pragma once

#include "grid/geometry.h"

#include <QStringList>

#include <optional>

namespace gridwright {

/// An error or a warning from reading or writing a grid. messages/ puts it into words.
struct FormatIssue {
    /// Each comment lists the kind's details.
    enum class Kind {
        Cancelled,
        OutOfMemory,
        Empty,
        NotText,
        NoGrid,
        WrongFormat, ///< The format that was asked for.
        TooLarge,
        TooManySymbols,
        UnevenRow, ///< The row's length; that of the others.
        BadCell,   ///< Its text, which may be empty.
        BadList,
        BadMapHeader,
        BadRoom,
        MissingRooms, ///< How many there are; the size that they span.
        BadPicture,
        NoPictureReader,
        BadCost,      ///< The number.
        NoSuchSymbol, ///< The symbol.
        OutsideGrid,  ///< The cell; the grid's size.
        ReadOnlyFormat,
        CannotHold,

        // Warnings from reading.
        HeaderMisfit, ///< The grid's size.
        SkippedLine,
        SkippedBlank,
        WallsDisagree, ///< The cell.
        IrregularPicture,
        UnusedCost,     ///< The symbol.
        UnclearNumbers, ///< An error, unless bad rows are kept.
        UnknownSymbols, ///< The symbols.
        UnclearEnds,    ///< The symbols.
        NegativeWalls,  ///< The first such number.
        CostsAssumed,
        CostsHidden,

        // Warnings from saving.
        LostCosts,
        LostSymbols, ///< The symbols.
        LostEnds,
        LostSurroundings,
        CellsBecameRooms,
        OpensDifferently,
    };

    Kind kind;
    int line = 0;               ///< Of the file, from 1; 0 where no line is to blame.
    std::optional<Position> at; ///< The cell to point at.
    QStringList details;        ///< The symbols, sizes or names that the kind's message needs.

    /// True for a warning that a legend set by the user makes moot.
    bool concernsLegend() const { return kind >= Kind::UnclearNumbers && kind <= Kind::CostsHidden; }
};

} // namespace gridwright
