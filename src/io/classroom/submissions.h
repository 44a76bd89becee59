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
    int maze = 0; ///< From 0.
};

/// Whether the name is that of source code, a program, a report or the like.
bool isPassedOver(const FilePath& path);

/// Tells from a file's path whose answer it is, and to which maze.
class Sorter {
public:
    Sorter(const std::vector<Student>& students, int mazes);

    /// `path` starts below the folder or the zip of all submissions.
    Expected<Slot, Omission> slotOf(const FilePath& path) const;

private:
    struct Mention {
        int student;
        bool isById;
        qsizetype first;
        qsizetype count;
    };

    std::vector<Mention> mentionsIn(const QStringList& words) const;

    QMultiHash<QString, int> m_ids;   ///< By their words.
    QMultiHash<QString, int> m_names; ///< By their sorted words, and by their words run together.
    qsizetype m_mostWords = 1;
    int m_mazes;
};

} // namespace gridwright
