// A* or Dijkstra's search under any rules, with a ring of buckets in place of a heap. A bucket spans no more than the
// cheapest move, so the order within it hardly matters, and a state that is found again more cheaply is simply queued
// again. A byte a cell says which moves lead out of it; only beside a door, a key, a portal or a wrapping edge is the
// Movement asked.

#include "core/base/processor.h"
#include "core/grid/row_packer.h"
#include "core/search/kernels/kernels.h"

#include <bit>

namespace gridwright {
namespace {

/// For each cell, a bit for each Direction that leads out of it; or 0, where the Movement must be asked.
void fillExits(const Search& search, std::uint8_t* exits)
{
    const Movement& movement = search.movement();
    const Board& board = movement.puzzle().board;
    const auto [width, height] = search.size();
    const std::uint8_t allowed = search.inForce().has(Rule::Diagonals)   ? 0xFF
                                 : search.inForce().has(Rule::RightDown) ? 0x06
                                                                         : 0x0F;
    const auto neededSides = static_cast<std::uint8_t>(movement.rules().corners);
    const RowPacker packer(search.board());
    std::vector<std::uint64_t> bits(packer.words());
    // 1 for a wall, with a wall before and after each row.
    std::array<std::vector<Cell>, 3> rows;
    rows.fill(std::vector<Cell>(width + 2, 1));
    for (int row = -1; row < height; ++row) {
        std::rotate(rows.begin(), rows.begin() + 1, rows.end());
        packer.pack(row + 1, bits.data());
        unpackWalls(bits, std::span(rows[2]).subspan(1, width));
        const Cell* const above = rows[0].data() + 1;
        const Cell* const here = rows[1].data() + 1;
        const Cell* const below = rows[2].data() + 1;
        for (int column = 0; row >= 0 && column < width; ++column) {
            const auto diagonal = [neededSides](Cell wall, Cell one, Cell other) {
                return wall | int{static_cast<std::uint8_t>(2 - one - other) < neededSides};
            };
            const int shut = above[column] | here[column + 1] << 1 | below[column] << 2 | here[column - 1] << 3 |
                             diagonal(above[column + 1], above[column], here[column + 1]) << 4 |
                             diagonal(below[column + 1], below[column], here[column + 1]) << 5 |
                             diagonal(below[column - 1], below[column], here[column - 1]) << 6 |
                             diagonal(above[column - 1], above[column], here[column - 1]) << 7;
            exits[static_cast<std::size_t>(row) * width + column] = static_cast<std::uint8_t>(~shut & allowed);
        }
    }

    const auto ask = [&, size = search.size()](Area area) {
        area = area.intersected(Area::whole(size));
        for (int row = area.top; row < area.bottom && !area.isEmpty(); ++row)
            std::fill_n(exits + static_cast<std::size_t>(row) * size.width + area.left, area.size().width, 0);
    };
    const int unit = std::min(movement.rules().unit, std::max(width, height));
    for (const Role role : {Role::Key, Role::Door, Role::Portal, Role::Arrow}) {
        for (const Position at : cellsWithRole(board.grid, board.legend, role))
            ask(role == Role::Portal || role == Role::Arrow
                    ? Area::spanning(at, at)
                    : Area{at.row - unit, at.column - unit, at.row + 2, at.column + 2});
    }
    // Round an edge, a large traveller may come to stand on a door.
    const int rim = search.inForce().has(Rule::Wrap) ? unit + 1 : 0;
    for (const Area edge : {Area{0, 0, rim, width},
                            {height - rim, 0, height, width},
                            {0, 0, height, rim},
                            {0, width - rim, height, width}})
        ask(edge);
}

/// The least and the greatest that a move can add to a state's rank, 0 aside.
std::pair<double, double> rangeOfMoves(const Search& search)
{
    const Board& board = search.movement().puzzle().board;
    const Rules& rules = search.movement().rules();
    double least = std::numeric_limits<double>::infinity();
    double most = board.numbers.greatest();
    for (const Symbol& symbol : board.legend.symbols()) {
        if (isBlocking(symbol.role) || symbol.standsForNumbers())
            continue;
        least = symbol.cost > 0 ? std::min(least, symbol.cost) : least;
        most = std::max(most, symbol.cost);
    }
    const double diagonal = search.inForce().has(Rule::Diagonals) ? rules.diagonalCost : 1;
    return {board.numbers.isEmpty() && least <= most ? least * std::min(diagonal, 1.0) : 0,
            (most + 1) * std::max(diagonal, 1.0) + 2 * rules.turnCost};
}

template <bool HasHeadings, bool Aims>
class StateSearch {
public:
    explicit StateSearch(const Search& search)
        : m_search(search), m_movement(search.movement()), m_width(search.size().width), m_cells(search.size().cells()),
          m_headings(!HasHeadings                            ? 1
                     : search.inForce().has(Rule::Diagonals) ? 8
                                                             : 4),
          m_exits(m_cells), m_nearness((m_cells * m_headings) << m_movement.keyCount()),
          m_trail(m_movement, search.space())
    {
        fillExits(search, m_exits.data());
        const auto [least, most] = rangeOfMoves(search);
        constexpr double mostBuckets = 2000;
        m_bucketsPerUnit = 1 / std::max(Aims ? least / 4 : least, most / mostBuckets);
        m_buckets.resize(std::bit_ceil(static_cast<std::size_t>(most * m_bucketsPerUnit) + 3));
        for (std::uint8_t heading = 0; heading <= State::noHeading; ++heading) {
            for (int move = 0; move < 8; ++move)
                m_turnCosts[heading][move] =
                    Movement::turnBetween(heading, static_cast<Direction>(move)) * m_movement.rules().turnCost / 2;
        }
    }

    Attempt run()
    {
        const State first = m_search.firstState();
        m_trail.begin(first);
        if (!HasHeadings || first.heading != State::noHeading)
            m_nearness[indexOf(first)] = nearnessOf(0);
        m_level = levelOf(first.at, 0);
        expand(first, 0);
        std::int64_t expanded = 0;
        std::vector<Entry> taken;
        while (m_waiting > 0 && static_cast<double>(m_level) < m_bestCost * m_bucketsPerUnit) {
            std::vector<Entry>& bucket = m_buckets[m_level & (m_buckets.size() - 1)];
            if (bucket.empty()) {
                ++m_level;
                continue;
            }
            // With an aim, the newest goes first, and so the search dashes along one of many equal ways.
            taken.assign(Aims ? bucket.end() - 1 : bucket.begin(), bucket.end());
            bucket.resize(bucket.size() - taken.size());
            m_waiting -= taken.size();
            for (std::size_t index = 0; index < taken.size(); ++index) {
                constexpr std::size_t ahead = 8;
                if (index + ahead < taken.size())
                    prefetchRound(taken[index + ahead].state());
                const State state = taken[index].state();
                const double cost = taken[index].cost;
                if (m_nearness[indexOf(state)] != nearnessOf(cost) ||
                    (cost + estimateFrom(state.at)) * (1 + 1e-13) >= m_bestCost)
                    continue;
                expand(state, cost);
                constexpr int statesBetweenReports = 1 << 16;
                if (++expanded % statesBetweenReports != 0)
                    continue;
                if (!m_search.control().proceed(
                        std::min(static_cast<double>(expanded) / static_cast<double>(m_cells * m_headings), 1.0)))
                    return Finding();
                // The costs are too uneven for buckets.
                if (expanded > 3 * m_found)
                    return std::nullopt;
            }
        }
        return m_best ? Finding({m_trail.routeTo(*m_best), m_best->at}) : Finding();
    }

private:
    struct Entry {
        double cost;
        std::uint16_t row;
        std::uint16_t column;
        std::uint32_t rest; ///< The heading, and above it the keys.

        State state() const { return {{row, column}, static_cast<std::uint8_t>(rest & 15), rest >> 4}; }
    };

    /// Greater for a cheaper way, and 0 for none.
    static std::uint64_t nearnessOf(double cost) { return ~std::bit_cast<std::uint64_t>(cost); }
    std::size_t cellOf(Position at) const { return at.row * m_width + at.column; }
    std::size_t indexOf(const State& state) const
    {
        const std::size_t cell = state.keys * m_cells + cellOf(state.at);
        return HasHeadings ? cell * m_headings + state.heading : cell;
    }
    double estimateFrom(Position at) const { return Aims ? m_search.distanceToEnds(at) : 0; }
    std::size_t levelOf(Position at, double cost) const
    {
        return static_cast<std::size_t>(static_cast<std::int64_t>((cost + estimateFrom(at)) * m_bucketsPerUnit));
    }

    /// Unless it is inlined, GCC takes this for a function without effect, and drops the call.
    [[gnu::always_inline]] void prefetchRound(const State& state) const
    {
        const std::size_t index = indexOf(state);
        const std::size_t row = m_width * m_headings;
        __builtin_prefetch(&m_exits[cellOf(state.at)]);
        __builtin_prefetch(&m_nearness[state.at.column > 0 ? index - m_headings : index]);
        __builtin_prefetch(&m_nearness[state.at.column + 1 < m_search.size().width ? index + m_headings : index]);
        __builtin_prefetch(&m_nearness[state.at.row > 0 ? index - row : index]);
        __builtin_prefetch(&m_nearness[state.at.row + 1 < m_search.size().height ? index + row : index]);
    }

    /// Whether the cell was reached with another heading so cheaply that turning there is no dearer.
    bool isOutdone(const State& state, double cost) const
    {
        if constexpr (HasHeadings) {
            const std::uint64_t* const all = &m_nearness[indexOf(state) - state.heading];
            bool isAny = false;
            for (std::size_t other = 0; other < m_headings; ++other)
                isAny |= std::bit_cast<double>(~all[other]) + m_turnCosts[other][state.heading] < cost;
            return isAny;
        }
        return false;
    }

    void offer(const State& from, Direction by, const State& to, double cost)
    {
        std::uint64_t& nearness = m_nearness[indexOf(to)];
        if (nearnessOf(cost * (1 + 1e-14)) <= nearness || isOutdone(to, cost))
            return;
        m_found += std::exchange(nearness, nearnessOf(cost)) == 0 ? 1 : 0;
        m_trail.arrive(from, by, to);
        if (cost < m_bestCost && m_search.gapToEnds(to.at) == Position{} && m_search.isEnd(to.at))
            std::tie(m_best, m_bestCost) = std::pair(to, cost);
        m_buckets[std::max(levelOf(to.at, cost), m_level) & (m_buckets.size() - 1)].push_back(
            {cost, static_cast<std::uint16_t>(to.at.row), static_cast<std::uint16_t>(to.at.column),
             static_cast<std::uint32_t>(to.keys << 4 | to.heading)});
        ++m_waiting;
    }

    void expand(const State& from, double cost)
    {
        unsigned exits = m_exits[cellOf(from.at)];
        if (exits == 0 || cost == 0) {
            return m_movement.forEachMove(
                from, [&](Direction by, const Move& move) { offer(from, by, move.to, cost + move.cost); });
        }
        // Only a key is worth turning back for, and keys are left to the Movement.
        if (HasHeadings && from.heading != State::noHeading)
            exits &= ~(1U << (from.heading ^ 2));
        for (; exits != 0; exits &= exits - 1) {
            const int move = std::countr_zero(exits);
            const auto by = static_cast<Direction>(move);
            const State to{from.at + offsetOf(by), HasHeadings ? static_cast<std::uint8_t>(move) : State::noHeading,
                           from.keys};
            // Where every cell costs 1, reading it would only be one more miss in the cache.
            const double step = m_hasCosts       ? m_movement.stepCost(by, to.at)
                                : isDiagonal(by) ? m_movement.rules().diagonalCost
                                                 : 1;
            offer(from, by, to, cost + step + (HasHeadings ? m_turnCosts[from.heading][move] : 0));
        }
    }

    const Search& m_search;
    const Movement& m_movement;
    bool m_hasCosts = m_search.inForce().has(Rule::Costs);
    std::size_t m_width;
    std::size_t m_cells;
    std::size_t m_headings;
    ZeroedArray<std::uint8_t> m_exits;
    ZeroedArray<std::uint64_t> m_nearness;
    Trail m_trail;
    std::array<std::array<double, 8>, 9> m_turnCosts{};
    double m_bucketsPerUnit = 1;
    std::vector<std::vector<Entry>> m_buckets;
    std::size_t m_level = 0;
    std::size_t m_waiting = 0;
    std::int64_t m_found = 0;
    std::optional<State> m_best;
    double m_bestCost = std::numeric_limits<double>::infinity();
};

template <bool HasHeadings, bool Aims>
Attempt searchStates(const Search& search)
{
    return withBestInstructions([&] { return StateSearch<HasHeadings, Aims>(search).run(); });
}

} // namespace

Attempt searchStatesInBuckets(const Search& search)
{
    const RuleSet rules = search.inForce();
    constexpr int mostKeys = 28;
    // Through a portal one may arrive facing nowhere, which is no state here.
    if (search.movement().keyCount() > mostKeys || (rules.has(Rule::Turns) && rules.has(Rule::Portals)))
        return std::nullopt;
    // Among costs and turns, the estimate falls so far short that it is not worth its time.
    if (rules.has(Rule::Turns))
        return searchStates<true, false>(search);
    return rules.hasAnyOf({Rule::Costs, Rule::Portals}) ? searchStates<false, false>(search)
                                                        : searchStates<false, true>(search);
}

} // namespace gridwright
