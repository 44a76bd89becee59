#include "io/classroom/answers/printed_grids.h"

#include "core/analysis/answer_grid.h"
#include "io/formats/codecs/values.h"

#include <QRegularExpression>

#include <cmath>
#include <map>

namespace gridwright {

namespace {

constexpr std::size_t mostGrids = 4;

/// How a line holds its cells: each `pitch` symbols wide after an indent, or without a pitch as values.
struct Spacing {
    int pitch = 0;
    std::size_t indent = 0;
    char separator = 0; ///< If the values have one, a value may be blank.
};

/// Reads a row such as "[#, S,  , #]", which is how Java prints an array.
std::vector<std::string_view> separatedCellsOf(std::string_view line, char separator)
{
    line = line.substr(0, line.find(']'));
    if (const std::size_t open = line.rfind('['); open != std::string_view::npos)
        line.remove_prefix(open + 1);
    std::vector<std::string_view> cells;
    for (std::size_t first = 0; first < line.size();) {
        const std::size_t last = std::min(line.find(separator, first), line.size());
        const std::string_view cell = trimmed(line.substr(first, last - first));
        cells.push_back(cell.empty() ? " " : cell);
        first = last + 1;
    }
    return cells;
}

std::vector<std::string_view> valuesOf(std::string_view line)
{
    constexpr std::string_view separators = " \t,;[]";
    std::vector<std::string_view> values;
    for (std::size_t first = 0; (first = line.find_first_not_of(separators, first)) != std::string_view::npos;) {
        const bool isQuoted = isOneOf(line[first], "'\"");
        first += isQuoted ? 1 : 0;
        const std::size_t last = std::min(line.find_first_of(isQuoted ? "'\"" : separators, first), line.size());
        values.push_back(line.substr(first, last - first));
        first = last + 1;
    }
    return values;
}

/// Without the spaces at its end.
std::vector<std::string_view> cellsOfLine(std::string_view line, Spacing spacing)
{
    if (spacing.pitch == 0)
        return spacing.separator != 0 ? separatedCellsOf(line, spacing.separator) : valuesOf(line);
    std::vector<std::string_view> cells;
    line = trimmedRight(line);
    if (!trimmed(line.substr(0, spacing.indent)).empty())
        return cells;
    line.remove_prefix(std::min(spacing.indent, line.size()));
    while (!line.empty()) {
        std::string_view cell = plainSymbol(takeSymbol(line));
        for (int part = 1; part < spacing.pitch && !line.empty(); ++part) {
            const std::string_view next = takeSymbol(line);
            cell = cell == " " && !containsAnyOf(next, ",;\t") ? next : cell;
        }
        cells.push_back(cell);
    }
    return cells;
}

/// Finds blocks of lines that have the puzzle's size, and its walls in whatever symbol.
class GridFinder {
public:
    GridFinder(std::string_view text, const Board& puzzle)
        : m_puzzle(puzzle), m_effortLeft(24 * std::ssize(text) + 1'000'000)
    {
        for (LineReader reader(text); !reader.atEnd();)
            m_lines.push_back(reader.next());
    }

    std::vector<PrintedGrid> findAll()
    {
        std::vector<PrintedGrid> grids;
        for (int first = 0; first < std::ssize(m_lines) && m_effortLeft > 0; ++first) {
            std::optional<Match> match = bestAt(first);
            // A title of the same length may make a worse match one line early.
            if (!match || (match->likeness < 1 && bestAt(first + 1).value_or(Match()).likeness > match->likeness))
                continue;
            if (grids.size() == mostGrids)
                grids.erase(grids.begin());
            grids.push_back({std::move(match->board), {first, first + m_puzzle.grid.rows() - 1}, match->likeness});
            first = grids.back().lines.last;
        }
        return grids;
    }

private:
    struct Match {
        Board board;
        double likeness = 0;
    };

    std::optional<Match> bestAt(int first)
    {
        if (first >= std::ssize(m_lines))
            return std::nullopt;
        int ownIndent = 0;
        while (ownIndent < m_puzzle.grid.columns() && m_puzzle.textAt({0, ownIndent}) == " ")
            ++ownIndent;
        std::vector<Spacing> spacings{{1}, {0}, {2}, {3}};
        for (int pitch = 1; pitch <= 3; ++pitch) {
            if (const auto indent = std::ssize(indentOf(m_lines[first])) - ownIndent * pitch; indent > 0)
                spacings.push_back({pitch, static_cast<std::size_t>(indent)});
        }
        if (const std::size_t found = m_lines[first].find_first_of(",;\t"); found != std::string_view::npos)
            spacings.push_back({.separator = m_lines[first][found]});
        constexpr double leastLikeness = 0.7;
        std::optional<Match> best;
        for (const Spacing spacing : spacings) {
            std::optional<Board> board = boardAt(first, spacing);
            if (const double likeness = board ? likenessOf(*board) : 0;
                likeness > (best ? best->likeness : leastLikeness))
                best = {std::move(*board), likeness};
        }
        return best;
    }

    std::optional<Board> boardAt(int first, Spacing spacing)
    {
        const GridSize size = m_puzzle.grid.size();
        Board board;
        std::map<std::string_view, Cell> known;
        for (int row = 0; row < size.height; ++row) {
            const std::string_view line = first + row < std::ssize(m_lines) ? m_lines[first + row] : "";
            std::vector<std::string_view> cells = cellsOfLine(line, spacing);
            m_effortLeft -= std::ssize(line);
            while (std::ssize(cells) < size.width && m_puzzle.textAt({row, static_cast<int>(cells.size())}) == " ")
                cells.emplace_back(" ");
            if (std::ssize(cells) != size.width)
                return std::nullopt;
            if (row == 0)
                board.grid = Grid(size, 0);
            m_effortLeft -= size.width;
            for (int column = 0; column < size.width; ++column) {
                const std::string_view text = cells[column];
                if (!known.contains(text)) {
                    const auto symbol =
                        spacing.pitch > 0 || text == " " ? std::optional<std::string>(text) : valueOfField(text);
                    const std::optional<Cell> cell = symbol ? board.legend.add({*symbol}) : std::nullopt;
                    if (!cell)
                        return std::nullopt;
                    known[text] = *cell;
                }
                board.grid.set({row, column}, known[text]);
            }
        }
        return board;
    }

    /// From 0 to 1: by the walls, or where there are hardly any, by the cells that are the same.
    double likenessOf(const Board& board) const
    {
        SymbolCounts onWalls{};
        SymbolCounts onFloor{};
        std::array<std::optional<Cell>, 256> twins;
        for (int cell = 0; cell < board.legend.size(); ++cell)
            twins[cell] = m_puzzle.legend.find(board.legend.symbols()[cell].text);
        double walls = 0;
        double same = 0;
        for (Position at; at.row < board.grid.rows(); ++at.row) {
            for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
                ++(m_puzzle.isWall(at) ? onWalls : onFloor)[board.grid.at(at)];
                walls += m_puzzle.isWall(at) ? 1 : 0;
                same += twins[board.grid.at(at)] == m_puzzle.grid.at(at) ? 1 : 0;
            }
        }
        const auto cells = static_cast<double>(board.grid.size().cells());
        const auto commonest = std::ranges::max_element(onWalls) - onWalls.begin();
        double agreeing = 0;
        double unknown = 0;
        for (int cell = 0; cell < board.legend.size(); ++cell) {
            const std::string& text = board.legend.symbols()[cell].text;
            const bool isOwnWall = twins[cell] && m_puzzle.legend.role(*twins[cell]) == Role::Wall;
            if (text != " " && (cell == commonest || ((isOwnWall || isLineArt(text)) && onWalls[cell] > onFloor[cell])))
                agreeing += static_cast<double>(onWalls[cell] - onFloor[cell]);
            unknown += twins[cell] ? 0 : 1;
        }
        constexpr double fewWalls = 4;
        constexpr double mostNewSymbols = 5;
        if (walls >= fewWalls)
            return std::max(agreeing / walls, same / cells);
        return unknown <= mostNewSymbols && same > 0 && agreeing >= walls ? 0.65 + 0.35 * std::sqrt(same / cells)
                                                                          : same / cells;
    }

    const Board& m_puzzle;
    std::vector<std::string_view> m_lines;
    std::int64_t m_effortLeft;
};

/// Whether a grid of another size is a try at the puzzle's, and not prose or a list.
bool hasWallsOf(const Board& puzzle, const Board& board)
{
    const SymbolCounts own = countSymbols(puzzle.grid);
    const SymbolCounts theirs = countSymbols(board.grid);
    std::int64_t walls = 0;
    std::int64_t shared = 0;
    for (int cell = 0; cell < puzzle.legend.size(); ++cell) {
        const Symbol& symbol = puzzle.legend.symbols()[cell];
        const std::optional<Cell> twin = board.legend.find(symbol.text);
        walls += symbol.role == Role::Wall ? own[cell] : 0;
        shared += symbol.role == Role::Wall && twin ? theirs[*twin] : 0;
    }
    return board.grid.rows() >= 2 && board.grid.columns() > 3 && shared > walls / 4;
}

/// As any file is read, for the formats whose lines are not the grid's rows.
std::vector<PrintedGrid> gridsByFormat(const QByteArray& text, const Puzzle& puzzle, const Control& control)
{
    ReadOptions options{.setup = {.rules = puzzle.rules}, .keepBadRows = true, .cellsOnly = true};
    std::vector<PrintedGrid> grids;
    for (int maze = 1, mazes = 1; maze <= std::min<int>(mazes, mostGrids); ++maze) {
        options.setup.part.maze = maze > 1 ? maze : 0;
        auto reading = readGrid(text, options, control);
        if (!reading)
            break;
        if (std::exchange(mazes, reading->source.mazes) == 1 && reading->source.maze > 1) {
            options.setup.part.maze = 1;
            reading = readGrid(text, options, control);
        }
        if (reading &&
            (reading->board.grid.size() == puzzle.board.grid.size() || hasWallsOf(puzzle.board, reading->board)))
            grids.push_back(
                {reading->board,
                 {reading->source.lineOfRow(0) - 1, reading->source.lineOfRow(reading->board.grid.rows() - 1) - 1}});
    }
    return grids;
}

} // namespace

std::vector<PrintedGrid> printedGrids(const QByteArray& text, const Puzzle& puzzle, const Control& control)
{
    const auto byShape = [&] {
        std::vector<PrintedGrid> found = GridFinder(text.toStdString(), puzzle.board).findAll();
        if (!found.empty())
            return found;
        // A row's number, a frame, a prompt or a log's prefix.
        static const QRegularExpression margins(R"(^(?: *\d+(?: ?[:|] ?| )|\p{L}[\p{L} :]{0,60}: ?|\|)|\|$)",
                                                QRegularExpression::MultilineOption);
        return GridFinder(QString::fromUtf8(text).remove(margins).toStdString(), puzzle.board).findAll();
    };
    const bool prefersFormat = puzzle.board.tiling.isRooms() || !puzzle.board.numbers.isEmpty();
    std::vector<PrintedGrid> grids = prefersFormat ? gridsByFormat(text, puzzle, control) : byShape();
    if (std::ranges::any_of(
            grids, [&](const PrintedGrid& grid) { return grid.board.grid.size() == puzzle.board.grid.size(); }))
        return grids;
    std::vector<PrintedGrid> others = prefersFormat ? byShape() : gridsByFormat(text, puzzle, control);
    return others.empty() ? grids : others;
}

} // namespace gridwright
