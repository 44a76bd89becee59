#include "cli/commands.h"
#include "cli/options/grid_input.h"
#include "cli/output/progress.h"
#include "io/classroom/scenarios.h"
#include "io/files/text_encoding.h"
#include "io/messages/job_messages.h"

#include <cmath>

namespace gridwright {

namespace {

QString describeScenarioError(const ScenarioError& error, GridSize mapSize)
{
    const QString line = QStringLiteral("line %1: ").arg(error.line);
    switch (error.kind) {
    case ScenarioError::Kind::BadLine:
        return line + "This is not a problem. Write: bucket, map, width, height, start x and y, end x and y, cost.";
    case ScenarioError::Kind::OtherMap:
        return line + QStringLiteral("This problem is for a map of %1, but the map is %2. Name the map that it is for.")
                          .arg(sizeText(error.size), sizeText(mapSize));
    case ScenarioError::Kind::OffTheMap:
        return line + QStringLiteral("An end lies outside the %1 map. Give x, then y, from 0.").arg(sizeText(mapSize));
    case ScenarioError::Kind::NoProblems: break;
    }
    return "The file holds no problems. Name a Moving AI .scen file.";
}

Expected<std::vector<Scenario>, QString> loadScenarios(const FilePath& path, GridSize mapSize)
{
    const auto bytes = loadBytes(path);
    if (!bytes)
        return bytes.error();
    const std::optional<QByteArray> text = TextEncoding::of(*bytes).fileToUtf8(*bytes);
    if (!text)
        return QString(inputName(path) + ": The file is not UTF-8 text. Name a Moving AI .scen file.");
    auto scenarios = readScenarios(*text, mapSize);
    if (!scenarios)
        return QString(inputName(path) + ": " + describeScenarioError(scenarios.error(), mapSize));
    return std::move(*scenarios);
}

QString describeMismatch(const Mismatch& mismatch)
{
    constexpr int digits = 12;
    const Scenario& scenario = mismatch.scenario;
    return QStringLiteral("line %1: From %2 to %3 the file says %4, but the search found %5.")
        .arg(QString::number(scenario.line), cellText(scenario.start), cellText(scenario.end),
             QString::number(scenario.cost, 'g', digits),
             mismatch.found ? QString::number(*mismatch.found, 'g', digits) : "no route");
}

ExitStatus runScen(const Invocation& invocation)
{
    const auto map = loadGrid(invocation);
    if (!map)
        return fail(map.error());
    const Board& board = map->reading.board;
    const auto scenarios = loadScenarios(invocation.path(1), board.grid.size());
    if (!scenarios)
        return fail(scenarios.error());
    const auto tally = withProgress("Solving", [&](const Control& control) {
        return runScenarios(map->reading, *scenarios, invocation.value("algorithm", "auto").toStdString(), control);
    });
    if (!tally)
        return map->refuse(tally.error());

    constexpr std::size_t mostShown = 10;
    Report report = map->startReport();
    report.answerIsYes = tally->mismatches.empty();
    for (const Mismatch& mismatch : std::span(tally->mismatches).first(std::min(tally->mismatches.size(), mostShown)))
        report.warnings << inputName(invocation.path(1)) + ": " + describeMismatch(mismatch);
    report.verdict << QStringLiteral("Matched %1 of %2, skipped %3, %4 microseconds a search")
                          .arg(tally->matched)
                          .arg(scenarios->size())
                          .arg(tally->skipped)
                          .arg(tally->meanMicroseconds, 0, 'f', 1);
    report.json["problems"] = static_cast<qint64>(scenarios->size());
    report.json["matched"] = qint64{tally->matched};
    report.json["skipped"] = qint64{tally->skipped};
    report.json["mean_us"] = std::round(tally->meanMicroseconds * 1000) / 1000;
    return deliver(report, Destination::verdictOnly(invocation));
}

} // namespace

Command scenCommand()
{
    return {.name = "scen",
            .arguments = "MAP SCENARIOS",
            .leastArguments = 2,
            .mostArguments = 2,
            .summary = "Run a Moving AI scenario file against its published costs",
            .details = "Each problem is solved with 8 moves, and matches if its cost is the file's to within the "
                       "file's rounding. A problem with an end on a blocked cell is skipped. If any other does not "
                       "match, it names the first ten and exits with 1.",
            .example = "scen arena.map arena.map.scen --algorithm astar",
            .options = QList{algorithmOption()} + gridOptions(),
            .run = runScen};
}

} // namespace gridwright
