#include "window/document/grid/grid_edits.h"

#include "core/grid/grid_limits.h"
#include "core/grid/lattice_edits.h"
#include "io/formats/legend/rule_symbols.h"
#include "io/formats/tiled/level.h"
#include "window/document/grid/setup_edits.h"

#include <QCoreApplication>

namespace gridwright {

namespace {

class EditText {
    Q_DECLARE_TR_FUNCTIONS(EditText)
};

void reshapeGrid(GridDocument& document, GridSize size, std::function<std::optional<Board>(const Board&)> reshape)
{
    if (document.source().level) {
        emit document.refused(EditText::tr("That would move the walls away from the other layers and objects of this "
                                           "Tiled map. Do it in Tiled, or first save the grid in another format."));
        return;
    }
    const int least = document.board().tiling.leastSide();
    if (std::min(size.width, size.height) < least) {
        emit document.refused(EditText::tr("That would leave no grid. Remove fewer rows or columns."));
        return;
    }
    if (!limits::allowsGrid(size.width, size.height)) {
        emit document.refused(EditText::tr("A grid can have up to 32,768 cells a side, and 300 million in all."));
        return;
    }
    document.edit(
        [reshape = std::move(reshape)](const Board& board, const Control&) {
            const std::optional<Board> result = reshape(board);
            if (!result)
                return Edit{};
            const bool guessed = board.ends.start.isGuessed() || board.ends.end.isGuessed();
            return editBetween(board, guessed ? withEndsUpdated(*result) : *result);
        },
        std::max(size.cells(), document.board().grid.size().cells()));
}

bool legendCanHold(GridDocument& document, const Symbol& symbol)
{
    const bool canHold = Board(document.board()).addSymbol(symbol).has_value();
    if (!canHold)
        emit document.refused(EditText::tr("A grid can have up to %1 different symbols.").arg(limits::symbols));
    return canHold;
}

bool hasTileFor(GridDocument& document, const Symbol& symbol)
{
    const TiledLevel* const level = document.source().level.get();
    const bool lacksTile =
        level && level->main.blocking == WallLayer::Blocking::Unknown && symbol.text == otherWallOfLevel;
    if (lacksTile)
        emit document.refused(EditText::tr("No tile of this map is a wall yet. Give one the role Wall in the Legend "
                                           "panel, or pick a tile from the palette."));
    return !lacksTile;
}

bool writesMarks(const GridDocument& document)
{
    const FormatInfo format = formatOf(document.source());
    // A grid in a read-only format is saved as text, which can hold marks. On a picture, marks would only hide part of
    // it.
    return (format.holdsMarks || !format.isWritable) && !document.source().picture &&
           !document.board().legend.numbersAreCosts();
}

bool canSwapEnds(const Board& board)
{
    const auto isOneOpenCell = [&board](const EndSet& set) {
        return set.cells.size() == 1 && !board.isWall(set.cells.front());
    };
    return isOneOpenCell(board.ends.start) && isOneOpenCell(board.ends.end);
}

Board withEndsSwapped(Board board, bool writeMarks)
{
    const Position start = board.ends.start.cells.front();
    const Position end = board.ends.end.cells.front();
    if (board.ends.start.origin == EndOrigin::Marked && board.ends.end.origin == EndOrigin::Marked) {
        const Content startMark = board.contentAt(start);
        board.put(start, board.contentAt(end));
        board.put(end, startMark);
        std::swap(board.ends.start.cells, board.ends.end.cells);
        return board;
    }
    // At most one end has a mark. It is erased, and both ends are placed anew.
    for (const Position at : {start, end}) {
        if (board.roleAt(at) == Role::Start || board.roleAt(at) == Role::End)
            applyEdit(board, paintEdit(board, {{at.row, at.column, 1}}, floorSymbol(board), OverEnds::Overwrite));
    }
    board.ends = {};
    applyEdit(board, moveEndEdit(board, {.role = Role::Start, .to = end, .writeMarks = writeMarks}));
    applyEdit(board, moveEndEdit(board, {.role = Role::End, .to = start, .writeMarks = writeMarks}));
    return board;
}

} // namespace

bool admitSymbols(GridDocument& document, const std::vector<Symbol>& symbols)
{
    if (document.board().legend.size() + std::ssize(symbols) > limits::symbols) {
        emit document.refused(EditText::tr("A grid can have up to %1 different symbols.").arg(limits::symbols));
        return false;
    }
    document.changeSetup(
        [symbols](Puzzle& puzzle) {
            for (const Symbol& symbol : symbols)
                puzzle.board.addSymbol(symbol);
        },
        0);
    return true;
}

bool admitSymbol(GridDocument& document, const std::string& text)
{
    if (!legendCanHold(document, symbolFor(document.board().legend, text)))
        return false;
    document.changeSetup(
        [text](Puzzle& puzzle) {
            Legend& legend = puzzle.board.legend;
            const int known = legend.size();
            Symbol symbol = symbolFor(legend, text);
            // Dots that the user adds on purpose are pellets, and must not be read as a route.
            if (text == "." && symbol.role == Role::Floor)
                symbol.role = Role::Object;
            if (const auto content = puzzle.board.addSymbol(symbol); content && content->cell >= known)
                giveRuleRole(legend, content->cell, puzzle.rules);
        },
        0);
    return true;
}

void paintShape(GridDocument& document, Shape shape, const Symbol& symbol, OverEnds overEnds)
{
    if (shape.empty() || !hasTileFor(document, symbol))
        return;
    std::int64_t cells = 0;
    for (const Span& span : shape)
        cells += span.length;
    const GridSize size = document.board().grid.size();
    const Area rows{shape.front().row, 0, shape.back().row + 1, size.width};
    document.edit([=, shape = std::move(shape)](const Board& board,
                                                const Control&) { return paintEdit(board, shape, symbol, overEnds); },
                  effortWithin(size, rows, cells));
}

void fillRegion(GridDocument& document, Area within, Position seed, const Symbol& symbol)
{
    if (!hasTileFor(document, symbol))
        return;
    document.edit(
        [=](const Board& board, const Control& control) {
            if (board.tiling.lattice())
                return fillRoomsEdit(board, seed, symbol, control);
            return board.grid.contains(seed) ? fillEdit(board, within, seed, symbol, control) : Edit{};
        },
        document.board().grid.size().cells());
}

bool typeSymbol(GridDocument& document, Area area, const std::string& text)
{
    const Board& board = document.board();
    const Symbol symbol = symbolFor(board.legend, text);
    if (!legendCanHold(document, symbol))
        return false;
    const bool isOneCell = area.size().cells() == 1;
    if (isOneCell && !board.tiling.canHold({area.top, area.left}, symbol.role)) {
        emit document.refused(
            board.tiling.lattice()
                ? EditText::tr("In this maze, walls lie between rooms. Shift with an arrow key opens or closes one.")
                : EditText::tr("In this maze, posts stay, walls lie between rooms, and ends lie in rooms."));
        return false;
    }
    paintShape(document, filledShape(area), symbol, isOneCell ? OverEnds::Overwrite : OverEnds::Skip);
    return true;
}

void openSide(GridDocument& document, Side side)
{
    document.edit([side](const Board& board, const Control&) { return openSideEdit(board, side); }, 0);
}

void toggleSide(GridDocument& document, Side side)
{
    document.edit(
        [side](const Board& board, const Control&) {
            const Position passage = board.tiling.lattice()->exitOf(side).value().passage;
            if (board.isWall(passage))
                return openSideEdit(board, side);
            return paintEdit(board, {{passage.row, passage.column, 1}}, wallSymbol(board), OverEnds::Skip);
        },
        0);
}

void placeEnd(GridDocument& document, Role role, std::optional<Position> from, Position to)
{
    const EndMove move{role, from, to, writesMarks(document)};
    document.edit(
        [move, isPicture = document.source().picture != nullptr](const Board& board, const Control&) {
            // On a picture the user is asked to click the ends, so a click on a guess confirms it.
            Ends ends = board.ends;
            EndSet& set = move.role == Role::Start ? ends.start : ends.end;
            if (!isPicture || !set.isGuessed() ||
                set.cells != std::vector{board.tiling.nearestPlace(move.to, board.grid.size())})
                return moveEndEdit(board, move);
            set.origin = EndOrigin::Given;
            return Edit{.ends = ends};
        },
        0);
}

void swapEnds(GridDocument& document)
{
    if (!canSwapEnds(document.board())) {
        emit document.refused(EditText::tr("To swap them, the grid needs one start and one end, each on open floor."));
        return;
    }
    document.edit(
        [writeMarks = writesMarks(document)](const Board& board, const Control&) {
            const Board swapped = canSwapEnds(board) ? withEndsSwapped(board, writeMarks) : board;
            return canSwapEnds(swapped) ? editBetween(board, swapped) : Edit();
        },
        0);
}

void pasteCells(GridDocument& document, const Clip& clip, Turn turn, Position corner)
{
    const GridSize size = document.board().grid.size();
    const int rows = turn == Turn() ? std::min(clip.rows(), size.height) : size.height;
    document.edit(
        [=](const Board& board, const Control& control) {
            const auto fragment = clip.cells(board.tiling, control);
            return fragment ? pasteEdit(board, turn.of(*fragment), corner) : Edit{};
        },
        effortWithin(size, {corner.row, 0, corner.row + rows, 1}, clip.effort()));
}

void replaceSymbol(GridDocument& document, Area area, Position like, const Symbol& symbol)
{
    document.edit(
        [=](const Board& board, const Control&) {
            return board.grid.contains(like) ? replaceEdit(board, area, like, symbol) : Edit{};
        },
        effortWithin(document.board().grid.size(), area, area.size().cells()));
}

void paintCells(GridDocument& document, const std::vector<Position>& cells, const Symbol& symbol)
{
    std::vector<Position> sorted = cells;
    std::sort(sorted.begin(), sorted.end());
    Shape shape;
    for (const Position at : sorted)
        shape.push_back({at.row, at.column, 1});
    paintShape(document, std::move(shape), symbol, OverEnds::Skip);
}

void fillMissingCells(GridDocument& document)
{
    document.edit([](const Board& board, const Control&) { return fillMissingEdit(board); },
                  document.board().grid.size().cells());
}

void spliceGrid(GridDocument& document, GridSplice splice)
{
    GridSize size = document.board().grid.size();
    int& side = splice.axis == Axis::Rows ? size.height : size.width;
    side += splice.inserted - splice.removed;
    reshapeGrid(document, size, [splice](const Board& board) { return spliced(board, splice); });
}

void resizeGrid(GridDocument& document, GridSize size)
{
    reshapeGrid(document, size, [size](const Board& board) { return resized(board, size); });
}

void cropGrid(GridDocument& document, Area area)
{
    area = document.board().tiling.wholeArea(area);
    reshapeGrid(document, area.size(), [area](const Board& board) {
        const bool isInside = area.intersected(Area::whole(board.grid.size())) == area;
        return isInside ? std::optional(croppedWithEnds(board, area)) : std::nullopt;
    });
}

void turnGrid(GridDocument& document, Turn turn)
{
    reshapeGrid(document, turn.of(document.board().grid.size()), [turn](const Board& board) {
        Board turned = turn.of(board);
        // If the ends were guessed again they might swap, so they now count as given. Ends in the corners stay guesses.
        for (EndSet* set : {&turned.ends.start, &turned.ends.end}) {
            if (set->isGuessed() && set->origin != EndOrigin::Corner)
                set->origin = EndOrigin::Given;
        }
        return turned;
    });
}

} // namespace gridwright
