#pragma once

#include "core/base/expected.h"
#include "core/grid/board.h"
#include "core/rules/job_error.h"
#include "core/rules/route.h"

namespace gridwright {

/// Whether the symbol is twice as wide as a Latin letter, as East Asian scripts, full-width forms and emoji are.
bool isDoubleWidth(std::string_view symbol);

/// Turns an earlier route back into floor.
void clearRoute(Board& board);

/// The cell value to draw a result with, added to the legend if need be. An empty `mark` takes the first usual route
/// symbol that means nothing else in this grid.
Expected<Cell, JobError> routeCell(Legend& legend, const std::string& mark);

/// Whether a result leaves a cell's symbol in place: the marks of the ends, objects, and all that a rule needs.
constexpr bool keepsItsSymbol(Role role)
{
    return role == Role::Start || role == Role::End || keepsSymbolOnRoute(role);
}

/// The board with any earlier route cleared and this one drawn. An empty `mark` takes the usual route symbol.
/// Move the board in where it is no longer needed, and no cell is copied.
Expected<Board, JobError> withRoute(Board board, const Route& route, const std::string& mark = {});

} // namespace gridwright
