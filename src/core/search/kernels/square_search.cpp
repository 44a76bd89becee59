#include "core/search/kernels/square_search.h"

#include "core/base/processor.h"

namespace gridwright {

namespace {

constexpr int pitch = Square::side - 1;

Position placeOf(Position at)
{
    return {at.row / pitch, at.column / pitch};
}

Position cornerOf(Position place)
{
    return {place.row * pitch, place.column * pitch};
}

/// Returns a lower bound on the cost from the cell to the area, limited so that it fits in a Budget.
Budget leastCostTo(const Area& target, Position at)
{
    constexpr int farthest = INT32_MAX / Square::diagonal;
    const int rows = std::clamp(std::max(target.top - at.row, at.row - target.bottom + 1), 0, farthest);
    const int columns = std::clamp(std::max(target.left - at.column, at.column - target.right + 1), 0, farthest);
    return std::max(rows, columns) * Square::straight + std::min(rows, columns) * (Square::diagonal - Square::straight);
}

/// Returns the bits of the 32 cells that begin at `at` and run to the right.
std::uint32_t lineFrom(const CellMask& cells, Position at)
{
    if (at.row >= cells.size().height)
        return 0;
    const std::span<const std::uint64_t> words = cells.row(at.row).subspan(at.column / 64);
    const int bit = at.column % 64;
    return static_cast<std::uint32_t>(words[0] >> bit | (words.size() > 1 ? words[1] << 1 << (63 - bit) : 0));
}

} // namespace

bool isSpeckled(const CellMask& open)
{
    return withBestInstructions([&open] {
        std::int64_t sides = 0;
        std::int64_t corners = 0;
        for (int row = 1; row + 1 < open.size().height; ++row) {
            for (std::size_t word = 0; word < open.row(row).size(); ++word) {
                const auto [above, right, below, left] = open.neighbours(row, word);
                const std::uint64_t walls = ~open.row(row)[word];
                sides += std::popcount(walls & above) + std::popcount(walls & right);
                corners += std::popcount(walls & above & right) + std::popcount(walls & below & right);
            }
        }
        // A long straight wall has at most one corner for every two sides, at any angle.
        const bool areSpecks = 2 * corners > sides;
        // Jump point search is faster when there are few corners, or so many walls that the map is like a maze.
        constexpr int mostCellsPerCorner = 64;
        constexpr int leastOpenEighths = 5;
        const std::int64_t cells = open.size().cells();
        return areSpecks && mostCellsPerCorner * corners > cells && 8 * open.count() > leastOpenEighths * cells;
    });
}

SquareSearch::SquareSearch(CellMask open, bool cutCorners)
    : m_open(std::move(open)),
      m_cutCorners(cutCorners), m_places{(m_open.size().width - 1) / pitch + 1, (m_open.size().height - 1) / pitch + 1},
      m_states(m_places.cells()), m_edges(2 * GridSize{m_places.width + 1, m_places.height + 1}.cells()),
      m_squares(m_places.cells())
{
}

SquareSearch::Edge SquareSearch::edgeOf(Position place, Direction side)
{
    const Position beyond{side == Direction::Down ? 1 : 0, side == Direction::Right ? 1 : 0};
    const Position owner = place + beyond;
    const int isVertical = offsetOf(side).row == 0 ? 1 : 0;
    return {m_edges[2 * (owner.row * (m_places.width + 1) + owner.column) + isVertical],
            cornerOf(beyond),
            {isVertical, 1 - isVertical}};
}

Square& SquareSearch::squareAt(Position place)
{
    Square*& square = stateAt(place).square;
    if (!square) {
        square = &m_squares[m_loaded.size()];
        m_loaded.push_back(place);
        // Reading each row misses the cache. In a separate loop, the processor can overlap those misses.
        std::array<std::uint32_t, Square::side> open{};
        for (int row = 0; row < Square::side; ++row)
            open[row] = lineFrom(m_open, cornerOf(place) + Position{row, 0});
        for (int row = 0; row < Square::side; ++row) {
            // The compiler vectorises this loop only if it is not unrolled.
#pragma GCC unroll 1
            for (int column = 0; column < Square::side; ++column)
                square->lines[row][column] = (open[row] >> column & 1) != 0 ? 0 : Square::wall;
        }
    }
    return *square;
}

Budget SquareSearch::budgetAt(Position at)
{
    Budget best = 0;
    for (int row = std::max(at.row - 1, 0) / pitch; row <= at.row / pitch; ++row) {
        for (int column = std::max(at.column - 1, 0) / pitch; column <= at.column / pitch; ++column) {
            if (const Square* const square = stateAt({row, column}).square)
                best = std::max(best, square->lines[at.row - row * pitch][at.column - column * pitch]);
        }
    }
    return best;
}

void SquareSearch::enqueue(Position place, const Square::Line& budgets, Position first, Position step)
{
    std::uint32_t raised = 0;
    Budget best = 0;
    for (int index = 0; index < Square::side; ++index) {
        raised |= std::uint32_t{budgets[index] > 0} << index;
        best = std::max(best, budgets[index]);
    }
    if (raised == 0)
        return;
    SquareState& state = stateAt(place);
    const Position within = first - cornerOf(place);
    state.changes.rows |= step.row != 0 ? raised : 1U << within.row;
    state.changes.columns |= step.column != 0 ? raised : 1U << within.column;

    Priority priority = notQueued;
    for (const Area& target : m_targets) {
        for (int index = 0; index < Square::side; ++index) {
            const Budget ahead = leastCostTo(target, first + Position{step.row * index, step.column * index});
            priority = std::max(priority, budgets[index] > 0 ? budgets[index] - ahead : notQueued);
        }
    }
    if (priority > state.priority) {
        state.priority = priority;
        m_queue.push({priority, Square::atStart - best, place});
    }
}

void SquareSearch::expand(Position place)
{
    Square& square = squareAt(place);
    const auto cellOf = [&square](const Edge& edge, int index) -> Budget& {
        return square.lines[edge.first.row + edge.step.row * index][edge.first.column + edge.step.column * index];
    };
#pragma GCC unroll 4
    for (const Direction side : straightDirections) {
        const Edge edge = edgeOf(place, side);
        // Walls are stored as the largest unsigned value, so an unsigned max() keeps them.
        const Square::Line budgets = edge.budgets;
        for (int index = 0; index < Square::side; ++index)
            cellOf(edge, index) = static_cast<Budget>(std::max<std::uint32_t>(cellOf(edge, index), budgets[index]));
    }
    square.settle(std::exchange(stateAt(place).changes, {}), m_cutCorners);
#pragma GCC unroll 4
    for (const Direction side : straightDirections) {
        const Edge edge = edgeOf(place, side);
        Square::Line raised;
        for (int index = 0; index < Square::side; ++index)
            raised[index] = cellOf(edge, index) > edge.budgets[index] ? cellOf(edge, index) : 0;
        for (int index = 0; index < Square::side; ++index)
            edge.budgets[index] = std::max(edge.budgets[index], raised[index]);
        if (m_places.contains(place + offsetOf(side)))
            enqueue(place + offsetOf(side), raised, cornerOf(place) + edge.first, edge.step);
    }
}

Route SquareSearch::routeTo(Position at, const Search& search)
{
    std::vector<Direction> moves;
    for (; at != search.start(); at = at - offsetOf(moves.back())) {
        const Budget here = budgetAt(at);
        for (int index = 0; index < 8; ++index) {
            const auto move = static_cast<Direction>(index);
            const Position from = at - offsetOf(move);
            if (search.size().contains(from) &&
                budgetAt(from) - (isDiagonal(move) ? Square::diagonal : Square::straight) == here &&
                search.movement().tryMove({from}, move).refusal == Refusal::None) {
                moves.push_back(move);
                break;
            }
        }
    }
    std::ranges::reverse(moves);
    return {at, std::move(moves)};
}

void SquareSearch::begin(const Search& search)
{
    for (; !m_queue.empty(); m_queue.pop())
        stateAt(m_queue.top().place) = {};
    for (const Position place : std::exchange(m_loaded, {})) {
        stateAt(place) = {};
        for (const Direction side : straightDirections)
            edgeOf(place, side).budgets = {};
    }

    constexpr std::size_t mostEndsMeasured = 8;
    m_targets = {search.endArea()};
    if (search.ends().size() <= mostEndsMeasured) {
        m_targets.clear();
        for (const Position end : search.ends())
            m_targets.push_back(Area::spanning(end, end));
    }

    const Position place = placeOf(search.start());
    const Position within = search.start() - cornerOf(place);
    squareAt(place).lines[within.row][within.column] = Square::atStart;
    stateAt(place).changes = {1U << within.row, 1U << within.column};
    stateAt(place).priority = Square::atStart;
    m_queue.push({Square::atStart, 0, place});
}

Attempt SquareSearch::run(Search& search)
{
    begin(search);
    std::vector<Position> ends = search.ends();
    std::ranges::stable_sort(ends, {}, placeOf);

    constexpr Priority leastExactBudget = Square::atStart - Square::straight * Square::diagonal;
    // Expanding a square takes about as long as this many visits of a plain search.
    constexpr int visitsPerSquare = 64;
    constexpr int squaresBetweenReports = 256;
    Priority best = notQueued;
    Position nearest;
    for (std::int64_t count = 0; !m_queue.empty() && m_queue.top().priority > best;) {
        const Candidate next = m_queue.top();
        if (next.priority < leastExactBudget)
            return std::nullopt;
        m_queue.pop();
        if (stateAt(next.place).priority != next.priority)
            continue;
        stateAt(next.place).priority = notQueued;
        withBestInstructions([&] { expand(next.place); });
        for (auto end = std::ranges::lower_bound(ends, next.place, {}, placeOf);
             end != ends.end() && placeOf(*end) == next.place; ++end) {
            if (budgetAt(*end) > std::max(best, 0)) {
                best = budgetAt(*end);
                nearest = *end;
            }
        }
        const double share = static_cast<double>(m_loaded.size()) / static_cast<double>(m_states.size());
        if (!search.spend(visitsPerSquare) ||
            (count++ % squaresBetweenReports == 0 && !search.control().proceed(share)))
            return Finding();
    }
    if (best == notQueued)
        return Finding();
    return best < leastExactBudget ? Attempt() : Finding({routeTo(nearest, search), nearest});
}

} // namespace gridwright
