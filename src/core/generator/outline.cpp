#include "core/generator/outline.h"

#include "core/grid/direction.h"
#include "core/grid/shapes.h"

namespace gridwright {
namespace {

/// Removes from `cells` the seed and every cell that is connected to it by steps of `pitch` cells, and returns them.
std::vector<Position> takePiece(CellMask& cells, Position seed, int pitch = 1)
{
    std::vector<Position> piece{seed};
    cells.remove(seed);
    for (std::size_t index = 0; index < piece.size(); ++index) {
        for (const Direction direction : straightDirections) {
            const Position next =
                piece[index] + Position{offsetOf(direction).row * pitch, offsetOf(direction).column * pitch};
            if (cells.size().contains(next) && cells.contains(next)) {
                cells.remove(next);
                piece.push_back(next);
            }
        }
    }
    return piece;
}

/// Returns the connected pieces of `cells`, the largest first.
std::vector<std::vector<Position>> piecesOf(const CellMask& cells, int pitch = 1)
{
    std::vector<std::vector<Position>> pieces;
    CellMask left = cells;
    cells.forEach([&](Position at) {
        if (left.contains(at))
            pieces.push_back(takePiece(left, at, pitch));
    });
    std::ranges::stable_sort(pieces, std::greater(), &std::vector<Position>::size);
    return pieces;
}

template <typename Visit>
void forCellsOfRoom(Position room, Visit visit)
{
    for (int index = 0; index < 9; ++index)
        visit(room + directionOffsets[index]);
}

/// Finds a place where the mask is too thin for rooms: a cell that leads from the footprint to rooms outside it, or
/// that is far from the footprint.
std::optional<Position> thinPlaceOf(const CellMask& mask, const CellMask& footprint, const CellMask& rooms)
{
    // A sharp tip of up to this many cells may be cut off without an error.
    constexpr int longestTip = 8;
    std::vector<Position> wave;
    CellMask left = mask;
    footprint.forEach([&](Position at) {
        wave.push_back(at);
        left.remove(at);
    });
    for (int distance = 1; !wave.empty(); ++distance) {
        std::vector<Position> next;
        for (const Position from : wave) {
            for (const Direction direction : straightDirections) {
                const Position at = from + offsetOf(direction);
                if (!mask.size().contains(at) || !left.contains(at))
                    continue;
                if (distance > longestTip || rooms.contains(at))
                    return from;
                left.remove(at);
                next.push_back(at);
            }
        }
        wave = std::move(next);
    }
    return std::nullopt;
}

/// Adds the shortest corridor from the piece to any other room. Returns false if there is no other room.
bool linkToAnother(CellMask& rooms, const std::vector<Position>& piece)
{
    const GridSize size = rooms.size();
    CellMask seen(size);
    std::vector<std::pair<Position, std::size_t>> found;
    for (const Position at : piece) {
        seen.insert(at);
        found.emplace_back(at, 0);
    }
    for (std::size_t index = 0; index < found.size(); ++index) {
        for (const Direction direction : straightDirections) {
            const Position next = found[index].first + offsetOf(direction);
            if (!size.contains(next) || seen.contains(next))
                continue;
            if (rooms.contains(next)) {
                for (std::size_t back = index; back >= piece.size(); back = found[back].second)
                    rooms.insert(found[back].first);
                return true;
            }
            seen.insert(next);
            found.emplace_back(next, index);
        }
    }
    return false;
}

} // namespace

bool hasFrame(const Board& board)
{
    const auto shareOfWalls = [&board](int inset) {
        double walls = 0;
        double cells = 0;
        for (const Span& span : outlineShape({inset, inset, board.grid.rows() - inset, board.grid.columns() - inset})) {
            for (int column = span.column; column < span.column + span.length; ++column, ++cells)
                walls += board.isWall({span.row, column}) ? 1 : 0;
        }
        return walls / cells;
    };
    constexpr double mostWallsInsideFrame = 0.75;
    return std::min(board.grid.rows(), board.grid.columns()) >= 3 && shareOfWalls(0) == 1 &&
           shareOfWalls(1) < mostWallsInsideFrame;
}

CellMask maskOf(const Board& board)
{
    const bool isShaped = !cellsWithRole(board.grid, board.legend, Role::Outside, 1).empty();
    const int inset = !isShaped && hasFrame(board) ? 1 : 0;
    CellMask mask(board.grid.size());
    for (Position at{inset, 0}; at.row < board.grid.rows() - inset; ++at.row) {
        for (at.column = inset; at.column < board.grid.columns() - inset; ++at.column) {
            if (isShaped ? !board.isOutside(at) : board.isWall(at))
                mask.insert(at);
        }
    }
    if (!board.tiling.isRooms())
        return mask;
    // Among thin walls, a post that stands alone was not drawn by anyone.
    for (int row = 0; row < board.grid.rows(); row += 2) {
        for (std::size_t word = 0; word < mask.row(row).size(); ++word) {
            constexpr std::uint64_t oddColumns = 0xaaaa'aaaa'aaaa'aaaa;
            mask.row(row)[word] &= mask.beside(row, word) | oddColumns;
        }
    }
    return mask;
}

Expected<CellMask, GenerateError> footprintOf(const CellMask& mask)
{
    using enum GenerateError::Kind;
    const GridSize size{mask.size().width | 1, mask.size().height | 1};
    CellMask rooms(size);
    std::optional<Position> first;
    mask.forEach([&](Position at) {
        first = first.value_or(at);
        bool fits = Tiling::rooms().isPlace(at);
        if (fits)
            forCellsOfRoom(at,
                           [&](Position near) { fits = fits && mask.size().contains(near) && mask.contains(near); });
        if (fits)
            rooms.insert(at);
    });
    const std::vector<std::vector<Position>> pieces = piecesOf(rooms, 2);
    constexpr std::int64_t cellsOfTwoRooms = 15;
    if (pieces.empty() || pieces.front().size() < 2)
        return GenerateError{mask.count() < 2 * cellsOfTwoRooms ? ShapeTooSmall : ShapeTooThin, first};

    CellMask footprint(size);
    for (const Position room : pieces.front())
        forCellsOfRoom(room, [&footprint](Position at) { footprint.insert(at); });
    if (const std::optional<Position> thin = thinPlaceOf(mask, footprint, rooms))
        return GenerateError{ShapeTooThin, thin};
    CellMask others = mask;
    takePiece(others, pieces.front().front());
    std::optional<Position> apart;
    others.forEach([&apart](Position at) { apart = apart.value_or(at); });
    if (apart)
        return GenerateError{ShapeInPieces, apart};
    return footprint;
}

CellMask withoutSpecks(CellMask cells)
{
    constexpr std::size_t speckSizeRatio = 20;
    const std::vector<std::vector<Position>> pieces = piecesOf(cells);
    for (std::size_t index = 1; index < pieces.size(); ++index) {
        if (pieces[index].size() * speckSizeRatio <= pieces.front().size())
            std::ranges::for_each(pieces[index], [&cells](Position at) { cells.remove(at); });
    }
    return cells;
}

CellMask maskOfRooms(CellMask rooms, SeparatePieces separatePieces)
{
    std::vector<std::vector<Position>> pieces = piecesOf(rooms);
    while (separatePieces == SeparatePieces::Join && pieces.size() > 1 && linkToAnother(rooms, pieces.back()))
        pieces = piecesOf(rooms);
    rooms = withoutSpecks(std::move(rooms));
    CellMask mask({2 * rooms.size().width + 1, 2 * rooms.size().height + 1});
    rooms.forEach([&mask](Position room) {
        forCellsOfRoom(room + room + Position{1, 1}, [&mask](Position at) { mask.insert(at); });
    });
    return mask;
}

} // namespace gridwright
