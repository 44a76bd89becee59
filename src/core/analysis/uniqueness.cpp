#include "core/analysis/uniqueness.h"

#include "core/analysis/on_lattices.h"
#include "core/base/zeroed_array.h"
#include "core/grid/drawing.h"
#include "core/rules/any_angle.h"
#include "core/rules/rule_table.h"
#include "core/rules/walk.h"
#include "core/search/route_list.h"
#include "core/search/solve.h"

#include <deque>

namespace gridwright {
namespace {

std::vector<Position> cellsAlong(const Route& route)
{
    std::vector<Position> cells;
    cells.reserve(route.moves.size() + 1);
    route.forEachCell([&cells](Position at) { cells.push_back(at); });
    return cells;
}

std::size_t numberIn(GridSize size, Position at)
{
    return static_cast<std::size_t>(at.row) * size.width + at.column;
}

/// Grows side ways out of every cell of the route at once, and gives the cells where two of different origin meet.
std::vector<Position> wallsBetweenSideWays(const Movement& ways, const Route& route, const Control& control)
{
    constexpr int walled = -1;
    const Board& board = ways.puzzle().board;
    const bool hasRooms = hasPosts(board) && !ways.inForce().has(Rule::Diagonals);
    ZeroedArray<int> origins(ways.size().cells());
    const auto originAt = [&](Position at) -> int& { return origins[numberIn(ways.size(), at)]; };
    std::deque<Position> waiting;
    int count = 0;
    const std::vector<Position> cells = cellsAlong(route);
    for (const Position at : cells) {
        originAt(at) = ++count;
        waiting.push_back(at);
    }
    // A way to another end counts as a way to the route's last cell.
    for (const Position at : board.ends.end.cells)
        originAt(at) = count;

    std::vector<Position> walls;
    const auto enter = [&](Position at, int origin) {
        bool meetsAnother = false;
        ways.forEachMove({at}, [&](Direction, const Move& move) {
            meetsAnother = meetsAnother || (originAt(move.to.at) > 0 && originAt(move.to.at) != origin);
        });
        originAt(at) = meetsAnother ? walled : origin;
        if (meetsAnother)
            walls.push_back(at);
        else
            waiting.push_back(at);
        // A room is taken together with the passage that leads to it, so that ways meet in passages.
        if (!meetsAnother && hasRooms && !Tiling::rooms().isPlace(at))
            ways.forEachMove({at}, [&](Direction, const Move& move) {
                if (originAt(move.to.at) == 0) {
                    originAt(move.to.at) = origin;
                    waiting.push_back(move.to.at);
                }
            });
    };
    for (; !waiting.empty() && !control.cancelled(); waiting.pop_front()) {
        const Position at = waiting.front();
        ways.forEachMove({at}, [&](Direction, const Move& move) {
            if (originAt(move.to.at) == 0)
                enter(move.to.at, originAt(at));
        });
    }
    return walls;
}

std::optional<Route> otherListedRoute(const Movement& ways, const Route& route, const Control& control)
{
    auto list = listCheapestRoutes(ways, 2, control);
    if (!list)
        return std::nullopt;
    const auto other = std::ranges::find_if(list->routes, [&](const Solution& each) { return each.route != route; });
    return other == list->routes.end() ? std::nullopt : std::optional(std::move(other->route));
}

} // namespace

Puzzle withWaysOnly(Puzzle puzzle)
{
    Legend& legend = puzzle.board.legend;
    for (int index = 0; index < legend.size(); ++index) {
        const auto cell = static_cast<Cell>(index);
        legend.setCost(cell, 1);
        if (const Role role = legend.role(cell); role == Role::Key || role == Role::Door || role == Role::Item)
            legend.setRole(cell, Role::Object);
    }
    if (!puzzle.board.numbers.isEmpty() && !rulesReadNumbers(puzzle.rules)) {
        Legend plain;
        for (Symbol symbol : legend.symbols()) {
            // With another text, the symbol no longer stands for numbers.
            if (symbol.text == anyCost)
                symbol.text += ' ';
            plain.add(symbol);
        }
        legend = plain;
        puzzle.board.numbers = {};
    }
    puzzle.rules.turnCost = 0;
    puzzle.rules.diagonalCost = Rules().diagonalCost;
    return withoutAnyAngle(std::move(puzzle));
}

// Any other route leaves this one somewhere, and then meets it again farther on, or reaches an end. A cell from which
// no such meeting was found need not be tried again from a later place.
std::optional<Route> secondRoute(const Movement& ways, const Route& route, const Control& control)
{
    // The quick search below knows only cells, and not what a rule remembers.
    if (!ways.is(Property::Memoryless))
        return otherListedRoute(ways, route, control);

    constexpr std::uint8_t ahead = 0xFF;
    constexpr std::uint8_t behind = 0xFE;
    const std::vector<Position> cells = cellsAlong(route);
    // For a cell off the route, 1 more than the Direction that entered it.
    ZeroedArray<std::uint8_t> marks(ways.size().cells());
    const auto markAt = [&](Position at) -> std::uint8_t& { return marks[numberIn(ways.size(), at)]; };
    for (const std::vector<Position>* goals : {&cells, &ways.puzzle().board.ends.end.cells}) {
        for (const Position at : *goals)
            markAt(at) = ahead;
    }

    std::deque<Position> waiting;
    for (std::size_t left = 0; left + 1 < cells.size() && !control.cancelled(); ++left) {
        markAt(cells[left]) = behind;
        std::optional<std::pair<Direction, Position>> meeting;
        for (waiting = {cells[left]}; !waiting.empty() && !meeting && !control.cancelled(); waiting.pop_front()) {
            const Position at = waiting.front();
            ways.forEachMove({at}, [&](Direction way, const Move& move) {
                std::uint8_t& mark = markAt(move.to.at);
                if (mark == ahead && !(at == cells[left] && move.to.at == cells[left + 1]))
                    meeting = {way, move.to.at};
                if (mark == 0) {
                    mark = static_cast<std::uint8_t>(static_cast<int>(way) + 1);
                    waiting.push_back(move.to.at);
                }
            });
        }
        if (!meeting)
            continue;
        std::vector<Direction> detour{meeting->first};
        for (Position at = ways.cameFrom(meeting->second, meeting->first); at != cells[left];
             at = ways.cameFrom(at, detour.back()))
            detour.push_back(static_cast<Direction>(markAt(at) - 1));
        std::vector<Direction> moves(route.moves.begin(), route.moves.begin() + static_cast<std::ptrdiff_t>(left));
        moves.insert(moves.end(), detour.rbegin(), detour.rend());
        const auto rejoined =
            std::min(std::ranges::find(cells, meeting->second) - cells.begin(), std::ssize(route.moves));
        moves.insert(moves.end(), route.moves.begin() + rejoined, route.moves.end());
        return walk(ways, route.start, std::move(moves)).route;
    }
    return std::nullopt;
}

std::vector<Position> wallsForOneRoute(const Puzzle& puzzle, const Control& control)
{
    Puzzle plain = withWaysOnly(puzzle);
    const auto solution = solve(plain, usualAlgorithm, control);
    const std::optional<Cell> wall = plain.board.legend.add(wallSymbol(plain.board));
    if (!solution || !solution->found() || !wall || !secondRoute(Movement(plain), solution->route, control))
        return {};

    std::vector<Position> walls = plain.board.tiling.hasLatticePassages()
                                      ? passagesBetweenSideWays(plain.board, solution->route, control)
                                      : wallsBetweenSideWays(Movement(plain), solution->route, control);
    for (const Position at : walls)
        plain.board.grid.set(at, *wall);
    // Beside a diagonal, a key or a large traveller, a new wall may shut the one route too.
    Puzzle walled = puzzle;
    const Content stone = walled.board.addSymbol(wallSymbol(walled.board)).value_or(Content());
    for (const Position at : walls)
        walled.board.put(at, stone);
    const auto left = solve(plain, usualAlgorithm, control);
    const auto leftByRules = solve(walled, usualAlgorithm, control);
    if (!left || !left->found() || !leftByRules || !leftByRules->found() ||
        secondRoute(Movement(plain), left->route, control))
        return {};
    std::sort(walls.begin(), walls.end());
    return walls;
}

} // namespace gridwright
