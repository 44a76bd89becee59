#include "io/formats/codecs/rooms.h"
#include "io/formats/codecs/values.h"

#include <charconv>
#include <climits>
#include <set>

// The `bits` format is a matrix with one number from 0 to 15 for each room. Its four bits are the room's walls or its
// passages. Programs give the sides different bits, so the reader tries every order.

namespace gridwright {

namespace {

using BitOrder = std::array<std::uint8_t, 4>; ///< The bit of each of roomSides.

/// Calls `take` with the position, the value and the text of each number in the lines. Returns false if a number is not
/// between 0 and 15.
template <typename Take>
bool forEachRoomNumber(const TextFile& file, std::span<const int> lines, char separator, int mostColumns, Take take)
{
    for (int row = 0; row < std::ssize(lines); ++row) {
        std::string_view packed = trimmed(file.lines[lines[row]]);
        FieldReader reader(packed, separator);
        for (int column = 0; column < mostColumns && (separator == 0 ? !packed.empty() : !reader.atEnd()); ++column) {
            const std::string_view field = separator == 0 ? takeSymbol(packed) : reader.next();
            unsigned number = 0;
            const auto [end, error] =
                std::from_chars(field.data(), field.data() + field.size(), number, separator == 0 ? 16 : 10);
            if (!field.empty() && (error != std::errc() || end != field.data() + field.size() || number > 15))
                return false;
            if (!field.empty())
                take(Position{row, column}, static_cast<std::uint8_t>(number), field);
        }
    }
    return true;
}

/// The numbers of the block's first rows and columns, if they make a rectangle.
std::optional<Rooms> roomNumbers(const Input& input, int mostSide)
{
    const std::span<const int> all(input.block.lines);
    const std::span<const int> lines = all.first(std::min<std::size_t>(all.size(), mostSide));
    Rooms rooms{{0, static_cast<int>(lines.size())}};
    bool isEven = true;
    const auto take = [&](Position at, std::uint8_t number, std::string_view) {
        if (at.row == 0)
            rooms.size.width = at.column + 1;
        isEven = isEven && std::ssize(rooms.walls) == std::int64_t{at.row} * rooms.size.width + at.column;
        rooms.walls.push_back(number);
    };
    const bool areNumbers = forEachRoomNumber(input.file, lines, input.block.split.separator, mostSide, take);
    return areNumbers && isEven && std::ssize(rooms.walls) == rooms.size.cells() && rooms.size.width > 0
               ? std::optional(std::move(rooms))
               : std::nullopt;
}

/// Returns the order under which all neighbours agree about the wall between them. The flags along the top and the left
/// must also be the same, except for two openings.
std::optional<BitOrder> orderOfBits(Rooms& rooms)
{
    BitOrder order = roomSides;
    do {
        enum Side { North, East, South, West };
        const auto has = [&](Position room, Side side) { return (rooms.at(room) & order[side]) != 0; };
        bool agree = true;
        int flaggedOnBorder = 0;
        for (Position at; at.row < rooms.size.height && agree; ++at.row) {
            for (at.column = 0; at.column < rooms.size.width; ++at.column) {
                agree = agree && (at.row == 0 || has(at, North) == has(at - Position{1, 0}, South)) &&
                        (at.column == 0 || has(at, West) == has(at - Position{0, 1}, East));
                flaggedOnBorder += (at.row == 0 && has(at, North)) + (at.column == 0 && has(at, West));
            }
        }
        const int border = rooms.size.width + rooms.size.height;
        if (agree && std::min(flaggedOnBorder, border - flaggedOnBorder) <= 2)
            return order;
    } while (std::ranges::next_permutation(order).found);
    return std::nullopt;
}

std::optional<BitOrder> findBitOrder(const Input& input)
{
    constexpr int sampledSide = 12;
    constexpr int leastRoomsSeen = 12;
    std::optional<Rooms> sample = input.block.split.isInterleaved ? std::nullopt : roomNumbers(input, sampledSide);
    if (!sample || sample->size.cells() < leastRoomsSeen || sample->size.width < 3 || sample->size.height < 3)
        return std::nullopt;
    constexpr std::size_t leastDifferent = 4;
    return std::set(sample->walls.begin(), sample->walls.end()).size() < leastDifferent ? std::nullopt
                                                                                        : orderOfBits(*sample);
}

Expected<std::string, FormatIssue> writeWallBits(const Block& block, BitOrder order, RoomConvention convention,
                                                 const Board& board, const Style& style)
{
    if (board.grid.size() != style.board.grid.size())
        return FormatIssue{FormatIssue::Kind::CannotResize};
    const auto file = TextFile::decode(style.file.utf8);
    const bool isLower = containsAnyOf(file->lines[block.lines.front()], "abcdef");
    PatchedText text(file->text());
    forEachRoomNumber(*file, block.lines, block.split.separator, roomsOf(board).width,
                      [&](Position room, std::uint8_t old, std::string_view field) {
                          int number = 0;
                          for (std::size_t side = 0; side < order.size(); ++side)
                              number |= convention.flagOf(board, room, roomSides[side]) ? order[side] : 0;
                          const QByteArray digits = QByteArray::number(number, block.split.separator == 0 ? 16 : 10);
                          if (number != old)
                              text.replace(field, (isLower ? digits : digits.toUpper()).toStdString());
                      });
    return text.finish();
}

CellsOrIssue readWallBits(const Input& input)
{
    const std::optional<BitOrder> order = findBitOrder(input);
    std::optional<Rooms> rooms = order ? roomNumbers(input, INT_MAX) : std::nullopt;
    if (!rooms || !order)
        return wrongFormat("bits");
    if (!allowsRooms(rooms->size.width, rooms->size.height))
        return FormatIssue{FormatIssue::Kind::TooLarge};
    for (std::uint8_t& room : rooms->walls) {
        const std::uint8_t number = std::exchange(room, 0);
        for (std::size_t side = 0; side < order->size(); ++side)
            if ((number & (*order)[side]) != 0)
                room |= roomSides[side];
    }
    const RoomConvention convention = RoomConvention::normalise(*rooms);
    CellsOrIssue cells = cellsOfRooms(input, *rooms);
    if (cells) {
        const Block block{.lines = input.block.lines, .split = input.block.split};
        cells->spelling.wholeText = std::bind_front(writeWallBits, block, *order, convention);
        cells->hints = input.block.hints;
        cells->isBlock = true;
    }
    return cells;
}

} // namespace

Format wallBitsFormat()
{
    return {.info = {.name = "bits", .isWritable = true},
            .recognises = [](const Input& input) { return findBitOrder(input) && roomNumbers(input, INT_MAX); },
            .read = readWallBits};
}

} // namespace gridwright
