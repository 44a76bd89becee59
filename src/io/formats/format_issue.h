#pragma once

#include "io/formats/weighing/proposal.h"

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
        RowsLeftOut,
        PackedTiles,
        NoSuchMaze, ///< How many there are.
        BadMapHeader,
        BadRoom,
        MissingRooms, ///< How many there are; the size that they span.
        BadPicture,
        PictureTooLarge,
        NoPictureReader,
        NotAPicture,
        OutsidePicture, ///< The pixel; the picture's size.
        BadYaml,
        BadMapValue, ///< The key.
        NoMapImage,  ///< Its path.
        NoScale,
        BadCost,      ///< The number.
        NoSuchSymbol, ///< The symbol.
        OutsideGrid,  ///< The cell; the grid's size.
        ReadOnlyFormat,
        CannotHold,
        CannotResize,

        // Warnings from reading.
        HeaderMisfit, ///< The grid's size.
        SkippedLine,
        SkippedBlank,
        MendedRow, ///< Its length; that of the others.
        PackedRow,
        WallsDisagree, ///< The cell.
        UnusedCost,    ///< The symbol.
        // From here to CloseMeaning they are doubts.
        ReadAsCharacters,
        MuchUnread,
        NoMaze,
        NoBorder,
        UnclearWall, ///< The cell.
        PictureShut,
        HiddenWall,
        HeaderFarOff, ///< The grid's size.
        SeveralMazes, ///< The one that was read; how many there are.
        CloseLayout,
        // From here to CostsHidden they are about the legend.
        UnclearEnds, ///< The symbols.
        GuessOnWall,
        LoneMark,
        StartGuessed, ///< The cell.
        UnreadNumbers,
        NegativeWalls, ///< The first such number.
        MuchUnknown,   ///< The symbols.
        CloseMeaning,
        UnknownSymbols, ///< The symbols.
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
    int line = 0;                   ///< Of the file, from 1; 0 where no line is to blame.
    std::optional<Position> at;     ///< The cell to point at.
    QStringList details;            ///< The symbols, sizes or names that the kind's message needs.
    std::vector<Proposal> readings; ///< For a close call: the one that was taken, and then its rivals.

    /// True for a warning that a legend set by the user makes moot.
    bool concernsLegend() const { return kind >= Kind::UnclearEnds && kind <= Kind::CostsHidden; }
    /// True for a doubt that holds for one pair of ends, and that the pen can settle.
    bool concernsRoute() const { return kind == Kind::UnclearWall || kind == Kind::PictureShut; }
    /// True for a warning that the grid may not be what the file means. An error that was let pass is one.
    bool isDoubt() const
    {
        return (kind >= Kind::ReadAsCharacters && kind <= Kind::CloseMeaning) ||
               (kind < Kind::HeaderMisfit && kind != Kind::NoSuchSymbol);
    }
};

} // namespace gridwright
