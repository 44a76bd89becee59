#include "window/document/grid/grid_files.h"

#include "core/grid/grid_limits.h"
#include "io/formats/save/writing.h"
#include "io/messages/file_messages.h"
#include "io/messages/format_messages.h"
#include "window/document/document.h"
#include "window/document/grid/saved_flood.h"

namespace gridwright {

namespace {

/// Gives the steps of a piece of work their shares of its progress.
Control partOf(const Control& whole, double from, double to)
{
    return {whole.stop, [&whole, from, to](double share) { whole.proceed(from + share * (to - from)); }};
}

} // namespace

Expected<OpenedGrid, QString> openGridBytes(const QByteArray& bytes, const Setup& setup, const Control& control,
                                            const FilePath& folder)
{
    auto reading = readGrid(bytes, {.setup = setup, .keepBadRows = true, .folder = folder}, control);
    if (!reading)
        return describe(reading.error(), Audience::Window);
    // Walls are named only by someone who has seen the doubts, and chosen.
    if (setup.walls)
        std::erase_if(reading->warnings,
                      [](const FormatIssue& issue) { return issue.concernsLegend() && issue.isDoubt(); });
    return OpenedGrid{std::move(*reading), bytes};
}

Expected<OpenedGrid, QString> openGridFile(const FilePath& path, const Setup& chosen, const RememberedSetup& remembered,
                                           const Control& control)
{
    const QString& format = chosen.format;
    const FileStamp stamp = FileStamp::of(path);
    const auto bytes = readFile(path, limits::gridFileBytes, partOf(control, 0, 0.3));
    if (!bytes)
        return describe(bytes.error(), Audience::Window);

    const Control reading = partOf(control, 0.3, 0.8);
    if (format.isEmpty() && remembered.belongsTo(*bytes)) {
        if (auto opened = openGridBytes(*bytes, remembered.setup(), reading, path.folder())) {
            remembered.restore(opened->reading);
            std::erase_if(opened->reading.warnings, [](const FormatIssue& issue) { return issue.concernsLegend(); });
            return OpenedGrid{std::move(opened->reading), *bytes, stamp, true, path.resolved()};
        }
    }
    Setup setup = rulesOnly(remembered.setup());
    setup.format = format;
    setup.part = chosen.part;
    auto opened = openGridBytes(*bytes, setup, reading, path.folder());
    if (const std::optional<Setup> flooded =
            opened ? floodedSetupOf(opened->reading.board, setup, control) : std::nullopt)
        opened = openGridBytes(*bytes, *flooded, reading, path.folder());
    if (opened) {
        opened->needsSetup = !format.isEmpty();
        opened->stamp = stamp;
        opened->realPath = path.resolved();
    }
    return opened;
}

Expected<OpenedGrid, QString> writeGridFile(const FilePath& path, const Reading& grid, const QString& target,
                                            std::optional<FileStamp> expected, const Control& control)
{
    auto saved = saveGrid(grid.board, grid.source, target, partOf(control, 0, 0.6));
    if (!saved)
        return describe(saved.error(), Audience::Window);

    OpenedGrid written{{grid.board, saved->source, saved->warnings, grid.rules}, saved->bytes};
    written.needsSetup = target.isEmpty() && saved->opensDifferently;
    if (!target.isEmpty()) {
        Setup setup = rulesOnly(setupOf(grid.puzzle(), {}));
        setup.format = saved->source.format;
        auto reopened = readGrid(saved->bytes, {.setup = setup, .keepBadRows = true}, partOf(control, 0.6, 0.7));
        if (!reopened)
            return describe(reopened.error(), Audience::Window);
        written.reading.board = std::move(reopened->board);
        written.reading.source = {
            .format = reopened->source.format, .style = reopened->source.style, .picture = reopened->source.picture};
        // A robot's map has no marks, but the window keeps its ends.
        if (const Ends& ends = grid.board.ends; reopened->source.picture)
            written.reading.board.ends = {{ends.start.cells, EndOrigin::Given}, {ends.end.cells, EndOrigin::Given}};
    }

    const auto inPieces = [&bytes = saved->bytes, &control](const ByteSink& sink) {
        constexpr qsizetype piece = 1 << 22;
        for (qsizetype done = 0; done < bytes.size(); done += piece) {
            const double share = static_cast<double>(done) / static_cast<double>(bytes.size());
            if (!control.proceed(0.7 + 0.3 * share) ||
                !sink({bytes.constData() + done, std::min(piece, bytes.size() - done)}))
                return false;
        }
        return true;
    };
    const auto stamp = writeDocumentFile(path, inPieces, expected);
    if (!stamp)
        return describe(stamp.error(), Audience::Window);
    written.stamp = *stamp;
    written.realPath = path.resolved();
    written.savedFrom = target.isEmpty() ? grid.source.style : nullptr;
    return written;
}

FormatInfo formatOf(const Source& source)
{
    for (FormatInfo info : formatTable()) {
        info.writable = info.writable || (source.picture && source.picture->isOwnMap);
        if (info.name == source.format)
            return info;
    }
    return {};
}

} // namespace gridwright
