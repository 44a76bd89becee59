#include "core/search/kernels/jump_search.h"

#include "core/base/processor.h"

namespace gridwright {

namespace {

// Their ratio is so close to the square root of 2 that no two routes within the limits compare wrongly.
constexpr std::int64_t straightCost = 543'339'720;
constexpr std::int64_t diagonalCost = 768'398'401;
/// A bucket spans about a quarter of a step. Its nodes are not in order, so all of it is emptied before the search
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

/// Among many corners, unbounded sweeps would offer each of them again and again. Long ones end at the same rows, so
/// those along one line become one.
constexpr bool endsSweep(Position from, Position at)
{
    constexpr int rows = 32;
    return at.row % rows == 0 && (at.row >= from.row + rows || at.row <= from.row - rows);
}

enum class MoveSet { Four, Eight, EightCuttingCorners };

/// Returns a bit for each Direction in which to jump after arriving by `step`. At the start, `step` is (0, 0).
unsigned waysOn(Position step, unsigned around, MoveSet moves)
{
    const bool hasFourMoves = moves == MoveSet::Four;
    const auto isOpen = [around](Position way) { return (around >> ((way.row + 1) * 3 + way.column + 1) & 1) != 0; };
    const auto bitOf = [&](Position way) { return isOpen(way) ? 1U << static_cast<int>(directionOf(way)) : 0; };
    unsigned ways = bitOf(step);
    if (step == Position()) {
        ways = 0xFF;
    } else if (hasFourMoves && step.row != 0) {
        ways |= bitOf({0, 1}) | bitOf({0, -1});
    } else if (step.row != 0 && step.column != 0) {
        for (const Position part : {Position{step.row, 0}, Position{0, step.column}})
            ways |= bitOf(part) | (isOpen(Position() - part) ? 0 : bitOf(step - part - part));
    } else {
        for (const Position side : {Position{step.column, step.row}, Position{-step.column, -step.row}}) {
            if (moves == MoveSet::EightCuttingCorners)
                ways |= isOpen(side) ? 0 : bitOf(step + side);
            else if (isOpen(side) && !isOpen(side - step))
                ways |= bitOf(side) | bitOf(step + side);
        }
    }
    return ways & (hasFourMoves ? 0x0F : 0xFF);
}

template <MoveSet Moves>
const JumpSearch::WayTable& wayTable()
{
    static const JumpSearch::WayTable table = [] {
        JumpSearch::WayTable ways{};
        for (std::size_t arrival = 0; arrival < ways.size(); ++arrival) {
            const Position step = arrival != JumpSearch::noArrival ? directionOffsets[arrival] : Position();
            for (unsigned around = 0; around < ways[arrival].size(); ++around)
                ways[arrival][around] = static_cast<std::uint8_t>(waysOn(step, around, Moves));
        }
        return ways;
    }();
    return table;
}

} // namespace

JumpSearch::JumpSearch(const CellMask& open, RuleSet rules)
    : m_hasFourMoves(!rules.has(Rule::Diagonals)), m_cutCorners(rules.has(Rule::CutCorners)),
      m_waysOn(m_hasFourMoves ? wayTable<MoveSet::Four>()
               : m_cutCorners ? wayTable<MoveSet::EightCuttingCorners>()
                              : wayTable<MoveSet::Eight>()),
      m_lanes(open, m_cutCorners), m_bestNodes(open.size()), m_nodes(1, {.cost = unreached}),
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
    node.isWaiting = false;
    --m_waiting;
}

std::uint32_t JumpSearch::nodeAt(Position at)
{
    std::uint32_t& node = m_bestNodes[at];
    if (node == 0) {
        node = static_cast<std::uint32_t>(m_nodes.size());
        m_nodes.push_back({at, unreached});
    }
    return node;
}

void JumpSearch::offer(std::uint32_t node, Cost cost, Direction arrivedBy, int run)
{
    Node& before = m_nodes[node];
    if (before.cost <= cost)
        return;
    m_memory.prefetchFan(node, arrivedBy);
    const Position at = before.at;
    const Cost ahead = estimateFrom(at);
    if (before.isWaiting)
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
                     .isWaiting = true};
    ++m_waiting;
    if (ahead == 0 && cost < m_bestCost && m_search->isEnd(at)) {
        m_bestCost = cost;
        m_bestEnd = node;
    }
    if (m_isWatched) {
        const auto steps = [](Cost amount) { return static_cast<double>(amount) / straightCost; };
        m_search->discover(at, steps(cost), {steps(cost + ahead), static_cast<double>(node), steps(ahead)});
    }
}

bool JumpSearch::arrive(std::uint32_t stop, Cost cost, Direction by, int run)
{
    const Node& known = m_nodes[stop];
    if (known.cost > cost + run * straightCost) {
        offer(stop, cost + run * straightCost, by, run);
        return true;
    }
    // A way that is no dearer has run through the sweep's cell, and so has its own sweep, farther back. Or the way back
    // from the stop is cheaper.
    const bool isOvertaken = known.arrivedBy == by && known.run > run;
    return !isOvertaken && known.cost >= cost - run * straightCost;
}

template <JumpSearch::StopAction Notes, Direction Towards>
bool JumpSearch::jumpStraight(Position from, Cost cost, int swept)
{
    constexpr Position step = offsetOf(Towards);
    const int distance = m_lanes.distanceToStop<Towards>(from);
    const Position stop{from.row + step.row * distance, from.column + step.column * distance};
    if constexpr (Notes == StopAction::Record) {
        m_noted.cover(stop);
        if (m_lanes.isOpen(stop))
            m_memory.jumps.push_back(
                {nodeAt(stop), static_cast<std::uint16_t>(distance), static_cast<std::uint8_t>(swept), Towards});
        return true;
    }
    if (m_isWatched) [[unlikely]]
        m_search->scan(from, m_lanes.isOpen(stop) ? stop : stop - step);
    return !m_lanes.isOpen(stop) || arrive(nodeAt(stop), cost, Towards, distance);
}

template <JumpSearch::StopAction Notes>
void JumpSearch::endSweep(Position at, Cost cost, Direction towards, int swept)
{
    if constexpr (Notes == StopAction::Record) {
        m_noted.cover(at);
        m_memory.jumps.push_back({nodeAt(at), 0, static_cast<std::uint8_t>(swept), towards});
    } else {
        offer(nodeAt(at), cost, towards);
    }
}

template <JumpSearch::StopAction Notes, Direction Vertical, Direction Across>
void JumpSearch::jumpDiagonally(Direction towards, Position from, Cost cost)
{
    constexpr Position down = offsetOf(Vertical);
    constexpr Position across = offsetOf(Across);
    for (Position at = from;;) {
        const int openSides = int{m_lanes.isOpen(at + down)} + int{m_lanes.isOpen(at + across)};
        at = at + down + across;
        cost += diagonalCost;
        ++m_swept;
        if (openSides < (m_cutCorners ? 1 : 2) || !m_lanes.isOpen(at))
            return;
        if (m_isWatched) [[unlikely]]
            m_search->scan(at - down - across, at);
        const int swept = (at.row - from.row) * down.row;
        if (openSides == 1 || endsSweep(from, at) || (m_search->gapToEnds(at) == Position{} && m_search->isEnd(at)))
            return endSweep<Notes>(at, cost, towards, swept);
        if (!jumpStraight<Notes, Vertical>(at, cost, swept) || !jumpStraight<Notes, Across>(at, cost, swept))
            return;
    }
}

template <JumpSearch::StopAction Notes>
void JumpSearch::sweepVertically(Direction towards, Position from, Cost cost)
{
    for (Position at = from + offsetOf(towards); m_lanes.isOpen(at); at = at + offsetOf(towards)) {
        cost += straightCost;
        ++m_swept;
        if (m_isWatched) [[unlikely]]
            m_search->scan(at - offsetOf(towards), at);
        const int swept = std::abs(at.row - from.row);
        if (endsSweep(from, at) || m_search->isEnd(at))
            return endSweep<Notes>(at, cost, towards, swept);
        if (!jumpStraight<Notes, Direction::Right>(at, cost, swept) ||
            !jumpStraight<Notes, Direction::Left>(at, cost, swept))
            return;
    }
}

template <JumpSearch::StopAction Notes>
void JumpSearch::jumpAllWays(const Node& node)
{
    using enum Direction;
    const Position from = node.at;
    const Cost cost = node.cost;
    const int arrival = node.parent == 0 ? noArrival : static_cast<int>(node.arrivedBy);
    for (unsigned ways = m_waysOn[arrival][m_lanes.around(from)]; ways != 0; ways &= ways - 1) {
        std::size_t first = m_memory.jumps.size();
        switch (const auto towards = static_cast<Direction>(std::countr_zero(ways))) {
        case Up:
            if (m_hasFourMoves)
                sweepVertically<Notes>(Up, from, cost);
            else
                jumpStraight<Notes, Up>(from, cost);
            break;
        case Down:
            if (m_hasFourMoves)
                sweepVertically<Notes>(Down, from, cost);
            else
                jumpStraight<Notes, Down>(from, cost);
            break;
        case Right: jumpStraight<Notes, Right>(from, cost); break;
        case Left: jumpStraight<Notes, Left>(from, cost); break;
        case UpRight: jumpDiagonally<Notes, Up, Right>(towards, from, cost); break;
        case DownRight: jumpDiagonally<Notes, Down, Right>(towards, from, cost); break;
        case DownLeft: jumpDiagonally<Notes, Down, Left>(towards, from, cost); break;
        case UpLeft: jumpDiagonally<Notes, Up, Left>(towards, from, cost); break;
        case Portal: break;
        }
        if constexpr (Notes == StopAction::Record) {
            for (; first < m_memory.jumps.size(); ++first)
                m_memory.jumps[first].sweepsEnd = static_cast<std::uint32_t>(m_memory.jumps.size());
        }
    }
}

bool JumpSearch::expandFromMemory(const Node& node)
{
    m_memory.prefetchJumps(node.nextInBucket, m_nodes[node.nextInBucket].arrivedBy);
    JumpMemory::Fan fan = m_memory.fanOf(m_expanding, node.arrivedBy);
    if (!fan.isKnown()) {
        if (!m_memory.hasRoom())
            return false;
        m_noted = {static_cast<std::uint32_t>(m_memory.jumps.size())};
        m_noted.cover(node.at);
        jumpAllWays<StopAction::Record>(node);
        m_noted.last = static_cast<std::uint32_t>(m_memory.jumps.size());
        fan = m_noted;
        if (fan.covers(*m_onlyEnd))
            m_memory.jumps.resize(fan.first);
        else
            m_memory.keep(m_expanding, node.arrivedBy, fan);
    }
    if (fan.covers(*m_onlyEnd))
        return false;

    const Cost sweepCost = m_hasFourMoves ? straightCost : diagonalCost;
    for (std::uint32_t index = fan.first; index < fan.last;) {
        const JumpMemory::Jump jump = m_memory.jumps[index];
        index = arrive(jump.node, node.cost + jump.sweep * sweepCost, jump.by, jump.run) ? index + 1 : jump.sweepsEnd;
    }
    return true;
}

void JumpSearch::expand(const Node& node)
{
    // A single search expands hardly any node twice.
    const bool remembers = m_hasRun && m_onlyEnd && !m_isWatched && node.parent != 0;
    if (!remembers || !expandFromMemory(node))
        jumpAllWays<StopAction::Relax>(node);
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
    m_waiting = 0;
    std::vector<std::uint8_t> stopsBefore;
    for (const Position end : search.ends())
        stopsBefore.push_back(m_lanes.addStop(end));

    withBestInstructions([&] {
        offer(nodeAt(search.start()), 0, Direction::Up);
        for (Cost level = estimateFrom(search.start()) >> bucketShift;
             m_waiting > 0 && level << bucketShift < m_bestCost; ++level) {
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
        m_lanes.restoreStop(search.ends()[index], stopsBefore[index]);
    for (const std::uint32_t node : m_reached) {
        m_nodes[node].cost = unreached;
        m_nodes[node].isWaiting = false;
    }
    m_reached.clear();
    m_hasRun = true;
    std::fill(m_buckets.begin(), m_buckets.end(), 0);
    return finding;
}

} // namespace gridwright
