#include "core/search/replay.h"

#include "core/rules/readiness.h"
#include "core/search/replay_deepening.h"

#include <cmath>
#include <set>

namespace gridwright {

namespace {

/// What a search does when it finds another way to a cell that it knows already. Textbooks differ in this.
enum class OnBetterWay { Ignores, Updates, Reopens };

struct Variant {
    Method method;
    OnBetterWay onBetterWay;
};

/// Keeps the frontier that follows from the steps so far, whatever their order was.
class Follower {
public:
    Follower(Search& search, const Variant& variant)
        : m_search(search), m_name(variant.method.algorithm), m_onBetterWay(variant.onBetterWay), m_cells(search.size())
    {
        if (m_name == "astar")
            m_weight = search.estimateWeight();
        else if (m_name == "greedy")
            m_weight = variant.method.tuning.weight;
        offer(search.start(), 0);
    }

    std::optional<Misstep> take(Position at)
    {
        using enum Misstep::Kind;
        ++m_step;
        if (!m_search.size().contains(at) || !m_cells[at].isFound) {
            if (m_step == 1)
                return Misstep{NotTheStart, m_step, at};
            return Misstep{m_search.isOpen(at) ? NotFound : Blocked, m_step, at};
        }
        const Known cell = m_cells[at];
        if (!cell.isWaiting)
            return takesOldEntry(at) ? std::nullopt : std::optional(Misstep{Repeated, m_step, at});
        if (const auto [least, first] = *m_waiting.begin(); cell.rank - least > rounding * std::abs(least))
            return Misstep{OutOfTurn, m_step, at, first, cell.rank, least};

        m_waiting.erase({cell.rank, at});
        m_cells[at].isWaiting = false;
        m_search.visit(at);
        m_search.movement().forEachMove({at}, [&](Direction, const Move& move) {
            const double distance = cell.distance + (m_name == "bfs" ? 1 : move.cost);
            if (const Known& before = m_cells[move.to.at]; before.isFound) {
                const std::pair entry(before.rank, move.to.at);
                const bool isBetter = m_name == "dfs" || distance < before.distance * (1 - rounding);
                if (!isBetter || m_onBetterWay == OnBetterWay::Ignores ||
                    (!before.isWaiting && m_onBetterWay != OnBetterWay::Reopens))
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
        bool isFound;
        bool isWaiting;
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
        double rank = distance + ahead;
        if (m_name == "dfs")
            rank = -static_cast<double>(m_step);
        else if (m_name == "greedy")
            rank = ahead;
        m_cells[at] = {.distance = distance, .rank = rank, .isFound = true, .isWaiting = true};
        m_waiting.emplace(rank, at);
        m_search.discover(at, distance, {rank, 0, m_weight > 0 ? std::optional(ahead) : std::nullopt});
    }

    Search& m_search;
    std::string_view m_name;
    OnBetterWay m_onBetterWay;
    double m_weight = 0;
    std::int64_t m_step = 0;
    CellTable<Known> m_cells;
    std::set<std::pair<double, Position>> m_waiting;
    std::multiset<std::pair<Position, double>> m_replaced;
};

std::optional<Misstep> follow(const Movement& movement, const Variant& variant, const std::vector<Position>& expanded,
                              const Control& control, SearchTrace* trace = nullptr)
{
    const Ends& ends = movement.puzzle().board.ends;
    Search search(movement, ends.start.cells.front(), ends.end.cells, control, trace, variant.method.tuning);
    if (variant.method.algorithm == "iddfs")
        return followDeepening(search, expanded);
    Follower follower(search, variant);
    for (const Position at : expanded) {
        if (std::optional<Misstep> misstep = follower.take(at); misstep || control.cancelled())
            return misstep;
    }
    return std::nullopt;
}

/// The ways in which a correct program may carry out this method.
std::vector<Variant> variantsOf(const Method& method, const Movement& movement)
{
    if (method.algorithm == "dfs")
        return {{method, OnBetterWay::Updates}, {method, OnBetterWay::Ignores}};
    std::vector<Variant> variants{{method, OnBetterWay::Updates}};
    if (method.algorithm == "astar")
        variants.push_back({method, OnBetterWay::Reopens});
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
    if (!follow(movement, {method, OnBetterWay::Ignores}, expanded, control))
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
    if (std::optional<JobError> error = whyNotSearchable(movement, movement.ends()))
        return std::move(*error);
    // Under any other rule, a cell does not say which of its states was expanded.
    const RuleSet followed = rulesThatAre(Property::DecidedByMoves) & rulesThatAre(Property::Memoryless);
    if (!movement.inForce().isWithin(followed))
        return JobError{JobError::Kind::CannotFollow, {}, {}, movement.inForce().firstOutside(followed)};

    // The variant that fits the list for longest is taken to be the one that the program uses.
    const std::vector<Variant> variants = variantsOf(method, movement);
    const Variant* fitting = &variants.front();
    Replay result{follow(movement, *fitting, expanded, control)};
    for (const Variant& variant : std::span(variants).subspan(1)) {
        if (!result.misstep)
            break;
        const std::optional<Misstep> misstep = follow(movement, variant, expanded, control);
        if (!misstep || misstep->step > result.misstep->step) {
            fitting = &variant;
            result.misstep = misstep;
        }
    }
    if (trace)
        follow(movement, *fitting, expanded, control, trace);
    result.steps = std::ssize(expanded);
    result.reachesEnd = std::ranges::any_of(expanded, [&](Position at) { return movement.ends().end.contains(at); });
    if (result.misstep)
        result.suspicion = suspicionOf(movement, method, expanded, control);
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    return result;
}

} // namespace gridwright
