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

/// What a reader keeps so that its writer can spell the grid the same way. Immutable, and private to its format.
class Style;

/// Where a board came from. Cheap to copy, and safe to share between threads.
struct Source {
    QString format; ///< A name from formatTable().
    std::shared_ptr<const Style> style;

    bool wasNamed = false; ///< The format was chosen, and not recognised.
    FilePart part;         ///< As it was chosen.
    int maze = 1;          ///< Its place among the file's mazes.
    int mazes = 1;
    std::shared_ptr<const Picture> picture; ///< Null for text.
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
    QString binaryTarget;      ///< For a format that is written as something other than text: the target's name.
};
std::vector<FormatInfo> formatTable();

struct ReadOptions {
    Setup setup;
    /// For the window: a short row or a cell that is no value becomes Role::Missing cells and a warning, not an error.
    /// A text in which no grid is found opens as its characters.
    bool keepBadRows = false;
    /// False lets go of the file's bytes: writeResult() still works, saveGrid() does not.
    bool keepForSaving = true;
    /// Only the cells' texts are wanted: nothing about the legend or the ends is an error or a warning.
    bool cellsOnly = false;
    /// In a grid of only 0 and 1, 1 is the wall unless the setup says otherwise.
    bool onesAreWalls = false;
    FilePath folder;     ///< The file's, where a robot's map has its image.
    QByteArray mapImage; ///< Unless it is empty, this stands in for the image that a robot's map names.
};

struct Reading {
    /// Its legend prefers the file's own wall and floor, and has both even where the grid uses none (costs aside).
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

/// The same cells, numbered as they are, as they would be read under another setup. Its format does not count.
Expected<Reading, FormatIssue> readAgain(const Board& board, const Source& source, const Setup& setup);

/// The ends that the board's marks give, or else the usual guess. For use after the user has changed a role.
Ends inferEnds(const Board& board);

/// A format may have a separate kind of floor, such as a Moving AI map's water. If both cells lie on it, this gives the
/// board with that kind as its only floor.
std::optional<Board> onSeparateFloor(const Board& board, const Source& source, Position start, Position end);

/// The board with numbers costing what they say, or 1 again.
Board withCosts(Board board, bool costs);

/// A fragment from the clipboard: every character (or separated value) is a cell, short rows are padded with Missing
/// cells, and nothing counts as a title or margin. Only the symbols' texts are meaningful.
Expected<Board, FormatIssue> readFragment(const QString& text, const Control& control = {});

} // namespace gridwright
