#pragma once

#include "base/expected.h"
#include "cli/console.h"

#include <QList>
#include <QMap>
#include <QStringList>

namespace gridwright {

struct Option {
    QString name;      ///< Without its dashes.
    QString valueName; ///< Empty for a switch.
    QString help;
    QStringList choices; ///< If there are any, help lists them and no other value is accepted.
    bool (*accepts)(const QString& value) = nullptr;
    QString expects; ///< What `accepts` looks for, in words that follow "--name takes".
};

/// What the user typed after the command's name.
struct Invocation {
    QStringList arguments;
    QMap<QString, QString> options;

    bool has(const QString& option) const { return options.contains(option); }
    QString value(const QString& option, const QString& otherwise = {}) const
    {
        return options.value(option, otherwise);
    }
};

struct Command {
    QString name;
    QString arguments; ///< As help shows them, such as "INPUT [OUTPUT]".
    int leastArguments = 0;
    int mostArguments = 0;
    QString summary; ///< For the list of commands: a few words, without a full stop.
    QString details; ///< Whole sentences for the command's own help. A newline starts a paragraph.
    QString example; ///< The words after the program's name.
    QList<Option> options;
    ExitStatus (*run)(const Invocation&) = nullptr;
};

/// The words as an invocation of the command, or what is wrong with them. With `help` or `version` nothing else counts.
/// A word that does not look like an option, such as "- milk" or "-1", is an argument.
Expected<Invocation, QString> parseInvocation(const Command& command, const QStringList& words);

/// A table's names as an option's choices.
QStringList choicesFrom(const std::vector<std::string>& names);

} // namespace gridwright
