#pragma once

#include "core/base/control.h"
#include "core/grid/edit.h"
#include "core/grid/turn.h"

// The edits that the drawing tools make. Each keeps the ends consistent with their marks, and keeps the lattice of a
// room maze intact. Each returns an empty edit if it cannot change anything.

namespace gridwright {

/// The symbols that this board uses for drawing walls and for erasing them.
Symbol wallSymbol(const Board& board);
Symbol floorSymbol(const Board& board);

/// Whether the symbol is drawn into rooms. That is true for everything except walls and the plain floor.
bool drawsInRooms(const Symbol& symbol, const Board& board);

/// Returns the symbol for a typed or pasted text: its entry in the legend, or a new symbol with a suitable role.
Symbol symbolFor(const Legend& legend, const std::string& text);

enum class OverEnds {
    Skip, ///< The brush skips the start and the end, if there is only one of that kind.
    Overwrite,
};

Edit paintEdit(const Board& board, const Shape& shape, const Symbol& symbol, OverEnds overEnds);

/// Paints the cells that hold the seed's symbol and are joined to it by their sides.
Edit fillEdit(const Board& board, Area within, Position seed, const Symbol& symbol, const Control& control = {});

/// Pastes the fragment with its top left cell at `corner`. Its Missing cells are skipped, and so are cells outside the
/// board.
Edit pasteEdit(const Board& board, const Board& fragment, Position corner);

/// Returns the fragment translated into the board's symbols, as it would be pasted.
Board inSymbolsOfBoard(const Board& board, const Board& fragment);
/// Paints every cell of the area that has the same content as the cell at `like`.
Edit replaceEdit(const Board& board, Area area, Position like, const Symbol& symbol);

struct AreaMove {
    Area from;
    Turn turn;
    Position to; ///< The new corner. All cells must stay inside the grid.
    bool isCopy = false;

    Area target() const { return Area::at(to, turn.of(from.size())); }
};

/// Moves or copies an area. Ends move with their cells, but a single start or end is not copied. The area that is left
/// behind becomes floor or, if one symbol nearly surrounds it, that symbol: for example the rock around a dungeon's
/// room.
Edit moveEdit(const Board& board, const AreaMove& move);

/// Turns every Missing cell into floor.
Edit fillMissingEdit(const Board& board);

struct EndMove {
    Role role = Role::Start;      ///< Start or End.
    std::optional<Position> from; ///< The end to move. If it is not set, the new end replaces all others.
    Position to;
    bool writeMarks = true; ///< Whether ends that have no symbol yet should get one.
};

/// Returns false if the target is outside the grid, on a wall, or on an end of the other role.
bool canPlaceEnd(const Board& board, const EndMove& move);

/// Moves a start or an end without overwriting any other content. If the target is not plain floor, the end is stored
/// as a position instead of a mark. The same happens when it replaces several marks, such as pellets, and their symbols
/// then get the role Floor.
Edit moveEndEdit(const Board& board, const EndMove& move);

/// Updates the ends from the marks in the grid. An end without a mark is kept, unless its cell is now outside the grid.
void followMarks(Board& board);

} // namespace gridwright
