#pragma once

#include "io/classroom/roster.h"
#include "io/files/file_path.h"

#include <QHash>

#include <optional>

namespace gridwright {

/// Why a file was not graded.
enum class Omission { NoStudent, SeveralStudents, NoMaze, NotAnAnswer, Superseded };

struct Slot {
    int student = 0;
    int maze = 0; ///< Counts from 0.
};

/// Whether the file is ignored because its name is that of source code, a program, a report or something similar.
bool isIgnoredFile(const FilePath& path);

/// Works out from a file's path which student submitted it, and which maze it answers.
class SubmissionMatcher {
public:
    SubmissionMatcher(const std::vector<Student>& students, int mazes);

    /// `path` is relative to the folder or the zip of all submissions.
    Expected<Slot, Omission> slotOf(const FilePath& path) const;

private:
    struct Mention {
        int student;
        bool isById;
        qsizetype first;
        qsizetype count;
    };

    std::vector<Mention> mentionsIn(const QStringList& words) const;

    QMultiHash<QString, int> m_ids; ///< Maps the words of an ID to the student.
    /// Maps a name to the student. The keys are its words in sorted order, and its words written without spaces.
    QMultiHash<QString, int> m_names;
    qsizetype m_mostWords = 1;
    int m_mazes;
};

} // namespace gridwright
