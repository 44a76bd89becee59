#pragma once

#include "core/grid/cell_mask.h"
#include "core/search/solve.h"

#include <set>

namespace gridwright {

/// The verdict on someone's answer, and the reasons for it.
struct Judgement {
    enum class Verdict { Correct, Longer, Wrong };
    enum class Form { None, Grid, Cells, Moves, Length, NoPath };
    enum class Hint { Swapped, FromOne, Reversed, CountsCells, Claim, Diagonal, NotARoute, FromBottom };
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
        EmptyRoute,  ///< It gives a length, but the route beside it is empty.
        NoRoute,     ///< It gives only a length or a yes, where more was asked for.
    };
    /// Why another reading would give another verdict. An answer with a doubt is held for the teacher's review.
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
        VisitedMarks,
        MayMeanNoPath,
        UnknownForm,
        UncheckedLength, ///< Any valid route is accepted, but the answer gives only its length.
        OtherQuestion,   ///< It says only that there is a path, which may be all that was asked.
        RichText,
        WebPage,
        Document,
        WhichMaze,
        WhichStudent,
        ChangedAnswer, ///< The teacher has given points for another answer to the same maze.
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
    /// How sure it is that the answer is meant for this puzzle, from 0 to 1. It is 1 for a valid route, and for a grid
    /// that has exactly the puzzle's walls. A length alone has 0.
    double fit = 0;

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
    bool isHeld() const { return doubt != Doubt::None; }
    bool isSurelyCorrect() const { return verdict == Verdict::Correct && !isHeld(); }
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
