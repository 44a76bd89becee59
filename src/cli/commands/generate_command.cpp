#include "cli/commands.h"
#include "cli/graphics_module.h"
#include "cli/options/generate_options.h"
#include "cli/options/grid_input.h"
#include "cli/output/grid_output.h"
#include "cli/output/progress.h"
#include "io/formats/picture_file.h"
#include "io/formats/save/file_names.h"
#include "io/formats/save/writing.h"
#include "io/messages/format_messages.h"
#include "io/messages/job_messages.h"

namespace gridwright {
namespace {

ExitStatus runGenerate(const Invocation& invocation)
{
    const Destination destination = Destination::of(invocation, 0);
    if (pictureKindOf(destination.path) && invocation.has("to"))
        return failPictureWithTo(destination.path);
    const auto options = generateOptionsOf(invocation);
    if (!options)
        return fail(options.error());
    const auto maze = withProgress("Generating", [&](const Control& control) { return generate(*options, control); });
    if (!maze)
        return fail("gridwright-cli generate: " + describe(maze.error(), Audience::CommandLine));

    const GridSize size = maze->grid.size();
    const QString algorithm = QString::fromStdString(options->algorithm);
    const QString seed = QString::number(options->seed);
    Report report;
    if (size != options->size && !options->mask && !options->through)
        report.warnings << QStringLiteral("note: A maze has odd sides, so %1 became %2.")
                               .arg(sizeText(options->size), sizeText(size));
    report.verdict << QStringLiteral("Generated a %1 %2 maze with seed %3").arg(sizeText(size), algorithm, seed);
    report.json = {{"rows", size.height}, {"columns", size.width}, {"algorithm", algorithm}};
    report.addSeed(options->seed);

    if (pictureKindOf(destination.path))
        return graphicsModule().deliverPicture(invocation, destination, report, {*maze});
    const auto target = targetForGrid(destination.path, invocation.value("to"), *maze, freshSource());
    if (!target)
        return fail(destination.path.text() + ": " + describe(target.error(), Audience::CommandLine));
    if (target->isEmpty())
        return deliver(report, destination, [&](const ByteSink& sink) {
            return writeResult(*maze, freshSource(), ResultLayout::Packed, sink);
        });
    const auto saved = withProgress(
        "Converting", [&](const Control& control) { return saveGrid(*maze, freshSource(), *target, control); });
    if (!saved)
        return fail("gridwright-cli generate: " + describe(saved.error(), Audience::CommandLine));
    for (const FormatIssue& warning : saved->warnings)
        report.warnings << "warning: " + describe(warning, Audience::CommandLine);
    return deliver(report, destination, [&](const ByteSink& sink) { return sink(saved->bytes); });
}

} // namespace

Command generateCommand()
{
    return {.name = "generate",
            .arguments = "[OUTPUT]",
            .leastArguments = 0,
            .mostArguments = 1,
            .summary = "Make a maze",
            .details = "The maze can always be solved. One seed gives one maze on every machine; without --seed, one "
                       "is drawn at random and named in the verdict. A shape is made as large as fits into --size.",
            .example = "generate maze.txt --size 41x21 --algorithm kruskal --seed 7",
            .options = QList{sizeOption()} + generateOptions() +
                       QList<Option>{{"to", "NAME", "The format to write", saveTargets() + binaryTargets()}} +
                       pictureOptions() + QList{jsonOption()},
            .run = runGenerate};
}

} // namespace gridwright
