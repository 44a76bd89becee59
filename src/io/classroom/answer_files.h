#pragma once

#include "core/grid/geometry.h"
#include "io/classroom/archive.h"
#include "io/formats/format_issue.h"

namespace gridwright {

/// Why a file gives no answer.
using AnswerTrouble = std::variant<std::monostate, FileError, FormatIssue, ArchiveError>;

/// A file on disk or in a zip, or a text that was pasted.
struct AnswerFile {
    FilePath path;                   ///< For a file in a zip, this is the zip's path followed by the entry's.
    std::optional<QByteArray> bytes; ///< The content, if the file is not on disk.
    AnswerTrouble trouble;
    qint64 modified = 0; ///< For a file in a zip, when it was last changed, in seconds.
};

/// Returns the size of the largest file that is accepted as an answer to a puzzle of that size.
qint64 mostAnswerBytes(GridSize puzzle);

struct AnswerSearch {
    GridSize puzzleSize;
    FilePath puzzlePath; ///< This file is skipped when a folder is listed.
    /// A pattern such as *.txt that a file's name must match. With a slash, it applies to the end of the path.
    QString only;
    std::function<bool(const FilePath&)> isWorthReading = [](const FilePath&) { return true; };
};

/// Returns the given files. Each folder or zip is replaced by the files in it, sorted by name and without hidden files.
/// A bad zip is an error if it is one of `paths`. Otherwise it is returned as one file with `trouble` set.
Expected<std::vector<AnswerFile>, ArchiveError>
answerFiles(const QList<FilePath>& paths, const AnswerSearch& search = {}, const Control& control = {});

/// The files at or under a path, each with its current stamp.
using AnswerStamps = std::vector<std::pair<FilePath, FileStamp>>;
AnswerStamps stampsUnder(const FilePath& path);

} // namespace gridwright
