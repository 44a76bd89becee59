#pragma once

#include "core/base/control.h"
#include "core/grid/edit.h"
#include "core/grid/turn.h"

// What the user's gestures do to a board. Each keeps the ends in step with their marks and the lattice of a room maze
// whole, and gives an empty edit where it can change nothing.

namespace gridwright {

/// The board's own wall and floor, to draw and to erase with.
Symbol wallSymbol(const Board& board);
Symbol floorSymbol(const Board& board);

/// Whether it is something to put into a room, as neither a wall nor the floor is.
bool drawsInRooms(const Symbol& symbol, const Board& board);

/// What a typed or pasted text stands for: its entry in the legend, or else what a new entry should mean.
Symbol symbolFor(const Legend& legend, const std::string& text);

enum class OverEnds {
    Spare, ///< A brush passes over the only start and the only end.
    Overwrite,
};

Edit paintEdit(const Board& board, const Shape& shape, const Symbol& symbol, OverEnds overEnds);

/// Paints the cells that hold the seed's symbol and are joined to it by their sides.
Edit fillEdit(const Board& board, Position seed, const Symbol& symbol, const Control& control = {});

/// Lays the fragment's symbols, but for its Missing cells, over the board from `corner`. What overhangs is cut off.
Edit pasteEdit(const Board& board, const Board& fragment, Position corner);

/// The same cells in the board's own symbols, as a paste would lay them down.
Board inSymbolsOfBoard(const Board& board, const Board& fragment);
/// Paints every cell of the area that holds what the cell at `like` does.
Edit replaceEdit(const Board& board, Area area, Position like, const Symbol& symbol);

struct AreaMove {
    Area from;
    Turn turn;
    Position to; ///< The new corner. All cells must stay inside the grid.
    bool isCopy = false;

    Area target() const { return Area::at(to, turn.of(from.size())); }
};

/// Ends go with their cells, and a copy leaves the only start and the only end out. The place that the cells leave
/// becomes floor, or takes the symbol that nearly surrounds it, such as the rock round a dungeon's room.
Edit moveEdit(const Board& board, const AreaMove& move);

/// Turns every Missing cell into floor.
Edit mendEdit(const Board& board);

struct EndMove {
    Role role = Role::Start;      ///< Start or End.
    std::optional<Position> from; ///< The one to move; without it, the new one becomes the only one.
    Position to;
    bool writeMarks = true; ///< Whether ends that have no symbol yet should get one.
};

/// False outside the grid, on a wall and on the other end.
bool canPlaceEnd(const Board& board, const EndMove& move);

/// Takes no cell's content but the moved mark's own. On anything but bare floor, or in place of several marks such as
/// pellets, the end is kept by its position, and those marks become floor symbols.
Edit moveEndEdit(const Board& board, const EndMove& move);

/// Sets the ends from the marks in the grid. An end without a mark stays, unless the grid no longer holds its cell.
void followMarks(Board& board);

} // namespace gridwright
