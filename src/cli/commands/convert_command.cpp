#include "cli/commands.h"
#include "cli/graphics_module.h"
#include "cli/options/map_options.h"
#include "cli/options/setup_options.h"
#include "cli/output/grid_output.h"
#include "cli/output/originals.h"
#include "cli/output/progress.h"
#include "io/formats/picture_file.h"
#include "io/formats/save/file_names.h"
#include "io/formats/save/graph.h"
#include "io/formats/save/robot_map.h"
#include "io/formats/save/writing.h"
#include "io/messages/format_messages.h"
#include "io/messages/job_messages.h"
#include "io/messages/lattice_messages.h"

namespace gridwright {

namespace {

QString savedText(const Board& board, const QString& kind)
{
    if (board.tiling.hasLatticePassages())
        return QStringLiteral("Saved the maze of %1 as %2")
            .arg(latticeSizeText(*board.tiling.lattice()).replace(" × ", "x"), kind);
    return QStringLiteral("Saved the %1 grid as %2").arg(sizeText(board.grid.size()), kind);
}

ExitStatus convertToPicture(const Invocation& invocation, const Destination& destination)
{
    if (invocation.has("to"))
        return failPictureWithTo(destination.path);
    if (writesOverInput(invocation))
        return fail(overwritingText(destination.path));
    const auto input = loadGrid(invocation);
    if (!input)
        return fail(input.error());
    Report report = input->startReport();
    report.verdict << savedText(input->reading.board, "a picture");
    return graphicsModule().deliverPicture(invocation, destination, report, {input->reading.puzzle()});
}

ExitStatus convertToGraph(const Invocation& invocation, const Destination& destination)
{
    if (writesOverInput(invocation))
        return fail(overwritingText(destination.path));
    const auto input = loadGrid(invocation);
    if (!input)
        return fail(input.error());
    Report report = input->startReport();
    report.verdict << savedText(input->reading.board, "a graph");
    return deliverGraph(report, destination, input->reading.puzzle());
}

ExitStatus runConvert(const Invocation& invocation)
{
    const Destination destination = Destination::of(invocation, 1);
    if (pictureKindOf(destination.path))
        return convertToPicture(invocation, destination);
    if (invocation.value("to") == graphTarget)
        return convertToGraph(invocation, destination);
    const auto input = loadGrid(invocation, {.keepForSaving = true});
    if (!input)
        return fail(input.error());
    const Reading& reading = input->reading;
    const bool isInPlace = writesOverInput(invocation);
    if (isInPlace && (reading.source.picture || reading.source.holdsOtherFormat))
        return fail(overwritingText(destination.path));

    const QString outputName = destination.path.isStream() ? "standard output" : destination.path.text();
    const auto target =
        targetForGrid(destination.path, invocation.value("to"), reading.board, reading.source, invocation.path(0));
    if (!target)
        return fail(outputName + ": " + describe(target.error(), Audience::CommandLine));
    if ((invocation.has("resolution") || invocation.has("origin")) && !mapFilesFor(reading.source, *target))
        return fail(outputName +
                    ": Only a robot's map has a resolution and an origin. Give it a name that ends in .yaml.");
    const SavePlace place{destination.path, invocation.path(0)};
    const auto saved = withProgress("Converting", [&](const Control& control) {
        return isInPlace ? saveGridOverSource(reading.board, reading.source, *target, control, place)
                         : saveGrid(reading.board, reading.source, *target, control, place);
    });
    if (!saved)
        return fail(input->name + ": " + describe(saved.error(), Audience::CommandLine));
    if (isInPlace && std::ranges::any_of(saved->warnings, &FormatIssue::isLoss))
        return fail(overwritingText(destination.path));

    Report report = input->startReport();
    QString verdict = savedText(reading.board, target->isEmpty() ? reading.source.format : *target);
    for (const CompanionFile& companion : saved->companions)
        verdict += ", with " + companion.path.text();
    if (input->removedSpecks)
        verdict += QStringLiteral(". Specks removed: %1").arg(*input->removedSpecks);
    report.verdict << verdict;
    for (const FormatIssue& warning : saved->warnings)
        report.warnings << warningLine(outputName, describe(warning, Audience::CommandLine));
    return deliver(
        report, destination, [&](const ByteSink& sink) { return sink(saved->bytes); }, saved->companions);
}

} // namespace

Command convertCommand()
{
    const QList<Option> options = QList{targetOption(), speckOption()} + mapScaleOptions();
    return {
        .name = "convert",
        .arguments = "INPUT OUTPUT",
        .leastArguments = 2,
        .mostArguments = 2,
        .summary = "Save a grid in another format, or as a picture",
        .details =
            "An OUTPUT that ends in .png, .jpg, .bmp, .svg or .pdf is a picture, and one that ends in .yaml "
            "a robot's map with its image. One that ends in .csv, .tsv or .json is in that format. Otherwise, without "
            "--to, the grid keeps its format. A warning tells of anything that the new format cannot hold. "
            "--to graph writes the rooms and their links as JSON, for other programs.",
        .example = "convert maze.txt maze.csv --to csv",
        .options = options + pictureOptions() + gridOptions() + neighbourOptions(),
        .run = runConvert};
}

} // namespace gridwright
