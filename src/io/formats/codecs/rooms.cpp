#include "io/formats/codecs/rooms.h"

#include "core/grid/grid_limits.h"

#include <bit>

namespace gridwright {

bool allowsRooms(std::int64_t width, std::int64_t height)
{
    return limits::allowsGrid(2 * width + 1, 2 * height + 1);
}

std::uint8_t sideCalled(const QString& name)
{
    static const std::array<QStringList, 4> names{
        QStringList{"n", "north", "top", "up"}, QStringList{"e", "east", "right"},
        QStringList{"s", "south", "bottom", "down"}, QStringList{"w", "west", "left"}};
    QString plain = name.trimmed().toLower();
    for (const char* filler : {"walls", "wall", "has", "open", "_", "-", " "})
        plain.remove(QLatin1String(filler));
    for (std::size_t side = 0; side < names.size(); ++side) {
        if (names[side].contains(plain))
            return roomSides[side];
    }
    return 0;
}

RoomConvention RoomConvention::normalise(Rooms& rooms)
{
    const GridSize size = rooms.size;
    const auto has = [&rooms](int row, int column, std::uint8_t side) { return (rooms.at({row, column}) & side) != 0; };
    std::int64_t agreeDownwards = 0;
    std::int64_t agreeUpwards = 0;
    for (int row = 0; row + 1 < size.height; ++row) {
        for (int column = 0; column < size.width; ++column) {
            agreeDownwards += has(row, column, Rooms::south) == has(row + 1, column, Rooms::north);
            agreeUpwards += has(row, column, Rooms::north) == has(row + 1, column, Rooms::south);
        }
    }
    for (int column = 0; column < size.width; ++column) {
        const bool closed = has(0, 0, Rooms::west);
        agreeDownwards +=
            (has(0, column, Rooms::north) == closed) + (has(size.height - 1, column, Rooms::south) == closed);
        agreeUpwards +=
            (has(0, column, Rooms::south) == closed) + (has(size.height - 1, column, Rooms::north) == closed);
    }
    RoomConvention convention{.northIsBelow = size.height > 1 && agreeUpwards > agreeDownwards};
    for (int row = 0; convention.northIsBelow && row < size.height / 2; ++row)
        std::swap_ranges(&rooms.at({row, 0}), &rooms.at({row, 0}) + size.width, &rooms.at({size.height - 1 - row, 0}));

    int flagged = 0;
    for (int row = 0; row < size.height; ++row)
        flagged += has(row, 0, Rooms::west) + has(row, size.width - 1, Rooms::east);
    for (int column = 0; column < size.width; ++column)
        flagged += has(0, column, Rooms::north) + has(size.height - 1, column, Rooms::south);
    convention.flagsArePassages = flagged < size.width + size.height;
    for (std::uint8_t& walls : rooms.walls)
        walls ^= convention.flagsArePassages ? 0xF : 0;
    return convention;
}

bool RoomConvention::flagOf(const Board& board, Position room, std::uint8_t side) const
{
    const int row = northIsBelow ? roomsOf(board).height - 1 - room.row : room.row;
    const Position wall = cellOfRoom({row, room.column}) + offsetOf(straightDirections[std::countr_zero(side)]);
    return board.isWall(wall) != flagsArePassages;
}

std::optional<FormatIssue> whyNoRooms(const Board& board)
{
    const GridSize size = board.grid.size();
    const bool isLattice = size.width >= 3 && size.height >= 3 && size.width % 2 == 1 && size.height % 2 == 1;
    return isLattice ? std::nullopt : std::optional(FormatIssue{FormatIssue::Kind::CannotHold});
}

GridSize roomsOf(const Board& board)
{
    return {board.grid.columns() / 2, board.grid.rows() / 2};
}

std::vector<Position> openBorderCells(const Board& board)
{
    const GridSize size = board.grid.size();
    std::vector<Position> open;
    for (Position at; at.row < size.height; ++at.row) {
        const bool isWholeRow = at.row == 0 || at.row == size.height - 1;
        for (at.column = 0; at.column < size.width; at.column += isWholeRow ? 1 : std::max(size.width - 1, 1)) {
            if (!board.isWall(at))
                open.push_back(at);
        }
    }
    return open;
}

std::optional<FormatIssue> whyNotEnclosed(const Board& board, const Style& style)
{
    const std::vector<Position> openings = openBorderCells(board);
    // Only the texts of the file's cells are known, and not their roles.
    Board onFile = style.board;
    if (const std::optional<Cell> wall = onFile.legend.find("#"))
        onFile.legend.setRole(*wall, Role::Wall);
    if (openings.empty() || !openBorderCells(onFile).empty())
        return std::nullopt;
    return FormatIssue{FormatIssue::Kind::OpenBorder, 0, openings.front(), {cellDetail(openings.front())}};
}

Cells roomCells()
{
    return {.tiling = Tiling::rooms(), .fixedLegend = FixedLegend{.walls = {"#"}, .floors = {" "}}};
}

CellsOrIssue cellsOfRooms(const Input& input, Rooms& rooms)
{
    Cells cells = roomCells();
    cells.grid = Grid::uninitialised({2 * rooms.size.width + 1, 2 * rooms.size.height + 1});
    std::int64_t disagreements = 0;
    const auto isWall = [&](Position at) {
        if (at.row % 2 == at.column % 2)
            return at.row % 2 == 0;
        const bool isHorizontal = at.row % 2 == 0;
        const Position after{at.row / 2, at.column / 2};
        const Position before = after - (isHorizontal ? Position{1, 0} : Position{0, 1});
        const bool hasBefore = rooms.size.contains(before);
        const bool hasAfter = rooms.size.contains(after);
        const bool byBefore = hasBefore && (rooms.at(before) & (isHorizontal ? Rooms::south : Rooms::east)) != 0;
        const bool byAfter = hasAfter && (rooms.at(after) & (isHorizontal ? Rooms::north : Rooms::west)) != 0;
        if (hasBefore && hasAfter && byBefore != byAfter) {
            if (disagreements == 0)
                cells.warnings.push_back({FormatIssue::Kind::WallsDisagree, 0, at, {cellDetail(at)}});
            ++disagreements;
        }
        return byBefore || byAfter;
    };
    std::string text(cells.grid.columns(), ' ');
    for (int row = 0; row < cells.grid.rows(); ++row) {
        if (!input.proceed(row, cells.grid.rows()))
            return FormatIssue{FormatIssue::Kind::Cancelled};
        for (int column = 0; column < cells.grid.columns(); ++column)
            text[column] = isWall({row, column}) ? '#' : ' ';
        cells.symbols.countAscii(text, {row, 0}, cells.grid.writableRow(row).data());
    }
    constexpr int fewDisagreements = 2;
    constexpr int leastRoomsPerDisagreement = 8;
    if (disagreements > fewDisagreements && disagreements * leastRoomsPerDisagreement > rooms.size.cells())
        cells.warnings.push_back({FormatIssue::Kind::MuchUnread});
    return cells;
}

} // namespace gridwright
