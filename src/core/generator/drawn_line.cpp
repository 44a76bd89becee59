#include "core/generator/drawn_line.h"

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

CellMask marksOn(const Board& board)
{
    const GridSize size = board.grid.size();
    const bool hasRoute = !cellsWithRole(board.grid, board.legend, Role::Route, 1).empty();
    const int inset = hasFrame(board) ? 1 : 0;
    const Area inner{inset, inset, size.height - inset, size.width - inset};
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

/// Whether two of the branches that leave a fork meet again.
bool isOnLoop(CellMask cells, Position fork)
{
    const std::vector<Position> branches = neighboursIn(cells, fork);
    cells.remove(fork);
    for (const Position branch : branches) {
        if (!cells.contains(branch))
            return true;
        cells.remove(branch);
        for (std::vector<Position> waiting{branch}; !waiting.empty();) {
            const std::vector<Position> near = neighboursIn(cells, waiting.back());
            waiting.pop_back();
            for (const Position at : near) {
                cells.remove(at);
                waiting.push_back(at);
            }
        }
    }
    return false;
}

} // namespace

Expected<DrawnLine, GenerateError> findDrawnLine(const Board& board)
{
    using enum GenerateError::Kind;
    CellMask marks = marksOn(board);
    const auto addEndToMarks = [&](const EndSet& set) -> std::optional<Position> {
        if (set.isGuessed() || set.cells.size() != 1 || neighboursIn(marks, set.cells.front()).empty())
            return std::nullopt;
        marks.insert(set.cells.front());
        return set.cells.front();
    };
    std::optional<Position> start = addEndToMarks(board.ends.start);
    const std::optional<Position> end = addEndToMarks(board.ends.end);

    std::optional<Position> first;
    std::optional<Position> fork;
    std::optional<Position> tip;
    marks.forEach([&](Position at) {
        const std::size_t branches = neighboursIn(marks, at).size();
        first = first.value_or(at);
        if (!fork && branches > (at == start || at == end ? 1U : 2U))
            fork = at;
        if (!tip && branches <= 1 && at != end)
            tip = at;
    });
    if (!first)
        return GenerateError{NoLine};
    if (fork)
        return GenerateError{isOnLoop(marks, *fork) ? LineTouches : LineBranches, fork};
    if (!start && !tip)
        return GenerateError{LineTouches, first};

    DrawnLine line{board.grid.size()};
    const Position beginning = start ? *start : *tip;
    for (std::vector<Position> next{beginning}; !next.empty(); next = neighboursIn(marks, line.cells.back())) {
        line.cells.push_back(next.front());
        marks.remove(next.front());
    }
    // If both ends are marked, a line that touches only one of them is a mistake. A line that touches neither is
    // accepted.
    const bool missesAnEnd = start.has_value() != end.has_value() && board.ends.start.origin == EndOrigin::Marked &&
                             board.ends.end.origin == EndOrigin::Marked && !board.ends.start.cells.empty() &&
                             !board.ends.end.cells.empty();
    if (missesAnEnd && !start)
        return GenerateError{LineBreaks, line.cells.front()};
    std::optional<Position> stray;
    marks.forEach([&stray](Position at) { stray = stray.value_or(at); });
    if (stray || missesAnEnd || line.cells.size() < 2)
        return GenerateError{LineBreaks, stray && line.cells.back() == end ? *stray : line.cells.back()};
    return line;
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
    DrawnLine wider{{2 * line.size.width + 1, 2 * line.size.height + 1}};
    for (std::size_t index = 0; index < line.cells.size(); ++index) {
        if (index > 0)
            wider.cells.push_back(line.cells[index - 1] + line.cells[index] + Position{1, 1});
        wider.cells.push_back(line.cells[index] + line.cells[index] + Position{1, 1});
    }
    return wider;
}

} // namespace gridwright
