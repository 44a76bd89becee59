#include "core/search/replay_deepening.h"

namespace gridwright {

namespace {

class DeepeningFollower {
public:
    DeepeningFollower(Search& search, int firstLimit)
        : m_search(search), m_cells(search.size()), m_limit(firstLimit - 1)
    {
        m_cells[search.start()].isFound = true;
        m_byDepth.push_back(search.start());
    }

    std::optional<Misstep> take(Position at, std::int64_t step)
    {
        using enum Misstep::Kind;
        if (at == m_search.start()) {
            if (const std::optional<Position> skipped = skippedCell())
                return Misstep{RoundUnfinished, step, at, *skipped};
            beginRound();
        } else if (step == 1) {
            return Misstep{NotTheStart, step, at};
        } else if (!m_search.isOpen(at)) {
            return Misstep{Blocked, step, at};
        } else if (!m_cells[at].isFound) {
            const bool isBesidePath = std::ranges::any_of(m_path, [&](Position from) { return leadsTo(from, at); });
            return Misstep{.kind = isBesidePath ? TooDeep : NotFound, .step = step, .at = at, .rank = 1.0 * m_limit};
        } else if (!backUpToParentOf(at)) {
            return Misstep{NotFound, step, at};
        }
        m_cells[at].round = m_round;
        m_path.push_back(at);
        m_search.discover(at, m_cells[at].depth);
        m_search.visit(at);
        return std::nullopt;
    }

private:
    struct Known {
        bool isFound; ///< It lies within the limit.
        int depth;
        int round; ///< The last round that expanded it.
    };

    std::optional<Position> skippedCell() const
    {
        const auto skipped =
            std::ranges::find_if(m_byDepth, [this](Position at) { return m_cells[at].round != m_round; });
        return skipped == m_byDepth.end() ? std::nullopt : std::optional(*skipped);
    }

    /// Raises the limit, and carries a breadth-first search on to it.
    void beginRound()
    {
        ++m_round;
        ++m_limit;
        m_path.clear();
        for (; m_next < m_byDepth.size() && m_cells[m_byDepth[m_next]].depth < m_limit; ++m_next) {
            const Position from = m_byDepth[m_next];
            m_search.forEachMove({from}, [&](Direction, const Move& move) {
                if (!m_cells[move.to.at].isFound) {
                    m_cells[move.to.at] = {.isFound = true, .depth = m_cells[from].depth + 1, .round = 0};
                    m_byDepth.push_back(move.to.at);
                }
            });
        }
    }

    bool leadsTo(Position from, Position to) const
    {
        bool leads = false;
        m_search.forEachMove({from}, [&](Direction, const Move& move) { leads = leads || move.to.at == to; });
        return leads;
    }

    /// Several cells of the path may be the parent. It keeps the deepest, so the true parent always stays on the path.
    bool backUpToParentOf(Position at)
    {
        while (!m_path.empty() && !(m_cells[m_path.back()].depth < m_limit && leadsTo(m_path.back(), at)))
            m_path.pop_back();
        return !m_path.empty();
    }

    Search& m_search;
    CellTable<Known> m_cells;
    std::vector<Position> m_byDepth; ///< The cells within the limit.
    std::size_t m_next = 0;          ///< The first of them whose neighbours were not looked at yet.
    std::vector<Position> m_path;
    int m_limit;
    int m_round = 0;
};

} // namespace

std::optional<Misstep> followDeepening(Search& search, const std::vector<Position>& expanded)
{
    const bool beginsWithZero = expanded.size() < 2 || expanded[1] == search.start();
    DeepeningFollower follower(search, beginsWithZero ? 0 : 1);
    std::int64_t step = 0;
    for (const Position at : expanded) {
        if (std::optional<Misstep> misstep = follower.take(at, ++step); misstep || search.control().cancelled())
            return misstep;
    }
    return std::nullopt;
}

} // namespace gridwright
