#pragma once

#include "io/formats/save/result.h"

// A file's content must match its extension: a name that ends in .csv gets CSV, and one that ends in .stl is refused.
// An extension such as .txt or .maze promises no particular content, so it takes any text. For pictures, see
// picture_file.h.

namespace gridwright {

/// Returns an error if the name promises something other than text.
std::optional<FormatIssue> whyNoText(const FilePath& path);

/// The same, for text that is no grid. `extension` is ".csv" or ".json" if the text is of that kind, and otherwise
/// empty.
std::optional<FormatIssue> whyNoTextOfKind(const FilePath& path, const QString& extension);

/// Returns the target in which to save a grid under that name, or an empty text for the grid's own format. `chosen` is
/// the target that the user named, if any. `sourcePath` is the file that the grid was read from.
Expected<QString, FormatIssue> targetForGrid(const FilePath& path, const QString& chosen, const Board& board,
                                             const Source& source, const FilePath& sourcePath = {});

/// Returns the target for writeResult() when a job's result is written under that name.
Expected<QString, FormatIssue> targetForResult(const FilePath& path, RouteForm form, const Board& board,
                                               const Source& source);

/// Whether the name promises a file with separators between its cells, such as CSV.
bool asksForSeparators(const FilePath& path);

} // namespace gridwright
