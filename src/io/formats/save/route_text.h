#pragma once

#include "core/grid/board.h"
#include "core/rules/job_error.h"
#include "core/rules/route.h"
#include "io/files/file_io.h"

namespace gridwright {

/// How a route is written. In a maze of square rooms, the cells, the moves and the commands count rooms.
enum class RouteForm {
    Grid,      ///< It is drawn into the grid. Results other than routes always use this form.
    Cells,     ///< Each cell is a line ROW,COL. Both ends are included.
    Moves,     ///< Compass points on one line, and * for a portal.
    Commands,  ///< F for a step forward, and L and R for a quarter turn on the spot, on one line.
    Waypoints, ///< A table of x, y and yaw for the ends and each turn.
};
/// In the order of RouteForm.
inline constexpr std::array<std::string_view, 5> routeFormNames{"grid", "cells", "moves", "commands", "waypoints"};

/// Calls `visit` with the name of each move. A lattice has names of its own for some, such as IN and UP.
void forEachMoveName(const Route& route, const Tiling& tiling, const std::function<void(std::string_view)>& visit);

/// An error if the route cannot be written in that form.
std::optional<JobError> whyNotInForm(const Route& route, const Tiling& tiling, RouteForm form);

/// Writes the route in any form but the grid. `facing` is the heading at the start, which commands need. On a board
/// that has a scale, waypoints are metres in the map's frame.
bool writeRoute(const Route& route, const Board& board, RouteForm form, Direction facing, const std::string& newline,
                const ByteSink& sink);

} // namespace gridwright
