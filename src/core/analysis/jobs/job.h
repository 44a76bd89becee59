#pragma once

#include "core/analysis/judgement.h"
#include "core/rules/fact.h"

#include <span>

namespace gridwright {

/// What a set of cells is to a result. Each has its own colour and its own sign on the screen.
enum class Meaning { Flooded, StartSide, EndSide, InTheWay, FloatingWall, Leak, SealedArea, DeadEnd, Answer, NearWall };

/// The cells that a result is about.
struct Highlights {
    std::vector<std::pair<Meaning, CellMask>> areas; ///< Later ones matter more.
    std::optional<Route> route;
    std::optional<Route> approach; ///< If there is no path, the way to the nearest reachable cell.
    std::vector<Position> spots;   ///< Single cells that must not be missed.
};

/// A job's answer, as the window and the command line both get it. Its functions take the puzzle that was asked about.
class Outcome {
public:
    virtual ~Outcome() = default;

    /// If the answer is no, there is no output to write.
    virtual bool isYes() const = 0;
    virtual std::vector<Fact> facts() const = 0;
    virtual Highlights highlights(const Puzzle& puzzle, const Control& control) const = 0;
    /// The board with the answer written into its cells, with `mark` if that is not empty and the job draws a route.
    /// Move the board in where it is no longer needed, and no cell is copied.
    virtual Expected<Board, JobError> drawnOn(Board board, const std::string& mark, const Control& control) const = 0;
    /// Whether that board is written without separators, whatever its format.
    virtual bool isWrittenPacked() const { return false; }
    /// It is set if the answer is a route. Any other route of the same cost is then right too.
    virtual const Solution* solution() const { return nullptr; }
    /// The routes that one can step through, if the job was asked to count or to list routes.
    virtual std::span<const Route> routes() const { return {}; }
    /// The answer that has only one of those routes, to draw or to write it.
    virtual std::shared_ptr<const Outcome> withOnlyRoute(std::size_t /*index*/) const { return nullptr; }
    /// Walls whose removal would turn the no into a yes.
    virtual std::span<const Position> wallsInTheWay() const { return {}; }
};

using OutcomeOrError = Expected<std::shared_ptr<const Outcome>, JobError>;

/// A job as an animation: a search visit by visit, a flood wave by wave, joined hashes line by line.
struct Recording {
    /// A search with more events is shown by its colours alone.
    static constexpr std::size_t mostLogged = 400'000;

    int frames = 0;
    std::shared_ptr<const SearchTrace> trace;
    std::optional<Route> route;
    std::vector<std::int64_t> routeSteps; ///< The route's length in each frame. If empty, only the last frame has it.
    bool isExact = true;                  ///< As in Solution.
    bool isCarving = false; ///< The trace shows a generator at work. A cell is solid until the trace finds it.
};

struct Job {
    std::string_view name;
    OutcomeOrError (*run)(const Puzzle&, const Method& method, const Control&) = nullptr;
    Recording (*record)(const Puzzle&, const Method& method, const Control&) = nullptr;
    bool travels = true;        ///< It moves from a start by the rules. Otherwise it reads only the cells' texts.
    bool hasAlgorithms = false; ///< Otherwise it ignores the algorithm that it is given.
    bool blocksOnes = false; ///< In a grid of only 0 and 1 it takes 1 as the wall, unless the user has said otherwise.
};

/// The job that a board most likely wants: Join for hashes on dots, Flood for a grid world, and else Solve.
const Job& suitedJob(const Board& board);

/// In the order of the buttons, Solve first.
std::span<const Job> jobTable();
const Job* findJob(std::string_view name);

} // namespace gridwright
