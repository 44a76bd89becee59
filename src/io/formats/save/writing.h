#pragma once

#include "io/files/file_io.h"
#include "io/formats/reading.h"

namespace gridwright {

/// The names that `convert --to` and Save As take.
QStringList saveTargets();
/// Likewise, for those that are no text. Each is also the extension of its files.
QStringList binaryTargets();

struct SavedGrid {
    QByteArray bytes;
    Source source;                     ///< Of the file as it now opens.
    std::vector<FormatIssue> warnings; ///< What the target cannot hold, and what would be read differently.
    bool opensDifferently = false;     ///< Opened afresh, the bytes would give other walls, costs or ends.
};

/// The board as a whole file. An empty `target` keeps the source's format and style, and an unchanged board gives the
/// bytes that were read. A picture, or a changed board in a read-only format, needs a target. What is saved opens as
/// the same cells.
Expected<SavedGrid, FormatIssue> saveGrid(const Board& board, const Source& source, const QString& target = {},
                                          const Control& control = {});

/// The same, for bytes that will replace the file that the source was read from. All else in that file is kept, or a
/// warning that isLoss() says that it cannot be. A picture, or a file that holds another format, is refused.
Expected<SavedGrid, FormatIssue> saveGridOverSource(const Board& board, const Source& source,
                                                    const QString& target = {}, const Control& control = {});

enum class ResultLayout {
    AsRead, ///< In the source's own spelling, or as `text`, with its ends marked, where that has no room for it.
    Packed, ///< One symbol a cell, without separators.
};

/// A job's result: the grid alone, in UTF-8, each row ending as the input's first line did. False if the sink refused.
/// With a `target`, the cells keep their symbols and get that target's separators, whatever the layout.
bool writeResult(const Board& board, const Source& source, ResultLayout layout, const ByteSink& sink,
                 const QString& target = {});

} // namespace gridwright
