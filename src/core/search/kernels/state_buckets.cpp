// A* or Dijkstra's search over cells, headings and keys, with a ring of buckets in place of a heap.
//
//     priority:  0.0    0.5    1.0    1.5    2.0
//     bucket:   [ a c ][     ][ b   ][ d e ][     ]  ...  and round to the first again
//                  ^ m_level
//
// A bucket spans no more than the cheapest move, so the order within it hardly matters. A state that is found again at
// a lower cost is simply queued again. One byte for each cell says which moves lead out of it. The Movement is asked
// only beside a door, a key, a portal, an arrow or a wrapping edge.

#include "core/base/processor.h"
#include "core/grid/row_packer.h"
#include "core/search/kernels/kernels.h"

#include <bit>

namespace gridwright {
namespace {

/// Gives each cell a bit for each Direction that leads out of it. A cell gets 0 if the Movement must be asked.
void fillExits(const Search& search, std::uint8_t* exits)
{
    const Movement& movement = search.movement();
    const Board& board = movement.puzzle().board;
    const auto [width, height] = search.size();
    std::uint8_t allowed = search.inForce().has(Rule::Diagonals) ? 0xFF : 0x0F;
    if (search.inForce().has(Rule::RightDown))
        allowed = 1 << static_cast<int>(Direction::Right) | 1 << static_cast<int>(Direction::Down);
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
        for (const Position at : cellsWithRole(board.grid, board.legend, role)) {
            if (role == Role::Portal || role == Role::Arrow)
                ask(Area::spanning(at, at));
            else
                ask({at.row - unit, at.column - unit, at.row + 2, at.column + 2});
        }
    }
    // Round an edge, a large traveller may come to stand on a door.
    const int rim = search.inForce().has(Rule::Wrap) ? unit + 1 : 0;
    for (const Area edge : {Area{0, 0, rim, width},
                            {height - rim, 0, height, width},
                            {0, 0, height, rim},
                            {0, width - rim, height, width}})
        ask(edge);
}

/// The least and the greatest amount that a move can add to a state's priority. Moves that cost nothing are left out.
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

template <bool HasHeadings, bool UsesEstimate>
class StateSearch {
public:
    explicit StateSearch(const Search& search)
        : m_search(search), m_movement(search.movement()), m_width(search.size().width), m_cells(search.size().cells()),
          m_headings(headingsOf(search)), m_exits(m_cells), m_costs((m_cells * m_headings) << m_movement.keyCount()),
          m_trail(m_movement, search.space())
    {
        fillExits(search, m_exits.data());
        const auto [least, most] = rangeOfMoves(search);
        constexpr double mostBuckets = 2000;
        // With an estimate, a move can raise the priority by much less than it costs.
        constexpr double bucketsPerMove = UsesEstimate ? 4 : 1;
        m_bucketsPerUnit = 1 / std::max(least / bucketsPerMove, most / mostBuckets);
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
            m_costs[indexOf(first)] = storedCost(0);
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
            // With an estimate, the newest state goes first. The search then follows one of many equal ways to its end.
            taken.assign(UsesEstimate ? bucket.end() - 1 : bucket.begin(), bucket.end());
            bucket.resize(bucket.size() - taken.size());
            m_waiting -= taken.size();
            for (std::size_t index = 0; index < taken.size(); ++index) {
                constexpr std::size_t ahead = 8;
                if (index + ahead < taken.size())
                    prefetchNeighbours(taken[index + ahead].state());
                const State state = taken[index].state();
                const double cost = taken[index].cost;
                if (m_costs[indexOf(state)] != storedCost(cost) ||
                    (cost + estimateFrom(state.at)) * (1 + roundingOfRoutes) >= m_bestCost)
                    continue;
                expand(state, cost);
                constexpr int statesBetweenReports = 1 << 16;
                if (++expanded % statesBetweenReports != 0)
                    continue;
                if (!m_search.control().proceed(
                        std::min(static_cast<double>(expanded) / static_cast<double>(m_cells * m_headings), 1.0)))
                    return Finding();
                // If states are expanded again and again, the costs are too uneven for buckets.
                constexpr int mostExpansionsPerState = 3;
                if (expanded > mostExpansionsPerState * m_found)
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

        State state() const
        {
            return {.at = {row, column}, .heading = static_cast<std::uint8_t>(rest & 15), .keys = rest >> 4};
        }
    };

    // Costs that differ by less than these shares count as equal, since they are sums in another order.
    static constexpr double roundingOfRoutes = 1e-13;
    static constexpr double roundingOfWays = 1e-14;

    static std::size_t headingsOf(const Search& search)
    {
        if (!HasHeadings)
            return 1;
        return search.inForce().has(Rule::Diagonals) ? 8 : 4;
    }

    /// A cost is stored with its bits inverted. So a cheaper way has a greater value, and a zeroed table means "no
    /// way".
    static std::uint64_t storedCost(double cost) { return ~std::bit_cast<std::uint64_t>(cost); }
    std::size_t cellOf(Position at) const { return at.row * m_width + at.column; }
    std::size_t indexOf(const State& state) const
    {
        const std::size_t cell = state.keys * m_cells + cellOf(state.at);
        return HasHeadings ? cell * m_headings + state.heading : cell;
    }
    double estimateFrom(Position at) const { return UsesEstimate ? m_search.distanceToEnds(at) : 0; }
    std::size_t levelOf(Position at, double cost) const
    {
        return static_cast<std::size_t>(static_cast<std::int64_t>((cost + estimateFrom(at)) * m_bucketsPerUnit));
    }

    /// Unless it is inlined, GCC takes this for a function without effect, and drops the call.
    [[gnu::always_inline]] void prefetchNeighbours(const State& state) const
    {
        const std::size_t index = indexOf(state);
        const std::size_t row = m_width * m_headings;
        __builtin_prefetch(&m_exits[cellOf(state.at)]);
        __builtin_prefetch(&m_costs[state.at.column > 0 ? index - m_headings : index]);
        __builtin_prefetch(&m_costs[state.at.column + 1 < m_search.size().width ? index + m_headings : index]);
        __builtin_prefetch(&m_costs[state.at.row > 0 ? index - row : index]);
        __builtin_prefetch(&m_costs[state.at.row + 1 < m_search.size().height ? index + row : index]);
    }

    /// Whether the cell was reached with another heading so cheaply that turning there costs less.
    bool isDominated(const State& state, double cost) const
    {
        if constexpr (HasHeadings) {
            const std::uint64_t* const all = &m_costs[indexOf(state) - state.heading];
            bool isAny = false;
            for (std::size_t other = 0; other < m_headings; ++other)
                isAny |= std::bit_cast<double>(~all[other]) + m_turnCosts[other][state.heading] < cost;
            return isAny;
        }
        return false;
    }

    void offer(const State& from, Direction by, const State& to, double cost)
    {
        std::uint64_t& stored = m_costs[indexOf(to)];
        if (storedCost(cost * (1 + roundingOfWays)) <= stored || isDominated(to, cost))
            return;
        m_found += std::exchange(stored, storedCost(cost)) == 0 ? 1 : 0;
        m_trail.arrive(from, by, to);
        if (cost < m_bestCost && m_search.gapToEnds(to.at) == Position{} && m_search.isEnd(to.at)) {
            m_best = to;
            m_bestCost = cost;
        }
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
        // Turning back pays only after a key was picked up, and cells with keys take the branch above.
        if (HasHeadings && from.heading != State::noHeading)
            exits &= ~(1U << (from.heading ^ 2));
        for (; exits != 0; exits &= exits - 1) {
            const int move = std::countr_zero(exits);
            const auto by = static_cast<Direction>(move);
            const State to{.at = from.at + offsetOf(by),
                           .heading = HasHeadings ? static_cast<std::uint8_t>(move) : State::noHeading,
                           .keys = from.keys};
            // Where every cell costs 1, reading it would only be one more miss in the cache.
            const double plainStep = isDiagonal(by) ? m_movement.rules().diagonalCost : 1;
            const double step = m_hasCosts ? m_movement.stepCost(by, to.at) : plainStep;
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
    ZeroedArray<std::uint64_t> m_costs;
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

enum class Headings { Ignored, Kept };
enum class Estimate { None, Distance };

template <Headings Heading, Estimate Guide>
Attempt searchStates(const Search& search)
{
    return withBestInstructions(
        [&] { return StateSearch<Heading == Headings::Kept, Guide == Estimate::Distance>(search).run(); });
}

} // namespace

Attempt searchStatesInBuckets(const Search& search)
{
    const RuleSet rules = search.inForce();
    constexpr int mostKeys = 28;
    // A traveller may pass a portal before it has any heading, and this search has no state for that.
    if (search.movement().keyCount() > mostKeys || (rules.has(Rule::Turns) && rules.has(Rule::Portals)))
        return std::nullopt;
    // Among costs and turns, the estimate falls so far short that it is not worth its time.
    if (rules.has(Rule::Turns))
        return searchStates<Headings::Kept, Estimate::None>(search);
    if (rules.hasAnyOf({Rule::Costs, Rule::Portals}))
        return searchStates<Headings::Ignored, Estimate::None>(search);
    return searchStates<Headings::Ignored, Estimate::Distance>(search);
}

} // namespace gridwright
