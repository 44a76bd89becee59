#include "modules/pictures/find/outline.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

using Piece = Pieces::Piece;

std::vector<cv::Point> hullOf(const cv::Mat& mask)
{
    std::vector<cv::Point> ends;
    for (int row = 0; row < mask.rows; ++row) {
        const uchar* const line = mask.ptr(row);
        const auto first = static_cast<int>(std::find(line, line + mask.cols, 255) - line);
        int last = mask.cols - 1;
        while (last > first && line[last] == 0)
            --last;
        if (first < mask.cols)
            ends.insert(ends.end(), {{first, row}, {last, row}});
    }
    std::vector<cv::Point> hull;
    if (!ends.empty())
        cv::convexHull(ends, hull);
    return hull;
}

/// Returns the piece with the longest edge. A solid block or the edge of a page has a much shorter one than a maze.
const Piece& mainPiece(const Pieces& pieces, const cv::Mat& walls, bool isPhoto)
{
    cv::Mat core;
    // Count only one side of each wall, so that a thin line counts as much as a thick one.
    cv::erode(walls, core, cv::Mat::ones(2, 2, CV_8U));
    const std::vector<int> edges = pieces.pixelsUnder(walls & ~core);
    return *std::ranges::max_element(pieces.all(), {}, [&](const Piece& piece) {
        return edges[piece.label] * (isPhoto && pieces.touchesFrame(piece) ? 0.1 : 1);
    });
}

/// Collects the pieces that belong to the same maze as the seed. Openings and loops split a maze's walls into pieces,
/// which interlock or face each other across a corridor.
cv::Mat grownFrom(const Piece& seed, const Pieces& pieces, double corridor, bool isPhoto)
{
    std::vector<bool> isTaken(pieces.all().size() + 1);
    isTaken[seed.label] = true;
    const auto taken = [&] { return pieces.maskOf([&](const Piece& piece) -> bool { return isTaken[piece.label]; }); };
    constexpr int mostRounds = 6;
    cv::Mat maze = taken();
    for (int round = 0; round < mostRounds; ++round) {
        const std::vector<cv::Point> hull = hullOf(maze);
        cv::Mat region = cv::Mat::zeros(maze.size(), CV_8U);
        cv::fillConvexPoly(region, hull, 255);
        const std::vector<int> within = pieces.pixelsUnder(region);
        cv::polylines(region, hull, true, 255, std::min(cvCeil(3.2 * corridor), 4000));
        const std::vector<int> near = pieces.pixelsUnder(region);
        bool mayReachFurther = false;
        for (const Piece& piece : pieces.all()) {
            const bool isTable = isPhoto && pieces.touchesFrame(piece) && !pieces.touchesFrame(seed);
            const bool isFrame = (piece.box & seed.box) == seed.box && within[piece.label] == 0;
            const bool isLong = piece.side() > std::min(3.5 * corridor, 0.5 * seed.side());
            const bool belongs = within[piece.label] * (isLong ? 10 : 2) > piece.area ||
                                 (isLong && near[piece.label] > 0 && !isTable && !isFrame);
            if (belongs && !isTaken[piece.label]) {
                isTaken[piece.label] = true;
                mayReachFurther = mayReachFurther || within[piece.label] < piece.area;
            }
        }
        maze = taken();
        if (!mayReachFurther)
            break;
    }
    return maze;
}

/// A convex border is recognised because it follows the hull. Any other border is recognised by a large floor behind it
/// with few openings.
bool isEnclosed(const Outline& outline)
{
    const int step = stepFor(outline.widths.corridor);
    const double corridor = outline.widths.corridor / step;
    const cv::Mat walls = reducedMask(outline.walls, step);
    const std::vector<cv::Point> hull = hullOf(walls);
    const double area = cv::contourArea(hull);
    if (area < 0.02 * static_cast<double>(walls.total()) || cv::countNonZero(walls) > 0.9 * area)
        return false;
    cv::Mat rim = cv::Mat::zeros(walls.size(), CV_8U);
    cv::polylines(rim, hull, true, 255);
    if (cv::mean(distancesTo(walls) <= corridor * 0.2, rim)[0] > 0.72 * 255)
        return true;
    const cv::Mat outside = outsideOf(walls, corridor);
    const cv::Mat floor = ~(walls | outside);
    return cv::countNonZero(floor) > 30 * corridor * corridor && openingsOf(floor, outside, corridor).size() <= 4;
}

} // namespace

int stepFor(double corridor)
{
    return std::max(static_cast<int>(corridor / 8), 1);
}

cv::Mat outsideOf(const cv::Mat& walls, double corridor)
{
    const double radius = corridor * 0.95 + 0.5;
    const int margin = cvCeil(radius) + 2;
    cv::Mat framed;
    cv::copyMakeBorder(walls, framed, margin, margin, margin, margin, cv::BORDER_CONSTANT, 0);
    cv::Mat centres = distancesTo(framed) > radius;
    cv::floodFill(centres, {0, 0}, 1);
    return (distancesTo(centres == 1) <= radius + 0.5)(cv::Rect({margin, margin}, walls.size())) & ~walls;
}

std::vector<cv::Point> openingsOf(const cv::Mat& floor, const cv::Mat& outside, double corridor)
{
    cv::Mat touched;
    cv::dilate(outside.empty() ? cv::Mat(cv::Mat::zeros(floor.size(), CV_8U)) : outside, touched,
               cv::getStructuringElement(cv::MORPH_CROSS, {3, 3}), {-1, -1}, 1, cv::BORDER_CONSTANT, 255);
    const bool isOfPixels = corridor > 0;
    // The outer side of a wall has small recesses that are not openings.
    const auto leadsIn = [corridor](const Piece& piece) { return piece.area > 4 * corridor * corridor; };
    const Pieces gaps(touched & (isOfPixels ? Pieces(floor, 4).maskOf(leadsIn) : floor), isOfPixels ? 8 : 4);
    std::vector<cv::Point> openings;
    for (const Piece& gap : gaps.all()) {
        std::vector<cv::Point> cells;
        cv::findNonZero(gaps.labels()(gap.box) == gap.label, cells);
        const cv::Point2d middle = gap.centre - cv::Point2d(gap.box.tl());
        const auto offCentre = [&](cv::Point cell) { return isOfPixels ? cv::norm(cv::Point2d(cell) - middle) : 0; };
        openings.push_back(std::ranges::min(cells, {}, offCentre) + gap.box.tl());
    }
    return openings;
}

Outline findMaze(const cv::Mat& walls, bool isPhoto)
{
    const Pieces pieces(walls, 8);
    if (pieces.all().empty())
        return {walls};
    const Piece& seed = mainPiece(pieces, walls, isPhoto);
    const cv::Mat large = pieces.maskOf([&](const Piece& piece) { return piece.side() * 5 > seed.side(); });
    Outline outline{.widths = Widths::of(large(seed.box))};
    if (outline.widths.corridor > 0) {
        outline.walls = grownFrom(seed, pieces, outline.widths.corridor, isPhoto);
        outline.hull = hullOf(outline.walls);
        outline.widths = Widths::of(outline.walls);
        outline.isEnclosed = outline.widths.corridor > 0 && isEnclosed(outline);
    }
    return outline.isEnclosed ? outline : Outline{walls, hullOf(walls), Widths::of(walls)};
}

} // namespace gridwright
