#include "grid/drawing.h"

#include <charconv>

namespace gridwright {

namespace {

EndSet& endsOfRole(Ends& ends, Role role)
{
    return role == Role::Start ? ends.start : ends.end;
}

bool isMark(Role role)
{
    return role == Role::Start || role == Role::End;
}

bool isOnlyMark(const Board& board, Role role)
{
    return isMark(role) && (role == Role::Start ? board.ends.start : board.ends.end).cells.size() == 1;
}

/// A board that takes single cells, and keeps its ends right without looking at the rest of the grid.
class Sketch {
public:
    explicit Sketch(const Board& board) : m_original(board), m_board(board) {}

    std::optional<Cell> cellFor(const Symbol& symbol) { return m_board.legend.add(symbol); }
    const Board& board() const { return m_board; }
    Ends& ends() { return m_board.ends; }

    /// The symbols that mark this role become floor, and keep their cells.
    void releaseMarks(Role role)
    {
        while (const std::optional<Cell> mark = m_board.legend.preferred(role))
            m_board.legend.setRole(*mark, Role::Floor);
        m_keepsLegend = true;
    }

    void put(Position at, Cell cell)
    {
        const Cell old = m_board.grid.at(at);
        const Role role = m_board.legend.role(cell);
        if (old == cell || !canHold(m_board, at, role))
            return;
        m_board.grid.set(at, cell);
        m_keepsLegend = true;
        if (isMark(role))
            addMark(endsOfRole(m_board.ends, role), at);
    }

    Edit finish()
    {
        for (const Role role : {Role::Start, Role::End}) {
            EndSet& set = endsOfRole(m_board.ends, role);
            if (set.origin == EndOrigin::Marked)
                std::erase_if(set.cells, [&](Position at) { return m_board.roleAt(at) != role; });
            std::sort(set.cells.begin(), set.cells.end());
            set.cells.erase(std::unique(set.cells.begin(), set.cells.end()), set.cells.end());
        }
        if (!m_keepsLegend)
            m_board.legend = m_original.legend;
        return editBetween(m_original, m_board);
    }

private:
    static void addMark(EndSet& set, Position at)
    {
        if (set.origin != EndOrigin::Marked)
            set = {};
        set.cells.push_back(at);
    }

    const Board& m_original;
    Board m_board;
    bool m_keepsLegend = false; ///< Else what was added to it has found no use.
};

Symbol preferredOr(const Legend& legend, const Symbol& usual)
{
    const std::optional<Cell> cell = legend.preferred(usual.role);
    return cell ? legend[*cell] : usual;
}

/// Nothing if the legend has no such mark and the usual letter already means something else.
std::optional<Cell> markFor(Sketch& sketch, Role role)
{
    const auto cell = sketch.cellFor(preferredOr(sketch.board().legend, {role == Role::Start ? "S" : "E", role}));
    return cell && sketch.board().legend.role(*cell) == role ? cell : std::nullopt;
}

/// A mark is written only where it hides nothing.
bool isBareFloor(const Board& board, Position at)
{
    return board.grid.at(at) == board.legend.preferred(Role::Floor) || board.roleAt(at) == Role::Route;
}

/// A file with one mark and one guess would not open with the same ends, so both get their symbol.
void markOtherEnds(Sketch& sketch, Role role)
{
    const EndSet unmarked = endsOfRole(sketch.ends(), role);
    const std::optional<Cell> mark = unmarked.origin == EndOrigin::Marked ? std::nullopt : markFor(sketch, role);
    for (const Position at : unmarked.cells) {
        if (mark && isBareFloor(sketch.board(), at))
            sketch.put(at, *mark);
    }
}

/// An opening in the border of a room maze can hold no mark, but the room behind it can.
Position nearestRoom(const Board& board, Position at)
{
    return {std::min(at.row | 1, board.grid.rows() - 2), std::min(at.column | 1, board.grid.columns() - 2)};
}

} // namespace

Symbol wallSymbol(const Board& board)
{
    return preferredOr(board.legend, {"#", Role::Wall});
}

Symbol floorSymbol(const Board& board)
{
    return preferredOr(board.legend, {" ", Role::Floor});
}

Symbol symbolFor(const Legend& legend, const std::string& text)
{
    if (const std::optional<Cell> known = legend.find(text))
        return legend[*known];
    if (text == " ")
        return preferredOr(legend, {text, Role::Floor});
    if (text == "#")
        return {text, Role::Wall};
    if ((text == "S" || text == "s") && !legend.preferred(Role::Start))
        return {text, Role::Start};
    if ((text == "E" || text == "e") && !legend.preferred(Role::End))
        return {text, Role::End};
    int cost = 1;
    if (legend.hasCosts() && std::from_chars(text.data(), text.data() + text.size(), cost).ec == std::errc() &&
        cost >= 0)
        return {text, Role::Floor, cost};
    return {text, Role::Floor};
}

bool canHold(const Board& board, Position at, Role role)
{
    if (!board.hasRooms)
        return true;
    const int oddCoordinates = (at.row & 1) + (at.column & 1);
    if (oddCoordinates == 0)
        return role == Role::Wall;
    return oddCoordinates == 2 ? role != Role::Wall : !isMark(role);
}

Edit paintEdit(const Board& board, const Shape& shape, const Symbol& symbol, OverEnds overEnds)
{
    Sketch sketch(board);
    const std::optional<Cell> cell = sketch.cellFor(symbol);
    if (!cell)
        return {};
    for (const Span& span : shape) {
        const Area area = Area{span.row, span.column, span.row + 1, span.column + span.length}.intersected(
            Area::whole(board.grid.size()));
        for (int column = area.left; column < area.right && !area.isEmpty(); ++column) {
            const Position at{span.row, column};
            if (overEnds == OverEnds::Overwrite || !isOnlyMark(board, board.roleAt(at)))
                sketch.put(at, *cell);
        }
    }
    return sketch.finish();
}

Edit fillEdit(const Board& board, Position seed, const Symbol& symbol, const Control& control)
{
    Board filled = board;
    const std::optional<Cell> cell = filled.legend.add(symbol);
    const Cell target = board.grid.at(seed);
    if (!cell || *cell == target || isOnlyMark(board, board.roleAt(seed)))
        return {};

    std::vector<Position> waiting{seed};
    while (!waiting.empty() && !control.cancelled()) {
        const Position at = waiting.back();
        waiting.pop_back();
        if (filled.grid.at(at) != target)
            continue;
        const std::span<Cell> cells = filled.grid.writableRow(at.row);
        int left = at.column;
        int right = at.column + 1;
        while (left > 0 && cells[left - 1] == target)
            --left;
        while (right < board.grid.columns() && cells[right] == target)
            ++right;
        std::fill(cells.begin() + left, cells.begin() + right, *cell);
        for (const int row : {at.row - 1, at.row + 1}) {
            if (!board.grid.contains({row, left}))
                continue;
            const std::span<const Cell> beside = filled.grid.row(row);
            for (int column = left; column < right; ++column) {
                if (beside[column] == target && (column == left || beside[column - 1] != target))
                    waiting.push_back({row, column});
            }
        }
    }
    for (int row = 0; board.hasRooms && row < board.grid.rows(); ++row) {
        for (int column = 0; column < board.grid.columns(); ++column) {
            if (!canHold(board, {row, column}, filled.legend.role(*cell)))
                filled.grid.set({row, column}, board.grid.at({row, column}));
        }
    }
    followMarks(filled);
    return editBetween(board, filled);
}

Edit pasteEdit(const Board& board, const Board& fragment, Position corner)
{
    Sketch sketch(board);
    std::array<std::optional<Cell>, 256> translated;
    const GridSize size = fragment.grid.size();
    const Area area = Area{corner.row, corner.column, corner.row + size.height, corner.column + size.width}.intersected(
        Area::whole(board.grid.size()));
    for (int row = area.top; row < area.bottom; ++row) {
        for (int column = area.left; column < area.right; ++column) {
            const Cell source = fragment.grid.at(Position{row, column} - corner);
            if (fragment.legend.role(source) == Role::Missing)
                continue;
            if (!translated[source])
                translated[source] = sketch.cellFor(symbolFor(sketch.board().legend, fragment.legend[source].text));
            if (!translated[source])
                return {};
            sketch.put({row, column}, *translated[source]);
        }
    }
    return sketch.finish();
}

Edit mendEdit(const Board& board)
{
    Sketch sketch(board);
    if (const std::optional<Cell> floor = sketch.cellFor(floorSymbol(board))) {
        for (const Position at : cellsWithRole(board.grid, board.legend, Role::Missing))
            sketch.put(at, *floor);
    }
    return sketch.finish();
}

bool canPlaceEnd(const Board& board, const EndMove& move)
{
    if (!board.grid.contains(move.to))
        return false;
    const Position to = board.hasRooms ? nearestRoom(board, move.to) : move.to;
    const EndSet& set = move.role == Role::Start ? board.ends.start : board.ends.end;
    const EndSet& others = move.role == Role::Start ? board.ends.end : board.ends.start;
    // One mark among several can only be a mark, wherever it goes.
    const bool staysAMark = move.from && set.origin == EndOrigin::Marked && set.cells.size() > 1;
    return !others.contains(to) && !board.isWall(to) && (!staysAMark || isBareFloor(board, to) || to == move.from);
}

Edit moveEndEdit(const Board& board, const EndMove& move)
{
    if (!canPlaceEnd(board, move))
        return {};
    const Role otherRole = move.role == Role::Start ? Role::End : Role::Start;
    const Position to = board.hasRooms ? nearestRoom(board, move.to) : move.to;
    Sketch sketch(board);
    EndSet& set = endsOfRole(sketch.ends(), move.role);
    EndSet& others = endsOfRole(sketch.ends(), otherRole);
    if (set.contains(to) && (move.from || set.cells.size() == 1))
        return {};

    const std::optional<Position> moved = set.cells.size() == 1 ? set.cells.front() : move.from;
    std::vector<Position> places = moved ? set.cells : std::vector<Position>();
    std::erase(places, moved);
    places.push_back(to);

    const bool hasMarks = set.origin == EndOrigin::Marked && !set.cells.empty();
    const bool leavesMarks = hasMarks && !moved;
    const std::optional<Cell> floor = sketch.cellFor(floorSymbol(board));
    if (leavesMarks || (hasMarks && !floor))
        sketch.releaseMarks(move.role);
    else if (hasMarks)
        sketch.put(*moved, *floor);

    const bool hidesNothing = std::all_of(places.begin(), places.end(), [&](Position at) {
        return isBareFloor(board, at) || board.roleAt(at) == move.role;
    });
    const bool writesMarks = hidesNothing && !leavesMarks && (hasMarks || move.writeMarks);
    const std::optional<Cell> mark = writesMarks ? markFor(sketch, move.role) : std::nullopt;
    if (!mark) {
        set = {places, EndOrigin::Given};
        return sketch.finish();
    }
    // A mark that moves keeps its symbol.
    for (const Position at : hasMarks ? std::vector{to} : places)
        sketch.put(at, hasMarks ? board.grid.at(*moved) : *mark);
    if (board.hasRooms && others.origin != EndOrigin::Marked)
        std::transform(others.cells.begin(), others.cells.end(), others.cells.begin(),
                       [&](Position at) { return nearestRoom(board, at) == to ? at : nearestRoom(board, at); });
    if (move.writeMarks)
        markOtherEnds(sketch, otherRole);
    return sketch.finish();
}

void followMarks(Board& board)
{
    Ends marks = markedEnds(board.grid, board.legend);
    for (const Role role : {Role::Start, Role::End}) {
        EndSet& set = endsOfRole(board.ends, role);
        std::erase_if(set.cells, [&](Position at) { return !board.grid.contains(at); });
        if (set.origin == EndOrigin::Marked || set.cells.empty() || !endsOfRole(marks, role).cells.empty())
            set = std::move(endsOfRole(marks, role));
    }
}

} // namespace gridwright
