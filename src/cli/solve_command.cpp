#include "cli/commands.h"
#include "cli/grid_output.h"
#include "cli/progress.h"
#include "messages/job_messages.h"

#include <QTextBoundaryFinder>

#include <charconv>

namespace gridwright {

namespace {

bool isOneVisibleCharacter(const QString& text)
{
    return !text.isEmpty() && !text.front().isSpace() && printable(text) == text &&
           QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, text).toNextBoundary() == text.size();
}

void appendNumber(std::string& text, int number)
{
    std::array<char, 12> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

bool writeRouteMember(const Route& route, const ByteSink& sink)
{
    constexpr std::size_t pieceBytes = 1 << 16;
    std::string piece = "\"route\":[";
    bool accepted = true;
    route.forEachCell([&](Position at) {
        if (piece.size() >= pieceBytes) {
            accepted = accepted && sink(piece);
            piece.clear();
        }
        piece += '[';
        appendNumber(piece, at.row);
        piece += ',';
        appendNumber(piece, at.column);
        piece += "],";
    });
    piece.back() = ']';
    return accepted && sink(piece);
}

void addSolveKeys(QJsonObject& json, const SolveOutcome& outcome, const Board& board)
{
    const Solution& solution = outcome.solution;
    json["found"] = solution.found();
    json["steps"] = solution.found() ? QJsonValue(qint64{solution.route.steps()}) : QJsonValue();
    json["cost"] = solution.found() ? QJsonValue(solution.cost) : QJsonValue();
    json["start"] = jsonOf(board.ends.start.cells.front());
    json["end"] = jsonOf(solution.end);
    if (outcome.roomSteps)
        json["room_steps"] = qint64{*outcome.roomSteps};
    if (outcome.blockage)
        json["walls_to_remove"] = static_cast<qint64>(outcome.blockage->walls.size());
    if (solution.verdict == Solution::Verdict::GaveUp)
        json["gave_up"] = true;
}

ExitStatus runSolve(const Invocation& invocation)
{
    const SolveOptions options{invocation.value("algorithm", "auto").toStdString(),
                               invocation.value("moves") == u"8" ? Moves::Eight : Moves::Four,
                               invocation.has("cut-corners")};
    auto input = loadGrid(invocation.path(0), readOptionsOf(invocation));
    if (!input)
        return fail(input.error());
    const Board& board = input->reading.board;
    const auto outcome =
        withProgress("Solving", [&](const Control& control) { return runJob(Job::Solve, board, options, control); });
    if (!outcome)
        return input->refuse(outcome.error());

    const auto& solved = std::get<SolveOutcome>(*outcome);
    Report report = input->startReport();
    report.verdict << verdictOf(*outcome, board, Audience::CommandLine).oneLine();
    addSolveKeys(report.json, solved, board);
    if (invocation.has("route") && solved.solution.found())
        report.lastJsonMember = [&](const ByteSink& sink) { return writeRouteMember(solved.solution.route, sink); };
    if (options.cutCorners && options.moves == Moves::Four)
        report.warnings << warningLine(input->name, "--cut-corners does nothing without --moves 8.");
    if (invocation.has("route") && !invocation.has("json"))
        report.warnings << warningLine(input->name, "--route does nothing without --json.");
    return deliverOutcome(invocation, std::move(*input), *outcome, std::move(report));
}

} // namespace

Command solveCommand()
{
    const QList<Option> options{
        algorithmOption(),
        {"moves", "N", "Directions to move in; a diagonal costs the square root of 2", {"4", "8"}},
        {"cut-corners", {}, "A diagonal needs one open cell beside it, not both"},
        {"mark", "C", "The symbol that draws the route", {}, isOneVisibleCharacter, "one visible character"},
        {"route", {}, "With --json, list every cell of the route"},
        cellSizeOption(),
    };
    return {.name = "solve",
            .arguments = "INPUT [OUTPUT]",
            .leastArguments = 1,
            .mostArguments = 2,
            .summary = "Draw a shortest route from the start to the end",
            .details = "Without OUTPUT the result goes to standard output. Where there is no path, it says why, "
                       "writes nothing and exits with 1.",
            .example = "solve maze.txt solved.txt",
            .options = options + gridOptions(),
            .run = runSolve};
}

} // namespace gridwright
