#include "io/classroom/roster.h"

#include "io/files/text_encoding.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <span>

namespace gridwright {

namespace {

QString keyOfId(const QString& id)
{
    return wordsIn(id).join(u' ');
}

QString keyOfName(const QString& name)
{
    QStringList words = wordsIn(name);
    words.sort();
    return words.join(u' ');
}

/// Returns the columns besides the chosen one that identify a student: by their heading, or because every value is a
/// single word that no other row has.
std::vector<int> otherIdColumns(const RosterSheet& sheet)
{
    static const QRegularExpression identifier(R"(^(?![\d.,]{1,4}$|\d+[.,]\d+%?$)(?=.*[\d@])\S{4,}$)");
    const QStringList headings = sheet.headings();
    const std::span rows = std::span(sheet.table.rows()).subspan(sheet.firstRow);
    constexpr int mostColumns = 30;
    std::vector<int> columns;
    for (int column = 0; column < std::min(sheet.table.columns(), mostColumns); ++column) {
        QSet<QString> values;
        const bool areUnique = std::ranges::all_of(rows, [&](const Table::Row& row) {
            const QString value = row.fields.value(column);
            const bool isNew = !values.contains(value);
            values << value;
            return value.isEmpty() || (isNew && value.contains(identifier));
        });
        const Heading kind = kindOfHeading(headings.value(column));
        if (column != sheet.columns.id && (kind <= Heading::Email || (kind == Heading::Other && areUnique &&
                                                                      2 * values.size() > std::ssize(rows) + 1)))
            columns.push_back(column);
    }
    return columns;
}

Student studentIn(const Table::Row& row, const RosterSheet& sheet, const std::vector<int>& otherColumns)
{
    const auto idIn = [&](int column) {
        const QString id = row.fields.value(column);
        return sheet.system == CourseSystem::Brightspace && id.startsWith(u'#') ? id.mid(1) : id;
    };
    Student student{idIn(sheet.columns.id)};
    QStringList names;
    for (const int column : sheet.columns.names)
        names << row.fields.value(column).trimmed();
    names.removeAll(QString());
    static const QRegularExpression familyName("^(last name|family name|surname|nachname|apellido|nom de famille)",
                                               QRegularExpression::CaseInsensitiveOption);
    const bool isFamilyFirst =
        names.size() == 2 && sheet.headings().value(sheet.columns.names.front()).contains(familyName);
    student.name = names.join(isFamilyFirst ? ", " : " ");
    for (const int column : otherColumns) {
        if (const QString id = idIn(column); !wordsIn(id).isEmpty())
            student.otherIds << id;
    }
    if (student.id.isEmpty() && !student.otherIds.isEmpty())
        student.id = student.otherIds.takeFirst();
    static const QRegularExpression participantNumber(R"(\d+$)");
    if (sheet.system == CourseSystem::Moodle)
        student.otherIds.prepend(participantNumber.match(row.fields.front()).captured());
    return student;
}

/// Canvas and Google Classroom put rows of points, dates and policies under their headings. Such a row identifies
/// nobody, but has a value in the column of an assignment.
bool describesAssignments(const Table::Row& row, const Student& student, const RosterSheet& sheet)
{
    const auto filledNames =
        std::ranges::count_if(sheet.columns.names, [&](int column) { return !row.fields.value(column).isEmpty(); });
    return student.id.isEmpty() && filledNames <= 1 &&
           (row.filledFields() > filledNames || sheet.system == CourseSystem::Canvas);
}

/// Whether it is the account with which a teacher sees the course as a student does, or a row that somebody has added
/// to a worksheet, such as a total.
bool isNoRealStudent(const Student& student, CourseSystem system)
{
    static const QRegularExpression hashedLogin("^[0-9a-f]{40}$");
    const QStringList ids = student.otherIds + QStringList{student.id};
    if (system == CourseSystem::Moodle)
        return student.otherIds.front().isEmpty();
    if (system == CourseSystem::Canvas)
        return keyOfName(student.name) == u"student test" || !ids.filter(hashedLogin).isEmpty();
    return std::ranges::any_of(ids, [](const QString& id) { return id.endsWith(u"_previewuser"); });
}

/// Splits lines such as "s1 Ann Lee", if most of the roster is like that.
void splitIdsFromNames(std::vector<Student>& students)
{
    static const QRegularExpression idAndName(R"(^(\S*\d\S*) (\D+)$)");
    const auto isSpaced = [](const Student& student) {
        return student.name.isEmpty() && student.id.contains(idAndName);
    };
    if (2 * std::ranges::count_if(students, isSpaced) <= std::ssize(students))
        return;
    for (Student& student : students) {
        if (const QRegularExpressionMatch match = idAndName.match(student.id); isSpaced(student))
            student = {match.captured(1), match.captured(2)};
    }
}

} // namespace

QString safeFileName(QString text)
{
    static const QRegularExpression unsafe(R"(^[.\- ]|[. ]$|[^\p{L}\p{N}\p{M}_@+.\- ])");
#ifdef Q_OS_WIN
    // Windows takes these names for devices, with any extension.
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(?=$|\.))",
                                           QRegularExpression::CaseInsensitiveOption);
    text.replace(device, QStringLiteral("\\1_"));
#endif
    return text.replace(unsafe, QStringLiteral("_"));
}

QString Student::fileName() const
{
    return safeFileName(id);
}

std::vector<std::optional<int>> Roster::indexesOf(const std::vector<Student>& others) const
{
    using KeysOf = QStringList (*)(const Student&);
    const KeysOf byId = [](const Student& student) { return QStringList{keyOfId(student.id)}; };
    const KeysOf byAnyId = [](const Student& student) {
        QStringList keys = student.otherIds + QStringList{student.id};
        std::ranges::transform(keys, keys.begin(), keyOfId);
        return keys;
    };
    const KeysOf byName = [](const Student& student) {
        return QStringList{keyOfName(student.name.isEmpty() ? student.id : student.name)};
    };

    std::vector<std::optional<int>> indexes(others.size());
    QSet<int> taken;
    for (const KeysOf keysOf : {byId, byAnyId, byName}) {
        // If the two lists share any identifiers, a name that is left over is another person's.
        if (keysOf == byName && !taken.isEmpty())
            break;
        QHash<QString, QSet<int>> here;
        QHash<QString, QSet<int>> there;
        for (int index = 0; index < std::ssize(students); ++index) {
            for (const QString& key : keysOf(students[index]))
                here[key] << index;
        }
        for (int index = 0; index < std::ssize(others); ++index) {
            for (const QString& key : keysOf(others[index]))
                there[key] << index;
        }
        for (std::size_t other = 0; other < others.size(); ++other) {
            for (const QString& key : keysOf(others[other])) {
                const QSet<int> found = here.value(key);
                if (!indexes[other] && found.size() == 1 && there[key].size() == 1 && !taken.intersects(found)) {
                    indexes[other] = *found.begin();
                    taken += found;
                }
            }
        }
    }
    return indexes;
}

bool Roster::saysLate(int student) const
{
    static const QRegularExpression late(
        R"(\b(late|später|verspätet|zu spät|tarde|después|retard)\b|опоздан|назад|之后)",
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::CaseInsensitiveOption);
    const std::optional<int> column = sheet.columnOf(Heading::Status);
    return column && sheet.table.rows()[rows[student]].fields.value(*column).contains(late);
}

Expected<RosterSheet, RosterError> readRosterSheet(const QByteArray& bytes)
{
    const std::optional<QByteArray> utf8 = TextEncoding::of(bytes).fileToUtf8(bytes);
    if (!utf8 || utf8->contains('\0'))
        return RosterError{RosterError::Kind::NotText};
    constexpr int mostLines = 4 * mostStudents;
    if (std::max(utf8->count('\n'), utf8->count('\r')) > mostLines)
        return RosterError{RosterError::Kind::TooMany};
    RosterSheet sheet = sheetOf(Table(QString::fromUtf8(*utf8)));
    sheet.bytes = bytes;
    return sheet;
}

Expected<Roster, RosterError> rosterOf(RosterSheet sheet)
{
    using enum RosterError::Kind;
    Roster roster{std::move(sheet)};
    const std::vector<Table::Row>& rows = roster.sheet.table.rows();
    const std::vector<int> otherColumns = otherIdColumns(roster.sheet);
    for (int index = roster.sheet.firstRow; index < std::ssize(rows); ++index) {
        Student student = studentIn(rows[index], roster.sheet, otherColumns);
        if ((roster.students.empty() && roster.sheet.headingRow &&
             describesAssignments(rows[index], student, roster.sheet)) ||
            isNoRealStudent(student, roster.sheet.system))
            continue;
        roster.students.push_back(std::move(student));
        roster.rows.push_back(index);
    }
    if (roster.students.empty() || roster.students.size() > mostStudents)
        return RosterError{roster.students.empty() ? Empty : TooMany};
    splitIdsFromNames(roster.students);

    constexpr qsizetype longestIdBytes = 200;
    constexpr qsizetype longestQuotedId = 40;
    QSet<QString> known;
    for (std::size_t index = 0; index < roster.students.size(); ++index) {
        const QString& id = roster.students[index].id;
        const int line = rows[roster.rows[index]].line;
        if (wordsIn(id).isEmpty() || id.toUtf8().size() > longestIdBytes)
            return RosterError{id.isEmpty() ? NoId : BadId, line, id.left(longestQuotedId)};
        if (known.contains(keyOfId(id)))
            return RosterError{SameId, line, id};
        known << keyOfId(id);
    }
    return roster;
}

Expected<Roster, RosterError> readRoster(const QByteArray& bytes)
{
    auto sheet = readRosterSheet(bytes);
    return sheet ? rosterOf(std::move(*sheet)) : sheet.error();
}

} // namespace gridwright
