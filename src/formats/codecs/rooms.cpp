#include "formats/codecs/rooms.h"

#include "grid/grid_limits.h"

namespace gridwright {

bool allowsRooms(std::int64_t width, std::int64_t height)
{
    return limits::allowsGrid(2 * width + 1, 2 * height + 1);
}

Cells roomCells()
{
    return {.tiling = Tiling::rooms(), .fixedLegend = FixedLegend{{"#"}, {" "}}};
}

CellsOrIssue cellsOfRooms(const Input& input, Rooms& rooms)
{
    Cells cells = roomCells();
    cells.grid = Grid::uninitialised({2 * rooms.size.width + 1, 2 * rooms.size.height + 1});
    const auto isWall = [&](Position at) {
        if (at.row % 2 == at.column % 2)
            return at.row % 2 == 0;
        const bool isLevel = at.row % 2 == 0;
        const Position after{at.row / 2, at.column / 2};
        const Position before = after - (isLevel ? Position{1, 0} : Position{0, 1});
        const bool hasBefore = rooms.size.contains(before);
        const bool hasAfter = rooms.size.contains(after);
        const bool byBefore = hasBefore && (rooms.at(before) & (isLevel ? Rooms::south : Rooms::east)) != 0;
        const bool byAfter = hasAfter && (rooms.at(after) & (isLevel ? Rooms::north : Rooms::west)) != 0;
        if (hasBefore && hasAfter && byBefore != byAfter && cells.warnings.empty())
            cells.warnings.push_back({FormatIssue::Kind::WallsDisagree, 0, at, {cellDetail(at)}});
        return byBefore || byAfter;
    };
    std::string text(cells.grid.columns(), ' ');
    for (int row = 0; row < cells.grid.rows(); ++row) {
        if (!input.proceed(row, cells.grid.rows()))
            return FormatIssue{FormatIssue::Kind::Cancelled};
        for (int column = 0; column < cells.grid.columns(); ++column)
            text[column] = isWall({row, column}) ? '#' : ' ';
        cells.symbols.countAscii(text, {row, 0}, cells.grid.writableRow(row).data());
    }
    return cells;
}

} // namespace gridwright
