#pragma once

#include "cli/output/console.h"
#include "core/base/expected.h"
#include "io/files/file_path.h"

#include <QList>
#include <QMap>
#include <QStringList>

#include <functional>

namespace gridwright {

/// What a command does with the file that an option names.
enum class FileUse { None, Read, WriteText, WriteCsv, WriteJson };

struct Option {
    QString name;      ///< The name without its dashes.
    QString valueName; ///< Empty for a switch.
    QString help;
    QStringList choices; ///< If there are any, help lists them and no other value is accepted.
    std::function<bool(const QString& value)> accepts;
    QString expects; ///< Describes a valid value. The words complete "--name takes".
    FileUse file = FileUse::None;
};

/// A file that the user named.
struct NamedFile {
    QString role; ///< As help shows it, such as "OUTPUT" or "--echo".
    FilePath path;
    FileUse use = FileUse::None; ///< As in the option that named it.
};

/// What the user typed after the command's name. It is kept as bytes, since a file's name need not be text.
struct Invocation {
    QByteArrayList arguments;
    QMap<QString, QByteArrayList> options; ///< The values of each option, in the order given.
    QList<NamedFile> filesToRead;
    QList<NamedFile> filesToWrite;
    QStringList offeredOptions; ///< The names of all options of the command.

    QString text(qsizetype argument) const { return QString::fromUtf8(arguments.value(argument)); }
    FilePath path(qsizetype argument, const QByteArray& otherwise = {}) const
    {
        return FilePath::fromBytes(arguments.value(argument, otherwise));
    }

    bool has(const QString& option) const { return options.contains(option); }
    bool offers(const QString& option) const { return offeredOptions.contains(option); }
    /// Returns the last value that was given for the option.
    QString value(const QString& option, const QString& otherwise = {}) const
    {
        return has(option) ? QString::fromUtf8(options[option].back()) : otherwise;
    }
    FilePath pathOf(const QString& option) const { return FilePath::fromBytes(options[option].back()); }
};

struct Command {
    QString name;
    QString arguments; ///< As help shows them, such as "INPUT [OUTPUT]". Only an OUTPUT is written.
    int leastArguments = 0;
    int mostArguments = 0;
    QString summary; ///< For the list of commands: a few words, without a full stop.
    QString details; ///< Whole sentences for the command's own help. A newline starts a paragraph.
    QString example; ///< The words after the program's name.
    QList<Option> options;
    std::function<ExitStatus(const Invocation&)> run;
};

/// Parses the words after the command's name, or returns what is wrong with them. If --help or --version is among them,
/// the others are ignored. A word that does not look like an option, such as "- milk" or "-1", is an argument.
Expected<Invocation, QString> parseInvocation(const Command& command, const QByteArrayList& words);

/// Converts the names from a table into an option's choices.
QStringList choicesFrom(const std::vector<std::string>& names);

} // namespace gridwright
