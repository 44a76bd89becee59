#pragma once

#include "io/files/companion_files.h"
#include "io/formats/reading.h"

namespace gridwright {

/// The names that `convert --to` and Save As take for a grid.
QStringList saveTargets();
/// The only target for a lattice with passages.
QString latticeTarget();
/// An error if the board is such a lattice and the target is another one, or the other way round. An empty target
/// always suits.
std::optional<FormatIssue> whyNotInTarget(const Board& board, const QString& target);
/// The names of the targets that are not text. Each name is also the extension of its files.
QStringList binaryTargets();

struct SavedGrid {
    QByteArray bytes;
    Source source;                         ///< The source that opening the saved file gives.
    std::vector<FormatIssue> warnings;     ///< What the target cannot hold, and what would be read differently.
    bool opensDifferently = false;         ///< Without a setup, the bytes would open with other walls, costs or ends.
    std::vector<CompanionFile> companions; ///< The files that must be written with it, by writeWithCompanions().
};

/// Where a grid is to be saved. Only a format that has companion files needs to know that.
struct SavePlace {
    FilePath path;       ///< It is empty if the bytes are not meant for a file.
    FilePath sourcePath; ///< The file that the grid was read from, if any.
    /// It is set if the user saves an open grid to its own file. It is the checksum of the image that this file had
    /// when it was last read or written, which only such a save may replace.
    std::optional<QByteArray> ownImage;
};

/// Returns the board as a whole file, which is checked to open as the same cells. An empty `target` keeps the source's
/// format and style, and an unchanged board then gives exactly the bytes that were read. A picture needs a target, and
/// so does a changed board in a read-only format.
Expected<SavedGrid, FormatIssue> saveGrid(const Board& board, const Source& source, const QString& target = {},
                                          const Control& control = {}, const SavePlace& place = {});

/// Like saveGrid(), for bytes that will replace the file that the source was read from. Everything else in that file is
/// kept. If that is not possible, there is a warning for which isLoss() is true. A picture, or a file that holds
/// another format, is refused.
Expected<SavedGrid, FormatIssue> saveGridOverSource(const Board& board, const Source& source,
                                                    const QString& target = {}, const Control& control = {},
                                                    const SavePlace& place = {});

enum class ResultLayout {
    AsRead, ///< In the source's spelling. If that cannot hold a result, as plain text with the ends marked.
    Packed, ///< One symbol for each cell, without separators.
};

/// Writes a job's result: only the grid, in UTF-8, with the line ending of the input's first line. Returns false if the
/// sink refused. With a `target`, the cells keep their symbols and get that target's separators, and `layout` is
/// ignored.
bool writeResult(const Board& board, const Source& source, ResultLayout layout, const ByteSink& sink,
                 const QString& target = {});

} // namespace gridwright
