// The mended line begins as the shortest way through the scribble. Wherever the scribble touches or crosses itself,
// that way takes a short cut and misses a loop. Each loop is then put back: two ways that share no cell are found from
// the loop's far end to the line, and they replace the short cut.

#include "core/generator/line_mending.h"

#include "core/generator/drawn_line.h"
#include "core/grid/direction.h"

#include <map>
#include <set>

namespace gridwright {
namespace {

using CellSet = std::set<Position>;
using CellChain = std::vector<Position>;

/// A gap of up to this many cells is closed.
constexpr int longestGapInLine = 4;
/// A blot or a stub that reaches up to this far from the line is left out.
constexpr int longestStub = 3;

/// A breadth-first search by the sides of cells.
struct Spread {
    struct Step {
        Position before;
        int distance = 0;
    };

    template <typename MayEnter>
    Spread(const CellChain& origins, MayEnter mayEnter, int farthest = INT32_MAX) : order(origins)
    {
        for (const Position origin : origins)
            steps[origin] = {origin, 0};
        for (std::size_t index = 0; index < order.size(); ++index) {
            const Position at = order[index];
            const int distance = steps[at].distance + 1;
            for (const Direction direction : straightDirections) {
                const Position next = at + offsetOf(direction);
                if (distance <= farthest && mayEnter(next) && steps.try_emplace(next, Step{at, distance}).second)
                    order.push_back(next);
            }
        }
    }

    /// From that cell back to its origin.
    CellChain wayBack(Position at) const
    {
        CellChain way{at};
        while (steps.at(way.back()).distance > 0)
            way.push_back(steps.at(way.back()).before);
        return way;
    }

    CellChain order; ///< The nearest cells come first.
    std::map<Position, Step> steps;
};

Spread spreadWithin(const CellSet& cells, const CellChain& origins, int farthest = INT32_MAX)
{
    return {origins, [&cells](Position at) { return cells.contains(at); }, farthest};
}

/// Finds two ways from one cell to two cells of a line, which share no other cell. This is a flow of two units with a
/// capacity of one in each cell, so the second way may push the first aside.
class TwoWays {
public:
    TwoWays(const CellSet& usable, const CellSet& line, Position origin)
        : m_usable(usable), m_line(line), m_origin(origin)
    {
    }

    /// Each way begins on the line and ends at the origin.
    std::optional<std::array<CellChain, 2>> find()
    {
        if (!addWay() || !addWay())
            return std::nullopt;
        std::array<CellChain, 2> ways;
        for (std::size_t index = 0; index < ways.size(); ++index) {
            for (ways[index] = {m_arrivals[index]}; ways[index].back() != m_origin;)
                ways[index].push_back(m_enteredFrom.at(ways[index].back()));
        }
        return ways;
    }

    /// After find() has failed, this is the cell that both ways would have to pass.
    Position bottleneck() const { return m_bottleneck; }

private:
    enum class Door { In, Out };
    using Node = std::pair<Position, Door>;

    std::vector<Node> movesFrom(Node node) const
    {
        const auto [at, door] = node;
        const auto used = m_enteredFrom.find(at);
        if (door == Door::In)
            return {{used == m_enteredFrom.end() ? at : used->second, Door::Out}};
        std::vector<Node> moves;
        if (used != m_enteredFrom.end())
            moves.emplace_back(at, Door::In);
        for (const Direction direction : straightDirections) {
            const Position next = at + offsetOf(direction);
            if (next != m_origin && (m_usable.contains(next) || m_line.contains(next)))
                moves.emplace_back(next, Door::In);
        }
        return moves;
    }

    bool addWay()
    {
        const Node first{m_origin, Door::Out};
        std::vector<Node> found{first};
        std::map<Node, Node> before{{first, first}};
        for (std::size_t index = 0; index < found.size(); ++index) {
            const Node node = found[index];
            if (node.second == Door::Out && m_line.contains(node.first)) {
                m_arrivals.push_back(node.first);
                for (Node at = node; at != first; at = before.at(at))
                    follow(before.at(at), at);
                return true;
            }
            for (const Node& next : movesFrom(node)) {
                if (before.try_emplace(next, node).second)
                    found.push_back(next);
            }
        }
        const auto blocked = std::ranges::find_if(found, [&before](const Node& node) {
            return !before.contains({node.first, Door::Out});
        });
        m_bottleneck = blocked == found.end() ? m_origin : blocked->first;
        return false;
    }

    void follow(Node from, Node to)
    {
        if (to.second == Door::In && from.first == to.first)
            m_enteredFrom.erase(to.first);
        else if (to.second == Door::In)
            m_enteredFrom[to.first] = from.first;
    }

    const CellSet& m_usable;
    const CellSet& m_line;
    Position m_origin;
    std::map<Position, Position> m_enteredFrom;
    CellChain m_arrivals;
    Position m_bottleneck;
};

class LineMender {
public:
    explicit LineMender(const Scribble& scribble) : m_scribble(scribble)
    {
        scribble.cells.forEach([this](Position at) { m_cells.insert(at); });
    }

    Expected<DrawnLine, GenerateError> mend()
    {
        closeGaps();
        const Position start = m_scribble.start ? *m_scribble.start : tipFarthestFrom(anyEnd());
        const Position end = m_scribble.end.value_or(tipFarthestFrom(start));
        const Spread fromEnd = spreadWithin(m_cells, {end});
        if (start == end || !fromEnd.steps.contains(start))
            return flaws(m_strays.empty() ? CellChain{start} : m_strays);
        m_line = fromEnd.wayBack(start);
        if (!m_scribble.start && !m_scribble.end && end < start)
            std::ranges::reverse(m_line);

        CellChain places = takeInLoops();
        places.insert(places.end(), m_strays.begin(), m_strays.end());
        if (!places.empty())
            return flaws(places);
        cutSmallCorners();
        DrawnLine line{m_scribble.cells.size(), m_line};
        if (touchesItself())
            line = throughRooms(line);
        line.mending =
            line.size == m_scribble.cells.size() ? DrawnLine::Mending::InPlace : DrawnLine::Mending::Enlarged;
        return line;
    }

private:
    static GenerateError flaws(CellChain places)
    {
        std::ranges::sort(places);
        places.erase(std::unique(places.begin(), places.end()), places.end());
        return {.kind = GenerateError::Kind::LineHasFlaws, .at = places.front(), .places = places};
    }

    Position anyEnd() const { return m_scribble.end.value_or(*m_cells.begin()); }

    std::vector<CellChain> pieces() const
    {
        std::vector<CellChain> all;
        for (CellSet left = m_cells; !left.empty();) {
            all.push_back(spreadWithin(left, {*left.begin()}).order);
            for (const Position at : all.back())
                left.erase(at);
        }
        std::ranges::stable_sort(all, std::greater(), &CellChain::size);
        return all;
    }

    /// Joins two pieces that have a gap of that many cells between them, wherever there are such.
    void closeGapsOf(int length)
    {
        std::map<Position, std::size_t> pieceOf;
        std::vector<std::size_t> joinedWith;
        for (const CellChain& piece : pieces()) {
            for (const Position at : piece)
                pieceOf[at] = joinedWith.size();
            joinedWith.push_back(joinedWith.size());
        }
        const auto groupOf = [&](Position at) {
            std::size_t piece = pieceOf.at(at);
            while (joinedWith[piece] != piece)
                piece = joinedWith[piece] = joinedWith[joinedWith[piece]];
            return piece;
        };
        const auto mayEnter = [&](Position at) { return m_scribble.area.contains(at) || pieceOf.contains(at); };
        for (const auto& [from, piece] : pieceOf) {
            if (joinedWith.size() == 1 || !isTip(from))
                continue;
            const Spread nearby({from}, mayEnter, length + 1);
            for (const Position to : nearby.order) {
                if (!pieceOf.contains(to) || groupOf(to) == groupOf(from))
                    continue;
                joinedWith[groupOf(to)] = groupOf(from);
                for (const Position at : nearby.wayBack(to))
                    m_cells.insert(at);
            }
        }
    }

    /// Leaves only the largest piece in m_cells. Of the others, all that are more than dots become strays.
    void closeGaps()
    {
        m_scribble.cells.forEach([this](Position at) {
            for (const Position aside : {Position{0, -1}, Position{0, 1}}) {
                const Position below = at + Position{1, 0};
                if (m_cells.contains(below + aside) && !m_cells.contains(at + aside))
                    m_cells.insert(below);
            }
        });
        for (int length = 1; length <= longestGapInLine; ++length)
            closeGapsOf(length);
        const std::vector<CellChain> all = pieces();
        const auto distanceToLine = [&all](Position at) {
            int least = INT32_MAX;
            for (const Position other : all.front())
                least = std::min(least, std::abs(at.row - other.row) + std::abs(at.column - other.column));
            return least;
        };
        for (std::size_t index = 1; index < all.size(); ++index) {
            const bool hasEnd = std::ranges::any_of(
                all[index], [this](Position at) { return at == m_scribble.start || at == m_scribble.end; });
            if (hasEnd || std::ssize(all[index]) > longestStub)
                m_strays.push_back(std::ranges::min(all[index], {}, distanceToLine));
            for (const Position at : all[index])
                m_cells.erase(at);
        }
    }

    /// Whether the scribble leads away from this cell in at most one direction.
    bool isTip(Position at) const
    {
        constexpr int reach = 4;
        constexpr int widestStroke = 3;
        Area ring;
        for (const auto& [cell, step] : spreadWithin(m_cells, {at}, reach).steps) {
            if (step.distance == reach)
                ring = ring.united(Area::spanning(cell, cell));
        }
        return std::max(ring.size().width, ring.size().height) <= widestStroke;
    }

    /// Where there is no other tip, the line ends in a loop, and the farthest cell of that is taken.
    Position tipFarthestFrom(Position origin) const
    {
        const Spread spread = spreadWithin(m_cells, {origin});
        const auto tip = std::find_if(spread.order.rbegin(), spread.order.rend(), [&](Position at) {
            return spread.steps.at(at).distance > longestStub && isTip(at);
        });
        return tip == spread.order.rend() ? spread.order.back() : *tip;
    }

    /// Returns the places at which parts that could not be taken in leave the line.
    CellChain takeInLoops()
    {
        constexpr int mostAttempts = 100;
        std::map<Position, Position> junctionOfRefused;
        for (int attempt = 0;; ++attempt) {
            const Spread spread = spreadWithin(m_cells, m_line);
            const auto farthest = std::find_if(spread.order.rbegin(), spread.order.rend(),
                                               [&](Position at) { return !junctionOfRefused.contains(at); });
            if (spread.steps.at(*farthest).distance <= longestStub)
                break;
            const CellChain way = spread.wayBack(*farthest);
            const auto isOffLine = [&spread](Position at) {
                const auto step = spread.steps.find(at);
                return step != spread.steps.end() && step->second.distance > 0;
            };
            const CellChain part = Spread({*farthest}, isOffLine).order;
            if (attempt < mostAttempts && closesALoop(part) && takeInLoopThrough(*farthest)) {
                junctionOfRefused.clear();
                continue;
            }
            for (const Position at : part)
                junctionOfRefused[at] = way.back();
        }
        CellSet junctions;
        for (const auto& [cell, junction] : junctionOfRefused)
            junctions.insert(junction);
        return {junctions.begin(), junctions.end()};
    }

    /// Whether a connected part beside the line is more than a branch, which has one contact for each of its cells.
    bool closesALoop(const CellChain& part) const
    {
        const CellSet cells(part.begin(), part.end());
        std::size_t contacts = 0;
        for (const Position at : part) {
            for (const Direction direction : straightDirections) {
                const Position next = at + offsetOf(direction);
                contacts += m_cells.contains(next) && (!cells.contains(next) || at < next) ? 1 : 0;
            }
        }
        return contacts > part.size();
    }

    bool takeInLoopThrough(Position farEnd)
    {
        // Where the scribble crosses or retraces itself, the line must step off it to get past itself.
        constexpr int mostWidenings = 12;
        const CellSet line(m_line.begin(), m_line.end());
        CellSet usable = m_cells;
        for (int widening = 0; widening <= mostWidenings; ++widening) {
            TwoWays search(usable, line, farEnd);
            if (const auto ways = search.find())
                return splice((*ways)[0], (*ways)[1]);
            for (const Position offset : directionOffsets) {
                if (m_scribble.area.contains(search.bottleneck() + offset))
                    usable.insert(search.bottleneck() + offset);
            }
        }
        return false;
    }

    /// Leads the line out along one way and back along the other, unless that loses as much as it gains.
    bool splice(CellChain out, CellChain back)
    {
        auto leaves = std::ranges::find(m_line, out.front());
        auto returns = std::ranges::find(m_line, back.front());
        if (returns < leaves) {
            std::swap(leaves, returns);
            std::swap(out, back);
        }
        CellChain longer(m_line.begin(), leaves);
        longer.insert(longer.end(), out.begin(), out.end() - 1);
        longer.insert(longer.end(), back.rbegin(), back.rend());
        longer.insert(longer.end(), returns + 1, m_line.end());
        if (longer.size() <= m_line.size())
            return false;
        m_line = std::move(longer);
        return true;
    }

    void cutSmallCorners()
    {
        constexpr std::size_t mostStepsSaved = 5;
        CellChain cut;
        for (std::size_t index = 0; index < m_line.size(); ++index) {
            cut.push_back(m_line[index]);
            for (std::size_t later = std::min(index + mostStepsSaved, m_line.size() - 1); later > index + 1; --later) {
                const Position apart = m_line[later] - m_line[index];
                if (std::abs(apart.row) + std::abs(apart.column) == 1)
                    index = later - 1;
            }
        }
        m_line = std::move(cut);
    }

    bool touchesItself() const
    {
        const CellSet line(m_line.begin(), m_line.end());
        std::size_t contacts = 0;
        for (const Position at : m_line)
            contacts += line.count(at + Position{0, 1}) + line.count(at + Position{1, 0});
        return contacts >= m_line.size();
    }

    const Scribble& m_scribble;
    CellSet m_cells;
    CellChain m_strays;
    CellChain m_line;
};

} // namespace

Expected<DrawnLine, GenerateError> mendLine(const Scribble& scribble)
{
    return LineMender(scribble).mend();
}

} // namespace gridwright
