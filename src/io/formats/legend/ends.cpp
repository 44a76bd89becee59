#include "io/formats/legend/ends.h"

#include "core/grid/cell_mask.h"
#include "core/rules/route.h"
#include "io/formats/reading.h"

#include <set>

namespace gridwright {

namespace {

/// A stretch of the border without a wall.
struct BorderGap {
    Position first; ///< Its first cell in reading order.
    bool holdsCorner = false;
    std::vector<Position> cells;
};

/// Returns the gaps clockwise from the top left corner. A gap that spans that corner is listed twice, which is harmless
/// for the callers.
std::vector<BorderGap> borderGaps(const Board& board)
{
    std::vector<BorderGap> gaps;
    const std::array<bool, 256> isWall = board.legend.blockingTable();
    bool inGap = false;
    Position at;
    for (const Direction side : {Direction::Right, Direction::Down, Direction::Left, Direction::Up}) {
        const Position step = offsetOf(side);
        for (bool isCorner = true; board.grid.contains(at + step); at = at + step, isCorner = false) {
            // Along the left and right sides each cell is a cache miss. The prefetch skips the first-level cache,
            // because too many of these cells map to the same set there.
            constexpr int rowsAhead = 24;
            if (const Position soon{at.row + rowsAhead * step.row, at.column}; board.grid.contains(soon))
                __builtin_prefetch(&board.grid.row(soon.row)[soon.column], 0, 2);
            const bool wasInGap = inGap;
            inGap = !isWall[board.grid.at(at)];
            if (inGap && !wasInGap)
                gaps.push_back({at});
            if (!inGap)
                continue;
            gaps.back().first = std::min(gaps.back().first, at);
            gaps.back().holdsCorner = gaps.back().holdsCorner || isCorner;
            gaps.back().cells.push_back(at);
        }
    }
    return gaps;
}

/// Whether the gap is next to an open cell inside the border.
bool leadsInside(const Board& board, const BorderGap& gap)
{
    const GridSize inside{board.grid.columns() - 2, board.grid.rows() - 2};
    for (const Position at : gap.cells) {
        for (const Direction direction : straightDirections) {
            const Position to = at + offsetOf(direction);
            if (inside.contains(to - Position{1, 1}) && !board.isWall(to))
                return true;
        }
    }
    return false;
}

/// Returns the neighbour of `at` that `isNext` accepts, if there is exactly one. Straight moves are tried first, and
/// then diagonal ones.
template <typename Accept>
std::optional<Position> onlyNeighbour(const Board& board, Position at, Accept isNext)
{
    // The kinds of move are: straight, and diagonal past 0, 1 or 2 walls. Fewer walls are likelier, because a route
    // that goes round a corner passes close to itself. A diagonal between two walls is never taken.
    constexpr int kinds = 4;
    std::array<int, kinds> counts{};
    std::array<Position, kinds> found;
    for (int index = 0; index < 8; ++index) {
        const auto direction = static_cast<Direction>(index);
        if (direction == Direction::UpRight && counts[0] > 0)
            break;
        const Position to = at + offsetOf(direction);
        if (!board.grid.contains(to) || !isNext(to))
            continue;
        const int kind =
            !isDiagonal(direction) ? 0 : 1 + board.isWall({at.row, to.column}) + board.isWall({to.row, at.column});
        ++counts[kind];
        found[kind] = to;
    }
    for (int kind = 0; kind < kinds - 1; ++kind) {
        if (counts[kind] > 0)
            return counts[kind] == 1 ? std::optional(found[kind]) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace

Ends guessEnds(const Board& board)
{
    const int rows = board.grid.rows();
    const int columns = board.grid.columns();
    const auto pair = [](Position start, Position end, EndOrigin origin) {
        return Ends{{{start}, origin}, {{end}, origin}};
    };
    if (rows < 3 || columns < 3)
        return pair({0, 0}, {rows - 1, columns - 1}, EndOrigin::Corner);

    std::vector<BorderGap> gaps = borderGaps(board);
    const bool isClosed = gaps.empty();
    // A corner that lies outside the outer wall must not hide the two real openings.
    if (gaps.size() > 2 && (board.isWall({0, 0}) || board.isWall({rows - 1, columns - 1})))
        std::erase_if(gaps, [&board](const BorderGap& gap) { return gap.holdsCorner && !leadsInside(board, gap); });
    if (gaps.size() == 2 && !gaps[0].holdsCorner && !gaps[1].holdsCorner)
        return pair(std::min(gaps[0].first, gaps[1].first), std::max(gaps[0].first, gaps[1].first), EndOrigin::Opening);
    // Micromouse contests use mazes of these sizes.
    constexpr int classicRooms = 16;
    constexpr int halfSizeRooms = 32;
    if (board.tiling.isRooms() && rows == columns && (rows == 2 * classicRooms + 1 || rows == 2 * halfSizeRooms + 1))
        return contestEnds(board);
    const int inset = isClosed || board.tiling.isRooms() ? 1 : 0;
    return pair({inset, inset}, {rows - 1 - inset, columns - 1 - inset}, EndOrigin::Corner);
}

Ends contestEnds(const Board& board)
{
    const Position start{board.grid.rows() - 2, 1};
    const EndSet centre{centreRooms(board.grid.size()), EndOrigin::Contest};
    return centre.contains(start) ? guessEnds(board) : Ends{{{start}, EndOrigin::Contest}, centre};
}

Ends pyamazeEnds(const Board& board)
{
    return {{{{board.grid.rows() - 2, board.grid.columns() - 2}}, EndOrigin::Pyamaze}, {{{1, 1}}, EndOrigin::Pyamaze}};
}

std::vector<std::vector<Position>> openingsOf(const Board& board)
{
    const GridSize size = board.grid.size();
    if (size.width < 3 || size.height < 3)
        return {};
    std::vector<std::vector<Position>> openings;
    std::int64_t open = 0;
    for (BorderGap& gap : borderGaps(board)) {
        open += std::ssize(gap.cells);
        openings.push_back(std::move(gap.cells));
    }
    constexpr int leastBorderCellsPerOpenCell = 4;
    const bool isNearlyClosed = open * leastBorderCellsPerOpenCell <= 2 * (size.width + size.height - 2);
    return isNearlyClosed ? openings : std::vector<std::vector<Position>>();
}

std::optional<std::pair<Position, Position>> outermostOpenCells(const Board& board)
{
    if (const auto openings = openingsOf(board); openings.size() > 1) {
        std::vector<Position> firsts;
        firsts.reserve(openings.size());
        for (const std::vector<Position>& opening : openings)
            firsts.push_back(std::ranges::min(opening));
        return std::pair(std::ranges::min(firsts), std::ranges::max(firsts));
    }
    const auto firstOpen = [&board](int step) -> std::optional<Position> {
        const Position corner = step > 0 ? Position() : Position{board.grid.rows() - 1, board.grid.columns() - 1};
        for (Position at = corner; board.grid.contains(at); at = {at.row + step, corner.column}) {
            for (; board.grid.contains(at); at.column += step) {
                if (!board.isWall(at))
                    return at;
            }
        }
        return std::nullopt;
    };
    const std::optional<Position> first = firstOpen(+1);
    const std::optional<Position> last = first ? firstOpen(-1) : std::nullopt;
    return first && last && first != last ? std::optional(std::pair(*first, *last)) : std::nullopt;
}

Ends inferEnds(const Board& board)
{
    Ends marked = markedEnds(board.grid, board.legend);
    if (!marked.start.cells.empty() || !marked.end.cells.empty())
        return marked;
    Ends (*guessOf)(const Board&) = guessEnds;
    if (board.tiling.isRooms() && board.ends.end.origin == EndOrigin::Contest)
        guessOf = contestEnds;
    else if (board.tiling.isRooms() && board.ends.end.origin == EndOrigin::Pyamaze)
        guessOf = pyamazeEnds;
    const Ends guess = guessOf(board);
    return board.legend.preferred(Role::Item) ? Ends{guess.start} : guess;
}

bool isSealedIn(const Board& board, const EndSet& end, const EndSet& otherEnd, std::size_t mostCells)
{
    std::vector<Position> queue = end.cells;
    std::set<Position> reached(queue.begin(), queue.end());
    for (std::size_t next = 0; next < queue.size(); ++next) {
        if (queue.size() >= mostCells || otherEnd.contains(queue[next]))
            return false;
        for (const Direction direction : straightDirections) {
            const Position to = queue[next] + offsetOf(direction);
            if (board.grid.contains(to) && !board.isWall(to) && reached.insert(to).second)
                queue.push_back(to);
        }
    }
    return true;
}

bool formsRoute(const Board& board, Cell mark, std::int64_t count)
{
    if (board.ends.start.cells.size() != 1)
        return false;
    Position at = board.ends.start.cells.front();
    if (board.ends.start.isGuessed() && board.grid.at(at) != mark)
        return false;
    CellMask passed(board.grid.size());
    const auto isUnpassed = [&](Position to) { return board.grid.at(to) == mark && !passed.contains(to); };
    const auto isObject = [&](Position to) { return board.roleAt(to) == Role::Object && !passed.contains(to); };
    const int reach = board.ends.end.isGuessed() ? 0 : 1;
    const auto isAtAnEnd = [&] {
        return std::ranges::any_of(board.ends.end.cells, [&](Position end) {
            return std::abs(end.row - at.row) <= reach && std::abs(end.column - at.column) <= reach;
        });
    };
    if (board.grid.at(at) == mark)
        --count;
    while (count > 0 || !isAtAnEnd()) {
        passed.insert(at);
        const std::optional<Position> next = onlyNeighbour(board, at, isUnpassed);
        const std::optional<Position> under = next ? next : onlyNeighbour(board, at, isObject);
        if (!under)
            return false;
        if (next)
            --count;
        at = *under;
    }
    return true;
}

} // namespace gridwright
