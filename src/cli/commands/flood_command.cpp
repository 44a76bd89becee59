#include "cli/commands.h"
#include "cli/commands/job_command.h"
#include "io/formats/rule_options.h"
#include "io/formats/save/writing.h"
#include "io/messages/file_messages.h"

namespace gridwright {

namespace {

/// Returns the digits of a typed row, or what is wrong with it. A `width` of 0 allows any length.
Expected<QByteArray, QString> digitsOfRow(const QByteArray& typed, qsizetype width)
{
    QByteArray digits;
    for (const char byte : typed) {
        if (byte == '0' || byte == '1')
            digits += byte;
        else if (!QByteArray(" \t,;").contains(byte))
            return QStringLiteral("A cell is 0 (empty) or 1 (blocked).");
    }
    if (digits.isEmpty())
        return QStringLiteral("That row has no cells.");
    if (width > 0 && digits.size() != width)
        return QStringLiteral("That row's length is %1, but the first row's is %2.").arg(digits.size()).arg(width);
    return digits;
}

QByteArray askForGridWorld()
{
    tell("Type the grid a row at a time: 0 is empty, 1 is blocked. An empty line ends it.");
    QByteArrayList rows;
    while (const std::optional<QByteArray> typed = ask(QStringLiteral("Row %1: ").arg(rows.size() + 1))) {
        if (typed->trimmed().isEmpty())
            break;
        if (const auto digits = digitsOfRow(*typed, rows.value(0).size()))
            rows << *digits;
        else
            tell(digits.error() + " Please type it again.");
    }
    return rows.join('\n');
}

ExitStatus runFlood(const Invocation& invocation)
{
    const FilePath path = invocation.path(0);
    const auto echo = [&invocation](const GridInput& input, const Outcome&, Report&) {
        const ByteSource asRead = [&](const ByteSink& sink) {
            return writeResult(input.reading.board, input.reading.source, ResultLayout::Packed, sink);
        };
        const auto error = invocation.has("echo") ? writeFile(invocation.pathOf("echo"), asRead) : std::nullopt;
        return error ? std::optional(describe(*error, Audience::CommandLine)) : std::nullopt;
    };
    const bool isTyped = path.isStream() && os::isTerminal(os::Stream::Input);
    return runJob(*findJob("flood"), invocation,
                  {.typedGrid = isTyped ? std::optional(askForGridWorld()) : std::nullopt,
                   .onAnswer = echo,
                   .questions = {.within = amountOf(invocation.value("within"))}});
}

} // namespace

Command floodCommand()
{
    Command command = jobCommand(*findJob("flood"));
    command.options.prepend({.name = "echo",
                             .valueName = "FILE",
                             .help = "Write the grid as it was read, whatever the verdict",
                             .file = FileUse::WriteText});
    command.options.prepend({.name = "within",
                             .valueName = "COST",
                             .help = "Mark only what can be reached at that cost or less; no end is needed",
                             .accepts = [](const QString& value) { return amountOf(value).has_value(); },
                             .expects = "a number from 0 up"});
    command.run = runFlood;
    return command;
}

} // namespace gridwright
