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
    QStringList formats;
    for (const FormatInfo& format : formatTable())
        formats << format.name;
    return {
        {"format", "NAME", "Read the grid as this, whatever it looks like", formats},
        {"wall", "SYMBOLS", "The symbols that are walls"},
        {"costs", {}, "Entering a cell costs its digit"},
        {"start", "X", "The start: a symbol, or ROW,COL"},
        {"end", "X", "The end: a symbol, or ROW,COL"},
        jsonOption(),
    };
}

Option algorithmOption()
{
    return {"algorithm", "NAME", "How to search", choicesFrom(algorithmNames())};
}

ReadOptions readOptionsOf(const Invocation& invocation)
{
    ReadOptions options;
    options.format = invocation.value("format");
    if (invocation.has("wall"))
        options.wallSymbols = invocation.value("wall");
    options.costs = invocation.has("costs");
    options.start = invocation.value("start");
    options.end = invocation.value("end");
    options.keepForSaving = false;
    return options;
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

Expected<GridInput, QString> parseGrid(const FilePath& path, QByteArray bytes, const ReadOptions& options)
{
    Progress progress("Reading");
    auto reading = readGrid(std::move(bytes), options, progress.control());
    if (!reading)
        return QString(inputName(path) + ": " + describe(reading.error(), Audience::CommandLine));
    return GridInput{inputName(path), std::move(*reading)};
}

Expected<GridInput, QString> loadGrid(const FilePath& path, const ReadOptions& options)
{
    auto bytes = loadBytes(path);
    if (!bytes)
        return bytes.error();
    return parseGrid(path, std::move(*bytes), options);
}

} // namespace gridwright
