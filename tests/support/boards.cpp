#include "support/boards.h"

#include <algorithm>

namespace gridwright::test {

Board boardFrom(std::string_view rows)
{
    const int width = static_cast<int>(rows.find('\n'));
    const int height = static_cast<int>(std::count(rows.begin(), rows.end(), '\n'));
    Board board{Grid({width, height}, 0), {}, {}};
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            const char letter = rows[row * (width + 1) + column];
            Symbol symbol{std::string(1, letter)};
            if (letter == '#')
                symbol.role = Role::Wall;
            else if (letter == 'S')
                symbol.role = Role::Start;
            else if (letter == 'E')
                symbol.role = Role::End;
            else if (letter >= '0' && letter <= '9')
                symbol.cost = letter - '0';
            board.grid.set({row, column}, board.legend.add(symbol).value());
        }
    }
    board.legend.add({"#", Role::Wall});
    if (!board.legend.preferred(Role::Floor))
        board.legend.add({" ", Role::Floor});
    board.ends = markedEnds(board.grid, board.legend);
    return board;
}

std::string textOf(const Board& board)
{
    std::string text;
    for (int row = 0; row < board.grid.rows(); ++row) {
        for (const Cell cell : board.grid.row(row))
            text += board.legend[cell].text;
        text += '\n';
    }
    return text;
}

int randomBetween(std::mt19937& random, int low, int high)
{
    return low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1));
}

Board randomBoard(std::mt19937& random, GridSize size, int wallPercent)
{
    const int cells = size.width * size.height;
    const int start = randomBetween(random, 0, cells - 1);
    const int end = (start + randomBetween(random, 1, cells - 1)) % cells;
    std::string rows;
    for (int index = 0; index < cells; ++index) {
        const char wallOrFloor = randomBetween(random, 0, 99) < wallPercent ? '#' : ' ';
        rows += index == start ? 'S' : index == end ? 'E' : wallOrFloor;
        if ((index + 1) % size.width == 0)
            rows += '\n';
    }
    return boardFrom(rows);
}

} // namespace gridwright::test
