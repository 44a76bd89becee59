#include "io/formats/save/writing.h"

#include "core/grid/grid_limits.h"
#include "io/formats/meaning.h"
#include "io/formats/save/file_text.h"
#include "io/formats/save/robot_map.h"
#include "io/formats/save/row_comparer.h"
#include "io/formats/save/targets.h"
#include "io/formats/save/tiled_saving.h"
#include "io/formats/tiled/level_changes.h"
#include "io/formats/tiled/level_setup.h"
#include "io/formats/tiled/level_writer.h"

namespace gridwright {

namespace {

bool hasSameMeaning(const Board& board, const Cells& reopened)
{
    const auto inferred = meaningOf(reopened, {.keepBadRows = true});
    const Board* const other = inferred ? &inferred->board : nullptr;
    if (!other || other->ends.start.cells != board.ends.start.cells || other->ends.end.cells != board.ends.end.cells)
        return false;
    return std::all_of(board.legend.symbols().begin(), board.legend.symbols().end(), [&](const Symbol& ours) {
        const std::optional<Cell> cell = reopened.symbols.find(ours.text);
        if (!cell || reopened.symbols.tallies()[*cell].count == 0)
            return true;
        const Symbol& theirs = other->legend[*cell];
        // Only numbers carry their cost in the file. The cost of any other symbol comes from a setup.
        const bool costsTheSame = !numberOf(ours.text) || theirs.cost == ours.cost;
        return isBlocking(ours.role) ? theirs.role == ours.role : !isBlocking(theirs.role) && costsTheSame;
    });
}

/// Reads the bytes again under the setup. Returns nothing unless that gives the board's cells.
std::optional<SavedGrid> checkedByReopening(const Board& board, const QByteArray& bytes, const Setup& setup,
                                            const Control& control, const TiledLevel* level = nullptr)
{
    const Control secondHalf{control.stop, [&](double share) { control.proceed(0.5 + share / 2); }};
    const auto reopened =
        readCells(bytes, {.setup = setup, .folder = level ? level->map->folder : FilePath()}, secondHalf);
    if (!reopened)
        return std::nullopt;
    const Source& source = reopened->source;
    if (level ? !source.level || !holdsChanges(*source.level, *level, board)
              : !RowComparer(board, source.style->board).allAreSame())
        return std::nullopt;

    SavedGrid saved{bytes, source};
    if (reopened->cells.badRow)
        saved.warnings.push_back(*reopened->cells.badRow);
    saved.opensDifferently = !setup.format.isEmpty() || reopened->refusal || !hasSameMeaning(board, reopened->cells);
    if (saved.opensDifferently)
        saved.warnings.push_back({FormatIssue::Kind::OpensDifferently});
    return saved;
}

bool dropsSurroundings(Framing framing)
{
    return framing == Framing::Alone || framing == Framing::AloneWithHeader;
}

/// Returns the framings to try. The first changes the file least, and the last is the most certain to open as the same
/// cells.
std::vector<Framing> framingsFor(const Board& board, const Source& source)
{
    const Style& style = *source.style;
    const bool isNew = style.layout.rows.empty();
    // Lines that were chosen by their numbers need no header to be found again.
    if (style.spelling.wholeText || (!isNew && (source.part.lines || RowComparer(board, style.board).allAreSame())))
        return {Framing::AsRead};
    if (board.tiling.hasLatticePassages() || board.tiling.plainFloors() > 1)
        return {isNew ? Framing::Alone : Framing::AsRead};
    const bool takesHeader = style.spelling.betweenRows.empty() && !findFormat(source.format)->preamble;
    std::vector<Framing> framings;
    for (const Framing framing : {Framing::AsRead, Framing::WithHeader, Framing::Alone, Framing::AloneWithHeader}) {
        const bool hasHeader = framing == Framing::WithHeader || framing == Framing::AloneWithHeader;
        // A title may be left out if the user agrees, but other mazes may not.
        if ((!hasHeader || takesHeader) && (dropsSurroundings(framing) ? source.mazes == 1 : !isNew))
            framings.push_back(framing);
    }
    return framings;
}

/// Returns the setups with which to try opening the saved file, the one with the fewest settings first. The window
/// remembers the one that works.
std::vector<Setup> setupsToReopen(const Board& board, const Source& source)
{
    const FilePart part{
        .maze = source.part.maze, .blankEdgesAreFloor = source.part.blankEdgesAreFloor, .layers = source.part.layers};
    std::vector<Setup> setups{{.part = part},
                              {.format = source.format, .part = source.level ? partToStore(source) : part}};
    if (const int floors = board.tiling.plainFloors(); floors > 1)
        setups.push_back({.format = source.format, .rules = {.floors = floors}, .part = part});
    const Style& style = *source.style;
    if (const std::vector<int>& lines = style.layout.lineOfRow;
        (source.mazes > 1 || source.part.lines) && !lines.empty()) {
        const LineRange range{lines.front() - 1, lines.back() - 1 + board.grid.rows() - style.board.grid.rows()};
        setups.push_back(
            {.format = source.format, .part = {.lines = range, .blankEdgesAreFloor = part.blankEdgesAreFloor}});
    }
    if (style.layout.rows.empty() && !style.spelling.wholeText)
        setups.push_back({.format = source.format, .part = {.lines = LineRange{0, board.grid.rows() - 1}}});
    return setups;
}

Expected<SavedGrid, FormatIssue> saveInStyle(const Board& board, const Source& source, const Control& control)
{
    const std::vector<Framing> framings = framingsFor(board, source);
    for (const Setup& setup : setupsToReopen(board, source)) {
        for (const Framing framing : framings) {
            const auto bytes = fileOf(board, source, framing, control);
            if (!bytes)
                return bytes.error();
            std::optional<SavedGrid> saved = checkedByReopening(board, *bytes, setup, control, source.level.get());
            if (!saved)
                continue;
            // If the layout was clear and would now be a guess, a later framing with a header is better.
            const bool losesClearLayout = source.style->hasClearLayout && !saved->source.style->hasClearLayout;
            if (losesClearLayout && setup.format.isEmpty() && framings.size() > 1)
                continue;
            if (!source.style->layout.rows.empty() && dropsSurroundings(framing))
                saved->warnings.push_back({FormatIssue::Kind::LostSurroundings});
            return std::move(*saved);
        }
    }
    return FormatIssue{control.cancelled() ? FormatIssue::Kind::Cancelled : FormatIssue::Kind::CannotHold};
}

/// A Tiled map names its tilesets by paths that start at its own folder.
Expected<SavedGrid, FormatIssue> saveTiledMap(const Board& board, const Source& source, const Control& control,
                                              const SavePlace& place)
{
    auto saved = saveInStyle(board, source, control);
    const FilePath& folder = source.level->map->folder;
    if (!saved || place.path.isEmpty() || place.path.isStream() || place.path.folder().resolved() == folder.resolved())
        return saved;
    const TextFile& file = saved->source.style->file;
    const auto moved = withPathsMoved(file.text(), folder, place.path.folder());
    if (!moved)
        return moved.error();
    saved->bytes = file.encoding.fileFromUtf8(QByteArray::fromStdString(*moved)).value_or(QByteArray());
    const auto reopened =
        readCells(saved->bytes, {.setup = {.part = saved->source.part}, .folder = place.path.folder()}, control);
    if (!reopened)
        return reopened.error();
    saved->source = reopened->source;
    return saved;
}

Expected<SavedGrid, FormatIssue> saveAsNewTiledMap(const Board& board, const Source& source, const Control& control,
                                                   const SavePlace& place)
{
    auto saved = newTiledMap(board, place);
    if (!saved)
        return saved;
    const auto reopened = readCells(saved->bytes, {.folder = place.path.folder()}, control);
    if (!reopened)
        return reopened.error();
    saved->source = reopened->source;
    if (source.level)
        saved->warnings.push_back({FormatIssue::Kind::LostSurroundings});
    if (board.placement.scale())
        saved->warnings.push_back({FormatIssue::Kind::LostOrigin});
    return saved;
}

/// A format without a writer can still give back the text that was read.
Expected<SavedGrid, FormatIssue> saveReadOnly(const Board& board, const Source& source, const Control& control)
{
    const TextFile& file = source.style->file;
    const std::optional<QByteArray> bytes = file.encoding.fileFromUtf8(file.utf8);
    if (std::optional<SavedGrid> saved =
            checkedByReopening(board, bytes.value_or(QByteArray()), {.part = source.part}, control))
        return std::move(*saved);
    return FormatIssue{control.cancelled() ? FormatIssue::Kind::Cancelled : FormatIssue::Kind::ReadOnlyFormat};
}

QStringList symbolsWithRules(const Board& board)
{
    const SymbolCounts counts = countSymbols(board.grid);
    QStringList texts;
    for (int cell = 0; cell < board.legend.size(); ++cell) {
        if (const Symbol& symbol = board.legend.symbols()[cell]; counts[cell] > 0 && keepsSymbolOnRoute(symbol.role))
            texts << toQString(symbol.text);
    }
    return texts;
}

/// Adds the warnings for a format that holds only walls and floor.
void warnOfAllButWalls(const Board& board, const Source& source, SavedGrid& saved)
{
    if (board.legend.hasCosts())
        saved.warnings.push_back({FormatIssue::Kind::LostCosts});
    if (const QStringList lost = symbolsWithRules(board); !lost.isEmpty())
        saved.warnings.push_back({FormatIssue::Kind::LostSymbols, 0, {}, lost});
    if (!source.picture && !board.ends.start.cells.empty() && !board.ends.start.isGuessed())
        saved.warnings.push_back({FormatIssue::Kind::LostEnds});
}

Expected<SavedGrid, FormatIssue> saveAsBinary(const Board& board, const Source& source, const Format& format,
                                              const Control& control)
{
    SavedGrid saved{format.writeBinary(board, source)};
    const auto reopened = readCells(saved.bytes, {.setup = {.format = format.info.name}}, control);
    if (!reopened)
        return reopened.error();
    saved.source = reopened->source;
    warnOfAllButWalls(board, source, saved);
    return saved;
}

Expected<SavedGrid, FormatIssue> saveAsTarget(const Board& board, const QString& name, const Control& control)
{
    const std::optional<FormatTarget> target = findTarget(name);
    if (!target)
        return FormatIssue{FormatIssue::Kind::ReadOnlyFormat};
    // Unusual symbols can make the rows look like something else, such as a list or a title. They are then given up.
    for (const OtherSymbols others : {OtherSymbols::Stay, OtherSymbols::BecomeFloor}) {
        std::vector<FormatIssue> losses;
        const auto converted = convertedFor(*target, board, losses, others);
        if (!converted)
            return converted.error();
        if (board.placement.scale())
            losses.push_back({FormatIssue::Kind::LostOrigin});
        auto saved = saveInStyle(*converted, freshSource(name), control);
        if (saved)
            saved->warnings.insert(saved->warnings.begin(), losses.begin(), losses.end());
        if (saved || saved.error().kind != FormatIssue::Kind::CannotHold)
            return saved;
    }
    return FormatIssue{FormatIssue::Kind::CannotHold};
}

/// Whether the file holds more than the grid's rows, the punctuation of a list, and what its format needs above them.
bool hasSurroundings(const Source& source)
{
    const Style& style = *source.style;
    const std::vector<std::string_view>& rows = style.layout.rows;
    if (rows.empty() || style.spelling.wholeText)
        return true;
    const auto holdsText = [](std::string_view part) {
        return part.find_first_not_of(" \t\r\n[](){},;") != std::string_view::npos;
    };
    for (std::size_t row = 1; row < rows.size(); ++row) {
        if (holdsText(between(rows[row - 1], rows[row])))
            return true;
    }
    const std::string_view text = style.file.text();
    return holdsText(text.substr(spanning(text, rows.back()).size())) ||
           (!findFormat(source.format)->preamble && holdsText(between(text.substr(0, 0), rows.front())));
}

/// Returns the source's file with its rows in the target's spelling. Returns nothing unless both formats write rows as
/// lines and the grid opens again as the same cells.
std::optional<SavedGrid> convertAmongSurroundings(const Board& board, const Source& source, const FormatTarget& to,
                                                  const Control& control)
{
    Source converted = respelled(source, to.target.spelling);
    converted.format = to.format.info.name;
    std::vector<FormatIssue> losses;
    const auto cells = convertedFor(to, board, losses);
    if (!cells || !hasRowsAsLines(source) || !hasRowsAsLines(converted))
        return std::nullopt;
    const auto bytes = fileOf(*cells, converted, Framing::Respelled, control);
    if (!bytes)
        return std::nullopt;
    for (const Setup& setup : setupsToReopen(*cells, converted)) {
        if (std::optional<SavedGrid> saved = checkedByReopening(*cells, *bytes, setup, control)) {
            saved->warnings.insert(saved->warnings.begin(), losses.begin(), losses.end());
            return saved;
        }
    }
    return std::nullopt;
}

} // namespace

Expected<SavedGrid, FormatIssue> saveGrid(const Board& board, const Source& source, const QString& target,
                                          const Control& control, const SavePlace& place)
{
    try {
        if (const std::optional<FormatIssue> issue = whyNotInTarget(board, target))
            return *issue;
        if (board.tiling.hasLatticePassages() && !target.isEmpty())
            return saveInStyle(board, freshSource(target), control);
        if (target == tiledTarget)
            return saveAsNewTiledMap(board, source, control, place);
        if (target.isEmpty() && source.level)
            return saveTiledMap(board, source, control, place);
        if (const std::optional<MapFiles> files = mapFilesFor(source, target)) {
            auto saved = saveRobotMap(board, source, *files, place, control);
            if (saved)
                warnOfAllButWalls(board, source, *saved);
            return saved;
        }
        for (const Format& format : allFormats()) {
            if (format.writeBinary && format.info.binaryTarget == target)
                return saveAsBinary(board, source, format, control);
        }
        if (!target.isEmpty())
            return saveAsTarget(board, target, control);
        const Format* format = findFormat(source.format);
        if (!format || !source.style)
            return FormatIssue{FormatIssue::Kind::ReadOnlyFormat};
        return format->info.isWritable ? saveInStyle(board, source, control) : saveReadOnly(board, source, control);
    } catch (const std::bad_alloc&) {
        return FormatIssue{FormatIssue::Kind::OutOfMemory};
    }
}

Expected<SavedGrid, FormatIssue> saveGridOverSource(const Board& board, const Source& source, const QString& target,
                                                    const Control& control, const SavePlace& place)
{
    if (source.picture && source.picture->isWritable() && target.isEmpty())
        return saveGrid(board, source, target, control, place);
    if (source.holdsOtherFormat || (source.picture && !source.picture->isOwnMap()))
        return FormatIssue{FormatIssue::Kind::OverwritesOriginal};
    if (const std::optional<FormatIssue> issue = whyNotInTarget(board, target))
        return *issue;
    if (board.tiling.hasLatticePassages())
        return saveGrid(board, source, {}, control);
    // A grid that was made here, or a map that Gridwright saved, has no text around it.
    if (target.isEmpty() || source.style->file.utf8.isEmpty() || !hasSurroundings(source))
        return saveGrid(board, source, target, control, place);
    try {
        const std::optional<FormatTarget> to = findTarget(target);
        if (std::optional<SavedGrid> saved = to ? convertAmongSurroundings(board, source, *to, control) : std::nullopt)
            return std::move(*saved);
    } catch (const std::bad_alloc&) {
        return FormatIssue{FormatIssue::Kind::OutOfMemory};
    }
    auto alone = saveGrid(board, source, target, control, place);
    if (alone)
        alone->warnings.push_back({FormatIssue::Kind::LostSurroundings});
    return alone;
}

bool writeResult(const Board& board, const Source& source, ResultLayout layout, const ByteSink& sink,
                 const QString& target)
{
    const bool hasOwnRows = source.style && source.style->spelling.rowWriter;
    Board shown = board;
    // The result is written as plain text, in which only marks can show ends that lie inside the maze.
    if (source.style && !hasOwnRows && layout == ResultLayout::AsRead) {
        shown.tiling = {};
        markEnds(shown);
    }
    const bool keepsSpelling = layout == ResultLayout::AsRead || board.tiling.hasLatticePassages();
    Spelling spelling = hasOwnRows && keepsSpelling ? source.style->spelling : packedSpelling();
    if (const std::optional<FormatTarget> to = findTarget(target))
        spelling = to->target.spelling;
    return writeRows(shown, spelling, source.style ? source.style->file.newline : "\n", sink);
}

} // namespace gridwright
