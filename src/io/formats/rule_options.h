#pragma once

#include "core/rules/puzzle.h"

#include <QJsonValue>
#include <QStringList>

#include <functional>

namespace gridwright {

/// An option of a rule as text. The command line and setup files both use these names and values.
struct RuleSetting {
    QString name;
    QString valueName; ///< Empty for a switch, whose value is "true" or "false".
    QString help;
    QString expects; ///< What `set` takes, in words that follow "--name takes".
    /// Returns false, and changes nothing, if it does not take the value.
    std::function<bool(Rules&, const QString& value)> set;
    std::function<QJsonValue(const Rules&)> get;
    std::function<void(Rules&)> reset;
    /// The option that it needs in order to have any effect under these rules. It is empty if none is lacking.
    std::function<QString(const Rules&)> lacks;
};

/// They are made from the table of rules.
const std::vector<RuleSetting>& ruleSettings();

/// A cost or a length as people type it: a finite number from 0 up, with a decimal point or comma, or as in 1/4.
std::optional<double> amountOf(QString text);

} // namespace gridwright
