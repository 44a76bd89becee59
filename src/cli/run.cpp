#include "cli/run.h"

#include "cli/commands.h"
#include "cli/graphics_module.h"
#include "cli/help.h"
#include "cli/output/originals.h"
#include "core/base/system.h"

#include <new>

namespace gridwright {

namespace {

// No QCoreApplication is made: nothing here needs one, and it would cost start-up time and complain about locales.
QByteArrayList wordsOf(int argc, char** argv)
{
    return {argv + std::min(argc, 1), argv + argc};
}

ExitStatus printVersion()
{
    return printLine("Gridwright " GRIDWRIGHT_VERSION);
}

ExitStatus parseAndRun(const QString& prefix, const Command& command, const QByteArrayList& words)
{
    const QString name = prefix + command.name;
    const auto invocation = parseInvocation(command, words);
    if (!invocation)
        return fail(QStringLiteral("%1: %2 See %1 --help.").arg(name, invocation.error()));
    if (invocation->has("help"))
        return print(commandHelp(prefix, command));
    if (invocation->has("version"))
        return printVersion();
    if (const std::optional<QString> refusal = whyNotToWrite(*invocation))
        return fail(*refusal);
    try {
        return command.run(*invocation);
    } catch (const std::bad_alloc&) {
        return fail(invocation->path(0, name.toUtf8()).text() +
                    ": There is not enough memory for this. Free some, or raise the limit (ulimit -v).");
    }
}

ExitStatus runCommand(const QString& prefix, const Command& command, const QByteArrayList& words)
{
    try {
        return parseAndRun(prefix, command, words);
    } catch (const MissingGraphicsModule&) {
        return fail(prefix + command.name +
                    ": Nothing can be drawn: the module lib/gridwright/cli_graphics, or the Qt Gui that it needs, is "
                    "missing or has no memory to load in.");
    }
}

ExitStatus dispatch(QByteArrayList words)
{
    const QList<Command> commands = commandTable();
    if (words.size() > 1 && words.front() == "help")
        words = QByteArrayList{words[1], "--help"};
    const QString first = QString::fromUtf8(words.value(0));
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
    os::prepareProcess(argc, argv);
    return static_cast<int>(dispatch(wordsOf(argc, argv)));
}

int runPather(int argc, char** argv)
{
    os::prepareProcess(argc, argv);
    return static_cast<int>(runCommand({}, patherCommand(), wordsOf(argc, argv)));
}

} // namespace gridwright
