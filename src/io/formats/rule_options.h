#pragma once

#include "core/rules/puzzle.h"

#include <QJsonValue>
#include <QStringList>

#include <functional>

namespace gridwright {

/// One of the Rules under the name that the command line and setup files both give it.
struct RuleOption {
    QString name;
    QString valueName; ///< Empty for a switch, whose value is "true" or "false".
    QString help;
    QString expects; ///< What `set` takes, in words that follow "--name takes".
    /// False for a value that it does not take.
    std::function<bool(Rules&, const QString& value)> set;
    std::function<QJsonValue(const Rules&)> get;
};

const std::vector<RuleOption>& ruleOptions();

/// A cost or a length as people type it: a finite number from 0 up, with a decimal point or comma, or as in 1/4.
std::optional<double> amountOf(QString text);

} // namespace gridwright
