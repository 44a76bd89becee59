#pragma once

#include "core/rules/fact.h"
#include "core/rules/rule.h"
#include "io/messages/counting.h"

#include <QStringList>

namespace gridwright {

/// What users read about a rule.
struct RuleWords {
    QString name;   ///< It fits after "with", as in "cannot find the route with costs".
    QString option; ///< What one types to get the rule.
    // Only a rule with a MoveRule has the next three.
    /// A sentence on a step that it refuses. The arguments are the names of the two cells.
    QString (*refusal)(const QString& from, const QString& to) = nullptr;
    QString (*factText)(const Fact& fact, const Counting& counting) = nullptr; ///< A sentence on a fact that it gives.
    QString unsuitableCell; ///< A sentence on a cell that it cannot use. %1 is the symbol, and %2 the cell.
};

RuleWords wordsOf(Rule rule);
QString refusalText(Rule rule, Position from, Position to, const Counting& counting);

/// What the Rules panel shows for an option of a rule.
struct OptionWords {
    QString label;
    QString toolTip;
    QStringList choices;
    QString whenOff; ///< For a list or a number that can be off.
};

OptionWords wordsOfOption(std::string_view name);

} // namespace gridwright
