#pragma once

#include "core/analysis/judgement.h"

#include <span>
#include <variant>

namespace gridwright {

/// What a set of cells is to a result. Each has its own colour and its own sign on the screen.
enum class Meaning { Flooded, StartSide, EndSide, InTheWay, FloatingWall, Leak, SealedArea, DeadEnd, Answer };

/// The cells that a result is about.
struct Highlights {
    std::vector<std::pair<Meaning, CellMask>> areas; ///< Later ones matter more.
    std::optional<Route> route;
    std::optional<Route> approach; ///< As near as one gets where there is no path.
    std::vector<Position> spots;   ///< Single cells that must not be missed.
};

/// A figure of a result, under the name that the command line's JSON gives it. Nothing stands for null.
struct Fact {
    std::string_view name;
    std::variant<std::monostate, bool, std::int64_t, double, Position> value;
};

/// A job's answer, as the window and the command line both get it. Its functions take the puzzle that was asked about.
class Outcome {
public:
    virtual ~Outcome() = default;

    /// False where the answer is no: then there is no output to write.
    virtual bool isYes() const = 0;
    virtual std::vector<Fact> facts() const = 0;
    virtual Highlights highlights(const Puzzle& puzzle, const Control& control) const = 0;
    /// The board with the answer written into its cells, with `mark` if that is not empty and the job draws a route.
    /// Move the board in where it is no longer needed, and no cell is copied.
    virtual Expected<Board, JobError> drawnOn(Board board, const std::string& mark, const Control& control) const = 0;
    /// Whether that board is written without separators, whatever its format.
    virtual bool isWrittenPacked() const { return false; }
    /// For an answer that is a route, of which any other as cheap is right too.
    virtual const Solution* solution() const { return nullptr; }
    /// Walls whose removal would turn the no into a yes.
    virtual std::span<const Position> wallsInTheWay() const { return {}; }
};

using OutcomeOrError = Expected<std::shared_ptr<const Outcome>, JobError>;

/// A job as a film: a search visit by visit, a flood wave by wave, joined hashes line by line.
struct Recording {
    /// A search with more events is shown by its colours alone.
    static constexpr std::size_t mostLogged = 400'000;

    int frames = 0;
    std::shared_ptr<const SearchTrace> trace;
    std::optional<Route> route;
    std::vector<std::int64_t> routeSteps; ///< For each frame, where the route grows; else it shows in the last.
    bool isExact = true;                  ///< As in Solution.
};

struct Job {
    std::string_view name;
    OutcomeOrError (*run)(const Puzzle&, const Method& method, const Control&) = nullptr;
    Recording (*record)(const Puzzle&, const Method& method, const Control&) = nullptr;
    bool travels = true;        ///< From a start and by the rules. Else only the cells' texts matter to it.
    bool hasAlgorithms = false; ///< Else it ignores the one that it is given.
    bool blocksOnes = false; ///< In a grid of only 0 and 1 it takes 1 as the wall, unless the user has said otherwise.
};

/// The job that a board most likely wants: Join for hashes on dots, Flood for a grid world, and else Solve.
const Job& suitedJob(const Board& board);

/// In the order of the buttons, Solve first.
std::span<const Job> jobTable();
const Job* findJob(std::string_view name);

} // namespace gridwright
