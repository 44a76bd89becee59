#include "cli/options/grid_input.h"

#include "cli/options/map_options.h"
#include "cli/output/originals.h"
#include "cli/output/progress.h"
#include "core/grid/grid_limits.h"
#include "core/grid/lattice.h"
#include "io/formats/picture/picture.h"
#include "io/messages/file_messages.h"
#include "io/messages/format_messages.h"
#include "io/messages/job_messages.h"

namespace gridwright {

Report GridInput::startReport() const
{
    Report report;
    QStringList texts;
    for (const FormatIssue& warning : reading.warnings)
        texts << describe(warning, Audience::CommandLine);
    texts << warnings;
    for (const QString& text : texts)
        report.warnings << warningLine(name, text);
    QJsonArray guessed;
    for (const auto& [key, set] : {std::pair("start", &reading.board.ends.start), {"end", &reading.board.ends.end}}) {
        if (set->isGuessed())
            guessed << key;
    }
    const Lattice* const lattice = reading.board.tiling.lattice();
    const GridSize size = lattice ? lattice->roomsSize() : reading.board.grid.size();
    report.json = {{"rows", size.height},
                   {"columns", size.width},
                   {"format", reading.source.format},
                   {"sure", reading.isSure()},
                   {"warnings", QJsonArray::fromStringList(texts)},
                   {"guessed", guessed}};
    if (removedSpecks)
        report.json["specks"] = qint64{*removedSpecks};
    return report;
}

ExitStatus GridInput::refuse(const JobError& error) const
{
    if (reading.board.placement.scale() &&
        (error.kind == JobError::Kind::NoStart || error.kind == JobError::Kind::NoEnd))
        return fail(name + ": A robot's map has no ends. Give them in metres with --start-at X,Y and --end-at X,Y, or "
                           "with --start-pixel and --end-pixel.");
    if (reading.source.picture && (error.kind == JobError::Kind::NoStart || error.kind == JobError::Kind::NoEnd))
        return fail(name +
                    (error.kind == JobError::Kind::NoStart
                         ? ": The picture shows no start. Give the ends with --start-pixel X,Y and --end-pixel X,Y."
                         : ": The picture shows no end. Give it with --end-pixel X,Y."));
    if (reading.source.level && (error.kind == JobError::Kind::NoStart || error.kind == JobError::Kind::NoEnd))
        return fail(name + (error.kind == JobError::Kind::NoStart
                                ? ": No object inside the map is a start or a spawn. Give --start ROW,COL."
                                : ": No object inside the map is an exit or a goal. Give --end ROW,COL."));
    // The job may have failed only because the grid was read in the wrong way.
    if (const auto floors = std::ranges::find(reading.warnings, FormatIssue::Kind::MayBeFloors, &FormatIssue::kind);
        floors != reading.warnings.end() &&
        (error.kind == JobError::Kind::NoStart || error.kind == JobError::Kind::NoEnd))
        return fail(name + ": " + describe(*floors, Audience::CommandLine));
    const auto doubt = std::ranges::find(reading.warnings, FormatIssue::Kind::CloseMeaning, &FormatIssue::kind);
    const bool hasRivalWalls = doubt != reading.warnings.end() && doubt->readings[1].topic == Proposal::Topic::Walls;
    return fail(name + ": " + describe(error, reading.source, Audience::CommandLine) +
                (hasRivalWalls ? u' ' + describe(*doubt, Audience::CommandLine) : QString()));
}

QList<Option> gridOptions()
{
    return readingOptions() << jsonOption();
}

Option algorithmOption()
{
    return {"algorithm", "NAME", "How to search", choicesFrom(algorithmNames())};
}

QString inputName(const FilePath& path)
{
    return path.isStream() ? "standard input" : path.text();
}

QString warningLine(const QString& name, const QString& warning)
{
    return name + ": warning: " + warning;
}

Expected<QByteArray, QString> loadBytes(const FilePath& path)
{
    // Standard input may be waiting for someone to type, which is not work.
    Progress progress(path.isStream() ? "" : "Reading");
    auto bytes = readFile(path, limits::gridFileBytes, progress.control());
    if (!bytes)
        return describe(bytes.error(), Audience::CommandLine);
    return std::move(*bytes);
}

Expected<GridInput, QString> loadGrid(const Invocation& invocation, ReadOptions options,
                                      std::optional<QByteArray> typed)
{
    const FilePath path = invocation.path(0);
    auto setup = setupOf(invocation);
    if (!setup)
        return setup.error();
    auto bytes = typed ? Expected<QByteArray, QString>(std::move(*typed)) : loadBytes(path);
    if (!bytes)
        return bytes.error();
    options.setup = std::move(*setup);
    options.folder = path.folder();
    auto reading =
        withProgress("Reading", [&](const Control& control) { return readGrid(std::move(*bytes), options, control); });
    if (!reading)
        return QString(inputName(path) + ": " + describe(reading.error(), Audience::CommandLine));
    if (const auto doubt = std::ranges::find_if(reading->warnings, &FormatIssue::isDoubt);
        invocation.has("strict") && !options.keepBadRows && doubt != reading->warnings.end())
        return QString(inputName(path) + ": " + describe(*doubt, Audience::CommandLine));

    if (const Picture* const picture = reading->source.picture.get()) {
        if (std::optional<QString> refusal = whyNotToWriteOver(picture->namedFile, invocation))
            return std::move(*refusal);
    }
    GridInput input{inputName(path), std::move(*reading), unusedOptionWarnings(invocation, options.setup.rules)};
    if (const std::optional<QString> refusal = applyMapOptions(input, invocation))
        return QString(input.name + ": " + *refusal);
    if (invocation.has("save-setup")) {
        const FilePath target = invocation.pathOf("save-setup");
        Setup inForce = setupOf(input.reading.puzzle(), options.setup.format);
        inForce.part = options.setup.part;
        const QByteArray file = setupFile(forOtherGrids(inForce));
        if (const std::optional<FileError> error = writeFile(target, file))
            return describe(*error, Audience::CommandLine);
    }
    return input;
}

} // namespace gridwright
