#pragma once

#include "core/grid/drawing.h"
#include "core/grid/lattices/room_pattern.h"
#include "core/grid/reshape.h"
#include "window/document/grid/clip.h"
#include "window/document/grid/grid_document.h"

namespace gridwright {

// These are the edits that the user can make to an open grid. Each is one undo step, or part of the open gesture's
// step. An edit that is not possible reports the reason through GridDocument::refused().

void paintShape(GridDocument& document, Shape shape, const Symbol& symbol, OverEnds overEnds);
void fillRegion(GridDocument& document, Area within, Position seed, const Symbol& symbol);
/// Adds the symbol to the legend, and changes no cell. Returns false if the legend is full.
bool admitSymbol(GridDocument& document, const std::string& text);
/// Adds symbols that already have their roles, as one undo step. Returns false if the legend is full.
bool admitSymbols(GridDocument& document, const std::vector<Symbol>& symbols);
/// Returns false if the cells cannot hold the text.
bool typeSymbol(GridDocument& document, Area area, const std::string& text);
/// `role` is Start or End; `from` is as in EndMove.
/// These two are for a lattice with passages.
void openSide(GridDocument& document, Side side);
void toggleSide(GridDocument& document, Side side);
void placeEnd(GridDocument& document, Role role, std::optional<Position> from, Position to);
/// The grid must have exactly one start and one end.
void swapEnds(GridDocument& document);
void pasteCells(GridDocument& document, const Clip& clip, Turn turn, Position corner);
void replaceSymbol(GridDocument& document, Area area, Position like, const Symbol& symbol);
void paintCells(GridDocument& document, const std::vector<Position>& cells, const Symbol& symbol);
void fillMissingCells(GridDocument& document);

void spliceGrid(GridDocument& document, GridSplice splice);
void resizeGrid(GridDocument& document, GridSize size);
void cropGrid(GridDocument& document, Area area);
void turnGrid(GridDocument& document, Turn turn);

} // namespace gridwright
