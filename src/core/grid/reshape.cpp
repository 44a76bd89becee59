#include "core/grid/reshape.h"

#include "core/grid/drawing.h"
#include "core/grid/grid_limits.h"

namespace gridwright {

namespace {

int lengthAlong(GridSize size, Axis axis)
{
    return axis == Axis::Rows ? size.height : size.width;
}

Axis otherAxis(Axis axis)
{
    return axis == Axis::Rows ? Axis::Columns : Axis::Rows;
}

/// The cell at `offset` along the row or column `line`.
Position onLine(Axis axis, int line, int offset)
{
    return axis == Axis::Rows ? Position{line, offset} : Position{offset, line};
}

/// Widens a splice to pairs of lines, each a line of rooms and the walls after it.
GridSplice inWholeRooms(GridSplice splice, int length)
{
    splice.first = std::min(splice.first | 1, length);
    splice.inserted += splice.inserted % 2;
    splice.removed += splice.removed % 2;
    splice.first = std::max(1, std::min(splice.first, length - splice.removed));
    // To keep the border, remove the walls before the last rooms instead of those after them.
    if (splice.first + splice.removed == length && splice.first > 1)
        --splice.first;
    return splice;
}

void copyKeptCells(const Grid& from, Grid& to, const GridSplice& splice)
{
    const int shift = splice.inserted - splice.removed;
    for (int row = 0; row < from.rows(); ++row) {
        const std::span<const Cell> cells = from.row(row);
        if (splice.axis == Axis::Columns) {
            const auto target = to.writableRow(row).begin();
            std::copy_n(cells.begin(), splice.first, target);
            std::copy(cells.begin() + splice.first + splice.removed, cells.end(),
                      target + splice.first + splice.inserted);
        } else if (row < splice.first || row >= splice.first + splice.removed) {
            std::copy(cells.begin(), cells.end(), to.writableRow(row < splice.first ? row : row + shift).begin());
        }
    }
}

NumberPlane keptNumbers(const NumberPlane& from, GridSize size, const GridSplice& splice)
{
    NumberPlane kept(size);
    for (int line = 0; line < lengthAlong(from.size(), splice.axis); ++line) {
        const bool isBefore = line < splice.first;
        if (!isBefore && line < splice.first + splice.removed)
            continue;
        const int to = isBefore ? line : line + splice.inserted - splice.removed;
        for (int offset = 0; offset < lengthAlong(size, otherAxis(splice.axis)); ++offset)
            kept.set(onLine(splice.axis, to, offset), from.at(onLine(splice.axis, line, offset)));
    }
    return kept;
}

void wallNewLines(Board& board, const GridSplice& splice, Cell wall)
{
    const int length = lengthAlong(board.grid.size(), splice.axis);
    const int breadth = lengthAlong(board.grid.size(), otherAxis(splice.axis));
    const int after = splice.first + splice.inserted;
    for (int offset = 0; offset < breadth; ++offset) {
        const bool onBorder = offset == 0 || offset == breadth - 1;
        const bool betweenWalls = onBorder && splice.first > 0 && after < length &&
                                  board.isWall(onLine(splice.axis, splice.first - 1, offset)) &&
                                  board.isWall(onLine(splice.axis, after, offset));
        const Content border =
            betweenWalls ? board.contentAt(onLine(splice.axis, splice.first - 1, offset)) : Content{wall};
        if (!betweenWalls && !board.tiling.isRooms())
            continue;
        for (int line = splice.first; line < after; ++line) {
            const bool inLattice = onBorder || (line % 2 == 0 && offset % 2 == 0) || line == 0 || line == length - 1;
            if (betweenWalls || inLattice)
                board.put(onLine(splice.axis, line, offset), border);
        }
    }
}

void shiftEnds(EndSet& set, const GridSplice& splice)
{
    std::vector<Position> kept;
    for (Position at : set.cells) {
        int& line = splice.axis == Axis::Rows ? at.row : at.column;
        if (line >= splice.first && line < splice.first + splice.removed)
            continue;
        if (line >= splice.first)
            line += splice.inserted - splice.removed;
        kept.push_back(at);
    }
    set.cells = std::move(kept);
}

/// The cells keep their places in the world. If lines are added or removed in the middle, only the part on the side of
/// the origin can do so.
MapPlacement splicedPlacement(const Board& board, const GridSplice& splice)
{
    const GridSize size = board.grid.size();
    ImageLines lines = board.placement.lines();
    std::vector<int>& changed = splice.axis == Axis::Rows ? lines.ofRows : lines.ofColumns;
    changed.erase(changed.begin() + splice.first, changed.begin() + splice.first + splice.removed);
    changed.insert(changed.begin() + splice.first, splice.inserted, ImageLines::added);

    Point corner{0, static_cast<double>(size.height)};
    if (splice.axis == Axis::Columns && splice.first == 0)
        corner.x -= splice.inserted - splice.removed;
    if (splice.axis == Axis::Rows && splice.first + splice.removed == size.height)
        corner.y += splice.inserted - splice.removed;
    std::optional<MapScale> scale = board.placement.scale();
    if (scale)
        scale->origin = scale->worldOfPoint(corner, size);
    return {scale, std::move(lines)};
}

MapPlacement croppedPlacement(const Board& board, Area area)
{
    const ImageLines& lines = board.placement.lines();
    std::optional<MapScale> scale = board.placement.scale();
    if (scale)
        scale->origin =
            scale->worldOfPoint({static_cast<double>(area.left), static_cast<double>(area.bottom)}, board.grid.size());
    return {scale,
            {.ofRows = {lines.ofRows.begin() + area.top, lines.ofRows.begin() + area.bottom},
             .ofColumns = {lines.ofColumns.begin() + area.left, lines.ofColumns.begin() + area.right},
             .isTransposed = lines.isTransposed}};
}

/// Whether the last row or column is a wall. It may have one or two openings.
bool endsInWall(const Board& board, Axis axis)
{
    const int last = lengthAlong(board.grid.size(), axis) - 1;
    const int breadth = lengthAlong(board.grid.size(), otherAxis(axis));
    int gaps = 0;
    for (int offset = 0; offset < breadth; ++offset)
        gaps += board.isWall(onLine(axis, last, offset)) ? 0 : 1;
    constexpr int mostGaps = 2;
    constexpr int leastCellsPerGap = 3;
    return last > 0 && gaps <= mostGaps && gaps * leastCellsPerGap < breadth;
}

std::optional<Board> withLength(const Board& board, Axis axis, int wanted)
{
    const int length = lengthAlong(board.grid.size(), axis);
    wanted = board.tiling.wholeSide(wanted);
    // The walls of a robot's map are real, so none of them may move.
    const bool mayMoveBorder = !board.tiling.isRooms() && board.placement.isEmpty();
    const int border = mayMoveBorder && wanted > 1 && endsInWall(board, axis) ? 1 : 0;
    return spliced(
        board, {axis, std::min(length, wanted) - border, std::max(length - wanted, 0), std::max(wanted - length, 0)});
}

} // namespace

std::optional<Board> spliced(const Board& board, GridSplice splice)
{
    GridSize size = board.grid.size();
    int& length = splice.axis == Axis::Rows ? size.height : size.width;
    if (board.tiling.isRooms())
        splice = inWholeRooms(splice, length);
    if (splice.first + splice.removed > length)
        return std::nullopt;
    length += splice.inserted - splice.removed;
    if (length < board.tiling.leastSide() || !limits::allowsGrid(size.width, size.height))
        return std::nullopt;

    Board result = board;
    const bool isRobotMap = !board.placement.isEmpty();
    const std::optional<Cell> filling = result.legend.add(isRobotMap ? unknownSpace() : floorSymbol(board));
    if (!filling)
        return std::nullopt;
    result.grid = Grid(size, *filling);
    copyKeptCells(board.grid, result.grid, splice);
    if (!board.numbers.isEmpty())
        result.numbers = keptNumbers(board.numbers, size, splice);
    if (isRobotMap)
        result.placement = splicedPlacement(board, splice);
    else if (const std::optional<Cell> wall = board.legend.preferred(Role::Wall))
        wallNewLines(result, splice, *wall);
    shiftEnds(result.ends.start, splice);
    shiftEnds(result.ends.end, splice);
    followMarks(result);
    return result;
}

std::optional<Board> resized(const Board& board, GridSize size)
{
    // Shrink before growing, so that the intermediate board is also within the limits.
    const Axis first = size.height < board.grid.rows() ? Axis::Rows : Axis::Columns;
    const std::optional<Board> half = withLength(board, first, lengthAlong(size, first));
    return half ? withLength(*half, otherAxis(first), lengthAlong(size, otherAxis(first))) : std::nullopt;
}

Board cropped(const Board& board, Area area)
{
    Board part{Grid::uninitialised(area.size()), board.legend};
    for (int row = area.top; row < area.bottom; ++row)
        std::ranges::copy(board.grid.row(row).subspan(area.left, area.size().width),
                          part.grid.writableRow(row - area.top).begin());
    if (!board.numbers.isEmpty())
        part.numbers = NumberPlane(area.size());
    for (Position at; at.row < part.numbers.size().height; ++at.row) {
        for (at.column = 0; at.column < part.grid.columns(); ++at.column)
            part.numbers.set(at, board.numbers.at(at + Position{area.top, area.left}));
    }
    return part;
}

Board croppedWithEnds(const Board& board, Area area)
{
    Board part = cropped(board, area);
    part.tiling = board.tiling;
    part.ends = board.ends;
    if (!board.placement.isEmpty())
        part.placement = croppedPlacement(board, area);
    for (EndSet* set : {&part.ends.start, &part.ends.end}) {
        std::erase_if(set->cells, [area](Position at) { return !area.contains(at); });
        for (Position& at : set->cells)
            at = at - area.corner();
    }
    return part;
}

Board blankBoard(BlankKind kind, GridSize size)
{
    Board board{Grid(size, 0), {}, {}};
    board.legend.add({kind == BlankKind::GridWorld ? "0" : kind == BlankKind::HashBoard ? "." : " ", Role::Floor});
    board.legend.add({kind == BlankKind::GridWorld ? "1" : "#", Role::Wall});
    const Position last{size.height - 1, size.width - 1};
    if (kind == BlankKind::HashBoard || kind == BlankKind::GridWorld) {
        board.ends = {{{{0, 0}}, EndOrigin::Corner}, {{last}, EndOrigin::Corner}};
        return board;
    }
    if (kind != BlankKind::Maze) {
        board.tiling = Tiling::rooms();
        for (int row = 0; row < size.height; ++row) {
            const std::span<Cell> cells = board.grid.writableRow(row);
            for (int column = 0; column < size.width; ++column)
                cells[column] = ((kind == BlankKind::OpenRooms ? row | column : row & column) & 1) == 0 ? 1 : 0;
        }
    }
    const auto draw = [&board](const Shape& shape, const Symbol& symbol) {
        applyEdit(board, paintEdit(board, shape, symbol, OverEnds::Overwrite));
    };
    draw(outlineShape(Area::whole(size)), wallSymbol(board));
    draw({{1, 1, 1}}, {"S", Role::Start});
    draw({{last.row - 1, last.column - 1, 1}}, {"E", Role::End});
    return board;
}

} // namespace gridwright
