#pragma once

#include "search/solve.h"

namespace gridwright {

/// What became of someone's answer.
struct Judgement {
    enum class Verdict { Correct, Longer, Wrong };
    enum class Fault {
        None,
        Unreadable,
        OtherSize,
        MarkOnWall,
        ChangedCell,
        BrokenRoute,  ///< `at` is as far as the marks lead from the start.
        AgainstRules, ///< `at` is the cell that a listed route may not enter from the one before.
        MissesItem,
        HasAPath,  ///< The answer says that there is none.
        HasNoPath, ///< The answer marks cells, though there is none.
    };

    Verdict verdict = Verdict::Correct;
    Fault fault = Fault::None;
    std::optional<Position> at; ///< The first bad cell.
    double extra = 0;           ///< With Longer: the marks too many, or with costs what they cost too much.

    static Judgement wrong(Fault fault, std::optional<Position> at = {}) { return {Verdict::Wrong, fault, at}; }
};

// Of an answer only the symbols' texts count. A space that it lacks at the right or the bottom counts as present.

/// The puzzle's cells that the answer spells otherwise.
CellMask changedCells(const Board& puzzle, const Board& answer);

/// For a job with one right result.
Judgement judgeExactly(const Board& expected, const Board& answer);

/// For Solve, where any cheapest route is right. The puzzle holds no earlier route, and `best` is its solution.
Judgement judgeRoute(const Puzzle& puzzle, const Solution& best, const Board& answer, const Control& control = {});

/// A route that is spelled out, as its cells or else as its moves.
using ListedRoute = std::variant<std::vector<Position>, std::vector<Direction>>;
Judgement judgeListedRoute(const Puzzle& puzzle, const Solution& best, const ListedRoute& answer,
                           const Control& control = {});

} // namespace gridwright
