#include "core/grid/drawing.h"

#include "core/grid/reshape.h"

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

/// Collects changes to single cells on a copy of a board, and keeps its ends up to date without scanning the grid.
class EditBuilder {
public:
    explicit EditBuilder(const Board& board) : m_original(board), m_board(board) {}

    std::optional<Content> addSymbol(const Symbol& symbol) { return m_board.addSymbol(symbol); }
    const Board& board() const { return m_board; }
    Ends& ends() { return m_board.ends; }

    /// Gives the role Floor to every symbol that has this role. The cells do not change.
    void turnMarksIntoFloor(Role role)
    {
        while (const std::optional<Cell> mark = m_board.legend.preferred(role))
            m_board.legend.setRole(*mark, Role::Floor);
        m_hasChanged = true;
    }

    void put(Position at, Content content)
    {
        const Role role = m_board.legend.role(content.cell);
        if (m_board.contentAt(at) == content || !m_board.tiling.canHold(at, role))
            return;
        m_board.put(at, content);
        m_hasChanged = true;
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
        if (!m_hasChanged) {
            m_board.legend = m_original.legend;
            m_board.numbers = m_original.numbers;
        }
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
    bool m_hasChanged = false; ///< If it is false, symbols that were added to the legend are dropped again.
};

Symbol preferredOr(const Legend& legend, const Symbol& usual)
{
    const std::optional<Cell> cell = legend.preferred(usual.role);
    return cell ? legend[*cell] : usual;
}

/// Returns the mark for a start or an end, or nothing if the legend has none and the usual letter means something else.
std::optional<Content> markFor(EditBuilder& builder, Role role)
{
    const auto cell = builder.addSymbol(preferredOr(builder.board().legend, {role == Role::Start ? "S" : "E", role}));
    return cell && builder.board().legend.role(cell->cell) == role ? cell : std::nullopt;
}

/// Whether a mark can be written here without hiding anything.
bool isBareFloor(const Board& board, Position at)
{
    return board.grid.at(at) == board.legend.preferred(Role::Floor) || board.roleAt(at) == Role::Route;
}

/// Writes marks for unmarked ends of this role. A file with one mark and one guessed end would not open with the same
/// ends again.
void markOtherEnds(EditBuilder& builder, Role role)
{
    const EndSet unmarked = endsOfRole(builder.ends(), role);
    const std::optional<Content> mark = unmarked.origin == EndOrigin::Marked ? std::nullopt : markFor(builder, role);
    for (const Position at : unmarked.cells) {
        if (mark && isBareFloor(builder.board(), at))
            builder.put(at, *mark);
    }
}

/// Translates a cell of the fragment, so that walls stay walls and floor stays floor even if the board uses other
/// symbols for them.
Symbol translatedSymbol(const Board& board, const Board& fragment, Position at)
{
    const Cell cell = fragment.grid.at(at);
    const Symbol& symbol = fragment.legend[cell];
    if (board.legend.find(symbol.text) || fragment.legend.numbersAreCosts() || board.legend.numbersAreCosts())
        return symbolFor(board.legend, fragment.textAt(at));
    if (cell == fragment.legend.preferred(Role::Wall))
        return wallSymbol(board);
    if (cell == fragment.legend.preferred(Role::Floor) && fragment.legend.preferred(Role::Wall))
        return floorSymbol(board);
    return symbol.role == Role::Arrow ? symbol : symbolFor(board.legend, symbol.text);
}

/// Returns false if the legend has no room for the fragment's symbols.
bool pasteInto(EditBuilder& builder, const Board& fragment, Position corner)
{
    std::array<std::optional<Content>, 256> translated;
    const Area area = Area::at(corner, fragment.grid.size()).intersected(Area::whole(builder.board().grid.size()));
    for (int row = area.top; row < area.bottom; ++row) {
        for (int column = area.left; column < area.right; ++column) {
            const Position from = Position{row, column} - corner;
            const Cell source = fragment.grid.at(from);
            if (fragment.legend.role(source) == Role::Missing)
                continue;
            if (!translated[source] || fragment.legend[source].standsForNumbers())
                translated[source] = builder.addSymbol(translatedSymbol(builder.board(), fragment, from));
            if (!translated[source])
                return false;
            builder.put({row, column}, *translated[source]);
        }
    }
    return true;
}

Symbol backgroundAround(const Board& board, Area area)
{
    SymbolCounts counts{};
    std::int64_t all = 0;
    for (const Span& span : outlineShape({area.top - 1, area.left - 1, area.bottom + 1, area.right + 1})) {
        for (Position at{span.row, span.column}; at.column < span.column + span.length; ++at.column) {
            if (board.grid.contains(at)) {
                ++counts[board.grid.at(at)];
                ++all;
            }
        }
    }
    const auto commonest = static_cast<Cell>(std::ranges::max_element(counts) - counts.begin());
    const Symbol& symbol = board.legend[commonest];
    constexpr double surroundingShare = 0.75;
    const bool surrounds = static_cast<double>(counts[commonest]) > surroundingShare * static_cast<double>(all) &&
                           !isMark(symbol.role) && !symbol.standsForNumbers();
    return surrounds && !board.tiling.isRooms() ? symbol : floorSymbol(board);
}

/// Fills the area with the background. In a room maze, the outer border is kept.
void clearArea(EditBuilder& builder, Area area)
{
    const Board& board = builder.board();
    const std::optional<Content> background = builder.addSymbol(backgroundAround(board, area));
    if (board.tiling.isRooms())
        area = area.intersected({1, 1, board.grid.rows() - 1, board.grid.columns() - 1});
    if (!background)
        return;
    for (int row = area.top; row < area.bottom; ++row) {
        for (int column = area.left; column < area.right; ++column)
            builder.put({row, column}, *background);
    }
}

} // namespace

Symbol wallSymbol(const Board& board)
{
    const Symbol wall = preferredOr(board.legend, {"#", Role::Wall});
    return wall.standsForNumbers() ? symbolFor(board.legend, "-1") : wall;
}

Symbol floorSymbol(const Board& board)
{
    return preferredOr(board.legend, {" ", Role::Floor});
}

bool drawsInRooms(const Symbol& symbol, const Board& board)
{
    return symbol.role != Role::Wall && symbol.text != floorSymbol(board).text;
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
    if (const std::optional<double> number = numberOf(text); legend.numbersAreCosts() && (number || text == "inf"))
        return number >= 0 ? Symbol{text, Role::Floor, *number} : Symbol{text, Role::Wall};
    return {text, Role::Floor};
}

Edit paintEdit(const Board& board, const Shape& shape, const Symbol& symbol, OverEnds overEnds)
{
    EditBuilder builder(board);
    const std::optional<Content> cell = builder.addSymbol(symbol);
    if (!cell)
        return {};
    for (const Span& span : shape) {
        const Area area = Area{span.row, span.column, span.row + 1, span.column + span.length}.intersected(
            Area::whole(board.grid.size()));
        for (int column = area.left; column < area.right && !area.isEmpty(); ++column) {
            const Position at{span.row, column};
            if (overEnds == OverEnds::Overwrite || !isOnlyMark(board, board.roleAt(at)))
                builder.put(at, *cell);
        }
    }
    return builder.finish();
}

Edit fillEdit(const Board& board, Area within, Position seed, const Symbol& symbol, const Control& control)
{
    Board filled = board;
    const std::optional<Content> content = filled.addSymbol(symbol);
    const Content target = board.contentAt(seed);
    if (!content || *content == target || isOnlyMark(board, board.roleAt(seed)))
        return {};

    within = within.intersected(Area::whole(board.grid.size()));
    const auto isTarget = [&](Position at) { return within.contains(at) && filled.contentAt(at) == target; };
    std::vector<Position> waiting{seed};
    while (!waiting.empty() && !control.cancelled()) {
        const Position at = waiting.back();
        waiting.pop_back();
        int left = at.column;
        while (isTarget(at) && isTarget({at.row, left - 1}))
            --left;
        int right = left;
        for (; isTarget({at.row, right}); ++right)
            filled.put({at.row, right}, *content);
        for (const int row : {at.row - 1, at.row + 1}) {
            bool isInRun = false;
            for (int column = left; column < right; ++column) {
                if (const bool wasInRun = std::exchange(isInRun, isTarget({row, column})); isInRun && !wasInRun)
                    waiting.push_back({row, column});
            }
        }
    }
    if (board.tiling.isRooms()) {
        for (Position at; at.row < board.grid.rows(); ++at.row) {
            for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
                if (!board.tiling.canHold(at, filled.legend.role(content->cell)))
                    filled.put(at, board.contentAt(at));
            }
        }
    }
    followMarks(filled);
    return editBetween(board, filled);
}

Edit pasteEdit(const Board& board, const Board& fragment, Position corner)
{
    EditBuilder builder(board);
    return pasteInto(builder, fragment, corner) ? builder.finish() : Edit{};
}

Board inSymbolsOfBoard(const Board& board, const Board& fragment)
{
    Board blank{.legend = board.legend};
    blank.grid = Grid(fragment.grid.size(), blank.legend.add(floorSymbol(board)).value_or(0));
    if (!board.numbers.isEmpty())
        blank.numbers = NumberPlane(fragment.grid.size());
    applyEdit(blank, pasteEdit(blank, fragment, {}));
    return blank;
}

Edit replaceEdit(const Board& board, Area area, Position like, const Symbol& symbol)
{
    EditBuilder builder(board);
    const std::optional<Content> content = builder.addSymbol(symbol);
    const Content replaced = board.contentAt(like);
    area = area.intersected(Area::whole(board.grid.size()));
    if (!content)
        return builder.finish();
    for (int row = area.top; row < area.bottom; ++row) {
        for (int column = area.left; column < area.right; ++column) {
            if (board.contentAt({row, column}) == replaced)
                builder.put({row, column}, *content);
        }
    }
    return builder.finish();
}

Edit moveEdit(const Board& board, const AreaMove& move)
{
    EditBuilder builder(board);
    Board piece = move.turn.of(croppedWithEnds(board, move.from));
    if (!move.isCopy)
        clearArea(builder, move.from);
    for (const Role role : {Role::Start, Role::End}) {
        const std::vector<Position>& carried = endsOfRole(piece.ends, role).cells;
        EndSet& set = endsOfRole(builder.ends(), role);
        // An end that was guessed at the grid's corner stays there, whatever is moved.
        if (carried.empty() || set.origin == EndOrigin::Corner)
            continue;
        if (move.isCopy && set.origin == EndOrigin::Marked && set.cells.size() == 1) {
            piece.put(carried.front(), piece.addSymbol(floorSymbol(board)).value_or(Content()));
        } else if (!move.isCopy && set.origin != EndOrigin::Marked) {
            std::erase_if(set.cells, [&](Position at) { return move.from.contains(at); });
            for (const Position at : carried)
                set.cells.push_back(at + move.to);
            set.origin = EndOrigin::Given;
        }
    }
    return pasteInto(builder, piece, move.to) ? builder.finish() : Edit{};
}

Edit fillMissingEdit(const Board& board)
{
    EditBuilder builder(board);
    if (const std::optional<Content> floor = builder.addSymbol(floorSymbol(board))) {
        for (const Position at : cellsWithRole(board.grid, board.legend, Role::Missing))
            builder.put(at, *floor);
    }
    return builder.finish();
}

bool canPlaceEnd(const Board& board, const EndMove& move)
{
    if (!board.grid.contains(move.to))
        return false;
    const Position to = board.tiling.nearestPlace(move.to, board.grid.size());
    const EndSet& set = move.role == Role::Start ? board.ends.start : board.ends.end;
    const EndSet& others = move.role == Role::Start ? board.ends.end : board.ends.start;
    // One of several marks cannot be stored as a position, so its target must be able to hold a mark.
    const bool staysAMark = move.from && set.origin == EndOrigin::Marked && set.cells.size() > 1;
    return !others.contains(to) && !board.isWall(to) && (!staysAMark || isBareFloor(board, to) || to == move.from);
}

Edit moveEndEdit(const Board& board, const EndMove& move)
{
    if (!canPlaceEnd(board, move))
        return {};
    const Role otherRole = move.role == Role::Start ? Role::End : Role::Start;
    const Position to = board.tiling.nearestPlace(move.to, board.grid.size());
    EditBuilder builder(board);
    EndSet& set = endsOfRole(builder.ends(), move.role);
    EndSet& others = endsOfRole(builder.ends(), otherRole);
    if (set.contains(to) && (move.from || set.cells.size() == 1))
        return {};

    const std::optional<Position> moved = set.cells.size() == 1 ? set.cells.front() : move.from;
    std::vector<Position> places = moved ? set.cells : std::vector<Position>();
    std::erase(places, moved);
    places.push_back(to);

    const bool hasMarks = set.origin == EndOrigin::Marked && !set.cells.empty();
    const bool leavesMarks = hasMarks && !moved;
    const std::optional<Content> floor = builder.addSymbol(floorSymbol(board));
    if (leavesMarks || (hasMarks && !floor))
        builder.turnMarksIntoFloor(move.role);
    else if (hasMarks)
        builder.put(*moved, *floor);

    const bool hidesNothing = std::all_of(places.begin(), places.end(), [&](Position at) {
        return isBareFloor(board, at) || board.roleAt(at) == move.role;
    });
    const bool writesMarks = hidesNothing && !leavesMarks && (hasMarks || move.writeMarks);
    const std::optional<Content> mark = writesMarks ? markFor(builder, move.role) : std::nullopt;
    if (!mark) {
        set = {places, EndOrigin::Given};
        return builder.finish();
    }
    if (hasMarks) {
        // A mark that moves keeps its symbol.
        builder.put(to, board.contentAt(*moved));
    } else {
        for (const Position at : places)
            builder.put(at, *mark);
    }
    for (Position& at : others.cells) {
        const Position place = board.tiling.nearestPlace(at, board.grid.size());
        if (others.origin != EndOrigin::Marked && place != to)
            at = place;
    }
    if (move.writeMarks)
        markOtherEnds(builder, otherRole);
    return builder.finish();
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
