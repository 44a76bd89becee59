#include "cli/commands.h"
#include "cli/graphics_module.h"
#include "cli/output/grid_output.h"
#include "cli/output/progress.h"
#include "io/formats/picture_file.h"
#include "io/formats/save/writing.h"
#include "io/messages/format_messages.h"
#include "io/messages/job_messages.h"

namespace gridwright {

namespace {

ExitStatus runConvert(const Invocation& invocation)
{
    const Destination destination = Destination::of(invocation, 1);
    const std::optional<PictureKind> picture = pictureKindOf(destination.path);
    const QString extension = destination.path.extension().mid(1);
    const QString target = invocation.value("to", binaryTargets().contains(extension) ? extension : QString());
    if (picture && !target.isEmpty())
        return fail(destination.path.text() +
                    ": This name asks for a picture, but --to asks for text. Change one of them.");
    const auto input = loadGrid(invocation, {.keepForSaving = !picture});
    if (!input)
        return fail(input.error());

    const Reading& reading = input->reading;
    Report report = input->startReport();
    const QString kind = picture ? "a picture" : target.isEmpty() ? reading.source.format : target;
    report.verdict << QStringLiteral("Saved the %1 grid as %2").arg(sizeText(reading.board.grid.size()), kind);
    if (picture)
        return graphicsModule().deliverPicture(invocation, destination, report, {reading.board});

    const auto saved = withProgress(
        "Converting", [&](const Control& control) { return saveGrid(reading.board, reading.source, target, control); });
    if (!saved)
        return fail(input->name + ": " + describe(saved.error(), Audience::CommandLine));
    const QString outputName = destination.path.isStream() ? "standard output" : destination.path.text();
    for (const FormatIssue& warning : saved->warnings)
        report.warnings << warningLine(outputName, describe(warning, Audience::CommandLine));
    return deliver(report, destination, [&](const ByteSink& sink) { return sink(saved->bytes); });
}

} // namespace

Command convertCommand()
{
    const QList<Option> options{{"to", "NAME", "The format to write", saveTargets() + binaryTargets()}};
    return {.name = "convert",
            .arguments = "INPUT OUTPUT",
            .leastArguments = 2,
            .mostArguments = 2,
            .summary = "Save a grid in another format, or as a picture",
            .details = "An OUTPUT that ends in .png, .svg or .pdf is a picture, and one that ends in .pgm a robot's "
                       "map. Otherwise, without --to, the grid "
                       "keeps its format. A warning tells of anything that the new format cannot hold.",
            .example = "convert maze.txt maze.csv --to csv",
            .options = options + pictureOptions() + gridOptions(),
            .run = runConvert};
}

} // namespace gridwright
