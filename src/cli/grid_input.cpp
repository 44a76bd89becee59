#include "cli/grid_input.h"

#include "cli/progress.h"
#include "grid/grid_limits.h"
#include "messages/file_messages.h"
#include "messages/format_messages.h"
#include "messages/job_messages.h"

namespace gridwright {

Report GridInput::startReport() const
{
    Report report;
    for (const FormatIssue& warning : reading.warnings)
        report.warnings << warningLine(name, describe(warning, Audience::CommandLine));
    for (const QString& warning : warnings)
        report.warnings << warningLine(name, warning);
    const Grid& grid = reading.board.grid;
    report.json = {{"rows", grid.rows()}, {"columns", grid.columns()}, {"format", reading.source.format}};
    return report;
}

ExitStatus GridInput::refuse(const JobError& error) const
{
    return fail(name + ": " + describe(error, reading.source, Audience::CommandLine));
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
    auto reading =
        withProgress("Reading", [&](const Control& control) { return readGrid(std::move(*bytes), options, control); });
    if (!reading)
        return QString(inputName(path) + ": " + describe(reading.error(), Audience::CommandLine));

    if (invocation.has("save-setup")) {
        const FilePath target = invocation.pathOf("save-setup");
        if (!path.isStream() && target.resolved() == path.resolved())
            return QString(target.text() + ": --save-setup names the grid's own file. Give the setup another.");
        const QByteArray file = setupFile(forOtherGrids(setupOf(reading->puzzle(), options.setup.format)));
        if (const std::optional<FileError> error = writeFile(target, file))
            return describe(*error, Audience::CommandLine);
    }
    return GridInput{inputName(path), std::move(*reading), idleOptionWarnings(invocation, options.setup.rules)};
}

} // namespace gridwright
