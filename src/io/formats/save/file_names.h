#pragma once

#include "io/formats/save/result.h"

// A file's extension tells the truth: a name that ends in .csv gets CSV, and one that ends in .stl gets nothing. An
// extension that promises no kind of file, such as .txt or .maze, takes any text. Pictures are in picture_file.h.

namespace gridwright {

/// The refusal for a name that promises something other than text.
std::optional<FormatIssue> whyNoText(const FilePath& path);

/// The same, for text that is no grid. `extension` is ".csv" or ".json" if the text is of that kind, and otherwise
/// empty.
std::optional<FormatIssue> whyNoTextOfKind(const FilePath& path, const QString& extension);

/// The target in which to save a grid under that name; empty for the grid's own format. `chosen` is the target that
/// the user named, if any, and `sourcePath` the file that the grid was read from.
Expected<QString, FormatIssue> targetForGrid(const FilePath& path, const QString& chosen, const Board& board,
                                             const Source& source, const FilePath& sourcePath = {});

/// The same for a result, as writeResult() takes a target.
Expected<QString, FormatIssue> targetForResult(const FilePath& path, RouteForm form, const Board& board,
                                               const Source& source);

/// Whether the name promises a file with separators between its cells, such as CSV.
bool asksForSeparators(const FilePath& path);

} // namespace gridwright
