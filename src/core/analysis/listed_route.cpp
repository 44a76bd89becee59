#include "core/analysis/listed_route.h"

#include "core/grid/lattice.h"
#include "core/rules/move_names.h"
#include "core/rules/walk.h"

namespace gridwright {

namespace {

using Hint = Judgement::Hint;

Judgement judgeWalk(const Movement& movement, const Solution& best, std::vector<Direction> moves)
{
    using enum Judgement::Fault;
    const Position start = movement.puzzle().board.ends.start.cells.front();
    if (!movement.fits(start))
        return Judgement::wrong(MarkOnWall, start);
    Walk walked = walk(movement, start, std::move(moves));
    const std::vector<Position> goals = goalsOf(movement, movement.puzzle().board.ends);
    Judgement judgement = best.found() ? judgeCost(walked.cost, best) : Judgement();
    // A closed passage of a lattice has no position that a user could look up, so the room before it is named.
    const Lattice* const lattice = movement.puzzle().board.tiling.lattice();
    const bool isAtPassage = lattice && !lattice->isRoom(walked.refused.to.at);
    if (!walked.isAllowed())
        judgement = Judgement::wrong(AgainstRules, isAtPassage ? walked.last.at : walked.refused.to.at);
    else if (!goals.empty() && !std::ranges::binary_search(goals, walked.last.at))
        judgement = Judgement::wrong(BrokenRoute, walked.last.at);
    else if (walked.missedItem)
        judgement = Judgement::wrong(MissesItem, walked.missedItem);
    judgement.refusal = walked.refused.refusal;
    judgement.refusedBy = walked.refused.refusedBy;
    if (const std::optional<Rule> rule = movement.ruleAgainstStopping(walked.last);
        rule && !goals.empty() && !judgement.isWrong()) {
        judgement = Judgement::wrong(AgainstRules, walked.last.at);
        judgement.refusal = Refusal::ByRule;
        judgement.refusedBy = *rule;
    }
    judgement.route = std::move(walked.route);
    return judgement;
}

/// On ice, an answer may give one move for each slide. This gives the steps of such moves, if the rules allow them all.
std::optional<std::vector<Direction>> stepsOfWholeMoves(const Movement& movement, const std::vector<Direction>& moves)
{
    std::vector<Direction> steps;
    State state = movement.startAt(movement.ends().start.cells.front());
    for (const Direction direction : moves) {
        const std::vector<Move> made = movesUntilStop(movement, state, direction);
        if (made.empty())
            return std::nullopt;
        steps.insert(steps.end(), made.size(), direction);
        state = made.back().to;
    }
    return steps;
}

/// The same for an answer that lists only the cells where the traveller stops. They begin with the start.
std::optional<std::vector<Direction>> stepsBetweenStops(const Movement& movement, const std::vector<Position>& stops)
{
    std::vector<Direction> steps;
    State state = movement.startAt(stops.front());
    for (const Position stop : std::span(stops).subspan(1)) {
        std::vector<Move> made;
        Direction taken = Direction::Up;
        movement.forEachMove(state, [&](Direction direction, const Move&) {
            if (std::vector<Move> tried = movesUntilStop(movement, state, direction);
                made.empty() && !tried.empty() && tried.back().to.at == stop) {
                made = std::move(tried);
                taken = direction;
            }
        });
        if (made.empty())
            return std::nullopt;
        steps.insert(steps.end(), made.size(), taken);
        state = made.back().to;
    }
    return steps;
}

/// The steps of moves that lead from room to room. Each move goes on to the next room, or to an end in an opening. If
/// the moves stop in the room behind such an end, the last step is added.
std::vector<Direction> stepsOfRoomMoves(const Movement& movement, const std::vector<Direction>& moves)
{
    const Board& board = movement.puzzle().board;
    std::vector<Direction> steps;
    State state = movement.startAt(board.ends.start.cells.front());
    for (std::size_t index = 0; index < moves.size();) {
        steps.push_back(moves[index]);
        const Move move = movement.tryMove(state, moves[index]);
        if (move.refusal != Refusal::None)
            return steps;
        state = move.to;
        if (board.tiling.isPlace(state.at) || board.ends.end.contains(state.at) || moves[index] == Direction::Portal)
            ++index;
        // A move that wraps round the edges passes two passages. One that passes more will never get to a room.
        else if (steps.size() >= 3 * (index + 1))
            return steps;
    }
    for (const Direction side : straightDirections) {
        const Position beside = state.at + offsetOf(side);
        if (!board.ends.end.contains(state.at) && board.ends.end.contains(beside) && !board.tiling.isPlace(beside)) {
            steps.push_back(side);
            break;
        }
    }
    return steps;
}

/// The ways to read moves that count rooms. If the start is an opening, they may leave out the step into its room.
std::vector<std::vector<Direction>> readingsOfRoomMoves(const Movement& movement, const std::vector<Direction>& moves)
{
    std::vector<std::vector<Direction>> readings{stepsOfRoomMoves(movement, moves)};
    const Tiling& tiling = movement.puzzle().board.tiling;
    const Position start = movement.ends().start.cells.front();
    for (const Direction side : straightDirections) {
        if (const Position beside = start + offsetOf(side); tiling.isPlace(beside) && movement.fits(beside)) {
            std::vector<Direction> withEntry{side};
            withEntry.insert(withEntry.end(), moves.begin(), moves.end());
            readings.push_back(stepsOfRoomMoves(movement, withEntry));
        }
    }
    return readings;
}

/// The direction in which a cell lies beside another, whether or not that step is allowed.
std::optional<Direction> directionBetween(const Movement& movement, Position from, Position to)
{
    if (const Lattice* const lattice = movement.puzzle().board.tiling.lattice()) {
        const std::optional<Exit> exit = lattice->isRoom(from) ? lattice->exitBetween(from, to) : std::nullopt;
        return exit ? std::optional(exit->direction) : std::nullopt;
    }
    const auto* const offset = std::ranges::find(directionOffsets, to - from);
    if (offset >= directionOffsets.end() - 1)
        return std::nullopt;
    return static_cast<Direction>(offset - directionOffsets.begin());
}

/// Returns the move of that name. Of two such moves, as at the mouth of a tunnel, it is the one that is allowed.
std::optional<Direction> moveNamed(const Movement& movement, const State& state, std::string_view name)
{
    std::optional<Direction> named;
    for (std::size_t index = 0; index < moveNames.size(); ++index) {
        const auto direction = static_cast<Direction>(index);
        const Refusal refusal = movement.tryMove(state, direction).refusal;
        if (refusal != Refusal::NoSuchMove && (!named || refusal == Refusal::None) &&
            nameOfMove(movement.puzzle().board.tiling, state.at, direction) == name)
            named = direction;
    }
    return named;
}

Judgement judgeWalkByNames(const Movement& movement, const Solution& best, const std::vector<std::string>& names)
{
    std::vector<Direction> moves;
    State state = movement.startAt(movement.ends().start.cells.front());
    for (const std::string& name : names) {
        const std::optional<Direction> direction = moveNamed(movement, state, name);
        if (!direction) {
            Judgement judgement = Judgement::wrong(Judgement::Fault::BrokenRoute, state.at);
            judgement.route = judgeWalk(movement, best, std::move(moves)).route;
            return judgement;
        }
        moves.push_back(*direction);
        const Move move = movement.tryMove(state, *direction);
        if (move.refusal != Refusal::None)
            break;
        state = move.to;
    }
    return judgeWalk(movement, best, std::move(moves));
}

Judgement withCellsOfRoute(Judgement judgement, GridSize size)
{
    judgement.cells = CellMask(size);
    if (judgement.route.steps() > 0)
        judgement.route.forEachCell([&](Position at) { judgement.cells.insert(at); });
    return judgement;
}

/// The cells begin with the start.
Judgement judgeChain(const Movement& movement, const Solution& best, const std::vector<Position>& cells)
{
    if (!movement.moveRules().empty()) {
        if (std::optional<std::vector<Direction>> steps = stepsBetweenStops(movement, cells))
            return judgeWalk(movement, best, std::move(*steps));
    }
    std::vector<Direction> moves = movesThrough(movement, cells);
    const std::size_t passed = moves.size() + 1;
    if (passed == cells.size())
        return judgeWalk(movement, best, std::move(moves));
    if (const std::optional<Direction> refused = directionBetween(movement, cells[passed - 1], cells[passed]))
        moves.push_back(*refused);
    const Judgement walked = judgeWalk(movement, best, std::move(moves));
    Judgement judgement = Judgement::wrong(Judgement::Fault::AgainstRules, cells[passed]);
    judgement.refusal = walked.refusal;
    judgement.refusedBy = walked.refusedBy;
    judgement.route = walked.route;
    return judgement;
}

/// Whether one step leads from a cell to the other, even if a wall or a rule forbids that step.
bool isBeside(const Movement& movement, Position from, Position to)
{
    if (movement.fits(from) && !movesThrough(movement, {from, to}).empty())
        return true;
    if (!movement.size().contains(from))
        return false;
    for (int index = 0; index < static_cast<int>(Direction::Portal); ++index) {
        const Move move = movement.tryMove({from}, static_cast<Direction>(index));
        if (move.refusal != Refusal::NoSuchMove && move.to.at == to)
            return true;
    }
    return false;
}

/// Adds the cells that lie between the last of `cells` and the next room of a list.
void addPassagesTo(Position room, const Movement& movement, std::vector<Position>& cells)
{
    const Position from = cells.back();
    if (movement.fits(from)) {
        if (const Move jump = movement.tryMove({from}, Direction::Portal);
            jump.refusal == Refusal::None && jump.to.at == room)
            return;
    }
    const Position between{(from.row + room.row) / 2, (from.column + room.column) / 2};
    const bool isNextDoor =
        std::abs(room.row - from.row) + std::abs(room.column - from.column) == 2 && movement.fits(between);
    for (const Direction side : straightDirections) {
        const Position out = from + offsetOf(side);
        const Position in = room - offsetOf(side);
        if (movement.rules().wraps && !isNextDoor && wrapped(out + offsetOf(side), movement.size()) == in) {
            cells.insert(cells.end(), {out, in});
            return;
        }
    }
    cells.push_back(between);
}

/// One way in which a list may give its cells.
struct Convention {
    std::set<Hint> hints;
    bool isOfRooms = false;

    std::vector<Position> applied(const std::vector<Position>& listed, const Movement& movement) const
    {
        const GridSize size = movement.size();
        const int lastRow = (isOfRooms ? size.height / 2 : size.height) - 1;
        std::vector<Position> cells;
        for (Position at : listed) {
            if (hints.contains(Hint::Swapped) || hints.contains(Hint::FromBottom))
                at = {at.column, at.row};
            if (hints.contains(Hint::FromOne))
                at = at - Position{1, 1};
            if (hints.contains(Hint::FromBottom))
                at.row = lastRow - at.row;
            if (isOfRooms)
                at = at + at + Position{1, 1};
            if (isOfRooms && !cells.empty())
                addPassagesTo(at, movement, cells);
            cells.push_back(at);
        }
        if (hints.contains(Hint::Reversed))
            std::ranges::reverse(cells);
        return cells;
    }
};

struct Fitting {
    Judgement judgement;
    std::int64_t fit = 0; ///< How well the convention fits. It decides if the route is wrong under every convention.
    /// Whether it has both ends and hardly a cell on a wall, so that the list may well be meant in this way.
    bool isPlausible = false;
};

Fitting fittingOf(const Movement& movement, const Solution& best, const std::vector<Position>& listed,
                  const Convention& convention)
{
    std::vector<Position> cells = convention.applied(listed, movement);
    const Ends& ends = movement.puzzle().board.ends;
    const Position start = ends.start.cells.front();
    const bool hasStart = cells.front() == start;
    const bool hasEnd = ends.end.contains(cells.back());
    constexpr int pointsPerEnd = 3;
    constexpr int mostSlips = 2;
    const auto open = std::ranges::count_if(cells, [&](Position at) { return movement.fits(at); });
    Fitting fitting{.fit = pointsPerEnd * (int{hasStart} + int{hasEnd}) + open / (convention.isOfRooms ? 2 : 1),
                    .isPlausible = hasStart && hasEnd && std::ssize(cells) - open <= mostSlips};
    if (!hasStart && !isBeside(movement, start, cells.front())) {
        fitting.judgement = Judgement::wrong(Judgement::Fault::OtherStart, cells.front());
    } else {
        if (!hasStart)
            cells.insert(cells.begin(), start);
        const std::vector<Position> goals = goalsOf(movement, ends);
        const auto goal =
            std::ranges::find_if(goals, [&](Position at) { return isBeside(movement, cells.back(), at); });
        const bool leavesEndOut = goal != goals.end() && std::ranges::count(cells, *goal) == 0 && !hasEnd;
        if (leavesEndOut)
            cells.push_back(*goal);
        fitting.judgement = judgeChain(movement, best, cells);
        // A list of rooms cannot name an opening.
        const bool endsInOpening = convention.isOfRooms && !movement.puzzle().board.tiling.isPlace(cells.back());
        if (leavesEndOut && hasStart && !endsInOpening)
            fitting.judgement.noteOther(Judgement::Doubt::EndLeftOut, Judgement::Verdict::Wrong);
        fitting.fit += fitting.judgement.route.steps() / (convention.isOfRooms ? 2 : 1);
    }
    fitting.judgement.hints = convention.hints;
    fitting.judgement.cells = CellMask(movement.size());
    for (const Position at : cells) {
        if (movement.size().contains(at))
            fitting.judgement.cells.insert(at);
    }
    return fitting;
}

/// The most usual convention comes first.
std::vector<Convention> conventionsFor(const Board& board, Coordinates coordinates)
{
    using enum Judgement::Hint;
    std::vector<Convention> conventions;
    for (const std::set<Hint>& hints : std::vector<std::set<Hint>>{{},
                                                                   {Reversed},
                                                                   {Swapped},
                                                                   {FromOne},
                                                                   {Swapped, Reversed},
                                                                   {FromOne, Reversed},
                                                                   {Swapped, FromOne},
                                                                   {Swapped, FromOne, Reversed},
                                                                   {FromBottom},
                                                                   {FromBottom, Reversed},
                                                                   {FromBottom, FromOne}}) {
        const Coordinates order = hints.contains(FromBottom) ? Coordinates::XYUp
                                  : hints.contains(Swapped)  ? Coordinates::XY
                                                             : Coordinates::RowColumn;
        if (coordinates != Coordinates::Any && (hints.contains(FromOne) || order != coordinates))
            continue;
        conventions.push_back({hints});
        if (board.tiling.isRooms())
            conventions.push_back({.hints = hints, .isOfRooms = true});
    }
    return conventions;
}

Judgement judgeInLikeliestConvention(const Movement& movement, const Solution& best, const std::vector<Position>& cells,
                                     Coordinates coordinates)
{
    std::optional<Fitting> chosen;
    std::optional<Judgement::Verdict> plainly;
    for (const Convention& convention : conventionsFor(movement.puzzle().board, coordinates)) {
        Fitting fitting = fittingOf(movement, best, cells, convention);
        if (!plainly && fitting.isPlausible)
            plainly = fitting.judgement.verdict;
        const auto rankOf = [](const Fitting& each) {
            return std::pair(each.judgement.verdict, each.judgement.isWrong() ? -each.fit : 0);
        };
        if (!chosen || rankOf(fitting) < rankOf(*chosen))
            chosen = std::move(fitting);
        if (chosen->judgement.verdict == Judgement::Verdict::Correct)
            break;
    }
    chosen.value().judgement.noteOther(Judgement::Doubt::Coordinates, plainly.value_or(chosen->judgement.verdict));
    return std::move(chosen->judgement);
}

/// `judge` takes a Movement.
template <typename Judge>
Judgement judgeAndExplain(const Puzzle& puzzle, const Solution& best, Judgement::Form form, const Control& control,
                          Judge judge)
{
    Judgement judgement = judge(Movement(puzzle, control));
    judgement.form = form;
    if (judgement.verdict == Judgement::Verdict::Longer)
        judgement.at = nearestBest(puzzle, best, judgement.route, control).parting;
    if (judgement.isWrong() && puzzle.rules.moves == Moves::Four && !puzzle.board.tiling.lattice()) {
        Puzzle freer = puzzle;
        freer.rules.moves = Moves::Eight;
        if (!judge(Movement(freer, control)).isWrong())
            judgement.hints.insert(Hint::Diagonal);
    }
    return judgement;
}

} // namespace

Judgement judgeListedCells(const Puzzle& puzzle, const Solution& best, const std::vector<Position>& cells,
                           Coordinates coordinates, const Control& control)
{
    return judgeAndExplain(puzzle, best, Judgement::Form::Cells, control, [&](const Movement& movement) {
        return judgeInLikeliestConvention(movement, best, cells, coordinates);
    });
}

Judgement judgeListedMoves(const Puzzle& puzzle, const Solution& best, const std::vector<Direction>& moves,
                           const Control& control)
{
    return judgeAndExplain(puzzle, best, Judgement::Form::Moves, control, [&](const Movement& movement) {
        Judgement judgement = judgeWalk(movement, best, moves);
        if (judgement.isWrong() && !movement.moveRules().empty()) {
            if (std::optional<std::vector<Direction>> steps = stepsOfWholeMoves(movement, moves))
                judgement = judgeWalk(movement, best, std::move(*steps));
        }
        if (judgement.isWrong() && puzzle.board.tiling.isRooms()) {
            const std::int64_t stepsAsCells = judgement.route.steps();
            for (std::vector<Direction>& steps : readingsOfRoomMoves(movement, moves)) {
                Judgement byRooms = judgeWalk(movement, best, std::move(steps));
                const bool getsFurther = byRooms.route.steps() > std::max(2 * stepsAsCells, judgement.route.steps());
                if (judgement.isWrong() && (!byRooms.isWrong() || getsFurther))
                    judgement = std::move(byRooms);
            }
        }
        return withCellsOfRoute(std::move(judgement), movement.size());
    });
}

Judgement judgeNamedMoves(const Puzzle& puzzle, const Solution& best, const std::vector<std::string>& names,
                          const Control& control)
{
    return judgeAndExplain(puzzle, best, Judgement::Form::Moves, control, [&](const Movement& movement) {
        return withCellsOfRoute(judgeWalkByNames(movement, best, names), movement.size());
    });
}

} // namespace gridwright
