#include "io/classroom/courses/roster_sheet.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <span>

namespace gridwright {

namespace {

using SheetRows = std::span<const Table::Row>;

struct HeadingRow {
    Heading kind;
    const char* headings; ///< Case, accents, spaces and signs make no difference.
};

constexpr std::array headingRows{
    HeadingRow{Heading::Id,
               "id|id number|identifier|student id|student id number|student identifier|student number|student no|"
               "user id|user id number|org defined id|id-nummer|kennung|matrikelnummer|matrikelnr|matrikel|matricule|"
               "matrícula|matriculation number|matric number|teilnehmer-id|número de id|identificador|id de estudiante|"
               "numéro d'identification|identifiant|numéro étudiant|code étudiant|идентификатор|"
               "индивидуальный номер|номер|学号|序号"},
    HeadingRow{Heading::Username,
               "username|login|login id|net id|sis id|sis user id|sis login id|integration id|anmeldename|benutzername|"
               "nombre de usuario|usuario|nom d'utilisateur|логин|имя пользователя|用户名"},
    HeadingRow{Heading::Email, "email|email address|mail|e-mail-adresse|correo|correo electrónico|dirección de correo|"
                               "dirección de correo electrónico|courriel|adresse de courriel|adresse e-mail|"
                               "адрес электронной почты|электронная почта|电子邮件地址|邮箱"},
    HeadingRow{Heading::FullName,
               "student|students|name|full name|student name|vollständiger name|studierende|nombre completo|estudiante|"
               "alumno|nom complet|étudiant|élève|полное имя|фио|студент|姓名|全名"},
    HeadingRow{Heading::PartOfName, "first name|last name|given name|family name|surname|vorname|nachname|nombre|"
                                    "apellido|apellidos|prénom|nom|nom de famille|имя|фамилия|姓|名|名字|姓氏"},
    HeadingRow{Heading::Grade, "grade|bewertung|calificación|note|оценка|成绩"},
    HeadingRow{Heading::MaximumGrade,
               "maximum grade|bestwertung|calificación máxima|note maximale|максимальная оценка|最高分"},
    HeadingRow{Heading::Status, "status|estado|statut|статус|状态"},
    HeadingRow{Heading::EndOfLine, "end-of-line indicator|zeilenende-indikator|indicador de fin de línea|"
                                   "indicateur de fin de ligne"},
};

bool namesStudents(const QString& heading)
{
    return kindOfHeading(heading) <= Heading::PartOfName;
}

std::ptrdiff_t countMatches(SheetRows rows, int column, const char* pattern)
{
    const QRegularExpression wanted(pattern);
    return std::ranges::count_if(rows,
                                 [&](const Table::Row& row) { return row.fields.value(column).contains(wanted); });
}

/// Guesses the columns from their values. An ID has a digit, or at least no space. A name has neither a digit nor an @.
RosterColumns columnsByContent(SheetRows rows)
{
    constexpr qsizetype mostColumns = 20;
    const auto width = static_cast<int>(rows.empty() ? 0 : std::min(rows.back().fields.size(), mostColumns));
    RosterColumns columns;
    const auto idScore = [&](int column) {
        return 2 * (countMatches(rows, column, R"(^[^\s@]*\d[^\s@]*$)") + countMatches(rows, column, R"(^\S+$)")) +
               countMatches(rows, column, "@");
    };
    for (int column = 1; column < width; ++column) {
        if (idScore(column) > idScore(columns.id))
            columns.id = column;
    }
    for (int column = 0; column < width && columns.names.size() < 2; ++column) {
        if (column != columns.id && 2 * countMatches(rows, column, R"(^[^\d@]+$)") > std::ssize(rows))
            columns.names.push_back(column);
    }
    return columns;
}

RosterColumns columnsUnder(const QStringList& headings, SheetRows rows)
{
    std::optional<std::tuple<bool, Heading, int>> best;
    for (int column = 0; column < headings.size(); ++column) {
        const bool isMostlyEmpty = 2 * countMatches(rows, column, "^$") > std::ssize(rows);
        const std::tuple preference(isMostlyEmpty, kindOfHeading(headings[column]), column);
        if (kindOfHeading(headings[column]) <= Heading::FullName && (!best || preference < *best))
            best = preference;
    }
    RosterColumns columns{best ? std::get<int>(*best) : columnsByContent(rows).id};
    for (int column = 0; column < headings.size(); ++column) {
        const Heading kind = kindOfHeading(headings[column]);
        if (column != columns.id && (kind == Heading::FullName || kind == Heading::PartOfName))
            columns.names.push_back(column);
    }
    return columns;
}

/// Headings in an unknown language still have no digit and no @ where all rows below them have a number or an address.
bool headsTheRest(SheetRows rows)
{
    if (rows.size() < 2 || rows.front().filledFields() < 2)
        return false;
    for (int column = 0; column < rows.front().fields.size(); ++column) {
        if (countMatches(rows.first(1), column, R"(^[^\d@]+$)") == 1 &&
            countMatches(rows.subspan(1), column, R"(@|\d{3})") == std::ssize(rows) - 1)
            return true;
    }
    return false;
}

CourseSystem systemOf(const RosterSheet& sheet, SheetRows rows)
{
    const QStringList headings = sheet.headings();
    const auto has = [&](const char* heading) { return headings.contains(heading, Qt::CaseInsensitive); };
    if (has("SIS Login ID") || has("SIS User ID") || (has("Student") && has("ID") && has("Section")))
        return CourseSystem::Canvas;
    if (sheet.columnOf(Heading::EndOfLine) || has("OrgDefinedId"))
        return CourseSystem::Brightspace;
    // A worksheet's identifiers are a word and a number, such as "Participant 4711".
    if (sheet.columnOf(Heading::Grade) && 2 * countMatches(rows, 0, R"(^\D{3,}\d+$)") > std::ssize(rows) &&
        (sheet.columnOf(Heading::MaximumGrade) || has("Identifier")))
        return CourseSystem::Moodle;
    return has("Username") && has("Student ID") ? CourseSystem::Blackboard : CourseSystem::Other;
}

} // namespace

QStringList wordsIn(const QString& text)
{
    static const QRegularExpression accents(R"(\p{Mn})");
    static const QRegularExpression others(R"([^\p{L}\p{N}\p{Mc}]+)");
    return text.normalized(QString::NormalizationForm_KD)
        .remove(accents)
        .toCaseFolded()
        .split(others, Qt::SkipEmptyParts);
}

Heading kindOfHeading(const QString& text)
{
    static const QHash<QString, Heading> kinds = [] {
        QHash<QString, Heading> all;
        for (const HeadingRow& row : headingRows) {
            for (const QString& heading : QString::fromUtf8(row.headings).split(u'|'))
                all.insert(wordsIn(heading).join(QString()), row.kind);
        }
        return all;
    }();
    return kinds.value(wordsIn(text).join(QString()), Heading::Other);
}

std::optional<int> RosterSheet::columnOf(Heading kind) const
{
    const QStringList all = headings();
    const auto found = std::ranges::find(all, kind, kindOfHeading);
    return found == all.end() ? std::nullopt : std::optional(static_cast<int>(found - all.begin()));
}

RosterSheet sheetOf(Table table)
{
    constexpr int mostTitleRows = 10;
    RosterSheet sheet{.table = std::move(table)};
    const SheetRows rows = sheet.table.rows();
    for (int index = 0; index < std::min<qsizetype>(std::ssize(rows), mostTitleRows) && !sheet.headingRow; ++index) {
        if (rows[index].filledFields() >= std::min<qsizetype>(rows.back().filledFields(), 2) &&
            std::ranges::any_of(rows[index].fields, namesStudents))
            sheet.headingRow = index;
    }
    if (sheet.headingRow) {
        sheet.firstRow = *sheet.headingRow + 1;
        sheet.columns = columnsUnder(sheet.headings(), rows.subspan(sheet.firstRow));
        sheet.system = systemOf(sheet, rows.subspan(sheet.firstRow));
        if (sheet.system == CourseSystem::Moodle)
            sheet.columns.id = 0;
        return sheet;
    }

    const auto isOnePhrase = [](const Table::Row& row) {
        return row.filledFields() == 1 && row.fields.front().contains(u' ');
    };
    if (!rows.empty() && !isOnePhrase(rows.back()) &&
        2 * std::ranges::count_if(rows, isOnePhrase) < std::ssize(rows) + 2)
        sheet.firstRow = static_cast<int>(std::ranges::find_if_not(rows, isOnePhrase) - rows.begin());
    if (headsTheRest(rows.subspan(sheet.firstRow)))
        sheet.headingRow = sheet.firstRow++;
    sheet.columns = columnsByContent(rows.subspan(sheet.firstRow));
    return sheet;
}

} // namespace gridwright
