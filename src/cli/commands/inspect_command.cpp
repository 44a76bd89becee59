#include "cli/commands.h"
#include "cli/options/grid_input.h"
#include "io/messages/reading_messages.h"

namespace gridwright {

namespace {

QJsonObject jsonOfReading(const Proposal& reading, const QStringList& options)
{
    QJsonArray evidence;
    for (const Evidence::Entry& entry : reading.evidence.entries())
        evidence << QJsonObject{{"clue", entry.clue->says}, {"points", qRound(entry.points * 10) / 10.0}};
    return {{"summary", summaryOf(reading)},
            {"options", QJsonArray::fromStringList(options)},
            {"behind", qRound(reading.behind * 10) / 10.0},
            {"close", reading.isClose},
            {"evidence", evidence}};
}

ExitStatus runInspect(const Invocation& invocation)
{
    const auto input = loadGrid(invocation, {.keepBadRows = true, .keepForSaving = false});
    if (!input)
        return fail(input.error());
    Report report = input->startReport();
    const bool isSure = input->reading.isSure();
    if (!isSure && invocation.has("strict"))
        return fail(report.warnings.front());

    report.verdict << (isSure ? "The first reading is sure." : "No reading is sure.");
    QJsonArray readings;
    constexpr qsizetype mostShown = 8;
    for (const Proposal& reading : input->reading.proposals) {
        if (readings.size() == mostShown)
            break;
        const QStringList options = optionsOf(
            reading.appliedTo({.format = input->reading.source.wasNamed ? input->reading.source.format : QString(),
                               .part = input->reading.source.part}));
        const QString rank = readings.isEmpty() ? QString()
                                                : QStringLiteral(" (%1%2 points behind)")
                                                      .arg(reading.isClose ? "close: " : "")
                                                      .arg(reading.behind, 0, 'f', 1);
        readings << jsonOfReading(reading, options);
        report.verdict
            << "" << QStringLiteral("%1. With %2%3").arg(QString::number(readings.size()), summaryOf(reading), rank)
            << "   " + commandLineOf(options);
        for (const QString& line : linesOf(reading.evidence))
            report.verdict << "   " + line;
    }
    report.json["readings"] = readings;
    return deliver(report, Destination::verdictOnly(invocation));
}

} // namespace

Command inspectCommand()
{
    return {.name = "inspect",
            .arguments = "INPUT",
            .leastArguments = 1,
            .mostArguments = 1,
            .summary = "Show the ways to read a file, and the evidence for each",
            .details = "The best reading comes first, and is the one that the other commands take. Each comes with the "
                       "options that select it. A file that they refuse can be inspected too.",
            .example = "inspect maze.txt",
            .options = gridOptions(),
            .run = runInspect};
}

} // namespace gridwright
