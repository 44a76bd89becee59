#include "window/document/grid/saved_flood.h"

#include "core/analysis/jobs/flooding.h"
#include "core/grid/grid_limits.h"
#include "io/files/file_io.h"
#include "window/document/grid/remembered_setup.h"

namespace gridwright {
namespace {

/// Whether the flood reaches exactly the cells with this symbol, and branches somewhere. A route never branches.
bool isFloodOf(const Board& board, Cell floodSymbol, const Control& control)
{
    const auto flooding = flood(board, control);
    if (!flooding)
        return false;
    std::int64_t floodedCells = 0;
    bool branches = false;
    bool spills = false;
    flooding->reached.forEach([&](Position at) {
        const auto isReached = [&](Direction way) {
            return board.grid.contains(at + offsetOf(way)) && flooding->reached.contains(at + offsetOf(way));
        };
        floodedCells += board.grid.at(at) == floodSymbol ? 1 : 0;
        spills = spills || (board.grid.at(at) != floodSymbol && board.roleAt(at) == Role::Floor);
        branches = branches || std::ranges::count_if(straightDirections, isReached) > 2;
    });
    return branches && !spills && floodedCells == countSymbols(board.grid)[floodSymbol];
}

/// Whether the board looks like a grid world with a 2 at its top left, and not like a maze with walls of 2 and floor
/// of 1.
bool mayBeFloodedWorld(const Board& board)
{
    const auto isGridWorldSymbol = [](const Symbol& symbol) {
        return std::string_view("0 1 2 #").find(symbol.text) != std::string_view::npos;
    };
    return board.textAt({}) == "2" && std::ranges::all_of(board.legend.symbols(), isGridWorldSymbol) &&
           (!board.isWall({}) || board.legend.find("0"));
}

} // namespace

std::optional<Setup> floodedSetupOf(const Board& board, Setup setup, const Control& control)
{
    // The test takes as long as a flood, which would delay the opening of a large grid too much.
    constexpr std::int64_t maxCells = 1 << 20;
    if (setup.walls || setup.numbersAreCosts || board.tiling.lattice() || board.grid.size().cells() > maxCells)
        return std::nullopt;
    Board seen = board;
    std::optional<Cell> floodSymbol = board.legend.preferred(Role::Route);
    if (mayBeFloodedWorld(board)) {
        for (int cell = 0; cell < seen.legend.size(); ++cell)
            seen.legend.setRole(static_cast<Cell>(cell),
                                seen.legend.symbols()[cell].text == "1" ? Role::Wall : Role::Floor);
        seen.ends = {{{{0, 0}}, EndOrigin::Given},
                     {{{board.grid.rows() - 1, board.grid.columns() - 1}}, EndOrigin::Given}};
        floodSymbol = board.grid.at({});
        setup.walls = "1";
        setup.numbersAreCosts = false;
    } else if (const std::optional<Cell> star = board.legend.find("*");
               !floodSymbol && star && board.legend.role(*star) == Role::Floor) {
        floodSymbol = star;
    }
    if (!floodSymbol || !isFloodOf(seen, *floodSymbol, control))
        return std::nullopt;
    SymbolSetup& water = setup.symbol(board.legend[*floodSymbol].text);
    water.role = Role::Route;
    water.colour = floodColour;
    return setup;
}

void rememberFlood(const FilePath& path, const Puzzle& puzzle, const Outcome& outcome, const Control& control)
{
    if (outcome.solution() || !path.isFile())
        return;
    auto drawn = outcome.drawnOn(puzzle.board, {}, control);
    if (!drawn || std::ranges::none_of(drawn->legend.symbols(), &Symbol::isFlooded))
        return;
    if (const auto bytes = readFile(path, limits::gridFileBytes, control))
        RememberedSetup(*bytes, setupOf({std::move(*drawn), puzzle.rules}, {})).store(path.absolute());
}

} // namespace gridwright
