#include "io/formats/picture/unclear_walls.h"

#include "core/grid/drawing.h"
#include "core/search/reach.h"
#include "core/search/solve.h"
#include "io/formats/format.h"
#include "io/formats/picture/pixel_detail.h"

#include <cmath>

namespace gridwright {

namespace {

std::optional<Route> plainRouteOn(const Board& board, const Control& control)
{
    auto solution = solve({board}, usualAlgorithm, {control.stop});
    return solution && solution->found() ? std::optional(std::move(solution->route)) : std::nullopt;
}

/// Returns the board with each unclear cell turned into `symbol`, unless the user has edited that cell.
Board withUnclearCellsAs(Board board, const Picture& picture, const Symbol& symbol)
{
    // Cells near an end are skipped, because a letter or another mark there is not a wall.
    const auto isAtAnEnd = [&](Position at) {
        return std::ranges::any_of(std::array{&board.ends.start, &board.ends.end}, [&](const EndSet* set) {
            const Position gap = set->cells.front() - at;
            return std::max(std::abs(gap.row), std::abs(gap.column)) <= picture.corridor;
        });
    };
    const std::optional<Content> content = board.addSymbol(symbol);
    picture.unclear.forEach([&](Position at) {
        if (content && board.isWall(at) == picture.walls.contains(at) && !isAtAnEnd(at))
            board.put(at, *content);
    });
    return board;
}

/// Returns a wall of `board` which the route crosses. It chooses the wall through which the route leaves the area that
/// the start can reach, or else the first wall.
Position wallAcross(const Route& route, const Board& board, const Control& control)
{
    const auto reach = reachOf(Movement(Puzzle(board)), {route.start}, {control.stop});
    std::optional<Position> first;
    std::optional<Position> latest;
    std::optional<Position> crossed;
    route.forEachCell([&](Position at) {
        if (board.isWall(at)) {
            first = first.value_or(at);
            latest = at;
        } else if (!crossed && reach && !reach->cells.contains(at)) {
            crossed = latest;
        }
    });
    return crossed.value_or(first.value_or(route.start));
}

/// Copies the cells around a place from another board. Among pixels that is a square a little wider than a narrow gap.
void copyPlace(const Board& from, Board& to, Position place, const Picture& picture)
{
    constexpr double reachInCorridors = 0.45;
    const auto reach = static_cast<int>(std::ceil(reachInCorridors * picture.corridor));
    const std::optional<Content> wall = to.addSymbol(wallSymbol(to));
    const std::optional<Content> floor = to.addSymbol(floorSymbol(to));
    for (Position at{place.row - reach, 0}; at.row <= place.row + reach; ++at.row) {
        for (at.column = place.column - reach; at.column <= place.column + reach; ++at.column) {
            if (wall && floor && to.grid.contains(at) && to.isWall(at) != from.isWall(at))
                to.put(at, from.isWall(at) ? *wall : *floor);
        }
    }
}

FormatIssue doubtAt(Position at, const Picture& picture)
{
    return {FormatIssue::Kind::UnclearWall, 0, at, {cellDetail(at), pixelDetail(picture.pixelOf(at).toPoint())}};
}

} // namespace

std::optional<FormatIssue> doubtAboutWalls(const Board& board, const Picture& picture, const Control& control)
{
    if (picture.unclear.size() != board.grid.size() || board.ends.start.cells.size() != 1 ||
        board.ends.end.cells.empty())
        return std::nullopt;
    const std::optional<Route> route = plainRouteOn(board, control);
    // Among pixels, the unclear walls are the cracks that were shut.
    const bool isOfPixels = picture.corridor > 0;
    const Board opened = route && isOfPixels ? board : withUnclearCellsAs(board, picture, floorSymbol(board));
    if (!route || !isOfPixels) {
        const std::optional<Route> optimistic = plainRouteOn(opened, control);
        if (!route && !optimistic)
            return FormatIssue{FormatIssue::Kind::PictureShut};
        if (optimistic && (!route || optimistic->steps() < route->steps()))
            return doubtAt(wallAcross(*optimistic, board, control), picture);
    }
    // Among pixels, thicker walls make even the same route a little longer.
    constexpr double slackAmongPixels = 1.25;
    // Each place takes a few searches. Among pixels, many places in a row mean a wide area that is unclear.
    const int mostPlacesTakenAsOpen = isOfPixels ? 4 : 32;
    const double slack = isOfPixels ? slackAmongPixels : 1;
    Board walled = withUnclearCellsAs(board, picture, wallSymbol(board));
    for (int places = 0;; ++places) {
        const std::optional<Route> pessimistic = plainRouteOn(walled, control);
        if (pessimistic && static_cast<double>(pessimistic->steps()) <= slack * static_cast<double>(route->steps()))
            return std::nullopt;
        const Position place = wallAcross(*route, walled, control);
        if (pessimistic || places == mostPlacesTakenAsOpen)
            return doubtAt(place, picture);
        // A maze has a way through. So a place that looks open is open, if there is no way round it.
        Board shut = opened;
        copyPlace(walled, shut, place, picture);
        if (plainRouteOn(shut, control))
            return doubtAt(place, picture);
        copyPlace(board, walled, place, picture);
    }
}

} // namespace gridwright
