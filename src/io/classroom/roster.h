#pragma once

#include "core/base/expected.h"
#include "io/classroom/courses/roster_sheet.h"

namespace gridwright {

struct Student {
    QString id;
    QString name;         ///< May be empty.
    QStringList otherIds; ///< The other identifiers in the student's row, such as a username and an e-mail address.

    /// Returns the ID as a safe name for one file or folder. It cannot refer to another folder.
    QString fileName() const;
    bool operator==(const Student&) const = default;
};

inline constexpr int mostStudents = 5000;
inline constexpr qint64 mostRosterBytes = qint64{4} << 20;

struct RosterError {
    enum class Kind { NotText, Empty, NoId, BadId, SameId, TooMany, NoneInCommon };

    Kind kind;
    int line = 0;
    QString id;
};

struct Roster {
    RosterSheet sheet;
    std::vector<Student> students;
    std::vector<int> rows; ///< For each student, the index of the row in the table.

    /// For each of the given students, returns the index of the same person in this roster, if there is one. The two
    /// lists may have different columns as their IDs.
    std::vector<std::optional<int>> indexesOf(const std::vector<Student>& others) const;
    /// Whether the roster says that the student at that index submitted late, as a Moodle worksheet does.
    bool saysLate(int student) const;
};

/// Reads the table of a roster: one ID on each line, or columns of IDs and names. Headings are optional.
Expected<RosterSheet, RosterError> readRosterSheet(const QByteArray& bytes);
/// Finds the students in the sheet's columns. Rows of points or dates, and a course system's test student, are left
/// out.
Expected<Roster, RosterError> rosterOf(RosterSheet sheet);
/// Does both.
Expected<Roster, RosterError> readRoster(const QByteArray& bytes);

/// Returns a safe name for one file or folder, with _ for each sign that a path or a file system may not allow.
QString safeFileName(QString text);

} // namespace gridwright
