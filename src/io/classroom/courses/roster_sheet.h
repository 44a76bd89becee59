#pragma once

#include "io/classroom/courses/table.h"

#include <optional>

namespace gridwright {

/// The system whose layout a roster or a file's name has. Google Classroom has no layout that needs its own handling.
enum class CourseSystem { Other, Canvas, Moodle, Blackboard, Brightspace };

/// What a column holds, going by its heading. The kinds of identifier come first, the most preferred one at the top.
enum class Heading { Id, Username, Email, FullName, PartOfName, Grade, MaximumGrade, Status, EndOfLine, Other };

/// Knows the headings of the course systems in English, German, Spanish, French, Russian and Chinese.
Heading kindOfHeading(const QString& text);

struct RosterColumns {
    int id = 0;
    std::vector<int> names;

    bool operator==(const RosterColumns&) const = default;
};

/// A roster's table, and what its rows and columns are.
struct RosterSheet {
    QByteArray bytes; ///< The file as it was supplied.
    Table table;
    std::optional<int> headingRow;
    int firstRow = 0; ///< The first row below the title and the headings.
    RosterColumns columns;
    /// It is Moodle only for a grading worksheet, since only that has the participants' numbers.
    CourseSystem system = CourseSystem::Other;

    /// It is empty if the table has no headings.
    QStringList headings() const { return headingRow ? table.rows()[*headingRow].fields : QStringList(); }
    std::optional<int> columnOf(Heading kind) const;
};

/// Finds the headings, and guesses the columns.
RosterSheet sheetOf(Table table);

/// Returns the runs of letters and digits in the text, in lower case and without accents.
QStringList wordsIn(const QString& text);

} // namespace gridwright
