#include "modules/pictures/maze_reader.h"

#include "core/search/solve.h"
#include "modules/pictures/ends/marks.h"
#include "modules/pictures/ends/picture_ends.h"
#include "modules/pictures/find/dark_pixels.h"
#include "modules/pictures/find/lighting.h"
#include "modules/pictures/find/polarity.h"
#include "modules/pictures/find/straightening.h"
#include "modules/pictures/find/threshold.h"
#include "modules/pictures/walls/lattice.h"
#include "modules/pictures/walls/pixel_cells.h"
#include "modules/pictures/walls/regular_cells.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

class MazeReader {
public:
    MazeReader(const Tones& tones, const PictureSetup& setup, const Control& control)
        : m_tones(tones), m_setup(setup), m_control(control)
    {
    }

    std::optional<RecognisedMaze> read()
    {
        const std::array stages{&MazeReader::findPolarity, &MazeReader::findInk, &MazeReader::findOutline,
                                &MazeReader::findCells, &MazeReader::placeEnds};
        for (std::size_t stage = 0; stage < stages.size(); ++stage) {
            if (!m_control.proceed(static_cast<double>(stage + 1) / (stages.size() + 1)))
                return std::nullopt;
            (this->*stages[stage])();
        }
        return m_control.cancelled() ? std::nullopt : std::optional(std::move(m_maze));
    }

private:
    using Kind = FormatIssue::Kind;

    QPointF originalOf(cv::Point2d pixel) const
    {
        return QPointF(pixel.x + 0.5, pixel.y + 0.5) * m_tones.reduction - QPointF(0.5, 0.5);
    }

    void findPolarity()
    {
        m_maze.found.hasLightWalls = m_setup.hasLightWalls;
        if (m_setup.hasLightWalls)
            return;
        const double evidence = evidenceOfLightWalls(m_tones);
        m_maze.found.hasLightWalls = evidence > 0;
        m_maze.polarityMargin = std::abs(evidence);
    }

    void findInk()
    {
        const bool isLight = m_maze.found.hasLightWalls == true;
        m_ink = inkOf(m_tones, isLight);
        if (m_setup.corners) {
            std::vector<cv::Point> quad;
            for (const QPoint corner : *m_setup.corners)
                quad.emplace_back(corner.x() / m_tones.reduction, corner.y() / m_tones.reduction);
            cv::Mat within = cv::Mat::zeros(m_ink.size(), CV_8U);
            cv::fillPoly(within, std::vector{quad}, 255);
            // Add a margin, because the user cannot place a corner exactly.
            cv::polylines(within, quad, true, 255, cvCeil(cv::arcLength(quad, true) / 120));
            m_ink &= within;
        }
        m_marks = marksOf(m_tones);
        removeColours(m_ink, m_marks, thresholdOfColours());
        removeStains(m_ink);
        // The setup's threshold is a grey value, on a floor that is white or black, so convert it to and from ink.
        const auto flipped = [isLight](int value) { return isLight ? value : 255 - value; };
        m_threshold = m_setup.threshold ? flipped(*m_setup.threshold) : thresholdOf(m_ink);
        m_maze.found.threshold = flipped(m_threshold);
    }

    int thresholdOfColours() const { return m_marks.vivid.empty() ? 0 : cvRound(middleTone(m_ink) * 0.6); }

    void findOutline()
    {
        m_outline = findMaze(m_ink > m_threshold, !m_tones.isFlat && !m_setup.corners);
        m_corners = m_outline.isEnclosed || m_setup.corners ? cornersOf(m_outline.hull) : std::nullopt;
        const cv::Rect2f box = m_outline.hull.empty() ? cv::Rect({}, m_ink.size()) : cv::boundingRect(m_outline.hull);
        const CornerPoints shown = m_corners.value_or(
            CornerPoints{box.tl(), {box.br().x - 1, box.y}, box.br() - cv::Point2f(1, 1), {box.x, box.br().y - 1}});
        Quad quad;
        std::ranges::transform(shown, quad.begin(), [this](cv::Point2f at) { return originalOf(at).toPoint(); });
        m_maze.found.corners = m_setup.corners.value_or(quad);
    }

    std::optional<Plan> latticePlan() const
    {
        if (!m_corners)
            return std::nullopt;
        const Warp warp = straighten(m_outline, *m_corners);
        // Remove ink that is not part of the maze, such as an arrow in front of an opening.
        cv::Mat strays;
        cv::dilate((m_ink > m_threshold) & ~m_outline.walls, strays, cv::Mat::ones(5, 5, CV_8U));
        std::optional<Plan> plan = readLattice(warped(m_ink & (m_outline.walls | ~strays), warp),
                                               warped(m_outline.walls, warp) > 100, m_threshold);
        if (plan)
            plan->map.warp = warp;
        return plan;
    }

    /// Returns the most exact reading that fits the picture.
    Plan bestPlan() const
    {
        using Fit = RegularCells::Fit;
        const CellMask dark = cellMaskOf(m_outline.walls);
        const bool isTiny = m_ink.total() <= 64 * 64;
        const RegularCells regular = m_tones.isFlat || isTiny ? RegularCells::of(dark) : RegularCells();
        const auto regularPlan = [&] {
            Plan plan = regular.planOf(dark);
            plan.hasThinWalls = regular.fit != Fit::Blocks && plan.walls.rows % 2 == 1 && plan.walls.cols % 2 == 1 &&
                                m_outline.widths.wall < 0.7 * m_outline.widths.corridor;
            return plan;
        };
        // Reading a maze with a round border as blocks would count the area around it as floor.
        const bool isOfBlocks = regular.fit == Fit::Blocks && (regular.isFramed || !m_outline.isEnclosed || m_corners);
        if (regular.fit == Fit::Lattice || (isOfBlocks && (regular.block.cells() > 1 || m_outline.widths.corridor < 3)))
            return regularPlan();
        if (std::optional<Plan> lattice = latticePlan())
            return std::move(*lattice);
        // With enough pixels, reading them is more reliable than a rough fit, which even hexagons can match.
        if ((regular.fit == Fit::Rough && m_outline.widths.corridor < 8) || isOfBlocks)
            return regularPlan();
        return readPixels(m_outline, m_ink > m_threshold * 0.7);
    }

    void findCells()
    {
        m_maze.plan = bestPlan();
        CellMap& map = m_maze.plan.map;
        if (map.warp.nodes.empty())
            map.warp = {QRectF(0, 0, 1, 1), 2, {{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
        for (QPointF& node : map.warp.nodes)
            node = originalOf({node.x(), node.y()});
    }

    /// A maze has far more wall than its outline alone, and a connected floor. In a photo, it must also have a border.
    bool showsAMaze() const
    {
        const Plan& plan = m_maze.plan;
        const bool hasBothEnds = !m_maze.ends.start.cells.empty() && !m_maze.ends.end.cells.empty();
        const Pieces floor(plan.floor(), 4);
        if (m_outline.hull.empty() || !floor.largest())
            return false;
        if (plan.kind != Plan::Kind::Pixels || (hasBothEnds && m_tones.isFlat))
            return true;
        const double leastEdge = m_corners || hasBothEnds ? 1.9 : 3.2;
        return (m_outline.isEnclosed || m_tones.isFlat) &&
               floor.largest()->area > 0.55 * cv::countNonZero(plan.floor()) &&
               edgeLengthOf(m_outline.walls) > leastEdge * cv::arcLength(m_outline.hull, true);
    }

    bool hasRouteAmong(const cv::Mat& walls) const
    {
        Board board = m_maze.plan.boardWith(walls);
        board.ends = m_maze.ends;
        const auto solution = solve({board}, usualAlgorithm, {m_control.stop});
        return solution && solution->found();
    }

    void placeEnds()
    {
        Plan& plan = m_maze.plan;
        const auto marked = [&](std::optional<cv::Point2d> pixel) {
            return pixel ? std::optional(plan.map.cellOf(originalOf(*pixel))) : std::nullopt;
        };
        const auto given = [&](std::optional<QPoint> pixel) {
            return pixel ? std::optional(plan.map.cellOf(*pixel)) : std::nullopt;
        };
        const FoundEnds found =
            findEnds(plan, {marked(m_marks.start), marked(m_marks.end)}, {given(m_setup.start), given(m_setup.end)});
        m_maze.ends = found.ends;
        if (!showsAMaze()) {
            m_maze.doubts = {{Kind::NoMaze}};
            return;
        }
        if (plan.kind == Plan::Kind::Pixels && !m_outline.isEnclosed &&
            cv::contourArea(m_outline.hull) < 0.93 * static_cast<double>(m_ink.total()))
            m_maze.doubts.push_back({Kind::NoBorder});
        // If closing the cracks has blocked every route, they were probably narrow passages.
        if (plan.kind == Plan::Kind::Pixels && !hasRouteAmong(plan.walls) && hasRouteAmong(plan.fewestWalls))
            plan.walls = plan.fewestWalls;
        if (!found.isClear)
            m_maze.doubts.push_back({Kind::LoneMark});
    }

    const Tones& m_tones;
    const PictureSetup& m_setup;
    const Control& m_control;
    cv::Mat m_ink;
    Marks m_marks;
    int m_threshold = 0;
    Outline m_outline;
    std::optional<CornerPoints> m_corners;
    RecognisedMaze m_maze;
};

} // namespace

std::optional<RecognisedMaze> readMaze(const Tones& tones, const PictureSetup& setup, const Control& control)
{
    return MazeReader(tones, setup, control).read();
}

} // namespace gridwright
