#include "io/classroom/answer_parts.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace gridwright {

std::vector<HeadedPart> partsUnderHeadings(const QString& text, int mazes)
{
    // The first pattern may stand anywhere in a short opening, as in "Solving handout/s1/maze-2.txt".
    static const QRegularExpression named(
        R"(^.{0,60}?(?:maze|labyrinth|laberinto|迷宫)[-_ #]{0,2}(\d{1,3})(?:\.txt)?(?![\dx×]| x ))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression numbered(
        R"(^\W{0,40}(?:(?:test ?)?case|test|problem|puzzle|task|question|answer|solution|aufgabe)[-_ #]{0,2}(\d{1,3})(?!\d))",
        QRegularExpression::CaseInsensitiveOption);
    const QStringList lines = text.split(u'\n');
    for (const QRegularExpression& heading : {named, numbered}) {
        std::vector<HeadedPart> parts;
        QSet<int> found;
        for (const QString& line : lines) {
            const QRegularExpressionMatch match = heading.match(line);
            const int maze = match.captured(1).toInt() - 1;
            if (maze >= 0 && maze < mazes && (parts.empty() || parts.back().maze != maze)) {
                parts.push_back({maze, {}});
                found << maze;
            }
            if (!parts.empty())
                parts.back().text += line + u'\n';
        }
        if (found.size() > 1 && std::ssize(parts) <= 2 * mazes)
            return parts;
    }
    return {};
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
