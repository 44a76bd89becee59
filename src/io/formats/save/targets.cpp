#include "io/formats/save/targets.h"

#include "core/grid/drawing.h"
#include "core/grid/grid_limits.h"
#include "io/formats/codecs/rooms.h"
#include "io/formats/legend/costs.h"
#include "io/formats/legend/ends.h"
#include "io/formats/save/plain_floor.h"
#include "io/formats/save/writing.h"

namespace gridwright {

namespace {

bool isStartOrEnd(const Symbol& symbol)
{
    return symbol.role == Role::Start || symbol.role == Role::End;
}

/// Spells a board's symbols as a target does. Walls and plain floor get the target's own symbols. Keys, doors and all
/// others stay as they are wherever the format can hold them. The ends are left to markEnds().
class SymbolConverter {
public:
    SymbolConverter(const FormatTarget& to, const Board& board, OtherSymbols others)
        : m_info(to.format.info), m_target(to.target), m_board(board), m_counts(countSymbols(board.grid)),
          m_plainFloor(plainFloorOf(board)), m_writesCosts(board.legend.hasCosts() && m_info.holdsNumbers),
          m_others(others)
    {
    }

    Board convert(std::vector<FormatIssue>& warnings) const
    {
        Board result{.grid = Grid::uninitialised(m_board.grid.size()), .ends = m_board.ends};
        result.legend.setNumbersAreCosts(m_writesCosts || (m_board.legend.numbersAreCosts() && m_info.holdsMarks));
        result.numbers = m_writesCosts ? m_board.numbers : NumberPlane();
        const auto [floorText, wallText] = floorAndWall();
        const Cell floor = *result.legend.add({floorText});
        const Cell wall = *result.legend.add({wallText, Role::Wall});

        std::array<Cell, limits::symbols> converted{};
        QStringList lostSymbols;
        bool losesCosts = false;
        for (int cell = 0; cell < m_board.legend.size(); ++cell) {
            const Symbol& symbol = m_board.legend.symbols()[cell];
            converted[cell] = isBlocking(symbol.role) ? wall : floor;
            if (m_counts[cell] == 0)
                continue;
            const std::optional<Symbol> spelled = spelledInTarget(symbol);
            if (const std::optional<Cell> added = spelled ? result.legend.add(*spelled) : std::nullopt) {
                converted[cell] = *added;
            } else if (!isBlocking(symbol.role)) {
                losesCosts = losesCosts || symbol.cost != 1 || symbol.text == anyCost;
                if (!isPlain(symbol) && !isCost(symbol))
                    lostSymbols << toQString(symbol.text);
            }
        }
        if (losesCosts)
            warnings.push_back({FormatIssue::Kind::LostCosts});
        if (!lostSymbols.empty())
            warnings.push_back({FormatIssue::Kind::LostSymbols, 0, {}, lostSymbols});

        for (int row = 0; row < m_board.grid.rows(); ++row) {
            std::ranges::transform(m_board.grid.row(row), result.grid.writableRow(row).begin(),
                                   [&](Cell cell) { return converted[cell]; });
        }
        return result;
    }

private:
    /// Whether the target's floor or wall says all that the symbol does, apart from the ends.
    bool isPlain(const Symbol& symbol) const
    {
        return isBlocking(symbol.role) || isStartOrEnd(symbol) ||
               (m_plainFloor && symbol.text == m_board.legend[*m_plainFloor].text && symbol.cost == 1);
    }

    bool isCost(const Symbol& symbol) const
    {
        return m_board.legend.hasCosts() && symbol.role == Role::Floor &&
               (symbol.cost != 1 || costOf(symbol.text) || symbol.text == anyCost);
    }

    bool canKeep(const Symbol& symbol) const
    {
        const bool looksLikeAnEnd = symbol.role == Role::Floor && (symbol.text == "S" || symbol.text == "E");
        const bool fitsInACell = m_info.holdsNumbers || symbolCount(symbol.text) == 1;
        // Among thin walls, these symbols draw the maze itself.
        const bool looksLikeAWall = m_target.tiling.isRooms() && containsAnyOf(symbol.text, "+-|# ");
        return m_others == OtherSymbols::Stay && m_info.holdsMarks && fitsInACell && !looksLikeAWall &&
               !looksLikeAnEnd && symbol.role != Role::Missing;
    }

    /// Returns nothing if the symbol becomes the target's floor or wall.
    std::optional<Symbol> spelledInTarget(const Symbol& symbol) const
    {
        if (symbol.role == Role::Outside && (m_info.holdsMarks || m_target.tiling.isRooms()))
            return Symbol{std::string(outsideText), Role::Outside};
        if (m_writesCosts && isCost(symbol))
            return Symbol{symbol.text == anyCost ? symbol.text : numberText(symbol.cost), Role::Floor, symbol.cost};
        if (symbol.role == Role::Route && m_target.floor == " " && m_info.holdsMarks && !keeps("."))
            return Symbol{".", Role::Route};
        return !isPlain(symbol) && canKeep(symbol) ? std::optional(symbol) : std::nullopt;
    }

    /// Whether that symbol stays in the grid with a meaning of its own.
    bool keeps(const std::string& text) const
    {
        const std::optional<Cell> cell = m_board.legend.find(text);
        if (!cell || m_counts[*cell] == 0)
            return false;
        const Symbol& symbol = m_board.legend[*cell];
        return !isPlain(symbol) && canKeep(symbol) && !(m_writesCosts && isCost(symbol));
    }

    /// Returns the target's floor and wall symbols. If the grid uses one of them for something else, such as a portal
    /// called 1, returns the grid's own.
    std::pair<std::string, std::string> floorAndWall() const
    {
        const bool hasNumberCosts = m_writesCosts || (m_info.holdsMarks && m_board.legend.numbersAreCosts());
        const std::string floor = hasNumberCosts ? "1" : m_target.floor;
        const std::string wall = hasNumberCosts ? "#" : m_target.wall;
        if (keeps(floor) || keeps(wall))
            return {floorSymbol(m_board).text, wallSymbol(m_board).text};
        return {floor, wall};
    }

    const FormatInfo& m_info;
    const Target& m_target;
    const Board& m_board;
    SymbolCounts m_counts;
    std::optional<Cell> m_plainFloor;
    bool m_writesCosts; ///< Each cell is written as the number that it costs.
    OtherSymbols m_others;
};

/// Thin walls can show a symbol only in a room, so symbols in passages become floor.
void clearSymbolsBetweenRooms(Board& board, std::vector<FormatIssue>& warnings)
{
    const Cell floor = *board.legend.preferred(Role::Floor);
    QStringList lost;
    for (Position at; at.row < board.grid.rows(); ++at.row) {
        for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
            if (board.tiling.isPlace(at) || board.isWall(at) || board.grid.at(at) == floor ||
                board.roleAt(at) == Role::Route)
                continue;
            if (const QString text = toQString(board.textAt(at)); !lost.contains(text))
                lost << text;
            board.grid.set(at, floor);
        }
    }
    if (!lost.empty())
        warnings.push_back({FormatIssue::Kind::LostSymbols, 0, {}, lost});
}

/// The mark of an end: its usual letter, unless the board gives that letter another meaning, as for a door called E.
Symbol markOfEnd(const Legend& legend, Role role)
{
    const std::string_view letters = role == Role::Start ? "SP@" : "EGFX$";
    const auto isFree = [&legend](const char& letter) {
        const std::optional<Cell> known = legend.find({&letter, 1});
        return !known || !isRuleRole(legend.role(*known));
    };
    return {std::string(1, *std::find_if(letters.begin(), letters.end() - 1, isFree)), role};
}

/// Whether the board can be written as rooms. Only a format that can hold marks can also fill a room with wall.
bool fitsIntoRooms(const Board& board, bool mayFillRooms)
{
    const GridSize size = board.grid.size();
    for (int row = 1; !mayFillRooms && row < size.height; row += 2) {
        for (int column = 1; column < size.width; column += 2) {
            if (board.isWall({row, column}))
                return false;
        }
    }
    return hasPosts(board);
}

/// Turns the outside into closed rooms, for a format that stores only the walls of rooms.
void shutOutsideRooms(Board& board)
{
    const Cell floor = *board.legend.preferred(Role::Floor);
    const Cell wall = *board.legend.preferred(Role::Wall);
    for (const Position at : cellsWithRole(board.grid, board.legend, Role::Outside))
        board.grid.set(at, board.tiling.isPlace(at) ? floor : wall);
}

/// Turns each cell into a room. A wall cell becomes a room that is closed on every side.
Board cellsAsRooms(const Board& board)
{
    Board result = board;
    const Cell floor = *board.legend.preferred(Role::Floor);
    result.grid = Grid({2 * board.grid.columns() + 1, 2 * board.grid.rows() + 1}, *board.legend.preferred(Role::Wall));
    for (Position at; at.row < board.grid.rows(); ++at.row) {
        for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
            result.grid.set(cellOfRoom(at),
                            board.isWall(at) || board.roleAt(at) == Role::Route ? floor : board.grid.at(at));
            for (const Position step : {Position{0, 1}, Position{1, 0}}) {
                if (!board.isWall(at) && board.grid.contains(at + step) && !board.isWall(at + step))
                    result.grid.set(cellOfRoom(at) + step, floor);
            }
        }
    }
    for (EndSet* set : {&result.ends.start, &result.ends.end})
        std::transform(set->cells.begin(), set->cells.end(), set->cells.begin(), cellOfRoom);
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
    mark(board.ends.start, markOfEnd(board.legend, Role::Start));
    mark(board.ends.end, markOfEnd(board.legend, Role::End));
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
        for (const Target& target : findFormat(info.name)->targets) {
            if (!target.isForLattices)
                names << target.name;
        }
    }
    return names;
}

QString latticeTarget()
{
    for (const Format& format : allFormats()) {
        if (const auto target = std::ranges::find(format.targets, true, &Target::isForLattices);
            target != format.targets.end())
            return target->name;
    }
    return {};
}

std::optional<FormatIssue> whyNotInTarget(const Board& board, const QString& target)
{
    const bool isLattice = board.tiling.hasLatticePassages();
    if (target.isEmpty() || isLattice == (target == latticeTarget()))
        return std::nullopt;
    return FormatIssue{isLattice ? FormatIssue::Kind::OnlyLatticeHolds : FormatIssue::Kind::NotALattice};
}

QStringList binaryTargets()
{
    QStringList names;
    for (const Format& format : allFormats()) {
        if (!format.info.binaryTarget.isEmpty())
            names << format.info.binaryTarget;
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
                                          std::vector<FormatIssue>& warnings, OtherSymbols others)
{
    Board result = SymbolConverter(to, board, others).convert(warnings);
    result.tiling = board.tiling.lattice() && !to.target.tiling.isRooms() ? board.tiling : to.target.tiling;
    if (result.tiling.isRooms() && !to.format.info.holdsMarks)
        shutOutsideRooms(result);
    if (result.tiling.isRooms() && !fitsIntoRooms(result, to.format.info.holdsMarks)) {
        if (!limits::allowsGrid(2 * board.grid.columns() + 1, 2 * board.grid.rows() + 1))
            return FormatIssue{FormatIssue::Kind::TooLarge};
        result = cellsAsRooms(result);
        warnings.push_back({FormatIssue::Kind::CellsBecameRooms});
    }
    if (const std::vector<Position> openings = openBorderCells(result); to.target.closesBorder && !openings.empty()) {
        for (const Position at : openings)
            result.grid.set(at, *result.legend.preferred(Role::Wall));
        warnings.push_back({FormatIssue::Kind::LostOpenings});
    }
    if (to.format.info.holdsMarks) {
        if (result.tiling.isRooms())
            clearSymbolsBetweenRooms(result, warnings);
        markEnds(result);
    } else {
        Ends again;
        if (to.target.usualEnds)
            again = to.target.usualEnds(result);
        else if (result.tiling.isRooms())
            again = guessEnds(result);
        if (result.ends.start.cells != again.start.cells || result.ends.end.cells != again.end.cells)
            warnings.push_back({FormatIssue::Kind::LostEnds});
        result.ends = again;
    }
    return result;
}

} // namespace gridwright
