#pragma once

#include "core/grid/geometry.h"
#include "io/classroom/archive.h"
#include "io/formats/format_issue.h"

namespace gridwright {

/// Why a file gives no answer.
using AnswerTrouble = std::variant<std::monostate, FileError, FormatIssue, ArchiveError>;

/// A file on disk or in a zip, or a text that was pasted.
struct AnswerFile {
    FilePath path;                   ///< In a zip, the zip's path and then the entry's.
    std::optional<QByteArray> bytes; ///< Unless it is on disk.
    AnswerTrouble trouble;
};

/// The size past which a file is no answer to a puzzle of that size.
qint64 mostAnswerBytes(GridSize puzzle);

struct AnswerSearch {
    GridSize puzzleSize;
    FilePath puzzlePath; ///< It is left out of folders.
    QString only;        ///< A pattern such as *.txt for a file's name, or with a slash for the end of its path.
    std::function<bool(const FilePath&)> isWorthReading = [](const FilePath&) { return true; };
};

/// The files themselves, and in place of a folder or a zip the files in it in order of name, hidden ones aside.
/// A bad zip is an error where it is named, and elsewhere one file with a trouble.
Expected<std::vector<AnswerFile>, ArchiveError>
answerFiles(const QList<FilePath>& paths, const AnswerSearch& search = {}, const Control& control = {});

/// The files on disk at or under a path, each as it is now.
using AnswerStamps = std::vector<std::pair<FilePath, FileStamp>>;
AnswerStamps stampsUnder(const FilePath& path);

} // namespace gridwright
