#include "core/analysis/answer_grid.h"

#include <map>

namespace gridwright {

namespace {

using Fault = Judgement::Fault;

std::string answerText(const Board& answer, Position at)
{
    if (!answer.grid.contains(at) || answer.roleAt(at) == Role::Missing)
        return " ";
    return answer.textAt(at);
}

/// Some formats store the ends apart from the cells. A result then writes S and E on them.
bool labelsAnEnd(const Ends& ends, Position at, std::string_view text)
{
    const EndSet& set = text == "S" ? ends.start : ends.end;
    return (text == "S" || text == "E") && set.origin != EndOrigin::Corner && set.contains(at);
}

std::optional<Position> firstCellOutside(GridSize size, const Board& answer)
{
    for (int row = 0; row < answer.grid.rows(); ++row) {
        for (int column = row < size.height ? size.width : 0; column < answer.grid.columns(); ++column) {
            if (answerText(answer, {row, column}) != " ")
                return Position{row, column};
        }
    }
    return std::nullopt;
}

template <typename IsBad>
Judgement judgeCells(const Board& puzzle, const Board& answer, const CellMask& changed, IsBad faultAt)
{
    Judgement judgement;
    changed.forEach([&](Position at) {
        if (judgement.at)
            return;
        if (const Fault fault = faultAt(at); fault != Fault::None)
            judgement = Judgement::wrong(answer.grid.contains(at) ? fault : Fault::OtherSize, at);
    });
    const std::optional<Position> outside = firstCellOutside(puzzle.grid.size(), answer);
    return outside && (!judgement.at || outside < judgement.at) ? Judgement::wrong(Fault::OtherSize, outside)
                                                                : judgement;
}

CellMask changedCells(const Board& puzzle, const Board& answer)
{
    CellMask changed(puzzle.grid.size());
    for (int row = 0; row < puzzle.grid.rows(); ++row) {
        for (Position at{row, 0}; at.column < puzzle.grid.columns(); ++at.column) {
            const std::string text = answerText(answer, at);
            if (puzzle.textAt(at) != text && !labelsAnEnd(puzzle.ends, at, text))
                changed.insert(at);
        }
    }
    return changed;
}

/// Arrows, lines and step numbers each draw one route with several symbols, so each of these kinds gets one name.
std::string styleOf(const std::string& symbol)
{
    const bool points =
        (symbol >= "←" && symbol < "∀") || (symbol >= "⬅" && symbol < "⬈") || symbol.starts_with("➡") ||
        (symbol >= "▲" && symbol < "◆") || (symbol >= "─" && symbol < "▀") ||
        (symbol.size() == 1 && std::string_view("^>vV<-|+/\\UDLR").find(symbol[0]) != std::string::npos);
    if (points)
        return "arrows";
    return symbol != "0" && numberOf(symbol) ? "numbers" : symbol;
}

bool looksLikeFloor(std::string_view symbol)
{
    constexpr std::array<std::string_view, 7> floors{" ", ".", "0", "·", "_", "⬜", "░"};
    return std::ranges::count(floors, symbol) > 0;
}

enum class WallSymbols { AsInThePuzzle, MayDiffer };

/// How an answer spells a puzzle's cells.
struct Respelling {
    Respelling(const Movement& movement, const Board& answer, const CellMask& changed, WallSymbols wallSymbols)
    {
        const Board& puzzle = movement.puzzle().board;
        std::map<std::string, std::int64_t> onWalls;
        std::int64_t keptWalls = 0;
        for (Position at; at.row < puzzle.grid.rows(); ++at.row) {
            for (at.column = 0; at.column < puzzle.grid.columns(); ++at.column) {
                if (puzzle.ends.start.contains(at) || puzzle.ends.end.contains(at))
                    continue;
                if (!changed.contains(at) && puzzle.isWall(at))
                    ++keptWalls;
                else if (!changed.contains(at))
                    keepsFloor = keepsFloor || !keepsSymbolOnRoute(puzzle.roleAt(at));
                else if (puzzle.isWall(at))
                    ++onWalls[answerText(answer, at)];
                else
                    onFloor[answerText(answer, at)].push_back(at);
            }
        }
        // A symbol stands for walls if it is the commonest one on the puzzle's walls, or if line art draws most of
        // them.
        const auto commonest = std::ranges::max_element(onWalls, {}, [](const auto& each) { return each.second; });
        std::int64_t asLines = 0;
        for (const auto& [symbol, count] : onWalls)
            asLines += isLineArt(symbol) ? count : 0;
        for (const auto& [symbol, count] : onWalls) {
            const bool isUsual = symbol == commonest->first && count > keptWalls && count > countOf(symbol);
            if (symbol != " " && (isUsual || (isLineArt(symbol) && asLines > keptWalls)))
                walls.insert(symbol);
        }
        if (wallSymbols == WallSymbols::AsInThePuzzle)
            walls.clear();
        // A mark on a wall that the rules let a route enter is a mark like any other.
        changed.forEach([&](Position at) {
            if (puzzle.isWall(at) && movement.mayEnterWall(at) && !walls.contains(answerText(answer, at)))
                onFloor[answerText(answer, at)].push_back(at);
        });
    }

    std::int64_t countOf(const std::string& symbol) const
    {
        return onFloor.contains(symbol) ? std::ssize(onFloor.at(symbol)) : 0;
    }

    std::set<std::string> walls; ///< The symbols that it uses in place of the puzzle's walls.
    std::map<std::string, std::vector<Position>> onFloor;
    bool keepsFloor = false;
};

/// The changed floor cells that are joined to the start or an end, as visited cells are.
CellMask changesAroundEnds(const Board& puzzle, const CellMask& changed)
{
    CellMask reached(changed.size());
    std::vector<Position> waiting = puzzle.ends.start.cells;
    waiting.insert(waiting.end(), puzzle.ends.end.cells.begin(), puzzle.ends.end.cells.end());
    while (!waiting.empty()) {
        const Position from = waiting.back();
        waiting.pop_back();
        for (const Position offset : directionOffsets) {
            const Position at = from + offset;
            if (puzzle.grid.contains(at) && !reached.contains(at) && !puzzle.isWall(at) &&
                (changed.contains(at) || keepsSymbolOnRoute(puzzle.roleAt(at)))) {
                reached.insert(at);
                waiting.push_back(at);
            }
        }
    }
    return reached;
}

/// The judgement of the symbols that are likeliest to be the route: each alone, and each kind of them together.
Judgement judgeLikeliestMarks(const Puzzle& puzzle, const Solution& best, const Respelling& spelling,
                              const Control& control)
{
    const GridSize size = puzzle.board.grid.size();
    std::map<std::string, std::vector<std::string>> styles;
    for (const auto& [symbol, cells] : spelling.onFloor) {
        const bool isOwnFloor = symbol == " " || (!best.found() && !spelling.keepsFloor && !spelling.walls.empty() &&
                                                  looksLikeFloor(symbol));
        if (!isOwnFloor)
            styles[styleOf(symbol)].push_back(symbol);
    }
    // Two symbols of one kind may also be a route and its visited cells, so each is tried alone too.
    for (const auto& [style, symbols] : std::map(styles)) {
        for (std::size_t index = 0; symbols.size() == 2 && index < symbols.size(); ++index)
            styles[symbols[index]] = {symbols[index]};
    }

    constexpr std::size_t mostReadings = 8;
    std::vector<std::pair<std::tuple<bool, bool, std::int64_t>, Judgement>> readings;
    for (const auto& [style, symbols] : styles) {
        CellMask marks(size);
        for (const std::string& symbol : symbols) {
            for (const Position at : spelling.onFloor.at(symbol))
                marks.insert(at);
        }
        Judgement judgement = judgeMarks(puzzle, best, marks, control);
        const bool isRoute = !judgement.isWrong() && !judgement.hints.contains(Judgement::Hint::NotARoute);
        const bool mayBeFloor = looksLikeFloor(style) && !spelling.keepsFloor;
        readings.emplace_back(std::tuple(!isRoute, mayBeFloor, marks.count()), std::move(judgement));
        if (readings.size() > mostReadings)
            break;
    }
    if (readings.empty())
        return judgeMarks(puzzle, best, CellMask(size), control);
    std::ranges::stable_sort(readings, {}, [](const auto& each) { return each.first; });
    Judgement chosen = std::move(readings.front().second);
    if (readings.size() > 1 && !std::get<0>(readings[1].first))
        chosen.noteOther(Judgement::Doubt::RouteSymbol, readings[1].second.verdict);
    // Between adjacent ends a route has no mark, so any beside it may be visited cells.
    if (chosen.verdict == Judgement::Verdict::Longer && chosen.route.steps() == 1 && best.route.steps() == 1) {
        const bool isArea = chosen.hints.contains(Judgement::Hint::NotARoute);
        if (!isArea)
            chosen = {.route = chosen.route, .cells = chosen.cells};
        chosen.noteOther(Judgement::Doubt::VisitedMarks,
                         isArea ? Judgement::Verdict::Correct : Judgement::Verdict::Longer);
    }
    return chosen;
}

/// The route of an answer that has one symbol for it and one for all else, as a matrix of 1 and 0 has.
std::optional<CellMask> routeOfMatrix(const Board& puzzle, const Board& answer)
{
    const auto isUsed = [](std::int64_t count) { return count > 0; };
    if (answer.grid.size() != puzzle.grid.size() || std::ranges::count_if(countSymbols(answer.grid), isUsed) != 2)
        return std::nullopt;
    const Cell mark = answer.grid.at(puzzle.ends.start.cells.front());
    CellMask marks(puzzle.grid.size());
    bool hidesFloor = false;
    for (Position at; at.row < puzzle.grid.rows(); ++at.row) {
        for (at.column = 0; at.column < puzzle.grid.columns(); ++at.column) {
            if (answer.grid.at(at) != mark)
                hidesFloor = hidesFloor || !puzzle.isWall(at);
            else if (puzzle.isWall(at))
                return std::nullopt;
            else if (!puzzle.ends.start.contains(at) && !puzzle.ends.end.contains(at))
                marks.insert(at);
        }
    }
    return hidesFloor ? std::optional(std::move(marks)) : std::nullopt;
}

Judgement judgeDrawnRoute(const Movement& movement, const Solution& best, const Board& answer, WallSymbols wallSymbols,
                          const Control& control)
{
    const Puzzle& puzzle = movement.puzzle();
    const Board& board = puzzle.board;
    const CellMask changed = changedCells(board, answer);
    const Respelling spelling(movement, answer, changed, wallSymbols);
    Judgement judgement = judgeLikeliestMarks(puzzle, best, spelling, control);

    std::set<std::string> marks;
    judgement.cells.forEach([&](Position at) { marks.insert(answerText(answer, at)); });
    const CellMask visited = spelling.onFloor.size() > marks.size() ? changesAroundEnds(board, changed) : changed;
    Judgement cells = judgeCells(board, answer, changed, [&](Position at) {
        const std::string text = answerText(answer, at);
        const std::optional<Cell> known = board.legend.find(text);
        const bool isWall = spelling.walls.contains(text) ||
                            (spelling.walls.empty() && known && board.legend.role(*known) == Role::Wall);
        if (board.isWall(at)) {
            if (spelling.walls.contains(text) || (marks.contains(text) && movement.mayEnterWall(at)))
                return Fault::None;
            return marks.contains(text) || (marks.empty() && text != " ") ? Fault::MarkOnWall : Fault::ChangedCell;
        }
        if (!answer.grid.contains(at) || (isWall && !(marks.contains(text) && isLineArt(text))))
            return Fault::ChangedCell;
        const bool isEnd = board.ends.start.contains(at) || board.ends.end.contains(at);
        return isEnd || marks.contains(text) || !spelling.keepsFloor || (visited.contains(at) && text != " ")
                   ? Fault::None
                   : Fault::ChangedCell;
    });
    if (cells.isWrong()) {
        cells.route = std::move(judgement.route);
        cells.cells = std::move(judgement.cells);
        cells.cells.insert(board.grid.contains(*cells.at) ? *cells.at : board.ends.start.cells.front());
        judgement = std::move(cells);
    }
    if (judgement.isWrong() && best.found()) {
        if (const std::optional<CellMask> route = routeOfMatrix(board, answer))
            judgement = judgeMarks(puzzle, best, *route, control);
    }
    judgement.form = Judgement::Form::Grid;
    return judgement;
}

} // namespace

bool isLineArt(std::string_view symbol)
{
    return symbol == "+" || symbol == "-" || symbol == "|" || (symbol >= "─" && symbol < "■");
}

Judgement judgeExactly(const Board& puzzle, const Board& expected, const Board& answer)
{
    Judgement judgement =
        judgeCells(expected, answer, changedCells(expected, answer), [](Position) { return Fault::ChangedCell; });
    judgement.cells = changedCells(puzzle, answer);
    judgement.form = Judgement::Form::Grid;
    return judgement;
}

Judgement judgeRoute(const Puzzle& puzzle, const Solution& best, const Board& answer, const Control& control)
{
    const Movement movement(puzzle, control);
    // If a route passes through most of the walls, its marks would be mistaken for another symbol for walls.
    if (!movement.moveRules().empty()) {
        Judgement judgement = judgeDrawnRoute(movement, best, answer, WallSymbols::AsInThePuzzle, control);
        if (judgement.verdict == Judgement::Verdict::Correct)
            return judgement;
    }
    return judgeDrawnRoute(movement, best, answer, WallSymbols::MayDiffer, control);
}

} // namespace gridwright
