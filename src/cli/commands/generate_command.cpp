#include "cli/commands.h"
#include "cli/graphics_module.h"
#include "cli/options/generate_options.h"
#include "cli/options/grid_input.h"
#include "cli/options/lattice_options.h"
#include "cli/output/grid_output.h"
#include "cli/output/progress.h"
#include "io/formats/picture_file.h"
#include "io/formats/save/file_names.h"
#include "io/formats/save/graph.h"
#include "io/formats/save/writing.h"
#include "io/messages/format_messages.h"
#include "io/messages/job_messages.h"
#include "io/messages/lattice_messages.h"

namespace gridwright {
namespace {

std::int64_t roomsOutside(const Board& maze)
{
    std::int64_t count = 0;
    maze.tiling.lattice()->forEachRoom([&](Position room) { count += maze.isOutside(room) ? 1 : 0; });
    return count;
}

Report reportOfMaze(const Board& maze, const GenerateOptions& options, const QStringList& notes)
{
    const QString algorithm = QString::fromStdString(options.algorithm);
    const QString seed = QString::number(options.seed);
    Report report;
    report.warnings = notes;
    if (const Lattice* const lattice = maze.tiling.lattice()) {
        const QString kind = QString::fromUtf8(infoOf(lattice->plan().kind).name);
        report.verdict << QStringLiteral("Generated a %1 %2 maze of %3 with seed %4")
                              .arg(kind, algorithm, latticeSizeText(*lattice).replace(" × ", "x"), seed);
        const qint64 rooms = lattice->roomCount() - roomsOutside(maze);
        report.json = {
            {"lattice", kind}, {"rooms", rooms}, {"floors", lattice->plan().floors}, {"algorithm", algorithm}};
    } else {
        const GridSize size = maze.grid.size();
        if (size != options.size && !options.mask && !options.through)
            report.warnings << QStringLiteral("note: A maze has odd sides, so %1 became %2.")
                                   .arg(sizeText(options.size), sizeText(size));
        report.verdict << QStringLiteral("Generated a %1 %2 maze with seed %3").arg(sizeText(size), algorithm, seed);
        report.json = {{"rows", size.height}, {"columns", size.width}, {"algorithm", algorithm}};
    }
    report.addSeed(options.seed);
    return report;
}

ExitStatus deliverMaking(const Invocation& invocation, const Destination& destination, const GenerateOptions& options,
                         const QStringList& notes)
{
    const auto making =
        withProgress("Generating", [&](const Control& control) { return generateWatched(options, control); });
    if (!making)
        return fail("gridwright-cli generate: " + describe(making.error(), Audience::CommandLine));
    const auto gif = graphicsModule().gifOfMaking(invocation, *making);
    if (!gif)
        return fail(destination.path.text() + ": " + gif.error());
    return deliver(reportOfMaze(making->maze, options, notes), destination,
                   [&](const ByteSink& sink) { return sink(*gif); });
}

ExitStatus runGenerate(const Invocation& invocation)
{
    const Destination destination = Destination::of(invocation, 0);
    const bool isGif = destination.path.extension() == u".gif";
    if ((pictureKindOf(destination.path) || isGif) && invocation.has("to"))
        return failPictureWithTo(destination.path);
    QStringList notes;
    const auto options = generateOptionsOf(invocation, notes);
    if (!options)
        return fail(options.error());
    if (isGif)
        return deliverMaking(invocation, destination, *options, notes);
    const auto maze = withProgress("Generating", [&](const Control& control) { return generate(*options, control); });
    if (!maze)
        return fail("gridwright-cli generate: " + describe(maze.error(), Audience::CommandLine));

    Report report = reportOfMaze(*maze, *options, notes);
    if (pictureKindOf(destination.path))
        return graphicsModule().deliverPicture(invocation, destination, report, {*maze});
    if (invocation.value("to") == graphTarget)
        return deliverGraph(report, destination, *maze);
    const Source source = freshSource(options->lattice ? latticeTarget() : QString());
    const auto target = targetForGrid(destination.path, invocation.value("to"), *maze, source);
    if (!target)
        return fail(destination.path.text() + ": " + describe(target.error(), Audience::CommandLine));
    if (target->isEmpty())
        return deliver(report, destination,
                       [&](const ByteSink& sink) { return writeResult(*maze, source, ResultLayout::Packed, sink); });
    const auto saved = withProgress("Converting", [&](const Control& control) {
        return saveGrid(*maze, source, *target, control, {destination.path});
    });
    if (!saved)
        return fail("gridwright-cli generate: " + describe(saved.error(), Audience::CommandLine));
    for (const FormatIssue& warning : saved->warnings)
        report.warnings << "warning: " + describe(warning, Audience::CommandLine);
    return deliver(
        report, destination, [&](const ByteSink& sink) { return sink(saved->bytes); }, saved->companions);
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
                       "is drawn at random and named in the verdict. A shape is made as large as fits into --size. "
                       "An OUTPUT that ends in .gif gets an animation of the maze being made.",
            .example = "generate maze.txt --size 41x21 --algorithm kruskal --seed 7",
            .options = QList{sizeOption()} + latticeOptions() + roomCountOptions() + generateOptions() +
                       QList{targetOption()} + pictureOptions() + QList{jsonOption()},
            .run = runGenerate};
}

} // namespace gridwright
