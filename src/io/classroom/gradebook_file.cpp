#include "io/classroom/gradebook_file.h"

#include "io/files/same_file.h"
#include "io/files/text_encoding.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace gridwright {

namespace {

/// Returns a heading without what a course system adds to an assignment's title.
QString titleInHeading(QString heading)
{
    static const QRegularExpression added(R"(( \(\d+\)| ?\[Total Pts.*| ?\|\d+| Points Grade( <.*>)?)$)");
    return heading.remove(added);
}

std::optional<int> columnHeaded(const QStringList& headings, const QString& wanted)
{
    if (headings.contains(wanted))
        return static_cast<int>(headings.indexOf(wanted));
    const auto hasTitle = [&](const QString& heading) {
        return titleInHeading(heading).compare(wanted, Qt::CaseInsensitive) == 0;
    };
    if (std::ranges::count_if(headings, hasTitle) != 1)
        return std::nullopt;
    return static_cast<int>(std::ranges::find_if(headings, hasTitle) - headings.begin());
}

bool mayTakePoints(const RosterSheet& sheet, int column)
{
    const Heading kind = kindOfHeading(sheet.headings().value(column));
    return (kind == Heading::Grade || kind == Heading::Other) && column != sheet.columns.id &&
           std::ranges::count(sheet.columns.names, column) == 0;
}

std::optional<double> pointsIn(QString field)
{
    bool isNumber = false;
    const double points = field.replace(u',', u'.').toDouble(&isNumber);
    return isNumber ? std::optional(points) : std::nullopt;
}

/// For an assignment of an earlier release, which has not stored its roster.
Roster rosterOfIdsAndNames(const std::vector<Student>& students)
{
    QString text = "id,name\n";
    Roster roster;
    for (const Student& student : students) {
        text += csvField(student.id) + u',' + csvField(student.name) + u'\n';
        roster.rows.push_back(static_cast<int>(roster.rows.size()) + 1);
    }
    roster.sheet = sheetOf(Table(text));
    return roster;
}

} // namespace

QString usualPointsColumn(const Assignment& assignment)
{
    if (assignment.roster && assignment.roster->sheet.system == CourseSystem::Moodle)
        return assignment.roster->sheet.headings().value(
            assignment.roster->sheet.columnOf(Heading::Grade).value_or(-1));
    const FilePath folder = assignment.folder.absolute();
    const QString name = (folder.name().isEmpty() ? folder.folder() : folder).name().text();
    return kindOfHeading(name) == Heading::Other ? name : QStringLiteral("Points");
}

QStringList pointsColumnsOf(const Assignment& assignment)
{
    QStringList columns;
    if (!assignment.roster)
        return columns;
    const RosterSheet& sheet = assignment.roster->sheet;
    if (sheet.system == CourseSystem::Moodle)
        return {usualPointsColumn(assignment)};
    // Canvas, Blackboard and Brightspace add something to the heading of each column that can be imported.
    const QStringList headings = sheet.headings();
    for (int column = 0; column < headings.size(); ++column) {
        if (mayTakePoints(sheet, column) &&
            (sheet.system == CourseSystem::Other || titleInHeading(headings[column]) != headings[column]))
            columns << headings[column];
    }
    return columns;
}

std::optional<double> fullMarksIn(const Assignment& assignment, const QString& column)
{
    if (!assignment.roster)
        return std::nullopt;
    const Roster& roster = *assignment.roster;
    const std::optional<int> index = columnHeaded(roster.sheet.headings(), column);
    if (!index)
        return std::nullopt;
    const std::vector<Table::Row>& rows = roster.sheet.table.rows();
    static const QRegularExpression inHeading(R"((?:Total Pts: (?:up to )?|MaxPoints:)([\d.]+))");
    std::optional<double> most = pointsIn(inHeading.match(roster.sheet.headings()[*index]).captured(1));
    if (const std::optional<int> maximum = roster.sheet.columnOf(Heading::MaximumGrade))
        most = pointsIn(rows[roster.rows.front()].fields.value(*maximum));
    // Canvas and Google Classroom have a row of points under the headings.
    for (int row = roster.sheet.firstRow; row < roster.rows.front() && !most; ++row)
        most = pointsIn(rows[row].fields.value(*index));
    return most > 0.0 ? most : std::nullopt;
}

Expected<GradebookFile, ClassError> gradebookFileOf(const ClassGrades& grades, const QString& column,
                                                    std::optional<double> fullMarks)
{
    const Assignment& assignment = grades.assignment;
    const Roster roster = assignment.roster ? *assignment.roster : rosterOfIdsAndNames(assignment.students);
    const RosterSheet& sheet = roster.sheet;
    const std::optional<int> known = columnHeaded(sheet.headings(), column.simplified());
    if (column.trimmed().isEmpty() || (known && !mayTakePoints(sheet, *known)))
        return ClassError{AssignmentError{.kind = AssignmentError::Kind::NoPointsColumn, .column = column}};

    GradebookFile file{.column = known ? sheet.headings()[*known] : column.simplified(), .isNewColumn = !known};
    const int index = known.value_or(sheet.columnOf(Heading::EndOfLine).value_or(sheet.table.columns()));
    QMap<int, QString> fields;
    if (file.isNewColumn) {
        if (sheet.system == CourseSystem::Brightspace && !file.column.contains(u" Points Grade"))
            file.column += " Points Grade";
        for (int row = sheet.firstRow; row < std::ssize(sheet.table.rows()); ++row)
            fields[row] = QString();
        if (sheet.headingRow)
            fields[*sheet.headingRow] = csvField(file.column);
    }
    for (int student = 0; student < std::ssize(grades.students); ++student) {
        const std::optional<int> listed = assignment.roster ? assignment.rosterIndexes[student] : student;
        const StudentGrades& own = grades.students[student];
        if (!listed || own.heldAnswers() > 0) {
            ++(listed ? file.heldStudents : file.unlistedStudents);
            continue;
        }
        // A student who has sent nothing keeps a grade, or an entry such as "EX", for excused.
        const int row = roster.rows[*listed];
        const bool isUntouched = !own.hasFiles && std::ranges::none_of(own.mazes, &MazeGrade::isDecided);
        const QString before = known ? sheet.table.rows()[row].fields.value(index) : QString();
        const std::optional<double> earlier = pointsIn(before);
        if (isUntouched && !wordsIn(before).isEmpty()) {
            file.keptGrades += earlier.value_or(0) != 0 ? 1 : 0;
            continue;
        }
        constexpr double hundredths = 100;
        const double points = own.points() * fullMarks.value_or(assignment.mazes) / assignment.mazes;
        fields[row] = QString::number(std::round(points * hundredths) / hundredths, 'g', 12);
        file.changedGrades += earlier && earlier != pointsIn(fields[row]) ? 1 : 0;
    }
    const QString text = sheet.table.textWith(index, file.isNewColumn, fields);
    file.bytes = TextEncoding::of(sheet.bytes).fileFromUtf8(text.toUtf8()).value_or(text.toUtf8());
    return file;
}

std::optional<ClassError> whyNotToExportTo(const FilePath& path, const ClassGrades& grades)
{
    const auto isWithin = [&](const FilePath& part) {
        return isSameFile(part, path) ||
               (path.isFile() && path.resolved().bytes().startsWith(part.resolved().bytes() + '/'));
    };
    if (isWithin(grades.submissions) || std::ranges::any_of(grades.assignment.parts(), isWithin))
        return ClassError{AssignmentError{AssignmentError::Kind::WouldReplace, path}};
    return std::nullopt;
}

} // namespace gridwright
