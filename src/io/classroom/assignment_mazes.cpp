#include "io/classroom/assignment_mazes.h"

#include "core/analysis/marking.h"
#include "core/generator/random.h"
#include "core/rules/any_angle.h"
#include "io/formats/save/writing.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <algorithm>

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

/// Whether a depth-first search finds a best route under some order of neighbours.
bool isSolvedDepthFirst(const Puzzle& puzzle, const Solution& best)
{
    const Movement movement(puzzle);
    std::vector<Direction> order(straightDirections.begin(), straightDirections.end());
    do {
        const auto found = Solver(movement, {"dfs", {.order = order}}).solvePuzzle();
        if (found && found->found() && judgeCost(found->cost, best).verdict == Judgement::Verdict::Correct)
            return true;
    } while (std::next_permutation(order.begin(), order.end()));
    return false;
}

/// Returns the text of a grid world for Flood, or of hashes among dots for Join Hashes.
QByteArray randomGridFor(const Job& job, GridSize size, Random& random)
{
    constexpr std::uint32_t blockedPercent = 28;
    constexpr std::uint32_t fewestHashes = 3;
    QByteArray cells(size.cells(), job.travels ? '0' : '.');
    if (job.travels) {
        for (qsizetype cell = 1; cell + 1 < cells.size(); ++cell)
            cells[cell] = random.below(100) < blockedPercent ? '1' : '0';
    } else {
        for (std::uint32_t hashes = fewestHashes + random.below(fewestHashes); hashes > 0; --hashes)
            cells[random.below(cells.size())] = '#';
    }
    QByteArray text;
    for (qsizetype cell = 0; cell < cells.size(); ++cell) {
        text += cells[cell];
        if ((cell + 1) % size.width == 0)
            text += '\n';
        else if (job.travels)
            text += ' ';
    }
    return text;
}

class MazeMaker {
public:
    MazeMaker(const AssignmentPlan& plan, QSet<QByteArray> used, const Control& control)
        : m_plan(plan), m_control(control), m_usedMazes(std::move(used))
    {
    }

    /// Returns the kind of each of the student's mazes.
    std::vector<MazeKind> kindsFor(const Student& student) const
    {
        std::vector<MazeKind> kinds(m_plan.count, MazeKind::Usual);
        Random random(seedFor(student, "order"));
        if (m_plan.hasEdgeCases)
            kinds.insert(kinds.end(), {MazeKind::NoPath, MazeKind::AdjacentEnds, MazeKind::SeveralBest});
        // A third of the grid worlds have no path, so that neither answer is always right.
        if (m_plan.exercise.job == findJob("flood"))
            std::fill_n(kinds.begin(), (m_plan.count + (m_plan.count > 1 ? 1 : random.below(3))) / 3, MazeKind::NoPath);
        if (m_plan.exercise.isSolving() && !m_plan.needsShortestRoute)
            return kinds;
        std::vector<MazeKind> shuffled;
        while (!kinds.empty())
            shuffled.push_back(random.take(kinds));
        return shuffled;
    }

    Expected<MazeAndKey, ClassError> make(const Student& student, int number, MazeKind kind)
    {
        const std::uint64_t seed = seedFor(student, QByteArray::number(number));
        auto made = m_plan.exercise.isSolving() ? makeMaze(seed, kind) : makeGrid(seed, kind);
        if (made)
            m_usedMazes << made->maze;
        return made;
    }

private:
    /// A student's mazes do not depend on who else is in the class.
    std::uint64_t seedFor(const Student& student, const QByteArray& purpose) const
    {
        const QByteArray name =
            QByteArray::number(qulonglong{m_plan.maze.seed}) + '/' + student.id.toUtf8() + '/' + purpose;
        return qFromBigEndian<quint64>(QCryptographicHash::hash(name, QCryptographicHash::Sha256).constData());
    }

    Expected<MazeAndKey, ClassError> makeMaze(std::uint64_t seed, MazeKind kind)
    {
        // With this share of the dead ends opened, a maze still has some, and enough loops.
        constexpr double braidForLoops = 0.75;
        constexpr std::int64_t mostTriesForLoops = 300;
        if (std::optional<JobError> error = whyNoSteps(m_plan.setup.rules))
            return ClassError{std::move(*error)};
        GenerateOptions options = m_plan.maze;
        options.seed = seed;
        const bool needsLoops = m_plan.needsShortestRoute && !options.through;
        if (needsLoops)
            options.braid = braidForLoops;
        Random random(options.seed);
        std::optional<MazeAndKey> easy;
        const std::int64_t mostTries = mostTriesFor(kind, sizeOf(options));
        for (std::int64_t tries = 0; tries < mostTries && !(easy && tries >= mostTriesForLoops);
             ++tries, ++options.seed) {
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
            const bool isEasy = needsLoops && best->route.steps() > 1 && isSolvedDepthFirst(*puzzle, *best);
            if (isEasy && easy)
                continue;
            const MazeAndKey made{
                text, best->found() ? packedText(*withRoute(puzzle->board, best->route)) : "No path\n", isEasy};
            if (!isEasy)
                return made;
            easy = made;
        }
        if (easy)
            return *easy;
        using enum AssignmentError::Kind;
        return ClassError{AssignmentError{kind == MazeKind::Usual ? NoSuchMazes : NoEdgeCase, {}, m_seenSteps}};
    }

    Expected<MazeAndKey, ClassError> makeGrid(std::uint64_t seed, MazeKind kind) const
    {
        const Job& job = *m_plan.exercise.job;
        Random random(seed);
        for (std::int64_t tries = mostTriesFor(MazeKind::Usual, m_plan.size()); tries > 0 && !m_control.cancelled();
             --tries) {
            const QByteArray text = randomGridFor(job, m_plan.size(), random);
            const auto reading = readHandout(text, m_plan.setup, m_plan.exercise);
            if (!reading || reading->board.grid.size() != m_plan.size() || m_usedMazes.contains(text))
                continue;
            const auto outcome = job.run(reading->puzzle(), usualAlgorithm, {m_control.stop});
            if (!outcome)
                return ClassError{outcome.error()};
            if ((*outcome)->isYes() != (kind == MazeKind::Usual))
                continue;
            if (kind == MazeKind::NoPath)
                return MazeAndKey{text, "No path\n"};
            const auto result = (*outcome)->drawnOn(reading->board, {}, {m_control.stop});
            if (!result)
                return ClassError{result.error()};
            if (const QByteArray key = packedText(*result); key != text)
                return MazeAndKey{text, key};
        }
        return ClassError{AssignmentError{AssignmentError::Kind::NoSuchGrids}};
    }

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
        return best.found() && steps >= m_plan.steps.least && steps <= m_plan.steps.most;
    }

    const AssignmentPlan& m_plan;
    const Control& m_control;
    QSet<QByteArray> m_usedMazes;
    std::optional<std::pair<std::int64_t, std::int64_t>> m_seenSteps;
};

} // namespace

Expected<Reading, FormatIssue> readHandout(const QByteArray& text, Setup setup, const Exercise& exercise)
{
    setup.format = exercise.job->blocksOnes ? "matrix" : "text";
    if (!exercise.isSolving())
        return readGrid(
            text,
            {.setup = std::move(setup), .cellsOnly = !exercise.job->travels, .onesAreWalls = exercise.job->blocksOnes});
    setup.walls = "#";
    setup.start = "S";
    setup.end = "E";
    // Only a terrain has digits.
    if (!setup.numbersAreCosts && std::ranges::any_of(text, [](char symbol) { return symbol >= '1' && symbol <= '9'; }))
        setup.numbersAreCosts = true;
    return readGrid(text, {std::move(setup)});
}

Expected<std::vector<MazeAndKey>, ClassError> mazesOf(const AssignmentPlan& plan, const std::vector<Student>& students,
                                                      QSet<QByteArray> used, const Control& control)
{
    const auto total = static_cast<double>(plan.mazes() * students.size());
    if (total * static_cast<double>(plan.size().cells()) > AssignmentPlan::mostCells)
        return ClassError{AssignmentError{AssignmentError::Kind::TooLarge}};
    if (!plan.exercise.isSolving() && std::min(plan.size().width, plan.size().height) < 2)
        return ClassError{AssignmentError{AssignmentError::Kind::NoSuchGrids}};

    MazeMaker maker(plan, std::move(used), control);
    std::vector<MazeAndKey> mazes;
    for (const Student& student : students) {
        const std::vector<MazeKind> kinds = maker.kindsFor(student);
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
