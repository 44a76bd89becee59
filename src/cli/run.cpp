#include "cli/run.h"

#include "cli/commands.h"
#include "cli/help.h"

#include <QFile>

#include <new>

namespace gridwright {

namespace {

// No QCoreApplication is made: nothing here needs one, and it would cost start-up time and complain about locales.
QStringList wordsOf(int argc, char** argv)
{
    QStringList words;
    for (int index = 1; index < argc; ++index)
        words << QFile::decodeName(argv[index]);
    return words;
}

ExitStatus printVersion()
{
    return printLine("Gridwright " GRIDWRIGHT_VERSION);
}

ExitStatus runCommand(const QString& prefix, const Command& command, const QStringList& words)
{
    const QString name = prefix + command.name;
    const auto invocation = parseInvocation(command, words);
    if (!invocation)
        return fail(QStringLiteral("%1: %2 See %1 --help.").arg(name, invocation.error()));
    if (invocation->has("help"))
        return print(commandHelp(prefix, command));
    if (invocation->has("version"))
        return printVersion();
    try {
        return command.run(*invocation);
    } catch (const std::bad_alloc&) {
        return fail(invocation->arguments.value(0, name) +
                    ": There is not enough memory for this. Free some, or raise the limit (ulimit -v).");
    }
}

ExitStatus dispatch(QStringList words)
{
    const QList<Command> commands = commandTable();
    if (words.size() > 1 && words.front() == u"help")
        words = QStringList{words[1], "--help"};
    const QString first = words.value(0);
    if (first == u"--help" || first == u"-h" || first == u"help")
        return print(overviewHelp(commands));
    if (first == u"--version")
        return printVersion();
    QStringList names;
    for (const Command& command : commands) {
        if (command.name == first)
            return runCommand("gridwright-cli ", command, words.mid(1));
        names << command.name;
    }
    const QString cause = words.isEmpty() ? "A command is needed" : "There is no command \"" + first + '"';
    return fail(QStringLiteral("gridwright-cli: %1. Usage: gridwright-cli COMMAND, which is one of %2. "
                               "See gridwright-cli --help.")
                    .arg(cause, names.join(u", ")));
}

} // namespace

int runCommandLine(int argc, char** argv)
{
    prepareConsole();
    return static_cast<int>(dispatch(wordsOf(argc, argv)));
}

int runPather(int argc, char** argv)
{
    prepareConsole();
    return static_cast<int>(runCommand({}, patherCommand(), wordsOf(argc, argv)));
}

} // namespace gridwright
