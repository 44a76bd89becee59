#include "window/activities/play.h"

#include "core/analysis/jobs/solving.h"
#include "core/grid/lattice.h"
#include "core/rules/any_angle.h"
#include "core/rules/walk.h"
#include "io/messages/job_messages.h"
#include "io/messages/rule_words.h"
#include "render/scene/markers.h"
#include "render/scene/scene.h"
#include "window/document/grid/grid_words.h"

#include <QPainter>

namespace gridwright {
namespace {

class PlayerMarker : public Annotation {
public:
    explicit PlayerMarker(Position at) : m_at(at) {}

    void draw(QPainter& painter, const Scene& scene, Area /*visible*/) const override
    {
        // The player is a smiling face. Its lengths are shares of the marker's side.
        constexpr double rimWidth = 1.0 / 12;
        constexpr double faceRadius = 0.56;
        constexpr double mouthWidth = 1.0 / 14;
        constexpr double mouthInset = 0.22;
        constexpr double eyeWidth = 1.0 / 7;
        constexpr QPointF rightEye(0.17, -0.14);
        // Qt measures angles in sixteenths of a degree.
        constexpr int mouthStartAngle = 205 * 16;
        constexpr int mouthSpanAngle = 130 * 16;

        const QRectF rect = endMarkerRect(scene.layout, m_at, scene.pixelRatio);
        const double side = rect.width();
        painter.setPen(QPen(QColor(scene.theme.floor), side * rimWidth));
        painter.setBrush(QColor(scene.theme.route));
        painter.drawEllipse(rect.center(), side * faceRadius, side * faceRadius);
        painter.setPen(QPen(Qt::black, side * mouthWidth, Qt::SolidLine, Qt::RoundCap));
        const double inset = side * mouthInset;
        painter.drawArc(rect.adjusted(inset, inset, -inset, -inset), mouthStartAngle, mouthSpanAngle);
        painter.setPen(QPen(Qt::black, side * eyeWidth, Qt::SolidLine, Qt::RoundCap));
        for (const double eye : {-rightEye.x(), rightEye.x()})
            painter.drawPoint(rect.center() + QPointF(eye, rightEye.y()) * side);
    }

    bool standsIn(Position at) const override { return at == m_at; }

private:
    Position m_at;
};

} // namespace

PlayActivity::PlayActivity(GridDocument& document) : LiveActivity(document)
{
    connect(this, &Activity::finished, this, &PlayActivity::restart);
}

void PlayActivity::begin()
{
    m_trail.clear();
    start([](const Puzzle& puzzle, const Control& control) {
        Movement movement(puzzle, control);
        if (std::optional<JobError> error = whyNoSteps(puzzle.rules))
            return PlayedPuzzle{std::move(movement), std::move(*error)};
        auto best = Solver(movement).solvePuzzle(control);
        const std::int64_t steps = best ? stepsAsCounted(best->route, puzzle.board.tiling) : 0;
        return PlayedPuzzle{std::move(movement), std::move(best), steps};
    });
}

void PlayActivity::restart()
{
    m_trail.clear();
    m_steps = 0;
    m_placesVisited = 0;
    m_hints = 0;
    m_cost = 0;
    m_hasArrived = false;
    const Movement& movement = value()->movement;
    if (value()->best && value()->best->found()) {
        m_trail.push_back({movement.startAt(value()->best->route.start)});
        m_placesVisited = movement.puzzle().board.tiling.isPlace(m_trail.back().state.at) ? 1 : 0;
        m_cost = movement.rules().countsStart ? movement.cellCost(m_trail.back().state.at) : 0;
    }
    updateShownRoutes();
}

std::optional<Position> PlayActivity::position() const
{
    return isFresh() && !m_trail.empty() ? std::optional(m_trail.back().state.at) : std::nullopt;
}

Route PlayActivity::trailRoute() const
{
    std::vector<Direction> moves(m_trail.size() - 1);
    std::transform(m_trail.begin() + 1, m_trail.end(), moves.begin(), std::mem_fn(&TrailStep::move));
    return walk(value()->movement, m_trail.front().state.at, std::move(moves)).route;
}

bool PlayActivity::takeMove(Direction direction)
{
    const Movement& movement = value()->movement;
    if (m_hasArrived)
        return false;
    const State from = m_trail.back().state;
    const std::vector<Move> moves = movesUntilStop(movement, from, direction);
    for (const Move& move : moves) {
        if (!m_hasArrived)
            advance(direction, move);
    }
    if (!moves.empty())
        return true;

    const Move first = movement.tryMove(from, direction);
    switch (first.refusal) {
    case Refusal::None: m_remark = tr("That move would never stop."); break;
    case Refusal::Locked: m_remark = tr("That door needs its key."); break;
    case Refusal::ByRule:
        m_remark = refusalText(first.refusedBy, from.at, first.to.at, Counting(document().board()));
        break;
    default: m_remark.clear();
    }
    return false;
}

void PlayActivity::advance(Direction direction, const Move& move)
{
    const Movement& movement = value()->movement;
    const TrailStep last = m_trail.back();
    ++m_steps;
    m_cost += move.cost;
    const auto isPassed = [this](Position at) {
        return std::ranges::any_of(m_trail, [at](const TrailStep& entry) { return entry.state.at == at; });
    };
    const Board& board = movement.puzzle().board;
    if (passesAPlace(board.tiling, direction, move.to.at))
        ++m_placesVisited;
    // Walking back shortens the trail. Under a rule with a memory it cannot, since the shorter trail would be another
    // walk.
    const bool mayShorten = movement.moveRules().empty() || movement.is(Property::Memoryless);
    if (mayShorten && m_trail.size() > 1 && !last.pickedUp && m_trail[m_trail.size() - 2].state.at == move.to.at) {
        m_trail.pop_back();
        m_trail.back().state = move.to;
    } else {
        m_trail.push_back(
            {move.to, direction,
             move.to.keys != last.state.keys || (board.roleAt(move.to.at) == Role::Item && !isPassed(move.to.at))});
    }
    const std::vector<Position> goals = goalsOf(movement, board.ends);
    const bool isAtGoal = std::ranges::binary_search(goals, move.to.at) && movement.mayStop(move.to);
    m_hasArrived = (isAtGoal || goals.empty()) && std::ranges::all_of(movement.items(), isPassed);
    m_remark = isAtGoal && !m_hasArrived ? tr("There are items still to collect.") : QString();
}

bool PlayActivity::canPauseAt(const State& state) const
{
    return document().board().tiling.isPlace(state.at) && value()->movement.mayStop(state);
}

bool PlayActivity::takeStep(Direction direction)
{
    const bool hasMoved = takeMove(direction);
    if (hasMoved && !document().board().tiling.isPlace(m_trail.back().state.at))
        takeMove(direction);
    return hasMoved;
}

void PlayActivity::step(Direction direction)
{
    if (!position())
        return;
    takeStep(direction);
    updateShownRoutes();
}

bool PlayActivity::mayStep(Direction direction) const
{
    return position() && value()->movement.tryMove(m_trail.back().state, direction).refusal == Refusal::None;
}

void PlayActivity::walkTowards(Position at)
{
    if (!position())
        return;
    const std::int64_t before = m_steps;
    if (value()->movement.lattice())
        walkOnLatticeTowards(at);
    else
        walkOnSquaresTowards(at);
    if (m_steps != before)
        updateShownRoutes();
}

void PlayActivity::walkOnLatticeTowards(Position room)
{
    const Lattice& lattice = *value()->movement.lattice();
    if (!lattice.isRoom(room))
        return;
    const auto remainingFrom = [&](Position at) {
        return std::pair(std::abs(lattice.floorOf(at) - lattice.floorOf(room)),
                         distanceBetween(lattice.centreOf(at), lattice.centreOf(room)));
    };
    std::optional<Exit> best;
    do {
        best.reset();
        const Position here = m_trail.back().state.at;
        // A pointer on another floor takes only the stairs, so that a click there does not walk across this one.
        const bool wantsStairs = lattice.floorOf(here) != lattice.floorOf(room);
        lattice.forEachExit(here, [&](const Exit& exit) {
            if (lattice.isStairs(exit.direction) == wantsStairs && mayStep(exit.direction) &&
                remainingFrom(exit.to) < remainingFrom(best ? best->to : here))
                best = exit;
        });
    } while (best && takeStep(best->direction) && !lattice.isStairs(best->direction));
}

void PlayActivity::walkOnSquaresTowards(Position at)
{
    // A pointer on the passage between two rooms counts as in the room before it, so that a hand may wobble.
    const int pitch = document().board().tiling.pitch();
    while (true) {
        const Position way = at - m_trail.back().state.at;
        const int needed =
            value()->movement.ends().end.contains(at) || !document().board().tiling.isPlace(m_trail.back().state.at)
                ? 1
                : pitch;
        const auto tryAlong = [&](int distance, Direction back, Direction forth) {
            return std::abs(distance) >= needed && takeStep(distance < 0 ? back : forth);
        };
        const auto across = [&] { return tryAlong(way.column, Direction::Left, Direction::Right); };
        const auto down = [&] { return tryAlong(way.row, Direction::Up, Direction::Down); };
        const bool hasMoved = std::abs(way.column) > std::abs(way.row) ? across() || down() : down() || across();
        const Position remaining = at - m_trail.back().state.at;
        const bool isNearer =
            std::abs(remaining.row) + std::abs(remaining.column) < std::abs(way.row) + std::abs(way.column);
        if (!hasMoved || !isNearer)
            break;
    }
}

void PlayActivity::stepBack()
{
    if (!position() || m_hasArrived)
        return;
    do {
        if (m_trail.size() > 1)
            m_trail.pop_back();
    } while (m_trail.size() > 1 && !canPauseAt(m_trail.back().state));
    updateShownRoutes();
}

void PlayActivity::updateShownRoutes()
{
    m_hintWorker.cancel();
    m_shownTrail = m_trail.empty() ? nullptr : std::make_shared<RouteIndex>(trailRoute());
    constexpr double roundingError = 1e-9;
    m_suggestedRoute = m_hasArrived && m_cost > value()->best->cost + roundingError
                           ? std::make_shared<RouteIndex>(value()->best->route)
                           : nullptr;
    emit changed();
}

void PlayActivity::hint()
{
    if (!position() || m_hasArrived)
        return;
    const GridSize size = document().board().grid.size();
    // A hint grows with the grid: it has one step for this many rows and columns.
    constexpr int linesPerHintStep = 12;
    constexpr int minHintSteps = 8;
    m_hintWorker.start(
        [game = value(), walked = trailRoute(), now = m_trail.back().state,
         steps = std::max(minHintSteps, (size.width + size.height) / linesPerHintStep)](
            const Control& control) -> std::optional<Route> {
            const Movement rest(puzzleAfter(game->movement, walked, now), control);
            auto way = Solver(rest).solvePuzzle(control);
            if (!way || !way->found())
                return std::nullopt;
            way->route.moves.resize(std::min<std::size_t>(way->route.moves.size(), steps));
            return walk(rest, now.at, std::move(way->route.moves)).route;
        },
        [this](std::optional<Route> way) {
            ++m_hints;
            m_suggestedRoute = way ? std::make_shared<RouteIndex>(std::move(*way)) : nullptr;
            m_remark = way ? QString() : tr("No way leads on from here. Backspace goes back.");
            emit changed();
        });
}

QString PlayActivity::status() const
{
    if (!isFresh())
        return {};
    const Expected<Solution, JobError>& best = value()->best;
    if (!best)
        return describe(best.error(), document());
    if (m_trail.empty())
        return tr("This maze has no path to play. Solve shows why.");
    if (m_steps == 0 && m_remark.isEmpty())
        return value()->movement.lattice() && value()->movement.lattice()->plan().floors > 1
                   ? tr("Walk to the end with the arrow keys, or drag. Enter takes the stairs.")
                   : tr("Walk to the end with the arrow keys, or drag.");

    const bool hasCosts =
        best->cost != static_cast<double>(best->route.steps()) || m_cost != static_cast<double>(m_steps);
    const std::int64_t walked = std::max<std::int64_t>(m_placesVisited - 1, 0);
    const auto countOf = [hasCosts](std::int64_t steps, double cost) {
        const auto count = static_cast<int>(steps);
        const QString text = count == 1 ? tr("1 step") : tr("%n steps", nullptr, count);
        return hasCosts ? tr("%1, cost %2").arg(text, costText(cost)) : text;
    };
    if (!m_hasArrived)
        return (countOf(walked, m_cost) + QStringLiteral("   ") + m_remark).trimmed();
    const QString hints = m_hints > 0 ? u' ' + tr("Hints: %1.").arg(m_hints) : QString();
    if (!m_suggestedRoute)
        return tr("You made it in %1. No route is better.").arg(countOf(walked, m_cost)) + hints;
    return tr("You made it in %1. The best route, dotted, takes %2.")
               .arg(countOf(walked, m_cost), countOf(value()->bestSteps, best->cost)) +
           hints;
}

void PlayActivity::drawOver(Overlay& overlay) const
{
    if (!isOn() || !position())
        return;
    overlay = {.route = m_shownTrail,
               .unit = document().rules().unit,
               .approach = m_suggestedRoute,
               .annotations = {std::make_shared<PlayerMarker>(*position())}};
}

} // namespace gridwright
