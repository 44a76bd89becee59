#pragma once

#include "core/analysis/jobs/solving.h"
#include "core/analysis/listed_route.h"

#include <QString>

namespace gridwright {

/// What a teacher has fixed about the answers.
struct AnswerRules {
    Coordinates coordinates = Coordinates::Any;
    bool lengthCountsCells = false;
    bool acceptsAnyRoute = false; ///< A valid route is correct, even if it is not a best one.
    bool requiresRoute = false;   ///< A length or a yes is not enough.
};

/// Finds the answer in what a program printed, and judges it. The puzzle holds no earlier route.
Judgement judgePrinted(const Puzzle& puzzle, const Solution& best, const QString& text, const AnswerRules& rules = {},
                       const Control& control = {});

} // namespace gridwright
