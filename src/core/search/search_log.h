#pragma once

#include "core/grid/geometry.h"

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace gridwright {

/// Decides which waiting cell is expanded next. The lowest rank goes first, and among equal ranks the greatest `tie`.
struct Priority {
    double rank = 0;
    double tie = 0;
    std::optional<double> estimate; ///< h, where the algorithm has one.
};

/// All that a search did, step by step. Step n expands the nth cell; step 0 is what came before.
class SearchLog {
public:
    static constexpr std::uint32_t none = UINT32_MAX;

    /// A way to a cell that was put on the frontier.
    struct Offer {
        Position at;
        double distance = 0;
        Priority priority;
        std::uint32_t step = 0;
        std::uint32_t until = none;   ///< The step that expanded the cell or found a better way.
        std::uint32_t earlier = none; ///< The offer for the same cell before this one.
    };
    /// A straight line that jump point search looked along.
    struct Scan {
        Position from;
        Position to;
        std::uint32_t step = 0;
    };

    void expand(Position at);
    void offer(Position at, double distance, const Priority& priority);
    void scan(Position from, Position to) { m_scans.push_back({from, to, steps()}); }

    std::uint32_t steps() const { return static_cast<std::uint32_t>(m_expanded.size()); }
    std::size_t events() const { return m_expanded.size() + m_offers.size() + m_scans.size(); }
    const std::vector<Position>& expanded() const { return m_expanded; }
    /// The cell that the step expands.
    std::optional<Position> cellOf(std::uint32_t step) const;
    /// The latest offer for the cell after that step, or null.
    const Offer* offerFor(Position at, std::uint32_t step) const;
    std::span<const Offer> offersOf(std::uint32_t step) const;
    std::span<const Scan> scansOf(std::uint32_t step) const;

    struct Frontier {
        std::vector<Offer> first; ///< In the order in which they would be expanded.
        std::size_t size = 0;
    };
    Frontier frontierAfter(std::uint32_t step, std::size_t mostListed) const;

private:
    static std::int64_t keyOf(Position at)
    {
        return std::int64_t{at.row} << 32 | static_cast<std::uint32_t>(at.column);
    }
    /// Takes the cell off the frontier, and gives its latest offer.
    std::uint32_t withdraw(Position at);

    std::vector<Position> m_expanded;
    std::vector<Offer> m_offers;
    std::vector<Scan> m_scans;
    std::unordered_map<std::int64_t, std::uint32_t> m_latest;
};

} // namespace gridwright
