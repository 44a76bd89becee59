#include "core/search/replay.h"

#include "core/rules/readiness.h"

#include <cmath>
#include <map>
#include <set>

namespace gridwright {

namespace {

/// What a search does on finding another way to a cell that it knows. Textbooks differ.
enum class Habit { Ignores, Updates, Reopens };

struct Variant {
    Method method;
    Habit habit;
};

/// Keeps the frontier that follows from the steps so far, whatever their order was.
class Follower {
public:
    Follower(Search& search, const Variant& variant)
        : m_search(search), m_name(variant.method.algorithm), m_habit(variant.habit),
          m_weight(m_name == "astar"    ? search.estimateWeight()
                   : m_name == "greedy" ? variant.method.tuning.weight
                                        : 0)
    {
        offer(search.start(), 0);
    }

    std::optional<Misstep> take(Position at)
    {
        using enum Misstep::Kind;
        ++m_step;
        const auto known = m_cells.find(at);
        if (known == m_cells.end())
            return Misstep{m_step == 1 ? NotTheStart : m_search.isOpen(at) ? NotFound : Blocked, m_step, at};
        const Known cell = known->second;
        if (!m_waiting.contains({cell.rank, at}))
            return takesOldEntry(at) ? std::nullopt : std::optional(Misstep{Repeated, m_step, at});
        if (const auto [least, first] = *m_waiting.begin(); cell.rank - least > rounding * std::abs(least))
            return Misstep{OutOfTurn, m_step, at, first, cell.rank, least};

        m_waiting.erase({cell.rank, at});
        m_search.visit(at);
        m_search.movement().forEachMove({at}, [&](Direction, const Move& move) {
            const double distance = cell.distance + (m_name == "bfs" ? 1 : move.cost);
            if (const auto before = m_cells.find(move.to.at); before != m_cells.end()) {
                const std::pair entry(before->second.rank, move.to.at);
                const bool isBetter = m_name == "dfs" || distance < before->second.distance * (1 - rounding);
                if (!isBetter || m_habit == Habit::Ignores || (!m_waiting.contains(entry) && m_habit != Habit::Reopens))
                    return;
                if (m_waiting.erase(entry) > 0)
                    m_replaced.emplace(move.to.at, entry.first);
            }
            offer(move.to.at, distance);
        });
        return std::nullopt;
    }

private:
    struct Known {
        double distance;
        double rank;
    };

    static constexpr double rounding = 1e-9;

    /// A heap or a stack that cannot change an entry keeps the old one, and gives its cell again in that one's turn.
    bool takesOldEntry(Position at)
    {
        const auto old = m_replaced.lower_bound({at, -INFINITY});
        if (old == m_replaced.end() || old->first != at ||
            (!m_waiting.empty() && old->second - m_waiting.begin()->first > rounding * std::abs(old->second)))
            return false;
        m_replaced.erase(old);
        m_search.visit(at);
        return true;
    }

    void offer(Position at, double distance)
    {
        const double ahead = m_weight > 0 ? m_weight * m_search.estimate(at) : 0;
        const double rank = m_name == "dfs"      ? -static_cast<double>(m_step)
                            : m_name == "greedy" ? ahead
                                                 : distance + ahead;
        m_cells[at] = {distance, rank};
        m_waiting.emplace(rank, at);
        m_search.discover(at, distance, {rank, 0, m_weight > 0 ? std::optional(ahead) : std::nullopt});
    }

    Search& m_search;
    std::string m_name;
    Habit m_habit;
    double m_weight;
    std::int64_t m_step = 0;
    std::map<Position, Known> m_cells;
    std::set<std::pair<double, Position>> m_waiting;
    std::multiset<std::pair<Position, double>> m_replaced;
};

std::optional<Misstep> follow(const Movement& movement, const Variant& variant, const std::vector<Position>& expanded,
                              const Control& control, SearchTrace* trace = nullptr)
{
    const Ends& ends = movement.puzzle().board.ends;
    Search search(movement, ends.start.cells.front(), ends.end.cells, control, trace, variant.method.tuning);
    Follower follower(search, variant);
    for (const Position at : expanded) {
        if (std::optional<Misstep> misstep = follower.take(at); misstep || control.cancelled())
            return misstep;
    }
    return std::nullopt;
}

/// The programs that are all this method.
std::vector<Variant> variantsOf(const Method& method, const Movement& movement)
{
    if (method.algorithm == "dfs")
        return {{method, Habit::Updates}, {method, Habit::Ignores}};
    std::vector<Variant> variants{{method, Habit::Updates}};
    if (method.algorithm == "astar")
        variants.push_back({method, Habit::Reopens});
    // Among several ends, a program measures to the nearest, and ours to the rectangle around them.
    if (!method.tuning.heuristic && movement.puzzle().board.ends.end.cells.size() > 1) {
        variants.push_back(variants.front());
        variants.back().method.tuning.heuristic =
            movement.inForce().has(Rule::Diagonals) ? Heuristic::Octile : Heuristic::Manhattan;
    }
    return variants;
}

std::optional<Suspicion> suspicionOf(const Movement& movement, const Method& method,
                                     const std::vector<Position>& expanded, const Control& control)
{
    const auto fits = [&](const Method& tried, const std::vector<Position>& cells) {
        return std::ranges::any_of(variantsOf(tried, movement),
                                   [&](const Variant& variant) { return !follow(movement, variant, cells, control); });
    };
    std::vector<Position> swapped;
    std::vector<Position> fromOne;
    for (const Position at : expanded) {
        swapped.push_back({at.column, at.row});
        fromOne.push_back(at - Position{1, 1});
    }
    if (fits(method, swapped))
        return Suspicion{Suspicion::Kind::Swapped};
    if (fits(method, fromOne))
        return Suspicion{Suspicion::Kind::FromOne};
    if (!follow(movement, {method, Habit::Ignores}, expanded, control))
        return Suspicion{Suspicion::Kind::NoUpdate};

    std::vector<Method> others;
    for (const double weight : {1.0, 1.5, 2.0, 3.0, 5.0, 10.0}) {
        for (std::size_t heuristic = 0; heuristic < heuristicNames.size(); ++heuristic) {
            if (method.algorithm == "astar" || (method.algorithm == "greedy" && weight == 1))
                others.emplace_back(method.algorithm, Tuning{static_cast<Heuristic>(heuristic), weight});
        }
    }
    others.insert(others.end(), replayedAlgorithms.begin(), replayedAlgorithms.end());
    const auto other = std::ranges::find_if(others, [&](const Method& tried) { return fits(tried, expanded); });
    return other == others.end() ? std::nullopt : std::optional(Suspicion{Suspicion::Kind::OtherMethod, *other});
}

} // namespace

Expected<Replay, JobError> replay(const Puzzle& puzzle, const Method& method, const std::vector<Position>& expanded,
                                  const Control& control, SearchTrace* trace)
{
    const Movement movement(puzzle, control);
    if (std::ranges::count(replayedAlgorithms, method.algorithm) == 0)
        return JobError{JobError::Kind::UnknownAlgorithm, {}, method.algorithm};
    if (std::optional<JobError> error = whyNotSearchable(movement, puzzle.board.ends))
        return std::move(*error);
    // Under these, a cell does not say which of its states was expanded.
    constexpr RuleSet followed = RuleSet::allBut({Rule::Turns, Rule::Keys, Rule::Visit});
    if (!movement.inForce().isWithin(followed))
        return JobError{JobError::Kind::CannotFollow, {}, {}, movement.inForce().firstOutside(followed)};

    const std::vector<Variant> variants = variantsOf(method, movement);
    std::vector<std::int64_t> lasts;
    for (const Variant& variant : variants) {
        const std::optional<Misstep> misstep = follow(movement, variant, expanded, control);
        lasts.push_back(misstep ? misstep->step : INT64_MAX);
    }
    Replay result{
        follow(movement, variants[std::ranges::max_element(lasts) - lasts.begin()], expanded, control, trace)};
    result.steps = std::ssize(expanded);
    result.reachesEnd = std::ranges::any_of(expanded, [&](Position at) { return puzzle.board.ends.end.contains(at); });
    if (result.misstep)
        result.suspicion = suspicionOf(movement, method, expanded, control);
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    return result;
}

} // namespace gridwright
