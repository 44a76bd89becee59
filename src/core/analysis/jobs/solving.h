#pragma once

#include "core/analysis/blockage.h"
#include "core/analysis/jobs/job.h"
#include "core/search/best_routes.h"

namespace gridwright {

/// The rooms on a route through a maze of rooms, less one.
std::int64_t roomStepsOf(const Route& route, const Tiling& tiling);
/// Returns the steps from room to room in a maze of rooms, and otherwise all steps.
std::int64_t stepsAsCounted(const Route& route, const Tiling& tiling);
/// Whether a move that ends at that cell enters a place, or cuts across a room from one passage to the next.
bool passesAPlace(const Tiling& tiling, Direction move, Position to);

/// What listCheapestRoutes() found.
struct ListedRoutes {
    std::vector<Route> routes;
    std::vector<double> costs; ///< One for each route.
    bool hasMore = false;
    bool gaveUp = false; ///< As in RouteList.
};

class Solving : public Outcome {
public:
    Solution best;
    Position start;
    std::int64_t items = 0;
    std::optional<Blockage> blockage;             ///< When there is no path.
    std::optional<std::int64_t> roomSteps;        ///< When there is one through a room maze.
    std::vector<std::pair<Rule, Fact>> ruleFacts; ///< What the rules say about the route, such as its slides.
    std::optional<BestRoutes> counted;            ///< If they were asked for.
    std::optional<ListedRoutes> listed;           ///< If they were asked for.

    bool isYes() const override { return best.found(); }
    std::vector<Fact> facts() const override;
    Highlights highlights(const Puzzle& puzzle, const Control& control) const override;
    Expected<Board, JobError> drawnOn(Board board, const std::string& mark, const Control& control) const override;
    const Solution* solution() const override { return &best; }
    std::span<const Route> routes() const override;
    std::shared_ptr<const Outcome> withOnlyRoute(std::size_t index) const override;
    std::span<const Position> wallsInTheWay() const override
    {
        return blockage ? blockage->walls : std::span<const Position>();
    }
};

} // namespace gridwright
