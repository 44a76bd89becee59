#pragma once

#include "core/search/solve.h"
#include "window/activities/activity.h"

namespace gridwright {

struct PlayedPuzzle {
    Movement movement;
    Expected<Solution, JobError> best;
    std::int64_t bestSteps = 0; ///< In a maze of rooms, these are the steps from room to room.
};

/// A person's walk through the maze, under its rules. It never edits the grid, and begins again when that changes.
class PlayActivity : public LiveActivity<PlayedPuzzle> {
    Q_OBJECT

public:
    explicit PlayActivity(GridDocument& document);

    void begin();
    /// Among rooms it goes on to the next room, and on ice it slides until it stops.
    void step(Direction direction);
    bool mayStep(Direction direction) const;
    /// Walks towards the cell for as long as each step gets nearer to it.
    void walkTowards(Position at);
    void stepBack();
    /// Shows the next few steps of the best route from the player's position.
    void hint();

    /// Returns nothing until the game is ready, or if the maze cannot be played.
    std::optional<Position> position() const;
    bool hasArrived() const { return m_hasArrived; }
    /// Returns a text that gives the number of steps, or says how the walk compares with the best.
    QString status() const;
    void drawOver(Overlay& overlay) const override;

private:
    void restart();
    bool takeMove(Direction direction);
    void advance(Direction direction, const Move& move);
    bool canPauseAt(const State& state) const;
    bool takeStep(Direction direction);
    void walkOnSquaresTowards(Position at);
    void walkOnLatticeTowards(Position room);
    void updateShownRoutes();
    Route trailRoute() const;

    struct TrailStep {
        State state;
        Direction move = Direction::Up; ///< This is the move that led here.
        bool pickedUp = false;          ///< It picked up a key or an item, so a step back keeps it in the trail.
    };

    std::vector<TrailStep> m_trail;
    std::int64_t m_steps = 0;
    std::int64_t m_placesVisited = 0; ///< This counts cells, or rooms in a maze of rooms. A place may count many times.
    double m_cost = 0;
    int m_hints = 0;
    bool m_hasArrived = false;
    QString m_remark;
    std::shared_ptr<const RouteIndex> m_shownTrail;
    std::shared_ptr<const RouteIndex> m_suggestedRoute;
    Worker m_hintWorker;
};

} // namespace gridwright
