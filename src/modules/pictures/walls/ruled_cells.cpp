#include "modules/pictures/walls/ruled_cells.h"

#include "modules/pictures/walls/ruling.h"
#include "modules/pictures/walls/wall_places.h"
#include "modules/pictures/weighing/picture_clues.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace gridwright {

namespace {

/// How strongly the lines between equal cells show. Each is the ink that it adds or takes away, summed across it.
class LineStrengths {
public:
    explicit LineStrengths(std::vector<double> strengths) : m_strengths(std::move(strengths))
    {
        std::ranges::sort(m_strengths);
    }

    bool areAbsent() const { return !m_strengths.empty() && strongest() < faintestLine; }

    /// If some lines were missing or bold, the lines would be walls.
    bool areAllAlike() const
    {
        constexpr double mostRatio = 3;
        return !m_strengths.empty() && weakest() >= faintestLine && strongest() <= mostRatio * weakest();
    }

private:
    static constexpr double faintestLine = 14;
    static constexpr double shareOfOutliers = 0.04; ///< A mark may cover a line.

    std::size_t outliers() const { return cvFloor(shareOfOutliers * static_cast<double>(m_strengths.size())); }
    double weakest() const { return m_strengths[outliers()]; }
    double strongest() const { return m_strengths[m_strengths.size() - 1 - outliers()]; }

    std::vector<double> m_strengths;
};

/// An ink that is divided into cells.
struct RuledInk {
    cv::Mat ink;
    std::vector<double> columns; ///< The lines, and not the cells.
    std::vector<double> rows;

    cv::Size size() const { return {static_cast<int>(columns.size()) - 1, static_cast<int>(rows.size()) - 1}; }

    cv::Rect area() const
    {
        return {cv::Point2d(columns.front(), rows.front()), cv::Point(cvCeil(columns.back()), cvCeil(rows.back()))};
    }

    /// Returns the part of a cell that is well clear of its lines.
    cv::Rect middleOfCell(cv::Point cell) const
    {
        constexpr double inset = 0.3;
        const auto at = [&](double share) {
            return cv::Point(cvRound(std::lerp(columns[cell.x], columns[cell.x + 1], share)),
                             cvRound(std::lerp(rows[cell.y], rows[cell.y + 1], share)));
        };
        return {at(inset), at(1 - inset) + cv::Point(1, 1)};
    }

    double inkIn(cv::Rect part) const { return cv::mean(ink(part))[0]; }

    WallState stateOf(cv::Point cell, int threshold) const
    {
        constexpr double unclearInThresholds = 0.2;
        const double lead = inkIn(middleOfCell(cell)) - threshold;
        if (std::abs(lead) < unclearInThresholds * threshold)
            return lead > 0 ? MaybeWall : MaybeOpen;
        return lead > 0 ? SurelyWall : SurelyOpen;
    }

    /// See LineStrengths.
    double strengthBetween(cv::Point cell, cv::Point next) const
    {
        const cv::Rect one = middleOfCell(cell);
        const cv::Rect other = middleOfCell(next);
        const cv::Rect both = one | other;
        const int length = cell.y == next.y ? both.width : both.height;
        return std::abs(inkIn(both) - (inkIn(one) + inkIn(other)) / 2) * length;
    }

    LineStrengths linesAmong(const cv::Mat& cells) const
    {
        std::vector<cv::Point> places;
        cv::findNonZero(cells, places);
        std::vector<double> strengths;
        for (const cv::Point cell : places) {
            for (const cv::Point next : {cell + cv::Point(1, 0), cell + cv::Point(0, 1)}) {
                if (cv::Rect({}, cells.size()).contains(next) && cells.at<uchar>(next) != 0)
                    strengths.push_back(strengthBetween(cell, next));
            }
        }
        return LineStrengths(std::move(strengths));
    }
};

cv::Mat1b statesOfRuledCells(const RuledInk& ruled, const cv::Mat& hidden, int threshold)
{
    cv::Mat1b states(ruled.size());
    for (cv::Point cell; cell.y < states.rows; ++cell.y) {
        for (cell.x = 0; cell.x < states.cols; ++cell.x) {
            const bool isHidden = !hidden.empty() && cv::countNonZero(hidden(ruled.middleOfCell(cell))) > 0;
            states(cell) = std::max(ruled.stateOf(cell, threshold), isHidden ? MaybeOpen : SurelyOpen);
        }
    }
    return states;
}

/// Lines of the walls' own tone show only on the floor, and those of the floor's tone only among the walls.
bool showsRuling(const RuledInk& ruled, const cv::Mat1b& states)
{
    const LineStrengths onFloor = ruled.linesAmong(states == SurelyOpen);
    return onFloor.areAllAlike() || (onFloor.areAbsent() && ruled.linesAmong(states == SurelyWall).areAllAlike());
}

std::vector<double> middlesBetween(const std::vector<double>& lines)
{
    std::vector<double> middles;
    for (std::size_t line = 1; line < lines.size(); ++line)
        middles.push_back((lines[line - 1] + lines[line]) / 2);
    return middles;
}

} // namespace

std::optional<Plan> readRuledCells(const cv::Mat& ink, const cv::Mat& walls, const cv::Mat& hidden, int threshold)
{
    constexpr int leastCellsAlong = 4;
    constexpr int mostCellsAlong = 250; ///< Nobody rules more, and a large maze must not wait for this.
    constexpr double leastShareOfWallsInside = 0.8;
    constexpr double leastFilledShare = 0.04;
    const RuledInk ruled{ink, rulingOf(ink, /*isLevel=*/false), rulingOf(ink, /*isLevel=*/true)};
    const cv::Size size = ruled.size();
    if (std::min(size.width, size.height) < leastCellsAlong || std::max(size.width, size.height) > mostCellsAlong ||
        cv::countNonZero(walls(ruled.area())) < leastShareOfWallsInside * cv::countNonZero(walls))
        return std::nullopt;
    const cv::Mat1b states = statesOfRuledCells(ruled, hidden, threshold);
    if (shareOf(cv::countNonZero(states == SurelyWall), states.total()) < leastFilledShare ||
        !showsRuling(ruled, states))
        return std::nullopt;
    Plan plan{.kind = Plan::Kind::Ruled,
              .walls = states >= MaybeWall,
              .map = {middlesBetween(ruled.columns), middlesBetween(ruled.rows)},
              .mostWalls = states >= MaybeOpen,
              .fewestWalls = states == SurelyWall};
    plan.evidence.add(PictureClues::ruledCells)
        .addMeasured(PictureClues::unclearWalls,
                     shareOf(cv::countNonZero(plan.mostWalls != plan.fewestWalls), states.total()));
    return plan;
}

} // namespace gridwright
