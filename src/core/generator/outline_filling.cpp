#include "core/generator/outline_filling.h"

#include "core/generator/outline.h"
#include "core/search/reach.h"

namespace gridwright {
namespace {

/// Adds the cells that touch the set by a side or by a corner.
CellMask grownByOne(const CellMask& cells)
{
    const int height = cells.size().height;
    CellMask wider(cells.size());
    for (int row = 0; row < height; ++row) {
        for (std::size_t word = 0; word < cells.row(row).size(); ++word) {
            const auto [above, right, below, left] = cells.neighbours(row, word);
            wider.row(row)[word] = cells.row(row)[word] | left | right;
        }
    }
    CellMask grown = CellMask::full(cells.size());
    for (int row = 0; row < height; ++row) {
        for (std::size_t word = 0; word < cells.row(row).size(); ++word) {
            const auto [above, right, below, left] = wider.neighbours(row, word);
            grown.row(row)[word] &= wider.row(row)[word] | above | below;
        }
    }
    return grown;
}

CellMask grownBy(CellMask cells, int reach)
{
    for (int step = 0; step < reach; ++step)
        cells = grownByOne(cells);
    return cells;
}

/// Returns all cells that a square of 2 * reach + 1 cells cannot cover when it comes from the top left corner.
CellMask enclosedBy(const CellMask& ink, int reach)
{
    const CellMask everything = CellMask::full(ink.size());
    const CellMask centres = joinedTo(everything.without(grownBy(ink, reach)), {{0, 0}}, Joined::BySides, {});
    return everything.without(grownBy(centres, reach));
}

Area boundsOfInk(const CellMask& ink)
{
    Area bounds;
    ink.forEach([&bounds](Position at) { bounds = bounds.united(Area::spanning(at, at)); });
    return bounds;
}

/// Closes gaps only as far as that gains much area, so that narrow bays of the outline stay open.
CellMask enclosedWithFewestGapsClosed(const CellMask& ink, int mostReach)
{
    constexpr double enoughOfArea = 0.8;
    CellMask most = enclosedBy(ink, mostReach);
    for (int reach = 0; reach < mostReach; reach = std::max(reach + 1, reach * 3 / 2)) {
        CellMask enclosed = enclosedBy(ink, reach);
        if (static_cast<double>(enclosed.count()) >= enoughOfArea * static_cast<double>(most.count()))
            return enclosed;
    }
    return most;
}

} // namespace

std::optional<CellMask> filledOutline(const CellMask& ink, Filling filling)
{
    // A gap may be twice the reach wide, which is about a twelfth of the drawing.
    constexpr int sideInReaches = 24;
    constexpr int longestReach = 40;
    const Area bounds = boundsOfInk(ink);
    const auto [width, height] = bounds.size();
    const int reach = std::clamp(std::max(width, height) / sideInReaches, 2, longestReach);
    const int border = reach + 1;
    const Position shift = Position{border, border} - bounds.corner();
    CellMask padded({width + 2 * border, height + 2 * border});
    ink.forEach([&](Position at) { padded.insert(at + shift); });

    const CellMask enclosed = enclosedWithFewestGapsClosed(padded, reach);
    if (enclosed.count() <= (filling == Filling::Always ? 1 : 2) * ink.count())
        return std::nullopt;
    CellMask filled(ink.size());
    withoutSpecks(enclosed).forEach([&](Position at) { filled.insert(at - shift); });
    return filled;
}

std::optional<CellMask> filledDrawing(const CellMask& drawing, Filling filling)
{
    const std::optional<CellMask> filled =
        filling == Filling::IfOutline && footprintOf(drawing) ? std::nullopt : filledOutline(drawing, filling);
    if (!filled)
        return std::nullopt;
    CellMask rooms({drawing.size().width / 2, drawing.size().height / 2});
    CellMask::full(rooms.size()).forEach([&](Position room) {
        if (filled->contains(room + room + Position{1, 1}))
            rooms.insert(room);
    });
    return maskOfRooms(withoutSpecks(rooms), SeparatePieces::Join);
}

} // namespace gridwright
