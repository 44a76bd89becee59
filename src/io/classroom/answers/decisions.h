#pragma once

#include "core/analysis/judgement.h"
#include "core/base/enum_set.h"

namespace gridwright {

/// Something that is true of an answer, of its maze or of the exercise.
enum class AnswerFact {
    // The maze and the exercise.
    MazeHasNoPath,
    EndsAreAdjacent,
    MazeIsGridWorld,
    RouteIsRequired,
    // What the readers found in the text.
    ListedRoute,
    DrawnRoute,
    PlainGrid,
    Length,
    LengthOfZero, ///< Every length that it gives is 0. This takes the place of Length.
    SaysNoPath,
    MayMeanNoPath,
    SaysFound,
    GivesNothing,
    EmptyRoute,
    StubRoute, ///< What it calls the route is a single cell or move that leads nowhere.
    Apology,
    Failure, ///< A crash, an error message or source code, beside which "no path" proves nothing.
    SourceCode,
    Crash,
    CrashSaysNoPath,
    UnknownWords,
    UnknownForm,
};
using AnswerFacts = EnumSet<AnswerFact>;

/// How an answer is judged.
enum class Ruling {
    ByItsRoute,  ///< The route is walked, and every length beside it must agree with it.
    ByItsLength, ///< The length must be that of a best route.
    ByItsGrid,   ///< The grid has no marks, which is right only if there is no path.
    RightThatThereIsNone,
    RightThatThereIsOne,
    WrongThatThereIsNone,
    WrongThatThereIsOne,
    EmptyRoute,
    NoRoute,
    Crashed,
    NoAnswer,
};

struct Decision {
    AnswerFacts when; ///< All of these must have been found.
    Ruling ruling;
    Judgement::Doubt doubt = Judgement::Doubt::None; ///< If there is one, the answer is held for review.
};

/// Returns the first decision of the table that applies.
const Decision& decisionFor(AnswerFacts facts);

} // namespace gridwright
