#pragma once

#include "core/base/control.h"
#include "core/base/expected.h"
#include "core/grid/board.h"
#include "io/files/file_path.h"
#include "io/formats/format_issue.h"
#include "io/formats/picture/picture.h"
#include "io/formats/setup.h"

#include <QByteArray>

namespace gridwright {

/// Remembers how a file was written. It is immutable, and only this library looks inside it.
class Style;
struct TiledLevel;

/// Where a board came from. Cheap to copy, and safe to share between threads.
struct Source {
    QString format; ///< A name from formatTable().
    std::shared_ptr<const Style> style;

    bool wasNamed = false; ///< The user named the format.
    FilePart part;         ///< The part of the file that the user chose.
    int maze = 1;          ///< The number of this maze in the file, from 1.
    int mazes = 1;
    std::shared_ptr<const Picture> picture;  ///< Null for text.
    std::shared_ptr<const TiledLevel> level; ///< Null unless the file is a Tiled map.
    /// The file is in a known format, but was read as plain cells. Saving those over it would spoil it.
    bool holdsOtherFormat = false;

    /// The line of the file that held the row when it was read, or 0.
    int lineOfRow(int row) const;
};

/// What the user can do with a format.
struct FormatInfo {
    QString name;
    bool isWritable = false;
    bool holdsMarks = false;   ///< S and E written into its cells open again as the start and the end.
    bool holdsNumbers = false; ///< A cell may be a number of several characters.
    bool holdsBlocks = false;  ///< Any cells may be walls, so whether they are rooms is the user's choice.
    QString binaryTarget;      ///< The name of the save target, if the format is not text.
};
std::vector<FormatInfo> formatTable();

struct ReadOptions {
    Setup setup;
    /// This is for the window. A short row or a bad cell gives Role::Missing cells and a warning instead of an error. A
    /// text in which no grid is found opens with each character as a cell.
    bool keepBadRows = false;
    /// If false, the file's bytes are released. writeResult() still works, but saveGrid() does not.
    bool keepForSaving = true;
    /// Only the texts of the cells are wanted, so problems with the legend or the ends are not reported.
    bool cellsOnly = false;
    /// In a grid of only 0 and 1, 1 is the wall unless the setup says otherwise.
    bool onesAreWalls = false;
    FilePath folder;     ///< The file's folder. A map's image and tilesets are looked for there.
    QByteArray mapImage; ///< If not empty, this is used instead of the image that a robot's map names.
};

struct Reading {
    /// Its legend prefers the file's own wall and floor symbols. Except in a grid of costs, it has both even if the
    /// grid does not use them.
    Board board;
    Source source;
    std::vector<FormatIssue> warnings;
    Rules rules;
    std::vector<Proposal> proposals; ///< This reading, and then the others, best first.

    Puzzle puzzle() const { return {board, rules}; }
    bool isSure() const { return std::ranges::none_of(warnings, &FormatIssue::isDoubt); }
};

Expected<Reading, FormatIssue> readGrid(QByteArray bytes, const ReadOptions& options = {}, const Control& control = {});

/// The source for a grid that has no file yet. `target` is one of saveTargets(). Without it, the grid is plain text.
Source freshSource(const QString& target = {});

/// Interprets the board's cells again under another setup. The cell values stay the same, and the setup's format is
/// ignored.
Expected<Reading, FormatIssue> readAgain(const Board& board, const Source& source, const Setup& setup);

/// Returns the ends that the board's marks give, or else the usual guess. Call it after the user has changed a role.
Ends inferEnds(const Board& board);

/// A format may have a separate kind of floor, such as a Moving AI map's water. If both cells lie on it, this gives the
/// board with that kind as its only floor.
std::optional<Board> onSeparateFloor(const Board& board, const Source& source, Position start, Position end);

/// If `costs` is true, returns the board with each number as its own cost. Otherwise each number costs 1.
Board withCosts(Board board, bool costs);

/// Reads a fragment from the clipboard. Every character or separated value is a cell, and short rows are padded with
/// Missing cells. Nothing is taken for a title or a margin. Only the texts of the symbols are meaningful.
Expected<Board, FormatIssue> readFragment(const QString& text, const Control& control = {});

} // namespace gridwright
