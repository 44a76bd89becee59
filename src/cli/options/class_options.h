#pragma once

#include "cli/output/report.h"
#include "core/generator/generate.h"
#include "io/classroom/grading.h"

// Options and results that several commands have in common.

namespace gridwright {

Option jobOption(const QString& help);
/// It is Solve unless --job names another.
const Job& jobOf(const Invocation& invocation);

/// The values of --coordinates. They are in the order of Coordinates, after Any.
QStringList coordinateNames();
/// Returns --accept and --require.
QList<Option> exerciseOptions();
/// Returns those two, the options that say how answers may be written, and --csv.
QList<Option> answerOptions();
AnswerRules answerRulesOf(const Invocation& invocation);
QJsonObject jsonOfAnswer(const GradedAnswer& answer);

/// The first returns --heuristic and --weight, and the second returns --order and --ties.
QList<Option> estimateOptions();
QList<Option> orderOptions();
Method methodOf(const Invocation& invocation);

} // namespace gridwright
