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

/// Writes only the rows, in pieces. Returns false if the sink refused a piece.
bool writeRows(const Board& board, const Spelling& spelling, const std::string& newline, const ByteSink& sink);

/// Returns the whole file in the source's spelling and encoding. It reports progress from 0 to one half.
Expected<QByteArray, FormatIssue> fileOf(const Board& board, const Source& source, Framing framing,
                                         const Control& control);

/// Whether the rows of the source are whole lines, so that lines in another spelling can take their place.
bool hasRowsAsLines(const Source& source);

/// Returns the source with another spelling, for writing it with Framing::Respelled.
Source respelled(Source source, const Spelling& spelling);

} // namespace gridwright
