#include "cli/commands.h"
#include "cli/grid_output.h"
#include "cli/progress.h"
#include "formats/save/writing.h"
#include "messages/file_messages.h"
#include "messages/job_messages.h"

namespace gridwright {

namespace {

/// A typed row's digits, or what is wrong with it. A `width` of 0 allows any.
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
    if (const FilePath output = invocation.path(1, "-");
        invocation.has("echo") && !output.isStream() && output.resolved() == invocation.pathOf("echo").resolved())
        return fail(output.text() + ": OUTPUT and --echo name the same file. Give each its own.");
    const ReadOptions options = readOptionsOf(invocation);
    auto input = path.isStream() && os::isTerminal(os::Stream::Input) ? parseGrid(path, askForGridWorld(), options)
                                                                      : loadGrid(path, options);
    if (!input)
        return fail(input.error());
    const Board& board = input->reading.board;
    const auto outcome =
        withProgress("Flooding", [&](const Control& control) { return runJob(Job::Flood, board, {}, control); });
    if (!outcome)
        return input->refuse(outcome.error());

    if (invocation.has("echo")) {
        const auto error = writeFile(invocation.pathOf("echo"), [&](const ByteSink& sink) {
            return writeResult(board, input->reading.source, ResultLayout::Packed, sink);
        });
        if (error)
            return fail(describe(*error, Audience::CommandLine));
    }
    const auto& flooding = std::get<Flooding>(*outcome);
    Report report = input->startReport();
    report.verdict << verdictOf(*outcome, board, Audience::CommandLine).oneLine();
    report.json["found"] = flooding.found();
    report.json["reached"] = qint64{flooding.reachedCount};
    return deliverOutcome(invocation, std::move(*input), *outcome, std::move(report));
}

} // namespace

Command floodCommand()
{
    const QList<Option> options{{"echo", "FILE", "Write the grid as it was read, whatever the verdict"},
                                cellSizeOption()};
    return {.name = "flood",
            .arguments = "INPUT [OUTPUT]",
            .leastArguments = 1,
            .mostArguments = 2,
            .summary = "Mark every cell that the start can reach",
            .details = "A grid of 0 (empty) and 1 (blocked) is flooded with 2 from the top left, and there is a path "
                       "if that reaches the bottom right. Any other grid floods from its start. Without a path it "
                       "writes no board and exits with 1.\nWith - as INPUT at a terminal, it asks for the rows.",
            .example = "flood world.txt flooded.txt --echo read.txt",
            .options = options + gridOptions(),
            .run = runFlood};
}

} // namespace gridwright
