#include "core/generator/drawn_line.h"

#include "core/generator/line_mending.h"
#include "core/generator/outline.h"
#include "core/grid/direction.h"

namespace gridwright {
namespace {

std::vector<Position> neighboursIn(const CellMask& cells, Position at)
{
    std::vector<Position> near;
    for (const Direction direction : straightDirections) {
        if (cells.size().contains(at + offsetOf(direction)) && cells.contains(at + offsetOf(direction)))
            near.push_back(at + offsetOf(direction));
    }
    return near;
}

Area areaWithinFrame(const Board& board)
{
    const int inset = hasFrame(board) ? 1 : 0;
    return {inset, inset, board.grid.rows() - inset, board.grid.columns() - inset};
}

CellMask marksOn(const Board& board)
{
    const GridSize size = board.grid.size();
    const bool hasRoute = !cellsWithRole(board.grid, board.legend, Role::Route, 1).empty();
    const Area inner = areaWithinFrame(board);
    SymbolCounts counts{};
    for (int row = inner.top; row < inner.bottom; ++row) {
        for (const Cell cell : board.grid.row(row).subspan(inner.left, inner.size().width))
            ++counts[cell];
    }
    const auto background = static_cast<Cell>(std::ranges::max_element(counts) - counts.begin());

    CellMask marks(size);
    for (Position at = inner.corner(); at.row < inner.bottom; ++at.row) {
        for (at.column = inner.left; at.column < inner.right; ++at.column) {
            const Role role = board.roleAt(at);
            if (hasRoute ? role == Role::Route
                         : !board.tiling.isRooms() && board.grid.at(at) != background && role != Role::Start &&
                               role != Role::End)
                marks.insert(at);
            if (hasRoute || !board.tiling.isRooms() || board.isWall(at) || board.tiling.isPlace(at))
                continue;
            const Position side = at.row % 2 == 0 ? Position{1, 0} : Position{0, 1};
            for (const Position cell : {at - side, at, at + side}) {
                if (size.contains(cell))
                    marks.insert(cell);
            }
        }
    }
    return marks;
}

/// Returns the line if the scribble is exactly one, which neither branches nor touches itself.
std::optional<DrawnLine> flawlessLineOf(Scribble scribble)
{
    CellMask& marks = scribble.cells;
    bool hasFork = false;
    std::optional<Position> beginning = scribble.start;
    marks.forEach([&](Position at) {
        const std::size_t branches = neighboursIn(marks, at).size();
        hasFork = hasFork || branches > (at == scribble.start || at == scribble.end ? 1U : 2U);
        if (!beginning && branches <= 1 && at != scribble.end)
            beginning = at;
    });
    if (hasFork || !beginning)
        return std::nullopt;
    DrawnLine line{marks.size()};
    for (std::vector<Position> next{*beginning}; !next.empty(); next = neighboursIn(marks, line.cells.back())) {
        line.cells.push_back(next.front());
        marks.remove(next.front());
    }
    return marks.count() == 0 && line.cells.size() >= 2 ? std::optional(line) : std::nullopt;
}

std::optional<Position> onlyCellOf(const EndSet& set)
{
    return set.isGuessed() || set.cells.size() != 1 ? std::nullopt : std::optional(set.cells.front());
}

} // namespace

Expected<DrawnLine, GenerateError> findDrawnLine(const Board& board)
{
    Scribble scribble{marksOn(board), areaWithinFrame(board)};
    const std::int64_t count = scribble.cells.count();
    if (count == 0)
        return GenerateError{GenerateError::Kind::NoLine};

    // A line that touches neither end has its own ends. If it touches one of two marked ends, it must reach the other.
    const auto touches = [&scribble](std::optional<Position> end) {
        const auto isOnLine = [&](Position step) {
            return scribble.cells.size().contains(*end + step) && scribble.cells.contains(*end + step);
        };
        constexpr std::array<Position, 4> diagonals{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
        return end && (!neighboursIn(scribble.cells, *end).empty() || std::ranges::any_of(diagonals, isOnLine));
    };
    const std::optional<Position> start = onlyCellOf(board.ends.start);
    const std::optional<Position> end = onlyCellOf(board.ends.end);
    const bool areBothMarked =
        board.ends.start.origin == EndOrigin::Marked && board.ends.end.origin == EndOrigin::Marked;
    if (touches(start) || (areBothMarked && touches(end)))
        scribble.start = start;
    if (touches(end) || (areBothMarked && touches(start)))
        scribble.end = end;
    for (const std::optional<Position>& tip : {scribble.start, scribble.end}) {
        if (tip)
            scribble.cells.insert(*tip);
    }

    if (std::optional<DrawnLine> line = flawlessLineOf(scribble))
        return std::move(*line);
    constexpr std::int64_t mostCellsToMend = 5'000;
    if (count > mostCellsToMend)
        return GenerateError{.kind = GenerateError::Kind::LineTooLarge, .wanted = {0, mostCellsToMend}};
    return mendLine(scribble);
}

bool fitsBetweenPosts(const DrawnLine& line)
{
    const Area inside{1, 1, (line.size.height | 1) - 1, (line.size.width | 1) - 1};
    return std::ranges::all_of(line.cells, [&](Position at) {
        const bool isPassage = ((at.row ^ at.column) & 1) != 0;
        const bool isTip = at == line.cells.front() || at == line.cells.back();
        return Tiling::rooms().isPlace(at) || (isPassage && inside.contains(at) != isTip);
    });
}

DrawnLine throughRooms(const DrawnLine& line)
{
    if (fitsBetweenPosts(line))
        return line;
    DrawnLine wider{{2 * line.size.width + 1, 2 * line.size.height + 1}, {}, line.mending};
    for (std::size_t index = 0; index < line.cells.size(); ++index) {
        if (index > 0)
            wider.cells.push_back(line.cells[index - 1] + line.cells[index] + Position{1, 1});
        wider.cells.push_back(line.cells[index] + line.cells[index] + Position{1, 1});
    }
    return wider;
}

} // namespace gridwright
