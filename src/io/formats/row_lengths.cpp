#include "io/formats/format.h"

// The members of Cells that handle rows of different lengths.

namespace gridwright {

namespace {

int usualLength(const std::vector<int>& lengths)
{
    std::map<int, int, std::greater<>> rowsOfLength;
    for (const int length : lengths)
        rowsOfLength[length] += length > 0 ? 1 : 0;
    return std::ranges::max_element(rowsOfLength, {}, [](const auto& entry) { return entry.second; })->first;
}

/// Returns the symbol of the outer wall, if every row of unusual length either lacks that symbol at its right end or
/// has it twice. With `mayBeShort`, short rows are accepted as they are.
std::optional<Cell> wallForRepair(const Grid& grid, const std::vector<int>& lengths, int usual, bool mayBeShort)
{
    if (grid.rows() < 3 || usual < 3 || lengths.front() == 0 || (mayBeShort && grid.columns() == usual))
        return std::nullopt;
    const Cell wall = grid.at({0, lengths.front() - 1});
    const auto wallsIn = [&](int row) { return std::ranges::count(grid.row(row).first(lengths[row]), wall); };
    int openings = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        const int length = lengths[row];
        const bool endsInWall = length > 0 && grid.at({row, length - 1}) == wall;
        const bool hasWallTwice = length == usual + 1 && endsInWall && grid.at({row, usual - 1}) == wall;
        const bool lacksWall = length == usual - 1 && (!endsInWall || wallsIn(row) + 1 >= length);
        if (length == usual || (length < usual && mayBeShort))
            openings += length == usual && endsInWall ? 0 : 1;
        else if (!hasWallTwice && !lacksWall)
            return std::nullopt;
    }
    constexpr int mostRowsWithOneOpening = 6;
    const bool isClosed = openings <= (grid.rows() > mostRowsWithOneOpening ? 2 : 1) &&
                          wallsIn(0) + 2 >= lengths.front() && wallsIn(grid.rows() - 1) + 2 >= lengths.back();
    return isClosed ? std::optional(wall) : std::nullopt;
}

} // namespace

void Cells::checkLengths(const std::vector<int>& lengths)
{
    const int usual = usualLength(lengths);
    const auto uneven = std::ranges::find_if(lengths, [usual](int length) { return length != usual; });
    if (uneven == lengths.end())
        return;
    const Position at{static_cast<int>(uneven - lengths.begin()), std::min(*uneven, usual)};
    if (!badRow || badRow->at > at)
        badRow = {FormatIssue::Kind::UnevenRow,
                  layout.lineOfRow[at.row],
                  at,
                  {QString::number(*uneven), QString::number(usual)}};
}

void Cells::equaliseRows(const std::vector<int>& lengths, std::string_view floor)
{
    if (std::ranges::count(lengths, grid.columns()) == std::ssize(lengths))
        return;
    const int usual = usualLength(lengths);
    const bool mayMend = !badRow && numbers.isEmpty() && !symbols.overflowed();
    const std::optional<Cell> wall = mayMend ? wallForRepair(grid, lengths, usual, !floor.empty()) : std::nullopt;
    const std::string wallText = wall ? symbols.tallies()[*wall].text : "";
    if (!wall || wallText == "." || wallText == "0") {
        if (floor.empty())
            checkLengths(lengths);
        padRows(*this, lengths, floor.empty() ? missingText : floor);
        return;
    }

    const auto uneven =
        std::ranges::find_if(lengths, [&](int length) { return floor.empty() ? length != usual : length > usual; });
    warnings.push_back({FormatIssue::Kind::MendedRow,
                        layout.lineOfRow[uneven - lengths.begin()],
                        {},
                        {QString::number(*uneven), QString::number(usual)}});
    Grid mended = Grid::uninitialised({usual, grid.rows()});
    std::vector<int> kept;
    for (int row = 0; row < grid.rows(); ++row) {
        kept.push_back(std::min(lengths[row], usual));
        std::ranges::copy(grid.row(row).first(kept.back()), mended.writableRow(row).begin());
        symbols.count(wallText, {row, 0}, kept.back() - lengths[row]);
    }
    grid = std::move(mended);
    padRows(*this, kept, floor.empty() ? wallText : floor);
}

} // namespace gridwright
