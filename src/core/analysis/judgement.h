#pragma once

#include "core/grid/cell_mask.h"
#include "core/search/solve.h"

#include <set>

namespace gridwright {

/// What became of someone's answer.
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
    double claimed = 0;
    double due = 0;
    Doubt doubt = Doubt::None;
    Verdict otherVerdict = Verdict::Wrong;

    Route route;    ///< As far as the rules allowed. Without a move if the answer holds none.
    CellMask cells; ///< Those that it marked or listed, if it did.

    static Judgement wrong(Fault fault, std::optional<Position> at = {}) { return {Verdict::Wrong, fault, at}; }
    bool isWrong() const { return verdict == Verdict::Wrong; }
    void noteOther(Doubt why, Verdict other)
    {
        if (other != verdict)
            std::tie(doubt, otherVerdict) = std::pair(why, other);
    }
};

// The puzzle of each holds no earlier route, and `best` is its solution.

/// Correct or Longer, for a route that arrives.
Judgement judgeCost(double cost, const Solution& best);

/// For cells that are meant as a route between the ends, which are not among them.
Judgement judgeMarks(const Puzzle& puzzle, const Solution& best, const CellMask& marks, const Control& control = {});

/// A best route that keeps to another for as long as one can.
struct NearestBest {
    Route route;
    std::optional<Position> parting; ///< The other's first cell off it.
};
NearestBest nearestBest(const Puzzle& puzzle, const Solution& best, const Route& other, const Control& control = {});

} // namespace gridwright
