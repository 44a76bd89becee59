#include "io/classroom/assignment_mazes.h"

#include "core/analysis/marking.h"
#include "core/generator/random.h"
#include "io/formats/save/writing.h"

#include <QCryptographicHash>
#include <QSet>
#include <QtEndian>

namespace gridwright {

namespace {

enum class MazeKind { Usual, NoPath, AdjacentEnds, SeveralBest };

QByteArray packedText(const Board& board)
{
    QByteArray text;
    writeResult(board, freshSource("text"), ResultLayout::Packed,
                [&text](QByteArrayView piece) { return !text.append(piece).isNull(); });
    return text;
}

std::vector<Position> cellsOnRoute(const Route& route)
{
    std::vector<Position> cells;
    route.forEachCell([&cells](Position at) { cells.push_back(at); });
    return cells;
}

std::optional<Route> routeIn(const Puzzle& puzzle, const Method& method = usualAlgorithm)
{
    auto solution = solve(puzzle, method);
    return solution && solution->found() ? std::optional(std::move(solution->route)) : std::nullopt;
}

void put(Board& board, Position at, std::string_view symbol)
{
    board.grid.set(at, board.legend.find(symbol).value_or(0));
}

/// Changes a solvable maze into one of that kind. Returns false if that does not succeed with this maze.
bool turnInto(MazeKind kind, Puzzle& puzzle, Random& random)
{
    constexpr int mostChanges = 200;
    Board& board = puzzle.board;
    for (int change = 0; change < mostChanges; ++change) {
        // These two searches break ties in opposite ways, so their routes differ only where there are several.
        const std::optional<Route> route = routeIn(puzzle, {"dijkstra", {.ties = Ties::First}});
        if (!route)
            return kind == MazeKind::NoPath;
        const std::vector<Position> cells = cellsOnRoute(*route);
        if (kind == MazeKind::SeveralBest && route != routeIn(puzzle, {"dijkstra", {.ties = Ties::Last}}))
            return true;
        if (cells.size() < 3)
            return false;
        const std::size_t index = 1 + random.below(cells.size() - 2);
        if (kind == MazeKind::AdjacentEnds) {
            put(board, cells.front(), " ");
            put(board, cells.back(), " ");
            put(board, cells[index], "S");
            put(board, cells[index + 1], "E");
            board.ends = {{{cells[index]}}, {{cells[index + 1]}}};
            return !isDiagonal(route->moves[index]);
        }
        const Position beside = cells[index] + directionOffsets[random.below(8)];
        if (kind == MazeKind::NoPath)
            put(board, cells[index], "#");
        else if (Area{1, 1, board.grid.rows() - 1, board.grid.columns() - 1}.contains(beside) && board.isWall(beside))
            put(board, beside, " ");
    }
    return false;
}

/// Returns how many seeds to try for one maze. Larger mazes get fewer tries.
std::int64_t mostTriesFor(MazeKind kind, GridSize size)
{
    constexpr std::int64_t totalCells = 10'000'000;
    constexpr std::int64_t least = 10;
    constexpr std::int64_t mostForUsual = 3000;
    constexpr std::int64_t mostForEdgeCase = 200;
    return std::clamp(totalCells / std::max<std::int64_t>(size.cells(), 1), least,
                      kind == MazeKind::Usual ? mostForUsual : mostForEdgeCase);
}

class MazeMaker {
public:
    MazeMaker(const AssignmentPlan& plan, const Control& control) : m_plan(plan), m_control(control) {}

    Expected<MazeAndKey, ClassError> make(const Student& student, int number, MazeKind kind)
    {
        // A student's mazes do not depend on who else is in the class.
        const QByteArray name = QByteArray::number(qulonglong{m_plan.maze.seed}) + '/' + student.id.toUtf8() + '/' +
                                QByteArray::number(number);
        GenerateOptions options = m_plan.maze;
        options.seed = qFromBigEndian<quint64>(QCryptographicHash::hash(name, QCryptographicHash::Sha256).constData());
        Random random(options.seed);
        const std::int64_t mostTries = mostTriesFor(kind, sizeOf(options));
        for (std::int64_t tries = 0; tries < mostTries; ++tries, ++options.seed) {
            auto board = generate(options, {m_control.stop});
            if (!board)
                return ClassError{board.error()};
            auto puzzle = puzzleOf(std::move(*board));
            if (!puzzle)
                return puzzle.error();
            if (kind != MazeKind::Usual && (!routeIn(*puzzle) || !turnInto(kind, *puzzle, random)))
                continue;
            const auto best = solve(*puzzle);
            if (!best)
                return ClassError{best.error()};
            const QByteArray text = packedText(puzzle->board);
            if ((kind == MazeKind::Usual && !recordAndCheckLength(*best)) || m_usedMazes.contains(text))
                continue;
            m_usedMazes << text;
            return MazeAndKey{text, best->found() ? packedText(*withRoute(puzzle->board, best->route)) : "No path\n"};
        }
        using enum AssignmentError::Kind;
        return ClassError{AssignmentError{kind == MazeKind::Usual ? NoSuchMazes : NoEdgeCase, {}, m_seenSteps}};
    }

private:
    Expected<Puzzle, ClassError> puzzleOf(Board board) const
    {
        if (m_plan.setup == Setup{.rules = m_plan.setup.rules})
            return Puzzle(std::move(board), m_plan.setup.rules);
        const auto reading = readHandout(packedText(board), m_plan.setup);
        if (!reading)
            return ClassError{reading.error()};
        return reading->puzzle();
    }

    bool recordAndCheckLength(const Solution& best)
    {
        const std::int64_t steps = best.route.steps();
        if (best.found())
            m_seenSteps = m_seenSteps
                              ? std::pair(std::min(m_seenSteps->first, steps), std::max(m_seenSteps->second, steps))
                              : std::pair(steps, steps);
        return best.found() && steps >= m_plan.leastSteps && steps <= m_plan.mostSteps;
    }

    const AssignmentPlan& m_plan;
    const Control& m_control;
    QSet<QByteArray> m_usedMazes;
    std::optional<std::pair<std::int64_t, std::int64_t>> m_seenSteps;
};

} // namespace

Expected<Reading, FormatIssue> readHandout(const QByteArray& text, Setup setup)
{
    setup.format = "text";
    setup.walls = "#";
    setup.start = "S";
    setup.end = "E";
    // Only a terrain has digits.
    if (!setup.numbersAreCosts && std::ranges::any_of(text, [](char symbol) { return symbol >= '1' && symbol <= '9'; }))
        setup.numbersAreCosts = true;
    return readGrid(text, {std::move(setup)});
}

Expected<std::vector<MazeAndKey>, ClassError> mazesOf(const AssignmentPlan& plan, const Control& control)
{
    std::vector<MazeKind> kinds(plan.count, MazeKind::Usual);
    if (plan.hasEdgeCases)
        kinds.insert(kinds.end(), {MazeKind::NoPath, MazeKind::AdjacentEnds, MazeKind::SeveralBest});
    const auto total = static_cast<double>(kinds.size() * plan.students.size());
    if (total * static_cast<double>(sizeOf(plan.maze).cells()) > AssignmentPlan::mostCells)
        return ClassError{AssignmentError{AssignmentError::Kind::TooLarge}};

    MazeMaker maker(plan, control);
    std::vector<MazeAndKey> mazes;
    for (const Student& student : plan.students) {
        for (int number = 0; number < std::ssize(kinds); ++number) {
            if (!control.proceed(static_cast<double>(mazes.size()) / total / 2))
                return ClassError{AssignmentError{AssignmentError::Kind::Cancelled}};
            auto made = maker.make(student, number, kinds[number]);
            if (!made)
                return made.error();
            mazes.push_back(std::move(*made));
        }
    }
    return mazes;
}

} // namespace gridwright
