#include "io/classroom/answer_parts.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace gridwright {

namespace {

/// Takes parts whose `maze` is the number as it was written.
std::vector<NumberedPart> countedFromFirstMaze(std::vector<NumberedPart> parts, int mazes)
{
    QSet<int> numbers;
    for (const NumberedPart& part : parts)
        numbers << part.maze;
    const int first = firstNumberAmong(numbers, mazes);
    std::erase_if(parts, [first](const NumberedPart& part) { return part.maze < first; });
    for (NumberedPart& part : parts) {
        part.maze -= first;
        part.isCountedFromZero = first == 0;
    }
    numbers.remove(first - 1);
    return numbers.size() > 1 && std::ssize(parts) <= 2 * mazes ? parts : std::vector<NumberedPart>();
}

} // namespace

int firstNumberAmong(const QSet<int>& numbers, int mazes)
{
    return numbers.contains(0) && !numbers.contains(mazes) ? 0 : 1;
}

std::vector<NumberedPart> partsAtTitles(const QString& text, int mazes, TitlePlace place)
{
    // The first pattern may stand anywhere in a short opening, as in "Solving handout/s1/maze-2.txt".
    static const QRegularExpression named(
        R"(^.{0,60}?(?:maze|labyrinth|laberinto|迷宫)[-_ #]{0,2}(\d{1,3})(?:\.txt)?(?![\dx×]| x ))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression numbered(
        R"(^\W{0,40}(?:(?:test ?)?case|test|problem|puzzle|task|question|answer|solution|aufgabe)[-_ #]{0,2}(\d{1,3})(?!\d))",
        QRegularExpression::CaseInsensitiveOption);
    const QStringList lines = text.split(u'\n');
    for (const QRegularExpression& title : {named, numbered}) {
        std::vector<NumberedPart> parts;
        QString sinceTitle;
        for (const QString& line : lines) {
            const QRegularExpressionMatch match = title.match(line);
            const int number = match.captured(1).toInt();
            if (!match.hasMatch() || number > mazes) {
                sinceTitle += line + u'\n';
                continue;
            }
            if (place == TitlePlace::Above && !parts.empty())
                parts.back().text += sinceTitle;
            if (parts.empty() || parts.back().maze != number)
                parts.push_back({number, {}});
            if (place == TitlePlace::Below)
                parts.back().text += sinceTitle;
            parts.back().text += line + u'\n';
            sinceTitle.clear();
        }
        if (place == TitlePlace::Above && !parts.empty())
            parts.back().text += sinceTitle;
        if (parts = countedFromFirstMaze(std::move(parts), mazes); !parts.empty())
            return parts;
    }
    return {};
}

std::vector<NumberedPart> partsInRows(const QString& text, int mazes)
{
    static const QRegularExpression row(R"re(^ *"?(\d{1,3})"?(?| *([,;\t])|( )) *(\S.*)$)re");
    static const QRegularExpression numberHeading(R"(^\W*(maze|labyrinth|laberinto|迷宫|test|case|puzzle|problem))",
                                                  QRegularExpression::CaseInsensitiveOption);
    QStringList lines = text.trimmed().split(u'\n', Qt::SkipEmptyParts);
    const QString headings = lines.isEmpty() || lines.front().contains(row) ? QString() : lines.takeFirst();
    std::vector<NumberedPart> parts;
    for (const QString& line : lines) {
        const QRegularExpressionMatch match = row.match(line);
        const int number = match.captured(1).toInt();
        if (!match.hasMatch() || number > mazes || (!parts.empty() && number <= parts.back().maze))
            return {};
        // A value takes its column's heading as a label, so that a time is not read as a length.
        const QStringList labels = headings.split(match.captured(2), Qt::SkipEmptyParts).mid(1);
        QStringList values = match.captured(3).remove(u'"').split(match.captured(2));
        const bool hasLabels = values.size() == labels.size();
        for (qsizetype column = 0; hasLabels && column < values.size(); ++column)
            values[column].prepend(QString(labels[column]).remove(u'"') + ": ");
        parts.push_back({number, values.join(hasLabels ? QStringLiteral("\n") : match.captured(2)) + u'\n'});
    }
    if (std::ssize(parts) < mazes && !headings.contains(numberHeading))
        return {};
    return countedFromFirstMaze(std::move(parts), mazes);
}

QStringList paragraphsOf(const QString& text, GridSize size)
{
    QStringList paragraphs;
    QStringList lines;
    int gridRows = 0; // The last lines that have the same width, and could be rows of a grid.
    const auto finish = [&] {
        if (!lines.isEmpty())
            paragraphs << std::exchange(lines, {}).join(u'\n') + u'\n';
        gridRows = 0;
    };
    for (const QString& line : text.split(u'\n')) {
        if (line.trimmed().isEmpty()) {
            finish();
            continue;
        }
        if (line.size() < size.width)
            gridRows = 0;
        else if (gridRows > 0 && line.size() == lines.back().size())
            ++gridRows;
        else
            gridRows = 1;
        lines << line;
        if (gridRows == size.height)
            finish();
    }
    finish();
    return paragraphs;
}

} // namespace gridwright
