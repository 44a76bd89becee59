#include "render/book/maze_mix.h"

#include "core/generator/random.h"
#include "core/grid/lattice.h"
#include "io/messages/job_messages.h"
#include "render/book/book_problems.h"

#include <cmath>

// Each place in the book asks for a number of rooms, which grows by a constant factor. It gets the design that has
// waited longest among those that can have that many rooms on the page. Of several mazes of that design, the one is
// taken whose difficulty is nearest to what is usual for so many rooms.

namespace gridwright {

namespace {

struct MixDesign {
    LatticeKind lattice;
    const char* shape = nullptr; ///< One of builtInShapes.
};

/// Neighbours differ in their lattice, and designs that fill a page alternate with shapes.
constexpr std::array<MixDesign, 16> mixDesigns{{
    {LatticeKind::Square},
    {LatticeKind::Round},
    {LatticeKind::Hex},
    {LatticeKind::Square, "heart"},
    {LatticeKind::Triangle, "hexagon"},
    {LatticeKind::Weave},
    {LatticeKind::Hex, "star"},
    {LatticeKind::Square, "circle"},
    {LatticeKind::Triangle},
    {LatticeKind::Hex, "hexagon"},
    {LatticeKind::Square, "star"},
    {LatticeKind::Round},
    {LatticeKind::Hex, "heart"},
    {LatticeKind::Square},
    {LatticeKind::Triangle, "triangle"},
    {LatticeKind::Square, "diamond"},
}};

/// Their number has no factor in common with that of the designs, so a design that comes again has other ends.
constexpr std::array<std::pair<BorderSpot, BorderSpot>, 7> mixOpenings{{
    {{Direction::Up, -0.9}, {Direction::Down, 0.9}},
    {{Direction::Down, 0}, {Direction::Up, 0}},
    {{Direction::Up, 0.8}, {Direction::Down, -0.8}},
    {{Direction::Left, -0.8}, {Direction::Right, 0.8}},
    {{Direction::Down, -0.8}, {Direction::Up, 0.8}},
    {{Direction::Up, 0}, {Direction::Down, -0.5}},
    {{Direction::Down, 0.8}, {Direction::Up, -0.6}},
}};

constexpr std::array mixAlgorithms{"backtracker", "hunt-and-kill", "backtracker"};

// These are distances between rooms, in millimetres.
constexpr double pitchOfFirstMaze = 14;
constexpr double pitchOfLastMaze = 5.2;
constexpr double finestPitch = 3.9;
constexpr double finestPitchOfWeave = 6;

constexpr double leastRoomsOfMix = 40;
constexpr double mostRoomsOfMix = 4000;
/// See difficultyInRooms().
constexpr double usualDifficultyPerRoom = 1.4;

std::int64_t roomsWithinOutline(const Board& board)
{
    std::int64_t rooms = 0;
    const Tiling tiling = board.tiling.lattice() ? board.tiling : Tiling::rooms();
    for (Position at; at.row < board.grid.rows(); ++at.row) {
        for (at.column = 0; at.column < board.grid.columns(); ++at.column)
            rooms += tiling.isPlace(at) && !board.isWall(at) ? 1 : 0;
    }
    return rooms;
}

/// A design, and what it gives in the space of a page.
class FittedDesign {
public:
    FittedDesign(Recipe recipe, QSizeF space) : m_recipe(std::move(recipe)), m_space(space)
    {
        const auto roomsAt = [this](double pitch) {
            const auto maze = generate(optionsAtPitch(pitch, m_space));
            return maze ? static_cast<double>(roomsWithinOutline(*maze)) : 0;
        };
        // On a poster, the finest rooms would be too many.
        const double finestOnPoster = std::max(space.width(), space.height()) / 120;
        m_finest = std::max(lattice() == LatticeKind::Weave ? finestPitchOfWeave : finestPitch, finestOnPoster);
        m_mostRooms = roomsAt(m_finest);
        m_leastRooms = m_recipe.shape ? roomsAt(std::min(space.width(), space.height())) : 0;
    }

    LatticeKind lattice() const { return m_recipe.options.lattice.value_or(LatticePlan()).kind; }
    /// The factor by which its number of rooms must differ from that number. It is 1 if it can have that many.
    double misfitFor(double rooms) const { return std::max({m_leastRooms / rooms, rooms / (m_mostRooms + 1), 1.0}); }
    bool fillsSpace() const { return !m_recipe.shape && !infoOf(lattice()).isSizedByRings; }
    /// Ends at the sides need space there, and leave more at the top and the bottom.
    GenerateOptions optionsForRooms(double rooms, bool hasEndsAtSides) const
    {
        constexpr double narrowing = 0.8;
        const QSizeF space =
            hasEndsAtSides ? QSizeF(m_space.width() * narrowing, m_space.height() / narrowing) : m_space;
        return optionsAtPitch(m_finest * std::sqrt(std::max(m_mostRooms / rooms, 1.0)), space);
    }
    GenerateOptions optionsAtSize(GridSize size) const
    {
        Recipe sized = m_recipe;
        if (sized.options.lattice)
            sized.options.lattice = latticePlanOfSize(*sized.options.lattice, size);
        return sized.legibleFrom(size);
    }

    int lastUse = -1;

private:
    GenerateOptions optionsAtPitch(double pitch, QSizeF space) const
    {
        const auto cellsAlong = [pitch](double length) {
            constexpr int leastRoomsPerSide = 3;
            return 2 * std::max(qRound(length / pitch), leastRoomsPerSide) + 1;
        };
        return optionsAtSize({cellsAlong(space.width()), cellsAlong(space.height())});
    }

    Recipe m_recipe;
    QSizeF m_space;
    double m_finest = 0;
    double m_mostRooms = 0;
    double m_leastRooms = 0;
};

/// Returns the designs that go with what the order keeps. The seed decides which one comes first.
std::vector<FittedDesign> designsFor(const MazeOrder& order, QSizeF space, const Control& control)
{
    const GenerateOptions& given = order.recipe.options;
    const bool needsRows = order.keepsAlgorithm && !carvesLattices(given.algorithm);
    const LatticeKind keptLattice = given.lattice.value_or(LatticePlan()).kind;
    std::vector<FittedDesign> designs;
    for (std::size_t step = 0; step < mixDesigns.size(); ++step) {
        const MixDesign& design = mixDesigns[(given.seed + step) % mixDesigns.size()];
        const bool suitsLattice = (!order.keepsLattice && !needsRows) || design.lattice == keptLattice;
        const bool suitsShape = !order.recipe.shape || order.keepsLattice || infoOf(design.lattice).takesShapes;
        if (!suitsLattice || !suitsShape)
            continue;
        Recipe recipe{{.braid = given.braid}, order.recipe.shape};
        if (design.lattice != LatticeKind::Square)
            recipe.options.lattice = LatticePlan{.kind = design.lattice};
        if (design.shape && !recipe.shape)
            recipe.shape = Silhouette::builtIn(design.shape);
        designs.emplace_back(std::move(recipe), space);
        if (control.cancelled())
            break;
    }
    return designs;
}

FittedDesign& nextDesign(std::vector<FittedDesign>& designs, double rooms)
{
    constexpr double toleratedMisfit = 1.15;
    const FittedDesign& latest = *std::ranges::max_element(designs, {}, &FittedDesign::lastUse);
    return *std::ranges::min_element(designs, {}, [&](const FittedDesign& design) {
        const bool repeatsLattice = latest.lastUse >= 0 && design.lattice() == latest.lattice();
        return std::tuple(std::max(design.misfitFor(rooms), toleratedMisfit), repeatsLattice, design.lastUse);
    });
}

double roomsWantedAt(const MazeOrder& order, QSizeF space, int index)
{
    const auto roomsAt = [space](double pitch) {
        return std::clamp(space.width() * space.height() / (pitch * pitch), leastRoomsOfMix, mostRoomsOfMix);
    };
    // A book of one level covers a third of the range.
    const std::optional<Difficulty> level = order.recipe.options.difficulty;
    const double share = level ? (static_cast<int>(*level) + order.shareAt(index)) / 3 : order.shareAt(index);
    return roomsAt(pitchOfFirstMaze) * std::pow(roomsAt(pitchOfLastMaze) / roomsAt(pitchOfFirstMaze), share);
}

/// Whether a round maze has a middle room that is large enough for a picture of the goal.
bool hasLargeCentre(const GenerateOptions& options, QSizeF space)
{
    constexpr double leastMillimetres = 6.5;
    return options.lattice && infoOf(options.lattice->kind).isSizedByRings &&
           std::min(space.width(), space.height()) / (2 * options.lattice->rings() + 1) >= leastMillimetres;
}

using MixCandidates = std::vector<std::shared_ptr<const SolvedMaze>>;

/// A route that winds through the page is the most fun, so only the candidates with the longest routes compete.
std::shared_ptr<const SolvedMaze> bestCandidate(MixCandidates candidates, std::int64_t wantedDifficulty)
{
    std::ranges::stable_sort(candidates, std::greater(),
                             [](const auto& maze) { return maze->answer.route->route().steps(); });
    candidates.resize((candidates.size() + 2) / 3);
    return std::ranges::min(candidates, {},
                            [=](const auto& maze) { return std::abs(maze->difficulty - wantedDifficulty); });
}

} // namespace

BookMazes mixedMazes(const MazeOrder& order, const BookLayout& layout, Audience audience, const Control& control)
{
    constexpr int candidatesPerMaze = 15;
    // The arrows and pictures at the ends take about this share of the height.
    constexpr double shareForEnds = 0.18;
    QSizeF space = layout.spaceForMaze();
    space.rheight() *= 1 - shareForEnds;
    std::vector<FittedDesign> designs = designsFor(order, space, control);
    Random seeds(order.recipe.options.seed);
    std::size_t nextOpenings = seeds.below(mixOpenings.size());
    std::vector<BookMaze> mazes;
    for (int index = 0; index < order.count; ++index) {
        const std::optional<GridSize> size = order.sizes ? std::optional(order.givenSizeAt(index)) : std::nullopt;
        if (const std::optional<QString> refusal = SolvedMaze::whyTooLarge(size.value_or(GridSize())))
            return onPage(layout.pageOfMaze(index), *refusal);
        const double rooms = size ? static_cast<double>(size->cells()) / 4 : roomsWantedAt(order, space, index);
        FittedDesign& design =
            nextDesign(designs, std::clamp(rooms, 1.0, roomsWantedAt(order, space, order.count - 1)));
        design.lastUse = index;
        // A shape is as wide as the page already.
        if (!design.fillsSpace() && mixOpenings[nextOpenings % mixOpenings.size()].first.side == Direction::Left)
            ++nextOpenings;
        auto [start, end] = mixOpenings[nextOpenings++ % mixOpenings.size()];

        GenerateOptions options =
            size ? design.optionsAtSize(*size) : design.optionsForRooms(rooms, start.side == Direction::Left);
        if (const std::optional<QString> refusal = SolvedMaze::whyTooLarge(drawnSizeOf(options)))
            return onPage(layout.pageOfMaze(index), *refusal);
        // The route of a wide shape, such as a name, must lead through all of it.
        if (const GridSize drawn = drawnSizeOf(options); order.recipe.shape && 2 * drawn.width > 3 * drawn.height) {
            start = {Direction::Left, start.along};
            end = {Direction::Right, end.along};
        }
        options.algorithm =
            order.keepsAlgorithm ? order.recipe.options.algorithm : mixAlgorithms[index % mixAlgorithms.size()];
        if (!carvesRooms(options.algorithm))
            options.ends = EndPlacement::Openings;
        else if (hasLargeCentre(options, space))
            options.ends = EndPlacement::Centre;

        MixCandidates candidates;
        for (int tries = 0; tries < candidatesPerMaze; ++tries) {
            options.seed = seeds.below(UINT32_MAX);
            const auto board = generate(options, {control.stop});
            if (!board || !control.proceed(1.0 * index / order.count))
                return describe(board ? GenerateError{GenerateError::Kind::Cancelled} : board.error(), audience);
            const std::shared_ptr<const SolvedMaze> candidate = SolvedMaze::ofFitting(
                options.ends == EndPlacement::Corners ? withOpeningsAt(*board, start, end) : *board);
            const auto isSame = [&candidate](const BookMaze& known) {
                return known.solved->difficulty == candidate->difficulty && known.board() == candidate->puzzle.board;
            };
            if (candidate->flaw.isEmpty() && std::ranges::none_of(mazes, isSame))
                candidates.push_back(candidate);
        }
        if (candidates.empty())
            return tooFewMazesText();
        mazes.push_back({.solved = bestCandidate(std::move(candidates), std::llround(rooms * usualDifficultyPerRoom)),
                         .carving = Carving::of(options)});
    }
    std::ranges::stable_sort(mazes, {}, [](const BookMaze& maze) { return maze.solved->difficulty; });
    return mazes;
}

} // namespace gridwright
