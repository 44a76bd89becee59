#include "render/book/book_mazes.h"

#include "core/analysis/route_measures.h"
#include "core/generator/random.h"
#include "core/grid/lattice.h"
#include "io/messages/job_messages.h"
#include "render/book/book_layout.h"
#include "render/book/book_problems.h"
#include "render/book/maze_mix.h"

#include <QCoreApplication>

#include <map>

namespace gridwright {

namespace {

class BookMazesText {
    Q_DECLARE_TR_FUNCTIONS(BookMazesText)
};

int wholeNumberBetween(double first, double last, double share)
{
    return qRound(first + (last - first) * share);
}

/// The rooms shrink from the first maze to the last: from wide enough for a crayon to wide enough for a pencil.
GridSize sizeFillingSpace(const MazeOrder& order, QSizeF space, int perPage, int index)
{
    const double largestMillimetres = order.recipe.shape ? 11 : 16;
    const double smallestMillimetres = perPage == 1 ? 5.5 : 4.5;
    const int leastRoomsPerSide = order.recipe.shape ? 12 : 7;
    constexpr double rowsForArrows = 2.3;
    constexpr int mostRoomsPerSide = 140;
    const double widest = std::min(largestMillimetres, std::min(space.width(), space.height()) / leastRoomsPerSide);
    const double mostAcross = mostRoomsPerSide * std::min(space.width() / space.height(), 1.0);
    const int across =
        wholeNumberBetween(std::min(space.width() / widest, mostAcross),
                           std::min(space.width() / smallestMillimetres, mostAcross), order.shareAt(index));
    constexpr int leastRooms = 3;
    const int down = qRound(across * space.height() / space.width() - rowsForArrows);
    return {2 * std::max(across, leastRooms) + 1, 2 * std::max(down, leastRooms) + 1};
}

/// The mazes use consecutive seeds, starting with the recipe's own.
BookMazes mazesOfOneKind(const MazeOrder& order, const BookSettings& settings, Audience audience,
                         const Control& control)
{
    constexpr int triesPerMaze = 20;
    const BookLayout layout(settings, order.count);
    std::multimap<std::int64_t, BookMaze> byDifficulty;
    std::uint64_t seed = order.recipe.options.seed;
    for (int tries = 0; std::ssize(byDifficulty) < order.count; ++tries, ++seed) {
        const auto index = static_cast<int>(byDifficulty.size());
        if (tries == order.count * triesPerMaze)
            return tooFewMazesText();
        const GridSize size = order.sizes ? order.givenSizeAt(index)
                                          : sizeFillingSpace(order, layout.spaceForMaze(), settings.perPage, index);
        Recipe recipe = order.recipe;
        if (recipe.options.lattice)
            recipe.options.lattice = latticePlanOfSize(*recipe.options.lattice, size);
        GenerateOptions next = order.sizes || order.mayBeCoarse ? recipe.at(size) : recipe.legibleFrom(size);
        if (const std::optional<QString> refusal = SolvedMaze::whyTooLarge(drawnSizeOf(next)))
            return onPage(layout.pageOfMaze(index), *refusal);
        next.seed = seed;
        next.difficulty = order.levelAt(index);
        const auto maze = generate(next, {control.stop});
        if (!maze || !control.proceed(1.0 * index / order.count))
            return describe(maze ? GenerateError{GenerateError::Kind::Cancelled} : maze.error(), audience);
        const Solution solution = *solve(*maze);
        const std::int64_t rank = measuresOf(Movement(*maze), solution.route, solution.end).tenthsOfDifficulty();
        const auto [first, last] = byDifficulty.equal_range(rank);
        if (std::any_of(first, last, [&maze](const auto& known) { return known.second.board() == *maze; }))
            continue;
        byDifficulty.emplace(rank, BookMaze{.solved = SolvedMaze::ofFitting(*maze), .carving = Carving::of(next)});
    }
    std::vector<BookMaze> mazes;
    mazes.reserve(byDifficulty.size());
    for (auto& [rank, maze] : byDifficulty)
        mazes.push_back(std::move(maze));
    return mazes;
}

} // namespace

GridSize MazeOrder::givenSizeAt(int index) const
{
    const auto [first, last] = sizes.value();
    return {wholeNumberBetween(first.width, last.width, shareAt(index)),
            wholeNumberBetween(first.height, last.height, shareAt(index))};
}

Difficulty MazeOrder::levelAt(int index) const
{
    return recipe.options.difficulty.value_or(
        count == 1 ? Difficulty::Medium : static_cast<Difficulty>(std::min(3 * index / (count - 1), 2)));
}

QString tooFewMazesText()
{
    return BookMazesText::tr(
        "There are not that many different mazes of this size. Make them larger, or ask for fewer.");
}

GridSize drawnSizeOf(const GenerateOptions& options)
{
    if (!options.lattice || !Lattice::isAllowed(*options.lattice))
        return sizeOf(options);
    const Tiling tiling = Tiling::of(*options.lattice);
    return tiling.drawnSize(tiling.lattice()->gridSize());
}

BookMazes generateMazes(const MazeOrder& order, const BookSettings& settings, Audience audience, const Control& control)
{
    if (const std::optional<BookProblem> problem = whyNoRoom(BookLayout(settings, order.count)))
        return problem->sentence();
    BookMazes mazes = order.isMixed ? mixedMazes(order, BookLayout(settings, order.count), audience, control)
                                    : mazesOfOneKind(order, settings, audience, control);
    for (int index = 0; mazes && index < order.count; ++index)
        (*mazes)[index].level = order.levelAt(index);
    return mazes;
}

Expected<BookMaze, QString> shuffled(BookMaze maze, std::uint64_t seed, const Control& control)
{
    constexpr int candidates = 12;
    const std::shared_ptr<const SolvedMaze> before = std::exchange(maze.solved, nullptr);
    const auto distanceOf = [&before](const SolvedMaze& other) {
        return std::abs(other.difficulty - before->difficulty);
    };
    Random seeds(seed);
    for (int tries = 0; tries < candidates; ++tries) {
        auto board = recarved(before->puzzle.board, maze.carving, seeds.below(UINT32_MAX), {control.stop});
        if (!board)
            return describe(board.error(), Audience::Window);
        if (board->grid == before->puzzle.board.grid)
            continue;
        const std::shared_ptr<const SolvedMaze> candidate = SolvedMaze::ofFitting(std::move(*board));
        if (candidate->flaw.isEmpty() && (!maze.solved || distanceOf(*candidate) < distanceOf(*maze.solved)))
            maze.solved = candidate;
    }
    if (!maze.solved)
        return BookMazesText::tr("No other maze fits into this outline.");
    return maze;
}

} // namespace gridwright
