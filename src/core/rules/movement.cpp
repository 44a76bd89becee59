#include "core/rules/movement.h"

#include "core/grid/row_packer.h"

namespace gridwright {

namespace {

/// The lock of a door that nothing opens.
constexpr KeySet noKey = KeySet{1} << 63;

constexpr unsigned bitOf(Direction direction)
{
    return 1U << static_cast<int>(direction);
}

std::vector<Direction> directionsOf(Moves moves)
{
    using enum Direction;
    if (moves == Moves::RightDown)
        return {Right, Down};
    return moves == Moves::Four ? std::vector{Up, Right, Down, Left}
                                : std::vector{Up, Right, Down, Left, UpRight, DownRight, DownLeft, UpLeft};
}

} // namespace

Movement::Movement(Puzzle puzzle, const Control& control)
    : m_puzzle(std::move(puzzle)), m_numbers(m_puzzle.board.numbers), m_directions(directionsOf(rules().moves))
{
    const Legend& legend = m_puzzle.board.legend;
    const bool hasDiagonals = rules().moves == Moves::Eight;
    m_inForce.put(Rule::Costs, legend.hasCosts());
    m_inForce.put(Rule::Diagonals, hasDiagonals);
    m_inForce.put(Rule::UnevenDiagonals, hasDiagonals && rules().diagonalCost != 1);
    m_inForce.put(Rule::DiagonalCost, hasDiagonals && rules().diagonalCost != Rules().diagonalCost);
    m_inForce.put(Rule::CutCorners, hasDiagonals && rules().corners == Corners::Cut);
    m_inForce.put(Rule::Squeeze, hasDiagonals && rules().corners == Corners::Squeeze);
    m_inForce.put(Rule::RightDown, rules().moves == Moves::RightDown);
    m_inForce.put(Rule::Turns, rules().turnCost > 0);
    m_inForce.put(Rule::Size, rules().unit > 1 || rules().radius >= 1);
    m_inForce.put(Rule::Wrap, rules().wraps);

    for (const Direction direction : m_directions)
        m_directionBits |= bitOf(direction);
    const std::optional<Cell> numbered = legend.find(anyCost);
    for (int cell = 0; cell < legend.size(); ++cell)
        m_meanings[cell] = {
            .cost = legend.symbols()[cell].cost, .paysNumber = numbered == cell, .exits = m_directionBits};
    if (std::ranges::any_of(legend.symbols(), isRuleRole, &Symbol::role))
        prepareRuleSymbols();
    prepareGround(control);
}

void Movement::prepareGround(const Control& control)
{
    m_ground = {m_puzzle.board.grid, m_puzzle.board.legend};
    if (m_inForce.has(Rule::Size)) {
        m_ground = {Grid::uninitialised(size())};
        m_ground.legend.add({"free", Role::Floor});
        m_ground.legend.add({"blocked", Role::Wall});
        const CellMask free = cellsWithRoom(m_puzzle, control);
        for (int row = 0; row < size().height; ++row)
            unpackWalls(free.row(row), m_ground.grid.writableRow(row));
    }
    m_isBlocked = m_ground.legend.blockingTable();
}

void Movement::prepareRuleSymbols()
{
    const Board& board = m_puzzle.board;
    // Only the rules' own symbols are counted, and a row that lacks one is quickly passed over.
    SymbolCounts counts{};
    for (int cell = 0; cell < board.legend.size(); ++cell) {
        const Role role = board.legend.role(static_cast<Cell>(cell));
        const std::int64_t enough = role == Role::Portal ? 3 : 1;
        for (int row = 0; isRuleRole(role) && row < board.grid.rows() && counts[cell] < enough; ++row) {
            if (const std::span<const Cell> cells = board.grid.row(row); std::memchr(cells.data(), cell, cells.size()))
                counts[cell] += std::ranges::count(cells, cell);
        }
    }
    const std::vector<Position> portals = cellsWithRole(board.grid, board.legend, Role::Portal);
    for (const Position at : portals) {
        Meaning& portal = m_meanings[board.grid.at(at)];
        if (counts[board.grid.at(at)] == 2) {
            portal.twinSum = portal.twinSum + at;
            portal.exits |= bitOf(Direction::Portal);
        } else if (m_unpairedPortals.empty() || board.grid.at(m_unpairedPortals.front()) == board.grid.at(at)) {
            m_unpairedPortals.push_back(at);
        }
    }
    if (!portals.empty()) {
        m_directions.push_back(Direction::Portal);
        m_inForce.put(Rule::Portals);
    }
    m_items = cellsWithRole(board.grid, board.legend, Role::Item);
    m_inForce.put(Rule::Visit, !m_items.empty());

    for (int index = 0; index < board.legend.size(); ++index) {
        const auto cell = static_cast<Cell>(index);
        const Role role = counts[cell] > 0 ? board.legend.role(cell) : Role::Floor;
        m_inForce.put(Rule::Arrows, role == Role::Arrow);
        m_inForce.put(Rule::Keys, role == Role::Door);
        if (role == Role::Arrow)
            m_meanings[cell].exits &= bitOf(board.legend[cell].exit);
        if (role != Role::Door)
            continue;
        const std::optional<Cell> key = board.legend.keyOf(cell);
        const bool canOpen = key && counts[*key] > 0;
        if (canOpen && m_meanings[*key].key == 0)
            m_meanings[*key].key = (KeySet{1} << std::min(m_keyCount++, 63)) & ~noKey;
        m_meanings[cell].lock = canOpen && m_meanings[*key].key != 0 ? m_meanings[*key].key : noKey;
    }
}

std::optional<Position> Movement::lockedDoorAt(Position at, KeySet keys) const
{
    const GridSize covered{std::min(rules().unit, size().width), std::min(rules().unit, size().height)};
    for (Position part; part.row < covered.height; ++part.row) {
        for (part.column = 0; part.column < covered.width; ++part.column) {
            const Position cell = size().contains(at + part) ? at + part : wrapped(at + part, size());
            if ((m_meanings[m_puzzle.board.grid.at(cell)].lock & ~keys) != 0)
                return cell;
        }
    }
    return std::nullopt;
}

int Movement::turnBetween(std::uint8_t heading, Direction direction)
{
    const auto clockwiseFromUp = [](int index) { return index % 4 * 2 + index / 4; };
    const int apart = std::abs(clockwiseFromUp(heading) - clockwiseFromUp(static_cast<int>(direction)));
    return heading == State::noHeading ? 0 : std::min(apart, 8 - apart);
}

State Movement::startAt(Position at) const
{
    const bool faces = m_inForce.has(Rule::Turns) && rules().facing;
    return {at, faces ? static_cast<std::uint8_t>(*rules().facing) : State::noHeading, keyAt(at)};
}

void Movement::confineTo(CellMask cells)
{
    m_confines = std::move(cells);
    m_inForce.put(Rule::Confined);
}

void Movement::replaceCosts(NumberPlane costs)
{
    m_numbers = std::move(costs);
    m_inForce.put(Rule::Costs);
    for (Meaning& meaning : m_meanings)
        meaning.paysNumber = true;
}

} // namespace gridwright
