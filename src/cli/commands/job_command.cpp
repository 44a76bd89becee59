#include "cli/commands/job_command.h"

#include "cli/graphics_module.h"
#include "cli/options/class_options.h"
#include "cli/options/map_options.h"
#include "cli/output/grid_output.h"
#include "cli/output/originals.h"
#include "cli/output/picture_output.h"
#include "cli/output/progress.h"
#include "io/formats/format.h"
#include "io/formats/picture_file.h"
#include "io/formats/save/result.h"
#include "io/formats/save/result_file.h"
#include "io/messages/format_messages.h"
#include "io/messages/job_words.h"

namespace gridwright {

namespace {

QJsonArray jsonOfCells(const std::vector<Position>& cells)
{
    QJsonArray array;
    for (const Position at : cells)
        array.append(jsonOf(at));
    return array;
}

QJsonValue jsonOfFact(const Fact& fact)
{
    return std::visit(
        []<typename Value>(const Value& value) -> QJsonValue {
            if constexpr (std::is_same_v<Value, std::monostate>)
                return {};
            else if constexpr (std::is_same_v<Value, Position>)
                return jsonOf(value);
            else if constexpr (std::is_same_v<Value, std::vector<Position>>)
                return jsonOfCells(value);
            else if constexpr (std::is_same_v<Value, std::int64_t>)
                return qint64{value};
            else
                return value;
        },
        fact.value);
}

RouteForm routeFormOf(const Invocation& invocation)
{
    const auto* const name = std::ranges::find(routeFormNames, invocation.value("as").toStdString());
    return name == routeFormNames.end() ? RouteForm::Grid : static_cast<RouteForm>(name - routeFormNames.begin());
}

/// Writes the outcome's routes one after another. If a route takes several lines, an empty line separates them.
Expected<ByteSource, ResultFile::Error> textOfEachRoute(const ResultFile& file, const Reading& reading,
                                                        const std::shared_ptr<const Outcome>& outcome, RouteForm form)
{
    const auto textOf = [&file, &reading, outcome](std::size_t index) {
        return file.content(reading.board, reading.source, outcome->withOnlyRoute(index), {});
    };
    for (const Route& route : outcome->routes()) {
        if (std::optional<JobError> error = whyNotInForm(route, reading.board.tiling, form))
            return ResultFile::Error(std::move(*error));
    }
    // Whatever else can go wrong with one route goes wrong with the first, so the others are drawn as they are written.
    if (!outcome->routes().empty()) {
        if (auto first = textOf(0); !first)
            return first;
    }
    const bool isOneLine = form == RouteForm::Moves || form == RouteForm::Commands;
    return ByteSource([&reading, outcome, isOneLine, textOf](const ByteSink& sink) {
        for (std::size_t index = 0; index < outcome->routes().size(); ++index) {
            if (index > 0 && !isOneLine && !sink(reading.source.style->file.newline))
                return false;
            const auto text = textOf(index);
            if (!text || !(*text)(sink))
                return false;
        }
        return true;
    });
}

} // namespace

ExitStatus runJob(const Job& job, const Invocation& invocation, JobExtras extras)
{
    const Destination destination = Destination::of(invocation, 1);
    const bool isOnOriginal = invocation.has("on-original");
    if (isOnOriginal && !canHoldOriginal(destination.path))
        return fail("gridwright-cli: --on-original needs an OUTPUT that ends in .png or .jpg.");
    const bool isPicture = isOnOriginal || pictureKindOf(destination.path).has_value();
    if (isPicture && routeFormOf(invocation) != RouteForm::Grid)
        return fail(destination.path.text() +
                    ": This name asks for a picture, but --as asks for text. Change one of them.");
    const ResultPlace place{destination.path, writesOverInput(invocation)};
    const bool isText = !isPicture && !extras.result;
    if (place.isSourceFile && (!isText || invocation.has("remove-specks")))
        return fail(overwritingText(place.path));
    auto input = loadGrid(
        invocation, {.keepForSaving = place.isSourceFile, .cellsOnly = !job.travels, .onesAreWalls = job.blocksOnes},
        std::move(extras.typedGrid));
    if (!input)
        return fail(input.error());

    const ResultStyle style{.form = routeFormOf(invocation),
                            .mark = invocation.value("mark").toStdString(),
                            .facing = input->reading.rules.facing};
    const auto resultFile = ResultFile::plan(place, style, input->reading.board, input->reading.source);
    if (isText && !resultFile)
        return fail(place.path.text() + ": " + describe(resultFile.error(), Audience::CommandLine));

    const JobWords words = wordsOf(job);
    std::optional<Puzzle> puzzle = input->reading.puzzle();
    Method method = methodOf(invocation);
    method.questions = extras.questions;
    const auto answer =
        withProgress(words.progress, [&](const Control& control) { return job.run(*puzzle, method, control); });
    if (!answer)
        return input->refuse(answer.error());

    const Outcome& outcome = **answer;
    Report report = input->startReport();
    report.answerIsYes = outcome.isYes();
    Verdict verdict = words.verdict(outcome, *puzzle, Audience::CommandLine);
    addPictureFacts(input->reading, outcome, verdict, report);
    report.verdict << verdict.oneLine();
    for (const Fact& fact : outcome.facts())
        report.json[QString::fromUtf8(fact.name)] = jsonOfFact(fact);
    if (extras.onAnswer) {
        if (const std::optional<QString> failure = extras.onAnswer(*input, outcome, report))
            return fail(*failure);
    }
    if (!outcome.isYes() || destination.path.isEmpty())
        return deliver(report, destination);
    if (extras.result) {
        const auto bytes = extras.result(*puzzle);
        return bytes ? deliver(report, destination, [&](const ByteSink& sink) { return sink(*bytes); })
                     : fail(destination.path.text() + ": " + bytes.error());
    }
    if (isOnOriginal && !input->reading.source.picture)
        return fail(input->name + ": This is no picture, so --on-original has nothing to draw on. Leave it out.");
    if (isPicture)
        return graphicsModule().deliverPicture(
            invocation, destination, report,
            {*puzzle, outcome.highlights(*puzzle, {}), input->reading.source.picture.get(), job.travels});

    // If nothing else shares the cells, drawing does not have to copy them.
    puzzle.reset();
    const auto text = withProgress("Drawing", [&](const Control& control) {
        if (extras.questions.mostRoutes > 0)
            return textOfEachRoute(*resultFile, input->reading, *answer, routeFormOf(invocation));
        return resultFile->content(std::move(input->reading.board), input->reading.source, *answer, control);
    });
    if (text)
        return deliver(report, destination, *text);
    if (const auto* const issue = std::get_if<FormatIssue>(&text.error()))
        return fail(place.path.text() + ": " + describe(*issue, Audience::CommandLine));
    return input->refuse(std::get<JobError>(text.error()));
}

Command jobCommand(const Job& job)
{
    const JobWords words = wordsOf(job);
    QList<Option> options = job.hasAlgorithms ? QList{algorithmOption()} : QList<Option>();
    options << pictureOptions() << onOriginalOption() << gridOptions()
            << (job.travels ? movementOptions() << speckOption() : QList<Option>());
    return {.name = QString::fromUtf8(job.name),
            .arguments = "INPUT [OUTPUT]",
            .leastArguments = 1,
            .mostArguments = 2,
            .summary = words.summary,
            .details = words.details,
            .example = words.example,
            .options = options,
            .run = [&job](const Invocation& invocation) { return runJob(job, invocation); }};
}

} // namespace gridwright
