#include "modules/pictures/ends/picture_ends.h"

#include "io/formats/picture/picture.h"
#include "modules/pictures/find/outline.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

QPointF placeOfCell(Position at)
{
    return {static_cast<double>(at.column), static_cast<double>(at.row)};
}

class EndFinder {
public:
    explicit EndFinder(const Plan& plan) : m_plan(plan), m_board(plan.boardWith(plan.walls)), m_floor(plan.floor())
    {
        for (const cv::Point opening : openingsOf(m_floor, plan.outside, plan.corridor))
            m_openings.push_back({opening.y, opening.x});
        std::ranges::sort(m_openings);
    }

    FoundEnds find(const EndPlaces& marks, const EndPlaces& given) const
    {
        FoundEnds found{{marked(marks.start), marked(marks.end)}};
        Ends& ends = found.ends;
        const auto take = [this](EndSet& set, std::optional<QPointF> place) {
            if (const std::optional<Position> at = place ? openCellNear(m_board, *place) : std::nullopt)
                set = {{*at}, EndOrigin::Given};
        };
        take(ends.start, given.start);
        take(ends.end, given.end);
        if (ends.start.cells == ends.end.cells && !(given.start && given.end)) {
            if (given.end)
                ends.start = {};
            else
                ends.end = {};
        }
        if (ends.start.cells.empty() && ends.end.cells.empty())
            return {guessed()};
        if (ends.start.cells.empty() || ends.end.cells.empty()) {
            const bool lacksStart = ends.start.cells.empty();
            EndSet& missing = lacksStart ? ends.start : ends.end;
            const Position known = (lacksStart ? ends.end : ends.start).cells.front();
            std::vector<Position> others = m_openings;
            std::erase_if(others, [&](Position at) { return distance(at, placeOfCell(known)) <= reach(); });
            const bool isAtOpening = others.size() < m_openings.size();
            if (others.size() == 1)
                missing = {others, EndOrigin::Opening};
            else if (others.empty() && isAtOpening)
                missing = centralRoom();
            else if (!given.start && !given.end)
                return {.ends = guessed(), .isClear = false};
        }
        return found;
    }

private:
    static double distance(Position at, QPointF place) { return std::hypot(at.column - place.x(), at.row - place.y()); }

    /// About the width of a room, in cells.
    double reach() const { return m_plan.kind == Plan::Kind::Pixels ? 1.5 * m_plan.corridor : 1.5; }

    /// Returns the end for a mark. A mark outside the maze selects the nearest opening, and is ignored if there is none
    /// nearby.
    EndSet marked(std::optional<QPointF> place) const
    {
        if (!place)
            return {};
        const Position under{qRound(place->y()), qRound(place->x())};
        const bool isInside = m_board.grid.contains(under) &&
                              (m_plan.outside.empty() || m_plan.outside.at<uchar>(under.row, under.column) == 0);
        if (const std::optional<Position> at = isInside ? openCellNear(m_board, *place) : std::nullopt)
            return {{*at}, EndOrigin::Given};
        const auto nearest =
            std::ranges::min_element(m_openings, {}, [&](Position at) { return distance(at, *place); });
        const double farthest = std::max(3 * reach(), 0.15 * std::max(m_floor.rows, m_floor.cols));
        return nearest != m_openings.end() && distance(*nearest, *place) < farthest
                   ? EndSet{{*nearest}, EndOrigin::Given}
                   : EndSet();
    }

    bool isRound() const
    {
        if (m_plan.outside.empty())
            return false;
        cv::Mat disc = cv::Mat::zeros(m_floor.size(), CV_8U);
        const cv::Size2f size = m_floor.size();
        cv::ellipse(disc, cv::RotatedRect(cv::Point2f(size / 2.0F), size, 0), 255, cv::FILLED);
        return cv::mean(disc == m_plan.outside)[0] < 0.08 * 255;
    }

    /// Looks for a wide place in the middle. Unless the maze is round, it must be clearly wider than a corridor.
    EndSet centralRoom() const
    {
        const cv::Rect middle(m_floor.cols * 3 / 8, m_floor.rows * 3 / 8, m_floor.cols / 4 + 1, m_floor.rows / 4 + 1);
        const cv::Mat1f clearance = distancesTo(~m_floor)(middle);
        cv::Mat1b centre(middle.size(), 0);
        centre(middle.height / 2, middle.width / 2) = 255;
        cv::Point widest;
        cv::minMaxLoc(clearance - distancesTo(centre) * 0.4, nullptr, nullptr, nullptr, &widest, m_floor(middle));
        const double least = m_plan.kind != Plan::Kind::Pixels ? 1.9 : m_plan.corridor * (isRound() ? 0.3 : 0.62);
        const bool isRoom = widest.x >= 0 && clearance(widest) > least;
        const std::optional<Position> at = openCellNear(m_board, QPointF(widest.x + middle.x, widest.y + middle.y));
        return isRoom && at ? EndSet{{*at}, EndOrigin::Centre} : EndSet();
    }

    Ends guessed() const
    {
        const Position last{m_floor.rows - 1, m_floor.cols - 1};
        const auto corners = [&last](Position inset) {
            return Ends{{{inset}, EndOrigin::Corner}, {{last - inset}, EndOrigin::Corner}};
        };
        const bool isOfCells = m_plan.kind != Plan::Kind::Pixels;
        const bool hasOpenCorners = !m_board.isWall({}) && !m_board.isWall(last);
        if (isOfCells && (std::min(last.row, last.column) < 2 || (m_plan.fillsPicture && hasOpenCorners)))
            return corners({});
        if (!isOfCells && m_plan.outside.empty())
            return {};
        if (m_openings.size() == 2)
            return {{{m_openings[0]}, EndOrigin::Opening}, {{m_openings[1]}, EndOrigin::Opening}};
        if (m_openings.size() == 1)
            return {{m_openings, EndOrigin::Opening}, centralRoom()};
        return isOfCells && m_openings.empty() ? corners({1, 1}) : Ends();
    }

    const Plan& m_plan;
    Board m_board;
    cv::Mat m_floor;
    std::vector<Position> m_openings; ///< In reading order.
};

} // namespace

FoundEnds findEnds(const Plan& plan, const EndPlaces& marks, const EndPlaces& given)
{
    return EndFinder(plan).find(marks, given);
}

} // namespace gridwright
