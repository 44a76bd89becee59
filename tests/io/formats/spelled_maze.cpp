#include "spelled_maze.h"

#include "support/boards.h"

#include <QStringList>

namespace gridwright::test {

namespace {

class Speller {
public:
    explicit Speller(unsigned seed) : m_random(seed) {}

    SpelledMaze spell()
    {
        layOutWalls();
        placeEnds();
        if (chance(15))
            cutInTwo();
        chooseSymbols();
        m_maze.file = lines().join(pick({"\n", "\n", "\r\n"})).toUtf8();
        return m_maze;
    }

private:
    enum class Ends { Marks, Openings, MarkAndOpening, Corners, Coordinates };

    int between(int low, int high) { return randomBetween(m_random, low, high); }
    bool chance(int percent) { return between(1, 100) <= percent; }
    QString pick(const QStringList& choices) { return choices[between(0, static_cast<int>(choices.size()) - 1)]; }
    char& at(Position cell) { return m_maze.walls[cell.row][cell.column]; }

    void carve(Position room)
    {
        at(room) = ' ';
        const int first = between(0, 3);
        const int turn = chance(50) ? 1 : 3;
        for (int index = 0; index < 4; ++index) {
            const Position step = offsetOf(straightDirections[(first + index * turn) % 4]);
            if (const Position next = room + step + step; m_size.contains(next) && at(next) == '#') {
                at(room + step) = ' ';
                carve(next);
            }
        }
    }

    void layOutWalls()
    {
        m_size = {2 * between(3, 14) + 1, 2 * between(3, 9) + 1};
        m_isField = chance(35);
        m_hasBorder = chance(m_isField ? 50 : 85);
        m_maze.walls.assign(m_size.height, std::string(m_size.width, '#'));
        const int inset = m_hasBorder ? 1 : 0;
        const int wallPercent = between(12, 33);
        for (Position cell{inset, inset}; m_isField && cell.row < m_size.height - inset; ++cell.row) {
            for (cell.column = inset; cell.column < m_size.width - inset; ++cell.column)
                at(cell) = chance(wallPercent) ? '#' : ' ';
        }
        if (!m_isField)
            carve({inset, inset});
    }

    void placeEnds()
    {
        const int inset = m_hasBorder ? 1 : 0;
        const auto room = [&] {
            return Position{2 * between(0, m_size.height / 2 - inset) + inset,
                            2 * between(0, m_size.width / 2 - inset) + inset};
        };
        m_ends = static_cast<Ends>(chance(35) ? 0 : between(0, 4));
        if (!m_hasBorder && (m_ends == Ends::Openings || m_ends == Ends::MarkAndOpening))
            m_ends = Ends::Corners;
        Position& start = m_maze.start;
        Position& end = m_maze.end;
        start = room();
        end = room();
        while (std::abs(start.column - end.column) < 2)
            end = room();
        if (m_ends == Ends::Corners) {
            start = {inset, inset};
            end = {m_size.height - 1 - inset, m_size.width - 1 - inset};
        }
        at(start) = ' ';
        at(end) = ' ';
        if (m_ends == Ends::Openings) {
            start.row = 0;
            at(start) = ' ';
        }
        if (m_ends == Ends::Openings || m_ends == Ends::MarkAndOpening) {
            end.row = m_size.height - 1;
            at(end) = ' ';
        }
        // Each end keeps a neighbour.
        for (const Position cell : {start, end}) {
            if (m_isField && cell.row > 0 && cell.row < m_size.height - 1)
                at({cell.row + (cell.row < m_size.height / 2 ? 1 : -1), cell.column}) = ' ';
        }
    }

    void cutInTwo()
    {
        for (std::string& row : m_maze.walls)
            row[(m_maze.start.column + m_maze.end.column) / 2] = '#';
    }

    void chooseSymbols()
    {
        QStringList wallsAndFloors{"#| ", "#| ", "#|.", "#|.", "1|0", "1|0", "*| ",      "X| ", "x|.",  "█| ", "%| ",
                                   "@|.", "#|0", "W|_", "X|O", "#|-", "*|.", "🧱|⬜", "1| ", "-1|0", "#|_", "■|□"};
        // These symbols can be understood only from a border, or from open corners.
        if (m_hasBorder)
            wallsAndFloors << "0| "
                           << "8|1"
                           << "墙|　"
                           << "H| "
                           << "B|."
                           << "0|1";
        else if (m_ends == Ends::Corners)
            wallsAndFloors << "0|1";
        const QStringList wallAndFloor = pick(wallsAndFloors).split(u'|');
        m_wall = wallAndFloor[0];
        m_floor = wallAndFloor[1];
        const bool isNumeric = m_wall.back().isDigit() && m_floor[0].isDigit();
        if (m_wall.size() == 2 && isNumeric)
            m_separator = pick({" ", ","});
        else if (!m_floor[0].isSpace() && chance(isNumeric ? 70 : 20))
            m_separator = pick({" ", " ", ",", ", ", ";", "\t"});
        do {
            m_marks = pick({"SE", "SE", "SE", "SG", "SF", "se", "AB", "PE", "if", "me", "ST", isNumeric ? "23" : "@$",
                            "RC", "SX"});
        } while (m_marks.contains(m_wall, Qt::CaseInsensitive));
        if (m_ends == Ends::MarkAndOpening)
            m_marks[0] = pick({"S", "S", "s", "P", "@"})[0];
        if (m_marks[0] == m_wall)
            m_marks[0] = u'S';
    }

    QString rowAt(int row)
    {
        QStringList cells;
        for (Position cell{row, 0}; cell.column < m_size.width; ++cell.column) {
            if (cell == m_maze.start && (m_ends == Ends::Marks || m_ends == Ends::MarkAndOpening))
                cells << m_marks[0];
            else if (cell == m_maze.end && m_ends == Ends::Marks)
                cells << m_marks[1];
            else
                cells << (at(cell) == '#' ? m_wall : m_floor);
        }
        return cells.join(m_separator);
    }

    QStringList lines()
    {
        const QString width = QString::number(m_size.width);
        const QString height = QString::number(m_size.height);
        const auto coordinates = [](Position cell) { return QStringLiteral("%1 %2").arg(cell.row).arg(cell.column); };
        QStringList lines =
            pick({"", "", "", "", "Maze 3", "# Week 3|", "A small maze, by hand|", "// level two"}).split(u'|');
        if (lines.front().isEmpty())
            lines.clear();
        // Without walls on all sides, only a header or the spaces themselves tell how far a floor of spaces reaches.
        const bool needsHeader = m_floor == u" " && !m_hasBorder;
        if (needsHeader || chance(40))
            lines << pick({height + ' ' + width, width + ' ' + height, width + 'x' + height, height + '|' + width,
                           height + ',' + width})
                         .split(u'|');
        if (m_ends == Ends::Coordinates && chance(60))
            lines << coordinates(m_maze.start) << coordinates(m_maze.end);
        else if (m_ends == Ends::Coordinates)
            lines.insert(0, "start: " + coordinates(m_maze.start) + "\ngoal: " + coordinates(m_maze.end));
        const bool stripsSpaces = !needsHeader && chance(30);
        for (int row = 0; row < m_size.height; ++row) {
            lines << rowAt(row);
            while (stripsSpaces && lines.back().endsWith(u' '))
                lines.back().chop(1);
        }
        return lines << pick({"", "", "", "|", "|Good luck with it.|"}).split(u'|');
    }

    std::mt19937 m_random;
    SpelledMaze m_maze;
    GridSize m_size;
    bool m_isField = false;
    bool m_hasBorder = false;
    Ends m_ends = Ends::Marks;
    QString m_wall;
    QString m_floor;
    QString m_marks;
    QString m_separator;
};

} // namespace

SpelledMaze spelledMaze(unsigned seed)
{
    return Speller(seed).spell();
}

} // namespace gridwright::test
