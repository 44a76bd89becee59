// Every floor cell on the edge of the grid, other than the start, is an end.

#include "core/rules/rule_table.h"

namespace gridwright {

namespace {

std::vector<Position> exitsOnEdge(const Board& board)
{
    const GridSize size = board.grid.size();
    std::vector<Position> edge;
    for (int row = 0; row < size.height; ++row) {
        const bool isWholeRow = row == 0 || row == size.height - 1;
        for (int column = 0; column < size.width; column += isWholeRow ? 1 : std::max(size.width - 1, 1)) {
            if (!board.ends.start.contains({row, column}))
                edge.push_back({row, column});
        }
    }
    std::vector<Position> exits = edge;
    std::erase_if(exits, [&board](Position at) { return board.isWall(at); });
    // A closed border means "No path", and is no error. With its walls as the ends, the result can say which to remove.
    return exits.empty() ? edge : exits;
}

} // namespace

RuleDefinition edgeExitRule()
{
    return {.options = {{.name = "end",
                         .kind = RuleOption::Kind::Choice,
                         .help = "every floor cell on the grid's edge, other than the start",
                         .choices = {{"edge"}}}},
            .properties = {Property::InvisibleToSearches},
            .conflictsWith = {Rule::Wrap},
            .endsOf = exitsOnEdge};
}

} // namespace gridwright
