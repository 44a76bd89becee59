#pragma once

#include "io/classroom/assignment.h"

#include <map>

namespace gridwright {

/// What the teacher has decided about one student's maze.
struct Mark {
    std::optional<double> points; ///< From 0 to 1. Without them, the verdict decides.
    QString comment;
    QByteArray digest; ///< That of the answer for which the points were given. It is empty for a missing one.

    bool operator==(const Mark&) const = default;
};

/// Whose a file is, as the teacher has decided.
struct FileOwner {
    QString student;         ///< An ID. If it is empty, the file is nobody's.
    std::optional<int> maze; ///< Counts from 0. Without it, the content decides.

    bool operator==(const FileOwner&) const = default;
};

/// The teacher's decisions. They are stored in the assignment's folder.
struct Corrections {
    static constexpr int version = 1;

    std::map<std::pair<QString, int>, Mark> marks; ///< By the student's ID and the maze, which counts from 0.
    std::map<QString, FileOwner> files;            ///< By the path within the submissions.

    /// A folder without the file has no corrections.
    static Expected<Corrections, ClassError> read(const FilePath& assignmentFolder);
    /// Takes over the entries of `changes`. A mark without points and comment removes the entry.
    void apply(const Corrections& changes);
};

/// Applies the changes to the corrections that are stored, so that those of another window are kept. A file that cannot
/// be read is not written over.
std::optional<ClassError> storeCorrections(const FilePath& assignmentFolder, const std::vector<Corrections>& changes);

} // namespace gridwright
