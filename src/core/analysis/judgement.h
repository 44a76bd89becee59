#pragma once

#include "core/grid/cell_mask.h"
#include "core/search/solve.h"

#include <set>

namespace gridwright {

/// The verdict on someone's answer, and the reasons for it.
struct Judgement {
    enum class Verdict { Correct, Longer, Wrong };
    enum class Form { None, Grid, Cells, Moves, Length, NoPath };
    enum class Hint { Swapped, FromOne, Reversed, CountsCells, Claim, Diagonal, NotARoute };
    enum class Fault {
        None,
        Unreadable,
        NotText,
        NoAnswer,
        Crashed,
        OtherSize,
        MarkOnWall,
        ChangedCell,
        BrokenRoute,  ///< `at` is as far as the route leads from the start.
        AgainstRules, ///< `at` is the cell that a listed route may not enter after `route`, and `refusal` says why.
        OtherStart,
        MissesItem,
        HasAPath,    ///< The answer says that there is none.
        HasNoPath,   ///< The answer marks the cell `at`, or speaks of a path, though there is none.
        OtherLength, ///< It gives `claimed` in place of `due`.
    };
    /// Why another reading would give another verdict.
    enum class Doubt {
        None,
        Coordinates,
        RouteSymbol,
        SeveralAnswers,
        SeveralFiles,
        BareNumber,
        EndLeftOut,
        Unmarked,
        ErrorMessage,
        VisitedMarks
    };

    Verdict verdict = Verdict::Correct;
    Fault fault = Fault::None;
    /// The first bad cell. With Longer, the first that puts the best cost out of reach.
    std::optional<Position> at;
    double extra = 0; ///< With Longer: the marks too many, or with costs what they cost too much.
    Form form = Form::None;
    std::set<Hint> hints;
    Refusal refusal = Refusal::None;
    Rule refusedBy = Rule::Costs; ///< Set with Refusal::ByRule.
    double claimed = 0;
    double due = 0;
    Doubt doubt = Doubt::None;
    Verdict otherVerdict = Verdict::Wrong;

    Route route;    ///< The answer's route, as far as the rules allowed it. It may have no moves.
    CellMask cells; ///< The cells that the answer marked or listed.

    static Judgement wrong(Fault fault, std::optional<Position> at = {}) { return {Verdict::Wrong, fault, at}; }
    /// Frees the memory of the cells and the route. The route's last cell stays, because a message may name it.
    void dropCellsAndMoves()
    {
        Position last = route.start;
        route.forEachCell([&last](Position cell) { last = cell; });
        route = {last};
        cells = {};
    }
    bool isWrong() const { return verdict == Verdict::Wrong; }
    void noteOther(Doubt why, Verdict other)
    {
        if (other == verdict)
            return;
        doubt = why;
        otherVerdict = other;
    }
};

// For these functions, the puzzle must hold no earlier route, and `best` is its solution.

/// Judges a valid route by its cost. The verdict is Correct or Longer.
Judgement judgeCost(double cost, const Solution& best);

/// Judges cells that are meant as a route between the ends. The ends themselves are not among them.
Judgement judgeMarks(const Puzzle& puzzle, const Solution& best, const CellMask& marks, const Control& control = {});

/// The best route that follows another route for as long as possible.
struct NearestBest {
    Route route;
    std::optional<Position> parting; ///< The first cell of the other route that leaves it.
};
NearestBest nearestBest(const Puzzle& puzzle, const Solution& best, const Route& other, const Control& control = {});

} // namespace gridwright
