#include "cli/commands.h"
#include "cli/commands/job_command.h"
#include "cli/graphics_module.h"
#include "cli/options/class_options.h"
#include "cli/output/originals.h"
#include "cli/output/progress.h"
#include "core/analysis/jobs/solving.h"
#include "core/search/algorithm.h"
#include "io/formats/characters.h"
#include "io/formats/picture_file.h"
#include "io/formats/save/result.h"
#include "io/messages/file_messages.h"
#include "io/messages/search_messages.h"

#include <QJsonDocument>

#include <charconv>

namespace gridwright {

namespace {

bool isOneVisibleCharacter(const QString& text)
{
    return !text.isEmpty() && !text.front().isSpace() && printable(text) == text &&
           symbolCount(text.toStdString()) == 1;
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

/// The points of a route at any angle, as [x, y] in cells.
std::string pointsMember(const Route& route)
{
    std::string text = "\"points\":[";
    const auto appendHalves = [&text](int halves) {
        appendNumber(text, halves / 2);
        text += halves % 2 == 0 ? "" : ".5";
    };
    for (const HalfPoint point : route.line) {
        text += '[';
        appendHalves(point.x);
        text += ',';
        appendHalves(point.y);
        text += "],";
    }
    text.back() = ']';
    return text;
}

bool writeListedRoutes(const ListedRoutes& listed, const Tiling& tiling, bool withCells, const ByteSink& sink)
{
    if (!sink(std::string("\"all\":[")))
        return false;
    for (std::size_t index = 0; index < listed.routes.size(); ++index) {
        const Route& route = listed.routes[index];
        std::string moves;
        forEachMoveName(route, tiling,
                        [&moves](std::string_view name) { moves.append(moves.empty() ? "" : " ").append(name); });
        const QJsonObject facts{
            {"steps", qint64{route.steps()}}, {"cost", listed.costs[index]}, {"moves", QString::fromStdString(moves)}};
        const QByteArray opening =
            (index > 0 ? "," : "") + QJsonDocument(facts).toJson(QJsonDocument::Compact).chopped(1);
        if (!sink(opening) || (withCells && !(sink(std::string(",")) && writeRouteMember(route, sink))) ||
            !sink(std::string("}")))
            return false;
    }
    return sink(std::string("]"));
}

/// The members of the JSON object that are too long or too large for a QJsonValue. It is empty if there are none.
ByteSource longMembersOf(const Solving& solving, const Tiling& tiling, const Invocation& invocation)
{
    std::vector<ByteSource> members;
    const bool withCells = invocation.has("route");
    if (solving.counted && !solving.counted->count.exact()) {
        constexpr int trustedDigits = 12;
        members.emplace_back([text = "\"routes\":" + solving.counted->count.text(trustedDigits)](const ByteSink& sink) {
            return sink(text);
        });
    }
    if (solving.listed)
        members.emplace_back([&solving, tiling, withCells](const ByteSink& sink) {
            return writeListedRoutes(*solving.listed, tiling, withCells, sink);
        });
    if (!solving.best.route.line.empty())
        members.emplace_back([&solving](const ByteSink& sink) { return sink(pointsMember(solving.best.route)); });
    if (withCells && solving.isYes())
        members.emplace_back([&solving](const ByteSink& sink) { return writeRouteMember(solving.best.route, sink); });
    if (members.empty())
        return {};
    return [members](const ByteSink& sink) {
        for (std::size_t index = 0; index < members.size(); ++index) {
            if ((index > 0 && !sink(std::string(","))) || !members[index](sink))
                return false;
        }
        return true;
    };
}

std::optional<FileError> writeVisited(const FilePath& path, const Puzzle& puzzle, const Method& method)
{
    SearchTrace trace(puzzle.board.grid.size(), SIZE_MAX);
    if (!withProgress("Recording", [&](const Control& control) { return solve(puzzle, method, control, &trace); }))
        return FileError{FileError::Kind::Cancelled, path};
    std::string text;
    for (const Position at : trace.log()->expanded())
        text += std::to_string(at.row) + ',' + std::to_string(at.column) + '\n';
    return writeFile(path, QByteArrayView(text));
}

void warnAboutTuning(const Invocation& invocation, const Solution& solution, Report& report)
{
    const Method method = methodOf(invocation);
    const Algorithm& algorithm = *findAlgorithm(method.algorithm);
    const bool isAtAnyAngle = !solution.route.line.empty();
    for (const auto& [option, needed] : {std::pair("order", Choices::Order),
                                         {"ties", Choices::Ties},
                                         {"heuristic", Choices::Estimate},
                                         {"weight", Choices::Estimate}}) {
        if (invocation.has(option) && isAtAnyAngle)
            report.warnings << QStringLiteral("warning: --%1 does nothing with --any-angle.").arg(option);
        else if (invocation.has(option) && algorithm.choices < needed)
            report.warnings << QStringLiteral("warning: --%1 does nothing with --algorithm %2.")
                                   .arg(option, invocation.value("algorithm"));
    }
    if (solution.found() && !solution.isExact && algorithm.isExact && method.tuning.changesEstimate())
        report.verdict.back() += (report.verdict.back().endsWith(u'.') ? " " : ". ") + inexactTuningText();
}

std::optional<QString> showSearch(const Invocation& invocation, const GridInput& input, const Outcome& outcome,
                                  Report& report)
{
    warnAboutTuning(invocation, *outcome.solution(), report);
    report.lastJsonMember = longMembersOf(static_cast<const Solving&>(outcome), input.reading.board.tiling, invocation);
    if (invocation.has("visited")) {
        const FilePath path = invocation.pathOf("visited");
        if (const auto error = writeVisited(path, input.reading.puzzle(), methodOf(invocation)))
            return describe(*error, Audience::CommandLine);
    }
    if (!invocation.has("frames"))
        return std::nullopt;
    const QString failure = graphicsModule().writeFramesOfSearch(invocation, input.reading.puzzle());
    return failure.isEmpty() ? std::nullopt : std::optional(failure);
}

ExitStatus runSolve(const Invocation& invocation)
{
    JobExtras extras{
        .onAnswer = std::bind_front(showSearch, invocation),
        .questions = {.countsBestRoutes = invocation.has("count"), .mostRoutes = invocation.value("all").toInt()}};
    if (const FilePath output = invocation.path(1, "-"); invocation.has("all") && !output.isStream()) {
        if (pictureKindOf(output) || output.extension() == u".gif" || invocation.has("on-original"))
            return fail(output.text() + ": A picture shows one route, but --all lists several. Name a text file.");
        if (writesOverInput(invocation))
            return fail(output.text() +
                        ": --all would put several routes in the grid's place. Give the list another file.");
    }
    const bool isGif = invocation.path(1).extension() == u".gif";
    if (isGif && invocation.value("as", "grid") != u"grid")
        return fail(invocation.path(1).text() +
                    ": This name asks for a picture, but --as asks for text. Change one of them.");
    if (isGif)
        extras.result = std::bind_front(graphicsModule().gifOfSearch, invocation);
    return runJob(*findJob("solve"), invocation, std::move(extras));
}

} // namespace

Command solveCommand()
{
    Command command = jobCommand(*findJob("solve"));
    const QList<Option> own{
        {"as", "FORM", "Write the route as", {"grid", "cells", "moves", "commands", "waypoints"}},
        {.name = "mark",
         .valueName = "C",
         .help = "The symbol that draws the route",
         .accepts = isOneVisibleCharacter,
         .expects = "one visible character"},
        {"route", {}, "With --json, list every cell of the route"},
        {.name = "visited",
         .valueName = "FILE",
         .help = "Write the cells in the order in which the search expands them",
         .file = FileUse::WriteCsv},
        {"count", {}, "Count the best routes, and the cells that lie on any of them"},
        {.name = "all",
         .valueName = "N",
         .help = "List up to N routes that repeat no cell, the cheapest first",
         .accepts = [](const QString& value) { return value.toInt() > 0; },
         .expects = "a whole number from 1 to " + QString::number(INT_MAX)},
        {"frames", "FOLDER", "Write the search as numbered pictures"},
    };
    command.details += " An OUTPUT that ends in .gif gets the search as an animation.";
    command.options = own + estimateOptions() + orderOptions() + command.options;
    command.run = runSolve;
    return command;
}

} // namespace gridwright
