#include "core/search/kernels/jump_search.h"

#include "core/base/processor.h"

namespace gridwright {

namespace {

// The ratio of these costs is so close to the square root of 2 that all routes within the grid limits compare
// correctly.
constexpr std::int64_t straightCost = 543'339'720;
constexpr std::int64_t diagonalCost = 768'398'401;
/// A bucket spans about a quarter of a step. Its nodes are not sorted, so the search empties the whole bucket before it
/// ends.
constexpr int bucketShift = 27;

constexpr Direction directionOf(Position step)
{
    using enum Direction;
    constexpr std::array<Direction, 9> directions{UpLeft, Up, UpRight, Left, Up, Right, DownLeft, Down, DownRight};
    return directions[(step.row + 1) * 3 + step.column + 1];
}

constexpr int signOf(int number)
{
    return int{number > 0} - int{number < 0};
}

/// Limits the length of a sweep. Among many corners, unlimited sweeps would relax each corner many times. All long
/// sweeps end at the same rows, so sweeps along the same line merge into one node.
constexpr bool endsSweep(Position from, Position at)
{
    constexpr int rows = 32;
    return at.row % rows == 0 && (at.row >= from.row + rows || at.row <= from.row - rows);
}

enum class MoveSet { Four, Eight, EightCuttingCorners };

/// Returns a bit for each Direction in which to jump after arriving by `step`. At the start, `step` is (0, 0).
unsigned directionsToJump(Position step, unsigned neighbourhood, MoveSet moves)
{
    const bool hasFourMoves = moves == MoveSet::Four;
    const auto isOpen = [neighbourhood](Position offset) {
        return (neighbourhood >> ((offset.row + 1) * 3 + offset.column + 1) & 1) != 0;
    };
    const auto bitOf = [&](Position offset) {
        return isOpen(offset) ? 1U << static_cast<int>(directionOf(offset)) : 0;
    };
    unsigned directions = bitOf(step);
    if (step == Position()) {
        directions = 0xFF;
    } else if (hasFourMoves && step.row != 0) {
        directions |= bitOf({0, 1}) | bitOf({0, -1});
    } else if (step.row != 0 && step.column != 0) {
        for (const Position part : {Position{step.row, 0}, Position{0, step.column}})
            directions |= bitOf(part) | (isOpen(Position() - part) ? 0 : bitOf(step - part - part));
    } else {
        for (const Position side : {Position{step.column, step.row}, Position{-step.column, -step.row}}) {
            if (moves == MoveSet::EightCuttingCorners)
                directions |= isOpen(side) ? 0 : bitOf(step + side);
            else if (isOpen(side) && !isOpen(side - step))
                directions |= bitOf(side) | bitOf(step + side);
        }
    }
    return directions & (hasFourMoves ? 0x0F : 0xFF);
}

template <MoveSet Moves>
const JumpSearch::DirectionTable& directionTable()
{
    static const JumpSearch::DirectionTable table = [] {
        JumpSearch::DirectionTable directions{};
        for (std::size_t arrival = 0; arrival < directions.size(); ++arrival) {
            const Position step = arrival != JumpSearch::noArrival ? directionOffsets[arrival] : Position();
            for (unsigned neighbourhood = 0; neighbourhood < directions[arrival].size(); ++neighbourhood)
                directions[arrival][neighbourhood] =
                    static_cast<std::uint8_t>(directionsToJump(step, neighbourhood, Moves));
        }
        return directions;
    }();
    return table;
}

} // namespace

JumpSearch::JumpSearch(const CellMask& open, RuleSet rules)
    : m_hasFourMoves(!rules.has(Rule::Diagonals)), m_cutCorners(rules.has(Rule::CutCorners)),
      m_directionsToJump(m_hasFourMoves ? directionTable<MoveSet::Four>()
                         : m_cutCorners ? directionTable<MoveSet::EightCuttingCorners>()
                                        : directionTable<MoveSet::Eight>()),
      m_stops(open, m_cutCorners), m_nodeOfCell(open.size()), m_nodes(1, {.cost = unreached}),
      // One jump raises the estimate by at most twice its cost.
      m_buckets(
          std::bit_ceil<std::size_t>((2 * straightCost * (open.size().height + open.size().width) >> bucketShift) + 2))
{
}

JumpSearch::Cost JumpSearch::estimateFrom(Position at) const
{
    const Cost saving = m_hasFourMoves ? 0 : 2 * straightCost - diagonalCost;
    const auto costOf = [saving](int rows, int columns) {
        return (rows + columns) * straightCost - std::min(rows, columns) * saving;
    };
    if (m_onlyEnd)
        return costOf(std::abs(m_onlyEnd->row - at.row), std::abs(m_onlyEnd->column - at.column));
    constexpr std::size_t mostEndsMeasured = 8;
    if (m_search->ends().empty() || m_search->ends().size() > mostEndsMeasured)
        return costOf(m_search->gapToEnds(at).row, m_search->gapToEnds(at).column);
    Cost least = unreached;
    for (const Position end : m_search->ends())
        least = std::min(least, costOf(std::abs(end.row - at.row), std::abs(end.column - at.column)));
    return least;
}

std::uint32_t& JumpSearch::bucketOf(Cost estimate)
{
    return m_buckets[estimate >> bucketShift & (m_buckets.size() - 1)];
}

void JumpSearch::takeFromBucket(Node& node, std::uint32_t& bucket)
{
    if (node.previousInBucket == 0)
        bucket = node.nextInBucket;
    else
        m_nodes[node.previousInBucket].nextInBucket = node.nextInBucket;
    m_nodes[node.nextInBucket].previousInBucket = node.previousInBucket;
    node.isQueued = false;
    --m_queuedCount;
}

std::uint32_t JumpSearch::nodeAt(Position at)
{
    std::uint32_t& node = m_nodeOfCell[at];
    if (node == 0) {
        node = static_cast<std::uint32_t>(m_nodes.size());
        m_nodes.push_back({at, unreached});
    }
    return node;
}

void JumpSearch::relax(std::uint32_t node, Cost cost, Direction arrivedBy, int run)
{
    Node& before = m_nodes[node];
    if (before.cost <= cost)
        return;
    m_cache.prefetchExpansion(node, arrivedBy);
    const Position at = before.at;
    const Cost ahead = estimateFrom(at);
    if (before.isQueued)
        takeFromBucket(before, bucketOf(before.cost + ahead));
    else
        m_reached.push_back(node);
    const std::uint32_t next = std::exchange(bucketOf(cost + ahead), node);
    m_nodes[next].previousInBucket = node;
    m_nodes[node] = {.at = at,
                     .cost = cost,
                     .parent = m_expanding,
                     .nextInBucket = next,
                     .previousInBucket = 0,
                     .run = static_cast<std::uint16_t>(run),
                     .arrivedBy = arrivedBy,
                     .isQueued = true};
    ++m_queuedCount;
    if (ahead == 0 && cost < m_bestCost && m_search->isEnd(at)) {
        m_bestCost = cost;
        m_bestEnd = node;
    }
    if (m_isWatched) {
        const auto steps = [](Cost amount) { return static_cast<double>(amount) / straightCost; };
        m_search->discover(at, steps(cost), {steps(cost + ahead), static_cast<double>(node), steps(ahead)});
    }
}

bool JumpSearch::relaxStop(std::uint32_t stop, Cost cost, Direction by, int run)
{
    const Node& known = m_nodes[stop];
    if (known.cost > cost + run * straightCost) {
        relax(stop, cost + run * straightCost, by, run);
        return true;
    }
    // The sweep can stop in two cases. Either a route of the same or a lower cost already runs through the sweep's cell
    // to this stop, or it is cheaper to reach the sweep's cell backwards from the stop.
    const bool isOvertaken = known.arrivedBy == by && known.run > run;
    return !isOvertaken && known.cost >= cost - run * straightCost;
}

template <JumpSearch::StopAction Action, Direction Towards>
bool JumpSearch::jumpStraight(Position from, Cost cost, int swept)
{
    constexpr Position step = offsetOf(Towards);
    const int distance = m_stops.distanceToStop<Towards>(from);
    const Position stop{from.row + step.row * distance, from.column + step.column * distance};
    if constexpr (Action == StopAction::Record) {
        m_recording.cover(stop);
        if (m_stops.isOpen(stop))
            m_cache.jumps.push_back(
                {nodeAt(stop), static_cast<std::uint16_t>(distance), static_cast<std::uint8_t>(swept), Towards});
        return true;
    }
    if (m_isWatched) [[unlikely]]
        m_search->scan(from, m_stops.isOpen(stop) ? stop : stop - step);
    return !m_stops.isOpen(stop) || relaxStop(nodeAt(stop), cost, Towards, distance);
}

template <JumpSearch::StopAction Action>
void JumpSearch::endSweep(Position at, Cost cost, Direction towards, int swept)
{
    if constexpr (Action == StopAction::Record) {
        m_recording.cover(at);
        m_cache.jumps.push_back({nodeAt(at), 0, static_cast<std::uint8_t>(swept), towards});
    } else {
        relax(nodeAt(at), cost, towards);
    }
}

template <JumpSearch::StopAction Action, Direction Vertical, Direction Across>
void JumpSearch::jumpDiagonally(Direction towards, Position from, Cost cost)
{
    constexpr Position down = offsetOf(Vertical);
    constexpr Position across = offsetOf(Across);
    for (Position at = from;;) {
        const int openSides = int{m_stops.isOpen(at + down)} + int{m_stops.isOpen(at + across)};
        at = at + down + across;
        cost += diagonalCost;
        ++m_swept;
        if (openSides < (m_cutCorners ? 1 : 2) || !m_stops.isOpen(at))
            return;
        if (m_isWatched) [[unlikely]]
            m_search->scan(at - down - across, at);
        const int swept = (at.row - from.row) * down.row;
        if (openSides == 1 || endsSweep(from, at) || (m_search->gapToEnds(at) == Position{} && m_search->isEnd(at)))
            return endSweep<Action>(at, cost, towards, swept);
        if (!jumpStraight<Action, Vertical>(at, cost, swept) || !jumpStraight<Action, Across>(at, cost, swept))
            return;
    }
}

template <JumpSearch::StopAction Action>
void JumpSearch::sweepVertically(Direction towards, Position from, Cost cost)
{
    for (Position at = from + offsetOf(towards); m_stops.isOpen(at); at = at + offsetOf(towards)) {
        cost += straightCost;
        ++m_swept;
        if (m_isWatched) [[unlikely]]
            m_search->scan(at - offsetOf(towards), at);
        const int swept = std::abs(at.row - from.row);
        if (endsSweep(from, at) || m_search->isEnd(at))
            return endSweep<Action>(at, cost, towards, swept);
        if (!jumpStraight<Action, Direction::Right>(at, cost, swept) ||
            !jumpStraight<Action, Direction::Left>(at, cost, swept))
            return;
    }
}

template <JumpSearch::StopAction Action>
void JumpSearch::jumpInAllDirections(const Node& node)
{
    using enum Direction;
    const Position from = node.at;
    const Cost cost = node.cost;
    const int arrival = node.parent == 0 ? noArrival : static_cast<int>(node.arrivedBy);
    for (unsigned directions = m_directionsToJump[arrival][m_stops.neighbourhood(from)]; directions != 0;
         directions &= directions - 1) {
        std::size_t first = m_cache.jumps.size();
        switch (const auto towards = static_cast<Direction>(std::countr_zero(directions))) {
        case Up:
            if (m_hasFourMoves)
                sweepVertically<Action>(Up, from, cost);
            else
                jumpStraight<Action, Up>(from, cost);
            break;
        case Down:
            if (m_hasFourMoves)
                sweepVertically<Action>(Down, from, cost);
            else
                jumpStraight<Action, Down>(from, cost);
            break;
        case Right: jumpStraight<Action, Right>(from, cost); break;
        case Left: jumpStraight<Action, Left>(from, cost); break;
        case UpRight: jumpDiagonally<Action, Up, Right>(towards, from, cost); break;
        case DownRight: jumpDiagonally<Action, Down, Right>(towards, from, cost); break;
        case DownLeft: jumpDiagonally<Action, Down, Left>(towards, from, cost); break;
        case UpLeft: jumpDiagonally<Action, Up, Left>(towards, from, cost); break;
        case Portal: break;
        }
        if constexpr (Action == StopAction::Record) {
            for (; first < m_cache.jumps.size(); ++first)
                m_cache.jumps[first].nextSweep = static_cast<std::uint32_t>(m_cache.jumps.size());
        }
    }
}

bool JumpSearch::expandFromCache(const Node& node)
{
    m_cache.prefetchJumps(node.nextInBucket, m_nodes[node.nextInBucket].arrivedBy);
    JumpCache::Expansion expansion = m_cache.expansionOf(m_expanding, node.arrivedBy);
    if (!expansion.isKnown()) {
        if (!m_cache.hasRoom())
            return false;
        m_recording = {static_cast<std::uint32_t>(m_cache.jumps.size())};
        m_recording.cover(node.at);
        jumpInAllDirections<StopAction::Record>(node);
        m_recording.last = static_cast<std::uint32_t>(m_cache.jumps.size());
        expansion = m_recording;
        if (expansion.covers(*m_onlyEnd))
            m_cache.jumps.resize(expansion.first);
        else
            m_cache.store(m_expanding, node.arrivedBy, expansion);
    }
    if (expansion.covers(*m_onlyEnd))
        return false;

    const Cost sweepCost = m_hasFourMoves ? straightCost : diagonalCost;
    for (std::uint32_t index = expansion.first; index < expansion.last;) {
        const JumpCache::Jump jump = m_cache.jumps[index];
        index =
            relaxStop(jump.node, node.cost + jump.sweep * sweepCost, jump.by, jump.run) ? index + 1 : jump.nextSweep;
    }
    return true;
}

void JumpSearch::expand(const Node& node)
{
    // One search rarely expands a node twice, so the cache is used only from the second search on.
    const bool usesCache = m_hasRun && m_onlyEnd && !m_isWatched && node.parent != 0;
    if (!usesCache || !expandFromCache(node))
        jumpInAllDirections<StopAction::Relax>(node);
}

Route JumpSearch::routeTo(std::uint32_t node) const
{
    std::vector<Direction> moves;
    for (; m_nodes[node].parent != 0; node = m_nodes[node].parent) {
        const Position gap = m_nodes[node].at - m_nodes[m_nodes[node].parent].at;
        const Position lead{signOf(gap.row), m_hasFourMoves ? 0 : signOf(gap.column)};
        const int leading = m_hasFourMoves ? std::abs(gap.row) : std::min(std::abs(gap.row), std::abs(gap.column));
        const Position rest = gap - Position{lead.row * leading, lead.column * leading};
        moves.insert(moves.end(), std::abs(rest.row + rest.column), m_nodes[node].arrivedBy);
        moves.insert(moves.end(), leading, directionOf(lead));
    }
    std::reverse(moves.begin(), moves.end());
    return {m_nodes[node].at, std::move(moves)};
}

Finding JumpSearch::run(Search& search)
{
    m_search = &search;
    m_isWatched = search.isWatched();
    m_onlyEnd = search.ends().size() == 1 ? std::optional(search.ends().front()) : std::nullopt;
    m_bestCost = unreached;
    m_bestEnd = m_expanding = 0;
    m_queuedCount = 0;
    std::vector<std::uint8_t> stopsBefore;
    for (const Position end : search.ends())
        stopsBefore.push_back(m_stops.addStop(end));

    withBestInstructions([&] {
        relax(nodeAt(search.start()), 0, Direction::Up);
        for (Cost level = estimateFrom(search.start()) >> bucketShift;
             m_queuedCount > 0 && level << bucketShift < m_bestCost; ++level) {
            for (std::uint32_t& bucket = m_buckets[level & (m_buckets.size() - 1)]; bucket != 0;) {
                m_expanding = bucket;
                const Node node = m_nodes[m_expanding];
                takeFromBucket(m_nodes[m_expanding], bucket);
                if (m_bestEnd != 0 && node.cost + estimateFrom(node.at) >= m_bestCost)
                    continue;
                if (!search.visit(node.at, 1 + std::exchange(m_swept, 0)))
                    return;
                expand(node);
            }
        }
    });

    Finding finding = m_bestEnd == 0 ? Finding() : Finding({routeTo(m_bestEnd), m_nodes[m_bestEnd].at});
    for (std::size_t index = 0; index < stopsBefore.size(); ++index)
        m_stops.restoreStop(search.ends()[index], stopsBefore[index]);
    for (const std::uint32_t node : m_reached) {
        m_nodes[node].cost = unreached;
        m_nodes[node].isQueued = false;
    }
    m_reached.clear();
    m_hasRun = true;
    std::fill(m_buckets.begin(), m_buckets.end(), 0);
    return finding;
}

} // namespace gridwright
