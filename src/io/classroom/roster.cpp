#include "io/classroom/roster.h"

#include "io/files/text_encoding.h"

#include <QRegularExpression>
#include <QSet>

namespace gridwright {

namespace {

struct RosterRow {
    int line = 0;
    QStringList fields;
};
using RosterRows = std::vector<RosterRow>;

/// Splits the text into rows of fields, and skips empty rows and comments. A quoted field may contain separators and
/// line breaks.
RosterRows rowsOf(const QString& text, QChar separator)
{
    const QRegularExpression field(QStringLiteral(R"re(\G *(?:"((?:[^"]++|"")*+)" *|([^%1\n]*))(%1|\n))re")
                                       .arg(separator == u'|' ? QStringLiteral("\\|") : separator));
    RosterRows rows;
    RosterRow row{1};
    int line = 1;
    for (const QRegularExpressionMatch& match : field.globalMatch(text)) {
        row.fields << (match.captured(1).replace("\"\"", "\"") + match.captured(2)).simplified();
        line += static_cast<int>(match.capturedView().count(u'\n'));
        if (match.capturedView(3) != u"\n")
            continue;
        if (!row.fields.join(QString()).isEmpty() && !row.fields.front().startsWith(u"sep=") &&
            !row.fields.front().startsWith(u"# "))
            rows.push_back(row);
        row = {line};
    }
    return rows;
}

qsizetype filledFields(const RosterRow& row)
{
    return row.fields.size() - row.fields.count(QString());
}

/// Splits the text with the separator that divides the most rows.
RosterRows tableOf(const QString& text)
{
    RosterRows best;
    std::ptrdiff_t most = -1;
    for (const QChar separator : QStringView(u"\t;,|")) {
        RosterRows rows = rowsOf(text, separator);
        const auto split = std::ranges::count_if(rows, [](const RosterRow& row) { return row.fields.size() > 1; });
        if (const auto score = 2 * split >= std::ssize(rows) ? split : 0; score > most) {
            best = std::move(rows);
            most = score;
        }
    }
    // If no separator fits, try an ID and a name with a space between them, as in "s1 Ann Lee".
    static const QRegularExpression idAndName(R"(^(\S*\d\S*) (\D+)$)");
    const auto isSpaced = [](const RosterRow& row) { return row.fields.front().contains(idAndName); };
    if (most == 0 && 2 * std::ranges::count_if(best, isSpaced) > std::ssize(best)) {
        for (RosterRow& row : best) {
            if (isSpaced(row))
                row.fields = idAndName.match(row.fields.front()).capturedTexts().mid(1);
        }
    }
    return best;
}

/// Ranks a column as a source of IDs, by its heading. A lower rank is better. Returns nothing if the heading does not
/// suggest IDs.
std::optional<int> rankAsId(const QString& heading)
{
    static const std::array<QRegularExpression, 4> kinds{
        QRegularExpression(
            "^(student|user|org defined|orgdefined)? ?(id|identifier)( number)?$|^student (number|no)$|^matri|^学号$"),
        QRegularExpression("^(sis|net|login|user).*id$|^(user ?name|login)$"),
        QRegularExpression("^e ?mail( address)?$"), QRegularExpression("^(students?|(full |student )?name)$")};
    const QString words = wordsIn(heading).join(u' ');
    const auto* const kind =
        std::ranges::find_if(kinds, [&](const QRegularExpression& each) { return words.contains(each); });
    return kind == kinds.end() ? std::nullopt : std::optional(static_cast<int>(kind - kinds.begin()));
}

struct Columns {
    int id = 0;
    std::vector<int> names;
};

bool isNameHeading(const QString& heading)
{
    static const QRegularExpression name(
        "^(students?|(first|last|given|family|full|sur|student|vor|nach)? ?name|nombre|apellidos?|姓名)$");
    return wordsIn(heading).join(u' ').contains(name);
}

Columns columnsUnder(const QStringList& headings, const RosterRows& rows)
{
    Columns columns;
    std::optional<std::pair<bool, int>> best;
    for (int column = 0; column < headings.size(); ++column) {
        const auto empty =
            std::ranges::count_if(rows, [&](const RosterRow& row) { return row.fields.value(column).isEmpty(); });
        const std::optional<int> rank = rankAsId(headings[column]);
        const bool isMostlyEmpty = 2 * empty > std::ssize(rows);
        const std::pair preference(isMostlyEmpty, rank.value_or(0));
        if (rank && (!best || preference < *best)) {
            best = preference;
            columns.id = column;
        }
    }
    for (int column = 0; column < headings.size(); ++column) {
        if (column != columns.id && isNameHeading(headings[column]))
            columns.names.push_back(column);
    }
    return columns;
}

/// Guesses the columns from their values. An ID has a digit, or at least no space. A name has neither a digit nor an @.
Columns columnsByContent(const RosterRows& rows)
{
    const auto countMatches = [&](int column, const char* pattern) {
        const QRegularExpression wanted(pattern);
        return std::ranges::count_if(rows,
                                     [&](const RosterRow& row) { return row.fields.value(column).contains(wanted); });
    };
    constexpr qsizetype mostColumns = 20;
    const auto width = static_cast<int>(std::min(rows.back().fields.size(), mostColumns));
    Columns columns;
    const auto idScore = [&](int column) {
        return countMatches(column, R"(^[^\s@]*\d[^\s@]*$)") + countMatches(column, R"(^\S+$)");
    };
    for (int column = 1; column < width; ++column) {
        if (idScore(column) > idScore(columns.id))
            columns.id = column;
    }
    for (int column = 0; column < width && columns.names.size() < 2; ++column) {
        if (column != columns.id && 2 * countMatches(column, R"(^[^\d@]+$)") > std::ssize(rows))
            columns.names.push_back(column);
    }
    return columns;
}

/// Removes the headings and any title from the rows, and returns which columns to use.
Columns takeHeadings(RosterRows& rows)
{
    constexpr std::size_t mostTitleRows = 10;
    const auto isTitle = [&](const RosterRow& row) {
        const auto isOnePhrase = [](const RosterRow& each) {
            return filledFields(each) == 1 && each.fields.front().contains(u' ');
        };
        return isOnePhrase(row) && 2 * std::ranges::count_if(rows, isOnePhrase) < std::ssize(rows) + 2 &&
               !isOnePhrase(rows.back());
    };
    for (std::size_t index = 0; index < std::min(rows.size(), mostTitleRows); ++index) {
        const QStringList headings = rows[index].fields;
        if (filledFields(rows[index]) >= std::min<qsizetype>(filledFields(rows.back()), 2) &&
            std::ranges::any_of(headings, [](const QString& heading) { return rankAsId(heading).has_value(); })) {
            rows.erase(rows.begin(), rows.begin() + index + 1);
            return columnsUnder(headings, rows);
        }
    }
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, isTitle));
    return rows.empty() ? Columns() : columnsByContent(rows);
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

QString Student::fileName() const
{
    static const QRegularExpression unsafe(R"(^[.\- ]|[. ]$|[^\p{L}\p{N}\p{M}_@+.\- ])");
    return QString(id).replace(unsafe, QStringLiteral("_"));
}

Expected<std::vector<Student>, RosterError> readRoster(const QByteArray& bytes)
{
    using enum RosterError::Kind;
    const std::optional<QByteArray> utf8 = TextEncoding::of(bytes).fileToUtf8(bytes);
    if (!utf8 || utf8->contains('\0'))
        return RosterError{NotText};
    const QString text =
        QString::fromUtf8(*utf8).replace(QRegularExpression("\r+\n?"), QStringLiteral("\n")).remove(QChar(0x1a)) +
        u'\n';
    constexpr int mostLines = 4 * mostStudents;
    if (text.count(u'\n') > mostLines)
        return RosterError{TooMany};
    RosterRows rows = tableOf(text);
    const Columns columns = takeHeadings(rows);

    constexpr qsizetype longestIdBytes = 200;
    constexpr qsizetype longestQuotedId = 40;
    std::vector<Student> students;
    QSet<QStringList> known;
    for (const RosterRow& row : rows) {
        Student student{row.fields.value(columns.id)};
        for (const int column : columns.names)
            student.name = (student.name + u' ' + row.fields.value(column)).trimmed();
        // Canvas puts this row under its headings.
        if (student.id.isEmpty() && row.fields.contains("Points Possible"))
            continue;
        const QStringList words = wordsIn(student.id);
        if (words.isEmpty() || student.id.toUtf8().size() > longestIdBytes)
            return RosterError{student.id.isEmpty() ? NoId : BadId, row.line, student.id.left(longestQuotedId)};
        if (known.contains(words))
            return RosterError{SameId, row.line, student.id};
        known << words;
        students.push_back(student);
    }
    if (students.empty() || students.size() > mostStudents)
        return RosterError{students.empty() ? Empty : TooMany};
    return students;
}

} // namespace gridwright
