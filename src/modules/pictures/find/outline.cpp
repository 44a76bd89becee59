#include "modules/pictures/find/outline.h"

#include "modules/pictures/find/outside.h"
#include "modules/pictures/find/straightening.h"
#include "modules/pictures/find/wall_groups.h"
#include "modules/pictures/weighing/picture_clues.h"

#include <climits>
#include <numbers>
#include <opencv2/imgproc.hpp>
#include <optional>
#include <utility>

namespace gridwright {

namespace {

constexpr double leastShareOfPicture = 0.008;

cv::Rect withOutlineMargin(cv::Rect box, cv::Size size)
{
    constexpr double marginInSides = 0.05;
    return withMargin(box, cvCeil(marginInSides * std::max(box.width, box.height)) + 2, size);
}

/// An outline, with the measures by which it is compared with the others.
struct MeasuredOutline {
    Outline outline;
    double edges = 0;        ///< The length of its walls' edges.
    double surroundings = 0; ///< See PictureClues::wallsGoOn.
    double floorShare = 1;   ///< See PictureClues::beyondFloor.
    double openings = 0;

    double edgesInPerimeters() const { return shareOf(edges, cv::arcLength(outline.hull, true)); }
};

/// An outline's walls and floor at the lowest resolution that shows its corridors.
struct CoarseMaze {
    explicit CoarseMaze(const Outline& outline)
        : step(stepFor(outline.widths.corridor)), corridor(outline.widths.corridor / step),
          walls(reducedMask(outline.walls, step)), outside(outsideOf(walls, corridor)), floor(~(walls | outside))
    {
        constexpr double leastPartOfLargest = 0.25;
        const Pieces parts(roomyFloor(), 4);
        if (!parts.largest())
            return;
        const double least = leastPartOfLargest * parts.largest()->area;
        floorHull = hullOf(parts.maskOf([least](const Pieces::Piece& part) { return part.area > least; }));
        // A large mark in a corner leaves only thin floor around it.
        if (const std::optional<CornerPoints> corners = cornersOf(floorHull)) {
            floorHull.insert(floorHull.end(), corners->begin(), corners->end());
            cv::convexHull(std::exchange(floorHull, {}), floorHull);
        }
        for (cv::Point& point : floorHull)
            point = point * step + cv::Point(step, step) / 2;
    }

    /// Returns the floor without its thin parts, such as the margin of a sheet on a dark table.
    cv::Mat roomyFloor() const
    {
        constexpr double thinInCorridors = 0.14;
        const int reach = cvFloor(thinInCorridors * corridor);
        return grownBy(~grownBy(~floor, reach), reach);
    }

    int step;
    double corridor;
    cv::Mat walls;
    cv::Mat outside;
    cv::Mat floor;
    std::vector<cv::Point> floorHull; ///< That of the floor's large parts, at the outline's own resolution.
};

/// A convex border is recognised because it follows the hull. Any other border is recognised by a large floor behind it
/// with few openings.
bool hasOuterWall(const CoarseMaze& maze)
{
    constexpr double mostWallShare = 0.9;
    constexpr double rimDepthInCorridors = 0.2;
    constexpr double leastRimCover = 0.72;
    constexpr double leastRooms = 30;
    constexpr std::size_t mostOpenings = 4;
    const std::vector<cv::Point> hull = hullOf(maze.walls);
    if (cv::countNonZero(maze.walls) > mostWallShare * cv::contourArea(hull))
        return false;
    cv::Mat rim = cv::Mat::zeros(maze.walls.size(), CV_8U);
    cv::polylines(rim, hull, true, 255);
    if (cv::mean(distancesTo(maze.walls) <= maze.corridor * rimDepthInCorridors, rim)[0] > leastRimCover * 255)
        return true;
    return cv::countNonZero(maze.floor) > leastRooms * maze.corridor * maze.corridor &&
           openingsOf(maze.floor, maze.outside, maze.corridor).size() <= mostOpenings;
}

/// Returns the outline of the walls that lie in `area` of the picture, or nothing if they are too small or too few.
std::optional<Outline> outlineOfWalls(const cv::Mat& walls, cv::Rect area, cv::Size picture)
{
    const cv::Rect kept = withOutlineMargin(cv::boundingRect(walls), walls.size());
    Outline outline{.area = kept + area.tl(), .walls = walls(kept).clone(), .isEnclosed = true};
    outline.hull = hullOf(outline.walls);
    if (outline.hull.empty() || cv::contourArea(outline.hull) < leastShareOfPicture * picture.area())
        return std::nullopt;
    outline.widths = Widths::of(outline.walls);
    return outline.widths.corridor > 0 ? std::optional(std::move(outline)) : std::nullopt;
}

/// Returns the outline without what sticks out from the wall around its floor, such as a finger or the table. Returns
/// nothing if little sticks out.
std::optional<Outline> trimmedToFloor(const Outline& outline, const CoarseMaze& maze, cv::Size picture)
{
    constexpr double outerWallInWalls = 1.3;
    constexpr double mostAreaKept = 0.97;
    if (maze.floorHull.empty())
        return std::nullopt;
    cv::Mat kept = filledHull(maze.floorHull, outline.walls.size());
    const int reach = cvCeil(outerWallInWalls * Widths::of(outline.walls & kept).wall) + 2 * maze.step;
    cv::polylines(kept, maze.floorHull, true, 255, std::min(2 * reach + 1, SHRT_MAX));
    // Round corners on a thick band would mislead the straightening.
    if (const std::optional<CornerPoints> corners = cornersOf(maze.floorHull)) {
        const cv::Point2f centre = ((*corners)[0] + (*corners)[1] + (*corners)[2] + (*corners)[3]) / 4;
        std::vector<cv::Point> pointed;
        for (const cv::Point2f corner : *corners)
            pointed.emplace_back(corner +
                                 (corner - centre) * (std::numbers::sqrt2 * reach / cv::norm(corner - centre)));
        cv::fillConvexPoly(kept, pointed, 255);
    }
    kept &= outline.walls;
    const std::vector<cv::Point> keptHull = hullOf(kept);
    if (keptHull.empty() || cv::contourArea(keptHull) > mostAreaKept * cv::contourArea(outline.hull))
        return std::nullopt;
    return outlineOfWalls(kept, outline.area, picture);
}

MeasuredOutline measured(Outline outline, const CoarseMaze& maze, const WallGroups& groups, cv::Size picture)
{
    constexpr double bandInCorridors = 2.5;
    const std::vector<cv::Point> hull = outline.hullInPicture();
    const int reach = std::min(cvCeil(bandInCorridors * outline.widths.corridor), SHRT_MAX / 2);
    const cv::Rect box = cv::boundingRect(hull);
    const cv::Rect area = withMargin(box, reach, picture);
    cv::Mat band = cv::Mat::zeros(area.size(), CV_8U);
    cv::polylines(band, shiftedBy(hull, -area.tl()), true, 255, 2 * reach);
    cv::fillConvexPoly(band, shiftedBy(hull, -area.tl()), 0);
    const cv::Mat around = groups.wallsAround((box.tl() + box.br()) / 2, area);
    const int edgesInBand = cv::countNonZero(grownBy(around, 1) & ~around & band);
    // The edge of the outer wall itself lies in the band too.
    const double perimeter = cv::arcLength(hull, true);
    const double bandDensity = std::max(edgesInBand - perimeter, 0.0) / (perimeter * reach);
    cv::Mat framed;
    cv::copyMakeBorder(outline.walls, framed, 1, 1, 1, 1, cv::BORDER_CONSTANT, 0);
    const double edges = edgeLengthOf(framed);
    double withinOuterWall = 0;
    if (!maze.floorHull.empty())
        withinOuterWall = cv::contourArea(maze.floorHull) +
                          cv::arcLength(maze.floorHull, true) * std::min(outline.widths.wall, outline.widths.corridor);
    return {.outline = std::move(outline),
            .edges = edges,
            .surroundings = shareOf(bandDensity, edges / cv::contourArea(hull)),
            .floorShare = withinOuterWall / cv::contourArea(hull),
            .openings = static_cast<double>(openingsOf(maze.floor, maze.outside, maze.corridor).size())};
}

void addEnclosedOutlines(const cv::Mat& walls, bool isPhoto, std::vector<MeasuredOutline>& found)
{
    const cv::Size picture = walls.size();
    const WallGroups groups(walls, isPhoto);
    const auto isNew = [&found](const std::optional<Outline>& outline) {
        const auto isSame = [&](const MeasuredOutline& other) {
            return other.outline.hullInPicture() == outline->hullInPicture();
        };
        return outline && std::ranges::none_of(found, isSame);
    };
    const auto addIfEnclosed = [&](const Outline& outline, const CoarseMaze& coarse) {
        if (hasOuterWall(coarse))
            found.push_back(measured(outline, coarse, groups, picture));
    };
    // Clutter gives many large groups, so the area that is examined has a limit.
    constexpr double mostPicturesExamined = 3;
    double areaLeft = mostPicturesExamined * picture.area();
    for (const WallGroup& group : groups.propose()) {
        const cv::Rect area = withOutlineMargin(cv::boundingRect(group.hull), picture);
        if (area.area() > areaLeft)
            continue;
        areaLeft -= area.area();
        const std::optional<Outline> outline = outlineOfWalls(groups.wallsOf(group, area), area, picture);
        if (!isNew(outline))
            continue;
        const CoarseMaze coarse(*outline);
        addIfEnclosed(*outline, coarse);
        if (const std::optional<Outline> trimmed = trimmedToFloor(*outline, coarse, picture); isNew(trimmed))
            addIfEnclosed(*trimmed, CoarseMaze(*trimmed));
    }
}

/// Returns the mask of what reaches in from the picture's edge and is much thicker than a wall, such as a finger. It
/// may join the maze to the table. The result is empty if there is nothing of the kind.
cv::Mat thingsReachingIn(const cv::Mat& walls, double wall)
{
    constexpr double leastWidthInWalls = 1.6;
    const int reach = cvCeil(leastWidthInWalls * wall / 2) + 1;
    const cv::Mat cores = ~grownBy(~walls, reach);
    if (cv::countNonZero(cores) == 0)
        return {};
    const Pieces thick(grownBy(cores, reach + 2), 8);
    const cv::Mat things = thick.maskOf([&thick](const Pieces::Piece& piece) { return thick.touchesFrame(piece); });
    return cv::countNonZero(things) > 0 ? things : cv::Mat();
}

/// Whether one outline lies inside another as a separate maze would. A large part that reaches the outer one's border
/// is only the same maze, without a stretch of its outer wall.
bool liesWithin(const Outline& inner, const Outline& outer)
{
    constexpr double leastShareInside = 0.95;
    constexpr double leastGapInCorridors = 0.6;
    constexpr double smallShare = 0.45;
    constexpr double mostShareOfPicture = 0.85;
    const std::vector<cv::Point> innerHull = inner.hullInPicture();
    const std::vector<cv::Point> hull = outer.hullInPicture();
    if (!inner.isEnclosed || shareInside(innerHull, hull) < leastShareInside)
        return false;
    const auto isClearOfBorder = [&](cv::Point point) {
        return cv::pointPolygonTest(hull, point, true) > leastGapInCorridors * inner.widths.corridor;
    };
    return shareInside(hull, innerHull) < (outer.isEnclosed ? smallShare : mostShareOfPicture) ||
           std::ranges::all_of(innerHull, isClearOfBorder);
}

/// Returns the share of the outer outline's walls that belong to separate mazes inside it.
double shareOfInnerMazes(const MeasuredOutline& outer, const std::vector<MeasuredOutline>& all)
{
    double edges = 0;
    for (const MeasuredOutline& inner : all) {
        if (liesWithin(inner.outline, outer.outline)) {
            const double doubt = std::max({PictureClues::wallsGoOn.ramp.at(inner.surroundings),
                                           PictureClues::fewWalls.ramp.at(inner.edgesInPerimeters()),
                                           PictureClues::beyondFloor.ramp.at(inner.floorShare),
                                           PictureClues::manyOpenings.ramp.at(inner.openings)});
            edges += inner.edges * (1 - doubt);
        }
    }
    return shareOf(edges, outer.edges);
}

Evidence evidenceOfOutline(const MeasuredOutline& one, const std::vector<MeasuredOutline>& all, cv::Size picture)
{
    const Outline& outline = one.outline;
    if (outline.hull.empty())
        return Evidence().add(PictureClues::fewWalls);
    Evidence evidence;
    evidence.addIf(outline.isEnclosed, PictureClues::outerWall)
        .addMeasured(PictureClues::large, std::sqrt(cv::contourArea(outline.hull) / picture.area()))
        .addMeasured(PictureClues::manyWalls, one.edgesInPerimeters())
        .addMeasured(PictureClues::wallsGoOn, one.surroundings)
        .addMeasured(PictureClues::beyondFloor, one.floorShare)
        .addMeasured(PictureClues::holdsMazes, shareOfInnerMazes(one, all));
    // Without an outer wall, all walls are inner walls.
    return evidence.addMeasured(PictureClues::fewWalls, one.edgesInPerimeters() + (outline.isEnclosed ? 0 : 2));
}

} // namespace

std::vector<cv::Point> Outline::hullInPicture() const
{
    return shiftedBy(hull, area.tl());
}

double shareInside(const std::vector<cv::Point>& one, const std::vector<cv::Point>& other)
{
    constexpr int samplesPerSide = 12;
    if (one.empty() || other.empty())
        return 0;
    const cv::Rect2f box = cv::boundingRect(one);
    int inOne = 0;
    int inBoth = 0;
    for (int sample = 0; sample < samplesPerSide * samplesPerSide; ++sample) {
        const cv::Point2d place(sample % samplesPerSide + 0.5, cvFloor(1.0 * sample / samplesPerSide) + 0.5);
        const cv::Point2d point(box.x + place.x * box.width / samplesPerSide,
                                box.y + place.y * box.height / samplesPerSide);
        if (cv::pointPolygonTest(one, point, false) >= 0) {
            ++inOne;
            inBoth += cv::pointPolygonTest(other, point, false) >= 0 ? 1 : 0;
        }
    }
    return shareOf(inBoth, inOne);
}

std::vector<Outline> proposeOutlines(const cv::Mat& walls, bool isPhoto)
{
    const cv::Size picture = walls.size();
    const Widths widths = Widths::of(walls);
    std::vector<MeasuredOutline> found;
    addEnclosedOutlines(walls, isPhoto, found);
    if (const cv::Mat things = thingsReachingIn(walls, widths.wall); !things.empty())
        addEnclosedOutlines(walls & ~things, isPhoto, found);
    found.push_back({{cv::Rect({}, picture), walls, hullOf(walls), widths}, edgeLengthOf(walls)});

    std::vector<Outline> outlines;
    for (const MeasuredOutline& one : found) {
        outlines.push_back(one.outline);
        outlines.back().evidence = evidenceOfOutline(one, found, picture);
    }
    return outlines;
}

} // namespace gridwright
