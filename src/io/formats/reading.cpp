#include "io/formats/reading.h"

#include "core/grid/grid_limits.h"
#include "core/rules/tiling_of_rules.h"
#include "io/formats/codecs/values.h"
#include "io/formats/detect/layout.h"
#include "io/formats/detect/layout_doubts.h"
#include "io/formats/detect/row_model.h"
#include "io/formats/floors.h"
#include "io/formats/legend/doubts.h"
#include "io/formats/legend/legend_draft.h"
#include "io/formats/meaning.h"
#include "io/formats/picture/unclear_walls.h"
#include "io/formats/tiled/level_setup.h"

#include <climits>

namespace gridwright {

namespace {

Source sourceOf(const Format& format, TextFile file, const Cells& cells, bool keepForSaving)
{
    auto style = std::make_shared<Style>();
    style->spelling = cells.spelling;
    style->file = {.encoding = std::move(file.encoding), .newline = std::move(file.newline)};
    style->layout.lineOfRow = cells.layout.lineOfRow;
    style->fixedLegend = cells.fixedLegend;
    style->hints = cells.hints;
    style->hasClearLayout = !cells.hasBlankEdges && std::ranges::none_of(cells.others, &Proposal::isClose);
    if (keepForSaving && (format.isText || format.info.isWritable)) {
        style->file.utf8 = std::move(file.utf8);
        style->layout = cells.layout;
        style->board = LegendDraft(cells).board;
    }
    return {format.info.name, std::move(style)};
}

enum class FileContent { Binary, Text };

/// Returns the format with that name. Without a name, returns the first format that recognises the file. Only formats
/// for that kind of content are considered, so the result may be null.
const Format* chooseFormat(const Input& input, const QString& name, FileContent content)
{
    for (const Format& format : allFormats()) {
        if (format.isText == (content == FileContent::Text) &&
            (name.isEmpty() ? format.recognises(input) : format.info.name == name))
            return &format;
    }
    return nullptr;
}

bool hasSignature(const Input& input, FileContent content)
{
    return std::ranges::any_of(allFormats(), [&](const Format& format) {
        return format.isUnmistakable && format.isText == (content == FileContent::Text) && format.recognises(input);
    });
}

/// If any other reading is close to the one that was taken, puts a warning about that first.
void warnIfClose(FormatIssue::Kind kind, Proposal taken, std::span<const Proposal> others,
                 std::vector<FormatIssue>& warnings)
{
    FormatIssue doubt{.kind = kind, .readings = {std::move(taken)}};
    std::ranges::copy_if(others, std::back_inserter(doubt.readings), &Proposal::isClose);
    if (doubt.readings.size() > 1)
        warnings.insert(warnings.begin(), std::move(doubt));
}

/// Merges the proposals for the layout and for the meaning into one list. The reading that was taken comes first, and
/// then the closest. Each proposal for the meaning also gets the evidence for the layout.
std::vector<Proposal> allProposals(const Proposal& layout, std::vector<Proposal> layouts,
                                   std::vector<Proposal> meanings)
{
    if (meanings.empty())
        meanings.emplace_back();
    for (Proposal& meaning : meanings)
        meaning.evidence = Evidence(layout.evidence).add(meaning.evidence);
    meanings.front().choice = layout.appliedTo(meanings.front().choice);
    meanings.insert(meanings.end(), layouts.begin(), layouts.end());
    std::stable_sort(meanings.begin() + 1, meanings.end(), [](const Proposal& a, const Proposal& b) {
        return std::pair(!a.isClose, a.behind) < std::pair(!b.isClose, b.behind);
    });
    return meanings;
}

/// Like readCells(), but the cells are an error if they are probably not a grid.
Expected<CellReading, FormatIssue> readCellsOfGrid(QByteArray bytes, const ReadOptions& options, const Control& control)
{
    auto found = readCells(std::move(bytes), options, control);
    if (found && found->refusal && !options.cellsOnly)
        return std::move(*found->refusal);
    return found;
}

/// Like readCellsOfGrid(), but in the window a text without a grid opens with each character as a cell. The user can
/// then correct it, or say what the characters mean.
Expected<CellReading, FormatIssue> readCellsOrCharacters(QByteArray bytes, ReadOptions options, const Control& control)
{
    if (!options.keepBadRows || options.cellsOnly || !options.setup.format.isEmpty())
        return readCellsOfGrid(std::move(bytes), options, control);
    auto found = readCellsOfGrid(bytes, options, control);
    if (found || !FormatIssue::propertiesOf(found.error().kind).showsCharacters)
        return found;
    options.setup.format = plainFormat(Format::Rows::Characters).info.name;
    options.setup.part = {.lines = LineRange{0, INT_MAX - 1}, .blankEdgesAreFloor = true};
    auto characters = readCells(bytes, options, control);
    // A save finds the grid again by its own first and last line, so it must be read from just those lines now.
    while (characters && characters->layout.choice.part.lines != options.setup.part.lines) {
        options.setup.part.lines = characters->layout.choice.part.lines;
        characters = readCells(bytes, options, control);
    }
    if (!characters)
        return found;
    characters->cells.warnings = {found.error(), {FormatIssue::Kind::ReadAsCharacters}};
    characters->cells.others.clear();
    return characters;
}

/// Returns the rules with a radius in metres converted to cells.
Expected<Rules, FormatIssue> rulesOn(const MapPlacement& placement, Rules rules)
{
    if (!std::exchange(rules.radiusIsInMetres, false))
        return rules;
    const std::optional<MapScale>& scale = placement.scale();
    if (!scale)
        return FormatIssue{FormatIssue::Kind::NoScale};
    rules.radius = scale->cellsIn(rules.radius);
    return rules;
}

Expected<Reading, FormatIssue> readAndInterpret(QByteArray bytes, ReadOptions options, const Control& control)
{
    using Kind = FormatIssue::Kind;
    auto found = readCellsOrCharacters(std::move(bytes), options, control);
    if (!found)
        return found.error();
    Cells& cells = found->cells;
    if (cells.level)
        fitSetupToLevel(*cells.level, options.setup, cells.warnings);
    else if (!options.setup.part.layers.isEmpty())
        cells.warnings.push_back({Kind::NoLayers});
    options.setup.rules.floors = found->floors.value_or(options.setup.rules.floors);
    const MapPlacement placement =
        cells.picture && cells.picture->robotMap ? cells.picture->robotMap->placement : MapPlacement();
    const auto rules = rulesOn(placement, options.setup.rules);
    if (!rules)
        return rules.error();
    cells.tiling = tilingUnder(*rules, {.grid = cells.grid, .tiling = cells.tiling});
    Reading reading{.source = std::move(found->source), .warnings = std::move(cells.warnings), .rules = *rules};
    if (cells.badRow && !options.keepBadRows)
        return std::move(*cells.badRow);
    warnIfClose(Kind::CloseLayout, found->layout, cells.others, reading.warnings);
    if (cells.badRow)
        reading.warnings.insert(reading.warnings.begin(), *cells.badRow);

    Setup& setup = options.setup;
    const bool blocksOnes = options.onesAreWalls && isGridWorld(cells) && !setup.walls && setup.symbols.empty();
    if (blocksOnes && setup.numbersAreCosts != true)
        setup.walls = cells.symbols.find("1") ? "1" : "";
    if (std::ranges::count(reading.warnings, Kind::ReadAsCharacters, &FormatIssue::kind) > 0) {
        setup.walls = setup.walls.value_or("#");
        setup.numbersAreCosts = setup.numbersAreCosts.value_or(false);
        options.cellsOnly = true;
        cells.ends.emplace();
    }
    auto inferred = meaningOf(cells, options);
    if (!inferred && !options.cellsOnly)
        return inferred.error();
    if (inferred && !options.cellsOnly) {
        if (blocksOnes)
            std::erase_if(inferred->warnings, [](const FormatIssue& issue) { return issue.kind == Kind::GuessOnWall; });
        warnIfClose(Kind::CloseMeaning, inferred->proposals.front(), inferred->proposals, inferred->warnings);
        for (FormatIssue& warning : inferred->warnings) {
            if (warning.kind == Kind::UnknownSymbols || warning.kind == Kind::MuchUnknown)
                warning.confirmation = Setup{.walls = inferred->proposals.front().choice.walls};
        }
        reading.warnings.insert(reading.warnings.end(), inferred->warnings.begin(), inferred->warnings.end());
    }
    reading.board = inferred ? std::move(inferred->board) : LegendDraft(cells).board;
    reading.board.placement = placement;
    reading.proposals =
        allProposals(found->layout, cells.others, inferred ? inferred->proposals : std::vector<Proposal>());
    const Ends& ends = reading.board.ends;
    if (!options.setup.walls && ends.start.cells.size() == 1 && ends.end.cells.size() == 1)
        reading.board = onSeparateFloor(reading.board, reading.source, ends.start.cells[0], ends.end.cells[0])
                            .value_or(reading.board);
    if (cells.picture) {
        if (const std::optional<FormatIssue> doubt = doubtAboutWalls(reading.board, *cells.picture, control))
            reading.warnings.push_back(*doubt);
    }
    return reading;
}

Expected<Board, FormatIssue> readFragmentCells(const QString& text, const Control& control)
{
    const QByteArray bytes = text.toUtf8();
    const auto file = TextFile::decode(bytes);
    if (!file)
        return file.error();
    Block block;
    std::vector<int> lengths;
    for (int line = 0; line < file->lineCount(); ++line) {
        block.lines.push_back(line);
        lengths.push_back(static_cast<int>(file->widthOf(file->lines[line])));
    }
    const int width = lengths.empty() ? 0 : *std::max_element(lengths.begin(), lengths.end());
    if (width == 0)
        return FormatIssue{FormatIssue::Kind::Empty};

    const LineSurvey survey(*file);
    if (const LineRange all{0, file->lineCount() - 1}; survey.skipBlanks(0, 1) <= all.last)
        block.split = proposeSplits(survey, all, Letters::AreUnusual).front().split();
    const Input input{bytes, *file, block, control};
    if (const Format& matrix = plainFormat(Format::Rows::SeparatedValues); matrix.recognises(input)) {
        const CellsOrIssue cells = matrix.read(input);
        if (!cells)
            return cells.error();
        if (cells->symbols.overflowed())
            return FormatIssue{FormatIssue::Kind::TooManySymbols};
        return LegendDraft(*cells).board;
    }
    if (!limits::allowsGrid(width, file->lineCount()))
        return FormatIssue{FormatIssue::Kind::TooLarge};
    Cells cells;
    cells.placeAt(*file, block, "");
    if (std::optional<FormatIssue> issue = readPackedRows(input, file->lines, width, cells))
        return std::move(*issue);
    padRows(cells, lengths, missingText);
    if (cells.symbols.overflowed())
        return FormatIssue{FormatIssue::Kind::TooManySymbols};
    return LegendDraft(cells).board;
}

} // namespace

int Source::lineOfRow(int row) const
{
    return style && row >= 0 && row < std::ssize(style->layout.lineOfRow) ? style->layout.lineOfRow[row] : 0;
}

std::optional<Board> onSeparateFloor(const Board& board, const Source& source, Position start, Position end)
{
    const Cell floor = board.grid.at(start);
    const std::vector<std::string> kinds = source.style->fixedLegend.value_or(FixedLegend()).separateFloors;
    if (board.grid.at(end) != floor || !board.isWall(start) || std::ranges::count(kinds, board.legend[floor].text) == 0)
        return std::nullopt;
    Board other = board;
    for (int cell = 0; cell < other.legend.size(); ++cell) {
        if (other.legend.role(static_cast<Cell>(cell)) != Role::Missing)
            other.legend.setRole(static_cast<Cell>(cell), cell == floor ? Role::Floor : Role::Wall);
    }
    return other;
}

Expected<CellReading, FormatIssue> readCells(QByteArray bytes, const ReadOptions& options, const Control& control)
{
    using Kind = FormatIssue::Kind;
    const Setup& setup = options.setup;
    TextFile file;
    LayoutChoice layout;
    std::optional<int> floors;
    const Input input{.bytes = bytes,
                      .file = file,
                      .block = layout.block,
                      .control = control,
                      .isForced = !setup.format.isEmpty() || setup.part.lines,
                      .part = setup.part,
                      .folder = options.folder,
                      .isForWindow = options.keepBadRows,
                      .mapImage = options.mapImage};
    const bool isNamedAsPlain = findFormat(setup.format) && findFormat(setup.format)->isPlain;
    // The binary formats must be asked first, because decoding the text releases the bytes.
    const bool holdsOtherBinaryFormat = isNamedAsPlain && hasSignature(input, FileContent::Binary);
    const Format* format = chooseFormat(input, setup.format, FileContent::Binary);
    if (!format && (setup.part.picture.start || setup.part.picture.end))
        return FormatIssue{Kind::NotAPicture};
    if (!format && setup.part.picture.page > 1)
        return FormatIssue{.kind = Kind::NoSuchPage, .details = {"1"}};
    if (!format) {
        auto decoded = TextFile::decode(std::exchange(bytes, {}));
        if (!decoded)
            return decoded.error();
        file = std::move(*decoded);
        if (!file.hasMoreLines && std::ranges::all_of(file.lines, &std::string_view::empty, trimmed))
            return FormatIssue{Kind::Empty};
        if (std::optional<FloorsLayout> found = findFloors(file, setup)) {
            layout = std::move(found->layout);
            floors = found->floors;
        } else {
            layout = chooseLayout(file, setup);
        }
        format = chooseFormat(input, setup.format, FileContent::Text);
    }
    if (!format)
        return wrongFormat(setup.format);

    CellsOrIssue cells = format->read(input);
    if (!cells)
        return cells.error();
    const bool usesLines = cells->isBlock;
    // The rows of one block may be cut into floors, but not one block of several.
    if (usesLines && setup.rules.floors > 1 && !floors && layout.mazes > 1 && setup.part.maze == 0)
        return FormatIssue{.kind = Kind::NoSuchFloors, .details = {QString::number(setup.rules.floors)}};
    if (usesLines && !floors && !input.isForced && setup.part.maze == 0) {
        if (const std::optional<int> count = floorsSuggestedBy(file))
            cells->warnings.insert(cells->warnings.begin(),
                                   {.kind = Kind::MayBeFloors, .details = {QString::number(*count)}});
    }
    std::optional<FormatIssue> refusal;
    if (!input.isForced && format->isPlain) {
        const std::optional<FormatIssue> records = issueOfRecords(input, *format, *cells);
        if (records && records->kind == Kind::ListOfRecords)
            refusal = records;
        else if (records)
            cells->warnings.push_back(*records);
        if (usesLines && (!layout.isGrid || holdsOtherData(file, *cells)))
            return refusal.value_or(FormatIssue{Kind::NoGrid});
        if (!options.cellsOnly && isOneLongRow(cells->grid))
            cells->warnings.push_back({Kind::OneLongRow, cells->layout.lineOfRow.front()});
    }
    if (cells->symbols.overflowed())
        return FormatIssue{Kind::TooManySymbols};

    Proposal taken{.choice = {.format = format->info.name}};
    if (usesLines && format->isPlain)
        taken.evidence = layout.evidence;
    else if (cells->weighed)
        taken = {.choice = cells->weighed->appliedTo(taken.choice), .evidence = cells->weighed->evidence};
    else
        taken.evidence.add(Clues::ownFormat);
    if (usesLines) {
        if (!format->isPlain)
            std::erase_if(layout.others, [](const Proposal& other) { return other.topic == Proposal::Topic::Format; });
        cells->others.insert(cells->others.end(), layout.others.begin(), layout.others.end());
        cells->mazes = layout.mazes;
        cells->maze = layout.maze;
        taken.choice.part.lines = {layout.block.lines.front(), layout.block.lines.back()};
    }
    settleLayoutDoubts(cells->warnings, taken.choice, setup);
    // Lines that are given by their numbers replace the choice of a maze.
    if (setup.part.maze > cells->mazes && !cells->level && !(usesLines && setup.part.lines))
        return FormatIssue{Kind::NoSuchMaze, 0, {}, {QString::number(cells->mazes)}};
    if (cells->mazes > 1)
        taken.choice.part = {.maze = cells->maze, .picture = taken.choice.part.picture};
    if (cells->level)
        taken.choice.part = partToStore({.level = cells->level});
    const bool endsChooseTheMaze = setup.part.picture.start || setup.part.picture.end;
    if (cells->mazes > 1 && setup.part.maze == 0 && !endsChooseTheMaze)
        cells->warnings.push_back(
            {Kind::SeveralMazes, 0, {}, {QString::number(cells->maze), QString::number(cells->mazes)}});
    taken.choice.part.blankEdgesAreFloor = cells->hasBlankEdges ? std::optional(true) : setup.part.blankEdgesAreFloor;

    const bool isBinaryTable = !format->isText && !cells->picture && !format->info.isWritable;
    // A save patches these bytes, as it patches the text of other formats.
    if (!format->isText && format->info.isWritable)
        file.utf8 = bytes;
    const bool holdsOtherFormat =
        isBinaryTable || holdsOtherBinaryFormat || (isNamedAsPlain && hasSignature(input, FileContent::Text));
    Source source = sourceOf(*format, std::move(file), *cells, options.keepForSaving);
    source.wasNamed = !setup.format.isEmpty();
    source.part = setup.part;
    source.picture = cells->picture;
    source.level = cells->level;
    source.maze = cells->maze;
    source.mazes = cells->mazes;
    source.holdsOtherFormat = holdsOtherFormat;
    // The layout has views into the text, which must not outlive this function.
    cells->layout = {.lineOfRow = std::move(cells->layout.lineOfRow)};
    return CellReading{std::move(*cells), std::move(source), std::move(taken), std::move(refusal),
                       usesLines ? floors : std::nullopt};
}

Expected<Reading, FormatIssue> readGrid(QByteArray bytes, const ReadOptions& options, const Control& control)
{
    try {
        return readAndInterpret(std::move(bytes), options, control);
    } catch (const std::bad_alloc&) {
        return FormatIssue{FormatIssue::Kind::OutOfMemory};
    }
}

Expected<Reading, FormatIssue> readAgain(const Board& board, const Source& source, const Setup& setup)
{
    Cells cells{.grid = board.grid,
                .numbers = board.numbers,
                .tiling = tilingUnder(setup.rules, board),
                .fixedLegend = source.style->fixedLegend,
                .hints = source.style->hints};
    std::array<std::optional<Position>, limits::symbols> firsts;
    for (int row = board.grid.rows() - 1; row >= 0; --row) {
        for (int column = board.grid.columns() - 1; column >= 0; --column)
            firsts[board.grid.row(row)[column]] = {row, column};
    }
    const SymbolCounts counts = countSymbols(board.grid);
    for (int cell = 0; cell < board.legend.size(); ++cell)
        cells.symbols.count(board.legend.symbols()[cell].text, firsts[cell].value_or(Position{}), counts[cell]);

    if (source.picture || source.level ||
        (board.ends.start.origin == EndOrigin::Given && board.ends.end.origin == EndOrigin::Given))
        cells.ends = board.ends;

    auto inferred = meaningOf(std::move(cells), {.setup = setup, .keepBadRows = true});
    if (!inferred)
        return inferred.error();
    inferred->board.placement = board.placement;
    const auto rules = rulesOn(board.placement, setup.rules);
    if (!rules)
        return rules.error();
    return Reading{std::move(inferred->board), source, std::move(inferred->warnings), *rules};
}

Expected<Board, FormatIssue> readFragment(const QString& text, const Control& control)
{
    try {
        return readFragmentCells(text, control);
    } catch (const std::bad_alloc&) {
        return FormatIssue{FormatIssue::Kind::OutOfMemory};
    }
}

} // namespace gridwright
