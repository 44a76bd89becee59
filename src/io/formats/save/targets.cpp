#include "io/formats/save/targets.h"

#include "core/grid/drawing.h"
#include "core/grid/grid_limits.h"
#include "io/formats/legend/costs.h"
#include "io/formats/legend/ends.h"
#include "io/formats/save/writing.h"

namespace gridwright {

namespace {

/// Walls, floor, costs and an earlier route, but no ends yet.
Board inSymbolsOf(const Format& format, const Target& target, const Board& board, std::vector<FormatIssue>& warnings)
{
    const bool keepsCosts = board.legend.hasCosts() && format.info.holdsNumbers;
    if (board.legend.hasCosts() && !keepsCosts)
        warnings.push_back({FormatIssue::Kind::LostCosts});

    Board result{.grid = Grid::uninitialised(board.grid.size())};
    result.legend.setNumbersAreCosts(keepsCosts);
    result.numbers = keepsCosts ? board.numbers : NumberPlane();
    const Cell floor = *result.legend.add({keepsCosts ? "1" : target.floor});
    const Cell wall = *result.legend.add({keepsCosts ? "#" : target.wall, Role::Wall});
    const SymbolCounts counts = countSymbols(board.grid);
    std::array<Cell, limits::symbols> translated{};
    QStringList lost;
    for (int index = 0; index < board.legend.size(); ++index) {
        const Symbol& symbol = board.legend[static_cast<Cell>(index)];
        translated[index] = isBlocking(symbol.role) ? wall : floor;
        if (counts[index] > 0 && symbol.role == Role::Outside && (format.info.holdsMarks || target.tiling.isRooms()))
            translated[index] = result.legend.add({std::string(outsideText), Role::Outside}).value_or(wall);
        if (counts[index] == 0 || isBlocking(symbol.role) || symbol.role == Role::Start || symbol.role == Role::End)
            continue;
        if (keepsCosts && symbol.role == Role::Floor)
            translated[index] =
                result.legend
                    .add({symbol.text == anyCost ? symbol.text : numberText(symbol.cost), Role::Floor, symbol.cost})
                    .value_or(floor);
        else if (symbol.role == Role::Route && target.floor == " " && format.info.holdsMarks)
            translated[index] = result.legend.add({".", Role::Route}).value_or(floor);
        else if (symbol.text != floorSymbol(board).text &&
                 !(board.legend.hasCosts() && (costOf(symbol.text) || symbol.text == anyCost)))
            lost << toQString(symbol.text);
    }
    if (!lost.empty())
        warnings.push_back({FormatIssue::Kind::LostSymbols, 0, {}, lost});
    for (int row = 0; row < board.grid.rows(); ++row) {
        const std::span<const Cell> cells = board.grid.row(row);
        std::transform(cells.begin(), cells.end(), result.grid.writableRow(row).begin(),
                       [&](Cell cell) { return translated[cell]; });
    }
    result.ends = board.ends;
    return result;
}

/// Only a format that has room for marks can also fill a room with wall.
bool isLattice(const Board& board, bool mayFillRooms)
{
    const GridSize size = board.grid.size();
    for (int row = 1; !mayFillRooms && row < size.height; row += 2) {
        for (int column = 1; column < size.width; column += 2) {
            if (board.isWall({row, column}))
                return false;
        }
    }
    return hasLattice(board);
}

/// For a format that has only the walls of rooms.
void shutOutsideRooms(Board& board)
{
    const Cell floor = *board.legend.preferred(Role::Floor);
    const Cell wall = *board.legend.preferred(Role::Wall);
    for (const Position at : cellsWithRole(board.grid, board.legend, Role::Outside))
        board.grid.set(at, board.tiling.isPlace(at) ? floor : wall);
}

/// Each cell as a room, with a wall cell as a room that is shut on every side.
Board cellsAsRooms(const Board& board)
{
    Board result = board;
    const Cell floor = *board.legend.preferred(Role::Floor);
    result.grid = Grid({2 * board.grid.columns() + 1, 2 * board.grid.rows() + 1}, *board.legend.preferred(Role::Wall));
    const auto roomOf = [](Position at) { return Position{2 * at.row + 1, 2 * at.column + 1}; };
    for (Position at; at.row < board.grid.rows(); ++at.row) {
        for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
            result.grid.set(roomOf(at), floor);
            for (const Position step : {Position{0, 1}, Position{1, 0}}) {
                if (!board.isWall(at) && board.grid.contains(at + step) && !board.isWall(at + step))
                    result.grid.set(roomOf(at) + step, floor);
            }
        }
    }
    for (EndSet* set : {&result.ends.start, &result.ends.end})
        std::transform(set->cells.begin(), set->cells.end(), set->cells.begin(), roomOf);
    return result;
}

} // namespace

void markEnds(Board& board)
{
    const Ends guess = guessEnds(board);
    const bool areUnmarked = board.ends.start.origin != EndOrigin::Marked && board.ends.end.origin != EndOrigin::Marked;
    if (areUnmarked && guess.start.cells == board.ends.start.cells && guess.end.cells == board.ends.end.cells)
        return;
    const auto mark = [&](const EndSet& set, const Symbol& symbol) {
        const std::optional<Cell> cell = board.legend.add(symbol);
        for (const Position at : set.cells) {
            if (cell && !board.isWall(at))
                board.grid.set(at, *cell);
        }
    };
    mark(board.ends.start, {"S", Role::Start});
    mark(board.ends.end, {"E", Role::End});
}

std::optional<FormatTarget> findTarget(const QString& name)
{
    for (const Format& format : allFormats()) {
        if (const auto target = std::ranges::find(format.targets, name, &Target::name); target != format.targets.end())
            return FormatTarget{format, *target};
    }
    return std::nullopt;
}

QStringList saveTargets()
{
    QStringList names;
    for (const FormatInfo& info : formatTable()) {
        for (const Target& target : findFormat(info.name)->targets)
            names << target.name;
    }
    return names;
}

QStringList binaryTargets()
{
    QStringList names;
    for (const Format& format : allFormats()) {
        if (format.writeBinary)
            names << format.binaryTarget;
    }
    return names;
}

Source freshSource(const QString& target)
{
    const FormatTarget found = *findTarget(findTarget(target) ? target : saveTargets().front());
    auto style = std::make_shared<Style>();
    style->spelling = found.target.spelling;
    return {found.format.info.name, std::move(style)};
}

Expected<Board, FormatIssue> convertedFor(const FormatTarget& to, const Board& board,
                                          std::vector<FormatIssue>& warnings)
{
    Board result = inSymbolsOf(to.format, to.target, board, warnings);
    result.tiling = to.target.tiling;
    if (result.tiling.isRooms() && !to.format.info.holdsMarks)
        shutOutsideRooms(result);
    if (result.tiling.isRooms() && !isLattice(result, to.format.info.holdsMarks)) {
        if (!limits::allowsGrid(2 * board.grid.columns() + 1, 2 * board.grid.rows() + 1))
            return FormatIssue{FormatIssue::Kind::TooLarge};
        result = cellsAsRooms(result);
        warnings.push_back({FormatIssue::Kind::CellsBecameRooms});
    }
    if (to.format.info.holdsMarks) {
        markEnds(result);
    } else {
        const Ends again = to.target.isForContests   ? contestEnds(result)
                           : result.tiling.isRooms() ? guessEnds(result)
                                                     : Ends();
        if (result.ends.start.cells != again.start.cells || result.ends.end.cells != again.end.cells)
            warnings.push_back({FormatIssue::Kind::LostEnds});
        result.ends = again;
    }
    return result;
}

} // namespace gridwright
