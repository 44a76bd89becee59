#include "window/document/grid/grid_files.h"

#include "core/grid/grid_limits.h"
#include "io/files/same_file.h"
#include "io/formats/save/robot_map.h"
#include "io/formats/save/writing.h"
#include "io/formats/tiled/level_setup.h"
#include "io/messages/file_messages.h"
#include "io/messages/format_messages.h"
#include "window/document/document.h"
#include "window/document/grid/saved_flood.h"

namespace gridwright {

namespace {

// These are the points on the progress bar at which the steps of opening and of saving end.
constexpr double fileReadShare = 0.3;
constexpr double gridParsedShare = 0.8;
constexpr double gridEncodedShare = 0.6;
constexpr double gridReopenedShare = 0.7;

/// Returns a Control for one step of the work, whose progress fills the range from `from` to `to`.
Control partOf(const Control& whole, double from, double to)
{
    return {whole.stop, [&whole, from, to](double share) { whole.proceed(from + share * (to - from)); }};
}

QString lossesText(const std::vector<FormatIssue>& warnings)
{
    QStringList sentences;
    for (const FormatIssue& warning : warnings) {
        if (warning.isLoss())
            sentences << describe(warning, Audience::Window);
    }
    return sentences.join(u'\n');
}

} // namespace

Expected<OpenedGrid, QString> openGridBytes(const QByteArray& bytes, const Setup& setup, const Control& control,
                                            const FilePath& folder, const QByteArray& mapImage)
{
    auto reading =
        readGrid(bytes, {.setup = setup, .keepBadRows = true, .folder = folder, .mapImage = mapImage}, control);
    if (!reading)
        return describe(reading.error(), Audience::Window);
    // A setup names the walls only if the user has chosen them, so the doubts about the legend are settled.
    if (setup.walls)
        std::erase_if(reading->warnings,
                      [](const FormatIssue& issue) { return issue.concernsLegend() && issue.isDoubt(); });
    OpenedGrid opened{std::move(*reading), bytes};
    opened.imageChecksum = imageChecksumOf(opened.reading.source);
    return opened;
}

Expected<OpenedGrid, QString> openGridFile(const FilePath& path, const Setup& chosen, const RememberedSetup& remembered,
                                           const Control& control)
{
    const QString& format = chosen.format;
    const FileStamp stamp = FileStamp::of(path);
    const auto bytes = readFile(path, limits::gridFileBytes, partOf(control, 0, fileReadShare));
    if (!bytes)
        return describe(bytes.error(), Audience::Window);

    const Control reading = partOf(control, fileReadShare, gridParsedShare);
    if (format.isEmpty() && remembered.belongsTo(*bytes)) {
        // If the user did not choose the layers of a Tiled map, any doubt about them comes up again.
        Setup stored = withLayerOfFirstRelease(remembered.setup());
        stored.part.layers = remembered.chosenLayers();
        if (auto opened = openGridBytes(*bytes, stored, reading, path.folder())) {
            remembered.restore(opened->reading);
            std::erase_if(opened->reading.warnings, [](const FormatIssue& issue) {
                return issue.concernsLegend() && issue.kind != FormatIssue::Kind::NoWallTiles;
            });
            return OpenedGrid{.reading = std::move(opened->reading),
                              .bytes = *bytes,
                              .stamp = stamp,
                              .needsSetup = true,
                              .realPath = path.resolved(),
                              .imageChecksum = opened->imageChecksum};
        }
    }
    Setup setup = rulesOnly(remembered.setup());
    setup.format = format;
    setup.part = chosen.part;
    // The layers that the user chose still hold after Tiled has changed the map, unless they are gone.
    if (setup.part.layers.isEmpty() && setup.part.maze == 0)
        setup.part.layers = remembered.chosenLayers();
    auto opened = openGridBytes(*bytes, setup, reading, path.folder());
    if (!setup.part.layers.isEmpty() && (!opened || !opened->reading.source.level)) {
        setup.part.layers.clear();
        opened = openGridBytes(*bytes, setup, reading, path.folder());
    }
    const std::optional<Setup> flooded = opened ? floodedSetupOf(opened->reading.board, setup, control) : std::nullopt;
    if (flooded)
        opened = openGridBytes(*bytes, *flooded, reading, path.folder());
    if (opened) {
        opened->needsSetup = !format.isEmpty() || !setup.part.layers.isEmpty();
        opened->stamp = stamp;
        opened->realPath = path.resolved();
    }
    return opened;
}

Expected<OpenedGrid, GridSaveFailure> writeGridFile(const GridSaveRequest& request, const Reading& grid,
                                                    const Control& control)
{
    const QString& target = request.target;
    const SavePlace place{request.path, request.sourcePath, request.ownImage};
    auto saved = isSameFile(request.sourcePath, request.path)
                     ? saveGridOverSource(grid.board, grid.source, target, partOf(control, 0, gridEncodedShare), place)
                     : saveGrid(grid.board, grid.source, target, partOf(control, 0, gridEncodedShare), place);
    if (!saved)
        return GridSaveFailure{describe(saved.error(), Audience::Window)};
    if (const QString losses = lossesText(saved->warnings); !losses.isEmpty() && !request.acceptsLosses)
        return GridSaveFailure{.text = losses, .needsConsent = true};
    // The user knows of the losses by now.
    std::erase_if(saved->warnings, std::mem_fn(&FormatIssue::isLoss));

    OpenedGrid written{{grid.board, saved->source, saved->warnings, grid.rules}, saved->bytes};
    written.needsSetup = target.isEmpty() && saved->opensDifferently;
    written.imageChecksum = imageChecksumOf(saved->source);
    if (!target.isEmpty()) {
        Setup setup = rulesOnly(setupOf(grid.puzzle(), {}));
        setup.format = saved->source.format;
        setup.part = saved->source.part;
        const QByteArray mapImage = saved->source.picture ? saved->source.picture->file : QByteArray();
        auto reopened = readGrid(
            saved->bytes, {.setup = setup, .keepBadRows = true, .folder = request.path.folder(), .mapImage = mapImage},
            partOf(control, gridEncodedShare, gridReopenedShare));
        if (!reopened)
            return GridSaveFailure{describe(reopened.error(), Audience::Window)};
        written.reading.board = std::move(reopened->board);
        written.reading.source = std::move(reopened->source);
        written.reading.source.wasNamed = false;
        // A robot's map has no marks, but the window keeps its ends.
        if (const Ends& ends = grid.board.ends; written.reading.source.picture)
            written.reading.board.ends = {{ends.start.cells, EndOrigin::Given}, {ends.end.cells, EndOrigin::Given}};
    }

    const auto inPieces = [&bytes = saved->bytes, &control](const ByteSink& sink) {
        constexpr qsizetype piece = 1 << 22;
        for (qsizetype done = 0; done < bytes.size(); done += piece) {
            const double share = static_cast<double>(done) / static_cast<double>(bytes.size());
            if (!control.proceed(gridReopenedShare + (1 - gridReopenedShare) * share) ||
                !sink({bytes.constData() + done, std::min(piece, bytes.size() - done)}))
                return false;
        }
        return true;
    };
    const auto stamp = writeDocumentFile(request.path, inPieces, request.expected, saved->companions);
    if (!stamp)
        return GridSaveFailure{describe(stamp.error(), Audience::Window)};
    written.stamp = *stamp;
    written.realPath = request.path.resolved();
    written.savedFrom = target.isEmpty() ? grid.source.style : nullptr;
    return written;
}

FormatInfo formatOf(const Source& source)
{
    for (FormatInfo info : formatTable()) {
        info.isWritable =
            (info.isWritable && !source.holdsOtherFormat) || (source.picture && source.picture->isWritable());
        if (info.name == source.format)
            return info;
    }
    return {};
}

Source newGridSource(NewGridKind kind)
{
    switch (kind) {
    case NewGridKind::Numbers: return freshSource("matrix");
    case NewGridKind::ThinWalls: return freshSource("thin");
    case NewGridKind::Lattice: return freshSource(latticeTarget());
    case NewGridKind::Characters: break;
    }
    return freshSource("text");
}

} // namespace gridwright
