#include "io/formats/codecs/rooms.h"
#include "io/formats/legend/ends.h"

// The binary `.maz` format of micromouse contests has one byte for each room, and no header. The first byte is the
// bottom left room, and each column follows from the bottom up. The bits 1, 2, 4 and 8 are walls to the north, east,
// south and west. A maze has 16x16 rooms, or 32x32 for half-size mice.

namespace gridwright {

namespace {

constexpr std::array<int, 2> mazSides{16, 32};
constexpr std::uint8_t mazWallBits = 0xF;

/// The rooms in a file, if its size is that of a maze. A mouse may keep notes in the upper bits, which are left out.
std::optional<Rooms> roomsOfMaz(const QByteArray& bytes)
{
    const auto* const side = std::ranges::find(mazSides, bytes.size(), [](int rooms) { return rooms * rooms; });
    if (side == mazSides.end())
        return std::nullopt;
    Rooms rooms{{*side, *side}, std::vector<std::uint8_t>(bytes.size())};
    for (int index = 0; index < bytes.size(); ++index)
        rooms.at({*side - 1 - index % *side, index / *side}) = static_cast<std::uint8_t>(bytes[index]) & mazWallBits;
    return rooms;
}

/// The format has no signature. So a file must have nothing but wall bits, and most of an outer wall on each side.
bool isMaz(const Input& input)
{
    std::optional<Rooms> rooms = roomsOfMaz(input.bytes);
    if (!rooms ||
        std::ranges::any_of(input.bytes, [](char byte) { return static_cast<std::uint8_t>(byte) > mazWallBits; }))
        return false;
    const int last = rooms->size.width - 1;
    std::array<int, 4> walls{};
    for (int along = 0; along <= last; ++along) {
        const std::array<Position, 4> onEdge{{{0, along}, {along, last}, {last, along}, {along, 0}}};
        for (std::size_t side = 0; side < walls.size(); ++side)
            walls[side] += (rooms->at(onEdge[side]) & roomSides[side]) != 0 ? 1 : 0;
    }
    return 2 * std::ranges::min(walls) > rooms->size.width;
}

/// A wall that was not edited keeps its bits, even if its two rooms disagree about it.
Expected<std::string, FormatIssue> writeMaz(const Board& board, const Style& style)
{
    if (std::optional<FormatIssue> issue = whyNoRooms(board))
        return std::move(*issue);
    const GridSize size = roomsOf(board);
    if (size.width != size.height || std::ranges::count(mazSides, size.width) == 0)
        return FormatIssue{FormatIssue::Kind::NotContestSize, 0, {}, {sizeDetail(size)}};
    if (std::optional<FormatIssue> issue = whyNotEnclosed(board, style))
        return std::move(*issue);

    const bool isPatched = board.grid.size() == style.board.grid.size();
    std::string bytes = isPatched ? std::string(style.file.text()) : std::string(size.cells(), '\0');
    for (int index = 0; index < size.cells(); ++index) {
        const Position room = cellOfRoom({size.height - 1 - index % size.height, index / size.height});
        for (std::size_t side = 0; side < roomSides.size(); ++side) {
            const Position wall = room + offsetOf(straightDirections[side]);
            if (isPatched && board.textAt(wall) == style.board.textAt(wall))
                continue;
            const int others = bytes[index] & ~roomSides[side];
            bytes[index] = static_cast<char>(board.isWall(wall) ? others | roomSides[side] : others);
        }
    }
    return bytes;
}

CellsOrIssue readMaz(const Input& input)
{
    std::optional<Rooms> rooms = roomsOfMaz(input.bytes);
    if (!rooms)
        return wrongFormat("maz");
    CellsOrIssue cells = cellsOfRooms(input, *rooms);
    if (cells) {
        cells->spelling.wholeText = writeMaz;
        cells->fixedLegend->usualEnds = contestEnds;
    }
    return cells;
}

} // namespace

Format mazFormat()
{
    return {.info = {.name = "maz", .isWritable = true},
            .isText = false,
            .recognises = isMaz,
            .read = readMaz,
            .targets = {{.name = "maz",
                         .wall = "#",
                         .floor = " ",
                         .spelling = {.wholeText = writeMaz},
                         .tiling = Tiling::rooms(),
                         .usualEnds = contestEnds,
                         .extension = ".maz",
                         .closesBorder = true}}};
}

} // namespace gridwright
