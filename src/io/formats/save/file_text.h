#pragma once

#include "io/files/file_io.h"
#include "io/formats/format.h"

// Turns a board into the text of a file. Nothing here checks how that text would open again.

namespace gridwright {

/// The ways to lay out a file.
enum class Framing {
    AsRead,     ///< The rows take the place of those that were read, and an unchanged row keeps its bytes.
    Respelled,  ///< The same, but every row is written anew.
    WithHeader, ///< As Respelled, under a header that gives the size.
    Alone,      ///< Only the rows.
    AloneWithHeader,
};

/// Writes the rows alone, piece by piece. False if the sink refused.
bool writeRows(const Board& board, const Spelling& spelling, const std::string& newline, const ByteSink& sink);

/// The whole file in the source's spelling and encoding. It reports the first half of the progress.
Expected<QByteArray, FormatIssue> fileOf(const Board& board, const Source& source, Framing framing,
                                         const Control& control);

/// Whether the rows of the source are whole lines, so that lines in another spelling can take their place.
bool hasRowsAsLines(const Source& source);

/// The same file, for writing its rows in another spelling with Framing::Respelled.
Source respelled(Source source, const Spelling& spelling);

} // namespace gridwright
