#include "core/rules/movement.h"

#include "core/grid/lattice.h"
#include "core/grid/row_packer.h"
#include "core/rules/move_rule.h"
#include "core/rules/rule_table.h"
#include "core/rules/tiling_of_rules.h"

#include <limits>

namespace gridwright {

namespace {

/// The lock of a door that nothing opens.
constexpr KeySet noKey = KeySet{1} << 63;

constexpr unsigned bitOf(Direction direction)
{
    return 1U << static_cast<int>(direction);
}

Puzzle withTilingOfRules(Puzzle puzzle)
{
    if (areStaggered(puzzle.rules.moves) || puzzle.rules.floors > 1)
        puzzle.board.tiling = tilingUnder(puzzle.rules, puzzle.board);
    return puzzle;
}

std::vector<Direction> directionsOf(const Puzzle& puzzle)
{
    using enum Direction;
    const Moves moves = puzzle.board.tiling.lattice() ? Moves::Eight : puzzle.rules.moves;
    if (moves == Moves::RightDown)
        return {Right, Down};
    if (moves == Moves::Four)
        return {Up, Right, Down, Left};
    return {Up, Right, Down, Left, UpRight, DownRight, DownLeft, UpLeft};
}

} // namespace

Movement::Movement(Puzzle puzzle, const Control& control)
    : m_puzzle(withEndsOfRules(withTilingOfRules(std::move(puzzle)))),
      m_places(lattice() ? lattice()->roomsSize() : size()), m_numbers(m_puzzle.board.numbers),
      m_directions(directionsOf(m_puzzle))
{
    const RuleSet asked = rulesOf(m_puzzle);
    m_ruleError = whyRulesConflict(asked);
    if (!m_ruleError)
        m_ruleError = whyNoLatticeOfRules(m_puzzle);
    for (const RuleDefinition& definition : ruleTable()) {
        if (asked.has(definition.rule) && !definition.properties.has(Property::InvisibleToSearches))
            m_inForce.insert(definition.rule);
    }

    for (const Direction direction : m_directions)
        m_directionBits |= bitOf(direction);
    const Legend& legend = m_puzzle.board.legend;
    for (int cell = 0; cell < legend.size(); ++cell) {
        const Symbol& symbol = legend.symbols()[cell];
        m_meanings[cell] = {.cost = isBlocking(symbol.role) ? 1 : symbol.cost, .exits = m_directionBits};
    }
    if (const std::optional<Cell> numbered = legend.find(anyCost); numbered && !rulesReadNumbers(rules()))
        m_meanings[*numbered].paysNumber = true;
    if (std::ranges::any_of(legend.symbols(), isRuleRole, &Symbol::role))
        prepareRuleSymbols();
    prepareClearanceBoard(control);
    if (!m_ruleError)
        prepareMoveRules();
}

void Movement::prepareMoveRules()
{
    for (const RuleDefinition& definition : ruleTable()) {
        if (!m_inForce.has(definition.rule) || !definition.prepare)
            continue;
        const PreparedRule prepared = definition.prepare(m_puzzle);
        if (!prepared) {
            m_ruleError = prepared.error();
            return;
        }
        const int values = (*prepared)->memoryValues();
        const double allValues = static_cast<double>(m_memoryValues) * values;
        if (allValues > std::numeric_limits<RuleMemory>::max()) {
            const double bytes = allValues * static_cast<double>(size().cells());
            m_ruleError = JobError{.kind = JobError::Kind::TooManyStates, .rule = definition.rule, .amount = bytes};
            return;
        }
        m_moveRules.push_back({definition.rule, *prepared, m_memoryValues, values});
        m_memoryValues *= values;
    }
}

void Movement::prepareClearanceBoard(const Control& control)
{
    m_clearanceBoard = {m_puzzle.board.grid, m_puzzle.board.legend};
    if (m_inForce.has(Rule::Size)) {
        m_clearanceBoard = {Grid::uninitialised(size())};
        m_clearanceBoard.legend.add({"free", Role::Floor});
        m_clearanceBoard.legend.add({"blocked", Role::Wall});
        const CellMask free = cellsWhereTravellerFits(m_puzzle, control);
        for (int row = 0; row < size().height; ++row)
            unpackWalls(free.row(row), m_clearanceBoard.grid.writableRow(row));
    }
    m_isBlocked = m_clearanceBoard.legend.blockingTable();
}

void Movement::prepareRuleSymbols()
{
    const Board& board = m_puzzle.board;
    // Only the rules' own symbols are counted, and a row that lacks one is quickly passed over.
    SymbolCounts counts{};
    for (int cell = 0; cell < board.legend.size(); ++cell) {
        const Role role = board.legend.role(static_cast<Cell>(cell));
        // A third cell shows that a portal is no pair.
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
    if (!portals.empty())
        m_directions.push_back(Direction::Portal);
    m_items = cellsWithRole(board.grid, board.legend, Role::Item);

    for (int index = 0; index < board.legend.size(); ++index) {
        const auto cell = static_cast<Cell>(index);
        const Role role = counts[cell] > 0 ? board.legend.role(cell) : Role::Floor;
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

Move Movement::tryLatticeMove(const State& from, Direction direction) const
{
    const std::optional<Exit> exit = lattice()->exitOf({from.at, direction});
    if (!exit)
        return {Refusal::NoSuchMove, {from.at}};
    if (lattice()->hasPassages() && m_isBlocked[m_puzzle.board.grid.at(exit->passage)])
        return {Refusal::Wall, {exit->passage}};
    if (!exit->leadsToRoom())
        return {Refusal::OffTheGrid, {from.at}};
    const Refusal refusal = refusalAt(exit->to, from.keys);
    if (refusal != Refusal::None && (refusal != Refusal::Wall || !mayEnterWall(exit->to)))
        return {refusal, {exit->to}};
    return {.to = {exit->to, from.heading, from.memory, from.keys | keyAt(exit->to)}, .cost = cellCost(exit->to)};
}

Position Movement::roomBehind(Position room, Direction side) const
{
    return lattice()->exitOf({room, side}).value().to;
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
    return {.at = at,
            .heading = faces ? static_cast<std::uint8_t>(*rules().facing) : State::noHeading,
            .memory = m_puzzle.resumedMemory.value_or(0),
            .keys = keyAt(at)};
}

Move Movement::tryMoveIgnoring(const MoveRule* ignored, const State& from, Direction direction) const
{
    Move move = tryBuiltInMove(from, direction);
    for (const ActiveRule& active : m_moveRules) {
        if (move.refusal != Refusal::None)
            break;
        if (active.moves.get() == ignored)
            continue;
        const int remembered = active.memoryIn(from);
        Step step{.from = from, .direction = direction, .to = move.to, .cost = move.cost, .memory = remembered};
        if (!active.moves->allows(*this, step))
            return {.refusal = Refusal::ByRule, .to = move.to, .refusedBy = active.rule};
        move.cost = step.cost;
        move.to.memory = static_cast<RuleMemory>(move.to.memory + (step.memory - remembered) * active.placeValue);
    }
    return move;
}

std::optional<Rule> Movement::ruleAgainstStopping(const State& state) const
{
    for (const ActiveRule& active : m_moveRules) {
        if (!active.moves->mayStop(active.memoryIn(state)))
            return active.rule;
    }
    return std::nullopt;
}

bool Movement::mayEnterWall(Position at) const
{
    return std::ranges::any_of(m_moveRules, [at](const ActiveRule& active) { return active.moves->opensWall(at); });
}

void Movement::confineTo(CellMask cells)
{
    m_confines = std::move(cells);
    m_inForce.insert(Rule::Confined);
}

void Movement::replaceCosts(NumberPlane costs)
{
    m_numbers = std::move(costs);
    m_inForce.insert(Rule::Costs);
    for (Meaning& meaning : m_meanings)
        meaning.paysNumber = true;
}

} // namespace gridwright
